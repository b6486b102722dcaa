"""An evaluation's log: one JSON line for each episode, which a later run of the same job goes on from."""

import json
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout

from premotor.core.errors import InputError
from premotor.evals.suite import Record

FORMAT = 1
NAME = "episodes.jsonl"
ERRORS = "errors.jsonl"
"""The attempts that ended in an error and were made again."""
PART_WEIGHTS = ("grid_weights", "policy_weights", "generator_weights")
"""Digests among the settings. A log that does not name them may still go on."""

_FLAT = ("suite", "seed", "model", "objects", "generator", "policy", "size", "decode", "beam", "strategy", "order")


def read_log(file: Path) -> list[Record]:
    """A last line that a kill cut short is no episode."""
    try:
        *lines, last = file.read_bytes().split(b"\n")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    records = []
    for number, line in enumerate([*lines, last], 1):
        record = parsed(line)
        if record.get("format", FORMAT) != FORMAT:
            raise InputError(f"{file} has format {record['format']}; this version reads format {FORMAT}")
        if {"format", "task", "index", "success"} <= set(record):
            records.append(record)
        elif line.strip() and number <= len(lines):
            raise InputError(f"{file}, line {number}: not an episode's record")
    return records


def parsed(line: bytes) -> Record:
    """Empty unless it is a JSON object."""
    try:
        found = json.loads(line)
    except ValueError:
        return {}
    return found if isinstance(found, dict) else {}


def settings_of(record: Record) -> dict[str, Any]:
    """A log from before runs could be resumed has only some, among its other fields."""
    return dict(record.get("settings") or {key: record[key] for key in _FLAT if key in record})


class Log:
    def __init__(self, folder: Path, settings: dict[str, Any]) -> None:
        self._file, self._settings = folder / NAME, settings
        self.records = read_log(self._file) if self._file.exists() else []
        for record in self.records:
            if "settings" not in record:
                raise InputError(f"{self._file} is from an earlier version, and cannot go on; choose another --out")
            was = {key: settings[key] for key in PART_WEIGHTS if key in settings} | record["settings"]
            keys = ("suite", "ablation", "method", *settings, *was)  # Those three decide others.
            if other := next((key for key in keys if settings.get(key) != was.get(key)), None):
                difference = f"{other.replace('_', ' ')} {was.get(other)}, not {settings.get(other)}"
                raise InputError(f"{self._file} was made with {difference}; choose another --out")

    def reopen(self, again: set[tuple[str, int]]) -> None:
        """Set aside the errors of the episodes that are to be played `again`, and any torn line."""
        failed = [r for r in self.records if r["success"] is None and (r["task"], r["index"]) in again]
        self.records = [record for record in self.records if record not in failed]
        text = "".join(json.dumps(record) + "\n" for record in self.records)
        if self._file.exists() and self._file.read_text(encoding="utf-8", errors="replace") != text:
            for record in failed:
                _append(self._file.with_name(ERRORS), record)
            (part := self._file.with_suffix(".part")).write_text(text, encoding="utf-8")
            part.replace(self._file)

    def add(self, task: str, index: int, result: Record, final: bool = True) -> Record:
        flat = {key: value for key, value in self._settings.items() if key in _FLAT}
        record = {"format": FORMAT, **flat, "task": task, "index": index, **result, "settings": self._settings}
        _append(self._file if final else self._file.with_name(ERRORS), record)
        self.records += [record] * final
        return record


def _append(file: Path, record: Record) -> None:
    with file.open("a", encoding="utf-8") as opened:
        opened.write(json.dumps(record) + "\n")
        opened.flush()
        os.fsync(opened.fileno())


@contextmanager
def opened(folder: Path, settings: dict[str, Any]) -> Iterator[Log]:
    """Raises `InputError` if the folder's log has other settings, or if another process is writing it."""
    try:
        with FileLock(folder / ".lock", timeout=0):
            yield Log(folder, settings)
    except Timeout as error:
        raise InputError(f"another evaluation is writing to {folder}") from error
