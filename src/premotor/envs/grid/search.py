"""Dijkstra's algorithm over a game's states. A state is a cell together with the game's memory of the path."""

from collections import deque
from collections.abc import Hashable

from premotor.envs.grid.puzzle import Cell, Puzzle

State = tuple[Cell, Hashable]


def shortest_path(puzzle: Puzzle) -> list[Cell] | None:
    """Find a path with the fewest actions.

    Each action costs one, so a first-in, first-out queue is in order of distance. Of several shortest paths, the
    result is the one whose first differing action comes first in `Game.moves`.

    Returns:
        Every cell from the start to the goal, both included, or None if there is no path.
    """
    game = puzzle.game
    initial = (puzzle.start, puzzle.initial_memory())
    parents: dict[State, State | None] = {initial: None}
    queue = deque([initial])
    while queue:
        state = queue.popleft()
        cell, memory = state
        if cell == puzzle.goal and not game.missing(puzzle, memory):
            return _trace_path(state, parents)
        for to in puzzle.moves(cell, memory):
            successor = (to, game.remember(puzzle, memory, cell, to))
            if successor not in parents:
                parents[successor] = state
                queue.append(successor)
    return None


def _trace_path(state: State | None, parents: dict[State, State | None]) -> list[Cell]:
    path = []
    while state:
        path.append(state[0])
        state = parents[state]
    return path[::-1]
