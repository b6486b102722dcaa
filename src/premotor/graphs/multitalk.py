"""MultiTalk's Algorithm 1: a planner in dialogue with a perceptor, a person, an analyzer and a simulator."""

import json
from dataclasses import asdict
from typing import Any, Literal
from uuid import uuid4

from langgraph.graph import START, StateGraph
from langgraph.runtime import Runtime
from langgraph.types import Command, interrupt

from premotor.graphs.acting import approve, execute, pictured, verify
from premotor.graphs.nodes import Workcells, add_nodes, finish, said
from premotor.graphs.state import Input, Settings, State, Workcell, scene_of
from premotor.plan.grammar import sort_of
from premotor.plan.terms import read, write
from premotor.plan.words import sentence
from premotor.prompts import roles
from premotor.prompts.dialogue import check_words, turn
from premotor.scene import dump_scene
from premotor.tools import talk
from premotor.tools.layout import solve
from premotor.tools.perception.perceptor import look
from premotor.tools.rehearsal import rehearse_plan
from premotor.tools.transfer import Fault

_OBJECTIONS = {
    "wrong_object": "The plan does not use the objects that were asked for.",
    "wrong_place": "The plan puts something in a place that was not asked for.",
    "wrong_amount": "A number or a unit in the plan is not the one in the request.",
    "wrong_action": "The plan does something other than what was asked.",
    "incomplete": "The plan leaves out part of the request.",
    "extra_step": "The plan moves something that was not asked for.",
    "unclear": "The request leaves something open, and the plan guesses. Ask the person.",
}


def build(workcells: Workcells) -> StateGraph[State, Settings, Input, State]:
    graph = StateGraph(State, Settings, input_schema=Input)
    graph.add_node(begin)
    add_nodes(graph, workcells, perceive, planner, person, layout, analyzer, rehearse, approve, execute, verify)
    return graph.add_edge(START, "begin").add_edge("begin", "perceive")


def begin(state: State, runtime: Runtime[Settings]) -> dict[str, Any]:
    """Start afresh, since a thread's state carries over from its last request."""
    last = state["messages"][-1] if state.get("messages") else None
    request = check_words(last.text if last and last.type == "human" else state.get("request", ""), "the request")
    return {
        "request": request,
        "settings": asdict(runtime.context or Settings()),
        "dialogue": [turn("user", request)],
        "usage": {"calls": 0, "input_tokens": 0, "output_tokens": 0},
        **{"scene": [], "pictures": [], "plan": [], "seconds": {}, "thorough": False, "rounds": 0, "step": 0},
        **dict.fromkeys(("reply", "question", "motion", "outcome", "message"), ""),
    }


def perceive(state: State, cell: Workcell) -> Command[Literal["planner"]]:
    """Survey the table; when the planner asks, from more viewpoints."""
    known, thorough = scene_of(state), state["thorough"]
    sighting = look(cell.robot, cell.detector, known, thorough)
    text = talk.inventory(sighting.scene)
    if thorough:
        text = f"From every viewpoint: {'nothing new.' if set(sighting.scene) == set(known) else text}"
    update = said(state, "perceptor", text, "looked" * thorough) | {"scene": dump_scene(sighting.scene)}
    return Command(
        goto="planner", update=update | pictured(state, cell, sighting, "A closer look" if thorough else "Before")
    )


def planner(state: State, cell: Workcell) -> Command[Literal["layout", "perceive", "person", "planner", "__end__"]]:
    """Ask the model for its next move in the dialogue."""
    if state["rounds"] >= state["settings"]["max_rounds"]:
        return finish("no_plan", f"No plan passed in {state['rounds']} rounds. Last: {state['dialogue'][-1]['text']}")
    scene = scene_of(state)
    reply = roles.planner(cell.client, scene, state["dialogue"], state["settings"]["style"])
    calls, first = write(reply.plan), reply.plan[0]

    def saying(text: str) -> dict[str, Any]:
        return {**said(state, "planner", text, calls), "reply": calls, "rounds": state["rounds"] + 1}

    if sort_of(first) != "TALK":
        defence = f"I stand by the plan. {reply.reasoning}".strip() + " " if calls == state["reply"] else ""
        return Command(goto="layout", update=saying(defence + calls))
    if first.name == "look":
        return Command(goto="perceive", update={**saying(calls), "thorough": True})
    if first.name == "decline":
        faults = [said["text"] for said in state["dialogue"] if said["source"] == "simulator"]
        refusal = talk.refusal(first, faults[-1] if faults else "")
        rejected = first.args[0].name == "cancelled" and any(said["brief"] == "rejected" for said in state["dialogue"])
        return finish("rejected" if rejected else "declined", refusal, **saying(refusal))
    try:
        words = talk.question(first, scene) if first.name == "ask" else talk.answer(first, scene)
    except Fault as fault:
        return _object(state, fault, **saying(calls))
    if first.name == "ask":
        return Command(goto="person", update={**saying(words), "question": words})
    return finish("answered", words, **saying(words))


def person(state: State, cell: Workcell) -> Command[Literal["planner"]]:
    """Wait for the answer to the planner's question."""
    while not (isinstance(answer := interrupt({"question": state["question"]}), str) and answer.strip()):
        pass
    return Command(goto="planner", update={**said(state, "user", answer.strip()), "question": ""})


def layout(state: State, cell: Workcell) -> Command[Literal["analyzer", "planner"]]:
    """Check that the goals can be laid out within bounds."""
    try:
        solve(read(state["reply"]), scene_of(state))
    except Fault as fault:
        return _object(state, fault)
    return Command(goto="analyzer")


def analyzer(state: State, cell: Workcell) -> Command[Literal["rehearse", "planner", "__end__"]]:
    """Ask the model, in a conversation of its own, whether the plan is what was asked."""
    (verdict,) = roles.analyzer(cell.client, scene_of(state), state["dialogue"], state["settings"]["style"]).plan
    if verdict.name == "accept":
        return Command(goto="rehearse", update=said(state, "analyzer", "The plan does what was asked.", "accept"))
    reason, *detail = verdict.args
    text = " ".join([_OBJECTIONS[reason.name], *(sentence(words.text) for words in detail)])
    return Command(goto="planner", update=said(state, "analyzer", text, reason.text))


def rehearse(state: State, cell: Workcell) -> Command[Literal["approve", "planner", "__end__"]]:
    """Run the plan in the twin, and hand any fault back to the planner."""
    rehearsal = rehearse_plan(read(state["reply"]), scene_of(state))
    if rehearsal.fault:
        return _object(state, rehearsal.fault)
    if not rehearsal.layout.transfers:
        return finish("done", "Nothing needs to move: the table is already as asked, and the arm is at home.")
    file = f"motion-{uuid4().hex[:8]}.json"
    (cell.folder / file).write_text(json.dumps(rehearsal.to_dict()))
    text = f"Rehearsed {len(rehearsal.actions)} steps in {rehearsal.seconds:.0f} s of motion: every check passed."
    plan = [action.text for action in rehearsal.actions]
    return Command(goto="approve", update={**said(state, "simulator", text, "passed"), "motion": file, "plan": plan})


def _object(state: State, fault: Fault, **update: Any) -> Command[Any]:
    """Send a fault to the planner, after any turn in `update`."""
    latest: Any = {**state, **update}
    return Command(goto="planner", update={**update, **said(latest, "simulator", sentence(str(fault)), fault.brief)})
