"""Plan Diffuser's Algorithm 1: plan one step, imagine its picture, and plan the next from what that picture shows."""

from langgraph.graph import END, StateGraph

from premotor.graphs.dialogue import person, route_talk
from premotor.graphs.edits import was_edit_refused
from premotor.graphs.execution.flow import add_policy_execution
from premotor.graphs.nodes import ArmGraph, WorkcellSource, add_nodes, has_ended, unless_ended
from premotor.graphs.plan_diffuser.editing import edit, keeping_old_plan
from premotor.graphs.plan_diffuser.imagination import detect, imagine, rehearse
from premotor.graphs.plan_diffuser.planning import perceive, planner
from premotor.graphs.plan_diffuser.policy_rollout import chosen_action, policy, recheck_subgoal, resume_subgoals
from premotor.graphs.plan_diffuser.state import INITIAL_STATE, DiffuserState
from premotor.graphs.plan_diffuser.storyboard import storyboard
from premotor.graphs.settings import Settings
from premotor.graphs.start import add_start
from premotor.graphs.state import Input
from premotor.prompts.dialogue import Brief


def build(workcells: WorkcellSource) -> ArmGraph[DiffuserState]:
    """Build the graph, which the caller compiles.

    Args:
        workcells: Gives each thread's workcell, which must be a `SuctionWorkcell`.
    """
    graph = StateGraph(DiffuserState, Settings, input_schema=Input)
    add_nodes(graph, workcells, perceive=perceive, planner=keeping_old_plan(planner), person=person)
    add_nodes(graph, workcells, rehearse=keeping_old_plan(rehearse))
    add_nodes(graph, workcells, imagine=keeping_old_plan(imagine), detect=keeping_old_plan(detect))
    add_nodes(graph, workcells, storyboard=storyboard, edit=edit, policy=policy)
    add_start(graph, workcells, INITIAL_STATE)  # START, begin, inspect, perceive
    graph.add_conditional_edges("perceive", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges(
        "planner", route_reply, ["rehearse", "storyboard", "perceive", "person", "planner", "approve", END]
    )
    graph.add_conditional_edges("person", unless_ended("planner"), ["planner", END])
    graph.add_conditional_edges("rehearse", route_rehearsal, ["imagine", "planner", "approve", END])
    graph.add_conditional_edges("imagine", route_painting, ["detect", "approve", END])
    graph.add_conditional_edges("detect", route_picture, ["planner", "rehearse", "approve", END])
    graph.add_conditional_edges("storyboard", route_storyboard, ["approve", "verify", END])
    graph.add_conditional_edges("edit", route_edit, ["rehearse", "approve", END])
    graph.add_conditional_edges("policy", route_policy, ["execute", "recheck", "planner", END])
    # inspect, recover, approve, recheck, execute, verify
    add_policy_execution(graph, workcells, recheck=recheck_subgoal, next_action=chosen_action, resume=resume_subgoals)
    return graph


def route_reply(state: DiffuserState) -> str:
    """A step is rehearsed, and a finished plan is laid out for the person."""
    if was_edit_refused(state):
        return "approve"
    if state.get("draft") and state.get("before_edit") and not has_ended(state):
        return "rehearse"
    if destination := route_talk(state):
        return destination
    return "storyboard" if state["dialogue"][-1]["brief"] == Brief.DONE else "rehearse"


def route_rehearsal(state: DiffuserState) -> str:
    """A step that passed is imagined. One that failed at every pose goes back to the planner."""
    destination = route_picture(state)
    return "imagine" if destination == "rehearse" else destination


def route_painting(state: DiffuserState) -> str:
    """A painted picture goes to the detector."""
    if has_ended(state):
        return END
    return "approve" if was_edit_refused(state) else "detect"


def route_picture(state: DiffuserState) -> str:
    """A picture that came out wrong is tried again, at the next pose. Otherwise the planner goes on."""
    if has_ended(state):
        return END
    if was_edit_refused(state):
        return "approve"
    return "rehearse" if state["draft"] else "planner"


def route_storyboard(state: DiffuserState) -> str:
    """A plan needs approval. If a replan finds nothing left to do, the steps already made are verified."""
    if has_ended(state):
        return END
    return "approve" if state["subgoals"] else "verify"


def route_edit(state: DiffuserState) -> str:
    """A changed step is rehearsed. A change that cannot be made leaves the plan waiting."""
    if has_ended(state):
        return END
    return "approve" if state["plan"] else "rehearse"


def route_policy(state: DiffuserState) -> str:
    """A chosen action is executed. If the policy refused the step, the plan has been discarded."""
    if has_ended(state):
        return END
    if state["stopped"]:
        return "execute"
    return "recheck" if state["subgoals"] else "planner"
