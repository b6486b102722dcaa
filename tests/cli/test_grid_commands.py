"""`premotor grid`."""

import json
from pathlib import Path

import pytest
from PIL import Image

from premotor.cli.main import main

PUZZLE = {"game": "obstacles", "size": 3, "start": [0, 0], "goal": [0, 2], "obstacles": [[0, 1]]}


def run_grid(capsys, *args):
    """Run a grid command that must succeed, and return the lines that it prints."""
    assert main(["grid", *args]) == 0
    return capsys.readouterr().out.splitlines()


def test_generated_puzzles_are_solved_and_scored(capsys):
    assert len(run_grid(capsys, "generate", "--count", "20", "--unsolvable", "0.5", "--out", "data")) == 11
    puzzles = [json.loads(line) for line in Path("data/test.jsonl").read_text().splitlines()]
    solved = map(json.loads, run_grid(capsys, "solve", "data/test.jsonl", "--planner", "dijkstra", "--json"))
    answered = [json.dumps(puzzle | {"answer": found["path"]}) for puzzle, found in zip(puzzles, solved, strict=True)]
    Path("answers.jsonl").write_text("\r\n".join(answered), encoding="utf-16")
    scores = [json.loads(line) for line in run_grid(capsys, "score", "answers.jsonl", "--json")]
    assert [score["exact"] for score in scores] == [True, False] * 9
    *_, overall, unsolvable = run_grid(capsys, "score", "answers.jsonl")
    assert overall.split()[-3:] == ["100.0"] * 3 and "9 with no solution, of which 9" in unsolvable
    assert main(["grid", "score", "data/test.jsonl"]) == 2
    assert main(["grid", "generate", "--count", "10", "--out", "data"]) == 2


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("{nonsense", "not JSON"),
        ("7", "JSON object"),
        ({"game": "hopp"}, 'did you mean "hop"'),
        ({"size": 101}, "from 1 to 100"),
        ({"start": [0, 1]}, "on an obstacle"),
        ({"goal": [3, 0]}, "off the 3 x 3 grid"),
        ({"obstacles": [1, 2]}, "[row, column]"),
        ({"game": "teleport"}, "2 special cells"),
    ],
)
def test_a_malformed_puzzle_is_refused_with_its_line(line, words, capsys):
    Path("p.jsonl").write_text(
        f"{json.dumps(PUZZLE)}\n\n{line if isinstance(line, str) else json.dumps(PUZZLE | line)}"
    )
    assert main(["grid", "solve", "p.jsonl", "--planner", "dijkstra", "--json"]) == 2
    out, err = capsys.readouterr()
    assert not out and "p.jsonl, line 3: " in err and words in err


def test_a_drawing_marks_the_first_illegal_move(capsys):
    Path("p.jsonl").write_text(json.dumps(PUZZLE | {"answer": "down right up right"}))
    drawn = run_grid(capsys, "show", "p.jsonl", "--png", "p.png")
    assert [row.split()[1:] for row in drawn[2:4]] == [["S", "#!", "G"], ["1", "2", "."]]
    assert drawn[-1] == "Action 3, from (1, 1) to (0, 1), ends on an obstacle."
    assert (208, 36, 27) in {color for _, color in Image.open("p.png").getcolors(10**5)}
