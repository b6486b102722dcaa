"""`premotor eval SUITE`."""

import time
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from premotor.cli.commands import grid
from premotor.cli.progress import progress_bar
from premotor.core.errors import InputError, suggest
from premotor.core.objects.library import entries
from premotor.evals import log, runner, workers
from premotor.evals.jobs import NEEDS_GENERAL_MODEL, Job
from premotor.evals.suite import Record, Suite
from premotor.evals.summary import interval, summary
from premotor.llm.factory import chat_model
from premotor.session import options as api
from premotor.session import store

_PLAIN = ("seed", "model", "base_url", "timeout", "ablation", "method", "size")


def evaluate(args: Any) -> tuple[dict[str, Any], str]:
    """The summary, and the same as a table."""
    job, out = job_of(args), folder_of(args)
    if job.needs_general_model:
        raise InputError(f"{args.ablation or args.method} {NEEDS_GENERAL_MODEL}; give one with --model")
    found = run(job, out, args)
    return found, f"{_text(found)}\nlog: {out / log.NAME}"


def folder_of(args: Any) -> Path:
    return Path(args.out or Path("runs") / time.strftime(f"{args.suite}-%Y%m%d-%H%M%S"))


def job_of(args: Any) -> Job:
    options = {name: getattr(args, name) for name in _PLAIN if getattr(args, name) is not None}
    if options.get("ablation") == "full":
        del options["ablation"]
    if args.suite == "grid":
        grid.planner_settings(args, args.size or 5)
        given = {name: value for name in grid.PLANNER_OPTIONS if (value := getattr(args, name))}
        options |= {name.replace("rounds", "max_rounds"): value for name, value in given.items()}
    elif wrong := [option for option in ("size", *grid.PLANNER_OPTIONS) if getattr(args, option)]:
        raise InputError(f"--{wrong[0]} is for the grid suite")
    else:
        chat_model(args.model, args.base_url)
    job = Job(args.suite, options | api.checked_options(vars(args)))
    if job.is_embedded and (args.concurrency or args.rate):
        raise InputError("--concurrency and --rate are for a hosted model; the embedded one takes --workers")
    if args.concurrency and (args.workers or args.ray):
        raise InputError("--concurrency is for one process; each of --workers makes its own calls")
    return job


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


def run(job: Job, out: Path, args: Any) -> Record:
    """Play what the log in `out` lacks, and sum it up."""
    suite = job.build()
    if objects := job.options.get("objects"):
        entries(Path(objects))  # A bad folder is named before any is made for the log.
    keys, settings = _keys(suite, args), job.described(suite)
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
                progress.console.print(line.rstrip(), markup=False, highlight=False)

        if left:
            runner.run(kept, left, _workers(job, args, len(left)), on_end)
    wanted = set(keys)
    records = [record for record in kept.records if (record["task"], record["index"]) in wanted]
    return {"format": log.FORMAT, **settings, **summary(records, list(dict.fromkeys(t for t, _ in keys)), args.price)}


def table(scores: Mapping[str, Record], heading: str, measures: Sequence[str] = ()) -> str:
    width = max(17, *(len(name) + 1 for name in scores))
    rows = ["   ".join([f"{heading:<{width}}episodes   score   95% interval   errors", *measures])]
    for name, row in scores.items():
        scored = row["episodes"] > row["errors"]
        score, span = (f"{row['score']:.1f}", interval(row)) if scored else ("-", "-")
        figures = f"{row['episodes']:>8}{score:>8}{span:>15}{row['errors']:>9}"
        rows.append(f"{name:<{width}}{figures}" + "".join(f"{row.get(m, '-'):>{len(m) + 3}}" for m in measures))
    return "\n".join(rows)


def _text(found: Record) -> str:
    fields = list(found)
    measures = fields[fields.index("errors") + 1 : fields.index("by_task")]
    rows = [table(found["by_task"] | {"all": found}, "task", measures)]
    if (usage := found["usage"])["calls"]:
        tokens = f"{usage['input_tokens']:,} tokens in and {usage['output_tokens']:,} out"
        tokens += "" if found["cost"] is None else f", which cost {found['cost']:.4g}"
        rows.append(f"{usage['calls']:,} calls, {tokens if usage['input_tokens'] else 'and no count of their tokens'}")
    return "\n".join(rows)
