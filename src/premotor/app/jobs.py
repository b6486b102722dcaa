"""The long commands, `eval` and `train`, with their progress bars."""

import importlib
import time
from pathlib import Path
from typing import Any

from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from premotor.app import store
from premotor.errors import InputError


def _progress() -> Progress:
    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))


def evaluate(args: Any) -> tuple[dict[str, Any], str]:
    """The summary, and the same as a table."""
    log = Path(args.out or Path("runs") / time.strftime(f"{args.suite}-%Y%m%d-%H%M%S")) / "episodes.jsonl"
    if log.exists():
        raise InputError(f"{log} holds an earlier evaluation; choose another --out")
    from premotor.evals.runner import run_suite
    from premotor.models.client import TIMEOUT, Client
    from premotor.models.factory import chat_model

    timeout = args.timeout or TIMEOUT
    client = Client(chat_model(args.model, args.base_url, timeout), timeout)
    suite = importlib.import_module(f"premotor.evals.{args.suite}").SUITE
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

        summary = run_suite(suite, client, count, args.seed, log, {"model": args.model or "embedded"}, on_end)
    rows = [f"{'task':<14}episodes   score   95% interval   errors"]
    for task, row in {**summary["by_task"], "all": summary}.items():
        interval = "{:.0f} to {:.0f}".format(*row["ci95"])
        rows.append(f"{task:<14}{row['episodes']:>8}{row['score']:>8.1f}{interval:>15}{row['errors']:>9}")
    return summary, "\n".join([*rows, f"log: {log}"])


def train_planner(out: Path, settings: dict[str, Any]) -> None:
    from premotor.training.planner.recipe import CHECKPOINT_EVERY, Recipe, train

    recipe = Recipe(**settings)
    with _progress() as progress:
        bar = progress.add_task("loading", total=recipe.steps)

        def on_step(step: int, loss: float) -> None:
            progress.update(bar, completed=step, description=f"loss {loss:.2f}")
            if step % CHECKPOINT_EVERY == 0:
                progress.console.print(f"step {step}: loss {loss:.2f}; checkpoint saved", highlight=False)

        train(recipe, out, on_step)
