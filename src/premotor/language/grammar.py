"""The plan language's vocabulary: each form as it is written, and as the embedded model speaks it.

Upper-case names are sorts. The spoken form has no punctuation, which halves its length in T5's tokens and keeps it
close to the text that the model was pretrained on. A form without one is for general models only.
"""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from premotor.core.scene import COLORS, KINDS, UNKNOWN, name_of
from premotor.language.terms import Term, read

RANKS = (
    *("nearest", "farthest", "leftmost", "rightmost", "topmost", "bottommost"),
    *("largest", "smallest", "tallest", "shortest", "heaviest", "lightest"),
)
"""In pairs of opposites."""
BESIDE = ("left_of", "right_of", "in_front_of", "behind")
OBJECTIONS = ("wrong_object", "wrong_place", "wrong_amount", "wrong_action", "incomplete", "extra_step", "unclear")

WORDS: dict[str, tuple[str, ...]] = {
    "COLOR": (*COLORS, "black"),
    "KIND": KINDS,
    "DIRECTION": ("left", "right", "forward", "back"),
    "EDGE": ("left", "right", "near", "far"),
    "DEPTH": ("near", "far"),
    "HAND": ("left", "right"),
    "SHAPE": ("line", "square", "circle", "triangle", "stack"),
    "TRAIT": ("type", "color", "kind"),
    "EXCUSE": ("blocked", "cancelled", "coordinates", "unrelated"),
    "OBJECTION": OBJECTIONS,
}

_TABLE: dict[str, dict[str, str | None]] = {
    "GOAL": {
        "put(SET, PLACE)": "put {} {}",
        "swap(ONE, ONE)": "swap {} with {}",
        "arrange(SET, SHAPE)": "arrange {} as {}",
        "group(SET, TRAIT)": "group {} by {}",
        "keep(SET)": "keep {}",
        "undo": "undo",
    },
    "PRIMITIVE": {
        "grasp(ONE)": "grasp {}",
        "move(LENGTH, LENGTH)": "move x {} y {}",
        "move(LENGTH, LENGTH, LENGTH)": "move x {} y {} z {}",
        "move(LENGTH, LENGTH, LENGTH, NUMBER)": None,
        "home": "home",
    },
    "TALK": {
        "ask(which, GROUP)": "ask which {}",
        "ask(where, SET)": "ask where {}",
        "ask(what)": "ask what",
        "ask(TEXT)": None,
        "look(TEXT)": "look for {}",
        "look": None,
        "decline(missing, TEXT)": "decline missing {}",
        "decline(cannot, TEXT)": "decline cannot {}",
        "decline(EXCUSE)": "decline {}",
        "decline(TEXT)": None,
        "say(count(SET))": "say count {}",
        "say(list(SET))": "say list {}",
        "say(where(SET))": "say where {}",
        "say(color_of(SET))": "say color {}",
        "say(size_of(SET))": "say size {}",
        "say(holds(SET, PLACE))": "say whether {} {}",
        "say(exists(SET))": "say exists {}",
        "say(empty(SET))": "say empty {}",
        "say(among(ONE, SET))": "say is {} among {}",
        "say(distance(ONE, ONE))": "say distance between {} and {}",
        "say(missing(TEXT))": "say no {}",
        "say(TEXT)": None,
    },
    "END": {"done": "done"},
    "VERDICT": {"accept": "yes", "object(OBJECTION)": "no {}", "object(OBJECTION, TEXT)": None},
    "SET": {
        "LIST": "{}",
        "except(GROUP, LIST)": "all {} except {}",
        "by_size(SET)": "largest first {}",
        "by_size(SET, rising)": "smallest first {}",
    },
    "LIST": {"ITEM": "{}", **{f"and({', '.join(['ITEM'] * n)})": " and ".join(["{}"] * n) for n in range(2, 7)}},
    "ITEM": {"ONE": "{}", "GROUP": "all {}", "any(NOUN, NUMBER)": "exactly {1} of {0}"},
    "ONE": {
        "ID": "{}",
        "the(GROUP)": "{}",
        "the(except(NOUN, LIST))": "{} other than {}",
        "any(NOUN)": "any {}",
        "any(except(NOUN, LIST))": "any {} other than {}",
        **{f"second({rank}(NOUN))": f"second {rank} {{}}" for rank in RANKS},
        **{f"{rank}(GROUP)": f"{rank} {{}}" for rank in (*RANKS, "middle")},
        **{f"{rank}(and(ID, ID))": f"{rank} of {{}} and {{}}" for rank in RANKS},
        "nearest(and(ID, ID), ONE)": "nearest of {} and {} to {}",
        "farthest(and(ID, ID), ONE)": "farthest of {} and {} from {}",
        "nearest(NOUN, ONE)": "nearest {} to {}",
        "farthest(NOUN, ONE)": "farthest {} from {}",
    },
    "GROUP": {"NOUN": "{}", "that(NOUN, PLACE)": "{} that is {}"},
    "NOUN": {
        "all": "thing",
        "type(TYPE)": "{}",
        "kind(KIND)": "{}",
        "color(COLOR)": "{} thing",
        "color(COLOR, type(TYPE))": "{} {}",
        "color(COLOR, kind(KIND))": "{} {}",
        "color(COLOR, SET)": None,
    },
    "PLACE": {
        **{f"{side}(ONE)": f"{side.replace('_', ' ')} {{}}" for side in BESIDE},
        **{f"{side}(ONE, LENGTH)": f"{side.replace('_', ' ')} {{}} by {{}}" for side in BESIDE},
        "near(ONE)": "next to {}",
        "away_from(ONE)": "away from {}",
        "between(ONE, ONE)": "between {} and {}",
        "on(ONE)": "on {}",
        "under(ONE)": "under {}",
        "in(ITEM)": "in {}",
        "in_matching(NOUN)": "in matching {}",
        "spot_of(ONE)": "in place of {}",
        "at(LENGTH, LENGTH)": "at x {} y {}",
        "offset(DIRECTION)": "{} a bit",
        "offset(DIRECTION, LENGTH)": "{} by {}",
        "toward(ONE)": "toward {} a bit",
        "toward(ONE, LENGTH)": "toward {} by {}",
        "further_from(ONE)": "further from {} a bit",
        "further_from(ONE, LENGTH)": "further from {} by {}",
        "side(EDGE)": "{} side",
        "quadrant(DEPTH, HAND)": "{} {} quadrant",
        "other_side": "other side",
        "center": "center",
        "table": "aside",
        "previous": "as before",
        "original": "as at first",
    },
}

