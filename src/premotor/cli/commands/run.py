"""`premotor run`: serve one request."""

from functools import partial

import click

from premotor.cli.parsing import Command
from premotor.cli.shared_options import answer_option, json_option, thread_options, video_option, yes_option
from premotor.cli.single_request import serve_request
from premotor.reports import choose_outputs
from premotor.session.options import RunOptions


@click.command("run", cls=Command)
@click.argument("request")
@yes_option
@answer_option
@video_option
@json_option
@thread_options
def command(
    request: str,
    approve: bool,
    answers: tuple[str, ...],
    video: str | None,
    as_json: bool,
    options: RunOptions,
    thread: str | None,
    database: str | None,
) -> int:
    """Plan a request, rehearse it, and move the arm once it is approved.

    REQUEST says what to do, such as "swap the apple and the soup can".
    """
    from premotor.cli.terminal import Terminal
    from premotor.session.requests import start_request

    terminal = Terminal(approve, answers)
    run = partial(
        start_request, terminal, request, options, thread=thread, database=database, on_finish=choose_outputs(video)
    )
    return serve_request(terminal, run, as_json)
