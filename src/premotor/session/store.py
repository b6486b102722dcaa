"""Where threads are kept: a folder each under `PREMOTOR_HOME`, or the PostgreSQL database of `PREMOTOR_DATABASE`."""

import json
import os
import re
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol
from uuid import uuid4

from premotor.core.errors import InputError

FORMAT = 1
RECORD = "thread.json"

Record = dict[str, Any]


@dataclass(frozen=True)
class Thread:
    """An open thread, which no other process has. With no `saver`, its checkpoints are in its folder."""

    folder: Path
    saver: Any = None
    persist: Callable[[], None] = lambda: None
    """Copies the folder's changes to the store, if that is elsewhere."""

    def record(self) -> Record:
        return parsed((self.folder / RECORD).read_bytes(), str(self.folder / RECORD))

    def note(self, **fields: Any) -> None:
        """Add to the record, which is then what lists the thread."""
        earlier = self.record() if (self.folder / RECORD).exists() else {}
        part = (self.folder / RECORD).with_suffix(".part")
        part.write_text(json.dumps({"format": FORMAT, **earlier, **fields, "updated": time.time()}, indent=2))
        part.replace(self.folder / RECORD)
        self.persist()


class Store(Protocol):
    def record(self, thread: str) -> Record:
        """Raises `InputError` if there is no such thread."""
        ...

    def records(self) -> dict[str, Record]: ...

    def open(self, thread: str) -> Any:
        """A context manager of the `Thread`, which it creates if need be."""
        ...


class Folders:
    def record(self, thread: str) -> Record:
        return Thread(find(thread)).record()

    def records(self) -> dict[str, Record]:
        return {file.parent.name: _listed(file) for file in threads().glob(f"*/{RECORD}")}

    @contextmanager
    def open(self, thread: str) -> Iterator[Thread]:
        from filelock import FileLock, Timeout

        lock = FileLock((folder := writable(threads() / thread)) / "lock", timeout=0)
        try:
            lock.acquire()
        except Timeout as error:
            raise busy(thread) from error
        try:
            yield Thread(folder)
        finally:
            lock.release()


def at(database: str | None) -> Store:
    if not (url := database or os.environ.get("PREMOTOR_DATABASE")):
        return Folders()
    if not re.match(r"postgres(ql)?://", url):
        raise InputError("the database must be a URL such as postgresql://user@host/name")
    try:
        from premotor.session.postgres_store import Database
    except ImportError as error:
        raise missing_extra("postgres", "a database") from error
    return Database(url)


def missing_extra(extra: str, what: str) -> InputError:
    return InputError(f'{what} needs an extra: in the clone, run pip install ".[{extra}]"')


def busy(thread: str) -> InputError:
    return InputError(f"thread {thread} is running in another process")


def new_id() -> str:
    return uuid4().hex[:12]


def is_id(thread: object) -> bool:
    return isinstance(thread, str) and bool(re.fullmatch(r"[\w-]{1,64}", thread))


def home() -> Path:
    data = os.environ.get("XDG_DATA_HOME") or Path.home() / ".local" / "share"
    return Path(os.environ.get("PREMOTOR_HOME") or Path(data) / "premotor")


def threads() -> Path:
    return home() / "threads"


def writable(folder: Path) -> Path:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        raise InputError(f"cannot write to the folder {folder}: {error.strerror}") from error
    return folder.resolve()


def find(thread: str) -> Path:
    if not is_id(thread) or not (threads() / thread / RECORD).is_file():
        raise InputError(f'no thread "{thread}" in {threads()}')
    return threads() / thread


def parsed(content: bytes, where: str) -> Record:
    try:
        fields = dict(json.loads(content))
    except (ValueError, TypeError) as error:
        raise InputError(f"{where} is damaged: {error}") from error
    if fields.get("format") != FORMAT:
        raise InputError(f"{where} has format {fields.get('format')}; this version reads format {FORMAT}")
    return fields


def _listed(file: Path) -> Record:
    """One thread that cannot be read does not hide the others."""
    try:
        record = parsed(file.read_bytes(), str(file))
    except InputError as error:
        record = {"outcome": "unreadable", "request": str(error)}
    return {"updated": file.stat().st_mtime, **record}
