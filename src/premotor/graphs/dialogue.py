"""The parts of the dialogue that all arm methods share: rounds, objections, and replies that move nothing."""

from dataclasses import asdict

from langchain_core.messages import AIMessage
from langgraph.graph import END
from langgraph.runtime import Runtime
from langgraph.types import interrupt

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene
from premotor.graphs import history
from premotor.graphs.decisions import DecisionType
from premotor.graphs.nodes import Context, finish, has_ended
from premotor.graphs.observations import list_guesses
from premotor.graphs.settings import Settings
from premotor.graphs.state import FaultRecord, State
from premotor.graphs.workcells.base import Workcell
from premotor.language.replies import Ask, Decline, Say, Talk
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import MAX_WORDS_LENGTH, Brief, Source, has_turn, turn


def person(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Wait for the answer to the planner's question: plain text, or a decision in Agent Chat UI's shape."""
    request = {
        "question": state["question"],
        "action_requests": [{"name": "answer", "args": {"answer": ""}, "description": state["question"]}],
        "review_configs": [{"action_name": "answer", "allowed_decisions": ["edit", "reject"]}],
    }
    while True:
        reply = interrupt(request)
        if 0 < len(answer := _answer_in(reply)) <= MAX_WORDS_LENGTH:
            return {"dialogue": [turn(Source.USER, answer)], "question": ""}
        match reply:
            case {"decisions": [{"type": DecisionType.REJECT}]}:
                message = "The question went unanswered, and I have dropped the request."
                return {**finish(state, Outcome.REJECTED, message), "question": ""}


def _answer_in(reply: object) -> str:
    match reply:
        case str(answer):
            return answer.strip()
        case {"decisions": [{"edited_action": {"args": {"answer": str(answer)}}} | {"message": str(answer)}]}:
            return answer.strip()
    return ""


def route_talk(state: State) -> str | None:
    """Return where a planner's reply leads if it is not a new plan, and None if it is one."""
    if has_ended(state):
        return END
    if state["question"]:
        return "person"
    if state["dialogue"][-1]["brief"] == Brief.WAITING:
        return "approve"
    if state.get("wants_look"):
        return "perceive"
    if state["dialogue"][-1]["source"] != Source.PLANNER:  # There is news for the planner, such as an objection.
        return "planner"
    return None


def end_if_out_of_rounds(state: State, settings: Settings) -> State | None:
    """Return the update that ends the request, if the planner has had all its rounds."""
    if state["rounds"] < settings.max_rounds:
        return None
    message = f"No plan passed in {state['rounds']} rounds. Last: {state['dialogue'][-1]['text']}"
    return finish(state, Outcome.NO_PLAN, message)


def record_round(state: State, calls: str, text: str | None = None) -> State:
    """Return the update for one round of the planner's.

    Args:
        state: The state before the round.
        calls: The planner's reply, in the plan language.
        text: What the person reads of it, if not the calls themselves.
    """
    planner_turn = turn(Source.PLANNER, calls if text is None else text, calls)
    return {"dialogue": [planner_turn], "reply": calls, "rounds": state["rounds"] + 1}


def object_to(fault: Fault, after: State | None = None) -> State:
    """Return the update that sends a fault back to the planner. It extends `after`, an update of the same node."""
    update = after or {}
    objection = turn(Source.SIMULATOR, to_sentence(fault.for_model()), fault.brief)
    return {**update, "dialogue": [*update.get("dialogue", []), objection], "fault": record_fault(fault)}


def record_fault(fault: Fault) -> FaultRecord:
    """Convert a fault to the JSON values that the state holds."""
    return {
        "kind": fault.kind.value,
        "description": fault.description,
        "step": fault.step,
        "objects": list(fault.objects),
        "quantity": {**asdict(fault.quantity), "value": float(fault.quantity.value)} if fault.quantity else None,
        "suggestion": fault.suggestion,
    }


def respond(state: State, reply: Talk, scene: Scene) -> State:
    """Return the update for a planner's reply that moves nothing: `look`, `decline`, `ask` or `say`."""
    calls = str(reply.term)
    if isinstance(reply, Decline):
        return _decline(state, reply)
    if not isinstance(reply, Ask | Say):
        return {**record_round(state, calls), "thorough": True, "wants_look": True}
    try:
        text = reply.respond(scene, history.past_of(state))
    except Fault as fault:
        return object_to(fault, after=record_round(state, calls))
    if isinstance(reply, Ask):
        return {**record_round(state, calls, text), "question": text, "messages": [AIMessage(text)]}
    text = " ".join([text, *list_guesses(state)])
    return {**record_round(state, calls, text), **finish(state, Outcome.ANSWERED, text)}


def _decline(state: State, reply: Decline) -> State:
    fault = state.get("fault")
    refusal = reply.explain(Fault(fault["description"], step=fault["step"]).for_person() if fault else "")
    was_called_off = reply.is_cancellation and has_turn(state["dialogue"], Brief.REJECTED)
    outcome = Outcome.REJECTED if was_called_off else Outcome.DECLINED
    return {**record_round(state, str(reply.term), refusal), **finish(state, outcome, refusal)}
