"""Wrong versions of a right plan, each with the objection that it deserves; and right versions in other words.

A generator here makes a mistake likelier by yielding it more than once.
"""

from collections.abc import Iterator
from itertools import pairwise, repeat
from random import Random

from premotor.language.grammar import BESIDE, RANKS, WORDS, Grammar
from premotor.language.terms import Plan, Term, read
from premotor.training.planner.text.sampling import choose_weighted

_RELATIVE_PLACES = (*BESIDE, "near", "on", "spot_of", "away_from", "in")
"""The places whose first argument is an object."""

_UNSIDED_PLACES = read("other_side; center; table")
_FIXED_PLACES = (*_UNSIDED_PLACES, *read("side(left); side(right); quadrant(far, left); offset(left, 10 cm)"))
"""Places that name no object."""

_REPLACEABLE_PLACES = {
    *_RELATIVE_PLACES,
    *(place.name for place in _FIXED_PLACES if place.name != "table"),
    *("at", "between", "under", "previous", "toward"),
}
"""The places for which a random one counts as wrong. Nearly any place would satisfy `table`."""

_EQUIVALENT_PLACES = {"near": (*BESIDE, "near"), "on": ("in",), "in": ("on",)}
"""For each place, those that would satisfy it too, and so are not mistakes."""

_OPPOSITE_PAIRS = [
    ("left", "right"),
    ("near", "far"),
    ("forward", "back"),
    ("left_of", "right_of"),
    ("in_front_of", "behind"),
    ("toward", "further_from"),
    *zip(RANKS[::2], RANKS[1::2], strict=True),
]
_OPPOSITES = {word: opposite for pair in _OPPOSITE_PAIRS for word, opposite in (pair, pair[::-1])}

_OPPOSITE_WORD_SHARE = 0.6
"""How often a wrong side or direction is the opposite one, and not a random one."""

_OBJECTION_WEIGHTS = {
    "wrong_object": 30,
    "wrong_place": 26,
    "wrong_amount": 30,
    "wrong_action": 14,
    "incomplete": 22,
    "extra_step": 6,
}
"""How often each sort of mistake is chosen, among those that a plan allows."""

_Mistake = tuple[str, Term]
"""An objection, and the wrong term that deserves it."""


def corrupt_plan(plan: Plan, grammar: Grammar, rng: Random) -> tuple[Plan, str]:
    """Draw a plan that differs from a right one by one mistake.

    Returns:
        The wrong plan, and the analyzer's objection to it, such as "wrong_place".
    """
    options = [("extra_step", (*plan, _draw_put(grammar, rng)))]
    for index, statement in enumerate(plan):
        if statement.name == "keep":
            continue
        before, after = plan[:index], plan[index + 1 :]
        if len(plan) > 1 and statement.name != "home":
            options.append(("incomplete", before + after))
        for objection, wrong_statement in _list_mistakes(statement, grammar, rng):
            options.append((objection, (*before, wrong_statement, *after)))
    options = [(objection, wrong) for objection, wrong in options if wrong != plan and wrong[0].name != "keep"]

    possible = sorted({objection for objection, _ in options})
    chosen = choose_weighted({objection: _OBJECTION_WEIGHTS[objection] for objection in possible}, rng)
    return rng.choice([wrong for objection, wrong in options if objection == chosen]), chosen


def draw_place(grammar: Grammar, rng: Random) -> Term:
    """Draw a place: a point in the FR3's workspace, a place relative to an object, or a region of the table."""
    x, y = rng.randint(30, 70) / 100, rng.randint(-35, 35) / 100
    point = read(f"at({x:g}, {y:g})")[0]
    relative = Term(rng.choice(_RELATIVE_PLACES), (_draw_object(grammar, rng),))
    fixed = rng.choice(_FIXED_PLACES)
    frequent = rng.choice([*_UNSIDED_PLACES, Term("side", (Term("near"),))])
    return rng.choice([point, relative, fixed, frequent])


def reword_plan(plan: Plan, rng: Random) -> Plan:
    """Return the same goals, written another way where there is one."""
    return tuple(reworded for statement in plan for reworded in _reword_statement(statement, rng))


def _reword_statement(statement: Term, rng: Random) -> Plan:
    if statement.name == "keep":  # An object that no goal moves stays where it is anyway.
        return ()
    if statement.name == "swap":
        first, second = statement.args
        reversed_swap = f"swap({second}, {first})"
        two_puts = f"put({first}, spot_of({second})); put({second}, spot_of({first}))"
        return read(rng.choice([reversed_swap, two_puts]))
    if statement.name in ("put", "arrange") and statement.args[0].name == "and":
        items, target = statement.args[0].args, statement.args[1]
        if statement.name == "put":
            return tuple(Term("put", (item, target)) for item in items)
        if target.name == "stack":
            return read("; ".join(f"put({top}, on({base}))" for base, top in pairwise(items)))
    return (statement,)


