"""Follows the approved sub-goals on the real table, and notices when the table stops looking like them."""

from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.graphs.execution.actions import PendingAction, start_step
from premotor.graphs.execution.recheck import MAX_REPLANS, MAX_REPORTED_CHANGES, TableCheck
from premotor.graphs.nodes import Context, finish
from premotor.graphs.plan_diffuser.state import DiffuserState, Subgoal
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal, goals_reached_by
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language import responses
from premotor.language.places import describe_unmet_goals
from premotor.language.terms import Term
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, turn
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.motion.suction_routes import route_within_limits
from premotor.tools.subgoals.checks import compose_goal_picture, describe_differences, find_intruders, is_as_approved
from premotor.tools.subgoals.generation import factory
from premotor.tools.subgoals.view import View

MAX_RETRIES = 2
"""The most steps of one plan that are tried again."""


def recheck_subgoal(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Compare the table with the sub-goal just aimed at. Go on to the next step, try this one again, or replan."""
    workcell, step = runtime.context.workcell, state["step"]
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
        if last["id"] in misplaced and last["id"] in real.scene and state["retries"] < MAX_RETRIES:
            report = f"I do not see {describe_subgoal(last)}, so the arm tries step {step} again."
            step, excused, misplaced = step - 1, excused | {last["id"]}, []
            update |= {"dialogue": [turn(Source.PERCEPTOR, report)], "step": step, "retries": state["retries"] + 1}

    if step == len(subgoals) and not misplaced:
        return {**update, "table_check": TableCheck.FINISHED.value}
    problems = describe_differences(expected, real.scene, excused) or [
        f"{Term(id_).text} is not at its goal" for id_ in misplaced
    ]
    if problems:
        replan = _replan({**state, "subgoals": subgoals}, real, real_file, problems)
        return {**replan, "dialogue": update["dialogue"] + replan["dialogue"], "table_check": TableCheck.REPLAN.value}
    return {**update, "observed": real_file, "table_check": TableCheck.PROCEED.value}


def policy(state: DiffuserState, runtime: Runtime[Context[SuctionWorkcell]]) -> DiffuserState:
    """Choose the pick and the place that turn the real picture into the next sub-goal."""
    real_file = state.get("observed")
    if not real_file:  # The policy acts only on a picture that the recheck has accepted.
        return {"stopped": None}
    real = runtime.context.workcell.load_view(real_file)
    try:
        action = _choose_action(runtime.context, state["subgoals"][state["step"]], real)
    except Fault as fault:
        return {**_replan(state, real, real_file, [fault.for_person()]), "observed": ""}
    return {**start_step(state, state["step"]), "action": action.to_dict(), "observed": ""}


def chosen_action(state: DiffuserState, workcell: Workcell) -> PendingAction:
    """Return the action that the policy chose. Each retry of a step has a ledger key of its own."""
    key = f"{state['motion']}/{state['step']}/{state['retries']}"
    return PendingAction(PickPlace.from_dict(state["action"]), key, ends_at_home=True)


def _choose_action(context: Context[SuctionWorkcell], subgoal: Subgoal, real: View) -> PickPlace:
    """Raises `Fault` if the way is blocked, or if the action is not the step that the person approved."""
    id_ = subgoal["id"]
    before, after = context.workcell.load_view(subgoal["before"]), context.workcell.load_view(subgoal["after"])
    if blockers := find_intruders(real, before, after, id_):
        raise Fault(f"{Term(blockers[0]).text} is in the way of {Term(id_).text}", objects=[id_, blockers[0]])
    if id_ not in real.scene:
        raise Fault(f"{Term(id_).text} is not in view", objects=[id_])
    action = factory.load_policy(context.settings.policy).act(
        real.picture, compose_goal_picture(real, before, after, id_)
    )
    if not is_as_approved(action, real, after, id_):
        raise Fault(f"the policy's action, {action.text}, would not leave {describe_subgoal(subgoal)}", objects=[id_])
    return route_within_limits(action, real.scene[id_], context.workcell.limits)


def _replan(state: DiffuserState, real: View, real_file: str, problems: list[str]) -> DiffuserState:
    """Discard the remaining steps, and plan from the real table. The new plan will need its own approval."""
    made = state["made"] + [subgoal for subgoal in state["subgoals"] if subgoal["real"]]
    update: DiffuserState = {"made": made, "subgoals": []}
    report = to_sentence("; ".join(problems[:MAX_REPORTED_CHANGES]))
    if state["replans"] >= MAX_REPLANS:
        message = f"None of {MAX_REPLANS + 1} plans in turn could be followed. {report}"
        return {**update, "dialogue": [turn(Source.PERCEPTOR, report)], **finish(state, Outcome.NO_PLAN, message)}
    perceptor_turn = turn(Source.PERCEPTOR, f"{report} I plan again. {responses.describe_scene(real.scene)}")
    return {**update, "dialogue": [perceptor_turn], "origin": real_file, "replans": state["replans"] + 1}
