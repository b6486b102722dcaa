"""A beam search over a puzzle's legal moves. It knows the rules, and nothing of distances or of Dijkstra's path."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from random import Random

from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.tools.grid.validator import walk

Scorer = Callable[[Sequence[tuple[Cell, ...]]], Sequence[float]]
"""Gives the log-probability of each path's last cell. Each call's paths are one cell longer than some of the last's."""


@dataclass(frozen=True)
class _Partial:
    path: tuple[Cell, ...]
    memory: Hashable
    score: float


def search(puzzle: Puzzle, scorer: Scorer, width: int) -> list[Cell] | None:
    """The shortest path that the beam finishes, and of those the likeliest. The beam never returns to a state."""
    memory = puzzle.game.remember(puzzle, None, None, puzzle.start)
    options, visited = [_Partial((puzzle.start,), memory, 0.0)], set[Hashable]()
    for _ in range(puzzle.size**2 * (1 + len(puzzle.special))):  # No shortest path is longer.
        beam = options[:width]
        for each in options if width > 1 else beam:  # With no beam, the scorer's one choice stands.
            if each.path[-1] == puzzle.goal and not walk(puzzle, each.path).fault:
                return list(each.path)
        visited |= {(each.path[-1], each.memory) for each in beam}
        if not (options := _extended(beam, visited, puzzle, scorer)):
            break
    return None


def _extended(beam: list[_Partial], visited: set[Hashable], puzzle: Puzzle, scorer: Scorer) -> list[_Partial]:
    """The likeliest first, and one for each state."""
    options = [
        (each, to, memory)
        for each in beam
        for to in dict.fromkeys(puzzle.moves(each.path[-1], each.memory))
        if (to, memory := puzzle.game.remember(puzzle, each.memory, each.path[-1], to)) not in visited
    ]
    scores = scorer([(*each.path, to) for each, to, _ in options]) if options else []
    longer = (
        _Partial((*each.path, to), memory, each.score + score)
        for (each, to, memory), score in zip(options, scores, strict=True)
    )
    best: dict[Hashable, _Partial] = {}
    for each in sorted(longer, key=lambda each: -each.score):
        best.setdefault((each.path[-1], each.memory), each)
    return list(best.values())


def uniform(puzzle: Puzzle) -> Scorer:
    """The baseline: all moves are alike, and a draw that the puzzle seeds breaks the ties."""
    rng = Random(str(puzzle.to_dict()))
    return lambda paths: [1e-6 * rng.random() for _ in paths]
