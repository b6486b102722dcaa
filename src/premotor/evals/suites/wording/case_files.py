"""Runs the `wording` suite on a file of other cases, whose tasks may have any number of cases each."""

import time
from collections.abc import Collection, Iterator
from pathlib import Path
from random import Random

from premotor.core.errors import InputError, ModelError
from premotor.evals.log import FORMAT
from premotor.evals.records import EpisodeRecord, error_result
from premotor.evals.suite import Episode, JobOptions, Suite
from premotor.evals.suites.wording.cases import read_case_file
from premotor.evals.suites.wording.suite import build_suite_from
from premotor.graphs.model_clients import create_client
from premotor.graphs.settings import Settings, read_settings
from premotor.llm.client import Client

NO_ANALYZER = "planner+simulator"
"""The suite's only ablation."""


def run_case_file(
    file: Path, options: JobOptions | None = None, tasks: Collection[str] = (), client: Client | None = None
) -> Iterator[EpisodeRecord]:
    """Run a file's cases in order, and yield each one's record. `premotor.evals.summary.summarize` sums them up.

    Args:
        file: In the format that `cases.py` describes.
        options: As `premotor eval` takes them, such as `model`, `ablation` or `method`.
        tasks: The tasks to run. With none, all are run.
        client: Stands in for the model that the options name.

    Raises:
        InputError: If the file is not in that format, an option is wrong, or the model cannot be loaded.
    """
    content, options = read_case_file(file), options or {}
    if options.get("ablation", NO_ANALYZER) != NO_ANALYZER:
        raise InputError(f"the wording suite's only ablation is {NO_ANALYZER}")
    suite = build_suite_from(content, "wording", options)
    settings = read_settings(Settings, {**options, "analyzer": "ablation" not in options})
    if client is None and suite.uses_chat_model:
        client = create_client(settings)
    for task, cases in content["cases"].items():
        if task in tasks or not tasks:
            for index in range(len(cases)):
                yield _run_episode(suite, Episode(task, index, Random(0), client, settings))


def _run_episode(suite: Suite, episode: Episode) -> EpisodeRecord:
    started = time.perf_counter()
    try:
        result = suite.pipeline(episode)
    except ModelError as error:
        result = error_result(str(error))
    result["wall_seconds"] = round(time.perf_counter() - started, 2)
    return {"format": FORMAT, "task": episode.task, "index": episode.index, **result}
