"""Asks the person before the arm moves."""

from collections.abc import Sequence
from typing import cast

from langgraph.runtime import Runtime
from langgraph.types import interrupt

from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import Decision, DecisionType, ReviewArgs
from premotor.graphs.nodes import Context, finish
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.prompts.dialogue import Brief, Source, turn


def approve(state: State, runtime: Runtime[Context[Workcell]], *, allowed: Sequence[DecisionType]) -> State:
    """Wait for the person's decision on the plan. A rejection's reason goes to the planner."""
    decision = ask_for_decision(state["description"], {"plan": state["plan"], **state["exhibits"]}, allowed)
    if decision["type"] == DecisionType.APPROVE:
        return {"decision": DecisionType.APPROVE.value, "step": 0}
    if decision["type"] == DecisionType.EDIT:
        return {"decision": DecisionType.EDIT.value, "change": decision.get("edited_action")}
    if reason := str(decision.get("message") or "").strip():
        rejection = turn(Source.USER, reason, Brief.REJECTED)
        return {"decision": DecisionType.REJECT.value, "dialogue": [rejection], "plan": [], "motion": ""}
    untouched = "nothing more" if state.get("moved") else "nothing"
    return finish(state, Outcome.REJECTED, f"The plan was rejected, and {untouched} was moved.")


def ask_for_decision(description: str, args: ReviewArgs, allowed: Sequence[DecisionType]) -> Decision:
    """Interrupt the graph in Agent Chat UI's shape, again and again until the reply is one allowed decision.

    Args:
        description: What the arm would do, in plain words.
        args: Its steps, and whatever else the person is shown.
        allowed: The decisions that end the wait.
    """
    review = {
        "action_requests": [{"name": "execute", "args": args, "description": description}],
        "review_configs": [{"action_name": "execute", "allowed_decisions": [kind.value for kind in allowed]}],
    }
    while True:
        match interrupt(review):
            case {"decisions": [{"type": kind} as decision]} if kind in allowed:
                return cast(Decision, decision)
