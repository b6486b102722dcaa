"""The dialogue that all roles share."""

from enum import StrEnum

from typing_extensions import TypedDict

from premotor.core.errors import InputError

MAX_WORDS_LENGTH = 2000


class Source(StrEnum):
    """Who a turn of the dialogue is from. Each member is equal to its string, which is what a stored turn holds."""

    USER = "user"
    PERCEPTOR = "perceptor"
    PLANNER = "planner"
    ANALYZER = "analyzer"
    SIMULATOR = "simulator"
    EARLIER = "earlier"
    """An earlier request on the thread, with the planner's calls for it. Only models are shown these."""


class Turn(TypedDict):
    """`text` is for people and general models. `brief` is the planner's reply as written, or an objection's gist."""

    source: str
    text: str
    brief: str


def turn(source: str, text: str, brief: str = "") -> Turn:
    return {"source": str(source), "text": text, "brief": brief}


def check_words(text: object, what: str) -> str:
    """A person's request, answer or reason, trimmed."""
    if not isinstance(text, str) or not text.strip():
        raise InputError(f"{what} must be some words, and is {'empty' if isinstance(text, str) else repr(text)[:40]}")
    if len(text) > MAX_WORDS_LENGTH:
        raise InputError(f"{what} has {len(text):,} characters; the limit is {MAX_WORDS_LENGTH:,}")
    return text.strip().encode(errors="replace").decode()
