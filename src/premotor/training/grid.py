"""Tunes a T5 to answer grid puzzles, and keeps the weights that do best on the validation split."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean

import torch

from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import PER_GAME, Solved, generate, split
from premotor.envs.grid.puzzle import Puzzle
from premotor.llm.grid import notation
from premotor.llm.grid.metadata import FORMAT
from premotor.tools.grid.validator import judge
from premotor.training import checkpoints, tuning

_SIZES = {3: 1, 4: 4, 5: 52, 6: 18, 8: 15, 9: 4, 10: 4, 12: 2}
"""How often each is drawn. 7 is left out, to be tested on."""
_WEIGHTS = {"prereq": 3}
_UNSOLVABLE = 0.09
"""Of the small puzzles of the games that obstacles most often cut in two."""
_VALIDATIONS = 10


@dataclass(frozen=True)
class Recipe(tuning.Recipe):
    steps: int = 3000
    batch: int = 256
    base: str = "google/flan-t5-small"
    rank: int = 24
    learning_rate: float = 2e-3
    without: str | None = None
    """A game that is left out."""
    size: int = 0
    """The one size to train on, in place of a mixture."""
    epochs: int = 0
    """Passes over the paper's training split, in place of new puzzles in every batch."""

    @property
    def games(self) -> list[str]:
        return [name for name in GAMES if name != self.without]


def recipe(full: bool = False, **settings: int | str) -> Recipe:
    made = Recipe(**({"rank": 0, "learning_rate": 3e-4} if full else {}) | settings)  # type: ignore[arg-type]
    if not made.epochs:
        return made
    made = replace(made, batch=int(settings.get("batch", 32)))
    return replace(made, steps=made.epochs * ceil(len(_split("train", made)) / made.batch))


def train(recipe: Recipe, out: Path, on_step: checkpoints.OnStep) -> None:
    run, validation = tuning.Tuning(recipe, out), _split("validation", recipe)
    every = ceil(recipe.steps / (recipe.epochs or min(_VALIDATIONS, ceil(recipe.steps / checkpoints.EVERY))))
    _held_out()  # before the workers fork
    for step, loss in run.steps(partial(_pairs, _epoch_batch if recipe.epochs else new_batch, recipe)):
        if step % every == 0 or step == recipe.steps:
            optimal = _optimal(run, validation)
            if optimal >= run.notes.get("optimal", 0):
                run.notes = {"step": step, "optimal": optimal}
                run.export()
                about = {"format": FORMAT, "games": recipe.games, "step": step, "validation_optimal": optimal}
                (out / "grid.json").write_text(json.dumps(about) + "\n")
        on_step(step, loss)


@cache
def _standard(game: str) -> list[Solved]:
    return generate(GAMES[game], PER_GAME)


def _split(name: str, recipe: Recipe) -> list[Solved]:
    return [solved for game in recipe.games for solved in split(_standard(game), name)]


@cache
def _held_out() -> frozenset[Puzzle]:
    return frozenset(p for game in GAMES for name in ("validation", "test") for p, _ in split(_standard(game), name))


def new_batch(recipe: Recipe, step: int) -> list[Solved]:
    """New puzzles of one size, none of them in the validation or the test split."""
    rng = Random(f"train/{recipe.seed}/{step}")
    size = recipe.size or rng.choices(list(_SIZES), list(_SIZES.values()))[0]
    batch: list[Solved] = []
    while len(batch) < recipe.batch:
        game = GAMES[rng.choices(recipe.games, [_WEIGHTS.get(name, 1) for name in recipe.games])[0]]
        hopeless = size in (5, 6) and game.name in ("obstacles", "diagonal", "prereq") and rng.random() < _UNSOLVABLE
        drawn = generate(game, 1, size, f"train/{rng.random()}", unsolvable=float(hopeless))
        batch += [solved for solved in drawn if solved[0] not in _held_out()]
    return batch


def _epoch_batch(recipe: Recipe, step: int) -> list[Solved]:
    puzzles = _split("train", recipe)
    epoch, index = divmod(step - 1, ceil(len(puzzles) / recipe.batch))
    Random(f"epoch/{recipe.seed}/{epoch}").shuffle(puzzles)
    return puzzles[index * recipe.batch : (index + 1) * recipe.batch]


def _pairs(batch_at: Callable[[Recipe, int], list[Solved]], recipe: Recipe, step: int) -> list[tuning.Pair]:
    return [(notation.format_puzzle(puzzle), notation.format_cells(path)) for puzzle, path in batch_at(recipe, step)]


def _optimal(run: tuning.Tuning, solved: Sequence[Solved]) -> float:
    """The per cent of greedy answers that are optimal."""
    size, answers = len(solved) if run.model.device.type == "cuda" else 50, []
    for start in range(0, len(solved), size):
        questions = [notation.format_puzzle(puzzle) for puzzle, _ in solved[start : start + size]]
        inputs = run.tokenizer(questions, padding=True, return_tensors="pt").to(run.model.device)
        longest = 1 + 2 * max(len(path or ()) for _, path in solved[start : start + size])
        with torch.no_grad(), run.precision():
            written = run.model.generate(**inputs, max_new_tokens=longest)
        answers += run.tokenizer.batch_decode(written, skip_special_tokens=True)
    verdicts = (judge(puzzle, notation.parse_cells(text)) for (puzzle, _), text in zip(solved, answers, strict=True))
    return round(100 * fmean(verdict["optimal"] for verdict in verdicts), 1)
