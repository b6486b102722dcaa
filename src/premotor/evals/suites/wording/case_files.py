"""Runs the `wording` suite on a file of other cases, whose tasks may have any number of cases each."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.log import FORMAT
from premotor.evals.records import EpisodeRecord
from premotor.evals.suite import JobOptions, Suite
from premotor.evals.suites.wording.cases import CaseFile, read_case_file
from premotor.evals.suites.wording.suite import build_suite_from
from premotor.llm.client import Client


@dataclass(frozen=True, kw_only=True)
class _FileJob(Job):
    content: CaseFile

    def build(self) -> Suite:
        return build_suite_from(self.content, self.suite, self.options)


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
        InputError: If the file is not in that format, or the model cannot be loaded.
    """
    content = read_case_file(file)
    runner = EpisodeRunner(_FileJob("wording", options or {}, content=content), client=client)
    for task, cases in content["cases"].items():
        if task in tasks or not tasks:
            for index in range(len(cases)):
                yield {"format": FORMAT, "task": task, "index": index, **runner.run(task, index)}
