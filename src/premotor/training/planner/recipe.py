"""Tunes flan-t5-base with LoRA to play the two planners and the analyzer.

There are two phases. The main one trains on large batches of the usual examples. The "polish" follows it with small
batches, at a low learning rate, that are rich in contrasting pairs and in lookalike wording.
"""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from premotor.llm import t5
from premotor.training import fine_tuning
from premotor.training.checkpoints import StepCallback
from premotor.training.planner.example import Example, InvalidExampleError
from premotor.training.planner.examples import contrasts, dialogues, steps
from premotor.training.planner.held_out import is_held_out
from premotor.training.planner.text.templates import load_boosted_phrasebook, load_phrasebook

MAX_PROMPT_WORDS = 105
"""An example with a longer prompt is dropped."""

_STEP_PLANNER_SHARE = 0.13
"""The share of draws that are for Plan Diffuser's planner."""

_MAIN_STEPS_PER_POLISH_STEP = 8
_POLISH_BATCH_SIZE = 16
_POLISH_LEARNING_RATE = 1.5e-4

_HARD_EXAMPLE_SHARE = 0.75
"""The share of a polish batch that is contrasts, or dialogues with the lookalikes boosted."""

_MAX_BOOSTED_PROMPT_WORDS = 60
"""The limit on the prompts of those dialogues. Short examples teach as much, at half the cost."""


@dataclass(frozen=True)
class Recipe(fine_tuning.Recipe):
    """The settings of the main phase. The defaults are those of the shipped adapter."""

    steps: int = 2500
    batch: int = 192
    base: str = t5.BASE
    rank: int = 16
    learning_rate: float = 7e-4
    dropout: float = 0.1

    @property
    def polish(self) -> fine_tuning.Recipe:
        """The settings of the polish."""
        return fine_tuning.Recipe(
            steps=max(self.steps // _MAIN_STEPS_PER_POLISH_STEP, 1),
            batch=_POLISH_BATCH_SIZE,
            base=self.base,
            rank=self.rank,
            learning_rate=_POLISH_LEARNING_RATE,
            seed=self.seed,
        )

    @property
    def total(self) -> int:
        """The number of steps in both phases together."""
        return self.steps + self.polish.steps


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Run both phases, resuming from any checkpoints in `out`.

    Args:
        recipe: The settings.
        out: Receives the finished adapter. The main phase's adapter and checkpoint go in its subfolder `main`.
        on_step: Called after each step. The polish's steps are numbered on from the main phase's.
    """
    trainer = fine_tuning.Trainer(recipe, out / "main")
    load_phrasebook()  # Fill the cache before the data loader's workers fork.
    for step, loss in trainer.run(partial(generate_batch, recipe)):
        on_step(step, loss)
    trainer.export()
    polish(recipe, out / "main", out, lambda step, loss: on_step(recipe.steps + step, loss))


def polish(recipe: Recipe, adapter: Path, out: Path, on_step: StepCallback) -> None:
    """Run the polish on the adapter in the folder `adapter`, and write the result to `out`."""
    trainer = fine_tuning.Trainer(recipe.polish, out, adapter)
    for step, loss in trainer.run(partial(generate_polish_batch, recipe)):
        on_step(step, loss)
    trainer.export()


def generate_batch(recipe: Recipe, step: int) -> list[Example]:
    """Generate a batch of the main phase. The recipe's seed and the step's number decide its contents."""
    rng = Random(f"planner/{recipe.seed}/{step}")
    batch: list[Example] = []
    while len(batch) < recipe.batch:
        with suppress(InvalidExampleError):
            if rng.random() < _STEP_PLANNER_SHARE:
                examples = steps.draw_examples(rng)
            else:
                examples = dialogues.draw_examples(load_phrasebook(), rng)
            batch += _filter_examples(examples)
    return batch[: recipe.batch]


def generate_polish_batch(recipe: Recipe, step: int) -> list[Example]:
    """Generate a batch of the polish: a contrasting pair at odd steps, boosted dialogues, and some usual examples."""
    rng = Random(f"contrasts/{recipe.seed}/{step}")
    pair = _filter_examples(contrasts.draw_examples(rng))
    batch = pair if step % 2 else []
    while len(batch) < _HARD_EXAMPLE_SHARE * recipe.polish.batch:
        with suppress(InvalidExampleError):
            examples = dialogues.draw_examples(load_boosted_phrasebook(), rng)
            batch += _filter_examples(examples, _MAX_BOOSTED_PROMPT_WORDS)
    remainder = replace(recipe, batch=recipe.polish.batch - len(batch))
    return batch + generate_batch(remainder, recipe.steps + step)


def _filter_examples(examples: list[Example], max_words: int = MAX_PROMPT_WORDS) -> list[Example]:
    """Drop the examples that are too long, and those with a request that a suite tests."""
    return [
        example for example in examples if len(example.prompt.split()) <= max_words and not is_held_out(example.prompt)
    ]
