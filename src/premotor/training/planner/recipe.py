"""Tunes flan-t5-base with LoRA to read requests, judge names and choose Plan Diffuser's steps.

A second phase, the review, mixes the usual examples with lines for what the first is weak on.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from premotor.llm import t5
from premotor.llm.adapter_files import write_prompt_format
from premotor.training import fine_tuning
from premotor.training.checkpoints import StepCallback
from premotor.training.planner import names, requests, steps
from premotor.training.planner.example import Example, InvalidExampleError
from premotor.training.planner.lines import load_review_lines

_SHARES = {requests.draw_example: 0.775, names.draw_example: 0.19, steps.draw_example: 0.035}
"""The share of the examples for each of the model's jobs. One for a name is a third as long as one for a request."""

_STEPS_PER_REVIEW_STEP = 2
_REVIEW_LEARNING_RATE = 1e-3
_REVIEW_SHARE = 0.4
"""The share of a batch of the review that is drawn from its own lines."""


@dataclass(frozen=True)
class Recipe(fine_tuning.Recipe):
    """The settings of the first phase. The defaults are those of the shipped adapter."""

    steps: int = 2400
    batch: int = 30
    base: str = t5.BASE
    rank: int = 16
    learning_rate: float = 1.6e-3

    @property
    def review(self) -> "Recipe":
        """The settings of the second phase."""
        return replace(self, steps=max(self.steps // _STEPS_PER_REVIEW_STEP, 1), learning_rate=_REVIEW_LEARNING_RATE)

    @property
    def total(self) -> int:
        """The number of steps in both phases together."""
        return self.steps + self.review.steps


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Run both phases, resuming from any checkpoints in `out`, and write the adapter there."""
    first = fine_tuning.Trainer(recipe, out / "main", packs=True)
    for step, loss in first.run(partial(generate_batch, recipe)):
        on_step(step, loss)
    first.export()
    review = fine_tuning.Trainer(recipe.review, out / "review", packs=True, adapter=out / "main")
    for step, loss in review.run(partial(generate_review_batch, recipe)):
        on_step(recipe.steps + step, loss)
    review.export(out)
    write_prompt_format(out)


def generate_batch(recipe: Recipe, step: int) -> list[Example]:
    """Generate a batch of the first phase. Each example has its own seed, so that dropping one changes no other."""
    batch = []
    for index in range(recipe.batch):
        rng = Random(f"planner/{recipe.seed}/{step}/{index}")
        batch.append(_draw_until_valid(rng.choices(list(_SHARES), list(_SHARES.values()))[0], rng))
    return batch


def generate_review_batch(recipe: Recipe, step: int) -> list[Example]:
    """Generate a batch of the second phase."""
    draw = partial(requests.draw_example, lines=load_review_lines())
    seeds = (f"review/{recipe.seed}/{step}/{index}" for index in range(int(_REVIEW_SHARE * recipe.batch)))
    batch = [_draw_until_valid(draw, Random(seed)) for seed in seeds]
    return batch + generate_batch(replace(recipe, batch=recipe.batch - len(batch)), recipe.steps + step)


def _draw_until_valid(draw: Callable[[Random], Example], rng: Random) -> Example:
    while True:
        with suppress(InvalidExampleError):
            return draw(rng)
