"""Judges a path on a grid: by the rules alone, for feedback, and against Dijkstra's path, for the paper's measures."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

from premotor.envs.grid.puzzle import Cell, Puzzle, written
from premotor.envs.grid.search import shortest_path

MEASURES = ("parsed", "valid", "special", "reach_goal", "optimal", "exact")


@dataclass(frozen=True)
class Walk:
    legal: int
    """How many of the path's cells come before its first illegal one."""
    fault: str
    """The first illegal move or the unmet goal, in words that say nothing of a solution. Empty if there is neither."""


def walk(puzzle: Puzzle, path: Sequence[Cell]) -> Walk:
    game = puzzle.game
    if not path or path[0] != puzzle.start:
        return Walk(0, f"the path must begin at {written([puzzle.start])}")
    memory = game.remember(puzzle, None, None, puzzle.start)
    for number, (cell, to) in enumerate(pairwise(path), 1):
        if to not in puzzle.moves(cell, memory):
            cause = "ends on an obstacle" if to in puzzle.blocked else "is not allowed by the rules"
            cause = cause if puzzle.contains(to) else "leaves the grid"
            return Walk(number, f"action {number}, from {written([cell, to], ' to ')}, {cause}")
        memory = game.remember(puzzle, memory, cell, to)
    if missing := game.missing(puzzle, memory):
        return Walk(len(path), f"the path has not visited {written(missing, ', ')}")
    if path[-1] != puzzle.goal:
        return Walk(len(path), f"the path ends at {written(path[-1:])}, and the goal is {written([puzzle.goal])}")
    return Walk(len(path), "")


def has_jump(puzzle: Puzzle, path: Sequence[Cell]) -> bool:
    """Whether an action from a special cell goes where no ordinary move could."""
    jumps = (a for a, b in pairwise(path) if abs(a[0] - b[0]) + abs(a[1] - b[1]) > 1)
    return puzzle.game.special_cells != (0, 0) and any(cell in puzzle.marked for cell in jumps)


def judge(puzzle: Puzzle, path: Sequence[Cell] | None) -> dict[str, bool]:
    """The six measures. None stands for an answer with no path in it."""
    cells = [(row, column) for row, column in path or ()]
    walked = walk(puzzle, cells)
    valid, best = bool(cells) and walked.legal == len(cells), None if walked.fault else shortest_path(puzzle)
    flags = bool(cells), valid, valid and has_jump(puzzle, cells), bool(best)
    return dict(zip(MEASURES, (*flags, best is not None and len(best) == len(cells), best == cells), strict=True))
