"""The options of `premotor eval`, as one value."""

import re
import time
from dataclasses import dataclass
from pathlib import Path

from premotor.cli.grid_options import GridPlannerOptions
from premotor.evals.suites import name_suite

ALL_SUITES = "all"
"""In place of a suite's name, it asks for every run of the papers' tables."""
GENERAL_ROWS = "general-model"
"""Likewise, it asks for those of them that need a general chat model."""
SUITE_GROUPS = (ALL_SUITES, GENERAL_ROWS)


@dataclass(frozen=True)
class EvalOptions:
    """What the command line gave. `premotor eval --help` describes each; None means that it was not given."""

    # Which episodes to run.
    suite: str
    tasks: tuple[str, ...]
    episodes: int | None

    # What decides their results.
    seed: int
    model: str | None
    base_url: str | None
    timeout: float | None
    model_options: dict[str, object] | None
    analyzer_model: str | None
    analyzer_base_url: str | None
    analyzer_options: dict[str, object] | None
    ablation: str | None
    method: str | None
    objects: str | None
    capture: str | None
    arm: str | None
    detector: str | None
    generator: str | None
    policy: str | None
    size: int | None
    grid_planner: GridPlannerOptions

    # How to run them.
    workers: int | None
    ray: str | None
    concurrency: int | None
    rate: float | None

    # How to report them.
    out: str | None
    price: tuple[float, float] | None

    def choose_folder(self) -> Path:
        """Return `--out`, or else a folder in `runs` that is named for the suite and the present time."""
        name = re.sub(r"[^\w-]+", "-", name_suite(self.suite))
        return Path(self.out) if self.out else Path("runs") / f"{name}-{time.strftime('%Y%m%d-%H%M%S')}"
