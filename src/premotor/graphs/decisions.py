"""What a person is shown at an approval, and what they may decide. The shapes are those of Agent Chat UI."""

import hashlib
from collections.abc import Iterable
from enum import StrEnum
from typing import NotRequired

from typing_extensions import TypedDict

PLAN_ID_LENGTH = 12
"""A plan's id is this many hexadecimal digits."""


def make_plan_id(content: bytes) -> str:
    """Return the id of whatever is put up for approval, from all that defines it."""
    return hashlib.sha256(content).hexdigest()[:PLAN_ID_LENGTH]


class DecisionType(StrEnum):
    """The `type` of a decision."""

    APPROVE = "approve"
    EDIT = "edit"
    REJECT = "reject"


class Decision(TypedDict):
    """A person's reply to a plan.

    Attributes:
        type: A `DecisionType`.
        message: The reason for a rejection.
        edited_action: The change, in an edit.
        plan_id: If given, the decision counts only for the plan with this id.
        token: If given, the decision counts only in the process whose supervisor has this token. LangGraph stores a
            decision before it is acted on, and would otherwise replay it to the next process.
    """

    type: str
    message: NotRequired[str]
    edited_action: NotRequired[object]
    plan_id: NotRequired[str]
    token: NotRequired[str]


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
        plan_id: The id by which this plan, and no other, can be approved.
        recovery: Present if the action is no plan: it frees an arm that was left at the table, or takes another look.
        reminder: Present if the plan waits again, unchanged, after words about it. It is the reply to those words.
    """

    plan: list[str]
    plan_id: str
    recovery: NotRequired[bool]
    reminder: NotRequired[str]


def review_request(description: str, args: ReviewArgs, allowed: Iterable[DecisionType]) -> dict[str, object]:
    """Return the value of the interrupt that asks for a decision on a plan."""
    return {
        "action_requests": [{"name": "execute", "args": args, "description": description}],
        "review_configs": [{"action_name": "execute", "allowed_decisions": [kind.value for kind in allowed]}],
    }
