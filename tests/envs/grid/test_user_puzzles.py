"""Puzzles and games that a user writes."""

import json
import runpy
from pathlib import Path

import pytest
from support import ROOT

from premotor.core.errors import InputError
from premotor.envs.grid.files import read_puzzles


def test_a_user_adds_a_game(capsys):
    runpy.run_path(str(ROOT / "examples" / "knight_game.py"))
    assert capsys.readouterr().out.count("'optimal': True") == 3


def test_a_loosely_typed_puzzle_is_read_and_a_misspelt_key_is_named():
    typed = {"Game": "Activated Hop", "size": "3", "start": ["0", 0.0], "goal": [0, 2], "note": "mine"}
    Path("typed.json").write_text(json.dumps(typed | {"special": [[2, 2]]}, indent=2), "utf-16")
    (entry,) = read_puzzles(Path("typed.json"))
    assert (entry.puzzle.game.name, entry.puzzle.size, entry.puzzle.start) == ("activated_hop", 3, (0, 0))
    Path("misspelt.jsonl").write_text(json.dumps(typed | {"obstacle": [[0, 1]]}))
    with pytest.raises(InputError, match='line 1: no key "obstacle"; did you mean "obstacles"'):
        read_puzzles(Path("misspelt.jsonl"))
