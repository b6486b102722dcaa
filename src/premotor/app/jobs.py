"""The long commands, `eval` and `train`, with their progress bars."""

import importlib
import time
from dataclasses import replace
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from premotor.app import api, grid_commands, store
from premotor.errors import InputError, suggest


def _progress() -> Progress:
    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))


def evaluate(args: Any) -> tuple[dict[str, Any], str]:
    """The summary, and the same as a table."""
    log = Path(args.out or Path("runs") / time.strftime(f"{args.suite}-%Y%m%d-%H%M%S")) / "episodes.jsonl"
    if log.exists():
        raise InputError(f"{log} holds an earlier evaluation; choose another --out")
    from premotor.evals.runner import run_suite
    from premotor.graphs.state import Settings
    from premotor.models.client import TIMEOUT, Client
    from premotor.models.factory import chat_model

    timeout, suite = args.timeout or TIMEOUT, _suite(args)
    client = Client(chat_model(*(() if suite.name == "grid" else (args.model, args.base_url, timeout))), timeout)
    if wrong := [task for task in args.task or () if task not in suite.tasks]:
        raise InputError(f'the {suite.name} suite has no task "{wrong[0]}"; {suggest(wrong[0], suite.tasks)}')
    suite = replace(suite, tasks=tuple(task for task in suite.tasks if task in (args.task or suite.tasks)))
    api.refuse_options(vars(args), [name for name in api.PART_OPTIONS if name not in suite.options], suite.name)
    settings = Settings(seed=args.seed, model=args.model, **api.checked_options(vars(args)))
    count = args.episodes or suite.episodes
    if count > (suite.most or count):
        raise InputError(f"the {suite.name} suite has {suite.most} episodes a task, not {count}")
    store.writable(log.parent)
    with _progress() as progress:
        bar = progress.add_task(suite.name, total=count * len(suite.tasks))

        def on_end(record: dict[str, Any]) -> None:
            progress.advance(bar)
            if not record["success"]:
                verdict = "error" if record["success"] is None else "missed"
                why = ascii(record.get("message") or record.get("request", ""))[1:-1]
                progress.console.print(
                    f"{record['task']} {record['index']}: {verdict}. {why}", markup=False, highlight=False
                )

        summary = run_suite(suite, client, count, log, settings, on_end)
    fields = list(summary)
    measures = fields[fields.index("errors") + 1 : fields.index("by_task")]
    rows = ["   ".join([f"{'task':<17}episodes   score   95% interval   errors", *measures])]
    for task, row in {**summary["by_task"], "all": summary}.items():
        interval = "{:.0f} to {:.0f}".format(*row["ci95"])
        figures = f"{row['episodes']:>8}{row['score']:>8.1f}{interval:>15}{row['errors']:>9}"
        rows.append(f"{task:<17}{figures}" + "".join(f"{row.get(name, '-'):>{len(name) + 3}}" for name in measures))
    return summary, "\n".join([*rows, f"log: {log}"])


def _suite(args: Any) -> Any:
    name = args.suite
    if name == "grid":
        from premotor.evals import grid

        size = args.size or 5
        return grid.suite(grid_commands.planner_settings(args, size), size)
    if given := [option for option in ("size", *grid_commands.PLANNER_OPTIONS) if getattr(args, option)]:
        raise InputError(f"--{given[0]} is for the grid suite")
    if name.startswith(("bowls", "packing", "horizon", "blocks")):
        return next(suite for suite in importlib.import_module("premotor.evals.ravens").SUITES if suite.name == name)
    return importlib.import_module(f"premotor.evals.{name}").SUITE


def train(what: str, out: Path, settings: dict[str, Any]) -> None:
    from premotor.training import checkpoints

    name = {"planner": "planner.recipe", "grid": "grid"}.get(what, f"pictures.{what}")
    module = importlib.import_module(f"premotor.training.{name}")
    recipe = getattr(module, "recipe", module.Recipe)(**settings)
    with _progress() as progress:
        bar = progress.add_task("loading", total=getattr(recipe, "total", recipe.steps))

        def on_step(step: int, loss: float) -> None:
            progress.update(bar, completed=step, description=f"loss {loss:.2f}")
            if step % checkpoints.EVERY == 0:
                progress.console.print(f"step {step}: loss {loss:.2f}; checkpoint saved", highlight=False)

        module.train(recipe, out, on_step)
