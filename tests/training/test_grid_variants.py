"""The generated rule variants, and the small T5 that is trained on them."""

from pathlib import Path
from random import Random

import pytest

from premotor.core.errors import InputError
from premotor.envs.grid.generate import draw_puzzle
from premotor.envs.grid.search import shortest_path
from premotor.envs.grid.variants import create_game, variant_of
from premotor.grid import GAMES, Puzzle, generate, judge
from premotor.llm.grid import variant_notation
from premotor.llm.grid.pathfinder import load_pathfinder
from premotor.training import checkpoints, grid_variants


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_game_is_one_of_the_variants(game):
    rng, twin = Random(0), create_game(variant_of(game))
    for puzzle in (draw_puzzle(game, 5, rng) for _ in range(30)):
        same = Puzzle(twin, 5, puzzle.start, puzzle.goal, puzzle.obstacles, puzzle.special)
        assert shortest_path(same) == shortest_path(puzzle)


def test_training_has_no_game_that_is_left_out():
    prompts = [
        prompt for step in range(1, 6) for prompt, _ in grid_variants.generate_batch(grid_variants.Recipe(), step)
    ]
    rules = {(" ".join(word for word in p.split() if ":" not in word), p.count("special:")) for p in prompts}
    assert len(rules) > 200
    for text, special_cells in rules:
        assert text != "up down left right visit-all"
        assert text != "up down left right jump-between" or special_cells == 2
        assert text.rpartition(" ")[0] != "up-left up-right down-left down-right"
    assert set(" ".join(prompts).split()) <= set(variant_notation.list_words())


def test_training_resumes_and_its_model_solves_puzzles(monkeypatch):
    monkeypatch.setattr(checkpoints, "SAVE_INTERVAL", 10)
    recipe, losses = grid_variants.Recipe(steps=20, batch=16), {}

    def kill(step, loss):
        losses[step] = loss
        if step == 12:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grid_variants.train(recipe, Path("out"), kill)
    resumed = {}
    grid_variants.train(recipe, Path("out"), resumed.__setitem__)
    assert min(resumed) == 11 and resumed[12] == pytest.approx(losses[12], rel=0.01)

    model, ((puzzle, _),) = load_pathfinder(Path("out").resolve()), generate(GAMES["diagonal"], 1)
    assert judge(puzzle, model.decode_legal(puzzle, 25))["optimal"]
    with pytest.raises(InputError, match="only 5 x 5"):
        model.decode_raw(generate(GAMES["hop"], 1, size=6)[0][0])
