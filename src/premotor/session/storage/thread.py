"""An open thread, and the interface of the stores that hold threads."""

from __future__ import annotations

import re
import time
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Protocol
from uuid import uuid4

from premotor.core.errors import InputError
from premotor.core.files import RESTORE_OR_START_AGAIN, read_stored, write_atomically
from premotor.session.thread_record import RECORD_FILE, UNREADABLE, ThreadRecord

if TYPE_CHECKING:
    from langgraph.checkpoint.base import BaseCheckpointSaver
    from langgraph.store.base import BaseStore

CHECKPOINTS_FILE = "checkpoints.sqlite"
LEDGER_FILE = "ledger.sqlite"


@dataclass(frozen=True)
class Thread:
    """An open thread, which no other process can open.

    Attributes:
        folder: Holds its files. The folder's name is the thread's id.
        saver: Stores its checkpoints. With none, they are in the folder.
        persist: Copies the folder's changes to the store, if that is elsewhere.
        saver_errors: What `saver` raises when its database fails.
    """

    folder: Path
    saver: BaseCheckpointSaver[str] | None = None
    persist: Callable[[], None] = lambda: None
    saver_errors: tuple[type[Exception], ...] = ()

    @property
    def exists(self) -> bool:
        """Whether the thread has a record or has lost it, and so is listed. The ledger is made after the record."""
        return any((self.folder / name).exists() for name in (RECORD_FILE, LEDGER_FILE))

    def record(self) -> ThreadRecord:
        """Read the thread's record."""
        file = self.folder / RECORD_FILE
        return ThreadRecord.parse(read_stored(file, RESTORE_OR_START_AGAIN), str(file))

    def update_record(self, **fields: object) -> None:
        """Set fields of the record, which is created if need be. The file is replaced atomically."""
        earlier = self.record().model_dump(exclude_unset=True) if self.exists else {}
        record = ThreadRecord.model_validate({**earlier, **fields, "updated": time.time()})
        write_atomically(self.folder / RECORD_FILE, record.to_json())
        self.persist()


class Store(Protocol):
    """Where threads are kept."""

    def record(self, thread: str) -> ThreadRecord:
        """Read a thread's record without opening the thread. Raises `InputError` if there is no such thread."""
        ...

    def records(self) -> dict[str, ThreadRecord]:
        """Return every thread's record, by its id."""
        ...

    def open(self, thread: str) -> AbstractContextManager[Thread]:
        """Lock a thread, which is created if need be. Raises `InputError` if another process has it."""
        ...

    def read(self, thread: str) -> AbstractContextManager[Thread]:
        """Give a thread's files and checkpoints for reading, with no lock. Raises `InputError` if there is none."""
        ...

    def memory(self) -> BaseStore:
        """Return the LangGraph store with the memory that these threads share. It is not opened until it is used."""
        ...


def new_thread_id() -> str:
    """Return a random id of 12 hexadecimal digits."""
    return uuid4().hex[:12]


def is_thread_id(value: object) -> bool:
    """Return whether a value can be a thread's id, and so is safe as a folder's name."""
    return isinstance(value, str) and bool(re.fullmatch(r"[\w-]{1,64}", value))


def unreadable_record(error: InputError) -> ThreadRecord:
    """Return what a thread is listed with if its record cannot be read."""
    return ThreadRecord(outcome=UNREADABLE, request=str(error))


class ThreadBusyError(InputError):
    """Another process has the thread open."""


def busy_error(thread: str) -> ThreadBusyError:
    """Return the error for a thread that is locked."""
    return ThreadBusyError(f"thread {thread} is running in another process")
