"""The person in the loop, as given ahead of time by flags or arguments."""

from collections.abc import Sequence
from typing import Any

from premotor.errors import InputError
from premotor.prompts.dialogue import Turn, check_words


class Scripted:
    """Uses each answer once, and the rejection once, before any approval."""

    def __init__(self, approve: bool, answers: Sequence[str], reject: str | None = None) -> None:
        if not isinstance(approve, bool):
            raise InputError(f"approve must be True or False, not {approve!r}")
        given = [answers] if isinstance(answers, str) else answers or ()
        self._approve, self._answers = approve, [check_words(answer, "an answer") for answer in given]
        self._reject = check_words(reject, "the reason") if reject else reject

    def answer(self, question: str) -> str | None:
        return self._answers.pop(0) if self._answers else None

    def review(self, description: str, primitives: list[str]) -> dict[str, str] | None:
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

    def how_to_resume(self, thread: str, outcome: str) -> str:
        argument = "approve=True" if outcome == "needs_approval" else 'answers=["..."]'
        return f'To go on: premotor.resume("{thread}", {argument})'
