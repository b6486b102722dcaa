"""The dialogue's part that both arm graphs share: its opening, and the planner's replies that move nothing."""

from dataclasses import asdict
from typing import Any, Literal

from langchain_core.messages import AIMessage
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from premotor.core.faults import Fault
from premotor.core.names import name_words
from premotor.core.scene import Scene
from premotor.graphs import history
from premotor.graphs.nodes import finish, said
from premotor.graphs.state import Settings, State
from premotor.graphs.workcells import Workcell
from premotor.language import responses
from premotor.language.terms import Term, read
from premotor.language.wording import sentence
from premotor.prompts.dialogue import MAX_WORDS_LENGTH, check_words, turn


def opening(state: State, runtime: Runtime[Settings]) -> dict[str, Any]:
    """The update that starts afresh, since a thread's state carries over from its last request.

    A chat sends all its words as new input, so there a message that follows a question or a plan is the reply to it.
    """
    last = state["messages"][-1] if state.get("messages") else None
    typed = last is not None and last.type == "human"
    request = check_words(last.text if last and typed else state.get("request", ""), "the request")
    if typed and (state.get("question") or (state.get("plan") and not state["outcome"] and not state.get("stopped"))):
        reply = said(state, "user", request, "" if state["question"] else "rejected")
        return {**reply, "question": "", "plan": [], "motion": "", "thorough": False}
    return {
        "request": request,
        "settings": asdict(runtime.context or Settings()),
        "number": state.get("number", int("dialogue" in state)) + 1,
        "history": history.with_last(state),
        "scene": state.get("last") or state.get("scene", []),
        "stopped": state.get("stopped"),
        "dialogue": [turn("user", request)],
        "usage": {"calls": 0, "input_tokens": 0, "output_tokens": 0},
        **{"first": [], "last": [], "pictures": [], "plan": [], "exhibits": {}, "seconds": {}},
        **{"thorough": False, "moved": False, "rounds": 0, "step": 0, "replans": 0},
        **dict.fromkeys(("reply", "question", "motion", "description", "outcome", "message"), ""),
    }


def out_of_rounds(state: State) -> Command[Any] | None:
    if state["rounds"] < state["settings"]["max_rounds"]:
        return None
    return finish("no_plan", f"No plan passed in {state['rounds']} rounds. Last: {state['dialogue'][-1]['text']}")


def saying(state: State, text: str, calls: str) -> dict[str, Any]:
    """The update for a round of the planner's."""
    return {**said(state, "planner", text, calls), "reply": calls, "rounds": state["rounds"] + 1}


def speak(state: State, call: Term, scene: Scene) -> Command[Any]:
    """Act on `look`, `decline`, `ask` or `say`."""
    calls = str(call)
    if call.name == "look":
        return Command(goto="perceive", update={**saying(state, calls, calls), "thorough": True})
    if call.name == "decline":
        faults = [said["text"] for said in state["dialogue"] if said["source"] == "simulator"]
        refusal = responses.refusal(call, faults[-1] if faults else "")
        rejected = call.args[0].name == "cancelled" and any(said["brief"] == "rejected" for said in state["dialogue"])
        return finish("rejected" if rejected else "declined", refusal, **saying(state, refusal, calls))
    try:
        words = responses.question(call, scene) if call.name == "ask" else responses.answer(call, scene)
    except Fault as fault:
        return object_to(state, fault, **saying(state, calls, calls))
    if call.name == "ask":
        return Command(
            goto="person", update={**saying(state, words, calls), "question": words, "messages": [AIMessage(words)]}
        )
    return finish("answered", words, **saying(state, words, calls))


def looked_for(state: State) -> str:
    """The name in the planner's `look`, if that is its latest reply."""
    match read(state["reply"] or "done"):
        case (Term("look", (name,)),):
            return " ".join(name_words(name.text)[:5])
    return ""


def person(state: State, cell: Workcell) -> Command[Literal["planner", "__end__"]]:
    """Wait for the answer to the planner's question: plain text, or a decision in Agent Chat UI's shape."""
    asking = {
        "question": state["question"],
        "action_requests": [{"name": "answer", "args": {"answer": ""}, "description": state["question"]}],
        "review_configs": [{"action_name": "answer", "allowed_decisions": ["edit", "reject"]}],
    }
    while True:
        match interrupt(asking):
            case str(answer) | {
                "decisions": [{"edited_action": {"args": {"answer": str(answer)}}} | {"message": str(answer)}]
            } if 0 < len(answer.strip()) <= MAX_WORDS_LENGTH:
                return Command(goto="planner", update={**said(state, "user", answer.strip()), "question": ""})
            case {"decisions": [{"type": "reject"}]}:
                return finish("rejected", "The question went unanswered, and I have dropped the request.", question="")


def object_to(state: State, fault: Fault, **update: Any) -> Command[Any]:
    """Send a fault to the planner, after any turn in `update`."""
    latest: Any = {**state, **update}
    return Command(goto="planner", update={**update, **said(latest, "simulator", sentence(str(fault)), fault.brief)})
