"""What the suites that run an arm's graph share: a person who approves, and the record of the dialogue."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from premotor.evals.suite import Record


class Approver:
    """Answers nothing, and approves whatever passed the checks without reading it."""

    def answer(self, question: str) -> str | None:
        return None

    def review(self, description: str, args: dict[str, Any]) -> dict[str, str]:
        return {"type": "approve"}

    def hear(self, turn: Any) -> None:
        pass

    def watch(self, node: str, state: Any) -> None:
        pass


@contextmanager
def scratch() -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as folder:
        yield Path(folder)


def record_of(state: Any, success: bool, before: Any, after: Any) -> Record:
    return {
        "success": None if state["outcome"] == "error" else success,
        **{key: state[key] for key in ("request", "outcome", "message", "plan", "usage", "seconds")},
        "cause": "" if success else _cause(state),
        "dialogue": [{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]],
        "before": before,
        "after": after,
    }


def _cause(state: Any) -> str:
    if (outcome := state["outcome"]) in ("done", "answered"):
        return "wrong result"
    critics = [turn for turn in state["dialogue"] if turn["source"] in ("analyzer", "simulator")]
    objected = critics and critics[-1]["brief"] not in ("accept", "passed") and outcome != "failed"
    words = {"needs_answer": "asked in vain", "no_plan": "no plan", "failed": "failed in motion"}.get(outcome, outcome)
    return f"{words}, after the {critics[-1]['source']}'s objection" if objected else words
