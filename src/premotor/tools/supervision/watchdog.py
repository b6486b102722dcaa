"""Gives each call to a robot a time-out, and ends the call when a stop is asked for.

On the main thread the driver's code runs where it always does, since it may hold things that are bound to one thread,
and a signal breaks it off. Any other thread cannot be signalled, so there the call runs on a thread of its own,
in which an exception is raised to break it off.
"""

import contextvars
import ctypes
import math
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from types import FrameType
from typing import Protocol, TypeVar, cast

from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError
from premotor.robots.interface import Arm, Frame, Robot, SuctionRobot, Trajectory, observe_all
from premotor.tools.supervision.signals import handling, is_main_thread

TIMEOUT_VARIABLE = "PREMOTOR_DRIVER_TIMEOUT"
DEFAULT_TIMEOUT = 15.0
"""Seconds for any call. A trajectory gets `_DURATION_FACTOR` times its own duration on top."""

_DURATION_FACTOR = 2
_POLL_INTERVAL = 0.02
_GRACE = 0.2
"""Seconds for a call to end once it has been signalled. After that, `stop()` is called beside it."""
_BREAK_SIGNAL = getattr(signal, "SIGURG", None)
"""A process ignores it by default, so one that arrives late does no harm."""

T = TypeVar("T")


class _BrokenOff(BaseException):
    """Raised inside a driver's call. It is no `Exception`, so the driver's own handlers let it pass."""


def read_timeout() -> float:
    """Return the time-out in seconds, or raise `InputError` if the environment sets one that is not positive."""
    text = os.environ.get(TIMEOUT_VARIABLE) or str(DEFAULT_TIMEOUT)
    with suppress(ValueError):
        if 0 < float(text) < math.inf:
            return float(text)
    raise InputError(f'{TIMEOUT_VARIABLE} must be a positive number of seconds, not "{text}"')


class MotionObserver(Protocol):
    """Is told what the arm is sent, in order to draw it. Its methods must return at once."""

    def on_trajectory(self, trajectory: Trajectory) -> None:
        """Receive a trajectory that the arm starts to follow now."""

    def on_rest(self, has_arrived: bool) -> None:
        """Learn that the arm has ended its trajectory, or has been stopped on the way."""

    def on_suction(self, is_holding: bool) -> None:
        """Learn whether the suction cup now holds something."""


class WatchedRobot:
    """A robot whose calls end in time. One that is cut short stops the arm, and raises `RobotError`.

    It has the methods of both `Robot` and `SuctionRobot`; those that the wrapped robot lacks must not be called.

    Args:
        robot: The robot to wrap.
        stop_reason: Returns why the arm must stop now, or "" if it may go on. It is called from another thread.

    Attributes:
        observer: Is told of each motion.
    """

    def __init__(self, robot: Arm, stop_reason: Callable[[], str]) -> None:
        self._robot, self._stop_reason = robot, stop_reason
        self._timeout = read_timeout()
        self.observer: MotionObserver | None = None

    def joints(self) -> Array:
        """Return the measured joint positions."""
        return self._call("joints", self._robot.joints)

    def observe(self) -> Frame:
        """Return a fresh frame."""
        return self._call("observe", self._robot.observe)

    def observe_all(self) -> list[Frame]:
        """Return a fresh frame from each camera."""
        return self._call("observe", lambda: observe_all(self._robot))

    def follow(self, trajectory: Trajectory) -> None:
        """Follow a trajectory."""
        self._move("follow", self._robot.follow, trajectory)

    def grip(self, width: float) -> float:
        """Drive the fingers, and return where they stopped."""
        return self._call("grip", lambda: cast(Robot, self._robot).grip(width))

    def fingers(self) -> float:
        """Return the distance between the fingers."""
        return self._call("fingers", cast(Robot, self._robot).fingers)

    def press(self, trajectory: Trajectory) -> None:
        """Follow a trajectory until the cup touches something."""
        self._move("press", cast(SuctionRobot, self._robot).press, trajectory)

    def suck(self, on: bool) -> bool:
        """Switch the suction, and return whether the cup holds something."""
        is_holding = self._call("suck", lambda: cast(SuctionRobot, self._robot).suck(on))
        if self.observer:
            self.observer.on_suction(is_holding)
        return is_holding

    def stop(self) -> None:
        """Hold the arm where it is. Only the time-out ends this call."""
        deadline = time.monotonic() + self._timeout
        failure = f"the driver's stop() did not return within {self._timeout:g} s; use the emergency stop"
        _run_until(self._robot.stop, lambda: failure if time.monotonic() > deadline else "", lambda: None)

    def _move(self, name: str, move: Callable[[Trajectory], None], trajectory: Trajectory) -> None:
        if self.observer:
            self.observer.on_trajectory(trajectory)
        has_arrived = False
        try:
            self._call(name, lambda: move(trajectory), trajectory.times[-1])
            has_arrived = True
        finally:
            if self.observer:
                self.observer.on_rest(has_arrived)

    def _call(self, name: str, call: Callable[[], T], duration: float = 0.0) -> T:
        timeout = self._timeout + _DURATION_FACTOR * duration
        deadline = time.monotonic() + timeout

        def reason() -> str:
            if time.monotonic() > deadline:
                return f"the driver's {name}() did not return within {timeout:.0f} s, so the arm was stopped"
            return self._stop_reason()

        if cause := self._stop_reason():
            self.stop()
            raise RobotError(cause)
        return _run_until(call, reason, self.stop)


