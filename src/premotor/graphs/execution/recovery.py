"""When the real table or the arm is not as the plan expects: look again, free the arm, and plan afresh."""

from typing import Any, Literal

from langgraph.types import Command

from premotor.graphs.execution.nodes import decide, underway
from premotor.graphs.looking import scene_update
from premotor.graphs.nodes import finish, pictured, said
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells import Workcell
from premotor.language import responses
from premotor.language.goals import kept_by
from premotor.language.relations import unmet
from premotor.language.terms import Term, read, write
from premotor.language.wording import sentence
from premotor.tools.motion import executor
from premotor.tools.rehearsal.scene_changes import changes

MAX_REPLANS = 2
"""For one request."""

_RECOVERY = (
    "The arm was stopped in the middle of a motion. It will put any load back down, rise and go home, "
    "and then start on the new request."
)


def recheck(state: State, cell: Workcell) -> Command[Literal["execute", "planner", "rehearse", "__end__"]]:
    """Look once more between the approval and the motion. A table that has changed needs a new plan and approval."""
    look = cell.look(scene_of(state), state["thorough"])
    scene, picture = look.scene, look.picture
    if not (found := changes(scene_of(state), scene)):
        return Command(goto="execute", update=underway(state, 0))
    text = sentence(f"the table has changed: {'; '.join(found[:3])}")
    if state.get("replans", 0) >= MAX_REPLANS:
        return finish(
            "no_plan", f"{text} It did so after {MAX_REPLANS} new plans too.", **said(state, "perceptor", text)
        )
    update = _afresh(state, f"{text} I plan again. {responses.inventory(scene)}") | scene_update(look)
    update |= pictured(state, cell, picture, "After the approval")
    if state.get("moved") and scene.keys() == scene_of(state).keys():  # The goals after a slip still stand.
        return Command(goto="rehearse", update=update)
    return Command(goto="planner", update={**update, "reply": ""})


def slipped(state: State, cell: Workcell) -> Command[Literal["rehearse", "__end__"]]:
    """The hand is empty when it should not be. Go home, look, and rehearse the same goals from there."""
    if trouble := _free(state, cell, holding=False):
        return trouble
    look = cell.look(scene_of(state), True)
    scene, picture = look.scene, look.picture
    goals, seen = read(cell.motion(state)["goals"]), pictured(state, cell, picture, "After the slip")
    update = {**seen, "first": state.get("first") or state["scene"], **scene_update(look), "stopped": None}
    lost = [term.text for goal in goals for term in goal.walk() if term.name in scene_of(state).keys() - scene.keys()]
    if lost or state.get("replans", 0) >= MAX_REPLANS:
        cause = f"I no longer see {lost[0]} standing" if lost else f"it has failed {MAX_REPLANS + 1} times"
        return finish("failed", f"{state['dialogue'][-1]['text']} The arm has stopped, since {cause}.", **update)
    left = tuple(goal for goal in goals if goal.args[1].name != "table" or unmet((goal,), scene)) or goals
    update |= _afresh(state, f"I plan again. {responses.inventory(scene)}")
    kept = [
        Term("keep", (Term(id_),)) for id_ in sorted(kept_by(read(state["reply"]), scene_of(state))) if id_ in scene
    ]
    return Command(goto="rehearse", update={**update, "reply": write((*left, *kept))})


def recover(state: State, cell: Workcell) -> Command[Literal["perceive", "__end__"]]:
    """An earlier request left the arm at the table. Moving it away takes an approval of its own."""
    if decide(_RECOVERY, {"plan": ["release", "home"], "recovery": True}, ("approve", "reject"))["type"] != "approve":
        return finish("rejected", "The arm stays where it was stopped.")
    freed = {"stopped": None, **said(state, "perceptor", "The arm is empty, and at home.")}
    return _free(state, cell, holding=True) or Command(goto="perceive", update=freed)


def _free(state: State, cell: Workcell, holding: bool) -> Command[Any] | None:
    """Each request has a key of its own, so a retreat that was cut short can be approved again."""
    assert state["stopped"]
    key = f"{state['stopped']['motion']}/retreat/{state.get('number', 1)}"
    if trouble := executor.execute(cell.robot, cell.retreat(state["stopped"], holding), key, cell.ledger, cell.persist):
        return finish("failed", f"The arm's way home {trouble}. The arm has stopped; check the table.")
    return None


def _afresh(state: State, text: str) -> dict[str, Any]:
    return {
        **said(state, "perceptor", text),
        "replans": state.get("replans", 0) + 1,
        "plan": [],
        "motion": "",
        "step": 0,
    }
