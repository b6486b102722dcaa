"""Puzzles and paths as the tuned T5 reads and writes them.

A cell is a letter for its row and a number for its column, from `A 1`. Each is one token, whereas T5 cuts `(3, 4)`
differently from one cell to the next.
"""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from premotor.envs.grid.puzzle import Cell, Puzzle

NO_PATH = "none"

_RULES = {
    "obstacles": "walk.",
    "teleport": "walk, or jump from a special cell to the other.",
    "beamer": "walk, or jump from a special cell to any cell.",
    "activated_beamer": "walk, or wait and jump from a special cell to another.",
    "beamer_group": "walk, or jump from a special cell to another.",
    "diagonal": "move diagonally.",
    "hop": "hop two cells.",
    "activated_hop": "walk, or wait and hop three cells from a special cell.",
    "prereq": "walk, and visit every special cell.",
}
"""Shorter than the games' own, which would be most of the model's work."""


def row_word(row: int) -> str:
    return ascii_uppercase[row]


def column_word(column: int) -> str:
    return str(column + 1)


def spell(cells: Iterable[Cell] | None) -> str:
    return " ".join(f"{row_word(row)} {column_word(column)}" for row, column in cells or ()) or NO_PATH


def question(puzzle: Puzzle) -> str:
    rules, ends = _RULES.get(puzzle.game.name, puzzle.game.rules), f"{spell([puzzle.start])} to {spell([puzzle.goal])}"
    special = f" special {spell(puzzle.special)}" * bool(puzzle.special)
    return f"{rules} grid {puzzle.size} from {ends} obstacles {spell(puzzle.obstacles)}{special}"


def read(answer: str) -> list[Cell] | None:
    """The cells of an answer that holds nothing else."""
    if not re.fullmatch(r"(?:[A-Z] [0-9]{1,3} )+", f"{answer.strip()} "):
        return None
    words = answer.split()
    return [(ord(row) - ord("A"), int(column) - 1) for row, column in zip(words[::2], words[1::2], strict=True)]
