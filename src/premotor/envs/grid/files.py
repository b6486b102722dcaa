"""Reads puzzles from JSON Lines, or from one of PPNL's single-goal files."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from pydantic import JsonValue

from premotor.core.errors import InputError
from premotor.envs.grid.puzzle import Puzzle
from premotor.envs.grid.schema import parse_record

MAX_BYTES = 100_000_000
"""The size of the largest puzzle file, which is read into memory whole."""


@dataclass(frozen=True)
class PuzzleEntry:
    """One puzzle of a file.

    Attributes:
        id: The record's `id`, or its index in the file if it has none.
        puzzle: The puzzle itself.
        answer: The record's `answer` as text; empty if it has none.
    """

    id: JsonValue
    puzzle: Puzzle
    answer: str


def read_puzzles(path: Path) -> list[PuzzleEntry]:
    """Read and check every puzzle of a file.

    Args:
        path: JSON Lines, a JSON list, or a series of indented JSON objects, in UTF-8 or UTF-16.

    Raises:
        InputError: If the file cannot be read, is empty, or holds a malformed puzzle. The message says where.
    """
    entries = []
    for index, (location, data) in enumerate(_decode_records(path)):
        try:
            record = parse_record(data)
            puzzle = record.to_puzzle()
        except InputError as error:
            raise InputError(f"{path}, {location}: {error}") from error
        puzzle_id = record.id if "id" in record.model_fields_set else index
        entries.append(PuzzleEntry(puzzle_id, puzzle, record.answer_text()))
    if not entries:
        raise InputError(f"{path} holds no puzzle")
    return entries


def parse_puzzle(data: object) -> Puzzle:
    """Build a puzzle from JSON data, such as the result of `Puzzle.to_dict`.

    Raises:
        InputError: If the data is not a well-formed puzzle.
    """
    return parse_record(data).to_puzzle()


def _decode_records(path: Path) -> Iterator[tuple[str, object]]:
    """Yield each JSON value of a file, after the words that locate it in an error message."""
    text = _read_text(path)
    if re.match(r"\s*\{\s*\n", text):  # One puzzle, or several, as an editor indents them.
        text = "[" + re.sub(r"\n\}\s*\{", "\n},{", text) + "]"
    if text.lstrip().startswith("["):
        records = _decode_json(text, path, first_line=1)
        assert isinstance(records, list)
        for index, data in enumerate(records):
            yield f"puzzle {index}", data
        return
    for number, line in enumerate(text.split("\n"), 1):
        if line.strip():
            yield f"line {number}", _decode_json(line, path, first_line=number)


def _read_text(path: Path) -> str:
    """Read a file in whichever Unicode encoding it has, with its line ends made plain newlines."""
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    if len(raw) > MAX_BYTES:
        raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
    text = raw.decode(json.detect_encoding(raw), "replace")
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _decode_json(text: str, path: Path, first_line: int) -> object:
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {first_line + error.lineno - 1}: not JSON ({error.msg})") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not JSON text in UTF-8 or UTF-16") from error
