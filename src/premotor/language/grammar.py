"""The grammar of the plan language: its sorts, its fixed words, and the forms that the constructs declare."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from premotor.core.scene import COLORS, KINDS, UNKNOWN, Scene, name_of
from premotor.language.constructs import added_forms, forms_by_sort
from premotor.language.forms import Form, Syntax
from premotor.language.terms import Term

RANKS = (
    *("nearest", "farthest", "leftmost", "rightmost", "topmost", "bottommost"),
    *("largest", "smallest", "tallest", "shortest", "heaviest", "lightest"),
)
"""The ranking selectors that have a spoken form, in pairs of opposites."""
OBJECTIONS = ("wrong_object", "wrong_place", "wrong_amount", "wrong_action", "incomplete", "extra_step", "unclear")
"""The reasons for which the analyzer may object to a plan."""

WORDS: dict[str, tuple[str, ...]] = {
    "COLOR": (*COLORS, "black"),
    "KIND": KINDS,
    "DIRECTION": ("left", "right", "forward", "back"),
    "EDGE": ("left", "right", "near", "far"),
    "DEPTH": ("near", "far"),
    "HAND": ("left", "right"),
    "SHAPE": ("line", "square", "circle", "triangle", "stack"),
    "TRAIT": ("type", "color", "kind"),
    "MEASURE": ("mass", "height", "length", "width", "volume"),
    "EXCUSE": ("blocked", "cancelled", "coordinates", "unrelated"),
    "OBJECTION": OBJECTIONS,
}
"""The sorts that are fixed lists of words. `ID` and `TYPE` are lists too, but depend on the table: see `Grammar`."""

STATEMENTS = ("GOAL", "PRIMITIVE", "TALK", "END", "VERDICT")
"""The sorts of which a reply is made."""
SELECTORS = ("SET", "LIST", "ITEM", "ONE", "GROUP", "NOUN")
"""The sorts of selector. They keep the spoken form unambiguous; in the written form, any may stand for any other."""
CALLS = ("PLACE", "RANK", "CONDITION", "QUERY")
"""The other sorts of call that may be arguments."""
STARTS = {
    "goals": ("GOAL", "PRIMITIVE", "TALK"),
    "primitives": ("PRIMITIVE", "TALK"),
    "step": ("GOAL", "TALK", "END"),
    "verdict": ("VERDICT",),
}
"""For each kind of reply, the sorts of statement that it may hold."""

_SUBSORTS = {
    "SET": (Syntax("LIST", "{}"),),
    "LIST": (Syntax("ITEM", "{}"),),
    "ITEM": (Syntax("ONE", "{}"), Syntax("GROUP", "all {}")),
    "GROUP": (Syntax("NOUN", "{}"),),
}
"""The forms that belong to no construct: a selector of a narrower sort may stand where a wider one is wanted."""
_SUBSORT_FORMS = {sort: list(map(Form.from_syntax, forms)) for sort, forms in _SUBSORTS.items()}


class _FormTable(Mapping[str, list[Form]]):
    """A live view of the registry, so that importing the grammar does not import every construct."""

    _SORTS = (*STATEMENTS, *SELECTORS, *CALLS)

    def __getitem__(self, sort: str) -> list[Form]:
        if sort == "QUERY":  # A query declares its syntax with the `say` round it.
            answers = (form.pattern.args[0] for form in self["TALK"] if form.pattern.name == "say")
            return [Form(pattern, None) for pattern in answers if pattern.args]
        return _SUBSORT_FORMS.get(sort, []) + forms_by_sort()[sort] + added_forms(sort)

    def __iter__(self) -> Iterator[str]:
        return iter(self._SORTS)

    def __len__(self) -> int:
        return len(self._SORTS)


FORMS: Mapping[str, list[Form]] = _FormTable()
"""The forms of each sort, in the order in which the parsers try them."""


def sort_of(statement: Term) -> str:
    """Return a statement's sort, which is one of `STATEMENTS`, or "" for a name that starts no statement."""
    for sort in STATEMENTS:
        if any(form.pattern.name == statement.name for form in FORMS[sort]):
            return sort
    return ""


@dataclass(frozen=True)
class Grammar:
    """The language for one reply.

    Attributes:
        start: The kind of reply, as a key of `STARTS`.
        objects: The type of each id on the table.
    """

    start: str
    objects: Mapping[str, str]

    @cached_property
    def ids(self) -> list[str]:
        """The ids that a spoken reply may name, which are all but those of obstacles."""
        return [id_ for id_, type_ in self.objects.items() if type_ != UNKNOWN]

    @cached_property
    def names(self) -> Counter[str]:
        """How many objects go by each name, such as "red block"."""
        return Counter(map(name_of, self.ids))

    @cached_property
    def types(self) -> list[str]:
        """The types on the table and their last words, so that `box` covers every kind of box."""
        types = [self.objects[id_] for id_ in self.ids]
        whole_types = [type_.replace(" ", "_") for type_ in types]
        last_words = [type_.split()[-1] for type_ in types]
        return list(dict.fromkeys(whole_types + last_words))

    def words(self, sort: str) -> tuple[str, ...] | None:
        """Return every word of a sort that is a list of words, or None for any other sort."""
        if sort == "ID":
            return tuple(self.ids)
        if sort == "TYPE":
            return tuple(self.types)
        return WORDS.get(sort)


def grammar_of(scene: Scene, start: str = "goals") -> Grammar:
    """Build the grammar for a reply about a scene. `start` is a key of `STARTS`."""
    return Grammar(start, {id_: obj.type for id_, obj in scene.items()})
