"""The lock that gives one client a robot, and the stop request that any other client may send to it."""

import os
from contextlib import suppress
from pathlib import Path

from filelock import FileLock, Timeout

from premotor.core.errors import InputError
from premotor.core.files import write_atomically, write_error

HOLDER_FILE = "robot.holder"
"""Exists while the lock is held, and names the client. A killed process leaves it behind."""
_LOCK_FILE = "robot.lock"
_STOP_FILE = "robot.stop"


class RobotLock:
    """An exclusive lock on one robot, across threads and processes. The system frees it if its process dies.

    Args:
        folder: The robot's folder.
        client: What others are told holds the lock, such as "thread 3f2a".
    """

    def __init__(self, folder: Path, client: str = "") -> None:
        self._folder, self._client = folder, client
        self._lock = FileLock(folder / _LOCK_FILE, timeout=0, thread_local=False)

    @property
    def is_held(self) -> bool:
        """Whether this object holds the lock."""
        return self._lock.is_locked

    @property
    def is_stop_requested(self) -> bool:
        """Whether someone has called `request_stop` since the lock was taken."""
        return (self._folder / _STOP_FILE).exists()

    def __enter__(self) -> None:
        """Take the lock, or raise `InputError` if another client has it."""
        try:
            self._lock.acquire()
        except Timeout as error:
            holder = read_holder(self._folder) or "another client"
            raise InputError(f"the robot is in use by {holder}; wait for it, or run: premotor stop") from error
        except OSError as error:
            raise write_error(self._folder / _LOCK_FILE, error) from error
        try:
            (self._folder / _STOP_FILE).unlink(missing_ok=True)
            write_atomically(self._folder / HOLDER_FILE, f"{self._client} in process {os.getpid()}", durable=False)
        except BaseException:
            self._lock.release()
            raise

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):  # They mean nothing once the lock is free.
            (self._folder / HOLDER_FILE).unlink()
            (self._folder / _STOP_FILE).unlink()
        self._lock.release()


def read_holder(folder: Path) -> str:
    """Return the description of the client that last took a robot's lock, or "" if it has given it back."""
    try:
        return (folder / HOLDER_FILE).read_text(encoding="utf-8", errors="replace")
    except OSError:
        return ""


def request_stop(folder: Path) -> bool:
    """Ask the client that holds a robot's lock to stop the arm, and return whether there is one."""
    try:
        with FileLock(folder / _LOCK_FILE, timeout=0):
            return False
    except Timeout:
        (folder / _STOP_FILE).touch()
        return True
