"""Sends each action to the robot at most once.

A graph may run a node again after a crash or a replay, so the record of what was sent lives outside its checkpoint.
"""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from premotor.errors import InputError
from premotor.robot import Arm

FORMAT = 1
_DONE, _EMPTY_HANDED, _STARTED = "done", "empty-handed", "started"
_TROUBLE = {
    _STARTED: "was cut short earlier, and is not sent twice",
    _EMPTY_HANDED: "closed the fingers on nothing",
}


class Action(Protocol):
    @property
    def text(self) -> str: ...

    def perform(self, robot: Any) -> float | None:
        """Returns the fingers' width, if it moved any."""
        ...


def execute(robot: Arm, action: Action, key: str, ledger: Path) -> str:
    """Perform the action unless `key` is in the ledger. Returns what went wrong, then or now; empty if nothing did."""
    with closing(_open(ledger)) as book:
        if book.execute("INSERT OR IGNORE INTO actions VALUES (?, ?, ?)", (key, action.text, _STARTED)).rowcount:
            try:
                width = action.perform(robot)
            except BaseException:
                robot.stop()
                raise
            status = _DONE if width is None or width > 0.001 else _EMPTY_HANDED
            book.execute("UPDATE actions SET status = ? WHERE key = ?", (status, key))
        (status,) = book.execute("SELECT status FROM actions WHERE key = ?", (key,)).fetchone()
    if status != _DONE:
        robot.stop()
    return _TROUBLE.get(status, "")


def has_moved(ledger: Path) -> bool:
    with closing(_open(ledger)) as book:
        return book.execute("SELECT 1 FROM actions").fetchone() is not None


def _open(ledger: Path) -> sqlite3.Connection:
    book = sqlite3.connect(ledger, isolation_level=None)
    version = book.execute("PRAGMA user_version").fetchone()[0]
    if version == 0:
        book.execute("CREATE TABLE IF NOT EXISTS actions (key TEXT PRIMARY KEY, action TEXT, status TEXT)")
        book.execute(f"PRAGMA user_version = {FORMAT}")
    elif version != FORMAT:
        book.close()
        raise InputError(f"{ledger} has format {version}; this version reads format {FORMAT}")
    return book
