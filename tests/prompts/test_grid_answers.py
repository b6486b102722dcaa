"""Finding the path in a model's answer to a grid puzzle."""

from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from premotor.grid import GAMES, Puzzle
from premotor.prompts.grid_answers import find_path, says_unreachable

OPEN = Puzzle(GAMES["obstacles"], 5, (0, 0), (1, 2))


@pytest.mark.parametrize(
    "answer",
    [
        "(0,0) -> (0,1) → (1,1) => (1,2)",
        "[[0, 0], [0, 1], [1, 1], [1, 2]]",
        "0,0 -> 0,1 -> 1,1 -> 1,2",
        "1. (0, 0)\n2. (0, 1)\n3. (1, 1)\n4. (1, 2)",
        "First I tried (0,0)(1,0).\n**Path:** `(0, 0), (0, 1), (1, 1), (1, 2)`. That goes right from (0,0) to (1,2).",
        r"$(0,0) \to (0,1) \rightarrow (1,1) \to (1,2)$",
        "(0,0) to (0,1), then (1,1) and finally (1,2)",
        "<think>(0,0)(4,4)</think>Right, down, then right.",
        "0,\u00a00 -> 0,\u202f1 -> 1,\u00a01 -> 1,\u20092",
        "Step\u00a01: (0,0)\nStep\u00a02: (0,1)\nStep\u00a03: (1,1)\nStep\u00a04: (1,\u200b2)",
        "\x1b[1;32m(0,0)\x1b[0m -> \x1b[38;5;208m(0,1)\x1b(B\x1b[m -> (\x1b[33m1\x1b[39m, 1) -> (1,2)\x1b[K",
        "Answer: \x1b[1mright\x1b[0m,\u00a0\x1b[1mdown\x1b[0m, \x1b[1mright\x1b[0m",
        "Obstacles are at (3,3), (4,4). Answer: east, south, east",
        "Go right. You are at (0,1). Go down. You are now at (1,1). Go right. You are at (1,2).",
    ],
)
def test_answers_are_read_as_models_write_them(answer):
    assert find_path(answer, OPEN) == [(0, 0), (0, 1), (1, 1), (1, 2)]


@pytest.mark.parametrize(
    ("game", "answer", "path"),
    [
        ("obstacles", "down 2, right", [(1, 0), (2, 0), (2, 1)]),
        ("obstacles", "Go down twice, then right.", [(1, 0), (2, 0), (2, 1)]),
        ("obstacles", "Path: down", [(1, 0)]),
        ("hop", "down down down", [(2, 0), (4, 0), (4, 0)]),
        ("diagonal", "down-right, northeast", [(1, 1), (0, 2)]),
        ("activated_hop", "right, stay, hop down", [(0, 1), (0, 1), (3, 1)]),
        ("obstacles", "You are right, I give up on that.", None),
    ],
)
def test_direction_words_follow_the_game(game, answer, path):
    assert find_path(answer, Puzzle(GAMES[game], 5, (0, 0), (4, 4))) == (path and [(0, 0), *path])


@given(st.lists(st.tuples(st.integers(-1, 99), st.integers(-1, 99)), min_size=2), st.integers(0, 99), st.text("ab .\n"))
def test_any_written_path_is_read_back_after_any_prose(path, seed, prose):
    separator = Random(seed).choice(["", " ", ", ", " -> ", "\n"])
    assert find_path(prose + separator.join(map(str, path)), OPEN) == path


def test_a_verdict_and_a_repeat_are_read_through_colours_and_special_spaces():
    assert says_unreachable("Answer: \x1b[31mGoal\u00a0not\u00a0reachable\x1b[0m")
    assert find_path("down, right\u00a02", OPEN) == [(0, 0), (1, 0), (1, 1), (1, 2)]
