"""What rephrasing and spoiling findings have in common: building terms, and trying a change at each place in them."""

from collections.abc import Callable, Iterator

from premotor.language.terms import Plan, Term, quote
from premotor.training.analyzer.sentences import PALETTE

Change = tuple[str, Term]
"""The kind of a change, and what takes a term's place."""

RANK_FAMILIES = (
    ("leftmost", "rightmost"),
    ("nearest", "farthest", "frontmost", "rearmost"),
    ("largest", "smallest", "tallest", "shortest", "heaviest", "lightest"),
    ("topmost", "bottommost"),
    ("middle",),
)
RANKS = tuple(rank for family in RANK_FAMILIES for rank in family)
FILTERS = ("that", "next_to", "holding", "vacant", "flanked", "surrounded", "alone", "in_row", "in_cluster")


def list_changes(terms: Plan, change: Callable[[Term], Iterator[Change]]) -> Iterator[tuple[str, Plan]]:
    """Yield the terms with each change that can be made anywhere in them."""
    for index, term in enumerate(terms):
        inner = ((kind, Term(term.name, args)) for kind, args in list_changes(term.args, change))
        for kind, changed in (*change(term), *inner):
            yield kind, (*terms[:index], changed, *terms[index + 1 :])


def is_well_formed(findings: Plan) -> bool:
    """Tell whether each position in an order, such as "the third", still has a rank, and each `align` an edge."""
    terms = [term for finding in findings for term in finding.walk()]
    if any(term.name == "align" and term.args[-1].name == "side" for term in terms):
        return False
    return all(term.args[1].name in RANKS for term in terms if term.name in ("nth", "first"))


def call(name: str, *args: Term) -> Term:
    """Build a term."""
    return Term(name, args)


def head_of(term: Term) -> Term | None:
    """Return the name that a selector qualifies."""
    return next((inner for inner in term.walk() if inner.is_text), None)


def without_color(noun: Term) -> Term | None:
    """Return a name without its colour, if it has one."""
    color, _, rest = noun.text.partition(" ")
    return quote(rest) if noun.is_text and color in PALETTE and rest not in ("", "object") else None
