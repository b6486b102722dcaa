"""What a run returns."""

from dataclasses import asdict, field
from typing import Any

from pydantic.dataclasses import dataclass
from typing_extensions import TypedDict

from premotor.core.outcomes import Outcome
from premotor.envs.object_state import ObjectState
from premotor.tools.motion.transfer import Move

FORMAT = 1
EXIT_STATUS: dict[str, int] = {
    Outcome.DONE: 0,
    Outcome.ANSWERED: 0,
    Outcome.PLANNED: 0,
    Outcome.FAILED: 1,
    Outcome.ERROR: 1,
    Outcome.NEEDS_ANSWER: 3,
    Outcome.NEEDS_APPROVAL: 3,
    Outcome.DECLINED: 4,
    Outcome.NO_PLAN: 4,
    Outcome.REJECTED: 4,
}
"""The command line's exit status for each outcome. Bad input has 2."""


class DialogueTurn(TypedDict):
    """One turn of the dialogue, from "user", "perceptor", "planner", "analyzer" or "simulator"."""

    source: str
    text: str


@dataclass(frozen=True)
class Result:
    """The result of a request, or of its part so far. All values are plain JSON values.

    Attributes:
        outcome: "done", "answered", "planned", "failed", "error", "needs_answer", "needs_approval", "declined",
            "no_plan" or "rejected".
        message: The answer, question or reason, for a person.
        thread: The id to resume.
        moved: Whether any grasp or move was sent in this request. Moving the camera is neither.
        plan: The primitives.
        dialogue: The turns of this request.
        before: The objects at the start of the request, in the scene file's order. Empty unless the table is simulated.
        after: The same objects now.
        usage: The model's `calls`, `input_tokens` and `output_tokens`.
        seconds: The time spent in each stage.
        report: The path of the HTML report. Empty if it could not be written, and `message` then says why.
        trajectory: The paths of the rehearsed trajectory's `json` and `csv` files, if there is one.
        moves: Each transfer of the plan.
        plan_id: The id of the plan that waits for approval or was executed; None if there is no plan.
    """

    outcome: str
    message: str
    thread: str
    moved: bool
    plan: list[str]
    dialogue: list[DialogueTurn]
    before: list[ObjectState]
    after: list[ObjectState]
    usage: dict[str, int]
    seconds: dict[str, float]
    report: str
    trajectory: dict[str, str] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    plan_id: str | None = None

    def to_dict(self) -> dict[str, Any]:
        """Return what `--json` prints."""
        return {"format": FORMAT, **asdict(self)}
