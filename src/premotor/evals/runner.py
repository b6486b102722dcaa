"""Runs a suite's episodes, logs each as it ends, and sums them up."""

import json
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import Any

from scipy.stats import binomtest

from premotor.errors import ModelError
from premotor.models.client import Client

FORMAT = 1

Record = dict[str, Any]
"""`success` is true or false, or None after a fault of the model's server, which is no part of the score."""


@dataclass(frozen=True)
class Episode:
    task: str
    index: int
    rng: Random
    client: Client


@dataclass(frozen=True)
class Suite:
    name: str
    tasks: tuple[str, ...]
    episodes: int
    """For each task, unless the caller says otherwise."""
    play: Callable[[Episode], Record]
    most: int | None = None
    """How many different episodes a task has, if they are limited."""


def run_suite(
    suite: Suite, client: Client, count: int, seed: int, log: Path, settings: Record, on_end: Callable[[Record], None]
) -> Record:
    records = []
    for index in range(count):
        for task in suite.tasks:
            started = time.perf_counter()
            try:
                result = suite.play(Episode(task, index, Random(f"{suite.name}/{task}/{seed}/{index}"), client))
            except ModelError as error:
                result = {"success": None, "outcome": "error", "message": str(error)}
            record = {
                "format": FORMAT,
                "suite": suite.name,
                "task": task,
                "index": index,
                "seed": seed,
                **settings,
                **result,
            }
            records.append(record | {"wall_seconds": round(time.perf_counter() - started, 2)})
            with log.open("a", encoding="utf-8") as file:
                file.write(json.dumps(records[-1]) + "\n")
            on_end(records[-1])
    by_task = {task: _score([record for record in records if record["task"] == task]) for task in suite.tasks}
    return {"format": FORMAT, "suite": suite.name, **settings, "seed": seed, **_score(records), "by_task": by_task}


def _score(records: list[Record]) -> Record:
    """The share of successes with its Wilson interval, from 0 to 100. With nothing scored, it spans all that."""
    scored = [record["success"] for record in records if record["success"] is not None]
    interval = binomtest(sum(scored), len(scored)).proportion_ci(method="wilson") if scored else (0.0, 1.0)
    return {
        "episodes": len(records),
        "score": round(100 * sum(scored) / max(len(scored), 1), 1),
        "ci95": [round(100 * float(bound), 1) for bound in interval],
        "errors": len(records) - len(scored),
    }
