"""The edges of the execution flow, which a method's `build()` adds after its planning nodes."""

from collections.abc import Hashable, Mapping
from functools import partial

from langgraph.graph import END

from premotor.graphs.decisions import DecisionType
from premotor.graphs.execution.actions import ActionSource, execute
from premotor.graphs.execution.approval import approve
from premotor.graphs.execution.recheck import TableCheck
from premotor.graphs.execution.recovery import recover, slipped
from premotor.graphs.execution.verification import verify
from premotor.graphs.nodes import ArmGraph, Node, StateT, WorkcellSource, add_nodes, has_ended, unless_ended
from premotor.graphs.state import State


def add_execution(
    graph: ArmGraph[StateT],
    workcells: WorkcellSource,
    *,
    recheck: Node,
    next_action: ActionSource[StateT],
    replan: str,
    edit: str | None = None,
    policy: str | None = None,
    rehearse: str = "rehearse",
) -> None:
    """Add the nodes from `approve` to `verify`. The method leads a checked plan to `approve`.

    A plan runs in one of two ways. A rehearsed motion is rechecked once and then sent action by action. If the method
    has a `policy`, the table is rechecked before each step, and the policy chooses that step's action.

    Args:
        graph: The method's graph. It must have a node `perceive`, where a freed arm starts on its request.
        workcells: Gives each thread's workcell.
        recheck: The node that compares the real table with the plan, and sets `table_check`.
        next_action: Gives the action for the current step.
        replan: The node that makes a new plan, after a rejection with a reason or a change of the table.
        edit: The node that changes one step, if the person may do that.
        policy: The node that chooses each action, if the actions are not rehearsed. It leads to `execute`.
        rehearse: The node that rehearses the remaining goals after a slip. It is unused if there is a `policy`.
    """
    after_decision = {DecisionType.APPROVE: "recheck", DecisionType.REJECT: replan}
    if edit:
        after_decision[DecisionType.EDIT] = edit
    add_nodes(
        graph,
        workcells,
        approve=partial(approve, allowed=sorted(after_decision)),
        recheck=recheck,
        execute=partial(execute, next_action=next_action),
        verify=verify,
        recover=recover,
    )
    graph.add_conditional_edges("approve", route_decision, _or_end(after_decision))
    if policy:
        after_recheck = {TableCheck.PROCEED: policy, TableCheck.FINISHED: "verify", TableCheck.REPLAN: replan}
        graph.add_conditional_edges("execute", unless_ended("recheck"), ["recheck", END])
    else:
        after_recheck = {TableCheck.PROCEED: "execute", TableCheck.REHEARSE: rehearse, TableCheck.REPLAN: replan}
        add_nodes(graph, workcells, slipped=slipped)
        graph.add_conditional_edges("execute", route_rehearsed_action, ["execute", "verify", "slipped", END])
        graph.add_conditional_edges("slipped", unless_ended(rehearse), [rehearse, END])
    graph.add_conditional_edges("recheck", route_table_check, _or_end(after_recheck))
    graph.add_edge("verify", END)
    graph.add_conditional_edges("recover", unless_ended("perceive"), ["perceive", END])


def _or_end(destinations: Mapping[DecisionType, str] | Mapping[TableCheck, str]) -> dict[Hashable, str]:
    return {END: END, **{key.value: node for key, node in destinations.items()}}


def route_decision(state: State) -> str:
    """Follow the person's decision. Only an approval leads towards the arm."""
    return END if has_ended(state) else state["decision"]


def route_table_check(state: State) -> str:
    """Follow what the recheck found."""
    return END if has_ended(state) else state["table_check"]


def route_rehearsed_action(state: State) -> str:
    """Go on to the motion's next action, until the last has been sent or the load has slipped."""
    if has_ended(state):
        return END
    if state["has_slipped"]:
        return "slipped"
    return "execute" if state["stopped"] else "verify"
