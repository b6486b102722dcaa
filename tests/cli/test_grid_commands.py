import json
import runpy
from pathlib import Path

import pytest
from PIL import Image
from support import ROOT, Scripted

from premotor.cli.main import main
from premotor.core.errors import InputError
from premotor.envs.grid.files import read_puzzles
from premotor.graphs.grid.graph import Settings, build
from premotor.grid import GAMES, generate
from premotor.llm.client import Client
from premotor.prompts import grid as prompts
from premotor.prompts.grid_answers import find_path

PUZZLE = {"game": "obstacles", "size": 3, "start": [0, 0], "goal": [0, 2], "obstacles": [[0, 1]]}
RIGHT = "(0, 0)(1, 0)(1, 1)(1, 2)(0, 2)"


def lines(capsys, *args):
    assert main(["grid", *args]) == 0
    return capsys.readouterr().out.splitlines()


def test_generated_puzzles_are_solved_and_scored(capsys):
    assert len(lines(capsys, "generate", "--count", "20", "--unsolvable", "0.5", "--out", "data")) == 11
    puzzles = [json.loads(line) for line in Path("data/test.jsonl").read_text().splitlines()]
    solved = map(json.loads, lines(capsys, "solve", "data/test.jsonl", "--planner", "dijkstra", "--json"))
    answered = [json.dumps(puzzle | {"answer": found["path"]}) for puzzle, found in zip(puzzles, solved, strict=True)]
    Path("answers.jsonl").write_text("\r\n".join(answered), encoding="utf-16")
    scores = [json.loads(line) for line in lines(capsys, "score", "answers.jsonl", "--json")]
    assert [score["exact"] for score in scores] == [True, False] * 9
    *_, overall, unsolvable = lines(capsys, "score", "answers.jsonl")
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
    drawn = lines(capsys, "show", "p.jsonl", "--png", "p.png")
    assert [row.split()[1:] for row in drawn[2:4]] == [["S", "#!", "G"], ["1", "2", "."]]
    assert drawn[-1] == "Action 3, from (1, 1) to (0, 1), ends on an obstacle."
    assert (208, 36, 27) in {color for _, color in Image.open("p.png").getcolors(10**5)}


def test_a_user_adds_a_game(capsys):
    runpy.run_path(str(ROOT / "examples" / "knight_game.py"))
    assert capsys.readouterr().out.count("'optimal': True") == 3


def solve(*replies, **settings):
    model = Scripted(replies=list(replies))
    state = build(Client(model)).compile().invoke({"puzzle": PUZZLE}, context=Settings(**settings))
    return state, [prompt[-1].text for prompt in model.prompts[1:]]


def test_feedback_names_the_fault_and_no_cell_of_the_solution():
    state, feedback = solve("(0,0)(0,1)(0,2)", "I wonder.", f"Path: {RIGHT}")
    assert (state["outcome"], len(state["path"])) == ("solved", 5)
    assert "action 1, from (0, 0) to (0, 1), ends on an obstacle" in feedback[0]
    assert "no path" in feedback[1]
    assert "(1, " not in "".join(feedback)


@pytest.mark.parametrize(
    ("reply", "outcome", "rounds"), [("down", "no_path", 2), ("Path: unreachable", "unreachable", 1)]
)
def test_the_loop_is_bounded(reply, outcome, rounds):
    state, _ = solve(reply, max_rounds=2)
    assert (state["outcome"], state["rounds"]) == (outcome, rounds)


def test_react_goes_on_from_its_last_legal_cell():
    state, seen = solve("(0,0)(1,0)(1,1)(0,1)", "Path: right", "(1,2)(0,2)", strategy="react")
    assert ["at (1, 1); go" in seen[0], "at (1, 2); go" in seen[1]] == [True, True]
    assert (state["outcome"], len(state["path"])) == ("solved", 5)


@pytest.mark.parametrize("strategy", prompts.STRATEGIES)
@pytest.mark.parametrize("game", GAMES)
def test_each_strategy_has_four_examples_that_the_parser_reads(game, strategy):
    ((puzzle, _),) = generate(GAMES[game], 1)
    shown = prompts.examples(puzzle, strategy, "plain-first")
    solutions = {example.describe(): (example, path) for example, path in prompts._pool(puzzle.game)}
    assert len(set(shown)) == 4
    assert all(find_path(answer, solutions[question][0]) == solutions[question][1] for question, answer in shown)


def test_the_order_of_examples_is_a_setting():
    ((puzzle, _),) = generate(GAMES["teleport"], 1)
    jumps = [["The jump" in a for _, a in prompts.examples(puzzle, "chain-of-thought", o)] for o in prompts.ORDERS]
    assert jumps == [[False, False, True, True], [True, True, False, False]]


def test_a_puzzle_as_people_type_it_and_a_misspelt_key():
    typed = {"Game": "Activated Hop", "size": "3", "start": ["0", 0.0], "goal": [0, 2], "note": "mine"}
    Path("typed.json").write_text(json.dumps(typed | {"special": [[2, 2]]}, indent=2), "utf-16")
    (entry,) = read_puzzles(Path("typed.json"))
    assert (entry.puzzle.game.name, entry.puzzle.size, entry.puzzle.start) == ("activated_hop", 3, (0, 0))
    Path("slip.jsonl").write_text(json.dumps(typed | {"obstacle": [[0, 1]]}))
    with pytest.raises(InputError, match='line 1: no key "obstacle"; did you mean "obstacles"'):
        read_puzzles(Path("slip.jsonl"))
