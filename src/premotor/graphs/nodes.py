"""How nodes are added to an arm graph, and the updates and routes that all of them use."""

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from typing import Generic, TypeVar

from langchain_core.messages import AIMessage
from langgraph.graph import END, StateGraph
from langgraph.runtime import Runtime
from langgraph.store.base import BaseStore

from premotor.core.errors import InputError, ModelError, ReplyError, RobotError, StorageError
from premotor.core.outcomes import Outcome
from premotor.graphs.carry_over import is_embedded, save_state
from premotor.graphs.memory_store import read_entries
from premotor.graphs.settings import Settings, read_settings
from premotor.graphs.state import GOTO_END, Input, State
from premotor.graphs.workcells.base import Observation, Workcell
from premotor.language.memory import Memory, remembering
from premotor.language.wording import to_sentence
from premotor.tools.rehearsal.record import MotionRecord

StateT = TypeVar("StateT", bound=State)
WorkcellT_co = TypeVar("WorkcellT_co", bound=Workcell, covariant=True)

WorkcellSource = Callable[[str, Settings], Workcell]
"""Takes a thread's id and its settings, and returns the same workcell whenever it is asked for the same thread."""

ArmGraph = StateGraph[StateT, Settings, Input, StateT]


@dataclass(frozen=True)
class Context(Generic[WorkcellT_co]):
    """The `runtime.context` of a node: the request's settings, and the robot, model and files of its thread."""

    settings: Settings
    workcell: WorkcellT_co


Node = Callable[..., State]
"""A function `(state, runtime: Runtime[Context])` that returns the update to the state."""


def add_nodes(graph: ArmGraph[StateT], workcells: WorkcellSource, **nodes: Node) -> None:
    """Add nodes under the names of their keywords. The caller adds all the edges.

    Each node gets its thread's workcell in `runtime.context`, and its time and model usage are added to the state.
    It runs under the robot's lock, with the memory active. A failure of the model or the robot ends the request with
    a named outcome, and the end of a request is the end of its approval.
    """
    for name, node in nodes.items():
        graph.add_node(name, _bind(name, node, workcells), input_schema=graph.state_schema)


def _bind(name: str, node: Node, workcells: WorkcellSource) -> Node:
    def run(state: State, runtime: Runtime[Settings]) -> State:
        started = time.perf_counter()
        settings = read_settings(Settings, state["settings"])
        try:
            workcell = workcells(thread_id(runtime), settings)
        except StorageError:  # It may be mended, so the request keeps its place.
            raise
        except InputError as error:  # The context that a server was sent is first checked here.
            return finish(state, Outcome.ERROR, to_sentence(str(error)))
        usage_before = workcell.client.usage.copy()
        try:
            step = _drop_request if GOTO_END in state else node
            with workcell.hold(), remembering(partial(_load_memory, runtime.store, workcell)):
                update = step(state, replace(runtime, context=Context(settings, workcell)))  # type: ignore[arg-type]
        except (ModelError, RobotError) as error:
            update = finish(state, Outcome.ERROR, to_sentence(str(error)))
        except ReplyError as error:
            update = finish(state, Outcome.NO_PLAN, to_sentence(str(error)))
        if update.get("outcome"):
            workcell.revoke_approval()
        update = {**update, "usage": dict(workcell.client.usage - usage_before)}
        if is_embedded(runtime):
            save_state(workcell.folder, state, update)
        workcell.persist()
        return {**update, "seconds": {name: time.perf_counter() - started}}

    return run


def _load_memory(store: BaseStore | None, workcell: Workcell) -> Memory:
    return Memory(() if store is None else read_entries(store), workcell.regions)


def _drop_request(state: State, runtime: Runtime[Context[Workcell]]) -> State:
    untouched = "nothing more" if state.get("moved") else "nothing"
    message = f"The request was marked as resolved, and {untouched} was moved."
    return {**finish(state, Outcome.REJECTED, message), "question": ""}


def thread_id(runtime: Runtime[Settings]) -> str:
    """Return the id of the running thread, or an empty string if the graph has no checkpointer."""
    return str(runtime.execution_info.thread_id or "") if runtime.execution_info else ""


def finish(state: State, outcome: Outcome, message: str) -> State:
    """Return the update that ends the request.

    The outcomes `declined` and `no_plan` promise an untouched table, so once the arm has moved they become `failed`.
    """
    if state.get("moved") and outcome in (Outcome.DECLINED, Outcome.NO_PLAN):
        outcome, message = Outcome.FAILED, f"The arm moved, and then stopped. {message}"
    return {"outcome": outcome.value, "message": message, "messages": [AIMessage(message)]}


def offer_plan(workcell: Workcell, motion: MotionRecord, description: str, step: int = 0) -> State:
    """Store a checked plan under a new id, and return the update that offers it. Any earlier approval ends.

    Args:
        workcell: Stores the motion.
        motion: The plan's motion.
        description: The plan in plain words.
        step: The index of its first action that is still to be made.
    """
    return offer_stored_plan(workcell, workcell.save_motion(motion), description, step)


def offer_stored_plan(workcell: Workcell, name: str, description: str, step: int = 0) -> State:
    """As `offer_plan`, for a motion that has been stored under a name."""
    workcell.revoke_approval()
    return {
        "motion": name,
        "plan_id": workcell.plan_id_of(name),
        "step": step,
        "obstruction": "",
        "description": description,
        "messages": [AIMessage(f"This plan passed every check: {description}")],
    }


def plan_id_of(state: State, workcell: Workcell) -> str:
    """Return the id of the state's plan. An older thread has none stored."""
    return state.get("plan_id") or workcell.plan_id_of(state["motion"])


def add_picture(workcell: Workcell, observation: Observation, caption: str) -> State:
    """Store a look's picture of the detections, and return the update that lists it."""
    return {"pictures": [workcell.save_look(observation, caption)]}


def has_ended(state: State) -> bool:
    """Return whether the request has an outcome."""
    return bool(state["outcome"])


def unless_ended(destination: str) -> Callable[[State], str]:
    """Return a routing function that goes on to `destination`, unless the request has ended."""

    def route(state: State) -> str:
        return END if has_ended(state) else destination

    return route
