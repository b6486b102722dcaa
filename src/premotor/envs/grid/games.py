"""The nine games of Chen and King's grid benchmark. The plain one, `obstacles`, is the base class `Game`."""

from collections.abc import Hashable, Iterable, Sequence
from itertools import product

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import STRAIGHT_HEADINGS, Cell, Game, Puzzle

HOP_LENGTH = 2
"""Cells covered by an action of the `hop` game."""

ACTIVATED_HOP_LENGTH = 3
"""Cells covered by a hop of the `activated_hop` game."""

MAX_PREREQUISITES = 12
"""The most special cells in a `prereq` puzzle of any size."""

MAX_STATES = 1_000_000
"""The most states that the solver may have to search. Each prerequisite doubles them, so 100 x 100 allows six."""

_STAY_RULE = (
    "On a special cell an action may also be to stay, which repeats the cell in the path. Straight after a stay, "
)


def hop_target(puzzle: Puzzle, cell: Cell, heading: Cell, length: int) -> Cell:
    """Return the cell on which a hop lands. A hop past the edge of the grid lands on the edge.

    Args:
        puzzle: Gives the size of the grid.
        cell: Where the hop begins.
        heading: The (row, column) offset of one step in the hop's direction.
        length: The number of cells to cover.
    """
    last = puzzle.size - 1
    row = cell[0] + length * heading[0]
    column = cell[1] + length * heading[1]
    return min(max(row, 0), last), min(max(column, 0), last)


def _straight_hops(puzzle: Puzzle, cell: Cell, length: int) -> list[Cell]:
    targets = (hop_target(puzzle, cell, heading, length) for heading in STRAIGHT_HEADINGS)
    return [target for target in targets if target != cell]


def _jumps_between_special_cells(puzzle: Puzzle, cell: Cell) -> list[Cell]:
    if cell not in puzzle.marked:
        return []
    return [other for other in puzzle.special if other != cell]


def _check_special_count(puzzle: Puzzle, count: int) -> None:
    if len(puzzle.special) != count:
        cells = "cell" if count == 1 else "cells"
        raise InputError(f"{puzzle.game.name} has {count} special {cells}, not {len(puzzle.special)}")


class BeamerGroup(Game):
    """A group of special cells, with a jump between any two of them."""

    name = "beamer_group"
    special_cells = (3, 4)
    rules = f"{Game.rules} From a special cell, an action may instead jump to any other special cell."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the ordinary moves, and then the jumps to the other special cells."""
        return [*super().moves(puzzle, cell, memory), *_jumps_between_special_cells(puzzle, cell)]


class Teleport(BeamerGroup):
    """Exactly two special cells, with a jump between them."""

    name = "teleport"
    special_cells = (2, 2)
    rules = f"{Game.rules} From either special cell, an action may instead jump to the other."

    def check(self, puzzle: Puzzle) -> None:
        """Raise `InputError` unless there are two special cells."""
        _check_special_count(puzzle, 2)


class Beamer(Game):
    """One special cell, with a jump from it to anywhere."""

    name = "beamer"
    special_cells = (1, 1)
    rules = f"{Game.rules} From the special cell, an action may instead jump to any other free cell."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the ordinary moves and then, from the special cell, every other cell in reading order."""
        targets = list(super().moves(puzzle, cell, memory))
        if cell in puzzle.marked:
            targets += [to for to in product(range(puzzle.size), range(puzzle.size)) if to != cell]
        return targets

    def check(self, puzzle: Puzzle) -> None:
        """Raise `InputError` unless there is one special cell."""
        _check_special_count(puzzle, 1)


class _ActivatedGame(Game):
    """A game in which a stay on a special cell activates it. The memory is whether the last action was a stay."""

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the ordinary moves, then the stay, and then the moves that a stay has just activated."""
        targets = list(super().moves(puzzle, cell, memory))
        if cell in puzzle.marked:
            targets.append(cell)
        if memory:
            targets += self._activated_moves(puzzle, cell)
        return targets

    def remember(self, puzzle: Puzzle, memory: Hashable, cell: Cell | None, to: Cell) -> bool:
        """Return whether the action was a stay."""
        return cell == to

    def _activated_moves(self, puzzle: Puzzle, cell: Cell) -> list[Cell]:
        raise NotImplementedError


class ActivatedBeamer(_ActivatedGame):
    """After a stay on a special cell, the next action may jump to another special cell."""

    name = "activated_beamer"
    special_cells = (2, 4)
    rules = f"{Game.rules} {_STAY_RULE}an action may jump to any other special cell."

    def _activated_moves(self, puzzle: Puzzle, cell: Cell) -> list[Cell]:
        return _jumps_between_special_cells(puzzle, cell)


class ActivatedHop(_ActivatedGame):
    """After a stay on a special cell, the next action may hop three cells."""

    name = "activated_hop"
    special_cells = (1, 3)
    rules = f"{Game.rules} {_STAY_RULE}an action may hop three cells straight over anything, stopping at the edge."

    def _activated_moves(self, puzzle: Puzzle, cell: Cell) -> list[Cell]:
        return _straight_hops(puzzle, cell, ACTIVATED_HOP_LENGTH)


class Diagonal(Game):
    """Diagonal steps in place of the ordinary moves."""

    name = "diagonal"
    rules = "An action moves one cell diagonally, and in no other way. Obstacles beside the move do not block it."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the four diagonal neighbours in reading order."""
        return [(cell[0] + down, cell[1] + right) for down, right in product((-1, 1), repeat=2)]


class Hop(Game):
    """Hops of two cells in place of the ordinary moves."""

    name = "hop"
    rules = "An action hops two cells up, down, left or right, over anything. A hop past the edge lands on the edge."

    def moves(self, puzzle: Puzzle, cell: Cell, memory: Hashable) -> Iterable[Cell]:
        """List the hops up, down, left and right."""
        return _straight_hops(puzzle, cell, HOP_LENGTH)


class Prereq(Game):
    """Every special cell must be visited. The memory is a bit mask: bit i is set once `special[i]` is visited."""

    name = "prereq"
    special_cells = (2, 4)
    rules = f"{Game.rules} The path must visit every special cell, in any order. It may cross the goal on its way."

    def remember(self, puzzle: Puzzle, memory: Hashable, cell: Cell | None, to: Cell) -> int:
        """Return the mask of visited special cells, with `to` added if it is one."""
        visited = self._visited_mask(memory)
        if to in puzzle.marked:
            visited |= 1 << puzzle.special.index(to)
        return visited

    def missing(self, puzzle: Puzzle, memory: Hashable) -> Sequence[Cell]:
        """List the special cells that the path has not visited."""
        visited = self._visited_mask(memory)
        return [cell for index, cell in enumerate(puzzle.special) if not visited & (1 << index)]

    def check(self, puzzle: Puzzle) -> None:
        """Raise `InputError` if there are too many prerequisites for the solver to search."""
        masks_allowed = MAX_STATES // puzzle.size**2
        limit = min(MAX_PREREQUISITES, masks_allowed.bit_length() - 1)
        if len(puzzle.special) > limit:
            raise InputError(f"{len(puzzle.special)} prerequisites are more than the limit of {limit} for this size")

    @staticmethod
    def _visited_mask(memory: Hashable) -> int:
        return memory if isinstance(memory, int) else 0


GAMES = {
    game_class.name: game_class()
    for game_class in (Game, Teleport, Beamer, ActivatedBeamer, BeamerGroup, Diagonal, Hop, ActivatedHop, Prereq)
}
"""The nine games, by name."""
