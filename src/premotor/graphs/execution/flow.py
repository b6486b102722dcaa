"""The edges of the execution flow, which a method's `build()` adds after its planning nodes."""

from collections.abc import Hashable, Mapping
from functools import partial

from langgraph.graph import END

from premotor.graphs.decisions import DecisionType
from premotor.graphs.execution.actions import ActionSource, execute, rehearsed_action
from premotor.graphs.execution.approval import approve
from premotor.graphs.execution.obstruction import obstructed
from premotor.graphs.execution.progress import Progress
from premotor.graphs.execution.recheck import recheck_scene
from premotor.graphs.execution.recovery import inspect, recover, resume_motion, slipped
from premotor.graphs.execution.verification import verify
from premotor.graphs.nodes import ArmGraph, Node, StateT, WorkcellSource, add_nodes, has_ended, unless_ended
from premotor.graphs.state import State


def add_rehearsed_execution(graph: ArmGraph[StateT], workcells: WorkcellSource, edit: Node) -> None:
    """Add the flow for a motion that was rehearsed: look before each transfer, and send its very trajectories.

    The graph must have the nodes `perceive`, `planner` and `rehearse`, and route the last by `route_rehearsal`.
    `edit` is the node that offers a changed plan, or leaves the old one waiting.
    """
    _add_shared_nodes(graph, workcells, recheck_scene, rehearsed_action, resume_motion)
    add_nodes(graph, workcells, slipped=slipped, obstructed=obstructed, edit=edit)
    graph.add_conditional_edges("edit", unless_ended("approve"), ["approve", END])
    replanning = {Progress.REPLAN: "planner", Progress.REHEARSE: "rehearse"}
    _add_routes(graph, "recheck", {Progress.CLEARED: "execute", Progress.INTERRUPTED: "inspect", **replanning})
    _add_routes(
        graph,
        "execute",
        {
            Progress.CLEARED: "execute",
            Progress.LOOK: "recheck",
            Progress.FINISHED: "verify",
            Progress.SLIPPED: "slipped",
            Progress.INTERRUPTED: "inspect",
        },
    )
    _add_routes(graph, "slipped", {Progress.REHEARSE: "rehearse", Progress.INTERRUPTED: "inspect"})
    _add_routes(graph, "obstructed", {Progress.REHEARSE: "rehearse"})
    _add_routes(graph, "resume", {Progress.RESUME: "approve", Progress.FINISHED: "verify"})


def add_policy_execution(
    graph: ArmGraph[StateT],
    workcells: WorkcellSource,
    *,
    recheck: Node,
    next_action: ActionSource[StateT],
    resume: Node,
) -> None:
    """Add the flow for sub-goals: look before each step, and let the node `policy` choose its action.

    The graph must also have the nodes `perceive`, `planner`, `storyboard` and `edit`, and add the edges from `policy`.

    Args:
        graph: The method's graph.
        workcells: Gives each thread's workcell.
        recheck: The node that compares the real table with the sub-goals.
        next_action: Gives the action that the policy chose.
        resume: The node that leaves only the steps that an interrupted plan has still to make.
    """
    _add_shared_nodes(graph, workcells, recheck, next_action, resume)
    _add_routes(
        graph,
        "recheck",
        {
            Progress.CLEARED: "policy",
            Progress.FINISHED: "verify",
            Progress.REPLAN: "planner",
            Progress.INTERRUPTED: "inspect",
        },
    )
    _add_routes(graph, "execute", {Progress.LOOK: "recheck", Progress.INTERRUPTED: "inspect"})
    _add_routes(graph, "resume", {Progress.RESUME: "storyboard"})


def _add_shared_nodes(
    graph: ArmGraph[StateT],
    workcells: WorkcellSource,
    recheck: Node,
    next_action: ActionSource[StateT],
    resume: Node,
) -> None:
    after_decision = {DecisionType.APPROVE: "recheck", DecisionType.REJECT: "planner", DecisionType.EDIT: "edit"}
    add_nodes(graph, workcells, inspect=inspect, recover=recover, resume=resume)
    add_nodes(graph, workcells, approve=partial(approve, allowed=sorted(after_decision)), recheck=recheck)
    add_nodes(graph, workcells, execute=partial(execute, next_action=next_action), verify=verify)
    once_free = {Progress.START: "perceive", Progress.RESUME: "resume"}
    _add_routes(graph, "inspect", {Progress.STUCK: "recover", **once_free})
    _add_routes(graph, "recover", once_free)
    graph.add_conditional_edges("approve", route_decision, _or_end(after_decision))
    graph.add_edge("verify", END)


def _add_routes(graph: ArmGraph[StateT], node: str, destinations: Mapping[Progress, str]) -> None:
    graph.add_conditional_edges(node, route_progress, _or_end(destinations))


def _or_end(destinations: Mapping[DecisionType, str] | Mapping[Progress, str]) -> dict[Hashable, str]:
    return {END: END, **{key.value: node for key, node in destinations.items()}}


def route_decision(state: State) -> str:
    """Follow the person's decision. Only an approval leads towards the arm."""
    return END if has_ended(state) else state["decision"]


def route_progress(state: State) -> str:
    """Follow what the node reported."""
    return END if has_ended(state) else state["progress"]
