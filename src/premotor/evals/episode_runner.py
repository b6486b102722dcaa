"""Plays one job's episodes, wherever it runs. Its models load once."""

import os
import platform
import time
from collections.abc import Callable
from functools import cache
from importlib.metadata import version
from random import Random
from typing import Any

from premotor.core.errors import ModelError, RobotError
from premotor.evals.jobs import Job
from premotor.evals.suite import Episode, Record
from premotor.llm.client import Client
from premotor.llm.factory import chat_model

FAULTS = (ModelError, RobotError, MemoryError, OSError)
"""Of a server or a machine. Any other error is a bug, and ends the run."""

_PACKAGES = ("premotor", "torch", "transformers", "langgraph", "mujoco", "pybullet", "numpy")


@cache
def versions() -> dict[str, str]:
    machine = {"python": platform.python_version(), "machine": f"{platform.machine()}, {os.cpu_count()} cores"}
    return {name: version(name) for name in _PACKAGES} | machine


def error(message: str) -> Record:
    return {"success": None, "outcome": "error", "cause": "error", "message": message}


class EpisodeRunner:
    def __init__(self, job: Job, rate: float | None = None, client: Client | None = None) -> None:
        """`rate` is this player's calls a minute."""
        self._suite, self._settings = job.build(), job.settings()
        settings, tuned = self._settings, job.suite == "grid" and job.is_embedded
        named = (None, None) if tuned else (settings.model, settings.base_url)
        self.client = client or Client(chat_model(*named, settings.timeout), settings.timeout, rate)

    def play(self, task: str, index: int, on_end: Callable[[Any, Any], None] = lambda *_: None) -> Record:
        client, started = self.client, time.perf_counter()
        used, client.replies = client.usage.copy(), []
        rng = Random(f"{self._suite.name}/{task}/{self._settings.seed}/{index}")
        try:
            result = self._suite.play(Episode(task, index, rng, client, self._settings, on_end))
        except FAULTS as fault:
            result = error(str(fault) or type(fault).__name__)
        usage = {key: client.usage[key] - used[key] for key in ("calls", "input_tokens", "output_tokens")}
        if not result["success"] and not result.get("cause"):
            result["cause"] = "missed"
        timing = {"wall_seconds": round(time.perf_counter() - started, 2), "versions": versions()}
        return {"cause": "", **result, "usage": usage, "replies": client.replies, **timing}
