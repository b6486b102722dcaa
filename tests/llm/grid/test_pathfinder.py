"""The tuned T5, its decoding and its training."""

import json
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from transformers import AutoTokenizer, T5Config, T5ForConditionalGeneration

from premotor.cli.main import main
from premotor.envs.grid.generate import split
from premotor.grid import GAMES, generate, judge
from premotor.llm.grid import ADAPTER, MAX_SIZE, notation
from premotor.llm.grid.pathfinder import load_pathfinder
from premotor.tools.grid.legal_moves import search, uniform
from premotor.training import checkpoints, grid


@given(st.sampled_from(list(GAMES)), st.integers(4, 8), st.integers(0, 999), st.integers(1, 5))
def test_any_scorer_gives_a_solution_or_nothing_and_a_wide_beam_is_exact(game, size, seed, width):
    ((puzzle, _),) = generate(GAMES[game], 1, size, seed)
    path = search(puzzle, uniform(puzzle), width)
    assert path is None or judge(puzzle, path)["reach_goal"]
    assert judge(puzzle, search(puzzle, uniform(puzzle), 10**6))["optimal"]


@given(st.lists(st.tuples(*[st.integers(0, MAX_SIZE - 1)] * 2), min_size=1, max_size=9))
def test_a_path_is_read_as_it_is_spelt_in_two_tokens_a_cell(path):
    assert notation.parse_cells(notation.format_cells(path)) == path
    assert len(load_pathfinder(ADAPTER)._tokenizer.tokenize(notation.format_cells(path))) == 2 * len(path)


def test_the_cached_scores_are_those_of_a_whole_pass():
    ((puzzle, _),) = generate(GAMES["prereq"], 1, seed=7)
    finder, scores = load_pathfinder(ADAPTER), {}
    with torch.inference_mode():
        inputs = finder._tokenize(puzzle)
        scorer = finder._make_scorer(puzzle)
        path = search(puzzle, lambda paths: scores.update(zip(paths, new := scorer(paths), strict=True)) or new, 4)
        labels = finder._tokenizer(notation.format_cells(path), return_tensors="pt").input_ids
        whole = finder._model(**inputs, labels=labels).logits.float().log_softmax(-1).gather(2, labels[..., None])
    stepwise = sum(scores[tuple(path[:end])] for end in range(2, len(path) + 1))
    assert stepwise == pytest.approx(float(whole[0, 2:-1].sum()), abs=0.1)


@pytest.mark.parametrize("flags", [[], ["--beam", "1"], ["--decode", "raw"]])
def test_the_shipped_model_solves_new_puzzles_without_dijkstra(flags, capsys, monkeypatch):
    solved = [generate(game, 1, seed="new")[0] for game in GAMES.values()]
    Path("p.jsonl").write_text("\n".join(json.dumps(puzzle.to_dict()) for puzzle, _ in solved))
    with monkeypatch.context() as patch:
        patch.setattr("premotor.envs.grid.search.deque", None)
        assert main(["grid", "solve", "p.jsonl", "--planner", "model", "--json", *flags]) == 0
    paths = [json.loads(line)["path"] for line in capsys.readouterr().out.splitlines()]
    assert sum(judge(puzzle, path)["optimal"] for (puzzle, _), path in zip(solved, paths, strict=True)) >= 8


def test_a_puzzle_with_no_solution_gets_no_path(capsys):
    walled = {"game": "obstacles", "size": 5, "start": [4, 4], "goal": [0, 0], "obstacles": [[0, 1], [1, 0]]}
    Path("p.jsonl").write_text(json.dumps(walled))
    assert main(["grid", "solve", "p.jsonl", "--planner", "model", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["path"] is None


def test_the_suite_logs_its_decoding(capsys):
    assert main(["eval", "grid", "--episodes", "2", "--task", "hop", "--beam", "2", "--json", "--out", "log"]) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["episodes"], summary["score"], summary["beam"], list(summary["by_task"])) == (2, 100, 2, ["hop"])


def test_training_sees_no_held_out_puzzle_game_or_size():
    tested = {puzzle for game in GAMES.values() for puzzle, _ in split(generate(game, 1000), "test")}
    trained = [puzzle for step in range(1, 21) for puzzle, _ in grid.new_batch(grid.Recipe(without="hop"), step)]
    assert tested <= grid._held_out() and grid._held_out().isdisjoint(trained)
    assert {puzzle.game.name for puzzle in trained} == set(GAMES) - {"hop"}
    assert 7 not in {puzzle.size for puzzle in trained} | set(grid._SIZES)
    paper = grid.recipe(full=True, epochs=25)
    assert (paper.rank, paper.steps * paper.batch) == (0, 25 * 7200)


@pytest.mark.parametrize("full", [False, True])
def test_training_resumes_and_keeps_the_best_checkpoint(full, monkeypatch, capsys):
    T5ForConditionalGeneration(
        T5Config(d_model=16, d_ff=16, d_kv=4, num_heads=2, num_layers=1, decoder_start_token_id=0)
    ).save_pretrained("tiny")
    AutoTokenizer.from_pretrained(grid.Recipe().base).save_pretrained("tiny")
    monkeypatch.setattr(checkpoints, "EVERY", 2)
    scores, measure, steps = iter([10.0, 30.0, 20.0]), grid._optimal, []
    monkeypatch.setattr(grid, "_optimal", lambda run, solved: measure(run, solved[:3]) + next(scores))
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
