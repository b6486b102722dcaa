"""MultiTalk's Algorithm 1: a planner in dialogue with a perceptor, a person, a simulator and an analyzer.

The paper asks its analyzer before the simulator. Here it comes after, so that it judges what the plan really did.
"""

from functools import partial

from langgraph.graph import END, StateGraph

from premotor.graphs.dialogue import person, route_talk
from premotor.graphs.execution.flow import add_rehearsed_execution
from premotor.graphs.execution.obstruction import route_rehearsal
from premotor.graphs.multitalk.editing import edit
from premotor.graphs.multitalk.nodes import analyzer, layout, perceive, planner, propose, rehearse
from premotor.graphs.nodes import ArmGraph, WorkcellSource, add_nodes, has_ended, unless_ended
from premotor.graphs.settings import Settings
from premotor.graphs.start import add_start
from premotor.graphs.state import Input, State
from premotor.prompts.dialogue import is_objection


def build(workcells: WorkcellSource) -> ArmGraph[State]:
    """Build the graph, which the caller compiles.

    Args:
        workcells: Gives each thread's workcell.
    """
    graph = StateGraph(State, Settings, input_schema=Input)
    add_nodes(graph, workcells, perceive=perceive, planner=planner, person=person)
    add_nodes(graph, workcells, layout=layout, rehearse=partial(rehearse, has_analyzer=True))
    add_nodes(graph, workcells, analyzer=analyzer, propose=propose)
    add_start(graph, workcells)  # START, begin, inspect, perceive
    graph.add_conditional_edges("perceive", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("planner", route_reply, ["layout", "perceive", "person", "planner", "approve", END])
    graph.add_conditional_edges("person", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("layout", route_layout, ["rehearse", "perceive", "planner", END])
    graph.add_conditional_edges("rehearse", route_rehearsed, ["analyzer", "propose", "planner", "obstructed", END])
    graph.add_conditional_edges("analyzer", route_verdict, ["propose", "planner", "rehearse", END])
    graph.add_conditional_edges("propose", unless_ended("approve"), ["approve", END])
    add_rehearsed_execution(graph, workcells, edit)  # inspect, recover, approve, edit, recheck, execute, verify
    return graph


def route_reply(state: State) -> str:
    """A plan goes to the bounds check, a question to the person, and a request for a look to the perceptor."""
    return route_talk(state) or "layout"


def route_layout(state: State) -> str:
    """A plan that can be laid out is rehearsed."""
    if has_ended(state):
        return END
    if state.get("wants_look"):
        return "perceive"
    return "planner" if is_objection(state["dialogue"][-1]) else "rehearse"


def route_rehearsed(state: State) -> str:
    """A plan that passed goes to the analyzer first, if the rehearsal has left an account for it."""
    destination = route_rehearsal(state)
    return "analyzer" if destination == "propose" and "account" in (state.get("proposal") or {}) else destination


def route_verdict(state: State) -> str:
    """An objection goes to the planner. An earlier version may have stored a thread here before its rehearsal."""
    if has_ended(state):
        return END
    if is_objection(state["dialogue"][-1]):
        return "planner"
    return "propose" if state.get("proposal") else "rehearse"
