"""Threads as folders under `PREMOTOR_HOME/threads`."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from premotor.core.errors import InputError
from premotor.session.paths import ensure_writable, threads_folder
from premotor.session.storage.thread import Thread, busy_error, is_thread_id
from premotor.session.thread_record import RECORD_FILE, UNREADABLE, ThreadRecord


class FolderStore:
    """The default `Store`. A file lock keeps two processes off one thread."""

    def record(self, thread: str) -> ThreadRecord:
        """Read a thread's record without opening the thread."""
        return Thread(find_thread_folder(thread)).record()

    def records(self) -> dict[str, ThreadRecord]:
        """Return every thread's record. A thread that cannot be read is listed with the reason as its request."""
        return {file.parent.name: _read_for_listing(file) for file in threads_folder().glob(f"*/{RECORD_FILE}")}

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
        try:
            yield Thread(folder)
        finally:
            lock.release()


def find_thread_folder(thread: str) -> Path:
    """Return a stored thread's folder. Raises `InputError` if there is no such thread."""
    if not is_thread_id(thread) or not (threads_folder() / thread / RECORD_FILE).is_file():
        raise InputError(f'no thread "{thread}" in {threads_folder()}')
    return threads_folder() / thread


def _read_for_listing(file: Path) -> ThreadRecord:
    try:
        record = ThreadRecord.parse(file.read_bytes(), str(file))
    except InputError as error:
        record = ThreadRecord(outcome=UNREADABLE, request=str(error))
    record.updated = record.updated or file.stat().st_mtime
    return record
