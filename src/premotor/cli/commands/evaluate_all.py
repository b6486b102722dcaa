"""`premotor eval all`: the papers' tables for one model, with their ablations and baselines.

`premotor eval general-model` makes only the runs that need a general chat model.

`evaluate.py` imports this module only when it is needed, so its imports may be heavy.
"""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import cast

from premotor.cli.commands.train import train_network
from premotor.cli.evaluation.options import GENERAL_ROWS, EvalOptions
from premotor.cli.evaluation.single_suite import EvalOutput, build_job, run_job
from premotor.cli.evaluation.tables import format_scores
from premotor.core.errors import InputError, ModelError
from premotor.evals import log, runner
from premotor.evals.jobs import NEEDS_GENERAL_MODEL, Job
from premotor.evals.suite import JobOptions
from premotor.reports.comparison import write_comparison
from premotor.session.options import BASELINE_POLICIES
from premotor.session.paths import ensure_writable

_MODEL_OPTIONS = ("model", "base_url", "timeout", "model_options")
_ALLOWED_OPTIONS = ("seed", "objects", *_MODEL_OPTIONS)
_RAVENS_SUITES = ("bowls-seen", "bowls-unseen", "packing-seen", "packing-unseen", "horizon", "blocks")
_BASELINE_RECIPE = {"steps": 8000, "scenes": 300}
"""How long each baseline policy is trained, and on how many demonstrated episodes."""
_RELEASED_RECIPE = {"steps": 1500, "scenes": 100}


def evaluate_all(options: EvalOptions) -> EvalOutput:
    """Make every run of the papers' tables, each in a folder of its own, and write the report that compares them.

    Raises:
        InputError: If an option does not apply to all the runs.
        ModelError: If every episode of a run ends in an error, as with a wrong key.
    """
    base_job, out = build_job(options), options.choose_folder()
    given = [*base_job.options, "task"] if options.tasks else list(base_job.options)
    for name in given:
        if name not in _ALLOWED_OPTIONS:
            raise InputError(f"eval {options.suite} takes no {name} option")
    jobs = dict(_paper_jobs(base_job))
    if options.suite == GENERAL_ROWS:
        if base_job.is_embedded:
            raise InputError(f"eval {GENERAL_ROWS} {NEEDS_GENERAL_MODEL}; name one with --model")
        jobs = {name: job for name, job in jobs.items() if job.is_for_general_models}
    _check_jobs(jobs.values(), base_job.options.get("objects"))

    train_once = cache(_train_baseline)
    runs = {}
    for name, job in jobs.items():
        if job.needs_general_model:
            log.write_skipped_note(ensure_writable(out / name), job.skipped_settings(), NEEDS_GENERAL_MODEL)
            continue
        if (method := job.options.get("method")) in BASELINE_POLICIES:
            task = "packing" if _is_packing(job.suite) else "bowls"
            weights = train_once(method, task, job.options.get("objects"), out)
            job = replace(job, options={**job.options, "policy": str(weights)})
        run = runs[name] = run_job(job, out / name, options)
        if run.summary["errors"] == run.summary["episodes"] >= runner.MAX_INITIAL_ERRORS:
            raise ModelError(f"no episode of {name} was scored; fix that, and give the same command with --out {out}")

    page, tables = write_comparison([out], out, options.price)
    summaries = {name: run.summary for name, run in runs.items()}
    errors = sum(summary["errors"] for summary in summaries.values())
    fields = {
        "format": log.FORMAT,
        "suite": options.suite,
        "episodes": sum(summary["episodes"] for summary in summaries.values()),
        "errors": errors,
        "runs": {name: run.to_dict() for name, run in runs.items()},
        "report": str(page),
    }
    return EvalOutput(fields, f"{format_scores(summaries, 'run')}\nreport: {page}\ntables: {tables}", errors)


def _paper_jobs(base_job: Job) -> Iterator[tuple[str, Job]]:
    """Yield the name of each run's folder, and its job, with those of the user's options that apply to it."""
    for suite, variant, own_options in _list_paper_runs(base_job.is_embedded):
        unused: list[str] = []
        if not _is_packing(suite):
            unused.append("objects")
        if variant in BASELINE_POLICIES or "decode" in own_options:  # These runs call no chat model.
            unused += _MODEL_OPTIONS
        inherited = {name: value for name, value in base_job.options.items() if name not in unused}
        folder_name = f"{suite}-{variant}" if variant else suite
        yield folder_name, Job(suite, cast(JobOptions, {**inherited, **own_options}))


def _list_paper_runs(is_embedded: bool) -> Iterator[tuple[str, str, JobOptions]]:
    """Yield each run's suite, the name of its variant ("" for the full method), and the options that make it so."""
    for suite in ("multitalk", "logic", "safeguards", *_RAVENS_SUITES):
        yield suite, "", {}
    for ablation in ("planner+analyzer", "planner+simulator", "planner", "no-solver"):
        yield "multitalk", ablation, {"ablation": ablation}
    for method in ("progprompt", "code-as-policies"):
        yield "logic", method, {"method": method}
    for ablation in ("single-shot", "memory"):
        yield "bowls-unseen", ablation, {"ablation": ablation}
    for suite in _RAVENS_SUITES:
        yield suite, "diffusion", {"generator": "diffusion"}
        for method in BASELINE_POLICIES:
            yield suite, method, {"method": method}
    if is_embedded:
        for decode in ("raw", "legal"):
            yield "grid", decode, {"decode": decode}
    yield "grid", "chain-of-thought", {"strategy": "chain-of-thought", "max_rounds": 1}


def _is_packing(suite: str) -> bool:
    return suite.startswith("packing")


def _check_jobs(jobs: Iterable[Job], objects: str | None) -> None:
    """Raise `InputError` for bad input at the start, and not when its run comes, after hours of paid calls."""
    from premotor.core.objects.library import ur5e_types
    from premotor.envs.ravens.tasks import names_in_split

    ur5e_types(objects)
    for split in ("seen", "unseen"):
        names_in_split(objects, split)
    for job in jobs:
        if not job.needs_general_model and job.options.get("method") not in BASELINE_POLICIES:
            job.build()


def _train_baseline(method: str, task: str, objects: str | None, out: Path) -> Path:
    """Train a baseline policy for a task, and return the folder of its weights.

    A TransporterNet that was begun in `weights-TASK`, as the first release named the folder, keeps that folder and its
    shorter recipe, since the logs beside it can be continued only with the same weights.
    """
    folder, recipe = out / f"weights-{method}-{task}", _BASELINE_RECIPE
    if method == "transporter" and (released_folder := out / f"weights-{task}").is_dir():
        folder, recipe = released_folder, _RELEASED_RECIPE
    folder = ensure_writable(folder)
    train_network(method, folder, {**recipe, "task": task, "objects": objects})
    return folder
