"""The entry point of the `premotor` command: the list of commands, and the exit status for each kind of error."""

import gc
import importlib
import os
import sys
from collections.abc import Sequence

import click

from premotor.cli.output import EXIT_BAD_INPUT, EXIT_FAILURE, EXIT_INTERRUPTED, print_error
from premotor.cli.parsing import Group, describe_usage_error
from premotor.core.errors import InputError, ModelError, RobotError, suggest
from premotor.session.extras import naming_missing_packages

PROGRAM = "premotor"
COMPLETION_VARIABLE = "_PREMOTOR_COMPLETE"
"""Set by the shell to ask for completions, or by the user (`bash_source`, ...) to get the script that sets them up."""
_COMPLETION_HELP = f"""\b
To complete commands with the Tab key in bash:
eval "$({COMPLETION_VARIABLE}=bash_source {PROGRAM})"
"""  # The first line tells click not to wrap the paragraph.
_OBJECTS_BETWEEN_COLLECTIONS = 50_000
"""With Python's default of 700, collections take a fifth of the time that the libraries need to import."""

COMMANDS = {
    "run": ("run", "Plan a request, rehearse it, and move the arm once approved."),
    "chat": ("chat", "Talk about one table, at the terminal or in a browser."),
    "mcp": ("mcp", "Serve the arm to another agent, by the Model Context Protocol."),
    "threads": ("threads", "List the threads, the latest first."),
    "memory": ("memory", "List or delete what is remembered across threads."),
    "resume": ("resume", "Continue a thread that is waiting or was interrupted."),
    "stop": ("stop", "Stop an arm that another process is driving."),
    "detect": ("detect", "List the objects in a camera's pictures."),
    "capture": ("capture", "Record a camera's pictures, for detect and run --capture."),
    "calibrate": ("calibrate", "Find a camera's pose with a printed board. This moves the arm."),
    "conform": ("conform", "Test a driver against the Robot interface. This moves the arm."),
    "doctor": ("doctor", "Check rendering, the weights and the model, and say what to fix."),
    "eval": ("evaluate", "Score a model on a suite of episodes."),
    "report": ("report", "Compare evaluations with each other and with the papers."),
    "replay": ("replay", "Write the report of a logged episode, without calling its model."),
    "train": ("train", "Train one of the shipped networks again."),
    "grid": ("grid", "Generate, solve, score and draw path-planning puzzles on a grid."),
}
"""Each command's module in `premotor.cli.commands`, and its line in `premotor --help`."""


class _LazyGroup(Group):
    """Imports a command's module only when that command is used."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in COMMANDS:
            if ctx.resilient_parsing:
                return None
            ctx.fail(f'no command "{cmd_name}"; {suggest(cmd_name, COMMANDS)}')
        module_name, _ = COMMANDS[cmd_name]
        command: click.Command = importlib.import_module(f"premotor.cli.commands.{module_name}").command
        return command

    def format_commands(self, ctx: click.Context, formatter: click.HelpFormatter) -> None:
        with formatter.section("Commands"):
            formatter.write_dl([(name, summary) for name, (_, summary) in COMMANDS.items()])


@click.group(
    PROGRAM,
    cls=_LazyGroup,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 120},
    epilog=_COMPLETION_HELP,
)
@click.version_option(package_name=PROGRAM, message="%(prog)s %(version)s")
def cli() -> None:
    """Tell a robot arm what to do in plain words."""


def main(argv: Sequence[str] | None = None) -> int:
    """Run one command line. An expected error becomes one line on standard error, with no traceback.

    Args:
        argv: The words after the program's name. The default is the process's own.

    Returns:
        The exit status.
    """
    try:
        with naming_missing_packages():
            return _dispatch(list(sys.argv[1:] if argv is None else argv))
    except click.exceptions.Exit as early_exit:  # After --help or --version.
        return early_exit.exit_code
    except click.UsageError as error:
        print_error(describe_usage_error(error))
        return EXIT_BAD_INPUT
    except InputError as error:
        print_error(error)
        return EXIT_BAD_INPUT
    except (ModelError, RobotError) as error:
        print_error(error)
        return EXIT_FAILURE
    except KeyboardInterrupt:
        print_error("stopped")
        return EXIT_INTERRUPTED
    except BrokenPipeError:
        # The reader, such as `head`, has closed the pipe. Python would fail again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return EXIT_FAILURE


def run_program() -> int:
    """Run `main` as a whole process, which spends as little time as it can on collecting garbage."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    try:
        return main()
    finally:
        if "ompl" not in sys.modules:  # Its bindings would report each frozen object as a leak.
            gc.freeze()  # The interpreter would otherwise search all the imported libraries for cycles as it exits.


def _dispatch(words: list[str]) -> int:
    """Answer a shell's request for completions, or else run the command.

    This takes the place of `cli.main`, which has its own messages and exit statuses for Ctrl-C and a closed pipe.
    """
    if instruction := os.environ.get(COMPLETION_VARIABLE):
        from click.shell_completion import shell_complete

        return shell_complete(cli, {}, PROGRAM, COMPLETION_VARIABLE, instruction)
    with cli.make_context(PROGRAM, words) as ctx:
        return int(cli.invoke(ctx))
