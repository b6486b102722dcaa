"""Threads in PostgreSQL: LangGraph's checkpoints, and the files of each thread's folder.

The database is authoritative. A working copy under `PREMOTOR_HOME/cache` is filled from it whenever a thread is opened.
"""

import shutil
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

import psycopg
from psycopg.rows import DictRow, dict_row

from premotor.core.errors import InputError, StorageError
from premotor.core.files import PARTIAL_SUFFIX, RESTORE_OR_START_AGAIN, write_atomically
from premotor.session.paths import ensure_writable, home
from premotor.session.storage.thread import LEDGER_FILE, Thread, busy_error, is_thread_id, unreadable_record
from premotor.session.thread_record import RECORD_FILE, ThreadRecord

if TYPE_CHECKING:
    from langgraph.store.base import BaseStore

Connection = psycopg.Connection[DictRow]

_CREATE_TABLE = """
CREATE TABLE IF NOT EXISTS premotor_files (
    thread text, name text, content bytea NOT NULL, PRIMARY KEY (thread, name)
)"""
_UPSERT_FILE = """
INSERT INTO premotor_files VALUES (%s, %s, %s) ON CONFLICT (thread, name) DO UPDATE SET content = excluded.content"""
_SELECT_RECORDS = """
SELECT DISTINCT ON (thread) thread, CASE WHEN name = %(record)s THEN content END AS content FROM premotor_files
WHERE name IN (%(record)s, %(ledger)s) AND thread = coalesce(%(thread)s, thread) ORDER BY thread, name <> %(record)s"""
_SETUP_LOCK = "premotor set-up"
"""The name of the advisory lock that a process holds while it creates the tables."""
_CONNECT_TIMEOUT = 10
"""Seconds."""


class PostgresStore:
    """A `Store` that any machine with the database's URL can go on from."""

    def __init__(self, url: str) -> None:
        self._url = url

    def record(self, thread: str) -> ThreadRecord:
        """Read a thread's record without opening the thread."""
        found = self._select_records(thread) if is_thread_id(thread) else {}
        if not found:
            raise InputError(f'no thread "{thread}" in the database')
        return _parse_record(thread, found[thread])

    def records(self) -> dict[str, ThreadRecord]:
        """Return every thread's record. A thread that cannot be read is listed with the reason as its request."""
        records = {}
        for thread, content in self._select_records(None).items():
            try:
                records[thread] = _parse_record(thread, content)
            except StorageError as error:
                records[thread] = unreadable_record(error)
        return records

    @contextmanager
    def open(self, thread: str) -> Iterator[Thread]:
        """Lock a thread. The lock belongs to the connection, so the server frees it when a process dies."""
        from langgraph.checkpoint.postgres import PostgresSaver

        with self._connect() as files, self._connect() as checkpoints:
            if not _try_lock(files, thread):
                raise busy_error(thread)
            _wait_to_set_up(files)
            files.execute(_CREATE_TABLE)
            saver = PostgresSaver(checkpoints)
            saver.setup()
            files.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", (_SETUP_LOCK,))
            working_copy = _WorkingCopy(files, home() / "cache" / thread)
            try:
                yield Thread(working_copy.folder, saver, working_copy.push, (psycopg.Error,))
            finally:
                # Each action and each record was pushed as it was made. A failure here must not replace the result.
                with suppress(StorageError):
                    working_copy.push()

    @contextmanager
    def read(self, thread: str) -> Iterator[Thread]:
        """Give a temporary copy of a thread's files for reading, with no lock."""
        from langgraph.checkpoint.postgres import PostgresSaver

        self.record(thread)
        with self._connect() as connection, tempfile.TemporaryDirectory() as folder:
            copy = _WorkingCopy(connection, Path(folder) / thread)
            yield Thread(copy.folder, PostgresSaver(connection), saver_errors=(psycopg.Error,))

    def memory(self) -> "BaseStore":
        """Return LangGraph's store in the same database."""
        from premotor.session.storage.memory import OnDemandStore

        return OnDemandStore(self._open_memory)

    @contextmanager
    def _open_memory(self) -> Iterator["BaseStore"]:
        from langgraph.store import postgres

        with self._connect() as connection:
            _wait_to_set_up(connection)  # The lock ends with the connection.
            store = postgres.PostgresStore(connection)
            store.setup()
            yield store

    def _select_records(self, thread: str | None) -> dict[str, bytes | None]:
        """Return the content of one thread's record, or of all. It is None for a thread that has lost its record."""
        with self._connect() as connection:
            if not _select_flag(connection, "SELECT to_regclass(%s) IS NOT NULL AS flag", "premotor_files"):
                return {}
            parameters = {"record": RECORD_FILE, "ledger": LEDGER_FILE, "thread": thread}
            return {row["thread"]: row["content"] for row in connection.execute(_SELECT_RECORDS, parameters)}

    @contextmanager
    def _connect(self) -> Iterator[Connection]:
        try:
            with psycopg.connect(
                self._url, autocommit=True, prepare_threshold=0, row_factory=dict_row, connect_timeout=_CONNECT_TIMEOUT
            ) as connection:
                yield connection
        except psycopg.Error as error:
            # The text of an error about the URL may quote the password, so neither it nor the error is passed on.
            cause = "its URL is malformed" if type(error) is psycopg.ProgrammingError else str(error).splitlines()[0]
            raise InputError(f"cannot use the database: {cause}") from None


