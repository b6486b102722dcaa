"""Dijkstra's algorithm over a game's states, each a cell and a memory."""

from collections import deque
from collections.abc import Hashable

from premotor.envs.grid.puzzle import Cell, Puzzle

_State = tuple[Cell, Hashable]


def shortest_path(puzzle: Puzzle) -> list[Cell] | None:
    """Every cell from the start to the goal, or None if there is no path.

    Each action costs one, so a first-in, first-out queue is in order of distance. Of several shortest paths, this is
    the one whose first differing action comes first in `Game.moves`.
    """
    game = puzzle.game
    first = (puzzle.start, game.remember(puzzle, None, None, puzzle.start))
    parents: dict[_State, _State | None] = {first: None}
    queue = deque([first])
    while queue:
        cell, memory = state = queue.popleft()
        if cell == puzzle.goal and not game.missing(puzzle, memory):
            return _path_to(state, parents)
        for to in puzzle.moves(cell, memory):
            if (reached := (to, game.remember(puzzle, memory, cell, to))) not in parents:
                parents[reached] = state
                queue.append(reached)
    return None


def _path_to(state: _State | None, parents: dict[_State, _State | None]) -> list[Cell]:
    path = []
    while state:
        path.append(state[0])
        state = parents[state]
    return path[::-1]
