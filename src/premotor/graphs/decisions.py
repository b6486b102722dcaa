"""What a person is shown at an approval, and what they may decide. The shapes are those of Agent Chat UI."""

from enum import StrEnum
from typing import NotRequired

from typing_extensions import TypedDict


class DecisionType(StrEnum):
    """The `type` of a decision."""

    APPROVE = "approve"
    EDIT = "edit"
    REJECT = "reject"


class Decision(TypedDict):
    """A person's reply to a plan. A rejection may have a `message`, and an edit has an `edited_action`."""

    type: str
    message: NotRequired[str]
    edited_action: NotRequired[object]


class Exhibits(TypedDict, total=False):
    """What the person is shown beside the plan's steps.

    Attributes:
        subgoals: The path of a picture of Plan Diffuser's imagined steps.
        refused: Why the person's latest edit could not be made.
    """

    subgoals: str
    refused: str


class ReviewArgs(Exhibits):
    """The arguments of the action that waits for approval.

    Attributes:
        plan: The steps, as primitives.
        recovery: Present if the action only frees an arm that an earlier request left at the table.
    """

    plan: list[str]
    recovery: NotRequired[bool]
