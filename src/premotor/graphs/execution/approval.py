"""Asks the person before the arm moves, and gives the supervisor their approval of that one plan."""

from collections.abc import Sequence
from typing import cast

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from premotor.core.errors import StorageError
from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import Decision, DecisionType, ReviewArgs, review_request
from premotor.graphs.nodes import Context, finish, plan_id_of
from premotor.graphs.state import State, set_plan_aside
from premotor.graphs.workcells.base import Workcell
from premotor.prompts.dialogue import Brief, Source, turn
from premotor.tools.motion.actions import Action


def approve(state: State, runtime: Runtime[Context[Workcell]], *, allowed: Sequence[DecisionType]) -> State:
    """Wait for the person's decision on the plan. A rejection's reason goes to the planner."""
    workcell = runtime.context.workcell
    workcell.revoke_approval()
    plan_id = plan_id_of(state, workcell)
    step = state["step"] if state.get("plan_id") else 0  # An older thread did not reset the step for a new plan.
    args: ReviewArgs = {"plan": state["plan"][step:], "plan_id": plan_id, **state["exhibits"]}
    if state["dialogue"][-1]["brief"] == Brief.WAITING:
        args["reminder"] = state["dialogue"][-1]["text"]
    decision = ask_for_decision(workcell, state["description"], args, allowed)
    if decision["type"] == DecisionType.APPROVE:
        actions = workcell.load_motion(state["motion"]).actions
        if workcell.plan_id_of(state["motion"]) != plan_id:
            raise StorageError(
                f"{workcell.folder / state['motion']} has changed since its rehearsal; send the request again"
            )
        workcell.supervisor.approve(plan_id, list(map(Action.from_dict, actions)) or None)
        return {"decision": DecisionType.APPROVE.value, "plan_id": plan_id, "step": step}
    if decision["type"] == DecisionType.EDIT:
        return {"decision": DecisionType.EDIT.value, "change": decision.get("edited_action")}
    reason = str(decision.get("message") or "").strip()
    if reason and state.get("moved") and workcell.load_motion(state["motion"]).actions:
        # Planning from the request's words again would repeat what has been done, such as half of a swap.
        message = "The rest of the plan was rejected. Some of it has been done, so send your change as a new request."
        return finish(state, Outcome.REJECTED, message)
    if reason:
        rejection = turn(Source.USER, reason, Brief.REJECTED)
        return {"decision": DecisionType.REJECT.value, "dialogue": [rejection], **set_plan_aside(state)}
    untouched = "nothing more" if state.get("moved") else "nothing"
    return finish(state, Outcome.REJECTED, f"The plan was rejected, and {untouched} was moved.")


def ask_for_decision(
    workcell: Workcell, description: str, args: ReviewArgs, allowed: Sequence[DecisionType]
) -> Decision:
    """Interrupt the graph in Agent Chat UI's shape, again and again until the reply is one decision that counts.

    Args:
        workcell: Its supervisor's token tells a decision for this process from one that is being replayed.
        description: What the arm would do, in plain words.
        args: Its steps and its id, and whatever else the person is shown.
        allowed: The decisions that end the wait.
    """
    review = review_request(description, args, allowed)
    expected = {"plan_id": args["plan_id"], "token": workcell.supervisor.token}
    while True:
        match interrupt(review):
            case {"decisions": [{"type": kind} as decision]} if kind in allowed:
                if kind != DecisionType.APPROVE or all(
                    decision.get(key, value) == value for key, value in expected.items()
                ):
                    return cast(Decision, decision)
