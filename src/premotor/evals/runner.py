"""Hands episodes to workers, tries an error again, and logs each episode once."""

import queue
import threading
import time
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress

from premotor.evals.episode_runner import error
from premotor.evals.log import Log
from premotor.evals.suite import Record
from premotor.evals.workers import Worker

PAUSES = (1.0, 4.0)
"""Seconds before each further attempt at an episode that ended in an error."""
HOPELESS = 10
"""If so many end in an error before any is scored, as with a wrong key, the rest are logged as errors unplayed."""

Key = tuple[str, int]
_Attempt = tuple[Key, Record, bool]
"""An episode, its result, and whether that is final."""


def pending(log: Log, wanted: Sequence[Key]) -> list[Key]:
    scored = {(record["task"], record["index"]) for record in log.records if record["success"] is not None}
    return [key for key in wanted if key not in scored]


def run(log: Log, keys: Sequence[Key], workers: Sequence[Worker], on_end: Callable[[Record], None]) -> None:
    """Only this thread writes the log. `on_end` hears each episode that was played."""
    log.reopen(set(keys))
    close, left = _closer(workers), dict.fromkeys(keys)
    scored = any(record["success"] is not None for record in log.records)
    try:
        alone = (attempt for key in keys for attempt in _attempts(workers[0], key))
        attempts = _together(keys, workers, close) if workers[1:] else alone
        with closing(attempts):
            for key, result, final in attempts:
                record = log.add(*key, result, final)
                if final:
                    on_end(record)
                    del left[key]
                    scored = scored or record["success"] is not None
                    if not scored and len(keys) - len(left) >= HOPELESS:
                        break
    finally:
        for worker in workers:
            close(worker)
    for key in left:
        log.add(*key, error(f"not played, since the first {HOPELESS} episodes all ended in an error"))


def _closer(workers: Sequence[Worker]) -> Callable[[Worker], None]:
    """A worker's own thread closes it when no episode is left, just as the run's end does. Only the first counts."""
    running, lock = set(workers), threading.Lock()

    def close(worker: Worker) -> None:
        with lock:
            if worker in running:
                running.remove(worker)
                worker.close()

    return close


def _attempts(worker: Worker, key: Key) -> Iterator[_Attempt]:
    for pause in (*PAUSES, None):
        result = worker.play(*key)
        yield key, result, (final := result["success"] is not None or pause is None)
        if final:
            return
        time.sleep(pause or 0)


def _together(
    keys: Sequence[Key], workers: Sequence[Worker], close: Callable[[Worker], None]
) -> Generator[_Attempt, None, None]:
    waiting, results = queue.SimpleQueue[Key](), queue.SimpleQueue[_Attempt | Exception]()
    for key in keys:
        waiting.put(key)
    stopped = threading.Event()

    def serve(worker: Worker) -> None:
        try:
            with suppress(queue.Empty):
                while not stopped.is_set():
                    for attempt in _attempts(worker, waiting.get_nowait()):
                        results.put(attempt)
                        if stopped.is_set():
                            return
            close(worker)
        except Exception as fault:  # noqa: BLE001 - raised again below, in the thread that the caller is in
            results.put(fault)

    for worker in workers:
        threading.Thread(target=serve, args=(worker,), daemon=True).start()
    try:
        left = len(keys)
        while left:
            if isinstance(attempt := results.get(), Exception):
                raise attempt
            left -= attempt[2]
            yield attempt
    finally:
        stopped.set()
