"""Sends each action to the robot at most once.

A graph may run a node again after a crash or a replay, so the record of what was sent lives outside its checkpoint.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing
from pathlib import Path
from typing import Any, Protocol

from premotor.core.errors import InputError
from premotor.robots.interface import Arm

FORMAT = 1
SLIPPED = "was left with nothing between the fingers"
_DONE, _EMPTY_HANDED, _STARTED = "done", "empty-handed", "started"
_TROUBLE = {
    _STARTED: "was cut short earlier, and is not sent twice",
    _EMPTY_HANDED: SLIPPED,
}


class Action(Protocol):
    @property
    def text(self) -> str: ...

    def perform(self, robot: Any) -> float | None:
        """Returns the fingers' width, if it moved any."""
        ...


def execute(robot: Arm, action: Action, key: str, ledger: Path, persist: Callable[[], None] = lambda: None) -> str:
    """Perform the action unless `key` is in the ledger. Returns what went wrong, then or now; empty if nothing did.

    `persist` is called once the ledger has the action, and before the arm moves.
    """
    with closing(_open(ledger)) as book:
        if book.execute("INSERT OR IGNORE INTO actions VALUES (?, ?, ?)", (key, action.text, _STARTED)).rowcount:
            persist()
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


def count_sent(ledger: Path) -> int:
    with closing(_open(ledger)) as book:
        return int(book.execute("SELECT count(*) FROM actions").fetchone()[0])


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