def _draw_object(grammar: Grammar, rng: Random) -> Term:
    return Term(rng.choice(grammar.ids))


def _draw_put(grammar: Grammar, rng: Random) -> Term:
    return Term("put", (_draw_object(grammar, rng), draw_place(grammar, rng)))


def _list_mistakes(term: Term, grammar: Grammar, rng: Random) -> list[_Mistake]:
    """List terms that differ from this one in a single respect, at any depth."""
    other_object = _draw_object(grammar, rng)
    mistakes = [
        *_selector_mistakes(term, other_object, grammar, rng),
        *_subject_mistakes(term, other_object, grammar, rng),
        *_place_mistakes(term, grammar, rng),
        *_action_mistakes(term, grammar, rng),
    ]
    if term.name in ("type", "kind"):
        return mistakes
    for index, argument in enumerate(term.args):
        takes_word = term.name == "color" or (term.name in ("side", "quadrant", "offset") and not argument.is_number)
        changes = _word_mistakes(term, argument, rng) if takes_word else _list_mistakes(argument, grammar, rng)
        for objection, wrong in changes:
            mistakes.append((objection, Term(term.name, (*term.args[:index], wrong, *term.args[index + 1 :]))))
    return mistakes


def _word_mistakes(parent: Term, argument: Term, rng: Random) -> list[_Mistake]:
    """Replace a colour, a direction or an edge of the table."""
    vocabulary = WORDS[{"color": "COLOR", "offset": "DIRECTION"}.get(parent.name, "EDGE")]
    wants_opposite = parent.name == "quadrant" or rng.random() < _OPPOSITE_WORD_SHARE
    opposite = _OPPOSITES.get(argument.name) if wants_opposite else None
    wrong = Term(opposite or rng.choice(vocabulary))
    if argument.args:  # The group that a colour applies to is not a word.
        return []
    return [("wrong_object" if parent.name == "color" else "wrong_place", wrong)] * 2


def _selector_mistakes(term: Term, other_object: Term, grammar: Grammar, rng: Random) -> Iterator[_Mistake]:
    """Make a selector pick other objects, or fewer."""
    if term.name in grammar.ids:
        for _ in range(3):
            yield "wrong_object", _draw_object(grammar, rng)
    elif term.name in RANKS:
        yield "wrong_object", Term(_OPPOSITES[term.name], term.args)
        yield "wrong_object", Term(rng.choice(RANKS), term.args[:1])
    elif term.name == "type" and term.args:
        other_type = grammar.objects[other_object.name].replace(" ", "_")
        yield "wrong_object", Term("type", (Term(other_type),))
    elif term.name == "kind" and term.args:
        # Food and snacks overlap with the other edible kinds, which therefore would not be clearly wrong.
        kinds = ("tool", "toy", "container") if term.args[0].name in ("food", "snack") else WORDS["KIND"]
        yield "wrong_object", Term("kind", (Term(rng.choice(kinds)),))
    elif term.name in ("except", "that"):
        yield from repeat(("wrong_object", term.args[0]), 2)
    elif term.name == "by_size":
        reversed_order = term.args[:1] if term.args[1:] else (*term.args, Term("rising"))
        yield "wrong_action", Term("by_size", reversed_order)
    elif term.name == "and":
        dropped = rng.randrange(len(term.args))
        rest = term.args[:dropped] + term.args[dropped + 1 :]
        yield "incomplete", Term("and", rest) if len(rest) > 1 else rest[0]


def _subject_mistakes(term: Term, other_object: Term, grammar: Grammar, rng: Random) -> Iterator[_Mistake]:
    """Replace the whole subject of a goal."""
    if term.name not in ("put", "arrange", "group"):
        return
    subject, *rest = term.args
    if term.name == "put" and subject.name in ("all", "type", "color"):
        duplicates = [id_ for id_ in grammar.ids if grammar.names[id_.rpartition("_")[0].replace("_", " ")] > 1]
        yield "incomplete", Term("put", (Term(rng.choice(duplicates or grammar.ids)), *rest))
    if subject.name == "all":
        yield "incomplete", Term(term.name, (Term("except", (subject, other_object)), *rest))
    elif subject.name != "except":
        yield "wrong_object", Term(term.name, (Term("all"), *rest))
    other_name = other_object.name.rpartition("_")[0]
    if subject.name in (*RANKS, "the") and other_name not in str(subject):
        yield "wrong_object", Term(term.name, (other_object, *rest))


