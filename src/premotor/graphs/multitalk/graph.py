"""MultiTalk's Algorithm 1: a planner in dialogue with a perceptor, a person, an analyzer and a simulator."""

from typing import Any, Literal

from langgraph.graph import START, StateGraph
from langgraph.types import Command

from premotor.core.faults import Fault
from premotor.core.scene import dump_scene
from premotor.graphs import history
from premotor.graphs.dialogue import looked_for, object_to, opening, out_of_rounds, person, saying, speak
from premotor.graphs.execution.nodes import approve, execute, verify
from premotor.graphs.execution.recovery import recheck, recover, slipped
from premotor.graphs.looking import phrases_of, scene_update, table_of, with_new_ids
from premotor.graphs.nodes import Workcells, add_nodes, finish, offered, pictured, said
from premotor.graphs.state import Input, Settings, State, scene_of, settings_of
from premotor.graphs.workcells import Workcell
from premotor.language import responses
from premotor.language.grammar import sort_of
from premotor.language.terms import Term, quote, read, write
from premotor.language.wording import sentence
from premotor.prompts import roles
from premotor.tools.perception.naming.matching import renamed, unmatched_phrase
from premotor.tools.placement.assignment import SolverOptions
from premotor.tools.placement.hidden_space import UNSEEN
from premotor.tools.placement.solver import bystanders, solve
from premotor.tools.rehearsal.twin import rehearse_plan, unrehearsed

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
    graph.add_node("begin", opening)
    add_nodes(graph, workcells, perceive, planner, person, layout, analyzer, rehearse, approve, execute, verify)
    add_nodes(graph, workcells, recheck, slipped, recover)
    return graph.add_edge(START, "begin").add_edge("begin", "perceive")


def perceive(state: State, cell: Workcell) -> Command[Literal["planner", "recover"]]:
    """Survey the table; when the planner asks, from more viewpoints."""
    if state.get("stopped"):
        return Command(goto="recover")
    known, thorough = scene_of(state), state["thorough"]
    look = cell.look(known, thorough, looked_for(state), phrases_of(state), afresh=thorough)
    text = responses.inventory(look.scene)
    if thorough:
        text = f"From every viewpoint: {'nothing new.' if set(look.scene) == set(known) else text}"
    update = with_new_ids(state, look.new_ids) | scene_update(look)
    latest: Any = {**state, **update}
    update |= said(latest, "perceptor", " ".join([text, *look.warnings]), "looked" * thorough)
    update["warnings"] = list(look.warnings)
    caption = "A closer look" if thorough else "Before"
    return Command(goto="planner", update=update | pictured(state, cell, look.picture, caption))


def planner(state: State, cell: Workcell) -> Command[Literal["layout", "perceive", "person", "planner", "__end__"]]:
    """Ask the model for its next move in the dialogue."""
    if end := out_of_rounds(state):
        return end
    scene, new_ids = scene_of(state), dict[str, str]()
    if state["dialogue"][-1]["brief"] != "renamed":
        scene, new_ids = renamed(scene, phrases_of(state))
    if new_ids:  # An answer has used a new name.
        update = with_new_ids(state, new_ids) | {"scene": dump_scene(scene)}
        latest: Any = {**state, **update}
        return Command(
            goto="planner", update=update | said(latest, "perceptor", responses.renaming(new_ids), "renamed")
        )
    reply = roles.planner(cell.client, scene, history.dialogue_of(state), state["settings"]["style"])
    if absent := unmatched_phrase(reply.plan, scene, phrases_of(state)):  # Never the nearest guess.
        looked = any(turn["brief"] == "looked" for turn in state["dialogue"])
        call = Term("decline", (Term("missing"), quote(absent))) if looked else Term("look", (quote(absent),))
        return speak(state, call, scene)
    if sort_of(reply.plan[0]) == "TALK":
        return speak(state, reply.plan[0], scene)
    calls = write(reply.plan)
    defence = f"I stand by the plan. {reply.reasoning}".strip() + " " if calls == state["reply"] else ""
    return Command(goto="layout", update=saying(state, defence + calls, calls))


def layout(state: State, cell: Workcell) -> Command[Literal["analyzer", "rehearse", "planner", "perceive"]]:
    """Check that the goals can be laid out within bounds. If that takes a better view, look again."""
    try:
        caution = SolverOptions(limits=cell.limits, table=table_of(state))
        solve(history.plain(read(state["reply"]), state), scene_of(state), caution)
    except Fault as fault:
        if fault.kind == UNSEEN and cell.looks > 1 and not state["thorough"]:
            heard = said(state, "simulator", sentence(str(fault).split(". ")[0]), fault.brief)
            return Command(goto="perceive", update={**heard, "thorough": True, "reply": ""})
        return object_to(state, fault)
    return Command(goto="analyzer" if settings_of(state).analyzer else "rehearse")


def analyzer(state: State, cell: Workcell) -> Command[Literal["rehearse", "planner", "__end__"]]:
    """Ask the model, in a conversation of its own, whether the plan is what was asked."""
    (verdict,) = roles.analyzer(
        cell.client, scene_of(state), history.dialogue_of(state), state["settings"]["style"]
    ).plan
    if verdict.name == "accept":
        return Command(goto="rehearse", update=said(state, "analyzer", "The plan does what was asked.", "accept"))
    reason, *detail = verdict.args
    text = " ".join([_OBJECTIONS[reason.name], *(sentence(words.text) for words in detail)])
    return Command(goto="planner", update=said(state, "analyzer", text, reason.text))


def rehearse(state: State, cell: Workcell) -> Command[Literal["approve", "planner", "__end__"]]:
    """Run the plan in the twin, and hand any fault back to the planner."""
    simulated = settings_of(state).simulator
    try:
        rehearsal = (rehearse_plan if simulated else unrehearsed)(
            goals := history.plain(read(state["reply"]), state), scene_of(state), cell.limits, table_of(state)
        )
        if rehearsal.fault:
            raise rehearsal.fault
    except Fault as fault:
        if state.get("moved") or not simulated:  # After a slip the request's own words no longer fit the table.
            return finish("no_plan", sentence(f"I found no way to finish: {str(fault).split('. ')[0]}"))
        return object_to(state, fault)
    if not rehearsal.layout.transfers:
        return finish("done", responses.already(goals))
    text = f"Rehearsed {len(rehearsal.actions)} steps in {rehearsal.seconds:.0f} s of motion: every check passed."
    text = text if simulated else f"The {len(rehearsal.actions)} steps were not rehearsed."
    unasked = bystanders(goals, scene_of(state), rehearsal.layout)
    proposal = {
        "motion": cell.keep_motion(rehearsal.to_dict()),
        "plan": [action.text for action in rehearsal.actions],
        **offered(
            " ".join(
                [responses.proposal(read(state["reply"]), goals, scene_of(state), unasked), *state.get("warnings", [])]
            )
        ),
    }
    update = {**said(state, "simulator", text, "passed"), **proposal}
    if cell.robot is None:
        return finish("planned", f"Rehearsed, with no robot attached. {proposal['description']}", **update)
    return Command(goto="approve", update=update)
