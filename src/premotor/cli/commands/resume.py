"""`premotor resume`: continue a thread's latest request."""

from functools import partial

import click

from premotor.cli.parsing import Command, OptionalValueOption
from premotor.cli.shared_options import answer_option, database_option, json_option, video_option, yes_option
from premotor.cli.single_request import serve_request
from premotor.cli.value_types import FILE, FOLDER, THREAD
from premotor.core.errors import InputError
from premotor.reports import choose_outputs


@click.command("resume", cls=Command)
@click.argument("thread", type=THREAD)
@yes_option
@click.option("--approve", "plan_id", metavar="PLAN_ID", help="Approve the plan with this id, and no later one.")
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
@click.option("--scene", type=FILE, help="The new place of the thread's scene file, which has its safety limits.")
@database_option
@video_option
@json_option
def command(
    thread: str,
    approve: bool,
    plan_id: str | None,
    answers: tuple[str, ...],
    reject: str | None,
    edit: str | None,
    objects: str | None,
    scene: str | None,
    database: str | None,
    video: str | None,
    as_json: bool,
) -> int:
    """Continue a thread that is waiting for an answer or an approval, or that was interrupted."""
    from premotor.cli.terminal import Terminal
    from premotor.session.options import RunOptions
    from premotor.session.requests import check_same_options, continue_thread

    if approve and plan_id is not None:
        raise InputError("give --yes or --approve, not both: --yes also approves any later plan")
    terminal = Terminal(approve if plan_id is None else plan_id, answers, reject, edit)
    check_same_options(thread, RunOptions(objects=objects, scene=scene), database)
    run = partial(continue_thread, terminal, thread, database=database, on_finish=choose_outputs(video))
    return serve_request(terminal, run, as_json)
