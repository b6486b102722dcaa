"""Runs a suite's episodes, logs each as it ends, and sums them up."""

import json
import math
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import fmean
from typing import Any

from premotor.errors import ModelError
from premotor.graphs.state import Settings
from premotor.models.client import Client

FORMAT = 1

Record = dict[str, Any]
"""`success` is true or false, or None after a fault of the model's server, which is no part of the score.

An episode that can partly succeed has a `share` from 0 to 1 too. Each of its `measures` is averaged.
"""


@dataclass(frozen=True)
class Episode:
    task: str
    index: int
    rng: Random
    client: Client
    settings: Settings = field(default_factory=Settings)


@dataclass(frozen=True)
class Suite:
    name: str
    tasks: tuple[str, ...]
    episodes: int
    """For each task, unless the caller says otherwise."""
    play: Callable[[Episode], Record]
    most: int | None = None
    """How many different episodes a task has, if they are limited."""
    options: tuple[str, ...] = ()
    """The settings that it heeds, besides the model."""
    details: dict[str, Any] = field(default_factory=dict)
    """Settings of its own, for the log."""


def run_suite(
    suite: Suite, client: Client, count: int, log: Path, chosen: Settings, on_end: Callable[[Record], None]
) -> Record:
    records, seed = [], chosen.seed
    settings = {"model": chosen.model or "embedded", **{name: getattr(chosen, name) for name in suite.options}}
    settings |= suite.details
    for index in range(count):
        for task in suite.tasks:
            started = time.perf_counter()
            try:
                result = suite.play(Episode(task, index, Random(f"{suite.name}/{task}/{seed}/{index}"), client, chosen))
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
    """The mean share from 0 to 100, with Wilson's interval, which is on the wide side for partial shares."""
    scored = [record for record in records if record["success"] is not None]
    count, z = len(scored), 1.959964
    mean = sum(float(record["share"] if "share" in record else record["success"]) for record in scored) / max(count, 1)
    middle = (count * mean + z**2 / 2) / (count + z**2)
    half = z * math.sqrt(count * mean * (1 - mean) + z**2 / 4) / (count + z**2)
    names = scored[0].get("measures", ()) if scored else ()
    return {
        "episodes": len(records),
        "score": round(100 * mean, 1),
        "ci95": [abs(round(100 * bound, 1)) for bound in (middle - half, middle + half)],
        "errors": len(records) - count,
        **{name: round(fmean(record["measures"][name] for record in scored), 2) for name in names},
    }
