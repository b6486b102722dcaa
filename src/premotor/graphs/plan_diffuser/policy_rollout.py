"""Follows the approved sub-goals on the real table, and notices when the table stops looking like them."""

import math

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject
from premotor.graphs.execution.actions import PendingAction, start_step
from premotor.graphs.execution.progress import Progress
from premotor.graphs.execution.recheck import MAX_REPLANS, is_interrupted
from premotor.graphs.execution.recovery import INTERRUPTION
from premotor.graphs.nodes import Context, finish
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, goals_reached_by
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language import responses
from premotor.language.places import describe_unmet_goals, place_of
from premotor.language.terms import Term, read
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, turn
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.pick_point import list_actions
from premotor.tools.rehearsal.suction_twin import rehearse_actions
from premotor.tools.subgoals.checks import (
    REAL_TOLERANCE,
    compose_goal_picture,
    describe_differences,
    find_intruders,
    has_turned,
    is_as_approved,
)
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.view import View
from premotor.tools.supervision.transfer_check import MAX_REPORTED_CHANGES

MAX_RETRIES = 2
"""The most steps of one plan that are tried again."""


def recheck_subgoal(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Compare the table with the sub-goal just aimed at. Go on to the next step, try this one again, or replan."""
    workcell, step = runtime.context.workcell, state["step"]
    if is_interrupted(state, workcell):
        return {"progress": Progress.INTERRUPTED.value}
    subgoals = list(state["subgoals"])
    expected = workcell.load_view(subgoals[step - 1]["after"] if step else state["origin"]).scene
    real = workcell.take_view(expected)
    real_file = workcell.save_view(real)

    # An object that is at its goal need not be exactly where the picture has it.
    goals = goals_reached_by(state["made"] + subgoals[:step], expected)
    misplaced = [goal.args[0].name for goal in goals if describe_unmet_goals((goal,), real.scene)]
    excused = {goal.args[0].name for goal in goals} - set(misplaced)
    update: DiffuserState = {"subgoals": subgoals, "dialogue": []}
    if step:
        last = subgoals[step - 1] = {**subgoals[step - 1], "real": real_file}
        if last["id"] in misplaced and state["retries"] < MAX_RETRIES and _is_near_an_end(last, real, workcell):
            report = f"I do not see {describe_subgoal(last)}, so the arm tries step {step} again."
            step, excused, misplaced = step - 1, excused | {last["id"]}, []
            update |= {"dialogue": [turn(Source.PERCEPTOR, report)], "step": step, "retries": state["retries"] + 1}

    if step == len(subgoals) and not misplaced:
        return {**update, "progress": Progress.FINISHED.value}
    problems = describe_differences(expected, real.scene, excused) or [
        f"{Term(id_).text} is not at its goal" for id_ in misplaced
    ]
    if problems:
        replan = _replan({**state, "subgoals": subgoals}, real, real_file, problems)
        return {**replan, "dialogue": update["dialogue"] + replan["dialogue"], "progress": Progress.REPLAN.value}
    return {**update, "observed": real_file, "progress": Progress.CLEARED.value}


def policy(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Choose the pick and the place that turn the real picture into the next sub-goal, and rehearse them."""
    workcell, real_file = runtime.context.workcell, state.get("observed")
    if not real_file or is_interrupted(state, workcell):  # It acts only on a picture that this process has accepted.
        return {"stopped": None}
    real, subgoal = workcell.load_view(real_file), state["subgoals"][state["step"]]
    try:
        action = _choose_action(runtime.context, subgoal, real)
        workcell.supervisor.clear(state["plan_id"], [action], real.scene[subgoal["id"]])
    except Fault as fault:
        return {**_replan(state, real, real_file, [fault.for_person()]), "observed": ""}
    return {**start_step(state["motion"], state["step"]), "action": action.to_dict(), "observed": ""}


def resume_subgoals(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Leave only the steps that an interrupted plan has still to make. They are offered as a new plan."""
    made, remaining = state["subgoals"][: state["step"]], state["subgoals"][state["step"] :]
    return {
        "made": state["made"] + made,
        "subgoals": remaining,
        "origin": made[-1]["after"] if made else state["origin"],
        "notes": list(dict.fromkeys([INTERRUPTION, *state["notes"]])),
        "step": 0,
        "progress": Progress.RESUME.value,
    }


def chosen_action(state: DiffuserState, workcell: Workcell) -> PendingAction:
    """Return the action that the policy chose. Each retry of a step has a ledger key of its own."""
    key = f"{state['motion']}/{state['step']}/{state['retries']}"
    return PendingAction(PickPlace.from_dict(state["action"]), key, then=Progress.LOOK)


def _is_near_an_end(subgoal: Subgoal, real: View, workcell: SuctionWorkcell) -> bool:
    """Whether a step's object is still near its pick, or has landed near its target. Anything else needs a new plan."""
    obj = real.scene.get(subgoal["id"])
    ends = (workcell.load_view(file).scene[subgoal["id"]] for file in (subgoal["before"], subgoal["after"]))
    return obj is not None and any(math.dist(obj.position[:2], end.position[:2]) <= REAL_TOLERANCE for end in ends)


def _choose_action(context: Context[SuctionWorkcell], subgoal: Subgoal, real: View) -> PickPlace:
    """Raises `Fault` if the way is blocked, or the action is not the approved step, or it fails in rehearsal."""
    id_ = subgoal["id"]
    before, after = context.workcell.load_view(subgoal["before"]), context.workcell.load_view(subgoal["after"])
    if blockers := find_intruders(real, before, after, id_):
        raise Fault(f"{Term(blockers[0]).text} is in the way of {Term(id_).text}", objects=[id_, blockers[0]])
    if id_ not in real.scene:
        raise Fault(f"{Term(id_).text} is not in view", objects=[id_])
    end = SceneObject.from_dict(subgoal["end"])
    if context.settings.generator == factory.NO_GENERATOR:
        actions = _plan_by_geometry(real, before.scene[id_], end)
    else:
        goal_picture = compose_goal_picture(real, before, after, id_)
        action = factory.load_policy(context.settings.policy).act(real.picture, goal_picture)
        if not is_as_approved(action, real, after, id_):
            description = f"the policy's action, {action.text}, would not leave {describe_subgoal(subgoal)}"
            raise Fault(description, objects=[id_])
        actions = [action]
    workcell, place = context.workcell, place_of(read(subgoal["place"])[0])
    return rehearse_actions(actions, real.scene, workcell.types, workcell.limits, end, place)


def _plan_by_geometry(real: View, start: SceneObject, end: SceneObject) -> list[PickPlace]:
    """List the actions for an object that is near the step's start or, for a second try, near its end.

    Unless it has turned, its planned yaw is used, since a symmetric object may be detected at any of its equal poses.
    """
    seen, mask = real.scene[end.id], real.masks[end.id]
    if not mask.any():
        raise Fault(f"{Term(end.id).text} is covered", objects=[end.id])
    nearest = min(start, end, key=lambda pose: math.dist(pose.position, seen.position))
    yaw = seen.yaw if has_turned(nearest, seen) else nearest.yaw
    return list_actions(real.picture, mask, seen.resting(seen.x, seen.y, seen.bottom, yaw), end)


def _replan(state: DiffuserState, real: View, real_file: str, problems: list[str]) -> DiffuserState:
    """Discard the remaining steps, and plan from the real table. The new plan will need its own approval."""
    made = state["made"] + [subgoal for subgoal in state["subgoals"] if subgoal["real"]]
    update: DiffuserState = {"made": made, "subgoals": []}
    report = to_sentence("; ".join(problems[:MAX_REPORTED_CHANGES]))
    if state["replans"] >= MAX_REPLANS:
        message = f"None of {MAX_REPLANS + 1} plans in turn could be followed. {report}"
        return {**update, "dialogue": [turn(Source.PERCEPTOR, report)], **finish(state, Outcome.NO_PLAN, message)}
    perceptor_turn = turn(Source.PERCEPTOR, f"{report} {responses.PLAN_AGAIN} {responses.describe_scene(real.scene)}")
    return {**update, "dialogue": [perceptor_turn], "origin": real_file, "replans": state["replans"] + 1}
