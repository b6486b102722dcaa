"""`premotor grid score`: judge the answers that come with the puzzles."""

import json
from pathlib import Path

import click

from premotor.cli.commands.grid.score_table import print_scores
from premotor.cli.grid_options import json_lines_option, puzzle_file_argument
from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.core.errors import InputError
from premotor.envs.grid.files import read_puzzles
from premotor.prompts.grid_answers import find_path
from premotor.tools.grid.validator import judge


@click.command("score", cls=Command)
@puzzle_file_argument
@json_lines_option
def command(file: str, as_json: bool) -> int:
    """Judge each puzzle's answer by the paper's six measures."""
    entries = read_puzzles(Path(file))
    if as_json:
        for entry in entries:
            path = find_path(entry.answer, entry.puzzle)
            print(json.dumps({"id": entry.id, **judge(entry.puzzle, path)}))
    elif any(entry.answer for entry in entries):
        print_scores((entry.puzzle, find_path(entry.answer, entry.puzzle)) for entry in entries)
    else:
        raise InputError(f'no puzzle in {file} has an "answer" to score')
    return EXIT_SUCCESS
