"""The dialogue's part that both arm graphs share: its opening, and the planner's replies that move nothing."""

from dataclasses import asdict
from typing import Any, Literal

from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from premotor.graphs.nodes import finish, said
from premotor.graphs.state import Settings, State
from premotor.graphs.workcells import Workcell
from premotor.plan.terms import Term
from premotor.plan.words import sentence
from premotor.prompts.dialogue import check_words, turn
from premotor.scene import Scene
from premotor.tools import talk
from premotor.tools.transfer import Fault


def opening(state: State, runtime: Runtime[Settings]) -> dict[str, Any]:
    """The update that starts afresh, since a thread's state carries over from its last request."""
    last = state["messages"][-1] if state.get("messages") else None
    request = check_words(last.text if last and last.type == "human" else state.get("request", ""), "the request")
    return {
        "request": request,
        "settings": asdict(runtime.context or Settings()),
        "dialogue": [turn("user", request)],
        "usage": {"calls": 0, "input_tokens": 0, "output_tokens": 0},
        **{"scene": [], "pictures": [], "plan": [], "exhibits": {}, "seconds": {}},
        **{"thorough": False, "rounds": 0, "step": 0},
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
        refusal = talk.refusal(call, faults[-1] if faults else "")
        rejected = call.args[0].name == "cancelled" and any(said["brief"] == "rejected" for said in state["dialogue"])
        return finish("rejected" if rejected else "declined", refusal, **saying(state, refusal, calls))
    try:
        words = talk.question(call, scene) if call.name == "ask" else talk.answer(call, scene)
    except Fault as fault:
        return object_to(state, fault, **saying(state, calls, calls))
    if call.name == "ask":
        return Command(goto="person", update={**saying(state, words, calls), "question": words})
    return finish("answered", words, **saying(state, words, calls))


def person(state: State, cell: Workcell) -> Command[Literal["planner"]]:
    """Wait for the answer to the planner's question."""
    while not (isinstance(answer := interrupt({"question": state["question"]}), str) and answer.strip()):
        pass
    return Command(goto="planner", update={**said(state, "user", answer.strip()), "question": ""})


def object_to(state: State, fault: Fault, **update: Any) -> Command[Any]:
    """Send a fault to the planner, after any turn in `update`."""
    latest: Any = {**state, **update}
    return Command(goto="planner", update={**update, **said(latest, "simulator", sentence(str(fault)), fault.brief)})
