"""Where and how a neural network runs: its device, its precision, and its share of the processor's cores."""

from __future__ import annotations

import os
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, NamedTuple

from premotor.core.errors import InputError, suggest

if TYPE_CHECKING:
    import torch

DEVICES = ("cuda", "mps", "cpu")
"""The torch devices for the perception models, the preferred one first."""

_MIN_WINDOW = 0.05
"""The load is averaged over at least this many seconds, since the system counts processor time in steps of 0.01."""
_MAX_WINDOW = 3.0
"""An average over more seconds than this no longer shows the present load."""


def choose_device() -> str:
    """Return the torch device for the perception models: `PREMOTOR_DEVICE`, or else the best that the machine has.

    Raises:
        InputError: If `PREMOTOR_DEVICE` names a device that is unknown or absent.
    """
    import torch

    is_present: dict[str, Callable[[], bool]] = {
        "cuda": torch.cuda.is_available,
        "mps": torch.backends.mps.is_available,
        "cpu": lambda: True,
    }
    required = os.environ.get("PREMOTOR_DEVICE", "").lower()
    if not required:
        return next(device for device in DEVICES if is_present[device]())
    if required not in DEVICES:
        raise InputError(f'PREMOTOR_DEVICE: no device "{required}"; {suggest(required, DEVICES)}')
    if not is_present[required]():
        raise InputError(f"PREMOTOR_DEVICE: torch finds no {required} on this machine; unset it to let Premotor choose")
    return required


def choose_dtype(device: str) -> torch.dtype:
    """Choose bfloat16 if the device computes in it natively, where it is twice as fast, and otherwise float32."""
    import torch

    if device == "cuda":
        has_bfloat16 = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        has_bfloat16 = device == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bfloat16 else torch.float32


@contextmanager
def inference() -> Iterator[None]:
    """Run a network with no gradients, on no more threads than there are cores that other processes leave idle.

    Torch's threads wait for each other after every operation, so one that has to share a core holds up them all.
    Torch's own count, which `OMP_NUM_THREADS` sets, is the upper limit, and is restored afterwards.
    """
    import torch

    limit = torch.get_num_threads()
    threads = min(limit, LOAD_METER.count_idle_cores()) if limit > 1 else 1
    if threads != limit:
        torch.set_num_threads(threads)
    try:
        with torch.inference_mode():
            yield
    finally:
        if threads != limit:
            torch.set_num_threads(limit)


class _Reading(NamedTuple):
    """Running totals in seconds: the clock, and the time that the process's cores were idle or working for it."""

    clock: float
    available: float


class LoadMeter:
    """Measures how many cores this process could have had since it last asked. Threads may share it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._reading: _Reading | None = None
        self._idle_cores = 1

    def count_idle_cores(self) -> int:
        """Return the number of cores that no other process is using, or 1 if there is none."""
        with self._lock:
            if self._reading is None or time.monotonic() - self._reading.clock > _MAX_WINDOW:
                self._reading = _take_reading()
                time.sleep(_MIN_WINDOW)
            if time.monotonic() - self._reading.clock >= _MIN_WINDOW:
                earlier, self._reading = self._reading, _take_reading()
                cores = (self._reading.available - earlier.available) / (self._reading.clock - earlier.clock)
                self._idle_cores = max(1, round(cores))
            return self._idle_cores


def _take_reading() -> _Reading:
    import psutil

    times = psutil.cpu_times(percpu=True)
    allowed = os.sched_getaffinity(0) if hasattr(os, "sched_getaffinity") else range(len(times))
    idle = sum(core.idle + getattr(core, "iowait", 0) for index, core in enumerate(times) if index in allowed)
    return _Reading(time.monotonic(), idle + time.process_time())


LOAD_METER = LoadMeter()