SELECTORS = ("SET", "LIST", "ITEM", "ONE", "GROUP", "NOUN")
STATEMENTS = ("GOAL", "PRIMITIVE", "TALK", "END", "VERDICT")
STARTS = {
    "goals": ("GOAL", "PRIMITIVE", "TALK"),
    "primitives": ("PRIMITIVE", "TALK"),
    "step": ("GOAL", "TALK", "END"),
    "verdict": ("VERDICT",),
}


@dataclass(frozen=True)
class Form:
    """One way to build a term of some sort. In `pattern`, a sort's name is a hole."""

    pattern: Term
    spoken: str | None

    @cached_property
    def holes(self) -> tuple[str, ...]:
        return tuple(term.name for term in self.pattern.walk() if term.name.isupper())

    def fill(self, values: tuple[Term, ...]) -> Term:
        rest = iter(values)

        def build(term: Term) -> Term:
            return next(rest) if term.name.isupper() else Term(term.name, tuple(map(build, term.args)))

        return build(self.pattern)

    def split(self, term: Term) -> list[Term] | None:
        """What `term` has in each hole, or None if it has another shape."""
        found: list[Term] = []

        def fits(pattern: Term, part: Term) -> bool:
            if pattern.name.isupper():
                found.append(part)
                return True
            same = pattern.name == part.name and len(pattern.args) == len(part.args)
            return same and all(map(fits, pattern.args, part.args))

        return found if fits(self.pattern, term) else None


def _pattern(written: str) -> Term:
    def mark(term: Term) -> Term:
        is_sort = term.name.upper() in written
        return Term(term.name.upper() if is_sort and not term.args else term.name, tuple(map(mark, term.args)))

    return mark(read(written)[0])


FORMS = {sort: [Form(_pattern(written), spoken) for written, spoken in forms.items()] for sort, forms in _TABLE.items()}


def sort_of(statement: Term) -> str:
    """One of `STATEMENTS`; empty for a name that starts no statement."""
    return next((sort for sort in STATEMENTS if any(form.pattern.name == statement.name for form in FORMS[sort])), "")


@dataclass(frozen=True)
class Grammar:
    """The language for one reply: a key of `STARTS`, and the type of each id on the table."""

    start: str
    objects: Mapping[str, str]

    @cached_property
    def ids(self) -> list[str]:
        return [id_ for id_, type_ in self.objects.items() if type_ != UNKNOWN]

    @cached_property
    def names(self) -> Counter[str]:
        """How many objects go by each name."""
        return Counter(map(name_of, self.ids))

    @cached_property
    def types(self) -> list[str]:
        """The types on the table and their last words, so that `box` covers every kind of box."""
        types = [self.objects[id_] for id_ in self.ids]
        return list(dict.fromkeys([type_.replace(" ", "_") for type_ in types] + [t.split()[-1] for t in types]))

    def words(self, sort: str) -> tuple[str, ...] | None:
        """Every word of a sort that is a list of words."""
        return tuple(self.ids) if sort == "ID" else tuple(self.types) if sort == "TYPE" else WORDS.get(sort)
