"""What the page may ask of its conversation. A refused command changes nothing, and the page keeps its words."""

from typing import Annotated, Literal

from pydantic import BaseModel, Field, FiniteFloat, TypeAdapter

from premotor.core.errors import InputError
from premotor.core.objects.catalogue import type_of
from premotor.graphs.decisions import Decision, DecisionType
from premotor.graphs.interim_look import InterimLook
from premotor.language.terms import Term, read
from premotor.language.wording import describe_id
from premotor.prompts.dialogue import check_words
from premotor.session.approval_policy import parse_decision, parse_edit
from premotor.session.snapshot import Snapshot
from premotor.web.conversation import Conversation


def name_pause(snapshot: Snapshot) -> str:
    """Identify what a thread waits for: the plan's id, a name for the question, or "" if it waits for nothing."""
    if snapshot.waiting:
        return snapshot.waiting.plan_id
    return f"question {snapshot.record.number}.{len(snapshot.state['dialogue'])}" if snapshot.question else ""


class _Command(BaseModel):
    """`pause` is what the page showed the thread to be waiting for. If that has changed, the command is refused."""

    pause: str

    def apply(self, conversation: Conversation) -> None:
        """Start the command's run, or raise `InputError`."""
        if conversation.view is None:
            raise InputError("the table is not ready")
        if not conversation.is_busy and self.pause != name_pause(conversation.view.snapshot):
            raise InputError("the thread has changed since the page showed it; read it again")
        self._send(conversation, conversation.view.snapshot)

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        raise NotImplementedError

    def _decide(self, conversation: Conversation, snapshot: Snapshot, decision: Decision, typed: str = "") -> None:
        if not snapshot.waiting:
            raise InputError("no plan is waiting")
        if "recovery" in snapshot.waiting.args and (decision["type"] == DecisionType.EDIT or decision.get("message")):
            raise InputError("approve or reject this first")
        conversation.send(decision={**decision, "plan_id": self.pause}, typed=typed)


class Say(_Command):
    """Typed words: an answer, a reply to the plan, or a new request. "2: ..." changes only that step."""

    type: Literal["say"]
    text: str

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        text = check_words(self.text, "that")
        if snapshot.waiting:
            decision = parse_edit(text) or parse_decision(text)
            if decision["type"] == DecisionType.APPROVE:
                raise InputError("words approve nothing here; clear the box, and press Approve")
            is_plain_no = decision["type"] == DecisionType.REJECT and not decision["message"]
            self._decide(conversation, snapshot, decision, "" if is_plain_no else text)
        elif snapshot.question:
            conversation.send(answer=text, typed=text)
        else:
            conversation.send(request=text, typed=text)


class Decide(_Command):
    """A press of Approve or Reject."""

    type: Literal["approve", "reject"]

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        self._decide(conversation, snapshot, {"type": self.type})


class MoveTarget(_Command):
    """A step's target has been dragged to another point of the table."""

    type: Literal["move_target"] = "move_target"
    step: int
    place: tuple[FiniteFloat, FiniteFloat]

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        action = {"name": "execute", "args": {"step": self.step, "place": [round(value, 3) for value in self.place]}}
        self._decide(conversation, snapshot, {"type": DecisionType.EDIT.value, "edited_action": action})


class PointAt(_Command):
    """A click on an object or on the table, as the answer to a question. The planner gets it as words."""

    type: Literal["point"] = "point"
    id: str = ""
    place: tuple[FiniteFloat, FiniteFloat] = (0.0, 0.0)

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        scene = conversation.view.scene if conversation.view else {}
        if not snapshot.question or (self.id and self.id not in scene):
            raise InputError("no question about that is waiting")
        if not self.id:
            if asks_about(snapshot) == "which":
                raise InputError("click one of the objects")
            text = "at x {:.2f}, y {:.2f}".format(*(round(value, 2) + 0.0 for value in self.place))
        elif asks_about(snapshot) == "where":
            text = f"{'on' if type_of(scene[self.id]).floor is None else 'in'} {describe_id(self.id)}"
        else:
            text = describe_id(self.id)
        conversation.send(answer=text, typed=text)


class Rename(_Command):
    """Another name for an object."""

    type: Literal["rename"]
    id: str
    name: str

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        known = snapshot.interim or InterimLook.of_state(snapshot.state)
        known.renamed(self.id, self.name)  # A name that cannot be used is refused now, while it is still in its box.
        conversation.rename(self.id, self.name)


class Resume(_Command):
    """Go on with a request whose process was killed. Any approval has ended with that process."""

    type: Literal["resume"]

    def _send(self, conversation: Conversation, snapshot: Snapshot) -> None:
        conversation.send()


Command = Say | Decide | MoveTarget | PointAt | Rename | Resume
COMMAND: TypeAdapter[Command] = TypeAdapter(Annotated[Command, Field(discriminator="type")])


def asks_about(snapshot: Snapshot) -> str:
    """Return "which" or "where" if the waiting question is of that kind, and otherwise ""."""
    match read(snapshot.state["reply"]) if snapshot.question else ():
        case (Term("ask", (Term("which" | "where" as kind), _)),):
            return kind
    return ""
