"""The grid model's training data and training run."""

import json
from pathlib import Path

import pytest
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from premotor.envs.grid.generate import select_split
from premotor.grid import GAMES, generate, judge
from premotor.llm.grid.pathfinder import load_pathfinder
from premotor.training import checkpoints, grid


def test_training_sees_no_held_out_puzzle_game_or_size():
    tested = {puzzle for game in GAMES.values() for puzzle, _ in select_split(generate(game, 1000), "test")}
    trained = [puzzle for step in range(1, 21) for puzzle, _ in grid.generate_batch(grid.Recipe(without="hop"), step)]
    assert tested <= grid.load_held_out_puzzles() and grid.load_held_out_puzzles().isdisjoint(trained)
    assert {puzzle.game.name for puzzle in trained} == set(GAMES) - {"hop"}
    assert 7 not in {puzzle.size for puzzle in trained} | set(grid._SIZE_WEIGHTS)
    paper = grid.recipe(full=True, epochs=25)
    assert (paper.rank, paper.steps * paper.batch) == (0, 25 * 7200)


@pytest.mark.parametrize("full", [False, True])
def test_training_resumes_and_keeps_the_best_checkpoint(full, monkeypatch, capsys):
    T5ForConditionalGeneration(
        T5Config(d_model=16, d_ff=16, d_kv=4, num_heads=2, num_layers=1, decoder_start_token_id=0)
    ).save_pretrained("tiny")
    AutoTokenizer.from_pretrained(grid.Recipe().base).save_pretrained("tiny")
    monkeypatch.setattr(checkpoints, "SAVE_INTERVAL", 2)
    scores, measure, steps = iter([10.0, 30.0, 20.0]), grid._measure_optimal_rate, []
    monkeypatch.setattr(
        grid, "_measure_optimal_rate", lambda trainer, solved: measure(trainer, solved[:3]) + next(scores)
    )
    recipe = grid.recipe(full, steps=6, batch=4, base="tiny")

    def kill(step, loss):
        if step == 5:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        grid.train(recipe, Path("out"), kill)
    grid.train(recipe, Path("out"), lambda step, loss: steps.append(step))
    assert (steps, json.loads(Path("out/grid.json").read_text())["step"]) == ([5, 6], 4)
    ((puzzle, _),) = generate(GAMES["diagonal"], 1)
    assert judge(puzzle, load_pathfinder(Path("out").resolve()).decode_legal(puzzle, 25))["optimal"]
