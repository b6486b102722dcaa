"""An evaluation's log: one JSON line for each episode. A later run of the same job resumes from it."""

import hashlib
import json
import os
from collections.abc import Collection, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from typing import cast

from filelock import FileLock, Timeout
from pydantic import TypeAdapter, ValidationError

from premotor.core.errors import InputError
from premotor.core.files import write_atomically, write_error
from premotor.evals.records import EpisodeRecord, EpisodeResult, LogSettings, SkippedNote

FORMAT = 1
LOG_FILE = "episodes.jsonl"
ERRORS_FILE = "errors.jsonl"
"""Holds the attempts that ended in an error and were made again."""
SKIPPED_FILE = "skipped.json"
"""Stands in the place of a log, for a run that the model was never trained for."""
COMPONENT_WEIGHT_KEYS = ("grid_weights", "policy_weights", "generator_weights", "analyzer_weights")
"""The digests of weights other than the planner's. An older log that lacks them may still be resumed."""
_ABLATED_SETTINGS = ("analyzer", "simulator", "style", "feedback", "closer_look")
DERIVED_SETTINGS = ("weights", *COMPONENT_WEIGHT_KEYS, "suite_digest", *_ABLATED_SETTINGS)
"""The settings in a log that are no options: they follow from files and from the ablation."""

EpisodeKey = tuple[str, int]
"""An episode's task and its index."""

_TOP_LEVEL_SETTINGS = (
    *("suite", "seed", "model", "objects", "generator", "policy"),
    *("size", "decode", "beam", "strategy", "order"),
)
"""The settings that a record repeats at its top level. The oldest logs have no others."""
_PRIMARY_SETTINGS = ("suite", "ablation", "method")
"""These decide other settings, so a difference in one of them is the one to report."""

_DIGEST_LENGTH = 12
_RECORD = TypeAdapter(EpisodeRecord)
_SKIPPED_NOTE = TypeAdapter(SkippedNote)


def digest_of(content: bytes) -> str:
    """Return the start of some content's SHA-256, as a log's settings hold it."""
    return hashlib.sha256(content).hexdigest()[:_DIGEST_LENGTH]


def key_of(record: EpisodeRecord) -> EpisodeKey:
    """Return the task and the index of a record's episode."""
    return record["task"], record["index"]


def settings_of(record: EpisodeRecord) -> LogSettings:
    """Return the settings that a record was made with. The oldest logs give only the main ones."""
    if settings := record.get("settings"):
        return settings.copy()
    return _top_level_settings(record)


def read_log(file: Path) -> list[EpisodeRecord]:
    """Read and validate a log. A last line that a killed process left unfinished is ignored.

    Raises:
        InputError: If the file cannot be read, has another format, or has a line that is not an episode's record.
    """
    try:
        lines = file.read_bytes().split(b"\n")
    except OSError as error:
        raise InputError(f"{file}: {error.strerror}") from error
    records = []
    for number, line in enumerate(lines, 1):
        fields = _parse_object(line)
        if fields.get("format", FORMAT) != FORMAT:
            raise InputError(f"{file} has format {fields['format']}; this version reads format {FORMAT}")
        try:
            _RECORD.validate_python(fields, strict=True)
        except ValidationError as error:
            is_unfinished = number == len(lines)  # No newline follows it.
            if is_unfinished or not line.strip():
                continue
            detail = f" ({_describe_first_error(error)})" if fields else ""
            raise InputError(f"{file}, line {number}: not an episode's record{detail}") from error
        records.append(cast(EpisodeRecord, fields))  # The validator's own copy would lack the suite's further keys.
    return records


def write_skipped_note(folder: Path, settings: LogSettings, reason: str) -> None:
    """Record, in a folder that exists, that the run with these settings was not made, and why."""
    note = SkippedNote(format=FORMAT, reason=reason, settings=settings)
    write_atomically(folder / SKIPPED_FILE, json.dumps(note))


