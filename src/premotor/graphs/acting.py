"""The one way to move: approve, execute, verify."""

import math
from typing import Any, Literal
from uuid import uuid4

from langgraph.types import Command, interrupt

from premotor.graphs.nodes import finish, said
from premotor.graphs.state import State, Workcell
from premotor.plan.terms import Term, read
from premotor.plan.words import describe_plan, sentence
from premotor.scene import UNKNOWN, Scene, load_scene
from premotor.tools import executor
from premotor.tools.layout.relations import unmet
from premotor.tools.motion import Action
from premotor.tools.perception.overlay import overlay
from premotor.tools.perception.perceptor import Sighting, look

_MAX_DISTURBANCE = 0.025


def approve(state: State, cell: Workcell) -> Command[Literal["execute", "planner", "__end__"]]:
    """Wait for the person. Only a plain approval moves the arm; a rejection's reason goes to the planner."""
    description = describe_plan(read(state["reply"]))
    review = {
        "action_requests": [{"name": "execute", "args": {"plan": state["plan"]}, "description": description}],
        "review_configs": [{"action_name": "execute", "allowed_decisions": ["approve", "reject"]}],
    }
    while not (decision := _decision(interrupt(review))):
        pass
    if decision["type"] == "approve":
        return Command(goto="execute", update={"step": 0})
    if reason := str(decision.get("message") or "").strip():
        return Command(goto="planner", update={**said(state, "user", reason, "rejected"), "plan": [], "motion": ""})
    return finish("rejected", "The plan was rejected, and nothing was moved.")


def _decision(reply: Any) -> dict[str, Any] | None:
    match reply:
        case {"decisions": [{"type": "approve" | "reject"} as decision]}:
            return dict(decision)
    return None


def execute(state: State, cell: Workcell) -> Command[Literal["execute", "verify", "__end__"]]:
    """Send one primitive, exactly as it was rehearsed."""
    step = state["step"]
    action = Action.from_dict(cell.motion(state)["actions"][step])
    if trouble := executor.execute(cell.robot, action, f"{state['motion']}/{step}", cell.ledger):
        return finish("failed", f"Step {step + 1}, {action.text}, {trouble}. The arm has stopped; check the table.")
    return Command(goto="execute" if step + 1 < len(state["plan"]) else "verify", update={"step": step + 1})


def verify(state: State, cell: Workcell) -> Command[Literal["__end__"]]:
    """Look again, from more sides if in doubt, and check the goals and that nothing else was disturbed."""
    motion = cell.motion(state)
    expected, goals = load_scene(motion["scene"]), read(motion["goals"])
    for thorough in (False, True):
        sighting = look(cell.robot, cell.detector, expected, thorough)
        if not (failures := unmet(goals, sighting.scene) or _disturbed(expected, sighting.scene)):
            break
    seen = sentence("; ".join(failures)) if failures else "I looked again, and every goal holds."
    update = {**said(state, "perceptor", seen), **pictured(state, cell, sighting, "After the motion")}
    if failures:
        return finish("failed", f"The arm moved, but the goal does not hold. {seen}", **update)
    return finish("done", f"Done and checked. {describe_plan(read(state['reply']))}", **update)


def _disturbed(expected: Scene, seen: Scene) -> list[str]:
    return [
        f"{Term(id_).text} is not where it should be"
        for id_, thing in expected.items()
        if thing.type != UNKNOWN
        and (id_ not in seen or math.dist(thing.position, seen[id_].position) > _MAX_DISTURBANCE)
    ]


def pictured(state: State, cell: Workcell, sighting: Sighting, caption: str) -> dict[str, Any]:
    """The update that adds a picture of the detections."""
    file = f"look-{uuid4().hex[:8]}.jpg"
    overlay(sighting).save(cell.folder / file, quality=88)
    return {"pictures": [*state["pictures"], {"file": file, "caption": caption}]}
