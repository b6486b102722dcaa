"""Sends an approved plan to the arm, one action at each step of the graph."""

from collections.abc import Callable
from dataclasses import dataclass

from langgraph.runtime import Runtime

from premotor.core.outcomes import Outcome
from premotor.graphs.nodes import Context, StateT, finish
from premotor.graphs.state import State
from premotor.graphs.workcells.base import ArmAction, Workcell
from premotor.prompts.dialogue import Source, turn
from premotor.tools.motion.actions import Action
from premotor.tools.motion.executor import ExecutionFailure


@dataclass(frozen=True)
class PendingAction:
    """The action for the current step.

    Attributes:
        action: What to send.
        key: Its key in the ledger. An action whose key is there already is not sent again.
        ends_at_home: Whether it leaves the arm empty and clear of the table. If not, the next action follows at once.
    """

    action: ArmAction
    key: str
    ends_at_home: bool


ActionSource = Callable[[StateT, Workcell], PendingAction]


def rehearsed_action(state: State, workcell: Workcell) -> PendingAction:
    """Return the current step of the stored motion: the very trajectories that were rehearsed."""
    step, actions = state["step"], workcell.load_motion(state["motion"]).actions
    return PendingAction(Action.from_dict(actions[step]), f"{state['motion']}/{step}", step == len(actions) - 1)


def start_step(state: State, step: int) -> State:
    """Return the update that hands a step to `execute`. If the process dies there, the next request finds it marked."""
    return {"step": step, "moved": True, "stopped": {"motion": state["motion"], "step": step}}


def execute(state: StateT, runtime: Runtime[Context[Workcell]], *, next_action: ActionSource[StateT]) -> State:
    """Send one action, through the ledger."""
    workcell, step = runtime.context.workcell, state["step"]
    pending = next_action(state, workcell)
    failure = workcell.send(pending.action, pending.key)
    if not failure and pending.ends_at_home:
        return {"step": step + 1, "moved": True, "stopped": None, "has_slipped": False}
    if not failure:
        return {**start_step(state, step + 1), "has_slipped": False}
    report = f"Step {step + 1}, {pending.action.text}, {failure}."
    if failure is ExecutionFailure.SLIPPED:
        return {**start_step(state, step), "has_slipped": True, "dialogue": [turn(Source.PERCEPTOR, report)]}
    message = f"{report} The arm has stopped; check the table."
    return {**start_step(state, step), **finish(state, Outcome.FAILED, message)}
