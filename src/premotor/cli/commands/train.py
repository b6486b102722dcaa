"""`premotor train`."""

import importlib
from pathlib import Path
from typing import Any

from premotor.cli.progress import progress_bar


def train(what: str, out: Path, settings: dict[str, Any]) -> None:
    from premotor.training import checkpoints

    name = {"planner": "planner.recipe", "grid": "grid"}.get(what, f"pictures.{what}")
    module = importlib.import_module(f"premotor.training.{name}")
    recipe = getattr(module, "recipe", module.Recipe)(**settings)
    with progress_bar() as progress:
        bar = progress.add_task("loading", total=getattr(recipe, "total", recipe.steps))

        def on_step(step: int, loss: float) -> None:
            progress.update(bar, completed=step, description=f"loss {loss:.2f}")
            if step % checkpoints.EVERY == 0:
                progress.console.print(f"step {step}: loss {loss:.2f}; checkpoint saved", highlight=False)

        module.train(recipe, out, on_step)
