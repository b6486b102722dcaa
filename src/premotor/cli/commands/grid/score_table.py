"""The tables of percentages that the grid commands print."""

from collections.abc import Iterable, Mapping, Sequence
from statistics import fmean

from premotor.envs.grid.puzzle import Cell, Puzzle
from premotor.envs.grid.search import shortest_path
from premotor.tools.grid.validator import MEASURES, judge

_ALL_GAMES = "all"


def print_scores(answers: Iterable[tuple[Puzzle, Sequence[Cell] | None]]) -> None:
    """Print the paper's six measures for each game. They count only the puzzles that have a solution.

    Args:
        answers: Each puzzle with the path that was given for it, or None if there was none.
    """
    verdicts_by_game: dict[str, list[dict[str, bool]]] = {}
    unsolvable = without_path = 0
    for puzzle, path in answers:
        if shortest_path(puzzle):
            verdicts_by_game.setdefault(puzzle.game.name, []).append(judge(puzzle, path))
            continue
        unsolvable += 1
        if not path or len(path) == 1:
            without_path += 1
    verdicts_by_game[_ALL_GAMES] = [verdict for verdicts in verdicts_by_game.values() for verdict in verdicts]
    rows = {
        game: [[verdict[measure] for verdict in verdicts] for measure in MEASURES]
        for game, verdicts in verdicts_by_game.items()
    }
    print_percentages(MEASURES, rows)
    if unsolvable:
        print(f"Left out: {unsolvable} with no solution, of which {without_path} rightly got no path.")


def print_percentages(columns: Iterable[str], rows: Mapping[str, Sequence[Sequence[bool]]]) -> None:
    """Print a table with a row for each game.

    Args:
        columns: The headings.
        rows: For each game and each column, some flags. The cell shows the percentage of them that are true.
    """
    print(f"{'game':<17}", *(f"{column:>10}" for column in columns))
    for game, row in rows.items():
        cells = [f"{100 * fmean(flags):.1f}" if flags else "-" for flags in row]
        print(f"{game:<17}", *(f"{cell:>10}" for cell in cells))
