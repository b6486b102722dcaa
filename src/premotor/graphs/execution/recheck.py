"""The look before each transfer of a rehearsed motion. A table that has changed needs a new plan and a new approval."""

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene
from premotor.graphs import history
from premotor.graphs.execution.actions import start_step
from premotor.graphs.execution.progress import Progress, report
from premotor.graphs.execution.remaining import restate_goals
from premotor.graphs.nodes import Context, add_picture, finish, plan_id_of
from premotor.graphs.observations import plan_from
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Observation, Workcell
from premotor.language import responses
from premotor.language.constructs import construct_of
from premotor.language.goals import Put, calls_user_skill, kept_ids
from premotor.language.places import describe_unmet_goals
from premotor.language.terms import Plan, Term, read, write
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, turn
from premotor.tools.rehearsal.scene_changes import describe_changes
from premotor.tools.supervision.transfer_check import check_transfer

MAX_REPLANS = 2
"""The most new plans that one request gets, after changes of the table and slips together."""


def is_interrupted(state: State, workcell: Workcell) -> bool:
    """Return whether the plan's approval has ended, or the robot has an unfinished action."""
    supervisor = workcell.supervisor
    return not supervisor.is_approved(plan_id_of(state, workcell)) or supervisor.state.unfinished is not None


def recheck_scene(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Compare the table with the twin. Clear the next transfer, after adjusting it to a small shift if need be."""
    workcell, step = runtime.context.workcell, state["step"]
    if is_interrupted(state, workcell):
        return report(Progress.INTERRUPTED)
    motion, looks = workcell.load_motion(state["motion"]), []
    known_error = workcell.supervisor.state.calibration_error

    def look(expected: Scene) -> Observation:
        looks.append((expected, workcell.look(expected, state["thorough"])))
        return looks[-1][1]

    try:
        cleared = check_transfer(workcell.supervisor, state["plan_id"], motion, scene_of(state), step, look)
    except Fault as fault:
        if not looks or workcell.supervisor.state.calibration_error != known_error:
            look(motion.scene_before(step, scene_of(state)))
        observation = looks[-1][1]
        cause = to_sentence(fault.for_person())
        update = plan_again(state, workcell, observation, cause, "When the plan stopped")
        return {**update, "obstruction": cause if state.get("moved") else ""}
    if cleared is motion:
        return start_step(state["motion"], step)
    name, (expected, observation) = workcell.save_motion(cleared), looks[-1]
    update = {"motion": name, **start_step(name, step)}
    if shifts := describe_changes(expected, observation.scene):
        sentence = f"{to_sentence('; '.join(shifts))} The shift is small, so I rehearsed the same plan again."
        update |= {
            "dialogue": [turn(Source.PERCEPTOR, sentence)],
            "plan": [action["text"] for action in cleared.actions],
        }
    return update


def plan_again(state: State, workcell: Workcell, observation: Observation, cause: str, caption: str) -> State:
    """Return the update that drops the approved plan, and starts a new one from what the table now shows.

    If the arm has not moved, the planner starts again. Otherwise the request's own words no longer fit the table, as
    with half a swap, and the goals that were approved are rehearsed again.

    Args:
        state: The state, with the plan.
        workcell: The thread's workcell.
        observation: The look that stopped the plan.
        cause: Why it stopped, as a sentence.
        caption: For the look's picture.
    """
    workcell.revoke_approval()
    update: State = {**plan_from(observation), **add_picture(workcell, observation, caption), "stopped": None}
    onward: State = {"reply": "", **report(Progress.REPLAN)}
    if state.get("moved"):
        update["first"] = state.get("first") or state["scene"]
        goals = restate_goals(workcell.load_motion(state["motion"]), state["step"], observation.scene)
        onward = plan_remaining_goals(state, goals, observation.scene, cause)
    if state.get("replans", 0) >= MAX_REPLANS and not onward.get("outcome"):
        onward = finish(state, Outcome.NO_PLAN, f"{cause} The plan has now failed {MAX_REPLANS + 1} times.")
    if onward.get("outcome"):
        return {**update, **onward}

    news = f"{responses.PLAN_AGAIN} {responses.describe_scene(observation.scene)}"
    is_said = state["dialogue"][-1]["text"] == cause
    return {
        **update,
        **onward,
        "dialogue": [turn(Source.PERCEPTOR, news if is_said else f"{cause} {news}")],
        "replans": state.get("replans", 0) + 1,
        "plan": [],
        "motion": "",
        "step": 0,
    }


def plan_remaining_goals(state: State, goals: Plan, scene: Scene, cause: str) -> State:
    """Return the update that sends approved goals to a new rehearsal, or ends the request if an object is gone."""
    missing_ids = scene_of(state).keys() - scene.keys()
    if lost := [term.text for goal in goals for term in goal.walk() if term.name in missing_ids]:
        return finish(state, Outcome.FAILED, f"{cause} The arm has stopped, since I no longer see {lost[0]} standing.")
    if any(map(calls_user_skill, read(state["reply"]))):
        reason = "a look cannot show which of the plan's skills have been used"
        return finish(state, Outcome.FAILED, f"{cause} The arm has stopped, since {reason}.")
    return {"reply": write(_remaining_goals(goals, state, scene)), **report(Progress.REHEARSE)}


def _remaining_goals(goals: Plan, state: State, scene: Scene) -> Plan:
    """`put(id, table)` would move an object that is on the table already, so it is dropped once it holds."""
    remaining = tuple(
        goal
        for goal in goals
        if not (isinstance(put := construct_of(goal), Put) and put.place.asks_for_move)
        or describe_unmet_goals((goal,), scene)
    )
    approved = history.resolve_past(read(state["reply"]), state)
    untouchable = sorted(kept_ids(approved, scene_of(state)) & scene.keys())
    return (*(remaining or goals), *(Term("keep", (Term(id_),)) for id_ in untouchable))
