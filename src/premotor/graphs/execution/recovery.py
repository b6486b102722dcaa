"""Takes the arm home after a slip, or after a motion that was cut short."""

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene
from premotor.graphs.decisions import DecisionType
from premotor.graphs.execution.approval import ask_for_decision
from premotor.graphs.execution.recheck import MAX_REPLANS, discard_plan
from premotor.graphs.nodes import Context, add_picture, finish
from premotor.graphs.observations import plan_from
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language import responses
from premotor.language.goals import Put, kept_ids
from premotor.language.places import describe_unmet_goals
from premotor.language.terms import Plan, Term, read, write
from premotor.prompts.dialogue import Source, turn

_RECOVERY_DESCRIPTION = (
    "The arm was stopped in the middle of a motion. It will put any load back down, rise and go home, "
    "and then start on the new request."
)


def recover(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Free an arm that an earlier request left at the table. That motion takes an approval of its own."""
    allowed = (DecisionType.APPROVE, DecisionType.REJECT)
    decision = ask_for_decision(_RECOVERY_DESCRIPTION, {"plan": ["release", "home"], "recovery": True}, allowed)
    if decision["type"] != DecisionType.APPROVE:
        return finish(state, Outcome.REJECTED, "The arm stays where it was stopped.")
    if failure := _retreat(state, runtime.context.workcell, may_hold_load=True):
        return failure
    return {"stopped": None, "dialogue": [turn(Source.PERCEPTOR, "The arm is empty, and at home.")]}


def slipped(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """The gripper is empty when it should hold a load. Go home, look, and set up the same goals for a new rehearsal."""
    workcell, before = runtime.context.workcell, scene_of(state)
    if failure := _retreat(state, workcell, may_hold_load=False):
        return failure
    observation = workcell.look(before, thorough=True)
    update: State = {
        **plan_from(observation),
        **add_picture(workcell, observation.picture, "After the slip"),
        "first": state.get("first") or state["scene"],
        "stopped": None,
    }
    goals = read(workcell.load_motion(state["motion"]).goals)
    missing_ids = before.keys() - observation.scene.keys()
    lost = [term.text for goal in goals for term in goal.walk() if term.name in missing_ids]
    if lost or state.get("replans", 0) >= MAX_REPLANS:
        cause = f"I no longer see {lost[0]} standing" if lost else f"it has failed {MAX_REPLANS + 1} times"
        message = f"{state['dialogue'][-1]['text']} The arm has stopped, since {cause}."
        return {**update, **finish(state, Outcome.FAILED, message)}
    return {
        **update,
        **discard_plan(state, f"I plan again. {responses.describe_scene(observation.scene)}"),
        "reply": write(_remaining_goals(goals, state, observation.scene)),
    }


def _remaining_goals(goals: Plan, state: State, scene: Scene) -> Plan:
    """`put(id, table)` would move an object that is on the table already, so it is dropped once it holds."""
    remaining = tuple(
        goal for goal in goals if not Put(goal.args).place.asks_for_move or describe_unmet_goals((goal,), scene)
    )
    untouchable = sorted(kept_ids(read(state["reply"]), scene_of(state)) & scene.keys())
    return (*(remaining or goals), *(Term("keep", (Term(id_),)) for id_ in untouchable))


def _retreat(state: State, workcell: Workcell, may_hold_load: bool) -> State | None:
    """Send the arm home, and return the update that ends the request if that fails.

    Each request has a ledger key of its own, so a retreat that was cut short can be approved again.
    """
    stop = state["stopped"]
    assert stop, "only a stopped arm retreats"
    key = f"{stop['motion']}/retreat/{state.get('number', 1)}"
    if failure := workcell.send(workcell.plan_retreat(stop, may_hold_load), key):
        return finish(state, Outcome.FAILED, f"The arm's way home {failure}. The arm has stopped; check the table.")
    return None
