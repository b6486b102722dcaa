"""Writes the language reference for the general models' prompts from the constructs' `usage` and `hint`."""

import textwrap
from collections.abc import Iterable

from premotor.language.constructs import Construct

_WIDTH = 120
"""The longest line, in characters."""
_INDENT = "  "
_SEPARATOR = "   "


def format_compact(constructs: Iterable[type[Construct]]) -> str:
    """List constructs several to a line, each with its hint in brackets."""
    lines: list[str] = []
    for construct in constructs:
        entry = _SEPARATOR.join(construct.usage)
        if construct.hint:
            entry += f" ({construct.hint})"
        if lines and len(lines[-1] + _SEPARATOR + entry) <= _WIDTH:
            lines[-1] += _SEPARATOR + entry
        else:
            lines.append(_INDENT + entry)
    return "\n".join(lines)


def format_columns(constructs: Iterable[type[Construct]]) -> str:
    """List constructs one to a line, with their hints in a second column."""
    rows = [(_INDENT + _SEPARATOR.join(construct.usage), construct.hint) for construct in constructs]
    column = max(len(usage) for usage, _ in rows) + len(_SEPARATOR)
    return "\n".join(
        textwrap.fill(usage.ljust(column) + hint, _WIDTH, subsequent_indent=" " * column) for usage, hint in rows
    )
