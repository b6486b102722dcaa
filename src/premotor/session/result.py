"""What a run returns."""

from dataclasses import asdict, dataclass, field
from typing import Any

FORMAT = 1
EXIT_STATUS = {
    **dict.fromkeys(("done", "answered", "planned"), 0),
    **dict.fromkeys(("failed", "error"), 1),
    **dict.fromkeys(("needs_answer", "needs_approval"), 3),
    **dict.fromkeys(("declined", "no_plan", "rejected"), 4),
}


@dataclass(frozen=True)
class Result:
    """The fields are described in docs/usage.md."""

    outcome: str
    message: str
    thread: str
    moved: bool
    plan: list[str]
    dialogue: list[dict[str, str]]
    before: list[dict[str, Any]]
    after: list[dict[str, Any]]
    usage: dict[str, int]
    seconds: dict[str, float]
    report: str
    trajectory: dict[str, str] = field(default_factory=dict)
    moves: list[dict[str, Any]] = field(default_factory=list)

    def to_dict(self) -> dict[str, Any]:
        return {"format": FORMAT, **asdict(self)}
