"""Turns the signals that end a process into an exception, so that the arm is stopped first."""

import signal
import socket
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from types import FrameType

_ENDING_SIGNALS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]
_MAX_QUEUED_SIGNALS = 256

Handler = Callable[[int, FrameType | None], None]


class Terminated(KeyboardInterrupt):
    """SIGTERM or SIGHUP has arrived. It unwinds the stack as Ctrl-C does."""

    def __init__(self, number: int) -> None:
        super().__init__(signal.Signals(number).name)
        self.number = number


def is_main_thread() -> bool:
    """Return whether this thread can handle signals."""
    return threading.current_thread() is threading.main_thread()


@contextmanager
def handling(number: int, handler: Handler) -> Iterator[None]:
    """Install a signal's handler for the length of a block, on the main thread."""
    previous = signal.signal(number, handler)
    try:
        yield
    finally:
        signal.signal(number, signal.SIG_DFL if previous is None else previous)


@contextmanager
def deferring_termination() -> Iterator[Callable[[], bool]]:
    """Raise `Terminated` in the block for SIGTERM and SIGHUP, and let the signal take its usual course afterwards.

    Off the main thread this does nothing.

    Yields:
        A function that any thread may call, to learn whether one of those signals or Ctrl-C has arrived. It knows of
        them even while the main thread is in a C library, where Python's handlers cannot run.
    """
    if not is_main_thread():
        yield lambda: False
        return
    try:
        with ExitStack() as stack:
            numbers = [number for number in _ENDING_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
            for number in numbers:
                stack.enter_context(handling(number, _raise_terminated))
            yield stack.enter_context(_listening_for({signal.SIGINT, *numbers}))
    except Terminated as terminated:
        signal.raise_signal(terminated.number)
        raise


def _raise_terminated(number: int, frame: FrameType | None) -> None:
    raise Terminated(number)


@contextmanager
def _listening_for(numbers: set[int]) -> Iterator[Callable[[], bool]]:
    reader, writer = socket.socketpair()
    received: set[int] = set()

    def has_arrived() -> bool:
        with suppress(OSError):  # Nothing is queued.
            received.update(reader.recv(_MAX_QUEUED_SIGNALS))
        return not received.isdisjoint(numbers)

    with reader, writer:
        reader.setblocking(False)
        writer.setblocking(False)
        previous = signal.set_wakeup_fd(writer.fileno(), warn_on_full_buffer=False)
        if previous != -1:  # An event loop depends on it.
            signal.set_wakeup_fd(previous)
        try:
            yield has_arrived
        finally:
            signal.set_wakeup_fd(previous)
