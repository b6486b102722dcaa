"""The person in the loop, as given ahead of time by flags or arguments."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING

from premotor.core.errors import InputError
from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import PLAN_ID_LENGTH, Decision, DecisionType, ReviewArgs
from premotor.prompts.dialogue import Turn, check_words

if TYPE_CHECKING:
    from premotor.graphs.state import State
    from premotor.graphs.workcells.base import Workcell
    from premotor.session.rigs import Simulation

_NUMBERED_CHANGE = re.compile(r"(?:step\s*)?([0-9]{1,4})\s*:\s*(\S.*)", re.IGNORECASE | re.DOTALL)
_POINT = r"\(?\s*(-?\d*\.?\d+)\s*,\s*(-?\d*\.?\d+)\s*\)?"
_PICK_AND_PLACE = re.compile(rf"{_POINT}\s*(?:->|to)\s*{_POINT}")
_PLAN_ID = re.compile(f"[0-9a-f]{{{PLAN_ID_LENGTH}}}")
_YES = ("y", "yes", "yes please", "ok", "okay", "approve", "go ahead")
_NO = ("n", "no", "no thanks", "reject")


def parse_edit(text: str) -> Decision | None:
    """Read a change to one step, written as "2: words" or "2: x, y -> x, y". Return None for any other text."""
    numbered = _NUMBERED_CHANGE.fullmatch(text.strip())
    if not numbered:
        return None
    args: dict[str, object] = {"step": int(numbered[1])}
    if points := _PICK_AND_PLACE.fullmatch(numbered[2]):
        values = [float(value) for value in points.groups()]
        args |= {"pick": values[:2], "place": values[2:]}
    else:
        args["words"] = numbered[2]
    return {"type": DecisionType.EDIT.value, "edited_action": {"name": "execute", "args": args}}


def parse_decision(text: str) -> Decision:
    """Read what a person typed at a plan. Only a plain yes approves, and anything but a plain no is a reason."""
    words = " ".join(re.findall(r"\w+", text.lower()))
    if words in _YES and "?" not in text:
        return {"type": DecisionType.APPROVE.value}
    return {"type": DecisionType.REJECT.value, "message": "" if words in _NO else text}


class ApprovalPolicy:
    """A `Person` whose replies were given in advance. Each answer, the rejection and the edit are used once.

    Args:
        approve: Whether to approve any plan that passed every check, once the rejection or the edit has been used;
            or the id of the one plan to approve.
        answers: Serve the planner's questions in turn.
        reject: The reason for rejecting the first plan. An empty reason ends the request.
        edit: A change to one step of the first plan, as `parse_edit` reads it.

    Raises:
        InputError: If a value has the wrong form, or two contradict each other.
    """

    def __init__(
        self, approve: bool | str, answers: Sequence[str], reject: str | None = None, edit: str | None = None
    ) -> None:
        if not (isinstance(approve, bool) or (isinstance(approve, str) and _PLAN_ID.fullmatch(approve))):
            raise InputError(f"approve must be True or False, or a result's plan_id, not {approve!r}")
        self._approve = approve
        answers = [answers] if isinstance(answers, str) else answers or ()
        if not isinstance(answers, Iterable):
            raise InputError(f"answers must be a list of strings, not {type(answers).__name__}")
        self._answers = [check_words(answer, "an answer") for answer in answers]
        self._has_reason = bool(reject)
        self._reject = check_words(reject, "the reason") if reject not in (None, "") else reject
        self._edit = None if edit is None else parse_edit(check_words(edit, "the edit"))
        self.is_editing = edit is not None
        if self.is_editing and not self._edit:
            raise InputError('an edit looks like "2: use the blue bowl" or "2: 0.4, 0.1 -> 0.6, -0.2"')
        if isinstance(approve, str) and (reject is not None or self.is_editing):
            raise InputError("an edit or a rejection makes a new plan, which a plan's id cannot approve in advance")
        if approve and reject == "":
            raise InputError("a plan can be approved or rejected, not both; give a reason to approve the next one")
        if self.is_editing and reject is not None:
            raise InputError("a plan can be edited or rejected, not both")

    def answer(self, question: str) -> str | None:
        """Return the next answer, if any is left."""
        return self._answers.pop(0) if self._answers else None

    def review(self, description: str, args: ReviewArgs) -> Decision | None:
        """Return the edit or the rejection if it is still unused, and otherwise the approval if one was given."""
        if self._edit and "recovery" in args:  # It has no steps, and the edit must not be lost to it.
            return None
        if self._edit:
            edit, self._edit = self._edit, None
            return edit
        if self.is_editing and "refused" in args:  # The approval was meant for the changed plan, not for the old one.
            return None
        if self._reject is not None:
            reason, self._reject = self._reject, None
            return {"type": DecisionType.REJECT.value, "message": reason}
        if self._has_reason and "reminder" in args:  # This is the plan that the reason was given against.
            return None
        if self._approve is True:
            return {"type": DecisionType.APPROVE.value}
        if self._approve == args["plan_id"]:
            self._approve = False
            return {"type": DecisionType.APPROVE.value, "plan_id": args["plan_id"]}
        return None

    def explain_unused_approval(self) -> str:
        """Return a sentence if the approval was for another plan than the one that now waits, and otherwise ""."""
        if isinstance(self._approve, str):
            return f"Plan {self._approve} is not the one that is waiting, so nothing was approved."
        return ""

    def hear(self, turn: Turn) -> None:
        """Receive a new turn of the dialogue. A subclass may show it."""

    def watch(self, node: str, state: State) -> None:
        """Receive the name of a node that is starting, or "report" at the end. A subclass may show it."""

    def begin(self, thread: str) -> None:
        """Receive the thread's id, by which it can be resumed from now on."""

    def attach(self, workcell: Workcell, simulation: Simulation | None) -> None:
        """Receive the run's workcell before anything moves. A subclass may follow the arm, or set the pace."""

    def how_to_resume(self, thread: str, outcome: str, plan_id: str | None) -> str:
        """Return the sentence that tells the person how to go on with a paused thread."""
        argument = "approve=True" if outcome == Outcome.NEEDS_APPROVAL else 'answers=["..."]'
        return f'To go on: premotor.resume("{thread}", {argument})'
