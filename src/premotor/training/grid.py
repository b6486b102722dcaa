"""Tunes a T5 to solve grid puzzles, and keeps the weights that do best on the validation split."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, partial
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean

import torch

from premotor.core.files import write_atomically
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import PUZZLES_PER_GAME, SolvedPuzzle, generate, select_split
from premotor.envs.grid.puzzle import Puzzle
from premotor.llm.grid import METADATA_FILE, notation
from premotor.llm.grid.metadata import GridModelMetadata
from premotor.tools.grid.validator import judge
from premotor.training import checkpoints, fine_tuning

_SIZE_WEIGHTS = {3: 1, 4: 4, 5: 52, 6: 18, 8: 15, 9: 4, 10: 4, 12: 2}
"""How often a batch has each size of grid. 7 is left out, to test how the model generalises."""

_GAME_WEIGHTS = {"prereq": 3}
"""How often a game is drawn, where that is not 1."""

_UNSOLVABLE_SHARE = 0.09
_UNSOLVABLE_SIZES = (5, 6)
_UNSOLVABLE_GAMES = ("obstacles", "diagonal", "prereq")
"""Puzzles with no solution are drawn only for small grids, in the games that obstacles most often cut in two."""

_FULL_TUNING_SETTINGS = {"rank": 0, "learning_rate": 3e-4}
"""The defaults for tuning every weight."""

_EPOCH_BATCH_SIZE = 32
"""The default batch size when training on the paper's split."""

_MAX_VALIDATIONS = 10
"""The most times that a run on new puzzles is validated. A run in epochs is validated after each."""

_CPU_VALIDATION_BATCH_SIZE = 50
"""Puzzles that are decoded at once on a CPU. A GPU takes them all."""


@dataclass(frozen=True)
class Recipe(fine_tuning.Recipe):
    """The settings of a run. The defaults are those of the shipped adapter.

    Attributes:
        without: The name of a game to leave out.
        size: The one size of grid to train on; 0 for a mixture.
        epochs: The number of passes over the paper's training split; 0 for new puzzles in every batch.
    """

    steps: int = 3000
    batch: int = 256
    base: str = "google/flan-t5-small"
    rank: int = 24
    learning_rate: float = 2e-3
    without: str | None = None
    size: int = 0
    epochs: int = 0

    @property
    def games(self) -> list[str]:
        """The names of the games to train on."""
        return [name for name in GAMES if name != self.without]


def recipe(full: bool = False, **settings: int | str) -> Recipe:
    """Build the recipe for the options of `premotor train grid`, which looks this function up by name.

    Args:
        full: Whether to tune every weight, and not an adapter.
        **settings: Fields of `Recipe`. With `epochs`, the number of steps follows from the size of the training split.
    """
    defaults = _FULL_TUNING_SETTINGS if full else {}
    result = Recipe(**(defaults | settings))  # type: ignore[arg-type]
    if not result.epochs:
        return result
    result = replace(result, batch=int(settings.get("batch", _EPOCH_BATCH_SIZE)))
    return replace(result, steps=result.epochs * _count_steps_per_epoch(result))


def train(recipe: Recipe, out: Path, on_step: checkpoints.StepCallback) -> None:
    """Train, resuming from any checkpoint in `out`, and leave there the weights with the best validation score."""
    trainer = fine_tuning.Trainer(recipe, out)
    validation_puzzles = _load_split("validation", recipe)
    validations = recipe.epochs or min(_MAX_VALIDATIONS, ceil(recipe.steps / checkpoints.SAVE_INTERVAL))
    validation_interval = ceil(recipe.steps / validations)
    load_held_out_puzzles()  # Fill the cache before the data loader's workers fork.
    for step, loss in trainer.run(partial(_make_text_pairs, recipe)):
        if step % validation_interval == 0 or step == recipe.steps:
            optimal = _measure_optimal_rate(trainer, validation_puzzles)
            if optimal >= trainer.notes.get("optimal", 0):
                trainer.notes = {"step": step, "optimal": optimal}
                trainer.export()
                metadata = GridModelMetadata(games=recipe.games, step=step, validation_optimal=optimal)
                write_atomically(out / METADATA_FILE, metadata.to_json() + "\n")
        on_step(step, loss)


