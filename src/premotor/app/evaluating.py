"""`premotor eval`: one suite, or all the papers' tables."""

import json
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

from premotor.app import api, grid_commands, store
from premotor.app.progress import progress_bar
from premotor.errors import InputError, suggest
from premotor.evals import log, runner, workers
from premotor.evals.jobs import NEEDS_GENERAL_MODEL, Job
from premotor.evals.suite import Record, Suite
from premotor.evals.summary import summary
from premotor.evals.tables import SKIPPED
from premotor.models.factory import chat_model

_PLAIN = ("seed", "model", "base_url", "timeout", "ablation", "method", "size")


def evaluate(args: Any) -> tuple[dict[str, Any], str]:
    """The summary, and the same as a table."""
    out = Path(args.out or Path("runs") / time.strftime(f"{args.suite}-%Y%m%d-%H%M%S"))
    job = _job(args)
    if job.is_embedded and (args.concurrency or args.rate):
        raise InputError("--concurrency and --rate are for a hosted model; the embedded one takes --workers")
    if args.concurrency and (args.workers or args.ray):
        raise InputError("--concurrency is for one process; each of --workers makes its own calls")
    if args.suite == "all":
        return _evaluate_all(job, out, args)
    if job.needs_general_model:
        raise InputError(f"{args.ablation or args.method} {NEEDS_GENERAL_MODEL}; give one with --model")
    found = _run(job, out, args)
    return found, f"{_table(found)}\nlog: {out / log.NAME}"


def _job(args: Any) -> Job:
    options = {name: getattr(args, name) for name in _PLAIN if getattr(args, name) is not None}
    if options.get("ablation") == "full":
        del options["ablation"]
    if args.suite == "grid":
        grid_commands.planner_settings(args, args.size or 5)
        given = {name: value for name in grid_commands.PLANNER_OPTIONS if (value := getattr(args, name))}
        options |= {name.replace("rounds", "max_rounds"): value for name, value in given.items()}
    elif wrong := [option for option in ("size", *grid_commands.PLANNER_OPTIONS) if getattr(args, option)]:
        raise InputError(f"--{wrong[0]} is for the grid suite")
    else:
        chat_model(args.model, args.base_url)
    return Job(args.suite, options | api.checked_options(vars(args)))


def _keys(suite: Suite, args: Any) -> list[runner.Key]:
    asked = [next((task for task in suite.tasks if task.lower() == name.lower()), name) for name in args.task or ()]
    if wrong := [task for task in asked if task not in suite.tasks]:
        raise InputError(f'the {suite.name} suite has no task "{wrong[0]}"; {suggest(wrong[0], suite.tasks)}')
    count = args.episodes or suite.episodes
    if count > (suite.most or count) and args.suite != "all":
        raise InputError(f"the {suite.name} suite has {suite.most} episodes a task, not {count}")
    tasks = [task for task in suite.tasks if task in (asked or suite.tasks)]
    return [(task, index) for index in range(min(count, suite.most or count)) for task in tasks]


def _workers(job: Job, args: Any, most: int) -> list[workers.Worker]:
    """They share the rate equally."""
    kind: Any = workers.Actor if args.ray else workers.Process if (args.workers or 1) > 1 else workers.Here
    cores = workers.ray_cores(args.ray) if args.ray else 1
    count = min(args.workers or args.concurrency or cores, most, cores if args.ray else most)
    return [kind(job, args.rate and args.rate / count) for _ in range(count)]


def _run(job: Job, out: Path, args: Any) -> Record:
    keys, settings = _keys(job.build(), args), job.described()
    with log.opened(store.writable(out), settings) as kept, progress_bar() as progress:
        left = runner.pending(kept, keys)
        bar = progress.add_task(
            out.name if args.suite == "all" else job.suite, total=len(keys), completed=len(keys) - len(left)
        )

        def on_end(record: Record) -> None:
            progress.advance(bar)
            if not record["success"]:
                why = ascii(record.get("message") or record.get("request", ""))[1:-1]
                line = f"{record['task']} {record['index']}: {record['cause']}. {why}"
                progress.console.print(line, markup=False, highlight=False)

        if left:
            runner.run(kept, left, _workers(job, args, len(left)), on_end)
    wanted = set(keys)
    records = [record for record in kept.records if (record["task"], record["index"]) in wanted]
    return {"format": log.FORMAT, **settings, **summary(records, list(dict.fromkeys(t for t, _ in keys)), args.price)}


