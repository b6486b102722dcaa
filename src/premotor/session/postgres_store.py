"""Threads in PostgreSQL: LangGraph's checkpoints, and the files of each thread's folder.

The database holds the truth. A folder under `PREMOTOR_HOME/cache` is filled from it whenever the thread is opened.
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import psycopg
from psycopg.rows import dict_row

from premotor.core.errors import InputError
from premotor.session import store

_TABLE = """
CREATE TABLE IF NOT EXISTS premotor_files (
    thread text, name text, content bytea NOT NULL, PRIMARY KEY (thread, name)
)"""
_UPSERT = """
INSERT INTO premotor_files VALUES (%s, %s, %s) ON CONFLICT (thread, name) DO UPDATE SET content = excluded.content"""
_SET_UP = "premotor set-up"


class Database:
    def __init__(self, url: str) -> None:
        self._url = url

    def record(self, thread: str) -> store.Record:
        if not store.is_id(thread) or not (found := self._records(thread)):
            raise InputError(f'no thread "{thread}" in the database')
        return found[thread]

    def records(self) -> dict[str, store.Record]:
        return self._records(None)

    def _records(self, thread: str | None) -> dict[str, store.Record]:
        with self._connection() as database:
            if not database.execute("SELECT to_regclass('premotor_files') AS found").fetchone()["found"]:
                return {}
            query = "SELECT thread, content FROM premotor_files WHERE name = %s AND thread = coalesce(%s, thread)"
            rows = database.execute(query, (store.RECORD, thread)).fetchall()
        return {row["thread"]: store.parsed(row["content"], f"thread {row['thread']}") for row in rows}

    @contextmanager
    def open(self, thread: str) -> Iterator[store.Thread]:
        """The lock is the connection's, so the server frees it when a process dies."""
        from langgraph.checkpoint.postgres import PostgresSaver

        with self._connection() as database, self._connection() as checkpoints:
            if not _lock(database, thread):
                raise store.busy(thread)
            while not _lock(database, _SET_UP):  # Waiting in the server would block the other's index.
                database.execute("SELECT pg_sleep(0.1)")
            database.execute(_TABLE)
            (saver := PostgresSaver(checkpoints)).setup()
            database.execute("SELECT pg_advisory_unlock(hashtextextended(%s, 0))", (_SET_UP,))
            mirror = _Mirror(database, store.home() / "cache" / thread)
            try:
                yield store.Thread(mirror.folder, saver, mirror.push)
            finally:
                mirror.push()

    @contextmanager
    def _connection(self) -> Iterator[Any]:
        options: Any = {"autocommit": True, "prepare_threshold": 0, "row_factory": dict_row, "connect_timeout": 10}
        try:
            with psycopg.connect(self._url, **options) as connection:
                yield connection
        except psycopg.Error as error:
            cause = "its URL is malformed" if type(error) is psycopg.ProgrammingError else str(error).splitlines()[0]
            raise InputError(f"cannot use the database: {cause}") from None  # The cause may quote the password.


def _lock(database: Any, name: str) -> bool:
    query = "SELECT pg_try_advisory_lock(hashtextextended(%s, 0)) AS held"
    return bool(database.execute(query, (name,)).fetchone()["held"])


class _Mirror:
    def __init__(self, database: Any, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        self._database, self.folder = database, store.writable(folder)
        for row in database.execute("SELECT name, content FROM premotor_files WHERE thread = %s", (folder.name,)):
            (self.folder / Path(row["name"]).name).write_bytes(row["content"])
        self._pushed = {file.name: hash(file.read_bytes()) for file in self.folder.iterdir()}

    def push(self) -> None:
        """In one transaction, so that the ledger and the world agree. Only those two and the record are rewritten."""
        with self._database.transaction():
            for file in sorted(self.folder.iterdir()):
                settled = file.name in self._pushed and "-" in file.name
                if settled or ".part" in file.suffixes or file.name.endswith("-journal"):
                    continue
                if self._pushed.get(file.name) != hash(content := file.read_bytes()):
                    self._database.execute(_UPSERT, (self.folder.name, file.name, content))
                    self._pushed[file.name] = hash(content)
