"""Puts one mistake into findings, of a kind that planners and solvers make."""

from collections.abc import Iterator
from random import Random

from premotor.language.terms import Plan, Term, quote, read
from premotor.training.analyzer.edits import (
    FILTERS,
    RANK_FAMILIES,
    RANKS,
    Change,
    call,
    head_of,
    is_well_formed,
    list_changes,
    without_color,
)
from premotor.training.analyzer.sentences import PALETTE, Drawing

_SIDES = ("left_of", "right_of", "in_front_of", "behind")
_RELATIONS = (*_SIDES, "on", "in", "near", "under", "away_from")
_OPPOSITE_PAIRS = (
    "left_of right_of, in_front_of behind, on under, near away_from, toward further_from, leftmost rightmost, "
    "nearest farthest, frontmost rearmost, topmost bottommost, largest smallest, tallest shortest, "
    "heaviest lightest, nearest_to farthest_from, stand lay, row column"
)
_OPPOSITES = {one: other for pair in _OPPOSITE_PAIRS.split(", ") for one, other in (pair.split(), pair.split()[::-1])}
_OPPOSITE_WORDS = {"left": "right", "right": "left", "near": "far", "far": "near", "forward": "back", "back": "forward"}
_PLACE_FAMILIES = (
    "in on middle_of corner_of edge_of compartment in_matching across",
    "near left_of right_of in_front_of behind toward between spot_of",
    "side edge corner quadrant offset other_side",
    "table out_of apart away_from further_from",
    "previous original",
)
"""A place of one family may well meet words that ask for another of it, so it is not taken for a mistake."""

_MISTAKES = {
    "name": ("wrong_object", 2.0),
    "roles": ("wrong_object", 2.5),
    "rank": ("wrong_object", 5.0),
    "qualifier": ("wrong_object", 4.0),
    "guess": ("unclear", 0.6),
    "relation": ("wrong_place", 3.0),
    "direction": ("wrong_place", 6.0),
    "place": ("wrong_place", 1.5),
    "source": ("wrong_place", 6.0),
    "order": ("wrong_place", 12.0),
    "amount": ("wrong_amount", 2.5),
    "action": ("wrong_action", 1.0),
    "shape": ("wrong_action", 4.0),
    "fewer": ("incomplete", 6.0),
    "clause": ("incomplete", 14.0),
    "more": ("extra_step", 0.8),
    "exception": ("extra_step", 5.0),
}
"""The verdict on each kind of mistake, and its weight among those that some findings allow."""


def corrupt(findings: Plan, drawing: Drawing) -> tuple[Plan, str]:
    """Return findings with one mistake, and the verdict on them."""
    rng = drawing.rng
    changes = list(list_changes(findings, lambda term: _wrong_changes(term, drawing)))
    changes += _change_statements(findings, drawing)
    changes = [(kind, changed) for kind, changed in changes if changed != findings and is_well_formed(changed)]
    kinds = sorted({kind for kind, _ in changes})
    (chosen,) = rng.choices(kinds, [_MISTAKES[kind][1] for kind in kinds])
    return rng.choice([changed for kind, changed in changes if kind == chosen]), _MISTAKES[chosen][0]


def _wrong_changes(term: Term, drawing: Drawing) -> Iterator[Change]:
    yield from _change_objects(term, drawing)
    yield from _change_place(term, drawing.rng)
    yield from _change_goal(term, drawing)


