"""A grid puzzle, and the interface of the game that gives it its rules."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

from typing_extensions import TypedDict

from premotor.core.errors import InputError

MAX_SIZE = 100
"""The most cells along one side of a grid."""

STRAIGHT_HEADINGS = ((-1, 0), (1, 0), (0, -1), (0, 1))
"""The (row, column) offsets for up, down, left and right, in the order that breaks ties between paths."""

Cell = tuple[int, int]


class PuzzleRecord(TypedDict):
    """A puzzle as JSON data. Each cell is a list, [row, column]."""

    game: str
    size: int
    start: list[int]
    goal: list[int]
    obstacles: list[list[int]]
    special: list[list[int]]


def format_cells(cells: Iterable[Cell], separator: str = "") -> str:
    """Write cells as "(row, column)", joined by `separator`."""
    return separator.join(f"({row}, {column})" for row, column in cells)


class Game:
    """The rules of a grid game. This base class is the plain game: one step at a time, among obstacles.

    A new game overrides `moves`. If its rules depend on the path so far, it also overrides `remember`, whose result
    (the "memory") is passed back to `moves` and `missing`.

    Attributes:
        name: The game's name in puzzle files and on the command line.
        rules: The rules in English, as people and chat models read them.
        special_cells: The fewest and the most special cells that a generated puzzle has.
    """

    name: ClassVar[str] = "obstacles"
    rules: ClassVar[str] = "An action moves one cell up, down, left or right."
    special_cells: ClassVar[tuple[int, int]] = (0, 0)

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the cells on which an action from `cell` may end, in the order that breaks ties.

        The result may include obstacles and cells off the grid; `Puzzle.moves` removes them.
        """
        return [(cell[0] + down, cell[1] + right) for down, right in STRAIGHT_HEADINGS]

    def remember(self, puzzle: Puzzle, memory: Hashable, cell: Cell | None, to: Cell) -> Hashable:
        """Return what the rules need to know about the path after an action.

        Args:
            puzzle: The puzzle being played.
            memory: The memory before the action; None at the start of the path.
            cell: Where the action began; None at the start of the path.
            to: Where the action ended, or the start cell.
        """
        return None

    def missing(self, puzzle: Puzzle, memory: Hashable) -> Sequence[Cell]:
        """List the cells that must still be visited before the path may end."""
        return ()

    def check(self, puzzle: Puzzle) -> None:
        """Raise `InputError` if the puzzle does not suit this game."""


@dataclass(frozen=True)
class Puzzle:
    """One puzzle of a game. It is checked on construction, which raises `InputError` if it is malformed.

    Attributes:
        game: The rules.
        size: The number of cells along each side of the square grid.
        start: The first cell of a path.
        goal: The cell on which a path must end.
        obstacles: The cells on which no action may end. They are stored sorted, without repeats.
        special: The cells to which the game gives a meaning, such as teleporters. Stored in the same way.
    """

    game: Game
    size: int
    start: Cell
    goal: Cell
    obstacles: tuple[Cell, ...] = ()
    special: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.size <= MAX_SIZE:
            raise InputError(f"size must be from 1 to {MAX_SIZE}, not {self.size}")
        object.__setattr__(self, "obstacles", tuple(sorted(set(self.obstacles))))
        object.__setattr__(self, "special", tuple(sorted(set(self.special))))

        must_be_free = [("start", self.start), ("goal", self.goal), *(("special cell", cell) for cell in self.special)]
        for role, cell in must_be_free:
            self._check_on_grid(role, cell)
            if cell in self.blocked:
                raise InputError(f"the {role} {format_cells([cell])} is on an obstacle")
        for cell in self.obstacles:
            self._check_on_grid("obstacle", cell)
        self.game.check(self)

    def _check_on_grid(self, role: str, cell: Cell) -> None:
        if not self.contains(cell):
            raise InputError(f"the {role} {format_cells([cell])} is off the {self.size} x {self.size} grid")

    @cached_property
    def blocked(self) -> frozenset[Cell]:
        """The obstacles as a set, for fast look-up."""
        return frozenset(self.obstacles)

    @cached_property
    def marked(self) -> frozenset[Cell]:
        """The special cells as a set, for fast look-up."""
        return frozenset(self.special)

    def contains(self, cell: Cell) -> bool:
        """Return whether a cell is on the grid."""
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def initial_memory(self) -> Hashable:
        """Return the game's memory of a path that holds only the start cell."""
        return self.game.remember(self, None, None, self.start)

    def moves(self, cell: Cell, memory: Hashable) -> list[Cell]:
        """List the cells on which a legal action from `cell` ends, given the game's memory of the path so far."""
        return [to for to in self.game.moves(self, cell, memory) if self.contains(to) and to not in self.blocked]

    def describe(self) -> str:
        """State the puzzle and its rules in English."""
        ends = format_cells([self.start, self.goal], " to ")
        sentences = [
            f"Find the shortest path from {ends} on a {self.size} x {self.size} grid.",
            "Cells are (row, column), and (0, 0) is at the top left.",
            self.game.rules,
            f"No action may end on an obstacle. Obstacles: {format_cells(self.obstacles, ', ') or 'none'}.",
        ]
        if self.special:
            sentences.append(f"Special cells: {format_cells(self.special, ', ')}.")
        return " ".join(sentences)

    def to_dict(self) -> PuzzleRecord:
        """Return the puzzle as JSON data, in the form of a line of a puzzle file."""
        return {
            "game": self.game.name,
            "size": self.size,
            "start": list(self.start),
            "goal": list(self.goal),
            "obstacles": [list(cell) for cell in self.obstacles],
            "special": [list(cell) for cell in self.special],
        }
