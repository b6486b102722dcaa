"""Where episodes run: in a thread of this process, in a process of their own, or in an actor on a Ray cluster."""

import multiprocessing
import os
import signal
import socket
import sys
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import contextmanager
from typing import TYPE_CHECKING, Protocol

from premotor.core.errors import InputError, ModelError
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.records import EpisodeResult, error_result

if TYPE_CHECKING:
    from ray.actor import ActorHandle

_SINGLE_THREAD_ENVIRONMENT = dict.fromkeys(
    ("OMP_NUM_THREADS", "MKL_NUM_THREADS", "OPENBLAS_NUM_THREADS", "LP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"), "1"
)
"""Limits the numerical libraries and the software renderer of a worker's process to one thread each."""
_WORKER_DIED = "the worker died"
_CONNECT_TIMEOUT = 5.0
"""The seconds to wait for a Ray cluster to accept a connection."""


class Worker(Protocol):
    """Runs a job's episodes, one at a time. Each kind takes the job, and its own limit of model calls a minute."""

    def run(self, task: str, index: int) -> EpisodeResult:
        """Run one episode. If the worker dies meanwhile, start it again and return an error result."""
        ...

    def close(self) -> None:
        """Stop the worker, even in the middle of an episode."""
        ...


class ThreadWorker:
    """Runs episodes in the calling thread.

    Loading a library or a model is not thread-safe. So the workers of one process take turns, and overlap only while
    they wait for a model server.
    """

    _turn = threading.Lock()

    def __init__(self, job: Job, rate: float | None) -> None:
        self._runner = EpisodeRunner(job, rate)
        self._is_closed = False
        if self._runner.client is not None:
            self._runner.client.waiting = self._release_turn

    def run(self, task: str, index: int) -> EpisodeResult:
        """Wait for this worker's turn, and run one episode."""
        with self._turn:
            if self._is_closed:
                return error_result(_WORKER_DIED)
            return self._runner.run(task, index)

    def close(self) -> None:
        """Wait until the thread is outside the simulators, and keep it out: Python's exit would crash it in there."""
        with self._turn:
            self._is_closed = True

    @contextmanager
    def _release_turn(self) -> Iterator[None]:
        """Let another worker run while this one waits for the server."""
        self._turn.release()
        try:
            yield
        finally:
            self._turn.acquire()
        if self._is_closed:
            raise ModelError(_WORKER_DIED)


class ProcessWorker:
    """Runs episodes in a child process, which loads its own models."""

    def __init__(self, job: Job, rate: float | None) -> None:
        os.environ.update(_SINGLE_THREAD_ENVIRONMENT)  # A child reads these as it starts.
        self._job = job
        self._rate = rate
        self._pool = _start_pool()

    def run(self, task: str, index: int) -> EpisodeResult:
        """Run one episode in the child. If the child dies, start another and return an error result."""
        try:
            return self._pool.submit(_run_in_this_process, self._job, self._rate, task, index).result()
        except BrokenProcessPool:
            self._pool = _start_pool()
            return error_result(_WORKER_DIED)

    def close(self) -> None:
        """Kill the child, which may be in the middle of a long episode."""
        for process in list((self._pool._processes or {}).values()):
            process.kill()
        self._pool.shutdown(cancel_futures=True)


class RayWorker:
    """Runs episodes in a Ray actor that takes one core. Call `connect_to_ray` first."""

    def __init__(self, job: Job, rate: float | None) -> None:
        self._job = job
        self._rate = rate
        self._actor = _start_actor()

    def run(self, task: str, index: int) -> EpisodeResult:
        """Run one episode in the actor. If the actor is lost, start another and return an error result."""
        import ray

        try:
            return ray.get(self._actor.run.remote(self._job, self._rate, task, index))
        except (ray.exceptions.RayActorError, ray.exceptions.OutOfMemoryError, ray.exceptions.ObjectLostError):
            self._actor = _start_actor()
            return error_result(_WORKER_DIED)
        except ray.exceptions.RayTaskError as error:
            raise error.cause from error

    def close(self) -> None:
        """Kill the actor. That frees its core for an actor that is waiting for one, as after the loss of a node."""
        import ray

        ray.kill(self._actor)


def connect_to_ray(address: str) -> int:
    """Join a Ray cluster, and return its number of cores.

    Args:
        address: HOST:PORT, with or without `ray://` in front, or `auto`.

    Raises:
        InputError: If Ray is not installed, or if the cluster cannot be joined.
    """
    os.environ.setdefault("RAY_USAGE_STATS_ENABLED", "0")
    try:
        import ray
    except ImportError as error:
        raise InputError('--ray needs an extra: in the clone, run pip install ".[ray]"') from error
    if not ray.is_initialized():
        if address != "auto":
            _check_reachable(address)
        try:
            ray.init(address, logging_level="error", log_to_driver=False)
        except (ConnectionError, ValueError, RuntimeError) as error:
            raise InputError(f"cannot join the Ray cluster at {address}: {str(error).splitlines()[0]}") from error
    return int(ray.cluster_resources().get("CPU", 1))


def _check_reachable(address: str) -> None:
    """Fail at once on a dead address, which Ray itself would go on trying for many minutes."""
    host, _, port = address.removeprefix("ray://").rpartition(":")
    try:
        socket.create_connection((host, int(port)), timeout=_CONNECT_TIMEOUT).close()
    except (OSError, ValueError, OverflowError) as error:
        raise InputError(f'no Ray cluster answers at "{address}"; give HOST:PORT, or auto') from error


def _start_actor() -> "ActorHandle":
    import ray

    runtime = {"env_vars": _SINGLE_THREAD_ENVIRONMENT}
    return ray.remote(_EpisodeActor).options(num_cpus=1, runtime_env=runtime, scheduling_strategy="SPREAD").remote()


def _start_pool() -> ProcessPoolExecutor:
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), initializer=_initialize_child)


def _initialize_child() -> None:
    """Leave Ctrl-C and standard output, which is for the result, to the parent; and end when the parent ends."""
    from tqdm import tqdm

    tqdm.set_lock(threading.RLock())  # Its own is a semaphore, which a killed worker would leak, with a warning.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    threading.Thread(target=_exit_with_parent, daemon=True).start()


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
    os._exit(1)


_process_runner: EpisodeRunner | None = None
"""In a child process or an actor, the runner of its one job."""


def _run_in_this_process(job: Job, rate: float | None, task: str, index: int) -> EpisodeResult:
    global _process_runner
    if _process_runner is None:
        _process_runner = EpisodeRunner(job, rate)
    return _process_runner.run(task, index)


class _EpisodeActor:
    """The class that Ray instantiates on a node of the cluster."""

    def run(self, job: Job, rate: float | None, task: str, index: int) -> EpisodeResult:
        return _run_in_this_process(job, rate, task, index)
