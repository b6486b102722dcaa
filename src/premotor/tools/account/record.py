"""The account of a rehearsal, as the graph's state holds it."""

import re
from enum import StrEnum

from typing_extensions import TypedDict

from premotor.language.wording import to_sentence

MARK = re.compile(r"\{(?P<role>\w+):(?P<name>[^{}]*)\}")
"""An object's name within a sentence, with its `Role`: `{moved:red can}`."""


class Role(StrEnum):
    """The part that an object plays in a sentence."""

    MOVED = "moved"
    TARGET = "target"
    """What the place is measured from."""
    LANDMARK = "landmark"
    """What singles out another object, or decides a condition."""
    KEPT = "kept"
    FIRST = "first"
    """At the bottom of a stack, or at the start of a row."""
    LAST = "last"


class Account(TypedDict):
    """What a rehearsal did.

    Attributes:
        sentences: One for each thing that was done, with each name in a `MARK`.
        remarks: What followed from those: what was found for a condition, and what was moved to make way.
        amounts: The lengths and coordinates in the sentences, as terms such as `5 cm` and `-0.2`.
        table: The name of every object on the table.
        is_familiar: Whether all of it has a wording that the embedded analyzer was trained on. A user's skill has none.
    """

    sentences: list[str]
    remarks: list[str]
    amounts: list[str]
    table: list[str]
    is_familiar: bool


def mark(name: str, role: Role) -> str:
    """Write a name with its role."""
    return f"{{{role}:{re.sub('[{}]', '', name)}}}"


def to_text(account: Account) -> str:
    """Write an account for a person or a general model."""
    sentences = (to_sentence(MARK.sub(r"\g<name>", sentence)) for sentence in account["sentences"])
    return " ".join([*sentences, *account["remarks"]])