def generate_batch(recipe: Recipe, step: int) -> list[SolvedPuzzle]:
    """Generate a step's new puzzles. They have one size, and none is in the validation or the test split."""
    rng = Random(f"train/{recipe.seed}/{step}")
    size = recipe.size or rng.choices(list(_SIZE_WEIGHTS), list(_SIZE_WEIGHTS.values()))[0]
    game_weights = [_GAME_WEIGHTS.get(name, 1) for name in recipe.games]
    batch: list[SolvedPuzzle] = []
    while len(batch) < recipe.batch:
        game = GAMES[rng.choices(recipe.games, game_weights)[0]]
        may_be_unsolvable = size in _UNSOLVABLE_SIZES and game.name in _UNSOLVABLE_GAMES
        is_unsolvable = may_be_unsolvable and rng.random() < _UNSOLVABLE_SHARE
        ((puzzle, path),) = generate(game, 1, size, f"train/{rng.random()}", unsolvable=float(is_unsolvable))
        if puzzle not in load_held_out_puzzles():
            batch.append((puzzle, path))
    return batch


def _select_epoch_batch(recipe: Recipe, step: int) -> list[SolvedPuzzle]:
    """Return a step's part of the paper's training split, which is shuffled anew for each epoch."""
    puzzles = _load_split("train", recipe)
    epoch, index = divmod(step - 1, _count_steps_per_epoch(recipe))
    Random(f"epoch/{recipe.seed}/{epoch}").shuffle(puzzles)
    return puzzles[index * recipe.batch : (index + 1) * recipe.batch]


def _count_steps_per_epoch(recipe: Recipe) -> int:
    return ceil(len(_load_split("train", recipe)) / recipe.batch)


def _make_text_pairs(recipe: Recipe, step: int) -> list[fine_tuning.TextPair]:
    batch = _select_epoch_batch(recipe, step) if recipe.epochs else generate_batch(recipe, step)
    return [(notation.format_puzzle(puzzle), notation.format_cells(path)) for puzzle, path in batch]


@cache
def _load_standard_puzzles(game: str) -> list[SolvedPuzzle]:
    """Generate a game's standard data set: 5 x 5, with seed 0."""
    return generate(GAMES[game], PUZZLES_PER_GAME)


def _load_split(name: str, recipe: Recipe) -> list[SolvedPuzzle]:
    return [solved for game in recipe.games for solved in select_split(_load_standard_puzzles(game), name)]


@cache
def load_held_out_puzzles() -> frozenset[Puzzle]:
    """Return the validation and test puzzles of all nine games, on which no model may train."""
    all_games = Recipe()
    return frozenset(puzzle for name in ("validation", "test") for puzzle, _ in _load_split(name, all_games))


def _measure_optimal_rate(trainer: fine_tuning.Trainer, puzzles: Sequence[SolvedPuzzle]) -> float:
    """Return the per cent of the model's greedy answers that are optimal."""
    batch_size = len(puzzles) if trainer.model.device.type == "cuda" else _CPU_VALIDATION_BATCH_SIZE
    answers = []
    for start in range(0, len(puzzles), batch_size):
        answers += _decode_answers(trainer, puzzles[start : start + batch_size])
    is_optimal = [
        judge(puzzle, notation.parse_cells(answer))["optimal"]
        for (puzzle, _), answer in zip(puzzles, answers, strict=True)
    ]
    return round(100 * fmean(is_optimal), 1)


def _decode_answers(trainer: fine_tuning.Trainer, puzzles: Sequence[SolvedPuzzle]) -> list[str]:
    prompts = [notation.format_puzzle(puzzle) for puzzle, _ in puzzles]
    inputs = trainer.tokenizer(prompts, padding=True, return_tensors="pt").to(trainer.model.device)
    # An optimal answer takes two tokens for each cell of the shortest path, and the end token.
    max_tokens = 2 * max(len(path or ()) for _, path in puzzles) + 1
    with torch.no_grad(), trainer.mixed_precision():
        tokens = trainer.model.generate(**inputs, max_new_tokens=max_tokens)
    return trainer.tokenizer.batch_decode(tokens, skip_special_tokens=True)
