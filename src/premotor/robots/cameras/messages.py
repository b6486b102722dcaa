"""Read the messages in a camera or pose file, and look up values under the names that different tools give them."""

import json
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError

MAX_BOP_BYTES = 5_000_000
"""BOP's scene_camera.json has an entry for each frame of a video, so it may exceed the usual limit."""

_OPENCV_DIRECTIVE = re.compile(r"^%YAML[: ].*", re.MULTILINE)
_SEPARATOR = re.compile(r"^(?=---\s*$)", re.MULTILINE)
_LAYOUT_AND_STAMPS = re.compile(r"^(?:---| *(?:seq|secs?|nsecs|nanosec):).*", re.MULTILINE)


def read_messages(file: Path) -> list[Any]:
    """Read each distinct YAML document of a file. Every number stays text, as in `documents.read_document`."""
    is_bop = file.stem.lower().startswith("scene_camera")
    source = documents.read_source(file, MAX_BOP_BYTES if is_bop else documents.MAX_BYTES)
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    source = source.replace("\N{NO-BREAK SPACE}", " ")  # Text that is pasted from a web page has these.
    try:  # Strict JSON has no aliases and is quick to parse, so it needs no limit on its values.
        return [json.loads(source, parse_float=str, parse_int=str, parse_constant=str, object_pairs_hook=_unique)]
    except (ValueError, RecursionError):
        return documents.parse_documents(_without_repeats(_OPENCV_DIRECTIVE.sub("", source)), file)


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping = dict(pairs)
    if len(mapping) < len(pairs):
        raise ValueError("a key is given twice")  # The YAML parser then names the key and its line.
    return mapping


def _without_repeats(source: str) -> str:
    """Blank each echoed message that repeats all or the start of the last one, apart from its time stamp."""
    kept, previous = [], ""
    for message in _SEPARATOR.split(source):
        content = _LAYOUT_AND_STAMPS.sub("", message).strip()
        if previous and previous.startswith(content):
            kept.append("\n" * message.count("\n"))  # Keeps the line numbers in errors right.
        else:
            kept.append(message)
            previous = content
    return "".join(kept)


def normalized(key: Any) -> str:
    """Drop a key's case and separators, so that `camera_matrix` and `cameraMatrix` are the same."""
    return documents.plain(key).replace(" ", "")


class Section:
    """A mapping from a file, with its place there for error messages. A key with no value counts as absent."""

    def __init__(self, entries: Any, where: str) -> None:
        if not isinstance(entries, Mapping):
            raise InputError(f"{where}: expected keys and values")
        self.entries = entries
        self.where = where
        self._values: dict[str, list[Any]] = {}
        for key, value in entries.items():
            if value is not None:
                self._values.setdefault(normalized(key), []).append(value)

    def key(self, *names: str) -> str | None:
        """Return the first of the names that has a value."""
        return next((name for name in names if normalized(name) in self._values), None)

    def get(self, *names: str) -> Any:
        """Return the value of the first of the names that has one, or None."""
        if not (name := self.key(*names)):
            return None
        value, *others = self._values[normalized(name)]
        if others:
            raise InputError(f'{self.where}: "{name}" is given twice')
        return value

    def require(self, *names: str) -> Any:
        """Return the value of the first of the names that has one."""
        if not self.key(*names):
            raise InputError(f'{self.where}: needs "{names[0]}"')
        return self.get(*names)

    def number(self, *names: str, default: float | None = None) -> float:
        """Return a number, which is required unless it has a default."""
        if default is not None and not self.key(*names):
            return default
        return documents.number(self.require(*names), self.key(*names) or names[0], self.where)

    def child(self, name: str) -> "Section":
        """Return the mapping under a key."""
        return Section(self.require(name), f"{self.where}, {name}")


def flattened(value: Any) -> Any:
    """Turn a list of rows, or the `{rows, cols, data}` of ROS and OpenCV, into one list in row-major order."""
    if isinstance(value, Mapping) and "data" in value:
        value = value["data"]
    is_nested = isinstance(value, list) and all(isinstance(row, list) for row in value)
    if is_nested and len(value) <= 16 and len({len(row) for row in value}) == 1:
        return [each for row in value for each in row]
    return value


def square_matrix(value: Any, side: int, what: str, where: str, alternative: str = "") -> Array:
    """Read a row-major matrix. `alternative` is another accepted form, for the error message."""
    form = f"{side} rows of {side} numbers"
    if alternative:
        form = f"{alternative}, or {form}"
    return np.reshape(documents.numbers(flattened(value), (side * side,), what, form, where), (side, side))
