"""The tuned grid T5 and its decoding."""

import json
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

from premotor.cli.main import main
from premotor.core.errors import InputError
from premotor.grid import GAMES, generate, judge
from premotor.llm.grid import ADAPTER, MAX_SIZE, notation
from premotor.llm.grid.metadata import read_metadata
from premotor.llm.grid.pathfinder import load_pathfinder
from premotor.tools.grid.legal_moves import beam_search


@given(st.lists(st.tuples(*[st.integers(0, MAX_SIZE - 1)] * 2), min_size=1, max_size=9))
def test_a_path_is_read_back_and_takes_two_tokens_a_cell(path):
    assert notation.parse_cells(notation.format_cells(path)) == path
    assert len(load_pathfinder(ADAPTER)._tokenizer.tokenize(notation.format_cells(path))) == 2 * len(path)


def test_the_cached_scores_are_those_of_a_whole_pass():
    ((puzzle, _),) = generate(GAMES["prereq"], 1, seed=7)
    finder, scores = load_pathfinder(ADAPTER), {}
    with torch.inference_mode():
        inputs = finder._tokenize(puzzle)
        scorer = finder._make_scorer(puzzle)

        def recording_scorer(paths):
            step_scores = scorer(paths)
            scores.update(zip(paths, step_scores, strict=True))
            return step_scores

        path = beam_search(puzzle, recording_scorer, 4)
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


def test_the_shipped_metadata_is_written_back_unchanged():
    assert read_metadata(ADAPTER).to_json() == (ADAPTER / "grid.json").read_text().strip()


@pytest.mark.parametrize(
    ("contents", "words"),
    [
        ('{"format": 2, "games": 9}', "has format 2; this version reads format 1"),
        ('{"format": 1, "step": "last"}', "grid.json, step: "),
        ("{", "grid.json: Invalid JSON"),
    ],
)
def test_unreadable_metadata_is_refused_in_one_line(contents, words):
    Path("grid.json").write_text(contents)
    with pytest.raises(InputError, match=words):
        read_metadata(Path())
