"""`premotor grid show`: draw one puzzle with a path."""

from pathlib import Path

import click

from premotor.cli.grid_options import puzzle_file_argument
from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.value_types import FILE
from premotor.core.errors import InputError
from premotor.envs.grid.files import PuzzleEntry, read_puzzles
from premotor.envs.grid.puzzle import Cell
from premotor.envs.grid.search import shortest_path
from premotor.prompts.grid_answers import find_path
from premotor.reports import grid_drawing
from premotor.tools.grid.validator import check_path


@click.command("show", cls=Command, short_help="Draw a puzzle with its answer.")
@puzzle_file_argument
@click.option("--id", "puzzle_id", metavar="ID", help="The puzzle to draw. Default: the first.")
@click.option("--png", type=FILE, help="Also save the drawing as a picture.")
def command(file: str, puzzle_id: str | None, png: str | None) -> int:
    """Draw a puzzle with its answer, or with Dijkstra's path if it has none."""
    entry = _find_entry(Path(file), puzzle_id)
    puzzle = entry.puzzle
    path = (find_path(entry.answer, puzzle) if entry.answer else shortest_path(puzzle)) or []
    verdict = _describe_path(entry, path)
    if png is not None:
        grid_drawing.save_picture(puzzle, path, verdict, Path(png))
    print(puzzle.game.rules, grid_drawing.draw_text(puzzle, path), grid_drawing.LEGEND, verdict, sep="\n")
    return EXIT_SUCCESS


def _find_entry(file: Path, puzzle_id: str | None) -> PuzzleEntry:
    for entry in read_puzzles(file):
        if puzzle_id in (None, str(entry.id)):
            return entry
    raise InputError(f'{file} has no puzzle with the id "{puzzle_id}"')


def _describe_path(entry: PuzzleEntry, path: list[Cell]) -> str:
    """Say in one sentence whether the path solves the puzzle, and if it does not, why."""
    from premotor.language.wording import to_sentence

    if not path:
        return to_sentence("the answer holds no path" if entry.answer else "the goal cannot be reached")
    return to_sentence(check_path(entry.puzzle, path).fault or f"the path reaches the goal in {len(path) - 1} actions")