def _run_until(call: Callable[[], T], reason: Callable[[], str], stop: Callable[[], None]) -> T:
    """Return the result of `call`; or, as soon as `reason` gives one, call `stop` and raise `RobotError`."""
    return (_run_here if is_main_thread() and _BREAK_SIGNAL else _run_aside)(call, reason, stop)


def _run_here(call: Callable[[], T], reason: Callable[[], str], stop: Callable[[], None]) -> T:
    assert _BREAK_SIGNAL is not None
    ended, causes, caller = threading.Event(), [], threading.get_ident()

    def watch() -> None:
        while not ended.wait(_POLL_INTERVAL):
            if cause := reason():
                causes.append(cause)
                signal.pthread_kill(caller, _BREAK_SIGNAL)
                if not ended.wait(_GRACE):  # The call is in a C library, and only stopping the arm may end it.
                    with suppress(RobotError):
                        stop()
                return

    def break_off(number: int, frame: FrameType | None) -> None:
        if causes and not ended.is_set():
            ended.set()
            raise _BrokenOff

    with suppress(_BrokenOff), handling(_BREAK_SIGNAL, break_off):
        try:
            threading.Thread(target=watch, name="premotor-watchdog", daemon=True).start()
            result = call()
        finally:
            ended.set()
    if causes:
        stop()
        raise RobotError(causes[0])
    return result


def _run_aside(call: Callable[[], T], reason: Callable[[], str], stop: Callable[[], None]) -> T:
    future: Future[T] = Future()

    def work() -> None:
        try:
            future.set_result(call())
        except _BrokenOff:
            pass
        except BaseException as error:  # noqa: BLE001 - `result` raises it again, on the calling thread
            future.set_exception(error)

    # An executor's threads are joined at exit, so a call that hangs on one would keep the process alive.
    (
        worker := threading.Thread(
            target=contextvars.copy_context().run, args=[work], name="premotor-driver", daemon=True
        )
    ).start()
    while not wait([future], _POLL_INTERVAL).done:
        if cause := reason():
            # A driver that streams set-points would otherwise go on with them after its `stop()`.
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ctypes.c_ulong(worker.ident or 0), ctypes.py_object(_BrokenOff))
            worker.join(_GRACE)
            stop()
            worker.join(_GRACE)
            raise RobotError(f"{cause}; the driver's call has not ended" if worker.is_alive() else cause)
    return future.result()
