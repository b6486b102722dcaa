"""Lets one thread stop a simulated arm while another is moving it, as a real controller does."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from premotor.core.errors import RobotError


class Interlock:
    """Keeps two threads from stepping one simulator at once."""

    def __init__(self) -> None:
        self._lock = threading.RLock()
        self._stopper: int | None = None

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Wrap a command. Its loop must call `check` often."""
        with self._lock:
            yield

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Wrap a stop. It waits until any command on another thread has broken off."""
        self._stopper = threading.get_ident()
        with self._lock:
            self._stopper = None
            yield

    def check(self) -> None:
        """Raise `RobotError` if another thread is waiting to stop the arm."""
        if self._stopper not in (None, threading.get_ident()):
            raise RobotError("the arm was stopped")
