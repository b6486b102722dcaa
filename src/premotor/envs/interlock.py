"""Lets one thread stop a simulated arm while another is moving it, as a real controller does."""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager

from premotor.core.errors import RobotError


class Interlock:
    """Keeps two threads from stepping one simulator at once.

    Args:
        tick: The simulated seconds between two calls of `check`.

    Attributes:
        is_real_time: Whether a command takes as long as it would on a real arm, so that a person can watch and stop it.
    """

    def __init__(self, tick: float) -> None:
        self.is_real_time = False
        self._tick = tick
        self._due = 0.0
        self._lock = threading.RLock()
        self._stopper: int | None = None

    @contextmanager
    def moving(self) -> Iterator[None]:
        """Wrap a command. Its loop must call `check` at each tick."""
        with self._lock:
            self._due = time.monotonic()
            yield

    @contextmanager
    def stopping(self) -> Iterator[None]:
        """Wrap a stop. It waits until any command on another thread has broken off."""
        self._stopper = threading.get_ident()
        with self._lock:
            self._stopper = None
            yield

    def check(self) -> None:
        """Raise `RobotError` if another thread is waiting to stop the arm. In real time, wait for the next tick."""
        if self.is_real_time:
            self._due += self._tick
            time.sleep(max(0.0, self._due - time.monotonic()))
        if self._stopper not in (None, threading.get_ident()):
            raise RobotError("the arm was stopped")
