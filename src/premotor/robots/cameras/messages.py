"""Read the messages in a camera or pose file, and look up values under the names that different tools give them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path

import numpy as np
from pydantic import JsonValue

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError

MAX_BOP_BYTES = 5_000_000
"""BOP's scene_camera.json has an entry for each frame of a video, so it may exceed the usual limit."""

_MAX_ROWS = 16
"""The most rows of a matrix: a 4 x 4 one may be written as a column."""

_OPENCV_DIRECTIVE = re.compile(r"^%YAML[: ].*", re.MULTILINE)
_SEPARATOR = re.compile(r"^(?=---\s*$)", re.MULTILINE)
_LAYOUT_AND_STAMPS = re.compile(r"^(?:---| *(?:seq|secs?|nsecs|nanosec):).*", re.MULTILINE)


def read_messages(file: Path) -> list[JsonValue]:
    """Read each distinct YAML document of a file. Every number stays text, as in `documents.read_document`."""
    is_bop = file.stem.lower().startswith("scene_camera")
    source = documents.read_source(file, MAX_BOP_BYTES if is_bop else documents.MAX_BYTES)
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    source = source.replace("\N{NO-BREAK SPACE}", " ")  # Text that is pasted from a web page has these.
    try:  # Strict JSON has no aliases and is quick to parse, so it needs no limit on its values.
        return [
            json.loads(source, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_unique_mapping)
        ]
    except (ValueError, RecursionError):
        return documents.parse_documents(_without_repeats(_OPENCV_DIRECTIVE.sub("", source)), file)


def _unique_mapping(pairs: list[tuple[str, object]]) -> dict[str, object]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("a key is given twice")  # The YAML parser then names the key and its line.
    return mapping


def _without_repeats(source: str) -> str:
    """Blank each echoed message that repeats all or the start of the last one, apart from its time stamp."""
    distinct, previous = [], ""
    for message in _SEPARATOR.split(source):
        content = _LAYOUT_AND_STAMPS.sub("", message).strip()
        if previous and previous.startswith(content):
            distinct.append("\n" * message.count("\n"))  # Keeps the line numbers in errors right.
        else:
            distinct.append(message)
            previous = content
    return "".join(distinct)


def compact_key(key: object) -> str:
    """Drop a key's case and separators, so that `camera_matrix` and `cameraMatrix` are the same."""
    return documents.normalize_words(key).replace(" ", "")


class Section:
    """A mapping from a file, with its place there for error messages. A key with no value counts as absent."""

    def __init__(self, entries: object, where: str) -> None:
        if not isinstance(entries, Mapping):
            raise InputError(f"{where}: expected keys and values")
        self.entries: Mapping[str, object] = entries
        self.where = where
        self._values: dict[str, list[object]] = {}
        for key, value in entries.items():
            if value is not None:
                self._values.setdefault(compact_key(key), []).append(value)

    def key(self, *names: str) -> str | None:
        """Return the first of the names that has a value."""
        return next((name for name in names if compact_key(name) in self._values), None)

    def get(self, *names: str) -> object:
        """Return the value of the first of the names that has one, or None."""
        if not (name := self.key(*names)):
            return None
        value, *others = self._values[compact_key(name)]
        if others:
            raise InputError(f'{self.where}: "{name}" is given twice')
        return value

    def require(self, *names: str) -> object:
        """Return the value of the first of the names that has one."""
        if not self.key(*names):
            raise InputError(f'{self.where}: needs "{names[0]}"')
        return self.get(*names)

    def number(self, *names: str, default: float | None = None) -> float:
        """Return a number, which is required unless it has a default."""
        if default is not None and not self.key(*names):
            return default
        return documents.read_number(self.require(*names), self.key(*names) or names[0], self.where)

    def child(self, name: str) -> "Section":
        """Return the mapping under a key."""
        return Section(self.require(name), f"{self.where}, {name}")


def flatten_matrix(value: object) -> object:
    """Turn a list of rows, or the `{rows, cols, data}` of ROS and OpenCV, into one list in row-major order."""
    if isinstance(value, Mapping) and "data" in value:
        value = value["data"]
    if not isinstance(value, list) or not all(isinstance(row, list) for row in value):
        return value
    if len(value) <= _MAX_ROWS and len({len(row) for row in value}) == 1:
        return [item for row in value for item in row]
    return value


def read_square_matrix(value: object, side: int, what: str, where: str = "", alternative: str = "") -> Array:
    """Read a row-major matrix, in any form that `flatten_matrix` takes.

    Args:
        value: The parsed value.
        side: The number of rows and of columns.
        what: The matrix's name in messages.
        where: Its place in the file.
        alternative: Another form that the caller accepts, for the error message.
    """
    form = f"{side} rows of {side} numbers"
    if alternative:
        form = f"{alternative}, or {form}"
    return np.reshape(documents.read_numbers(flatten_matrix(value), (side * side,), what, form, where), (side, side))
