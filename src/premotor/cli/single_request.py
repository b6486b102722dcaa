"""What `run` and `resume` share: serving one request at the terminal, and printing its result."""

from __future__ import annotations

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import TYPE_CHECKING

from premotor.cli.output import EXIT_INTERRUPTED, print_error, strip_control_characters
from premotor.core.outcomes import Outcome

if TYPE_CHECKING:
    from premotor.cli.terminal import Terminal
    from premotor.session.result import Result


def serve_request(terminal: Terminal, run: Callable[[], Result], as_json: bool) -> int:
    """Run a request and print its result. Whatever else is printed meanwhile goes to standard error.

    Args:
        terminal: The person whom `run` talks to.
        run: Starts or continues the request.
        as_json: Whether to print the result as JSON.

    Returns:
        The exit status for the result's outcome, or for Ctrl-C.
    """
    try:
        with redirect_stdout(sys.stderr), terminal:
            result = run()
    except KeyboardInterrupt:
        if not terminal.thread:
            raise
        print_error(f"stopped. To go on: premotor resume {terminal.thread}")
        return EXIT_INTERRUPTED
    from premotor.session.result import EXIT_STATUS

    print(json.dumps(result.to_dict()) if as_json else _format_result(result))
    return EXIT_STATUS[result.outcome]


def format_outcome(result: Result) -> str:
    """Give a result's outcome and its message on one line."""
    return f"{result.outcome}: {strip_control_characters(result.message)}"


def _format_result(result: Result) -> str:
    lines = [format_outcome(result)]
    if result.report:
        lines.append(f"report: {result.report}")
    if result.outcome == Outcome.PLANNED and result.trajectory:
        lines.append(f"trajectory: {result.trajectory['json']}, and the same in .csv")
    return "\n".join(lines)
