"""The paper's nine games."""

from collections.abc import Iterable, Sequence
from itertools import product
from typing import Any

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import STRAIGHT, Cell, Game, Puzzle

MAX_PREREQUISITES = 12
MAX_STATES = 1_000_000
"""Each prerequisite doubles the search, so a 100 x 100 grid may have six."""

_STAY = "On a special cell an action may also be to stay, which repeats the cell in the path. Straight after a stay, "


def hop(puzzle: Puzzle, cell: Cell, heading: Cell, length: int) -> Cell:
    """It stops at the edge."""
    row, column = (min(max(at + length * step, 0), puzzle.size - 1) for at, step in zip(cell, heading, strict=True))
    return row, column


def _hops(puzzle: Puzzle, cell: Cell, length: int) -> list[Cell]:
    return [to for heading in STRAIGHT if (to := hop(puzzle, cell, heading, length)) != cell]


def _others(puzzle: Puzzle, cell: Cell) -> list[Cell]:
    return [other for other in puzzle.special if other != cell] if cell in puzzle.marked else []


def _needs(puzzle: Puzzle, count: int) -> None:
    if len(puzzle.special) != count:
        raise InputError(f"{puzzle.game.name} has {count} special cell{'s' * (count != 1)}, not {len(puzzle.special)}")


class BeamerGroup(Game):
    name, special_cells = "beamer_group", (3, 4)
    rules = f"{Game.rules} From a special cell, an action may instead jump to any other special cell."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        return [*super().moves(puzzle, cell, memory), *_others(puzzle, cell)]


class Teleport(BeamerGroup):
    name, special_cells = "teleport", (2, 2)
    rules = f"{Game.rules} From either special cell, an action may instead jump to the other."

    def check(self, puzzle: Puzzle) -> None:
        _needs(puzzle, 2)


class Beamer(Game):
    name, special_cells = "beamer", (1, 1)
    rules = f"{Game.rules} From the special cell, an action may instead jump to any other free cell."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        anywhere = product(range(puzzle.size), range(puzzle.size)) if cell in puzzle.marked else ()
        return [*super().moves(puzzle, cell, memory), *(to for to in anywhere if to != cell)]

    def check(self, puzzle: Puzzle) -> None:
        _needs(puzzle, 1)


class _Activated(Game):
    """The memory is whether the last action was a stay."""

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        return [*super().moves(puzzle, cell, memory), *[cell] * (cell in puzzle.marked)]

    def remember(self, puzzle: Puzzle, memory: Any, cell: Cell | None, to: Cell) -> bool:
        return cell == to


class ActivatedBeamer(_Activated):
    name, special_cells = "activated_beamer", (2, 4)
    rules = f"{Game.rules} {_STAY}an action may jump to any other special cell."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        return [*super().moves(puzzle, cell, memory), *(_others(puzzle, cell) if memory else ())]


class ActivatedHop(_Activated):
    name, special_cells = "activated_hop", (1, 3)
    rules = f"{Game.rules} {_STAY}an action may hop three cells straight over anything, stopping at the edge."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        return [*super().moves(puzzle, cell, memory), *(_hops(puzzle, cell, 3) if memory else ())]


class Diagonal(Game):
    name = "diagonal"
    rules = "An action moves one cell diagonally, and in no other way. Obstacles beside the move do not block it."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        return [(cell[0] + down, cell[1] + right) for down, right in product((-1, 1), repeat=2)]


class Hop(Game):
    name = "hop"
    rules = "An action hops two cells up, down, left or right, over anything. A hop past the edge lands on the edge."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Any) -> Iterable[Cell]:
        return _hops(puzzle, cell, 2)


class Prereq(Game):
    """The memory has a bit for each special cell that the path has visited."""

    name, special_cells = "prereq", (2, 4)
    rules = f"{Game.rules} The path must visit every special cell, in any order. It may cross the goal on its way."

    def remember(self, puzzle: Puzzle, memory: Any, cell: Cell | None, to: Cell) -> int:
        return int((memory or 0) | (1 << puzzle.special.index(to) if to in puzzle.marked else 0))

    def missing(self, puzzle: Puzzle, memory: Any) -> Sequence[Cell]:
        return [cell for index, cell in enumerate(puzzle.special) if not memory >> index & 1]

    def check(self, puzzle: Puzzle) -> None:
        most = min(MAX_PREREQUISITES, (MAX_STATES // puzzle.size**2).bit_length() - 1)
        if len(puzzle.special) > most:
            raise InputError(f"{len(puzzle.special)} prerequisites are more than the limit of {most} for this size")


GAMES = {
    kind.name: kind()
    for kind in (Game, Teleport, Beamer, ActivatedBeamer, BeamerGroup, Diagonal, Hop, ActivatedHop, Prereq)
}
