"""Runs one suite from the command line's options, with a progress bar."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import cast

from premotor.cli.evaluation.options import SUITE_GROUPS, EvalOptions
from premotor.cli.evaluation.tables import format_failure, format_summary
from premotor.cli.output import create_progress_bar
from premotor.core.errors import InputError, suggest
from premotor.core.objects.folder import find_objects
from premotor.evals import log, runner, workers
from premotor.evals.jobs import NEEDS_GENERAL_MODEL, Job
from premotor.evals.records import EpisodeRecord, LogSettings, Summary
from premotor.evals.suite import JobOptions, Suite
from premotor.evals.suites import name_suite
from premotor.evals.summary import summarize
from premotor.graphs.model_clients import create_client
from premotor.graphs.settings import Settings, read_settings
from premotor.session.options import resolve_paths
from premotor.session.paths import ensure_writable

_DEFAULT_GRID_SIZE = 5
_NO_ABLATION = "full"


@dataclass(frozen=True)
class EvalOutput:
    """What `premotor eval` prints: `fields` with `--json`, or else `text`. `errors` counts the unscored episodes."""

    fields: Mapping[str, object]
    text: str
    errors: int


@dataclass(frozen=True)
class ScoredRun:
    """The settings of one run of a suite, its score, and the suite's note on that score."""

    settings: LogSettings
    summary: Summary
    note: str = ""

    def to_dict(self) -> dict[str, object]:
        """Return the fields of the JSON output."""
        return {"format": log.FORMAT, **self.settings, **self.summary}


def evaluate_suite(options: EvalOptions) -> EvalOutput:
    """Run the suite that the options name.

    Raises:
        InputError: If an option does not suit the suite or the model.
    """
    job, out = build_job(options), options.choose_folder()
    if job.needs_general_model:
        raise InputError(f"{options.ablation or options.method} {NEEDS_GENERAL_MODEL}; give one with --model")
    run = run_job(job, out, options)
    text = "\n".join(filter(None, [format_summary(run.summary), run.note, f"log: {out / log.LOG_FILE}"]))
    return EvalOutput(run.to_dict(), text, run.summary["errors"])


def build_job(options: EvalOptions) -> Job:
    """Gather the options that decide the results into a job.

    Raises:
        InputError: If the model cannot be used, a path is wrong, or the options contradict each other.
    """
    _check_planner(options)
    values = {
        "seed": options.seed,
        "model": options.model,
        "base_url": options.base_url,
        "timeout": options.timeout,
        "model_options": options.model_options,
        "analyzer_model": options.analyzer_model,
        "analyzer_base_url": options.analyzer_base_url,
        "analyzer_options": options.analyzer_options,
        "ablation": None if options.ablation == _NO_ABLATION else options.ablation,
        "method": options.method,
        "size": options.size,
        **options.grid_planner.as_settings(),
        **resolve_paths(asdict(options)),
    }
    job = Job(options.suite, cast(JobOptions, {name: value for name, value in values.items() if value is not None}))
    if job.is_embedded and (options.concurrency or options.rate):
        raise InputError("--concurrency and --rate are for a hosted model; the embedded one takes --workers")
    if options.concurrency and (options.workers or options.ray):
        raise InputError("--concurrency is for one process; each of --workers makes its own calls")
    return job


def run_job(job: Job, out: Path, options: EvalOptions) -> ScoredRun:
    """Run the episodes that the log in `out` lacks, and score all those that the options ask for."""
    job = job.continuing(out)
    suite = job.build()
    if objects := job.options.get("objects"):
        find_objects(Path(objects))  # A bad folder of objects is reported before a folder is made for the log.
    episodes = _select_episodes(suite, options)
    settings = job.log_settings(suite)
    with log.open_log(ensure_writable(out), settings) as episode_log, create_progress_bar() as progress:
        pending = runner.pending_episodes(episode_log, episodes)
        title = out.name if options.suite in SUITE_GROUPS else name_suite(job.suite)
        bar = progress.add_task(title, total=len(episodes), completed=len(episodes) - len(pending))

        def on_episode_end(record: EpisodeRecord) -> None:
            progress.advance(bar)
            if not record["success"]:
                progress.console.print(format_failure(record), markup=False, highlight=False)

        if pending:
            runner.run_episodes(episode_log, pending, _start_workers(job, options, len(pending)), on_episode_end)
    selected = set(episodes)
    records = [record for record in episode_log.records if (record["task"], record["index"]) in selected]
    tasks = list(dict.fromkeys(task for task, _ in episodes))
    return ScoredRun(settings, summarize(records, tasks, options.price), suite.note)


def _check_planner(options: EvalOptions) -> None:
    """Check the model, and that the grid planner's options are given for the grid suite alone."""
    if options.suite == "grid":
        options.grid_planner.check(
            options.model, options.base_url, options.size or _DEFAULT_GRID_SIZE, options.model_options
        )
        return
    misplaced = ["size"] if options.size else list(options.grid_planner.given())
    if misplaced:
        raise InputError(f"--{misplaced[0]} is for the grid suite")
    create_client(read_settings(Settings, options))


def _select_episodes(suite: Suite, options: EvalOptions) -> list[runner.EpisodeKey]:
    """List the episodes to score. The tasks take turns, so that an interrupted run has some of each."""
    requested = {_resolve_task(suite, name) for name in options.tasks}
    tasks = [task for task in suite.tasks if task in requested or not requested]
    count = options.episodes or suite.episodes
    if suite.max_episodes and count > suite.max_episodes:
        if options.suite not in SUITE_GROUPS:
            raise InputError(f"the {suite.name} suite has {suite.max_episodes} episodes a task, not {count}")
        count = suite.max_episodes
    return [(task, index) for index in range(count) for task in tasks]


def _resolve_task(suite: Suite, name: str) -> str:
    """Find a task by its name in any case."""
    for task in suite.tasks:
        if task.lower() == name.lower():
            return task
    raise InputError(f'the {suite.name} suite has no task "{name}"; {suggest(name, suite.tasks)}')


def _start_workers(job: Job, options: EvalOptions, episode_count: int) -> list[workers.Worker]:
    """Start the workers, at most one for each episode, and divide the rate limit equally among them."""
    worker_class: type[workers.RayWorker | workers.ProcessWorker | workers.ThreadWorker]
    if options.ray:
        cores = workers.connect_to_ray(options.ray)
        worker_class, count = workers.RayWorker, min(options.workers or cores, cores)
    elif options.workers and options.workers > 1:
        worker_class, count = workers.ProcessWorker, options.workers
    else:
        worker_class, count = workers.ThreadWorker, options.concurrency or 1
    count = min(count, episode_count)
    rate = options.rate / count if options.rate else None
    return [worker_class(job, rate) for _ in range(count)]
