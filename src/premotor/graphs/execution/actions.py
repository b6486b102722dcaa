"""Hands an approved plan to the supervisor, one action at each step of the graph."""

from collections.abc import Callable
from dataclasses import dataclass

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.graphs.execution.progress import Progress, report
from premotor.graphs.nodes import Context, StateT, finish, plan_id_of
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.prompts.dialogue import Source, turn
from premotor.tools.motion.actions import Action
from premotor.tools.motion.executor import ExecutionFailure
from premotor.tools.supervision.arm_rules import ArmAction
from premotor.tools.supervision.transfer_check import starts_transfer


@dataclass(frozen=True)
class PendingAction:
    """The action for the current step.

    Attributes:
        action: What to send.
        key: Its key in the ledger. An action whose key is there already is not sent again.
        then: What follows it. `CLEARED` means that the transfer goes on at once.
    """

    action: ArmAction
    key: str
    then: Progress


ActionSource = Callable[[StateT, Workcell], PendingAction]


def rehearsed_action(state: State, workcell: Workcell) -> PendingAction:
    """Return the current step of the stored motion: the very trajectories that were rehearsed."""
    step, motion = state["step"], workcell.load_motion(state["motion"])
    if step == len(motion.actions) - 1:
        then = Progress.FINISHED
    else:
        then = Progress.LOOK if starts_transfer(motion, step + 1) else Progress.CLEARED
    return PendingAction(Action.from_dict(motion.actions[step]), f"{state['motion']}/{step}", then)


def start_step(motion: str, step: int) -> State:
    """Return the update that hands a step to `execute`. If the process dies there, the next request finds it marked."""
    return {"step": step, "stopped": {"motion": motion, "step": step}, **report(Progress.CLEARED)}


def execute(state: StateT, runtime: Runtime[Context[Workcell]], *, next_action: ActionSource[StateT]) -> State:
    """Send one action. A process that was not given the approval finds nothing cleared, and sends nothing."""
    workcell, step = runtime.context.workcell, state["step"]
    supervisor, plan_id, pending = workcell.supervisor, plan_id_of(state, workcell), next_action(state, workcell)
    if not (supervisor.is_cleared(plan_id, pending.action) or supervisor.was_sent(pending.key)):
        return report(Progress.INTERRUPTED)
    failure = supervisor.send(plan_id, pending.action, pending.key)
    if not failure and pending.then is Progress.CLEARED:
        return {**start_step(state["motion"], step + 1), "moved": True}
    if not failure:
        return {"step": step + 1, "moved": True, "stopped": None, **report(pending.then)}
    sentence = f"Step {step + 1}, {pending.action.text}, {failure}."
    if failure is ExecutionFailure.SLIPPED:
        return {"moved": True, "dialogue": [turn(Source.PERCEPTOR, sentence)], **report(Progress.SLIPPED)}
    return {"moved": True, **finish(state, Outcome.FAILED, f"{sentence} The arm has stopped; check the table.")}
