"""`premotor chat`: a conversation about one table, at the terminal or in a browser."""

from importlib.util import find_spec

import click

from premotor.cli.output import EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.shared_options import thread_options, yes_option
from premotor.cli.value_types import COUNT
from premotor.core.errors import InputError
from premotor.session.extras import missing_extra
from premotor.session.options import RunOptions

_MAX_PORT = 65535
_WEB_PACKAGES = ("starlette", "uvicorn", "viser", "websockets")


@click.command("chat", cls=Command)
@click.option("--web", is_flag=True, help="Serve the workbench, which shows each plan in 3D, to a browser.")
@click.option("--port", type=COUNT, help="The port for --web. Default: the first free one from 7860.")
@click.option(
    "--host", metavar="ADDRESS", help="The address for --web. Default: 127.0.0.1. Any but loopback needs a token."
)
@yes_option
@thread_options
def command(
    web: bool,
    port: int | None,
    host: str | None,
    approve: bool,
    options: RunOptions,
    thread: str | None,
    database: str | None,
) -> int:
    """Talk about one table, at the terminal or in a browser."""
    if web and approve:
        raise InputError("--web takes no --yes: the workbench has a button to approve each plan")
    if port and (not web or port > _MAX_PORT):
        raise InputError(f"--port is for --web, and goes up to {_MAX_PORT}")
    if host is not None and not (web and host):
        raise InputError("--host is for --web, and takes an address such as 127.0.0.1")
    if web:
        _chat_in_browser(options, thread, database, host, port)
    else:
        _chat_at_terminal(options, thread, database, approve)
    return EXIT_SUCCESS


def _chat_in_browser(
    options: RunOptions, thread: str | None, database: str | None, host: str | None, port: int | None
) -> None:
    if not all(map(find_spec, _WEB_PACKAGES)):
        raise missing_extra("web", "--web")
    from premotor.web.server import LOOPBACK, serve

    serve(options, database, port, host or LOOPBACK, thread)


def _chat_at_terminal(options: RunOptions, thread: str | None, database: str | None, approve: bool) -> None:
    from premotor.cli.chat_loop import run_chat
    from premotor.session.requests import check_same_options, create_thread

    if thread:
        check_same_options(thread, options, database)
    else:
        thread = create_thread(options, database)
    run_chat(thread, database, approve)
