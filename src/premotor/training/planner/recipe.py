"""Tunes flan-t5-base with LoRA to read requests, and to choose Plan Diffuser's steps. There is one phase."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import count
from pathlib import Path
from random import Random

from premotor.llm import t5
from premotor.llm.adapter_files import write_prompt_format
from premotor.training import fine_tuning
from premotor.training.checkpoints import StepCallback
from premotor.training.planner import requests, steps
from premotor.training.planner.example import Example, InvalidExampleError

_STEP_SHARE = 0.04
"""The share of the examples that are for Plan Diffuser's steps."""
_MAX_REQUEST_WORDS = 60
"""A longer dialogue is dropped, since it costs as much as three others."""


@dataclass(frozen=True)
class Recipe(fine_tuning.Recipe):
    """The settings. The defaults are those of the shipped adapter."""

    steps: int = 2400
    batch: int = 24
    base: str = t5.BASE
    rank: int = 16
    learning_rate: float = 1e-3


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
    for attempt in count():
        rng = Random(f"{seed}/{attempt}")
        if attempt == 0 and rng.random() < _STEP_SHARE:
            return steps.draw_example(rng)
        with suppress(InvalidExampleError):
            example = requests.draw_example(rng)
            if len(example.prompt.split()) <= _MAX_REQUEST_WORDS:
                break
    return example
