"""Waits for the person when a table that changed half way through a plan leaves no way to finish it."""

from langchain_core.messages import AIMessage
from langgraph.graph import END
from langgraph.runtime import Runtime

from premotor.core.faults import Fault
from premotor.graphs.dialogue import person
from premotor.graphs.execution.recheck import plan_remaining_goals
from premotor.graphs.nodes import Context, add_picture, has_ended
from premotor.graphs.observations import plan_from
from premotor.graphs.state import State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.language.terms import read
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, is_objection, turn


def ask_to_clear(state: State, fault: Fault) -> State:
    """Return the update that asks the person to put the table right."""
    cause = to_sentence(f"I see no way to finish: {fault.for_person().replace('_', ' ')}")
    question = (
        f"{state['obstruction']} {cause} The arm is at home. Will you put that right, and tell me when to look again?"
    )
    return {"question": question, "dialogue": [turn(Source.SIMULATOR, question)], "messages": [AIMessage(question)]}


def obstructed(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    """Wait for any answer, and look again. The same goals are then rehearsed, and need a new approval."""
    reply = person(state, runtime)
    if reply.get("outcome"):
        return reply
    workcell = runtime.context.workcell
    observation = workcell.look(scene_of(state), state["thorough"])
    goals = tuple(goal for goal in read(state["reply"]) if goal.name == "put")
    return {
        **plan_from(observation),
        **add_picture(workcell, observation.picture, "After the answer"),
        **reply,
        **plan_remaining_goals(state, goals, observation.scene, state["obstruction"]),
    }


def route_rehearsal(state: State) -> str:
    """A plan that passed goes to the person, and an objection to the planner."""
    if has_ended(state):
        return END
    if state["question"]:
        return "obstructed"
    return "planner" if is_objection(state["dialogue"][-1]) else "approve"