def _parse_record(thread: str, content: bytes | None) -> ThreadRecord:
    source = f"{RECORD_FILE} of thread {thread} in the database"
    if content is None:
        raise StorageError(f"{source} is missing; {RESTORE_OR_START_AGAIN}")
    return ThreadRecord.parse(content, source)


def _select_flag(connection: Connection, query: str, parameter: str) -> bool:
    row = connection.execute(query, (parameter,)).fetchone()
    return bool(row and row["flag"])


def _try_lock(connection: Connection, name: str) -> bool:
    return _select_flag(connection, "SELECT pg_try_advisory_lock(hashtextextended(%s, 0)) AS flag", name)


def _wait_to_set_up(connection: Connection) -> None:
    """Poll for the lock, since a query that waits for it would block the holder's CREATE INDEX CONCURRENTLY."""
    while not _try_lock(connection, _SETUP_LOCK):
        connection.execute("SELECT pg_sleep(0.1)")


class _WorkingCopy:
    """A local folder with a thread's files, which are written back to the database as they change."""

    def __init__(self, connection: Connection, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self._connection = connection
        self.folder = ensure_writable(folder)
        for row in connection.execute("SELECT name, content FROM premotor_files WHERE thread = %s", (folder.name,)):
            write_atomically(self.folder / Path(row["name"]).name, row["content"], durable=False)
        self._pushed_hashes = {file.name: hash(file.read_bytes()) for file in self.folder.iterdir()}

    def push(self) -> None:
        """Write the new and changed files in one transaction, so that the ledger and the world agree."""
        try:
            self._pushed_hashes |= self._upsert_changed_files()
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            raise StorageError(
                f"cannot write thread {self.folder.name} to the database: {cause}; resume once the database works"
            ) from None

    def _upsert_changed_files(self) -> dict[str, int]:
        """Return the hashes of the files that were written."""
        hashes = {}
        with self._connection.transaction():
            for file in sorted(self.folder.iterdir()):
                # A file with a hyphen in its name, such as a picture or a motion, is never rewritten.
                is_final = file.name in self._pushed_hashes and "-" in file.name
                is_temporary = file.suffix == PARTIAL_SUFFIX or file.name.endswith("-journal")
                if is_final or is_temporary:
                    continue
                content = file.read_bytes()
                if self._pushed_hashes.get(file.name) != hash(content):
                    self._connection.execute(_UPSERT_FILE, (self.folder.name, file.name, content))
                    hashes[file.name] = hash(content)
        return hashes
