"""Wrong versions of a right plan, with the objection that each deserves; and right versions in other words."""

from collections.abc import Iterator
from itertools import pairwise
from random import Random

from premotor.language.grammar import BESIDE, RANKS, WORDS, Grammar
from premotor.language.terms import Plan, Term, read

_TOWARDS = (*BESIDE, "near", "on", "spot_of", "away_from", "in")
_FIXED = read("other_side; center; table; side(left); side(right); quadrant(far, left); offset(left, 10 cm)")
_PLACES = {*_TOWARDS, *(term.name for term in _FIXED), "at", "between", "under", "previous", "toward"}
_OPPOSITES = [
    ("left", "right"),
    ("near", "far"),
    ("forward", "back"),
    ("left_of", "right_of"),
    ("in_front_of", "behind"),
    ("toward", "further_from"),
]
_OPPOSITE = {a: b for pair in [*_OPPOSITES, *zip(RANKS[::2], RANKS[1::2], strict=True)] for a, b in (pair, pair[::-1])}
_ODDS = {
    "wrong_object": 30,
    "wrong_place": 26,
    "wrong_amount": 30,
    "wrong_action": 14,
    "incomplete": 22,
    "extra_step": 6,
}

_Change = tuple[str, Term]


def corrupt(plan: Plan, grammar: Grammar, rng: Random) -> tuple[Plan, str]:
    """A plan that no longer does what was asked, and why."""
    options = [("extra_step", (*plan, Term("put", (Term(rng.choice(grammar.ids)), any_place(grammar, rng)))))]
    for index, statement in enumerate(plan):
        if len(plan) > 1 and statement.name not in ("home", "keep"):
            options.append(("incomplete", plan[:index] + plan[index + 1 :]))
        changes = _changes(statement, grammar, rng) if statement.name != "keep" else ()
        options += [(why, (*plan[:index], new, *plan[index + 1 :])) for why, new in changes]
    options = [(why, wrong) for why, wrong in options if wrong != plan and wrong[0].name != "keep"]
    reasons = sorted({why for why, _ in options})
    reason = rng.choices(reasons, [_ODDS[why] for why in reasons])[0]
    return rng.choice([wrong for why, wrong in options if why == reason]), reason


def any_place(grammar: Grammar, rng: Random) -> Term:
    point = read(f"at({rng.randint(30, 70) / 100:g}, {rng.randint(-35, 35) / 100:g})")[0]
    near = Term(rng.choice(_TOWARDS), (Term(rng.choice(grammar.ids)),))
    return rng.choice([point, near, rng.choice(_FIXED), rng.choice([*_FIXED[:3], Term("side", (Term("near"),))])])


def reword(plan: Plan, rng: Random) -> Plan:
    """The same goals, written another way where there is one."""
    return tuple(new for statement in plan for new in _reword(statement, rng))


def _reword(statement: Term, rng: Random) -> Plan:
    if statement.name == "keep":  # What no goal moves ends where it was.
        return ()
    if statement.name == "swap":
        a, b = statement.args
        return read(rng.choice([f"swap({b}, {a})", f"put({a}, spot_of({b})); put({b}, spot_of({a}))"]))
    if statement.name in ("put", "arrange") and statement.args[0].name == "and":
        items, how = statement.args[0].args, statement.args[1]
        if statement.name == "put":
            return tuple(Term("put", (item, how)) for item in items)
        if how.name == "stack":
            return read("; ".join(f"put({top}, on({base}))" for base, top in pairwise(items)))
    return (statement,)


def _changes(term: Term, grammar: Grammar, rng: Random) -> Iterator[_Change]:
    """Every term that differs from this one in a single place."""
    yield from _selector_changes(term, grammar, rng)
    yield from _place_changes(term, grammar, rng)
    yield from _action_changes(term, grammar, rng)
    for index, arg in enumerate(term.args):
        if term.name == "color" or (term.name in ("side", "quadrant", "offset") and not arg.is_number):
            words = WORDS[{"color": "COLOR", "offset": "DIRECTION"}.get(term.name, "EDGE")]
            other = _OPPOSITE.get(arg.name) if term.name == "quadrant" or rng.random() < 0.6 else None
            why = "wrong_object" if term.name == "color" else "wrong_place"
            changes = [(why, Term(other or rng.choice(words)))] * 2 * (not arg.args)
        else:
            changes = list(_changes(arg, grammar, rng)) if term.name not in ("type", "kind") else []
        for why, new in changes:
            yield why, Term(term.name, (*term.args[:index], new, *term.args[index + 1 :]))


