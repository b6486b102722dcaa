"""Runs a graph on a thread that is checkpointed in SQLite, with a person to answer its interrupts."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, Protocol

from langgraph.checkpoint.sqlite import SqliteSaver
from langgraph.types import Command

from premotor.graphs import multitalk, plan_diffuser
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


def converse(cell: Workcell, person: Person, request: str, settings: Settings) -> State:
    """Go on from the checkpoint, or start on the request. A paused thread's outcome says what it needs."""
    with _graph(cell) as graph:
        config = {"configurable": {"thread_id": cell.folder.name}}
        snapshot = graph.get_state(config)
        heard = len(snapshot.values.get("dialogue", []))
        given: Any = None if snapshot.created_at else {"request": request}
        while True:
            if given is None and snapshot.interrupts:
                given, needs = _respond(snapshot.interrupts[0].value, person)
                if given is None:
                    return {**snapshot.values, **needs}  # type: ignore[typeddict-item]
            for mode, event in graph.stream(
                given, config, context=settings, stream_mode=["tasks", "values"], durability="sync"
            ):
                if mode == "values":
                    for turn in event.get("dialogue", [])[heard:]:
                        person.hear(turn)
                        heard += 1
                elif "input" in event:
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
    lead = (
        f"{refused} The plan is still:"
        if (refused := action["args"].get("refused"))
        else "This plan passed every check:"
    )
    needs = {"outcome": "needs_approval", "message": f"{lead} {action['description']}"}
    return Command(resume={"decisions": [decision]}) if decision else None, needs


@contextmanager
def _graph(cell: Workcell) -> Iterator[Any]:
    with closing(sqlite3.connect(cell.folder / "checkpoints.sqlite", check_same_thread=False)) as connection:
        method: Any = plan_diffuser if isinstance(cell, SuctionCell) else multitalk
        yield method.build(lambda *_: cell).compile(SqliteSaver(connection))
