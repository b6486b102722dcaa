"""What all commands print in the same way: errors, untrusted text and progress bars. Also their exit statuses."""

from __future__ import annotations

import re
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rich.progress import Progress

EXIT_SUCCESS = 0
EXIT_FAILURE = 1
EXIT_BAD_INPUT = 2
EXIT_INTERRUPTED = 130
"""The shell's convention for Ctrl-C: 128 plus the number of SIGINT."""

_CONTROL_CHARACTERS = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def print_error(message: str | Exception) -> None:
    """Print a message on standard error as one line, after the program's name."""
    print("premotor:", *str(message).split(), file=sys.stderr)


def strip_control_characters(text: str) -> str:
    """Replace control characters with spaces, so that text from a person or a model cannot control the terminal."""
    return _CONTROL_CHARACTERS.sub(" ", text)


def create_progress_bar() -> Progress:
    """Create the progress display of the long commands, on standard error."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    return Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=Console(stderr=True))
