"""Seeded puzzles, no two alike."""

from collections.abc import Iterator
from random import Random

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import MAX_SIZE, Cell, Game, Puzzle
from premotor.envs.grid.search import shortest_path

MIN_SIZE = 3
PER_GAME = 1000
SPLITS = {"train": (0.0, 0.8), "validation": (0.8, 0.9), "test": (0.9, 1.0)}

_OBSTACLE_SHARE = 8 / 25
_PATIENCE = 2000

Solved = tuple[Puzzle, list[Cell] | None]


def generate(game: Game, count: int, size: int = 5, seed: int | str = 0, unsolvable: float = 0.0) -> list[Solved]:
    """Puzzles with their shortest paths. The share `unsolvable` of them, spread evenly, have none."""
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(f"size must be from {MIN_SIZE} to {MAX_SIZE}, not {size}")
    if not 0 <= unsolvable <= 1:
        raise InputError(f"the share of unsolvable puzzles must be from 0 to 1, not {unsolvable}")
    rng, found = Random(f"{game.name}/{size}/{seed}"), dict[Puzzle, list[Cell] | None]()
    for index in range(count):
        solvable = int((index + 1) * unsolvable + 1e-9) == int(index * unsolvable + 1e-9)
        new = ((puzzle, shortest_path(puzzle)) for puzzle in _draws(game, size, rng) if puzzle not in found)
        if not (solved := next((pair for pair in new if bool(pair[1]) == solvable), None)):
            kind = "solvable" if solvable else "unsolvable"
            raise InputError(f"found no further {kind} {game.name} puzzle of size {size} after {index}; ask for fewer")
        found[solved[0]] = solved[1]
    return list(found.items())


def split(puzzles: list[Solved], name: str) -> list[Solved]:
    start, stop = (round(share * len(puzzles)) for share in SPLITS[name])
    return puzzles[start:stop]


def _draws(game: Game, size: int, rng: Random) -> Iterator[Puzzle]:
    """From one obstacle up to 8 in 25 cells. The start and the goal are plain cells."""
    for _ in range(_PATIENCE):
        special = min(rng.randint(*game.special_cells), size**2 - 3)
        obstacles = min(rng.randint(1, int(_OBSTACLE_SHARE * size**2)), size**2 - 2 - special)
        start, goal, *rest = (divmod(number, size) for number in rng.sample(range(size**2), 2 + special + obstacles))
        yield Puzzle(game, size, start, goal, tuple(rest[special:]), tuple(rest[:special]))
