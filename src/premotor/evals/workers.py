"""Where episodes are played: in this process, in a process of their own, or in an actor on a Ray cluster."""

import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import Any, Protocol

from premotor.core.errors import InputError, ModelError
from premotor.evals.episode_runner import EpisodeRunner, error
from premotor.evals.jobs import Job
from premotor.evals.suite import Record

_ONE_THREAD = dict.fromkeys(
    ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "LP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"
)
_LOST = "the worker died"


class Worker(Protocol):
    def play(self, task: str, index: int) -> Record:
        """An error's record, if the worker is lost. It is then started again."""
        ...

    def close(self) -> None: ...


class Here:
    """Several take turns, and overlap only in waiting for a server. Loading a library or a model is not thread-safe."""

    _turn = threading.Lock()

    def __init__(self, job: Job, rate: float | None) -> None:
        self._player, self._closed = EpisodeRunner(job, rate), False
        self._player.client.waiting = self._giving_way

    def play(self, task: str, index: int) -> Record:
        with self._turn:
            return error(_LOST) if self._closed else self._player.play(task, index)

    @contextmanager
    def _giving_way(self) -> Iterator[None]:
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()
        if self._closed:
            raise ModelError(_LOST)

    def close(self) -> None:
        """Its thread is then out of the simulators for good. Python's exit would crash one that was inside."""
        with self._turn:
            self._closed = True


class Process:
    def __init__(self, job: Job, rate: float | None) -> None:
        os.environ.update(_ONE_THREAD)  # A child reads these as it starts.
        self._arguments = job, rate
        self._pool = self._started()

    def _started(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _enter)

    def play(self, task: str, index: int) -> Record:
        try:
            return self._pool.submit(_play, *self._arguments, task, index).result()
        except BrokenProcessPool:
            self._pool = self._started()
            return error(_LOST)

    def close(self) -> None:
        for process in list((self._pool._processes or {}).values()):  # It may be in the middle of a long episode.
            process.kill()
        self._pool.shutdown(cancel_futures=True)


def _enter() -> None:
    """Ctrl-C is the parent's to handle, its standard output is for the result, and no child outlives it."""
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed worker would leak, with a warning.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())

    def follow() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
        os._exit(1)

    threading.Thread(target=follow, daemon=True).start()


_players: list[EpisodeRunner] = []


def _play(job: Job, rate: float | None, task: str, index: int) -> Record:
    if not _players:
        _players.append(EpisodeRunner(job, rate))
    return _players[0].play(task, index)


class _Remote:
    def play(self, *arguments: Any) -> Record:
        return _play(*arguments)


def ray_cores(address: str) -> int:
    """Join the cluster, and count its cores."""
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError as missing:
        raise InputError('--ray needs an extra: in the clone, run pip install ".[ray]"') from missing
    if not ray.is_initialized():
        _knock(address)
        try:
            ray.init(address, logging_level="error", log_to_driver=False)
        except (ConnectionError, ValueError, RuntimeError) as fault:
            raise InputError(f"cannot join the Ray cluster at {address}: {str(fault).splitlines()[0]}") from fault
    return int(ray.cluster_resources().get("CPU", 1))


def _knock(address: str) -> None:
    """Ray itself tries a dead address for many minutes."""
    import socket

    host, _, port = address.removeprefix("ray://").rpartition(":")
    if address != "auto":
        try:
            socket.create_connection((host, int(port)), timeout=5).close()
        except (OSError, ValueError, OverflowError) as fault:
            raise InputError(f'no Ray cluster answers at "{address}"; give HOST:PORT, or auto') from fault


class Actor:
    def __init__(self, job: Job, rate: float | None) -> None:
        import ray

        self._ray, self._arguments = ray, (job, rate)
        self._actor = self._started()

    def _started(self) -> Any:
        options = {"num_cpus": 1, "runtime_env": {"env_vars": _ONE_THREAD}, "scheduling_strategy": "SPREAD"}
        return self._ray.remote(_Remote).options(**options).remote()

    def play(self, task: str, index: int) -> Record:
        faults = self._ray.exceptions
        try:
            result = self._actor.play.remote(*self._arguments, task, index)
            return dict(self._ray.get(result))
        except (faults.RayActorError, faults.OutOfMemoryError, faults.ObjectLostError):
            self._actor = self._started()
            return error(_LOST)
        except faults.RayTaskError as fault:
            raise fault.cause from fault

    def close(self) -> None:
        """Its core is then free for an actor that waits, as one does once its node is lost."""
        self._ray.kill(self._actor)
