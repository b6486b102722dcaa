"""`premotor eval all`: the papers' tables for one model, with their ablations and baselines."""

import json
from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

from premotor.cli.commands import evaluate
from premotor.cli.commands.train import train
from premotor.core.errors import InputError, ModelError
from premotor.evals import log, runner
from premotor.evals.comparison_tables import SKIPPED
from premotor.evals.jobs import NEEDS_GENERAL_MODEL, Job
from premotor.reports.comparison import write_comparison
from premotor.session import store

_MODEL = ("model", "base_url", "timeout")
_RAVENS = ("bowls-seen", "bowls-unseen", "packing-seen", "packing-unseen", "horizon", "blocks")


def evaluate_all(args: Any) -> tuple[dict[str, Any], str]:
    """The summary, and each run's score as text."""
    job, out = evaluate.job_of(args), evaluate.folder_of(args)
    given = [*job.options, "task"] if args.task else list(job.options)
    if other := [name for name in given if name not in ("seed", "objects", *_MODEL)]:
        raise InputError(f"eval all takes no {other[0]} option")
    jobs, runs = dict(_paper_jobs(job)), {}
    _check(jobs, job.options.get("objects"))
    trained = cache(_trained)
    for name, each in jobs.items():
        if each.needs_general_model:
            _skip(each, out / name)
            continue
        if each.options.get("method") == "transporter":
            task = "packing" if each.suite.startswith("packing") else "bowls"
            folder = trained(task, each.options.get("objects"), out)
            each = replace(each, options=each.options | {"policy": str(folder)})
        found = runs[name] = evaluate.run(each, out / name, args)
        if found["errors"] == found["episodes"] >= runner.HOPELESS:
            raise ModelError(f"no episode of {name} was scored; mend that, and give the same command with --out {out}")
    html, markdown = write_comparison([out], out, args.price)
    totals = {key: sum(found[key] for found in runs.values()) for key in ("episodes", "errors")}
    found = {"format": log.FORMAT, "suite": "all", **totals, "runs": runs, "report": str(html)}
    return found, "\n".join([evaluate.table(runs, "run"), f"report: {html}", f"tables: {markdown}"])


def _paper_jobs(job: Job) -> Iterator[tuple[str, Job]]:
    """Each with its folder's name. `--objects` is for the packing suites."""
    wanted: list[tuple[str, dict[str, Any]]] = [(suite, {}) for suite in ("multitalk", "logic", "safeguards", *_RAVENS)]
    wanted += [
        ("multitalk", {"ablation": name}) for name in ("planner+analyzer", "planner+simulator", "planner", "no-solver")
    ]
    wanted += [("logic", {"method": method}) for method in ("progprompt", "code-as-policies")]
    wanted += [("bowls-unseen", {"ablation": name}) for name in ("single-shot", "memory")]
    wanted += [(suite, {"method": "transporter"}) for suite in _RAVENS]
    wanted += [("grid", {"decode": decode}) for decode in ("raw", "legal") if job.is_embedded]
    wanted += [("grid", {"strategy": "chain-of-thought", "max_rounds": 1})]
    for suite, own in wanted:
        modelless = own.get("method") == "transporter" or "decode" in own
        dropped = ("objects",) * (not suite.startswith("packing")) + _MODEL * modelless
        shared = {key: value for key, value in job.options.items() if key not in dropped}
        yield "-".join([suite, *list(own.values())[:1]]), Job(suite, shared | own)


def _check(jobs: dict[str, Job], objects: str | None) -> None:
    """Bad input is named now, and not when its run comes, after hours of paid calls."""
    from premotor.core.objects.library import ur5e_types
    from premotor.envs.ravens.tasks import split_of

    ur5e_types(objects)
    for split in ("seen", "unseen"):
        split_of(objects, split)
    for job in jobs.values():
        if not job.needs_general_model and job.options.get("method") != "transporter":
            job.build()


def _skip(job: Job, folder: Path) -> None:
    named = {key: job.options[key] for key in ("ablation", "method", "strategy") if key in job.options}
    note = {"format": log.FORMAT, "reason": NEEDS_GENERAL_MODEL, "settings": named | {"suite": job.suite}}
    (store.writable(folder) / SKIPPED).write_text(json.dumps(note))


def _trained(task: str, objects: str | None, out: Path) -> Path:
    train("transporter", folder := store.writable(out / f"weights-{task}"), {"task": task, "objects": objects})
    return folder
