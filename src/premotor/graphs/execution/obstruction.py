"""Waits for the person when a table that changed half way through a plan leaves no way to finish it."""

from langchain_core.messages import AIMessage
from langgraph.graph import END
from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import DecisionType, ReviewArgs, make_plan_id
from premotor.graphs.execution.approval import ask_for_decision
from premotor.graphs.execution.progress import Progress, report
from premotor.graphs.execution.recheck import MAX_REPLANS, plan_remaining_goals
from premotor.graphs.nodes import Context, add_picture, finish, has_ended
from premotor.graphs.observations import plan_from
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language.goals import Keep
from premotor.language.terms import read
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, is_objection, turn


def ask_to_put_right(state: State, fault: Fault) -> State:
    """Return the update that asks the person to put the table right, or ends the request if it has asked enough."""
    cause = f"{state['obstruction']} {to_sentence(f'I see no way to finish: {fault.for_person()}')}".replace("_", " ")
    if state["replans"] > MAX_REPLANS:
        return finish(state, Outcome.NO_PLAN, cause)
    description = f"{cause} The arm is at home. Put that right, and approve another look."
    return {
        "description": description,
        "dialogue": [turn(Source.SIMULATOR, cause)],
        "messages": [AIMessage(description)],
        **report(Progress.OBSTRUCTED),
    }


def obstructed(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Look again once the person says so. The same goals are then rehearsed, and need an approval of their own."""
    workcell = runtime.context.workcell
    plan_id = make_plan_id(f"{workcell.folder.name}/{state.get('number', 1)}/look/{state['replans']}".encode())
    args: ReviewArgs = {"plan": ["look"], "plan_id": plan_id, "recovery": True}
    decision = ask_for_decision(workcell, state["description"], args, (DecisionType.APPROVE, DecisionType.REJECT))
    if decision["type"] != DecisionType.APPROVE:
        return finish(state, Outcome.REJECTED, "The rest of the plan was dropped, and nothing more was moved.")
    observation = workcell.look(scene_of(state), state["thorough"])
    goals = tuple(goal for goal in read(state["reply"]) if goal.name != Keep.name)
    return {
        **plan_from(observation),
        **add_picture(workcell, observation, "Another look"),
        **plan_remaining_goals(state, goals, observation.scene, state["obstruction"]),
        "replans": state["replans"] + 1,
    }


def route_rehearsal(state: State) -> str:
    """A plan that passed is proposed to the person, and an objection goes to the planner."""
    if has_ended(state):
        return END
    if state.get("progress") == Progress.OBSTRUCTED:
        return "obstructed"
    return "planner" if is_objection(state["dialogue"][-1]) else "propose"
