"""Checks a path on a grid: against the rules alone, for feedback, and against Dijkstra's, for the paper's measures."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import pairwise

from premotor.envs.grid.puzzle import Cell, Puzzle, format_cells
from premotor.envs.grid.search import shortest_path

MEASURES = ("parsed", "valid", "special", "reach_goal", "optimal", "exact")
"""The keys of `judge`'s result, in order."""


class ViolationKind(Enum):
    """The ways in which a path can fail to solve a puzzle."""

    WRONG_START = auto()
    OFF_GRID = auto()
    ON_OBSTACLE = auto()
    ILLEGAL_MOVE = auto()
    UNVISITED = auto()
    WRONG_END = auto()


_ACTION_CAUSES = {
    ViolationKind.OFF_GRID: "leaves the grid",
    ViolationKind.ON_OBSTACLE: "ends on an obstacle",
    ViolationKind.ILLEGAL_MOVE: "is not allowed by the rules",
}


@dataclass(frozen=True)
class Violation:
    """Why a path is not a solution. It reveals nothing about a solution, so it can be sent back to a planner.

    Attributes:
        kind: What is wrong.
        cells: The cells concerned. For an illegal action, where it begins and ends; for `WRONG_START`, the puzzle's
            start; for `UNVISITED`, the cells still to visit; for `WRONG_END`, the path's last cell and the goal.
        step: The number of the illegal action, counted from 1; None for the other kinds.
    """

    kind: ViolationKind
    cells: tuple[Cell, ...]
    step: int | None = None

    def __str__(self) -> str:
        match self.kind:
            case ViolationKind.WRONG_START:
                return f"the path must begin at {format_cells(self.cells)}"
            case ViolationKind.UNVISITED:
                return f"the path has not visited {format_cells(self.cells, ', ')}"
            case ViolationKind.WRONG_END:
                last, goal = self.cells
                return f"the path ends at {format_cells([last])}, and the goal is {format_cells([goal])}"
            case _:
                return f"action {self.step}, from {format_cells(self.cells, ' to ')}, {_ACTION_CAUSES[self.kind]}"


@dataclass(frozen=True)
class PathCheck:
    """The result of checking a path against the rules.

    Attributes:
        legal_cells: How many of the path's cells come before its first illegal one.
        violation: The first illegal action or the unmet goal; None if the path is a solution.
    """

    legal_cells: int
    violation: Violation | None = None

    @property
    def fault(self) -> str:
        """The violation in words; empty if the path is a solution."""
        return str(self.violation) if self.violation else ""


def check_path(puzzle: Puzzle, path: Sequence[Cell]) -> PathCheck:
    """Follow a path under the puzzle's rules, up to its first violation. No solver is consulted.

    Args:
        puzzle: The puzzle that the path should solve.
        path: Every cell in order, the start included.
    """
    game = puzzle.game
    if not path or path[0] != puzzle.start:
        return PathCheck(0, Violation(ViolationKind.WRONG_START, (puzzle.start,)))
    memory = puzzle.initial_memory()
    for step, (cell, to) in enumerate(pairwise(path), 1):
        if to not in puzzle.moves(cell, memory):
            return PathCheck(step, Violation(_classify_illegal_action(puzzle, to), (cell, to), step))
        memory = game.remember(puzzle, memory, cell, to)
    if missing := game.missing(puzzle, memory):
        return PathCheck(len(path), Violation(ViolationKind.UNVISITED, tuple(missing)))
    if path[-1] != puzzle.goal:
        return PathCheck(len(path), Violation(ViolationKind.WRONG_END, (path[-1], puzzle.goal)))
    return PathCheck(len(path))


def _classify_illegal_action(puzzle: Puzzle, to: Cell) -> ViolationKind:
    if not puzzle.contains(to):
        return ViolationKind.OFF_GRID
    return ViolationKind.ON_OBSTACLE if to in puzzle.blocked else ViolationKind.ILLEGAL_MOVE


def has_jump(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    """Return whether any action leaves a special cell for a cell that no ordinary move could reach."""
    if puzzle.game.special_cells == (0, 0):
        return False
    return any(cell in puzzle.marked and abs(cell[0] - to[0]) + abs(cell[1] - to[1]) > 1 for cell, to in pairwise(path))


def judge(puzzle: Puzzle, path: Sequence[Sequence[int]] | None) -> dict[str, bool]:
    """Score a path by the paper's six measures.

    Args:
        puzzle: The puzzle that the path should solve.
        path: Every (row, column) in order, or None for an answer with no path in it.

    Returns:
        Whether there is a path (`parsed`); it is legal throughout (`valid`); it is valid and uses a jump (`special`);
        it solves the puzzle (`reach_goal`); in the fewest actions (`optimal`); and it is Dijkstra's own (`exact`).
    """
    cells = [(row, column) for row, column in path or ()]
    check = check_path(puzzle, cells)
    valid = bool(cells) and check.legal_cells == len(cells)
    shortest = None if check.violation else shortest_path(puzzle)
    return {
        "parsed": bool(cells),
        "valid": valid,
        "special": valid and has_jump(puzzle, cells),
        "reach_goal": shortest is not None,
        "optimal": shortest is not None and len(shortest) == len(cells),
        "exact": shortest == cells,
    }
