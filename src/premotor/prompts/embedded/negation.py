"""Catches a reading that drops the "not" of "the cup not on the tray", and so would move the excluded object."""

import re

from premotor.language.terms import Plan, Term

_RELATIONS = {"that", "next_to", "flanked", "holding", "surrounded"}
"""The selectors that pick objects out by where they are. Their last argument names the landmarks."""
_NEGATION = r"(?:\bnot|n't) (?:between|next to|near|beside|by|close to|on|on top of|in|inside|under|behind)(?: \w+)? "


def drops_negation(candidate: Plan, request: str) -> bool:
    """Tell whether a phrased plan selects objects at a landmark where the person's words say that they are not."""
    return any(_selects_negated(statement, request.lower()) for statement in candidate)


def _selects_negated(term: Term, request: str) -> bool:
    if term.name in ("except", "keep", "if"):  # These may well state the negation.
        return False
    if term.name in _RELATIONS:
        landmarks = (part.text for part in term.args[-1].walk() if part.is_text)
        if any(re.search(_NEGATION + re.escape(landmark) + r"\b", request) for landmark in landmarks):
            return True
    return any(_selects_negated(arg, request) for arg in term.args)
