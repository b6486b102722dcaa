"""`premotor replay`: write the run report of an episode of an evaluation."""

from pathlib import Path

import click

from premotor.cli.output import EXIT_FAILURE, EXIT_SUCCESS, print_error
from premotor.cli.parsing import Command
from premotor.cli.value_types import FOLDER


@click.command("replay", cls=Command)
@click.argument("folder", type=FOLDER, metavar="DIR")
@click.argument("task")
@click.argument("index", type=int)
def command(folder: str, task: str, index: int) -> int:
    """Play a logged episode again and write its report, without calling its model.

    DIR is the evaluation's folder. INDEX counts the episodes of TASK from 0.
    """
    from premotor.reports.replay import replay_episode

    report, matches_log = replay_episode(Path(folder), task, index)
    if not matches_log:
        print_error("the replay ended differently from the log; the code or its weights differ")
    print(f"report: {report}")
    return EXIT_SUCCESS if matches_log else EXIT_FAILURE
