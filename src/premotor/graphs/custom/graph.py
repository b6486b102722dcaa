"""A user's method between Premotor's perception and its rehearsal, approval and execution."""

from functools import partial

from langgraph.graph import END, StateGraph
from langgraph.runtime import Runtime

from premotor.core.errors import ModelError, ReplyError
from premotor.core.plugins import describe_exception
from premotor.core.scene import Scene
from premotor.graphs import history
from premotor.graphs.custom.method import Method
from premotor.graphs.dialogue import end_if_out_of_rounds, person, record_round, route_talk
from premotor.graphs.execution.flow import add_rehearsed_execution
from premotor.graphs.execution.obstruction import route_rehearsal
from premotor.graphs.multitalk.editing import edit
from premotor.graphs.multitalk.nodes import adopt_new_names, perceive, propose, rehearse
from premotor.graphs.nodes import ArmGraph, Context, WorkcellSource, add_nodes, unless_ended
from premotor.graphs.planner_replies import serve_reply
from premotor.graphs.settings import Settings
from premotor.graphs.start import add_start
from premotor.graphs.state import Input, State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language.grammar import grammar_of
from premotor.language.terms import Plan, read, write
from premotor.language.validation import check_plan
from premotor.prompts.dialogue import Turn


def build(workcells: WorkcellSource, method: Method) -> ArmGraph[State]:
    """Build the graph, which the caller compiles.

    Args:
        workcells: Gives each thread's workcell.
        method: Makes the plans.
    """
    graph = StateGraph(State, Settings, input_schema=Input)
    add_nodes(graph, workcells, perceive=perceive, planner=partial(planner, method=method))
    add_nodes(graph, workcells, person=person, rehearse=rehearse, propose=propose)
    add_start(graph, workcells)  # START, begin, inspect, perceive
    graph.add_conditional_edges("perceive", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("planner", route_reply, ["rehearse", "perceive", "person", "planner", "approve", END])
    graph.add_conditional_edges("person", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("rehearse", route_rehearsal, ["propose", "planner", "obstructed", END])
    graph.add_conditional_edges("propose", unless_ended("approve"), ["approve", END])
    add_rehearsed_execution(graph, workcells, edit)  # inspect, recover, approve, edit, recheck, execute, verify
    return graph


def route_reply(state: State) -> str:
    """A plan goes to the rehearsal, a question to the person, and a request for a look to the perceptor."""
    return route_talk(state) or "rehearse"


def planner(state: State, runtime: Runtime[Context[Workcell]], *, method: Method) -> State:
    """Ask the user's method for its next reply."""
    if update := end_if_out_of_rounds(state, runtime.context.settings) or adopt_new_names(state):
        return update
    scene = scene_of(state)
    plan = _ask(method, scene, history.dialogue_with_history(state))
    return serve_reply(state, runtime, plan, scene, lambda goals: record_round(state, write(goals)))


def _ask(method: Method, scene: Scene, dialogue: list[Turn]) -> Plan:
    """The method gets copies, so that it cannot change the state."""
    try:
        reply = method.plan(dict(scene), [entry.copy() for entry in dialogue])
    except Exception as error:  # The user's method may fail in any way.
        raise ModelError(f"the method's plan() failed: {describe_exception(error)}") from error
    if not isinstance(reply, str):
        raise ModelError(f"the method's plan() must return text in the plan language, not {type(reply).__name__}")
    try:
        return check_plan(read(reply), grammar_of(scene))
    except ReplyError as error:
        raise ReplyError(f"the method's reply is not in the plan language: {error}") from error
