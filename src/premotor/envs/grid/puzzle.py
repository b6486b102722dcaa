"""A puzzle, and the interface of the game that gives it its rules."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, ClassVar

from premotor.core.errors import InputError

MAX_SIZE = 100
STRAIGHT = ((-1, 0), (1, 0), (0, -1), (0, 1))
"""Up, down, left and right."""

Cell = tuple[int, int]


def written(cells: Iterable[Cell], between: str = "") -> str:
    return between.join(f"({row}, {column})" for row, column in cells)


class Game:
    """Ordinary moves among obstacles. A new game overrides `moves`, and the other methods if it keeps a memory."""

    name: ClassVar[str] = "obstacles"
    rules: ClassVar[str] = "An action moves one cell up, down, left or right."
    special_cells: ClassVar[tuple[int, int]] = (0, 0)
    """The fewest and the most that a generated puzzle has."""

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        """Where an action may end, in the order that breaks ties. Obstacles and cells off the grid may be listed."""
        return [(cell[0] + down, cell[1] + right) for down, right in STRAIGHT]

    def remember(self, puzzle: Puzzle, memory: Any, cell: Cell | None, to: Cell) -> Hashable:
        """What the rules need to know of the path after an action. At the start, `memory` and `cell` are None."""
        return None

    def missing(self, puzzle: Puzzle, memory: Any) -> Sequence[Cell]:
        """The cells that must still be visited before the path may end."""
        return ()

    def check(self, puzzle: Puzzle) -> None:
        """Raise `InputError` if the puzzle is not one of this game."""


@dataclass(frozen=True)
class Puzzle:
    game: Game
    size: int
    start: Cell
    goal: Cell
    obstacles: tuple[Cell, ...] = ()
    special: tuple[Cell, ...] = ()

    def __post_init__(self) -> None:
        if not 1 <= self.size <= MAX_SIZE:
            raise InputError(f"size must be from 1 to {MAX_SIZE}, not {self.size}")
        for field in ("obstacles", "special"):
            object.__setattr__(self, field, tuple(sorted(set(getattr(self, field)))))
        named = {"start": [self.start], "goal": [self.goal], "special cell": self.special}
        for what, cells in (named | {"obstacle": self.obstacles}).items():
            for cell in cells:
                if not self.contains(cell):
                    raise InputError(f"the {what} {written([cell])} is off the {self.size} x {self.size} grid")
                if what in named and cell in self.blocked:
                    raise InputError(f"the {what} {written([cell])} is on an obstacle")
        self.game.check(self)

    @cached_property
    def blocked(self) -> frozenset[Cell]:
        return frozenset(self.obstacles)

    @cached_property
    def marked(self) -> frozenset[Cell]:
        return frozenset(self.special)

    def contains(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.size and 0 <= cell[1] < self.size

    def moves(self, cell: Cell, memory: Hashable) -> list[Cell]:
        """The legal ends of the next action."""
        return [to for to in self.game.moves(self, cell, memory) if self.contains(to) and to not in self.blocked]

    def describe(self) -> str:
        ends = written([self.start, self.goal], " to ")
        words = [
            f"Find the shortest path from {ends} on a {self.size} x {self.size} grid.",
            "Cells are (row, column), and (0, 0) is at the top left.",
            self.game.rules,
            f"No action may end on an obstacle. Obstacles: {written(self.obstacles, ', ') or 'none'}.",
        ]
        return " ".join(words + [f"Special cells: {written(self.special, ', ')}."] * bool(self.special))

    def to_dict(self) -> dict[str, Any]:
        cells = {field: list(map(list, getattr(self, field))) for field in ("obstacles", "special")}
        return {"game": self.game.name, "size": self.size, "start": list(self.start), "goal": list(self.goal), **cells}
