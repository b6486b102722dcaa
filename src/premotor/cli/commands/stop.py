"""`premotor stop`: stop an arm that another process is driving."""

import click

from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.value_types import THREAD


@click.command("stop", cls=Command)
@click.argument("thread", type=THREAD, required=False)
def command(thread: str | None) -> int:
    """Stop the arm that THREAD is driving, or every arm. It holds where it is, and keeps its load.

    This is not an emergency stop.
    """
    from premotor.session.robot_folders import stop_robots

    print("\n".join(f"Asked {client} to stop." for client in stop_robots(thread)) or "Nothing is running.")
    return EXIT_SUCCESS
