"""Deals with the robot's own state: a load in the hand, an unfinished action, a slip, or an interrupted plan."""

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import DecisionType, ReviewArgs, make_plan_id
from premotor.graphs.execution.approval import ask_for_decision
from premotor.graphs.execution.progress import Progress, report
from premotor.graphs.execution.recheck import plan_again
from premotor.graphs.nodes import Context, finish, offer_plan, plan_id_of
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.prompts.dialogue import Source, turn
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER

_RECOVERY = "It will put any load back where it came from, rise and go home. Check that its way is clear."
INTERRUPTION = "The plan was interrupted, which ended its approval."


def inspect(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Compare the robot with its stored state, whichever thread drove it last, and say what was found."""
    workcell, stop = runtime.context.workcell, state.get("stopped")
    if not workcell.can_move:
        return report(Progress.START)
    workcell.revoke_approval()
    finding = workcell.supervisor.inspect(lambda: workcell.action_at(stop) if stop else None)
    update: State = {"dialogue": [turn(Source.PERCEPTOR, finding.report)]} if finding.report else {}
    if finding.needs_recovery:
        return {**update, **report(Progress.STUCK)}
    return {**update, **_go_on(state)}


def recover(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Free an arm that was left at the table. That motion takes an approval of its own."""
    workcell = runtime.context.workcell
    supervisor, stop = workcell.supervisor, state.get("stopped")
    # Another client may have freed the arm, or left it elsewhere, while this thread waited.
    finding = supervisor.inspect(lambda: workcell.action_at(stop) if stop else None)
    if not finding.needs_recovery:
        return _go_on(state)
    unfinished = supervisor.state.unfinished
    assert unfinished, "only an unfinished action needs a recovery"
    identity = f"{workcell.folder.name}/{state.get('number', 1)}/{unfinished.model_dump_json()}"
    plan_id = make_plan_id(identity.encode())
    args: ReviewArgs = {"plan": ["release", "home"], "plan_id": plan_id, "recovery": True}
    allowed = (DecisionType.APPROVE, DecisionType.REJECT)
    if ask_for_decision(workcell, f"{finding.report} {_RECOVERY}", args, allowed)["type"] != DecisionType.APPROVE:
        return finish(state, Outcome.REJECTED, "The arm stays where it was stopped.")
    supervisor.approve(plan_id, None)
    if failure := _retreat(state, workcell, plan_id):
        return failure
    return {"dialogue": [turn(Source.PERCEPTOR, "The arm is empty, and at home.")], **_go_on(state)}


def resume_motion(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Offer the rest of an interrupted motion as a new plan, from the start of the transfer that was under way."""
    workcell = runtime.context.workcell
    motion = workcell.load_motion(state["motion"])
    if state["step"] >= len(motion.actions) - 1:
        return report(Progress.FINISHED)
    step = state["step"] - state["step"] % ACTIONS_PER_TRANSFER
    made = f" The first {step} steps have been made." if step else ""
    description = state["description"].partition(f" {INTERRUPTION}")[0]
    return {**offer_plan(workcell, motion, f"{description} {INTERRUPTION}{made}", step), **report(Progress.RESUME)}


def slipped(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """The hand has lost its load. Go home, look, and set up the same goals for a new rehearsal and a new approval."""
    workcell = runtime.context.workcell
    plan_id = plan_id_of(state, workcell)
    if not workcell.supervisor.is_approved(plan_id):
        return report(Progress.INTERRUPTED)
    if failure := _retreat(state, workcell, plan_id):
        return failure
    expected = workcell.load_motion(state["motion"]).scene_before(state["step"], scene_of(state))
    observation = workcell.look(expected, thorough=True)
    return plan_again(state, workcell, observation, state["dialogue"][-1]["text"], "After the slip")


def _go_on(state: State) -> State:
    return {"stopped": None, **report(Progress.RESUME if state["motion"] else Progress.START)}


def _retreat(state: State, workcell: Workcell, plan_id: str) -> State | None:
    """Send the arm home, and return the update that ends the request if that fails."""
    if failure := workcell.supervisor.retreat(plan_id, f"{plan_id}/retreat"):
        return finish(state, Outcome.FAILED, f"The arm's way home {failure}. The arm has stopped; check the table.")
    return None
