"""How a request can end."""

from enum import StrEnum


class Outcome(StrEnum):
    """The `outcome` of a result. Each member is equal to its string, which is what stored state and JSON hold."""

    DONE = "done"
    """The goals were seen to hold."""
    ANSWERED = "answered"
    """A question about the table was answered."""
    PLANNED = "planned"
    """A plan passed rehearsal, and no robot is attached."""
    FAILED = "failed"
    """The arm moved, and a goal does not hold."""
    ERROR = "error"
    """The model's server or the robot failed."""
    NEEDS_ANSWER = "needs_answer"
    NEEDS_APPROVAL = "needs_approval"
    DECLINED = "declined"
    """The planner refused the request. Nothing was moved."""
    NO_PLAN = "no_plan"
    """The planner ran out of rounds, or gave no usable reply. Nothing was moved."""
    REJECTED = "rejected"
    """The person refused the plan."""