def _place_mistakes(term: Term, grammar: Grammar, rng: Random) -> Iterator[_Mistake]:
    """Change a place, or a number within one."""
    if term.is_number:
        yield from _number_mistakes(term, rng)
    elif term.name in _RELATIVE_PLACES and term.args:
        yield from _relation_mistakes(term, rng)
    elif term.name in ("at", "move") and term.args[1].value:
        x, y, *rest = term.args
        mirrored_y = Term(y.name[1:] if y.value < 0 else f"-{y.name}")
        yield from repeat(("wrong_amount", Term(term.name, (x, mirrored_y, *rest))), 2)
    elif term.name in ("toward", "further_from"):
        yield "wrong_place", Term(_OPPOSITES[term.name], term.args)
    elif term.name == "between":
        yield "wrong_place", Term(rng.choice(_RELATIVE_PLACES), term.args[:1])
    elif term.name == "put" and term.args[1].name in _REPLACEABLE_PLACES:
        yield "wrong_place", Term("put", (term.args[0], draw_place(grammar, rng)))


def _number_mistakes(term: Term, rng: Random) -> Iterator[_Mistake]:
    """Add to a number, double it, halve it or drop its sign, or change its unit."""
    digits, _, unit = term.name.partition(" ")
    value = float(digits)
    increment = rng.choice([0.05, 0.1, 0.2]) if abs(value) < 1 else rng.choice([2, 5, 10])
    doubled = value * 2 if value else increment
    unsigned_or_halved = abs(value) if value < 0 else value / 2
    for wrong in (value + increment, doubled, unsigned_or_halved):
        if wrong != value:
            yield "wrong_amount", Term(f"{round(wrong, 3):g} {unit}".strip())
    if unit:
        yield "wrong_amount", Term(f"{digits} {rng.choice(['cm', 'mm', 'in'])}")


def _relation_mistakes(term: Term, rng: Random) -> Iterator[_Mistake]:
    """Drop the distance from a place such as `left_of(mug_1, 5 cm)`, or change its relation."""
    has_distance = len(term.args) > 1
    if has_distance:
        yield "wrong_amount", Term(term.name, term.args[:1])
    equivalent = _EQUIVALENT_PLACES.get(term.name, ())
    relations = [name for name in (BESIDE if has_distance else _RELATIVE_PLACES) if name not in equivalent]
    for _ in range(2):
        yield "wrong_place", Term(rng.choice(relations), term.args)
    if term.name in BESIDE:
        yield from repeat(("wrong_place", Term(_OPPOSITES[term.name], term.args)), 2)


def _action_mistakes(term: Term, grammar: Grammar, rng: Random) -> Iterator[_Mistake]:
    """Turn a goal into another goal about the same objects."""
    if term.name == "undo":
        yield "wrong_action", _draw_put(grammar, rng)
    elif term.name == "swap":
        first, second = term.args
        yield "incomplete", Term("put", (first, Term("spot_of", (second,))))
        yield "wrong_action", Term("put", (first, Term(rng.choice(["near", "on", *BESIDE]), (second,))))
    elif term.name == "put":
        subject, place = term.args
        if place.name in _RELATIVE_PLACES and {subject.name, place.args[0].name} <= set(grammar.ids):
            reference, *distance = place.args
            roles_exchanged = Term("put", (reference, Term(place.name, (subject, *distance))))
            yield from repeat(("wrong_object", roles_exchanged), 3)
            yield "wrong_action", Term("swap", (subject, reference))
        elif subject.name in ("all", "type", "and", "kind"):
            yield "wrong_action", _draw_arrangement(subject, rng)
    elif term.name in ("arrange", "group"):
        subject, pattern = term.args
        yield from repeat(("wrong_action", _draw_arrangement(subject, rng)), 3)
        yield "wrong_action", Term("group", (subject, Term("type" if pattern.name == "color" else "color")))
        yield "wrong_action", Term("put", (subject, rng.choice(_FIXED_PLACES)))
        if pattern.name == "stack" and subject.name == "and":
            upside_down = Term("arrange", (Term("and", subject.args[::-1]), pattern))
            yield from repeat(("wrong_action", upside_down), 3)


def _draw_arrangement(subject: Term, rng: Random) -> Term:
    return Term("arrange", (subject, Term(rng.choice(WORDS["SHAPE"]))))