def _table(found: Record) -> str:
    fields = list(found)
    measures = fields[fields.index("errors") + 1 : fields.index("by_task")]
    rows = ["   ".join([f"{'task':<17}episodes   score   95% interval   errors", *measures])]
    for task, row in [*found["by_task"].items(), ("all", found)]:
        interval = "{:.0f} to {:.0f}".format(*row["ci95"])
        figures = f"{row['episodes']:>8}{row['score']:>8.1f}{interval:>15}{row['errors']:>9}"
        rows.append(f"{task:<17}{figures}" + "".join(f"{row.get(name, '-'):>{len(name) + 3}}" for name in measures))
    if (usage := found["usage"])["calls"]:
        cost = "" if found["cost"] is None else f", which cost {found['cost']:.4g}"
        rows.append(
            f"{usage['calls']:,} calls, {usage['input_tokens']:,} tokens in and {usage['output_tokens']:,} out{cost}"
        )
    return "\n".join(rows)


def _evaluate_all(job: Job, out: Path, args: Any) -> tuple[dict[str, Any], str]:
    from premotor.app.comparing import write_comparison
    from premotor.app.training import train

    if other := [name for name in (*job.options, *["task"] * bool(args.task)) if name not in (*_PLAIN[:4], "objects")]:
        raise InputError(f"eval all takes no {other[0]} option")
    runs = {}
    for name, each in _paper_jobs(job):
        if each.options.get("method") == "transporter":
            task = "packing" if each.suite.startswith("packing") else "bowls"
            recipe = {"task": task, "objects": each.options.get("objects")}
            train("transporter", folder := store.writable(out / f"weights-{task}"), recipe)
            each = replace(each, options=each.options | {"policy": str(folder)})
        if each.needs_general_model:
            named: dict[str, Any] = {
                key: each.options[key] for key in ("ablation", "method", "strategy") if key in each.options
            }
            note = {"format": log.FORMAT, "reason": NEEDS_GENERAL_MODEL, "settings": named | {"suite": each.suite}}
            (store.writable(out / name) / SKIPPED).write_text(json.dumps(note))
        else:
            runs[name] = _run(each, out / name, args)
    html, markdown = write_comparison([out], out, args.price)
    totals = {key: sum(found[key] for found in runs.values()) for key in ("episodes", "errors")}
    lines = [f"{name:<34}{found['score']:>6.1f}" for name, found in runs.items()]
    found = {"format": log.FORMAT, "suite": "all", **totals, "runs": runs, "report": str(html)}
    return found, "\n".join([*lines, f"report: {html}", f"tables: {markdown}"])


def _paper_jobs(job: Job) -> Iterator[tuple[str, Job]]:
    """Each with its folder's name. `--objects` is for the packing suites."""
    ravens = ("bowls-seen", "bowls-unseen", "packing-seen", "packing-unseen", "horizon", "blocks")
    wanted: list[tuple[str, dict[str, Any]]] = [(suite, {}) for suite in ("multitalk", "logic", "safeguards", *ravens)]
    wanted += [
        ("multitalk", {"ablation": name}) for name in ("planner+analyzer", "planner+simulator", "planner", "no-solver")
    ]
    wanted += [("logic", {"method": method}) for method in ("progprompt", "code-as-policies")]
    wanted += [("bowls-unseen", {"ablation": name}) for name in ("single-shot", "memory")]
    wanted += [(suite, {"method": "transporter"}) for suite in ravens]
    wanted += [("grid", {"decode": decode}) for decode in ("raw", "legal") if job.is_embedded]
    wanted += [("grid", {"strategy": "chain-of-thought", "max_rounds": 1})]
    for suite, own in wanted:
        modelless = own.get("method") == "transporter" or "decode" in own
        dropped = ("objects",) * (not suite.startswith("packing")) + _PLAIN[1:4] * modelless
        shared = {key: value for key, value in job.options.items() if key not in dropped}
        yield "-".join([suite, *list(own.values())[:1]]), Job(suite, shared | own)
