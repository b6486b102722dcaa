"""`premotor chat`: a conversation about one table, at the terminal or in a browser."""

import click

from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.shared_options import thread_options, yes_option
from premotor.cli.value_types import COUNT
from premotor.core.errors import InputError
from premotor.session.extras import missing_extra
from premotor.session.options import RunOptions

_MAX_PORT = 65535


@click.command("chat", cls=Command)
@click.option("--web", is_flag=True, help="Serve a page that only this machine can open.")
@click.option("--port", type=COUNT, help="The port for --web. Default: the first free one from 7860.")
@yes_option
@thread_options
def command(
    web: bool, port: int | None, approve: bool, options: RunOptions, thread: str | None, database: str | None
) -> int:
    """Talk about one table, at the terminal or in a browser."""
    if web and (thread or approve or options.robot):
        raise InputError(
            "--web takes none of --thread, --yes and --robot: each tab has its own table, and buttons to approve"
        )
    if port and (not web or port > _MAX_PORT):
        raise InputError(f"--port is for --web, and goes up to {_MAX_PORT}")
    if web:
        _chat_in_browser(options, database, port)
    else:
        _chat_at_terminal(options, thread, database, approve)
    return EXIT_SUCCESS


def _chat_in_browser(options: RunOptions, database: str | None, port: int | None) -> None:
    try:
        from premotor.web import serve
    except ImportError as error:
        raise missing_extra("web", "--web") from error
    serve(options, database, port)


def _chat_at_terminal(options: RunOptions, thread: str | None, database: str | None, approve: bool) -> None:
    from premotor.cli.chat_loop import run_chat
    from premotor.session.requests import check_same_options, create_thread

    if thread:
        check_same_options(thread, options, database)
    else:
        thread = create_thread(options, database)
    run_chat(thread, database, approve)