def _selector_changes(term: Term, grammar: Grammar, rng: Random) -> Iterator[_Change]:
    other = Term(rng.choice(grammar.ids))
    if term.name in grammar.ids:
        yield from [("wrong_object", Term(rng.choice(grammar.ids))) for _ in range(3)]
    elif term.name in RANKS:
        yield "wrong_object", Term(_OPPOSITE[term.name], term.args)
        yield "wrong_object", Term(rng.choice(RANKS), term.args[:1])
    elif term.name == "type" and term.args:
        yield "wrong_object", Term("type", (Term(grammar.objects[other.name].replace(" ", "_")),))
    elif term.name == "kind" and term.args and term.args[0].name not in ("food", "snack"):
        yield "wrong_object", Term("kind", (Term(rng.choice(WORDS["KIND"])),))
    elif term.name == "kind" and term.args:
        yield "wrong_object", Term("kind", (Term(rng.choice(["tool", "toy", "container"])),))
    elif term.name in ("except", "that"):
        yield from [("wrong_object", term.args[0])] * 2
    elif term.name == "by_size":
        yield "wrong_action", Term("by_size", term.args[:1] if term.args[1:] else (*term.args, Term("rising")))
    elif term.name == "and":
        lost = rng.randrange(len(term.args))
        rest = term.args[:lost] + term.args[lost + 1 :]
        yield "incomplete", Term("and", rest) if len(rest) > 1 else rest[0]
    if term.name in ("put", "arrange", "group"):
        subject, rest = term.args[0], term.args[1:]
        if subject.name in ("all", "type", "color") and term.name == "put":
            fitting = [id_ for id_ in grammar.ids if grammar.names[id_.rpartition("_")[0].replace("_", " ")] > 1]
            yield "incomplete", Term("put", (Term(rng.choice(fitting or grammar.ids)), *rest))
        if subject.name == "all":
            yield "incomplete", Term(term.name, (Term("except", (subject, other)), *rest))
        elif subject.name != "except":
            yield "wrong_object", Term(term.name, (Term("all"), *rest))
        if subject.name in (*RANKS, "the") and other.name.rpartition("_")[0] not in str(subject):
            yield "wrong_object", Term(term.name, (other, *rest))


def _place_changes(term: Term, grammar: Grammar, rng: Random) -> Iterator[_Change]:
    if term.is_number:
        number, _, unit = term.name.partition(" ")
        value = float(number)
        step = rng.choice([0.05, 0.1, 0.2]) if abs(value) < 1 else rng.choice([2, 5, 10])
        for wrong in (value + step, value * 2 if value else step, abs(value) if value < 0 else value / 2):
            if wrong != value:
                yield "wrong_amount", Term(f"{round(wrong, 3):g} {unit}".strip())
        if unit:
            yield "wrong_amount", Term(f"{number} {rng.choice(['cm', 'mm', 'in'])}")
    elif term.name in _TOWARDS and term.args:
        alike = {"near": (*BESIDE, "near"), "on": ("in",), "in": ("on",)}.get(term.name, ())
        if term.args[1:]:
            yield "wrong_amount", Term(term.name, term.args[:1])
        names = [name for name in (BESIDE if term.args[1:] else _TOWARDS) if name not in alike]
        yield from [("wrong_place", Term(rng.choice(names), term.args)) for _ in range(2)]
        if term.name in BESIDE:
            yield from [("wrong_place", Term(_OPPOSITE[term.name], term.args))] * 2
    elif term.name in ("at", "move") and term.args[1].value:
        x, y, *rest = term.args
        flipped = Term(y.name[1:] if y.value < 0 else f"-{y.name}")
        yield from [("wrong_amount", Term(term.name, (x, flipped, *rest)))] * 2
    elif term.name in ("toward", "further_from"):
        yield "wrong_place", Term(_OPPOSITE[term.name], term.args)
    elif term.name == "between":
        yield "wrong_place", Term(rng.choice(_TOWARDS), term.args[:1])
    if term.name == "put" and term.args[1].name in _PLACES - {"table"}:
        yield "wrong_place", Term("put", (term.args[0], any_place(grammar, rng)))


def _action_changes(term: Term, grammar: Grammar, rng: Random) -> Iterator[_Change]:
    if term.name == "undo":
        yield "wrong_action", Term("put", (Term(rng.choice(grammar.ids)), any_place(grammar, rng)))
    elif term.name == "swap":
        a, b = term.args
        yield "incomplete", Term("put", (a, Term("spot_of", (b,))))
        yield "wrong_action", Term("put", (a, Term(rng.choice(["near", "on", *BESIDE]), (b,))))
    elif term.name == "put":
        subject, place = term.args
        if place.name in _TOWARDS and {subject.name, place.args[0].name} <= set(grammar.ids):
            reverse = Term("put", (place.args[0], Term(place.name, (subject, *place.args[1:]))))
            yield from [("wrong_object", reverse)] * 3
            yield "wrong_action", Term("swap", (subject, place.args[0]))
        elif subject.name in ("all", "type", "and", "kind"):
            yield "wrong_action", Term("arrange", (subject, Term(rng.choice(WORDS["SHAPE"]))))
    elif term.name in ("arrange", "group"):
        subject, how = term.args
        yield from [("wrong_action", Term("arrange", (subject, Term(rng.choice(WORDS["SHAPE"])))))] * 3
        yield "wrong_action", Term("group", (subject, Term("type" if how.name == "color" else "color")))
        yield "wrong_action", Term("put", (subject, rng.choice(_FIXED)))
        if how.name == "stack" and subject.name == "and":
            yield from [("wrong_action", Term("arrange", (Term("and", subject.args[::-1]), how)))] * 3
