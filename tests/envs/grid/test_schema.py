"""The model of a line of a puzzle file."""

import re

import pytest

from premotor.core.errors import InputError
from premotor.envs.grid.files import parse_puzzle
from premotor.envs.grid.schema import PuzzleLine
from premotor.grid import GAMES, generate

LINE = {"game": "obstacles", "size": 3, "start": [0, 0], "goal": [0, 2]}


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_rebuilt_from_its_record(game):
    ((puzzle, _),) = generate(GAMES[game], 1)
    assert parse_puzzle(puzzle.to_dict()) == puzzle


@pytest.mark.parametrize(
    ("data", "message"),
    [
        ({"format": 2}, "this version reads puzzle format 1, not 2"),
        ({"game": "chess", "size": 3}, '"start" is missing'),
        (LINE | {"size": 2.5}, "size must be a whole number, not 2.5"),
        (LINE | {"goal": "A1"}, 'goal must be [row, column] in whole numbers, not "A1"'),
        (LINE | {"special": 4}, "special must be a list of [row, column]"),
        (LINE | {"game": "\ud800"}, 'no game "?"'),
        ({"world": [[2, 3]]}, "world must be a square list of rows"),
        ({"world": [[2, 0], [0, 0]]}, "world must hold one 2 (the start), one 3 (the goal)"),
    ],
)
def test_the_first_fault_of_a_record_is_named(data, message):
    with pytest.raises(InputError, match=f"^{re.escape(message)}"):
        parse_puzzle(data)


def test_the_json_schema_lists_the_games_and_the_required_keys():
    schema = PuzzleLine.model_json_schema()
    assert schema["required"] == ["game", "size", "start", "goal"]
    assert schema["properties"]["game"]["enum"] == list(GAMES)