def _change_objects(term: Term, drawing: Drawing) -> Iterator[Change]:
    rng, name, args = drawing.rng, term.name, term.args
    if name in (*RANKS, "every", "any") and (plain := without_color(args[0])):
        yield "qualifier", call(name, plain, *args[1:])
    if name in RANKS:
        unrelated = [rank for family in RANK_FAMILIES if name not in family for rank in family]
        yield "rank", Term(_OPPOSITES.get(name, "leftmost"), args)
        yield "rank", call(rng.choice(unrelated), args[0])
        yield "qualifier", call("any", args[0]) if rng.random() < 0.5 else call("nth", Term("2"), term)
        if len(args) > 1 or args[0].name in FILTERS:
            yield "qualifier", call(name, head_of(term) or args[0])
    match term:
        case Term("the" | "every" | "any" | "certain" | "that" | "nearest" | "leftmost" | "rightmost", (noun, *rest)):
            if noun.is_text:
                yield "name", call(name, _other_name(noun.text, drawing), *rest)
    match term:
        case Term("the", (noun,)) if noun.is_text:
            yield "guess", call(rng.choice([*RANKS, "any"]), noun)
            yield "more", call("every", noun, Term(str(rng.randint(2, 4))))
        case Term("the", (Term(inner, (noun, *_)),)) if inner in FILTERS:
            yield "qualifier", rng.choice([call("any", noun), call("every", noun, Term("3")), call("nearest", noun)])
        case Term("every", (noun, _)):
            yield "fewer", call(rng.choice(["any", "certain", "nearest", "leftmost"]), noun)
        case Term("any", (noun, count)):
            other = Term(str(int(count.value) + rng.choice([1, 2])))
            yield "amount", rng.choice([call("any", noun, other), call("every", noun, other), call("any", noun)])
        case Term("nth" | "first", (count, rank)):
            yield "rank", rng.choice([rank, call(name, Term(str(int(count.value) + 1)), rank)])
        case Term("and", members):
            kept = tuple(rng.sample(members, len(members) - 1))
            yield "fewer", Term("and", tuple(filter(kept.__contains__, members))) if len(kept) > 1 else kept[0]
        case Term("except", (group, excluded)) if not group.is_text:
            yield "exception", rng.choice([group, group, excluded])
        case Term("half_of", (noun,)):
            yield "amount", call("every", noun, Term("4"))
        case Term("nearest_to" | "farthest_from", (noun, _)):
            yield "rank", rng.choice([Term(_OPPOSITES[name], args), call(rng.choice(RANKS), noun)])


def _other_name(name: str, drawing: Drawing) -> Term:
    """Name another object: one of another colour, one that the request names too, or any."""
    rng, (color, _, noun) = drawing.rng, name.partition(" ")
    if color in PALETTE and noun and rng.random() < 0.6:
        return quote(f"{rng.choice([other for other in PALETTE if other != color])} {noun}")
    if len(drawing.names) > 2 and rng.random() < 0.3:
        return quote(rng.choice(drawing.names))
    return read(Drawing(rng, [name]).draw("N").meaning)[0]


def _change_place(term: Term, rng: Random) -> Iterator[Change]:
    name, args = term.name, term.args
    if args and name in (*_RELATIONS, "toward", "further_from"):
        if name in _OPPOSITES:
            yield "direction" if name in _SIDES else "relation", Term(_OPPOSITES[name], args)
        alike = {"near": _SIDES, "on": ("in",), "in": ("on",), "toward": ("near", *_SIDES)}.get(name, ())
        if name != "further_from":
            yield "relation", call(rng.choice([other for other in _RELATIONS if other not in alike]), args[0])
    if name in (*_SIDES, "offset", "toward", "further_from") and len(args) > 1:
        yield "amount", call(name, args[0])
    if name in ("offset", "side", "edge", "corner", "quadrant", "corner_of", "edge_of", "along"):
        for index, word in enumerate(args):
            if word.name in _OPPOSITE_WORDS and not word.args:
                yield "direction", Term(name, (*args[:index], Term(_OPPOSITE_WORDS[word.name]), *args[index + 1 :]))
    match term:
        case Term("offset", (way, *length)):
            across = ("forward", "back") if way.name in ("left", "right") else ("left", "right")
            yield "direction", call(name, Term(rng.choice(across)), *length)
        case Term("corner" | "quadrant", (depth, hand)):
            yield "relation", call("side", rng.choice([depth, hand]))
        case Term("between", (first, second)):
            yield "relation", call(rng.choice(["near", "on"]), rng.choice([first, second]))
        case Term("compartment", (container, number)):
            yield "amount", call(name, container, Term(str(int(number.value) + 1)))


