"""A beam search over a puzzle's legal moves. It knows the rules, and nothing of distances or of Dijkstra's path."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random

from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.tools.grid.validator import check_path

Scorer = Callable[[Sequence[tuple[Cell, ...]]], Sequence[float]]
"""Gives the log-probability of each path's last cell.

Every path of one call extends a path of the previous call by one cell, so a scorer can cache its work.
"""

_TIE_BREAK_SCALE = 1e-6
"""The largest score that the uniform baseline gives. The scores serve only to break ties."""


@dataclass(frozen=True)
class _Hypothesis:
    """A legal path from the start, with the game's memory of it and its total log-probability."""

    path: tuple[Cell, ...]
    memory: Hashable
    score: float

    @property
    def state(self) -> Hashable:
        return self.path[-1], self.memory


def beam_search(puzzle: Puzzle, scorer: Scorer, width: int) -> list[Cell] | None:
    """Search for a solution among the legal moves that a scorer prefers. The beam never returns to a state.

    Args:
        puzzle: The puzzle to solve.
        scorer: Ranks the moves.
        width: How many paths are extended at each step. With 1, the scorer's first choice is always taken.

    Returns:
        The shortest solution that the beam reaches, and of those the likeliest; None if it reaches none.
    """
    candidates = [_Hypothesis((puzzle.start,), puzzle.initial_memory(), 0.0)]
    visited: set[Hashable] = set()
    max_cells = puzzle.size**2 * (1 + len(puzzle.special))  # No shortest path is longer.
    for _ in range(max_cells):
        beam = candidates[:width]
        # A greedy search must stand by its one choice. A wider one may finish with any move that it has scored.
        finalists = candidates if width > 1 else beam
        for hypothesis in finalists:
            if hypothesis.path[-1] == puzzle.goal and not check_path(puzzle, hypothesis.path).violation:
                return list(hypothesis.path)
        visited.update(hypothesis.state for hypothesis in beam)
        candidates = _extend(beam, visited, puzzle, scorer)
        if not candidates:
            break
    return None


def _extend(beam: list[_Hypothesis], visited: set[Hashable], puzzle: Puzzle, scorer: Scorer) -> list[_Hypothesis]:
    """Extend the beam by each legal move to a new state. Return the best path to each state, the likeliest first."""
    moves = []
    for parent in beam:
        cell = parent.path[-1]
        for to in dict.fromkeys(puzzle.moves(cell, parent.memory)):
            memory = puzzle.game.remember(puzzle, parent.memory, cell, to)
            if (to, memory) not in visited:
                moves.append((parent, (*parent.path, to), memory))
    if not moves:
        return []

    scores = scorer([path for _, path, _ in moves])
    extended = [
        _Hypothesis(path, memory, parent.score + score)
        for (parent, path, memory), score in zip(moves, scores, strict=True)
    ]
    best_by_state: dict[Hashable, _Hypothesis] = {}
    for hypothesis in sorted(extended, key=lambda hypothesis: -hypothesis.score):
        best_by_state.setdefault(hypothesis.state, hypothesis)
    return list(best_by_state.values())


def make_uniform_scorer(puzzle: Puzzle) -> Scorer:
    """Return the baseline scorer, which rates all moves alike and breaks ties by draws that the puzzle seeds."""
    rng = Random(str(puzzle.to_dict()))
    return lambda paths: [_TIE_BREAK_SCALE * rng.random() for _ in paths]
