"""Hands episodes to workers, retries those that end in an error, and logs each episode once."""

import queue
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from typing import NamedTuple

from premotor.evals.log import EpisodeKey, Log, key_of
from premotor.evals.records import EpisodeRecord, EpisodeResult, error_result
from premotor.evals.workers import Worker

RETRY_PAUSES = (1.0, 4.0)
"""The seconds to wait before each further attempt at an episode that ended in an error."""
MAX_INITIAL_ERRORS = 10
"""If this many episodes end in an error before any is scored, as with a wrong API key, the rest are not run."""


class _Attempt(NamedTuple):
    """One attempt at an episode. It is final if it was scored, or if no retry is left."""

    key: EpisodeKey
    result: EpisodeResult
    is_final: bool


class _WorkerCloser:
    """Closes each worker exactly once.

    A worker's own thread closes it when no episode is left, and the end of the run closes them all.
    """

    def __init__(self, workers: Sequence[Worker]) -> None:
        self._open_workers = set(workers)
        self._lock = threading.Lock()

    def close(self, worker: Worker) -> None:
        with self._lock:
            if worker in self._open_workers:
                self._open_workers.remove(worker)
                worker.close()


def pending_episodes(log: Log, wanted: Sequence[EpisodeKey]) -> list[EpisodeKey]:
    """Return those of the wanted episodes that the log has no score for. A logged error is no score."""
    scored = {key_of(record) for record in log.records if record["success"] is not None}
    return [key for key in wanted if key not in scored]


def run_episodes(
    log: Log, keys: Sequence[EpisodeKey], workers: Sequence[Worker], on_end: Callable[[EpisodeRecord], None]
) -> None:
    """Run episodes, log each as it ends, and close the workers.

    Only the calling thread writes the log. If the run is given up (see `MAX_INITIAL_ERRORS`), the episodes that were
    not run are logged as errors, so that the summary counts them and a later run makes them.

    Args:
        log: The open log.
        keys: The episodes, in the order in which to start them.
        workers: One worker is driven from the calling thread; several get a thread each.
        on_end: Called, in the calling thread, with the final record of each episode that was run.
    """
    log.prepare_to_run(set(keys))
    closer = _WorkerCloser(workers)
    unfinished = dict.fromkeys(keys)
    any_scored = any(record["success"] is not None for record in log.records)
    attempts = _run_in_parallel(keys, workers, closer) if len(workers) > 1 else _run_in_sequence(keys, workers[0])
    try:
        with closing(attempts):
            for key, result, is_final in attempts:
                record = log.add(*key, result, is_final)
                if not is_final:
                    continue
                on_end(record)
                del unfinished[key]
                any_scored = any_scored or record["success"] is not None
                if not any_scored and len(keys) - len(unfinished) >= MAX_INITIAL_ERRORS:
                    break
    finally:
        for worker in workers:
            closer.close(worker)
    for key in unfinished:
        log.add(*key, error_result(f"not run, since the first {MAX_INITIAL_ERRORS} episodes all ended in an error"))


def _run_with_retries(key: EpisodeKey, worker: Worker) -> Iterator[_Attempt]:
    """Yield each attempt at one episode, up to the final one."""
    for pause in RETRY_PAUSES:
        result = worker.run(*key)
        is_scored = result["success"] is not None
        yield _Attempt(key, result, is_final=is_scored)
        if is_scored:
            return
        time.sleep(pause)
    yield _Attempt(key, worker.run(*key), is_final=True)


def _run_in_sequence(keys: Sequence[EpisodeKey], worker: Worker) -> Generator[_Attempt, None, None]:
    for key in keys:
        yield from _run_with_retries(key, worker)


def _run_in_parallel(
    keys: Sequence[EpisodeKey], workers: Sequence[Worker], closer: _WorkerCloser
) -> Generator[_Attempt, None, None]:
    """Yield attempts as they end. Closing the generator stops each worker's thread after its current attempt."""
    waiting = queue.SimpleQueue[EpisodeKey]()
    for key in keys:
        waiting.put(key)
    finished = queue.SimpleQueue[_Attempt | Exception]()
    stopped = threading.Event()

    def serve(worker: Worker) -> None:
        try:
            with suppress(queue.Empty):
                while not stopped.is_set():
                    for attempt in _run_with_retries(waiting.get_nowait(), worker):
                        finished.put(attempt)
                        if stopped.is_set():
                            return
            closer.close(worker)
        except Exception as error:  # noqa: BLE001 - raised again below, in the caller's thread
            finished.put(error)

    for worker in workers:
        threading.Thread(target=serve, args=(worker,), daemon=True).start()
    try:
        remaining = len(keys)
        while remaining:
            attempt = finished.get()
            if isinstance(attempt, Exception):
                raise attempt
            if attempt.is_final:
                remaining -= 1
            yield attempt
    finally:
        stopped.set()
