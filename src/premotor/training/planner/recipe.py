"""Tunes flan-t5-base with LoRA to play the planners and the analyzer."""

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from random import Random

from premotor.llm import t5
from premotor.training import checkpoints, tuning
from premotor.training.planner import contrasts, dialogues, steps
from premotor.training.planner.dialogues import Example
from premotor.training.planner.held_out import is_tested
from premotor.training.planner.phrasings import phrasebook
from premotor.training.planner.stock import UnspeakableError

MAX_PROMPT_WORDS = 105
_STEPS_PER_POLISH = 8
_STRESSED_SHARE = 0.75
_MAX_STRESSED_WORDS = 60
"""Short examples teach as much, at half the cost."""
_STEP_SHARE = 0.13
"""Of the groups, those for Plan Diffuser's planner."""


@dataclass(frozen=True)
class Recipe(tuning.Recipe):
    steps: int = 2500
    batch: int = 192
    base: str = t5.BASE
    rank: int = 16
    learning_rate: float = 7e-4
    dropout: float = 0.1

    @property
    def polish(self) -> tuning.Recipe:
        return tuning.Recipe(max(self.steps // _STEPS_PER_POLISH, 1), 16, self.base, self.rank, 1.5e-4, self.seed)

    @property
    def total(self) -> int:
        return self.steps + self.polish.steps


def train(recipe: Recipe, out: Path, on_step: checkpoints.OnStep) -> None:
    """Write the adapter to `out`, going on from the checkpoint there if there is one."""
    run = tuning.Tuning(recipe, out / "main")
    phrasebook()  # before the workers fork
    for step, loss in run.steps(partial(batch_at, recipe)):
        on_step(step, loss)
    run.export()
    polish(recipe, out / "main", out, lambda step, loss: on_step(recipe.steps + step, loss))


def polish(recipe: Recipe, adapter: Path, out: Path, on_step: checkpoints.OnStep) -> None:
    """Small batches of contrasts and lookalikes among the usual examples, at a low learning rate."""
    run = tuning.Tuning(recipe.polish, out, adapter)
    for step, loss in run.steps(partial(polish_at, recipe)):
        on_step(step, loss)
    run.export()


def polish_at(recipe: Recipe, step: int) -> list[Example]:
    rng = Random(f"contrasts/{recipe.seed}/{step}")
    batch = _fit(contrasts.draw(rng)) * (step % 2)
    while len(batch) < _STRESSED_SHARE * recipe.polish.batch:
        with suppress(UnspeakableError):
            batch += _fit(dialogues.draw(rng, stressed=True), _MAX_STRESSED_WORDS)
    return [*batch, *batch_at(replace(recipe, batch=recipe.polish.batch - len(batch)), recipe.steps + step)]


def batch_at(recipe: Recipe, step: int) -> list[Example]:
    rng, batch = Random(f"planner/{recipe.seed}/{step}"), list[Example]()
    while len(batch) < recipe.batch:
        with suppress(UnspeakableError):
            batch += _fit((steps if rng.random() < _STEP_SHARE else dialogues).draw(rng))
    return batch[: recipe.batch]


def _fit(examples: list[Example], most: int = MAX_PROMPT_WORDS) -> list[Example]:
    return [e for e in examples if len(e.prompt.split()) <= most and not is_tested(e.prompt)]
