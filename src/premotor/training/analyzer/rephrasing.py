"""Changes findings in ways that still meet the request, so that the analyzer learns what to tolerate."""

from collections.abc import Iterator
from random import Random

from premotor.language.terms import Plan, Term, quote
from premotor.training.analyzer.edits import (
    FILTERS,
    RANKS,
    Change,
    call,
    head_of,
    is_well_formed,
    list_changes,
    without_color,
)
from premotor.training.analyzer.sentences import PALETTE

_ALIKE = {"on": "in", "in": "on", "side": "edge", "edge": "side", "quadrant": "corner", "corner": "quadrant"}
_ALIKE_RANKS = {"nearest": "frontmost", "frontmost": "nearest", "farthest": "rearmost", "rearmost": "farthest"}


def rephrase(findings: Plan, rng: Random) -> Plan:
    """Return findings that meet the same request, as another plan or another table would give them."""
    changes = list_changes(findings, lambda term: _harmless_changes(term, rng))
    valid = [changed for _, changed in changes if is_well_formed(changed)]
    return rng.choice(valid) if valid else findings


def _harmless_changes(term: Term, rng: Random) -> Iterator[Change]:
    name, args, head = term.name, term.args, head_of(term)
    if name in _ALIKE and args:
        yield "alike", Term(_ALIKE[name], args)
    if name in _ALIKE_RANKS and len(args) == 1:
        yield "alike", Term(_ALIKE_RANKS[name], args)
    if head and (name in RANKS or name in ("nth", "nearest_to") or (name == "the" and args[0].name in FILTERS)):
        yield "by id", call("certain", head)
        yield "only one", call("the", head)
        yield "by id", call("the", _with_color(head, rng))
    if name == "the" and (plain := without_color(args[0])):
        yield "only one", call(name, plain)
    match term:
        case Term("the" | "any", (noun,)) if noun.is_text:
            yield "by id", call("certain" if name == "the" else "the", noun)
        case Term("every", (noun, _)):
            yield "only one", call("the", noun)
            yield "by id", call("and", call("the", _with_color(noun, rng)), call("the", _with_color(noun, rng)))
        case Term("turn", (subject, angle)) if abs(angle.value) == 15:
            yield "alike", call("turn", subject, Term(f"{3 * angle.value:g}"))
        case Term("any", (noun, count)):
            yield "all there are", call("every", noun, count)
        case Term("put", (Term("that" | "except") as group, place)):
            yield "only one", call("put", call("the", group), place)
        case Term("leftmost" | "rightmost", (noun,)):
            yield "alike", call("the", call("that", noun, call("side", Term(name.removesuffix("most")))))
        case Term("the", (Term("next_to", (noun, other)),)):
            yield "alike", call("nearest", noun, other)
        case Term("nearest", (noun, other)):
            yield "alike", call("the", call("next_to", noun, other))
        case Term("put", (subject, Term("out_of"))):
            yield "alike", call("put", subject, Term("table"))
        case Term("put", (Term("the", (Term("that", (noun, Term("in" | "on", source))),)), Term("table"))):
            yield "alike", call("put", call("the", noun), Term("out_of", source))
        case Term("put", (subject, Term("near", other))):
            yield "alike", call("put", subject, Term("left_of", other))


def _with_color(noun: Term, rng: Random) -> Term:
    return noun if noun.text.partition(" ")[0] in PALETTE else quote(f"{rng.choice(PALETTE)} {noun.text}")
