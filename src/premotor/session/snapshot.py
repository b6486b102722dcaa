"""Reads all that a thread has stored of its conversation, without opening it, so that it may be running elsewhere."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import BaseCheckpointSaver, CheckpointTuple
from langgraph.checkpoint.sqlite import SqliteSaver

from premotor.core.outcomes import Outcome
from premotor.graphs.decisions import ReviewArgs
from premotor.graphs.interim_look import InterimLook
from premotor.graphs.start import count_requests
from premotor.graphs.state import State
from premotor.session.storage.integrity import naming_checkpoint_errors
from premotor.session.storage.thread import CHECKPOINTS_FILE, Thread
from premotor.session.thread_record import ThreadRecord

_INTERRUPT_CHANNEL = "__interrupt__"
_HAS_TABLES = "SELECT 1 FROM sqlite_master WHERE name = 'writes'"


@dataclass(frozen=True)
class WaitingAction:
    """What waits for the person's decision: a plan, the freeing of the arm, or another look."""

    description: str
    args: ReviewArgs

    @property
    def plan_id(self) -> str:
        """The id by which it is approved."""
        return self.args["plan_id"]


@dataclass(frozen=True)
class Snapshot:
    """A thread as it is stored at one moment.

    Attributes:
        name: The thread's id.
        record: Its record.
        state: The state of its latest request; empty before the first.
        earlier: The last state of each earlier request, in order.
        question: The planner's question, if one waits for an answer.
        waiting: The action that waits for a decision, if one does.
        interim: What has been learnt of the table since the latest request, if anything.
    """

    name: str
    record: ThreadRecord
    state: State
    earlier: list[State]
    question: str = ""
    waiting: WaitingAction | None = None
    interim: InterimLook | None = None

    def report_of(self, number: int) -> Path:
        """Return the path of the report of the request with this number, from 1. The file may not exist."""
        return self.record.report_path(self.name, number)


def read_snapshot(thread: Thread) -> Snapshot:
    """Read a thread that a store has opened, or has given out for reading.

    Raises:
        StorageError: If its record or its checkpoints are damaged.
    """
    name, record = thread.folder.name, thread.record()
    config: RunnableConfig = {"configurable": {"thread_id": name}}
    with naming_checkpoint_errors(thread), _open_saver(thread) as saver:
        latest = saver.get_tuple(config) if saver else None
        # LangGraph saves a checkpoint on each new input, which still holds the state of the request before.
        inputs = list(saver.list(config, filter={"source": "input"})) if saver else []
    state = _values_of(latest)
    by_number = {count_requests(values): values for values in map(_values_of, reversed(inputs))}
    earlier = [values for number, values in by_number.items() if 0 < number < count_requests(state)]

    question, waiting = "", None
    for _, channel, interrupts in (latest and latest.pending_writes) or ():
        if channel == _INTERRUPT_CHANNEL and record.outcome in (Outcome.NEEDS_ANSWER, Outcome.NEEDS_APPROVAL):
            request = interrupts[0].value
            question = request.get("question", "")
            if not question and "plan_id" in (action := request["action_requests"][0])["args"]:
                waiting = WaitingAction(action["description"], action["args"])
    return Snapshot(
        name, record, state, earlier, question, waiting, InterimLook.load(thread.folder, count_requests(state))
    )


def _values_of(checkpoint: CheckpointTuple | None) -> State:
    return cast(State, checkpoint.checkpoint["channel_values"] if checkpoint else {})


@contextmanager
def _open_saver(thread: Thread) -> Iterator[BaseCheckpointSaver[str] | None]:
    """Yield None for a thread with no checkpoints. Nothing is written, since a run may be setting the file up."""
    file = thread.folder / CHECKPOINTS_FILE
    if thread.saver or not file.exists():
        yield thread.saver
        return
    with closing(sqlite3.connect(file, check_same_thread=False)) as connection:
        saver = SqliteSaver(connection)
        saver.is_setup = True
        yield saver if connection.execute(_HAS_TABLES).fetchone() else None
