"""Generates distinct puzzles from a seed, and divides them into the paper's splits."""

from collections.abc import Container
from random import Random

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import MAX_SIZE, Cell, Game, Puzzle
from premotor.envs.grid.search import shortest_path

MIN_SIZE = 3
"""The fewest cells along one side of a generated grid."""

PUZZLES_PER_GAME = 1000
"""The size of each game's data set, all three splits together."""

SPLITS = {"train": (0.0, 0.8), "validation": (0.8, 0.9), "test": (0.9, 1.0)}
"""Where each split starts and stops, as fractions of a game's list of puzzles."""

_MAX_OBSTACLE_SHARE = 8 / 25
"""The largest share of cells that are obstacles: the paper's 8 on a 5 x 5 grid."""

_MAX_DRAWS = 2000
"""Random puzzles to try before concluding that no new one of the wanted kind is left."""

_ROUNDING_SLACK = 1e-9
"""Keeps a product that should be a whole number from being truncated to the one below."""

SolvedPuzzle = tuple[Puzzle, list[Cell] | None]
"""A puzzle and its shortest path, which is None if it has no solution."""


def generate(game: Game, count: int, size: int = 5, seed: int | str = 0, unsolvable: float = 0.0) -> list[SolvedPuzzle]:
    """Generate distinct puzzles, each with its shortest path.

    Args:
        game: The game of every puzzle.
        count: How many puzzles to generate.
        size: The number of cells along each side of the grid.
        seed: The same game, size and seed give the same puzzles.
        unsolvable: The share of puzzles, from 0 to 1, that have no solution. They are spread evenly through the list.

    Raises:
        InputError: If an argument is out of range, or the grid is too small to give `count` distinct puzzles.
    """
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise InputError(f"size must be from {MIN_SIZE} to {MAX_SIZE}, not {size}")
    if not 0 <= unsolvable <= 1:
        raise InputError(f"the share of unsolvable puzzles must be from 0 to 1, not {unsolvable}")
    rng = Random(f"{game.name}/{size}/{seed}")
    solutions: dict[Puzzle, list[Cell] | None] = {}
    for index in range(count):
        # A puzzle is unsolvable whenever the running quota of unsolvable ones reaches the next whole number.
        solvable = int((index + 1) * unsolvable + _ROUNDING_SLACK) == int(index * unsolvable + _ROUNDING_SLACK)
        solved = _draw_new_puzzle(game, size, rng, solvable, solutions)
        if solved is None:
            kind = "solvable" if solvable else "unsolvable"
            raise InputError(f"found no further {kind} {game.name} puzzle of size {size} after {index}; ask for fewer")
        puzzle, path = solved
        solutions[puzzle] = path
    return list(solutions.items())


def select_split(puzzles: list[SolvedPuzzle], name: str) -> list[SolvedPuzzle]:
    """Return the part of one game's puzzles that belongs to a split: "train", "validation" or "test"."""
    start, stop = (round(fraction * len(puzzles)) for fraction in SPLITS[name])
    return puzzles[start:stop]


def _draw_new_puzzle(
    game: Game, size: int, rng: Random, solvable: bool, known: Container[Puzzle]
) -> SolvedPuzzle | None:
    """Draw until a puzzle is new and is solvable or not, as asked. Return None if the draws run out."""
    for _ in range(_MAX_DRAWS):
        puzzle = draw_puzzle(game, size, rng)
        if puzzle in known:
            continue
        path = shortest_path(puzzle)
        if bool(path) == solvable:
            return puzzle, path
    return None


def draw_puzzle(game: Game, size: int, rng: Random) -> Puzzle:
    """Draw a puzzle with at least one obstacle. The start and the goal are never special cells."""
    cell_count = size**2
    spare_cells = cell_count - 2  # All but the start and the goal.
    special_count = min(rng.randint(*game.special_cells), spare_cells - 1)
    obstacle_count = min(rng.randint(1, int(_MAX_OBSTACLE_SHARE * cell_count)), spare_cells - special_count)
    indices = rng.sample(range(cell_count), 2 + special_count + obstacle_count)
    start, goal, *others = (divmod(index, size) for index in indices)
    return Puzzle(game, size, start, goal, tuple(others[special_count:]), tuple(others[:special_count]))
