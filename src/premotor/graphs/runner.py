"""Runs a graph on a thread that is checkpointed, with a person to answer its interrupts."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, Protocol

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.plan_diffuser import graph as plan_diffuser
from premotor.graphs.state import Settings, State
from premotor.graphs.workcells import SuctionCell, Workcell
from premotor.prompts.dialogue import Turn


class Person(Protocol):
    """Returning None leaves the thread paused."""

    def answer(self, question: str) -> str | None: ...

    def review(self, description: str, args: dict[str, Any]) -> dict[str, Any] | None:
        """One decision in Agent Chat UI's shape. `args` holds the `plan`, and any exhibits."""
        ...

    def hear(self, turn: Turn) -> None:
        """A new turn of the dialogue."""

    def watch(self, node: str, state: State) -> None:
        """A node is starting."""


def converse(
    cell: Workcell, person: Person, request: str, settings: Settings, number: int = 1, saver: Any = None
) -> State:
    """Go on from the checkpoint, or start on the request if the thread has not yet had one of that number.

    A paused thread's outcome says what it needs. With no `saver`, the checkpoints are in the workcell's folder.
    """
    with _graph(cell, saver) as graph:
        config = {"configurable": {"thread_id": cell.folder.name}}
        snapshot = graph.get_state(config)
        begun = snapshot.values.get("number", int("dialogue" in snapshot.values)) >= number
        heard = len(snapshot.values["dialogue"]) if begun else 0
        given: Any = None if begun else {"request": request}
        while True:
            if given is None and snapshot.interrupts:
                given, needs = _respond(snapshot.interrupts[0].value, person)
                if given is None:
                    return {**snapshot.values, **needs}  # type: ignore[typeddict-item]
            for mode, event in graph.stream(
                given, config, context=settings, stream_mode=["tasks", "values"], durability="sync"
            ):
                if mode == "values" and event.get("number", 1) == number and "dialogue" in event:
                    for turn in event["dialogue"][heard:]:
                        person.hear(turn)
                        heard += 1
                elif mode == "tasks" and "input" in event:
                    person.watch(event["name"], event["input"])
            given, snapshot = None, graph.get_state(config)
            if not snapshot.interrupts:
                return snapshot.values


def _respond(asked: dict[str, Any], person: Person) -> tuple[Command[Any] | None, dict[str, str]]:
    if "question" in asked:
        answer = person.answer(asked["question"])
        return Command(resume=answer) if answer else None, {"outcome": "needs_answer", "message": asked["question"]}
    action = asked["action_requests"][0]
    decision = person.review(action["description"], action["args"])
    lead = "This plan passed every check: " * ("recovery" not in action["args"])
    if refused := action["args"].get("refused"):
        lead = f"{refused} The plan is still: "
    needs = {"outcome": "needs_approval", "message": lead + action["description"]}
    return Command(resume={"decisions": [decision]}) if decision else None, needs


@contextmanager
def _graph(cell: Workcell, saver: Any) -> Iterator[Any]:
    method: Any = plan_diffuser if isinstance(cell, SuctionCell) else multitalk
    if saver:
        yield method.build(lambda *_: cell).compile(saver)
        return
    with closing(sqlite3.connect(cell.folder / "checkpoints.sqlite", check_same_thread=False)) as connection:
        yield method.build(lambda *_: cell).compile(SqliteSaver(connection))
