"""Checks that a thread's files agree with its record, before anything is run or written.

The checkpoints and the ledger are both SQLite files, and SQLite takes a missing or empty file for a new database. Only
the record can tell that they once held something, and so that going on might repeat a motion.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import cast

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.sqlite import SqliteSaver

from premotor.core.errors import StorageError
from premotor.core.files import MAKE_WRITABLE, RESTORE_OR_START_AGAIN, database_error
from premotor.core.outcomes import Outcome
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.start import count_requests
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.session.storage.thread import CHECKPOINTS_FILE, Thread
from premotor.session.thread_record import UNFINISHED, ThreadRecord
from premotor.tools.motion.executor import count_sent

_RUNNING = ("", UNFINISHED)
_PAUSED = (Outcome.NEEDS_ANSWER, Outcome.NEEDS_APPROVAL)


def check_thread(thread: Thread, workcell: Workcell, has_new_request: bool) -> int:
    """Check all that a run on the thread will rely on, so that a fault costs neither a plan nor an approval.

    Args:
        thread: The open thread.
        workcell: Its workcell.
        has_new_request: Whether a new request takes the place of the latest one, whose files are then not needed.

    Returns:
        How many requests the checkpoints have started.

    Raises:
        StorageError: A file is missing, damaged, unwritable or older than the record.
    """
    record = thread.record()
    sent = check_ledger(workcell.ledger, record)
    _check_writable(thread.folder / CHECKPOINTS_FILE)
    state = read_last_state(thread)
    started = count_requests(state)
    is_resumed = not has_new_request
    if (is_resumed or not started) and _has_lost_checkpoints(record, state, sent):
        raise StorageError(
            f"{_checkpoints_name(thread)} is missing, empty or out of date, so the request is not run again; "
            f"{RESTORE_OR_START_AGAIN}"
        )
    if is_resumed and started == record.number and not state.get("outcome"):
        _check_plan_files(state, workcell)
    return started


def check_ledger(ledger: Path, record: ThreadRecord) -> int:
    """Return how many actions a thread has sent. The ledger is created only if the thread never had one.

    Raises:
        StorageError: The ledger is missing, damaged or unwritable, or has fewer actions than the record counted.
    """
    advice = f"nothing is sent without it; {RESTORE_OR_START_AGAIN}"
    if (record.request or record.total_sent is not None) and not ledger.exists():
        raise StorageError(f"{ledger} is missing, and {advice}")
    _check_writable(ledger)
    sent = count_sent(ledger)
    if sent < max(record.sent, record.total_sent or 0):
        raise StorageError(f"{ledger} has lost some of its actions, and {advice}")
    return sent


def read_last_state(thread: Thread) -> State:
    """Return the values of a thread's latest checkpoint. With no checkpoint they are empty."""
    config: RunnableConfig = {"configurable": {"thread_id": thread.folder.name}}
    file = thread.folder / CHECKPOINTS_FILE
    with naming_checkpoint_errors(thread):
        if thread.saver:
            checkpoint = thread.saver.get(config)
        elif file.exists():
            with closing(sqlite3.connect(file, check_same_thread=False)) as connection:
                if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
                    raise StorageError(f"{file} is damaged; {RESTORE_OR_START_AGAIN}")
                checkpoint = SqliteSaver(connection).get(config)
        else:
            checkpoint = None
    return cast(State, checkpoint["channel_values"] if checkpoint else {})


@contextmanager
def naming_checkpoint_errors(thread: Thread) -> Iterator[None]:
    """Turn a failure of the thread's checkpoint saver into a `StorageError`."""
    try:
        yield
    except sqlite3.DatabaseError as error:
        raise database_error(thread.folder / CHECKPOINTS_FILE, error) from error
    except thread.saver_errors as error:
        cause = str(error).partition("\n")[0]
        raise StorageError(f"cannot use {_checkpoints_name(thread)}: {cause}; resume once the database works") from None


def _has_lost_checkpoints(record: ThreadRecord, state: State, sent: int) -> bool:
    """The record is written first, so a killed process may leave a request with no checkpoint that did nothing."""
    started = count_requests(state)
    if started >= record.number:
        return record.outcome not in (*_RUNNING, *_PAUSED) and not state.get("outcome")
    return started < record.number - 1 or record.outcome not in _RUNNING or sent > record.sent


def _check_plan_files(state: State, workcell: Workcell) -> None:
    if not state.get("motion"):
        return
    workcell.load_motion(state["motion"])
    if isinstance(workcell, SuctionWorkcell):
        subgoals = cast(DiffuserState, state)["subgoals"]
        for name in sorted({name for subgoal in subgoals for name in (subgoal["before"], subgoal["after"])}):
            workcell.load_view(name)


def _check_writable(file: Path) -> None:
    if file.exists() and not os.access(file, os.W_OK):
        raise StorageError(f"cannot write {file}: it is read-only; {MAKE_WRITABLE}")


def _checkpoints_name(thread: Thread) -> str:
    if thread.saver:
        return f"the database's record of the checkpoints of thread {thread.folder.name}"
    return str(thread.folder / CHECKPOINTS_FILE)