def read_skipped_note(file: Path) -> SkippedNote:
    """Read and validate a `skipped.json`.

    Raises:
        InputError: If the file is not such a note, or has another format.
    """
    problem = f"{file} is not a note of format {FORMAT}; delete it, and run eval all again"
    try:
        note = _SKIPPED_NOTE.validate_python(_parse_object(file.read_bytes()), strict=True)
    except ValidationError as error:
        raise InputError(problem) from error
    if note["format"] != FORMAT:
        raise InputError(problem)
    return note


class Log:
    """The log in one folder, open for further episodes. `open_log` also locks it against other processes.

    Attributes:
        records: The final record of each episode, in the order of the file.
    """

    def __init__(self, folder: Path, settings: LogSettings) -> None:
        """Read the folder's log, if it has one.

        Raises:
            InputError: If that log cannot be read, or was made with other settings.
        """
        self._file = folder / LOG_FILE
        self._errors_file = folder / ERRORS_FILE
        self._settings = settings
        self.records = read_log(self._file) if self._file.exists() else []
        for record in self.records:
            self._check_same_settings(record)

    def prepare_to_run(self, keys: Collection[EpisodeKey]) -> None:
        """Move the logged errors of the episodes that are about to run to `errors.jsonl`, and drop a torn last line."""
        failed = [record for record in self.records if record["success"] is None and key_of(record) in keys]
        self.records = [record for record in self.records if record not in failed]
        text = "".join(json.dumps(record) + "\n" for record in self.records)
        if self._file.exists() and self._file.read_text(encoding="utf-8", errors="replace") != text:
            for record in failed:
                _append(self._errors_file, record)
            write_atomically(self._file, text)

    def add(self, task: str, index: int, result: EpisodeResult, final: bool = True) -> EpisodeRecord:
        """Write one attempt at an episode to the disk, and return its record.

        An attempt that is not `final` is to be made again, and goes to `errors.jsonl` in place of the log.
        """
        heading = {"format": FORMAT, **_top_level_settings(self._settings), "task": task, "index": index}
        record = cast(EpisodeRecord, {**heading, **result, "settings": self._settings})
        if final:
            _append(self._file, record)
            self.records.append(record)
        else:
            _append(self._errors_file, record)
        return record

    def _check_same_settings(self, record: EpisodeRecord) -> None:
        if "settings" not in record:
            raise InputError(f"{self._file} is from an earlier version, and cannot be resumed; choose another --out")
        current: Mapping[str, object] = self._settings
        assumed = {key: current[key] for key in COMPONENT_WEIGHT_KEYS if key in current}
        logged = {**assumed, **record["settings"]}
        for key in (*_PRIMARY_SETTINGS, *current, *logged):
            if current.get(key) != logged.get(key):
                if key == "suite_digest":
                    raise InputError(f"the suite has changed since {self._file} was begun; choose another --out")
                difference = f"{key.replace('_', ' ')} {logged.get(key)}, not {current.get(key)}"
                raise InputError(f"{self._file} was made with {difference}; choose another --out")


@contextmanager
def open_log(folder: Path, settings: LogSettings) -> Iterator[Log]:
    """Lock a folder that exists, and open its log.

    Raises:
        InputError: If the log was made with other settings, or if another process is writing it.
    """
    try:
        with FileLock(folder / ".lock", timeout=0):
            yield Log(folder, settings)
    except Timeout as error:
        raise InputError(f"another evaluation is writing to {folder}") from error


def _top_level_settings(fields: Mapping[str, object]) -> LogSettings:
    return cast(LogSettings, {key: value for key, value in fields.items() if key in _TOP_LEVEL_SETTINGS})


def _parse_object(text: bytes) -> dict[str, object]:
    """Parse a JSON object. Anything else gives an empty one."""
    try:
        value = json.loads(text)
    except ValueError:
        return {}
    return value if isinstance(value, dict) else {}


def _describe_first_error(error: ValidationError) -> str:
    first = error.errors()[0]
    return f'"{first["loc"][0]}": {first["msg"].lower()}'


def _append(file: Path, record: EpisodeRecord) -> None:
    """Append one line, and wait until it is on the disk."""
    try:
        with file.open("a", encoding="utf-8") as stream:
            stream.write(json.dumps(record) + "\n")
            stream.flush()
            os.fsync(stream.fileno())
    except OSError as error:
        raise write_error(file, error) from error
