"""The one way to move, for both arms: approve, execute, verify."""

import math
from typing import Any, Literal

from langgraph.types import Command, interrupt

from premotor.graphs.nodes import finish, pictured, said
from premotor.graphs.state import State
from premotor.graphs.workcells import Workcell
from premotor.plan.terms import Term, read
from premotor.plan.words import sentence
from premotor.scene import UNKNOWN, Scene, load_scene
from premotor.tools import executor
from premotor.tools.layout.relations import unmet

_MAX_DISTURBANCE = 0.025


def approve(state: State, cell: Workcell) -> Command[Literal["execute", "planner", "__end__"]]:
    """Wait for the person. Only a plain approval moves the arm; a rejection's reason goes to the planner."""
    args = {"plan": state["plan"], **state["exhibits"]}
    review = {
        "action_requests": [{"name": "execute", "args": args, "description": state["description"]}],
        "review_configs": [{"action_name": "execute", "allowed_decisions": list(cell.decisions)}],
    }
    while not (decision := _decision(interrupt(review), cell.decisions)):
        pass
    if decision["type"] == "approve":
        return _go(cell.node_for(0, len(state["plan"])), step=0)
    if decision["type"] == "edit":
        return _go("edit", change=decision.get("edited_action"))
    if reason := str(decision.get("message") or "").strip():
        return _go("planner", **said(state, "user", reason, "rejected"), plan=[], motion="")
    untouched = "nothing more" if executor.has_moved(cell.ledger) else "nothing"
    return finish("rejected", f"The plan was rejected, and {untouched} was moved.")


def _decision(reply: Any, allowed: tuple[str, ...]) -> dict[str, Any] | None:
    match reply:
        case {"decisions": [{"type": kind} as decision]} if kind in allowed:
            return dict(decision)
    return None


def _go(node: str, **update: Any) -> Command[Any]:
    return Command(goto=node, update=update)


def execute(state: State, cell: Workcell) -> Command[Literal["execute", "verify", "__end__"]]:
    """Send one primitive."""
    step, (action, key) = state["step"], cell.action(state)
    if trouble := executor.execute(cell.robot, action, key, cell.ledger):
        return finish("failed", f"Step {step + 1}, {action.text}, {trouble}. The arm has stopped; check the table.")
    return _go(cell.node_for(step + 1, len(state["plan"])), step=step + 1)


def verify(state: State, cell: Workcell) -> Command[Literal["__end__"]]:
    """Look again, from more sides if in doubt, and check the goals and that nothing else was disturbed."""
    motion = cell.motion(state)
    expected, goals = load_scene(motion["scene"]), read(motion["goals"])
    bystanders = {id_: thing for id_, thing in expected.items() if all(id_ != goal.args[0].name for goal in goals)}
    for thorough in (False, True):
        scene, picture = cell.look(expected, thorough)
        if not (failures := unmet(goals, scene) or _disturbed(bystanders, scene)):
            break
    seen = sentence("; ".join(failures)) if failures else "I looked again, and every goal holds."
    update = {**said(state, "perceptor", seen), **pictured(state, cell, picture, "After the motion")}
    if failures:
        return finish("failed", f"The arm moved, but the goal does not hold. {seen}", **update)
    return finish("done", f"Done and checked. {state['description']}", **update)


def _disturbed(expected: Scene, seen: Scene) -> list[str]:
    return [
        f"{Term(id_).text} is not where it should be"
        for id_, thing in expected.items()
        if thing.type != UNKNOWN
        and (id_ not in seen or math.dist(thing.position, seen[id_].position) > _MAX_DISTURBANCE)
    ]
