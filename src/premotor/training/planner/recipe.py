"""Tunes flan-t5-base with LoRA to read requests, judge names and choose Plan Diffuser's steps. There is one phase."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from premotor.llm import t5
from premotor.llm.adapter_files import write_prompt_format
from premotor.training import fine_tuning
from premotor.training.checkpoints import StepCallback
from premotor.training.planner import names, requests, steps
from premotor.training.planner.example import Example, InvalidExampleError

_SHARES = {requests.draw_example: 0.775, names.draw_example: 0.19, steps.draw_example: 0.035}
"""The share of the examples for each of the model's jobs. One for a name is a third as long as one for a request."""


@dataclass(frozen=True)
class Recipe(fine_tuning.Recipe):
    """The settings. The defaults are those of the shipped adapter."""

    steps: int = 2400
    batch: int = 30
    base: str = t5.BASE
    rank: int = 16
    learning_rate: float = 1.6e-3


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Train, resuming from any checkpoint in `out`, and write the adapter there."""
    trainer = fine_tuning.Trainer(recipe, out, packs=True)
    for step, loss in trainer.run(partial(generate_batch, recipe)):
        on_step(step, loss)
    trainer.export()
    write_prompt_format(out)


def generate_batch(recipe: Recipe, step: int) -> list[Example]:
    """Generate a batch. The recipe's seed and the step's number decide its contents."""
    return [draw_example(f"planner/{recipe.seed}/{step}/{index}") for index in range(recipe.batch)]


def draw_example(seed: str) -> Example:
    """Draw the example for a seed. Each has its own, so that one more held-out request changes no other example."""
    rng = Random(seed)
    (draw,) = rng.choices(list(_SHARES), list(_SHARES.values()))
    while True:
        with suppress(InvalidExampleError):
            return draw(rng)
