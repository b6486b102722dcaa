"""`premotor grid generate`: write seeded puzzles with their shortest paths."""

import json
from pathlib import Path

import click

from premotor.cli.commands.grid.score_table import print_percentages
from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.shared_options import out_option, seed_option
from premotor.cli.value_types import COUNT
from premotor.core.errors import InputError
from premotor.core.files import write_atomically
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.generate import PUZZLES_PER_GAME, SPLITS, SolvedPuzzle, generate, select_split
from premotor.envs.grid.puzzle import format_cells
from premotor.envs.grid.schema import PUZZLE_FORMAT
from premotor.session.paths import ensure_writable
from premotor.tools.grid.validator import has_jump

_DEFAULT_OUT = "runs/grid"


@click.command("generate", cls=Command)
@out_option("the three files", _DEFAULT_OUT)
@click.option(
    "--game",
    "games",
    type=click.Choice(GAMES),
    multiple=True,
    metavar="NAME",
    help=f"One of {', '.join(GAMES)}. Can be repeated. Default: all nine.",
)
@click.option(
    "--count", type=COUNT, default=PUZZLES_PER_GAME, help=f"Puzzles for each game. Default: {PUZZLES_PER_GAME}."
)
@click.option("--size", type=COUNT, default=5, help="Cells along each side, from 3 to 100. Default: 5.")
@seed_option
@click.option(
    "--unsolvable",
    type=float,
    default=0.0,
    metavar="SHARE",
    help="The share of puzzles that have no solution, from 0 (the default) to 1.",
)
def command(out: str | None, games: tuple[str, ...], count: int, size: int, seed: int, unsolvable: float) -> int:
    """Write training, validation and test puzzles."""
    folder = Path(_DEFAULT_OUT if out is None else out)
    puzzles = {game: generate(GAMES[game], count, size, seed, unsolvable) for game in games or GAMES}
    contents = {folder / f"{split_name}.jsonl": _serialize_split(puzzles, split_name) for split_name in SPLITS}
    for file, content in contents.items():
        if file.exists() and file.read_bytes() != content:
            raise InputError(f"{file} holds other puzzles; choose another --out")
    ensure_writable(folder)
    for file, content in contents.items():
        write_atomically(file, content)
    print(f"Per cent of shortest paths with a special move. Wrote {', '.join(map(str, contents))}")
    rows = {
        game: [_find_special_moves(select_split(solved, name)) for name in SPLITS] for game, solved in puzzles.items()
    }
    print_percentages(SPLITS, rows)
    return EXIT_SUCCESS


def _serialize_split(puzzles: dict[str, list[SolvedPuzzle]], split_name: str) -> bytes:
    """Write one split of every game's puzzles as JSON Lines."""
    lines = []
    for game, solved in puzzles.items():
        for index, (puzzle, path) in enumerate(select_split(solved, split_name)):
            fields = {
                "format": PUZZLE_FORMAT,
                "id": f"{game}-{split_name}-{index}",
                **puzzle.to_dict(),
                "shortest": len(path) - 1 if path else None,
                "solution": format_cells(path) if path else None,
                "description": puzzle.describe(),
            }
            lines.append(json.dumps(fields) + "\n")
    return "".join(lines).encode()


def _find_special_moves(solved: list[SolvedPuzzle]) -> list[bool]:
    """Tell, for each solvable puzzle, whether its shortest path has a special move."""
    return [has_jump(puzzle, path) for puzzle, path in solved if path]
