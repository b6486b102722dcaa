"""The dialogue that the person, the planner and its critics share."""

from collections.abc import Iterable
from enum import StrEnum

from typing_extensions import TypedDict

from premotor.core.errors import InputError

MAX_WORDS_LENGTH = 2000
"""The most characters in a person's request, answer or reason."""


class Source(StrEnum):
    """Who a turn of the dialogue is from. Each member is equal to its string, which is what a stored turn holds."""

    USER = "user"
    PERCEPTOR = "perceptor"
    PLANNER = "planner"
    ANALYZER = "analyzer"
    SIMULATOR = "simulator"
    EARLIER = "earlier"
    """An earlier request on the thread, with the planner's calls for it. Only models are shown these."""


class Brief(StrEnum):
    """The fixed values of a turn's `brief`. Threads store them, and the embedded model was trained on some."""

    ACCEPT = "accept"
    """The analyzer has no objection."""
    PASSED = "passed"
    """The plan passed its rehearsal."""
    IMPOSSIBLE = "impossible"
    """The usual brief of a fault."""
    ALREADY = "already"
    """The picture shows the planner's step already."""
    DONE = "done"
    """Plan Diffuser's planner has no more steps."""
    LOOKED = "looked"
    """The perceptor has taken a closer look."""
    GUESSED = "guessed"
    """The perceptor has given a name, which its text has in quotes, to the likeliest object."""
    RENAMED = "renamed"
    """Objects have taken names from the person's words."""
    REJECTED = "rejected"
    """The person's reason for rejecting a plan."""
    NOTED = "noted"
    """The planner has changed the memory, and goes on with a plan."""
    WAITING = "waiting"
    """The planner has answered words that were typed at a plan, and that plan waits again."""
    EDIT = "edit"
    """The person's change to one step, or why it could not be made."""


class Turn(TypedDict):
    """One turn of the dialogue.

    Attributes:
        source: A `Source`.
        text: What people and general models read.
        brief: What code and the embedded model read: the planner's calls, the gist of an objection, or a `Brief`.
    """

    source: str
    text: str
    brief: str


def turn(source: str, text: str, brief: str = "") -> Turn:
    """Return a turn of plain strings, as a checkpoint needs them."""
    return {"source": str(source), "text": text, "brief": str(brief)}


def is_objection(entry: Turn) -> bool:
    """Return whether a turn is the analyzer's or the simulator's, and does not let the plan pass."""
    is_critic = entry["source"] in (Source.ANALYZER, Source.SIMULATOR)
    return is_critic and entry["brief"] not in (Brief.ACCEPT, Brief.PASSED)


def has_turn(dialogue: Iterable[Turn], brief: Brief) -> bool:
    """Return whether any turn has that brief."""
    return any(entry["brief"] == brief for entry in dialogue)


def check_words(text: object, what: str) -> str:
    """Return a person's request, answer or reason, trimmed and with any unpaired surrogate replaced.

    Args:
        text: What the caller gave.
        what: What it is called in an error, such as "the request".

    Raises:
        InputError: If it is not text, is empty or is too long.
    """
    if not isinstance(text, str) or not text.strip():
        raise InputError(f"{what} must be some words, and is {'empty' if isinstance(text, str) else repr(text)[:40]}")
    if len(text) > MAX_WORDS_LENGTH:
        raise InputError(f"{what} has {len(text):,} characters; the limit is {MAX_WORDS_LENGTH:,}")
    return text.strip().encode(errors="replace").decode()
