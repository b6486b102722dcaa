"""What every node of an arm graph shares: its workcell, its timing, and an end with a named outcome on a fault."""

import time
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from typing import Any, get_args, get_type_hints

from langchain_core.messages import AIMessage
from langchain_core.runnables import RunnableConfig
from langgraph.graph import END, StateGraph
from langgraph.types import Command
from PIL.Image import Image

from premotor.core.errors import InputError, ModelError, ReplyError, RobotError
from premotor.graphs.state import Settings, State, settings_of
from premotor.graphs.workcells import Workcell
from premotor.language.wording import sentence
from premotor.prompts.dialogue import Turn, turn

Workcells = Callable[[str, Settings], Workcell]
"""Gives the same workcell whenever it is asked for the same thread."""


def said(state: State, source: str, text: str, brief: str = "") -> dict[str, list[Turn]]:
    """The update that adds a turn."""
    return {"dialogue": [*state["dialogue"], turn(source, text, brief)]}


def pictured(state: State, cell: Workcell, picture: Image, caption: str) -> dict[str, Any]:
    """The update that adds a picture of the detections."""
    picture.save(file := cell.new_file("look", "jpg"), quality=88)
    return {"pictures": [*state["pictures"], {"file": file.name, "caption": caption}]}


def finish(outcome: str, message: str, **update: Any) -> Command[Any]:
    return Command(
        goto=END, update={**update, "outcome": outcome, "message": message, "messages": [AIMessage(message)]}
    )


def offered(description: str) -> dict[str, Any]:
    """The update that puts a plan into words, for the approval and for a chat."""
    return {"description": description, "messages": [AIMessage(f"This plan passed every check: {description}")]}


def add_nodes(
    graph: StateGraph[Any, Any, Any, Any], workcells: Workcells, *steps: Callable[..., Command[Any]], **edges: Any
) -> None:
    """Each step takes the state and its workcell. Its edges are in `edges`, or else in its return type."""
    for step in steps:
        onward = edges.get(step.__name__) or get_args(get_args(get_type_hints(step)["return"])[0])
        graph.add_node(step.__name__, _node(step, workcells), input_schema=graph.state_schema, destinations=onward)


def _node(step: Callable[..., Command[Any]], workcells: Workcells) -> Callable[..., Command[Any]]:
    def node(state: State, config: RunnableConfig) -> Command[Any]:
        started = time.perf_counter()
        try:
            cell = workcells(config.get("configurable", {}).get("thread_id", ""), settings_of(state))
        except InputError as error:  # A server's context is first read here.
            return finish("error", sentence(str(error)))
        used = cell.client.usage.copy()
        try:
            command = step(state, cell)
        except (ModelError, RobotError) as error:
            command = finish("error", sentence(str(error)))
        except ReplyError as error:
            command = finish("no_plan", sentence(str(error)))
        ending: Any = command.update or {}
        if state.get("moved") and ending.get("outcome") in ("declined", "no_plan"):  # Those promise an untouched table.
            command = finish(
                **{**ending, "outcome": "failed", "message": f"The arm moved, and then stopped. {ending['message']}"}
            )
        cell.persist()
        usage = Counter(state["usage"])
        usage.update(cell.client.usage - used)
        spent = state["seconds"].get(step.__name__, 0.0) + time.perf_counter() - started
        totals = {"usage": dict(usage), "seconds": {**state["seconds"], step.__name__: round(spent, 3)}}
        return replace(command, update={**(command.update or {}), **totals})

    return node
