"""Threads as folders under `PREMOTOR_HOME/threads`."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError
from premotor.core.files import write_error
from premotor.session.paths import ensure_writable, home, threads_folder
from premotor.session.storage.thread import Thread, busy_error, is_thread_id, unreadable_record
from premotor.session.thread_record import RECORD_FILE, ThreadRecord

if TYPE_CHECKING:
    from langgraph.store.base import BaseStore


class FolderStore:
    """The default `Store`. A file lock keeps two processes off one thread."""

    def record(self, thread: str) -> ThreadRecord:
        """Read a thread's record without opening the thread."""
        return Thread(find_thread_folder(thread)).record()

    def records(self) -> dict[str, ThreadRecord]:
        """Return every thread's record. A thread that cannot be read is listed with the reason as its request."""
        threads = [Thread(folder) for folder in threads_folder().glob("*/")]
        return {thread.folder.name: _read_for_listing(thread) for thread in threads if _is_listed(thread)}

    @contextmanager
    def open(self, thread: str) -> Iterator[Thread]:
        """Lock a thread, which is created if need be."""
        from filelock import FileLock, Timeout

        folder = ensure_writable(threads_folder() / thread)
        lock = FileLock(folder / "lock", timeout=0)
        try:
            lock.acquire()
        except Timeout as error:
            raise busy_error(thread) from error
        except OSError as error:
            raise write_error(folder / "lock", error) from error
        try:
            yield Thread(folder)
        finally:
            lock.release()

    @contextmanager
    def read(self, thread: str) -> Iterator[Thread]:
        """Give a thread for reading, with no lock."""
        yield Thread(find_thread_folder(thread))

    def memory(self) -> "BaseStore":
        """Return the store in `PREMOTOR_HOME/memory.sqlite`."""
        from premotor.session.storage.memory import OnDemandStore, open_sqlite_store

        return OnDemandStore(partial(open_sqlite_store, home() / "memory.sqlite"))


def find_thread_folder(thread: str) -> Path:
    """Return a stored thread's folder. Raises `InputError` if there is no such thread."""
    if not is_thread_id(thread) or not _is_listed(Thread(threads_folder() / thread)):
        raise InputError(f'no thread "{thread}" in {threads_folder()}')
    return threads_folder() / thread


def _is_listed(thread: Thread) -> bool:
    try:
        return thread.exists
    except PermissionError:  # Reading its record will name the fault.
        return True


def _read_for_listing(thread: Thread) -> ThreadRecord:
    try:
        record = thread.record()
    except InputError as error:
        record = unreadable_record(error)
    file = thread.folder / RECORD_FILE
    record.updated = record.updated or (file if os.access(file, os.F_OK) else thread.folder).stat().st_mtime
    return record
