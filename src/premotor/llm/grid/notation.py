"""Puzzles and paths as the tuned T5 reads and writes them. A change to this text needs retraining.

A cell is a letter for its row and a number for its column, so (0, 0) is `A 1`. Each of the two is one token, whereas
T5 would split `(3, 4)` differently from one cell to the next.
"""

import re
from collections.abc import Iterable
from string import ascii_uppercase

from premotor.envs.grid.puzzle import Cell, Puzzle

NO_CELLS = "none"
"""Stands for an empty list of cells, and for the path of a puzzle that has no solution."""

_SHORT_RULES = {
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
"""Each game's rules in a few words. Reading the full `Game.rules` would be most of the model's work."""


def format_row(row: int) -> str:
    """Return a row's letter; row 0 is "A"."""
    return ascii_uppercase[row]


def format_column(column: int) -> str:
    """Return a column's number; column 0 is "1"."""
    return str(column + 1)


def format_cells(cells: Iterable[Cell] | None) -> str:
    """Write cells, such as "A 1 A 2", or "none" if there are none."""
    return " ".join(f"{format_row(row)} {format_column(column)}" for row, column in cells or ()) or NO_CELLS


def format_puzzle(puzzle: Puzzle) -> str:
    """Write the model's input, such as "walk. grid 5 from A 1 to E 5 obstacles B 2"."""
    rules = _SHORT_RULES.get(puzzle.game.name, puzzle.game.rules)
    start, goal = format_cells([puzzle.start]), format_cells([puzzle.goal])
    text = f"{rules} grid {puzzle.size} from {start} to {goal} obstacles {format_cells(puzzle.obstacles)}"
    if puzzle.special:
        text += f" special {format_cells(puzzle.special)}"
    return text


def parse_cells(answer: str) -> list[Cell] | None:
    """Read the cells of an answer. Return None if it holds no cell, or anything besides cells."""
    if not re.fullmatch(r"(?:[A-Z] [0-9]{1,3} )+", f"{answer.strip()} "):
        return None
    words = answer.split()
    letters, numbers = words[::2], words[1::2]
    return [(ascii_uppercase.index(letter), int(number) - 1) for letter, number in zip(letters, numbers, strict=True)]