def _change_goal(term: Term, drawing: Drawing) -> Iterator[Change]:
    rng, name, args = drawing.rng, term.name, term.args
    match term:
        case Term("put", (subject, place)):
            yield from _change_move(subject, place, drawing)
        case Term("swap", (first, second)):
            yield "shape", call("put", first, call(rng.choice(["on", "near", "spot_of", "behind"]), second))
        case Term("arrange", (subject, shape)):
            shapes = ["stack", "line", "circle", "square", "triangle"]
            yield "shape", call(name, subject, Term(rng.choice(shapes)))
            if subject.name == "reversed":
                yield "order", call(name, subject.args[0], shape)
            if subject.name == "by_size":
                rising = () if len(subject.args) > 1 else (Term("rising"),)
                yield "order", call(name, call("by_size", subject.args[0], *rising), shape)
            if subject.name == "and" and len(subject.args) > 2 and shape.name in ("stack", "line"):
                first, second, *rest = subject.args
                yield "order", call(name, Term("and", subject.args[::-1]), shape)
                yield (
                    "order",
                    call(name, rng.choice([call("and", second, first, *rest), Term("and", subject.args[::-1])]), shape),
                )
        case Term("turn", (subject, angle)):
            if abs(angle.value) != 180:
                yield "direction", call(name, subject, Term(f"{-angle.value:g}"))
            yield "amount", call(name, subject, Term(f"{angle.value * 2:g}"))
            yield "action", call("put", subject, call("offset", Term(rng.choice(["left", "right"]))))
        case Term("stand" | "lay" | "row" | "column", (subject, *details)):
            yield "shape", Term(_OPPOSITES[name], args)
            if details:
                yield "fewer", call(name, *args[:-1])
        case Term("group", (subject, trait)):
            yield "shape", call(name, subject, Term("type" if trait.name == "color" else "color"))
        case Term("pyramid" | "grid", (subject, *_)):
            yield "shape", call("arrange", subject, Term(rng.choice(["stack", "line"])))
        case Term("each" | "distribute", (subject, place, *count)):
            yield "shape", call("put", subject, place)
            if name == "each":
                yield "amount", call(name, subject, place, *([] if count else [Term("2")]))
        case Term("align", (subject, other)) if other.name != "edge":
            yield "roles", call(name, other, subject)
        case Term("if", (condition, first, *second)):
            yield "order", call(name, condition, *(second or [Term("nothing")]), first)
            yield "clause", second[0] if first.name == "nothing" else first
            if second and first.name != "nothing":
                yield "clause", call(name, condition, first)
        case Term("more" | "exceeds", (first, second, *measure)):
            yield "roles", call(name, second, first, *measure)


def _change_move(subject: Term, place: Term, drawing: Drawing) -> Iterator[Change]:
    rng = drawing.rng
    (other,) = read(Drawing(rng, list(drawing.names)).draw("P", depth=1).meaning)
    if not any({place.name, other.name} <= set(family.split()) for family in _PLACE_FAMILIES):
        yield "place", call("put", subject, other)
    if place.args and place.name in (*_RELATIONS, "between", "toward", "spot_of"):
        target, *rest = place.args
        if place.name != "near":
            yield "roles", call("put", target, call(place.name, subject, *rest))
        yield "action", call("swap", subject, target)
        yield "more", call("put", call("and", subject, read(Drawing(rng).draw("A", depth=2).meaning)[0]), place)
    match subject:
        case Term("that", (noun, _)) if noun.is_text:
            yield "qualifier", call("put", call("every", noun, Term(str(rng.randint(2, 5)))), place)
        case Term("that", (group, Term(_, (source,)))) if head_of(source):
            yield "qualifier", call("put", rng.choice([group, source]), place)
        case Term("the", (Term("that" | "next_to" | "holding" as name, (noun, detail)),)):
            source = detail if name == "that" else call("near" if name == "next_to" else "in", detail)
            yield "source", call("put", call("the", noun), source)
            if source.args and place.args and source.name in _RELATIONS and place.name in _RELATIONS:
                yield "source", call("put", call("the", call("that", noun, place)), source)
                yield "roles", call("put", source.args[0], place)
        case Term("leftmost" | "rightmost" as rank, (noun,)) if place.name not in ("side", "edge", "offset"):
            yield "place", call("put", call("the", noun), call("side", Term(rank.removesuffix("most"))))


def _change_statements(findings: Plan, drawing: Drawing) -> Iterator[tuple[str, Plan]]:
    extra = read(Drawing(drawing.rng, list(drawing.names)).draw("G", depth=1).meaning)
    yield "more", (*findings, *extra)
    yield "action", extra
    for index, finding in enumerate(findings):
        others = (*findings[:index], *findings[index + 1 :])
        if finding.name == "keep":  # To leave it out moves nothing more, so only moving the object is a mistake.
            yield "exception", (*others, call("put", finding.args[0], Term("table")))
        elif any(other.name != "keep" for other in others):
            yield "clause", others
    if findings[0].name == "put" and findings[0].args[1].name == "on":
        third = read(Drawing(drawing.rng, list(drawing.names)).draw("A", depth=2).meaning)[0]
        yield "more", (*findings, call("put", third, call("on", findings[0].args[0])))
    match findings:
        case (Term("put", (first, here)), Term("put", (second, there)), *rest):
            yield "roles", (call("put", first, there), call("put", second, here), *rest)
            yield "place", (call("put", first, here), call("put", second, here), *rest)
