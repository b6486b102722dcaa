"""The person behind the workbench and the agents' tools, who gives a run one reply and may stop it at any time."""

from __future__ import annotations

import threading
import time
from typing import TYPE_CHECKING

from premotor.graphs.decisions import Decision, ReviewArgs
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.robot_folders import stop_robots, was_stopped_since

if TYPE_CHECKING:
    from premotor.graphs.state import State


class SingleReply(ApprovalPolicy):
    """Gives an answer, or a decision on one plan, and leaves the thread paused at whatever it asks next.

    Args:
        answer: The answer to the waiting question.
        decision: It counts only for the plan whose id it carries.
    """

    def __init__(self, answer: str | None = None, decision: Decision | None = None) -> None:
        super().__init__(False, [] if answer is None else [answer])
        self._decision = decision
        self._thread, self._created = "", time.time_ns()
        self._stopped = threading.Event()

    @property
    def is_stopped(self) -> bool:
        """Whether `stop` has been called."""
        return self._stopped.is_set()

    def stop(self) -> None:
        """Stop the arm, from any thread. If the run has not taken the robot yet, it will move nothing."""
        self._stopped.set()
        if self._thread:
            stop_robots(self._thread)

    def begin(self, thread: str) -> None:
        """Act on a stop, from any process, that came while this run did not yet hold the robot."""
        self._thread = thread
        if self.is_stopped or was_stopped_since(thread, self._created):
            self.stop()

    def review(self, description: str, args: ReviewArgs) -> Decision | None:
        """Return the decision once, if it is on this very plan."""
        decision, self._decision = self._decision, None
        return decision if decision and decision["plan_id"] == args["plan_id"] and not self.is_stopped else None

    def how_to_resume(self, thread: str, outcome: str, plan_id: str | None) -> str:
        """Add nothing, since each interface has its own way to go on."""
        return ""


def count_steps(state: State) -> tuple[int, int]:
    """Return the number, from 1, of the step that `execute` is at, and how many the plan has. A step moves one object.

    The way home counts as part of the last step.
    """
    from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER

    actions_per_step = 1 if state.get("origin") else ACTIONS_PER_TRANSFER
    total = max(len(state["plan"]) // actions_per_step, 1)
    return min(state["step"] // actions_per_step + 1, total), total
