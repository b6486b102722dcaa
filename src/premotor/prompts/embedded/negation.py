"""Catches a reading that drops the "not" of "the cup not on the tray", and so would move the excluded object."""

import re

from premotor.language.terms import Plan, Term

_BESIDE = "next to|near|beside|by|close to"
_PREPOSITIONS = {
    **dict.fromkeys(("next_to", "near"), _BESIDE),
    **dict.fromkeys(("flanked", "between"), "between"),
    **dict.fromkeys(("in", "on"), "in|inside|on|on top of"),
    "under": "under|underneath|beneath",
    "behind": "behind",
    "in_front_of": "in front of",
    "left_of": "(?:to the )?left of",
    "right_of": "(?:to the )?right of",
}
"""The words for each relation by which a plan can pick objects out."""
_NEGATION = r"(\bnot |n't )?"


def drops_negation(candidate: Plan, request: str) -> bool:
    """Tell whether a phrased plan selects objects by a relation that the person's words only ever negate."""
    return any(_selects_negated(statement, request.lower()) for statement in candidate)


def _selects_negated(term: Term, request: str) -> bool:
    if term.name in ("except", "keep", "if"):  # These may well state the negation.
        return False
    if term.name in ("that", "next_to", "flanked"):
        relation = term.args[-1].name if term.name == "that" else term.name
        landmark = next((part.text for part in term.args[-1].walk() if part.is_text), None)
        if landmark and relation in _PREPOSITIONS:
            mention = rf"{_NEGATION}\b(?:{_PREPOSITIONS[relation]})(?: \w+)? {re.escape(landmark)}\b"
            if (negations := re.findall(mention, request)) and all(negations):
                return True
    return any(_selects_negated(arg, request) for arg in term.args)
