"""`premotor mcp`: serve the arm to another agent."""

import click

from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.shared_options import thread_options
from premotor.core.errors import InputError
from premotor.session.extras import missing_extra
from premotor.session.options import RunOptions


@click.command("mcp", cls=Command)
@click.option("--yes", "approve", is_flag=True, hidden=True)
@thread_options
def command(approve: bool, options: RunOptions, thread: str | None, database: str | None) -> int:
    """Serve the arm to another agent, by the Model Context Protocol on standard input and output.

    The agent can look, plan and stop. The arm carries out a plan only once a person has approved it.
    """
    if approve:
        raise InputError("mcp takes no --yes: a person approves each plan, in the client or in the workbench")
    try:
        from premotor.mcp.server import serve
    except ImportError as error:
        raise missing_extra("mcp", "premotor mcp") from error
    from premotor.agents.operations import Operations

    serve(Operations(options, thread, database))
    return EXIT_SUCCESS
