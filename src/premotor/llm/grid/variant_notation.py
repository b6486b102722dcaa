"""Puzzles and paths as the T5 that is trained on rule variants reads and writes them. Each word is one token.

The rules come first: the name of each move, and what the special cells do. No game is named.

    up down left right hop-up visit-all start:A1 special:A4 obstacle:B2 goal:E5
    A1 A2 A3 A4 B4 C4 D4 E4 E5
"""

from collections.abc import Iterable
from itertools import product

from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.envs.grid.variants import MOVES, variant_of
from premotor.llm.grid.notation import format_column, format_row

SIZE = 5
"""The cells along each side of the only grid that the notation has words for: the paper's."""

_SPECIAL_RULES = {
    "obstacles": "plain",
    "teleport": "jump-between",
    "beamer_group": "jump-between",
    "beamer": "jump-anywhere",
    "activated_beamer": "stay-then-jump-between",
    "activated_hop": "stay-then-hop",
    "prereq": "visit-all",
}
_ROLES = ("start", "goal", "obstacle", "special")
_CELL_WORDS = {(row, column): format_row(row) + format_column(column) for row, column in product(range(SIZE), repeat=2)}
_CELLS = {word: cell for cell, word in _CELL_WORDS.items()}


def list_words() -> list[str]:
    """Return every word of the notation."""
    marked_cells = (f"{role}:{word}" for role in _ROLES for word in _CELLS)
    return [*_CELLS, *marked_cells, *MOVES, *dict.fromkeys(_SPECIAL_RULES.values())]


def format_cells(cells: Iterable[Cell]) -> str:
    """Write a path, such as "A1 A2"."""
    return " ".join(_CELL_WORDS[cell] for cell in cells)


def format_puzzle(puzzle: Puzzle) -> str:
    """Write the model's input. Raises `InputError` if the game's rules have no words."""
    variant = variant_of(puzzle.game)
    groups = ([puzzle.start], [puzzle.goal], puzzle.obstacles, puzzle.special)
    marked = sorted((cell, role) for role, cells in zip(_ROLES, groups, strict=True) for cell in cells)
    cell_words = (f"{role}:{_CELL_WORDS[cell]}" for cell, role in marked)
    return " ".join([*variant.moves, _SPECIAL_RULES[variant.special], *cell_words])


def parse_cells(answer: str) -> list[Cell] | None:
    """Read the cells of an answer. Return None if it holds no cell, or anything besides cells."""
    words = answer.split()
    return [_CELLS[word] for word in words] if words and all(word in _CELLS for word in words) else None
