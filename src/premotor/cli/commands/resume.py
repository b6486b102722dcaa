"""`premotor resume`: continue a thread's latest request."""

from functools import partial

import click

from premotor.cli.parsing import Command, OptionalValueOption
from premotor.cli.shared_options import answer_option, database_option, json_option, yes_option
from premotor.cli.single_request import serve_request
from premotor.cli.value_types import FOLDER, THREAD
from premotor.reports import write_run_report


@click.command("resume", cls=Command)
@click.argument("thread", type=THREAD)
@yes_option
@answer_option
@click.option(
    "--reject",
    cls=OptionalValueOption,
    metavar="[REASON]",
    help="Turn the plan down. With a reason, the planner tries again.",
)
@click.option(
    "--edit", metavar="CHANGE", help='Change one step of a Plan Diffuser plan: "2: words" or "2: X, Y -> X, Y".'
)
@click.option("--objects", type=FOLDER, help="The new place of the thread's objects folder, if it has been moved.")
@database_option
@json_option
def command(
    thread: str,
    approve: bool,
    answers: tuple[str, ...],
    reject: str | None,
    edit: str | None,
    objects: str | None,
    database: str | None,
    as_json: bool,
) -> int:
    """Continue a thread that is waiting for an answer or an approval, or that was interrupted."""
    from premotor.cli.terminal import Terminal
    from premotor.session.options import RunOptions
    from premotor.session.requests import check_same_options, continue_thread

    terminal = Terminal(approve, answers, reject, edit)
    check_same_options(thread, RunOptions(objects=objects), database)
    run = partial(continue_thread, terminal, thread, database=database, on_finish=write_run_report)
    return serve_request(terminal, run, as_json)
