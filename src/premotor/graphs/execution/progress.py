"""What a node of the execution flow reports, and so where the graph goes next."""

from enum import StrEnum

from premotor.graphs.state import State


class Progress(StrEnum):
    """The values of the state's `progress`."""

    CLEARED = "cleared"
    """A look agrees with the plan, and the next action may follow."""
    LOOK = "look"
    """A transfer has ended, and the next needs a look."""
    FINISHED = "finished"
    """Every step has been made."""
    SLIPPED = "slipped"
    """The hand has lost its load."""
    INTERRUPTED = "interrupted"
    """The approval has ended, or another client has left the robot in the middle of an action."""
    REHEARSE = "rehearse"
    """The table has changed, and the goals that remain must be rehearsed again."""
    REPLAN = "replan"
    """The planner must start again."""
    OBSTRUCTED = "obstructed"
    """The table has changed so that no plan can finish the goals."""
    STUCK = "stuck"
    """The arm must put a load back or rise from the table, before anything else."""
    START = "start"
    """The robot is free, and the request has no plan yet."""
    RESUME = "resume"
    """The robot is free, and the request has a plan that was interrupted."""


def report(progress: Progress) -> State:
    """Return the update that sets the state's `progress`."""
    return {"progress": progress.value}
