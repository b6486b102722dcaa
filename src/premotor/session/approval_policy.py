"""The person in the loop, as given ahead of time by flags or arguments."""

import re
from collections.abc import Sequence
from typing import Any

from premotor.core.errors import InputError
from premotor.prompts.dialogue import Turn, check_words
from premotor.session.result import Result

_POINT = r"\(?\s*(-?\d*\.?\d+)\s*,\s*(-?\d*\.?\d+)\s*\)?"


def edit_decision(text: str) -> dict[str, Any] | None:
    """From "2: words" or "2: x, y -> x, y"; None for any other text."""
    if not (
        numbered := re.fullmatch(r"(?:step\s*)?([0-9]{1,4})\s*:\s*(\S.*)", text.strip(), re.IGNORECASE | re.DOTALL)
    ):
        return None
    change: dict[str, Any] = {"words": numbered[2]}
    if points := re.fullmatch(rf"{_POINT}\s*(?:->|to)\s*{_POINT}", numbered[2]):
        values = list(map(float, points.groups()))
        change = {"pick": values[:2], "place": values[2:]}
    return {"type": "edit", "edited_action": {"name": "execute", "args": {"step": int(numbered[1]), **change}}}


def typed_decision(text: str) -> dict[str, Any]:
    """Only a plain yes approves. Anything but a plain no is a reason, and goes to the planner."""
    word = " ".join(re.findall(r"\w+", text.lower()))
    if word in ("y", "yes", "yes please", "ok", "okay", "approve", "go ahead") and "?" not in text:
        return {"type": "approve"}
    return {"type": "reject", "message": "" if word in ("n", "no", "no thanks", "reject") else text}


class ApprovalPolicy:
    """Uses each answer once, and the rejection or the edit once, before any approval."""

    def __init__(
        self, approve: bool, answers: Sequence[str], reject: str | None = None, edit: str | None = None
    ) -> None:
        if not isinstance(approve, bool):
            raise InputError(f"approve must be True or False, not {approve!r}")
        given = [answers] if isinstance(answers, str) else answers or ()
        self._approve, self._answers = approve, [check_words(answer, "an answer") for answer in given]
        self._reject = check_words(reject, "the reason") if reject else reject
        self._edit = None if edit is None else edit_decision(check_words(edit, "the edit"))
        self.is_editing = edit is not None
        if self.is_editing and not self._edit:
            raise InputError('an edit looks like "2: use the blue bowl" or "2: 0.4, 0.1 -> 0.6, -0.2"')
        if approve and reject == "":
            raise InputError("a plan can be approved or rejected, not both; give a reason to approve the next one")
        if self.is_editing and reject is not None:
            raise InputError("a plan can be edited or rejected, not both")

    def answer(self, question: str) -> str | None:
        return self._answers.pop(0) if self._answers else None

    def review(self, description: str, args: dict[str, Any]) -> dict[str, Any] | None:
        if edit := self._edit:
            self._edit = None
            return edit
        if self.is_editing and "refused" in args:  # The approval was for the changed plan.
            return None
        if self._reject is not None:
            reason, self._reject = self._reject, None
            return {"type": "reject", "message": reason}
        return {"type": "approve"} if self._approve else None

    def hear(self, turn: Turn) -> None:
        pass

    def watch(self, node: str, state: Any) -> None:
        pass

    def begin(self, thread: str) -> None:
        """The thread exists, and can be resumed from now on."""

    def wants_report(self, result: Result, state: Any, cell: Any) -> bool:
        """Called once the run has ended or paused, while its world is still open."""
        return True

    def how_to_resume(self, thread: str, outcome: str) -> str:
        argument = "approve=True" if outcome == "needs_approval" else 'answers=["..."]'
        return f'To go on: premotor.resume("{thread}", {argument})'
