"""The one way to move, for both arms: approve, execute, verify."""

from typing import Any, Literal

from langgraph.types import Command, interrupt

from premotor.core.scene import dump_scene, load_scene
from premotor.graphs.nodes import finish, pictured, said
from premotor.graphs.state import State
from premotor.graphs.workcells import Workcell
from premotor.language.relations import unmet
from premotor.language.terms import read
from premotor.language.wording import sentence
from premotor.tools.motion import executor
from premotor.tools.rehearsal.scene_changes import disturbed, fallen


def approve(state: State, cell: Workcell) -> Command[Literal["recheck", "planner", "__end__"]]:
    """Wait for the person. Only a plain approval moves the arm; a rejection's reason goes to the planner."""
    decision = decide(state["description"], {"plan": state["plan"], **state["exhibits"]}, cell.decisions)
    if decision["type"] == "approve":
        return _go(cell.node_for(0, len(state["plan"])), step=0)
    if decision["type"] == "edit":
        return _go("edit", change=decision.get("edited_action"))
    if reason := str(decision.get("message") or "").strip():
        return _go("planner", **said(state, "user", reason, "rejected"), plan=[], motion="")
    untouched = "nothing more" if state.get("moved") else "nothing"
    return finish("rejected", f"The plan was rejected, and {untouched} was moved.")


def decide(description: str, args: dict[str, Any], allowed: tuple[str, ...]) -> dict[str, Any]:
    """Interrupt in Agent Chat UI's shape, until the reply is one of the allowed decisions."""
    review = {
        "action_requests": [{"name": "execute", "args": args, "description": description}],
        "review_configs": [{"action_name": "execute", "allowed_decisions": list(allowed)}],
    }
    while True:
        match interrupt(review):
            case {"decisions": [{"type": kind} as decision]} if kind in allowed:
                return dict(decision)


def underway(state: State, step: int) -> dict[str, Any]:
    """The update that hands a step to `execute`. If the process dies there, the next request finds it marked."""
    return {"step": step, "moved": True, "stopped": {"motion": state["motion"], "step": step}}


def _go(node: str, **update: Any) -> Command[Any]:
    return Command(goto=node, update=update)


def execute(state: State, cell: Workcell) -> Command[Literal["execute", "verify", "slipped", "__end__"]]:
    """Send one primitive."""
    step, (action, key) = state["step"], cell.action(state)
    if trouble := executor.execute(cell.robot, action, key, cell.ledger, cell.persist):
        text = f"Step {step + 1}, {action.text}, {trouble}."
        if trouble == executor.SLIPPED:
            return _go("slipped", **underway(state, step), **said(state, "perceptor", text))
        return finish("failed", f"{text} The arm has stopped; check the table.", **underway(state, step))
    if (node := cell.node_for(step + 1, len(state["plan"]))) == "execute":
        return _go(node, **underway(state, step + 1))
    return _go(node, step=step + 1, moved=True, stopped=None)


def verify(state: State, cell: Workcell) -> Command[Literal["__end__"]]:
    """Look again, from more sides if in doubt, and check the goals and that nothing else was disturbed."""
    motion = cell.motion(state)
    expected, goals = load_scene(motion["scene"]), read(motion["goals"])
    bystanders = {id_: thing for id_, thing in expected.items() if all(id_ != goal.args[0].name for goal in goals)}
    for thorough in (False, True)[: cell.looks]:
        look = cell.look(expected, thorough)
        scene, picture = look.scene, look.picture
        if not (failures := unmet(goals, scene) or fallen(expected, scene) or disturbed(bystanders, scene)):
            break
    seen = sentence("; ".join(failures)) if failures else "I looked again, and every goal holds."
    update: dict[str, Any] = {**said(state, "perceptor", seen), **pictured(state, cell, picture, "After the motion")}
    update["last"] = dump_scene(scene)
    if failures:
        return finish("failed", f"The arm moved, but the goal does not hold. {seen}", **update)
    return finish("done", f"Done and checked. {state['description']}", **update)
