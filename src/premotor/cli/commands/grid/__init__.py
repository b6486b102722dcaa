"""`premotor grid`: path-planning puzzles, with one module for each subcommand."""

from premotor.cli.commands.grid import generate, score, show, solve
from premotor.cli.parsing import Group

command = Group(
    "grid",
    commands=[generate.command, solve.command, score.command, show.command],
    help="Generate, solve, score and draw path-planning puzzles on a grid.",
)
