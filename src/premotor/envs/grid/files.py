"""Reads puzzles from JSON Lines, or from one of PPNL's single-goal files."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path
from typing import Any

from premotor.core.errors import InputError, suggest
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.puzzle import Cell, Puzzle

FORMAT = 1
MAX_BYTES = 100_000_000

_KEYS = ("game", "size", "start", "goal", "obstacles", "special")


@dataclass(frozen=True)
class Entry:
    id: Any
    puzzle: Puzzle
    answer: str


def read_puzzles(path: Path) -> list[Entry]:
    """All are checked before any is returned. One with no id has its index."""
    entries = []
    for index, (where, fields) in enumerate(_records(path)):
        try:
            puzzle = puzzle_from(fields := _tidied(fields))
        except InputError as error:
            raise InputError(f"{path}, {where}: {error}") from error
        answer = fields.get("answer") or ""
        entries.append(
            Entry(fields.get("id", index), puzzle, answer if isinstance(answer, str) else json.dumps(answer))
        )
    if not entries:
        raise InputError(f"{path} holds no puzzle")
    return entries


def _records(path: Path) -> Iterator[tuple[str, Any]]:
    number = 0
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES // 10**6} MB")
        text = raw.decode(json.detect_encoding(raw), "replace").replace("\r\n", "\n").replace("\r", "\n")
        if re.match(r"\s*\{\s*\n", text):  # One puzzle, or several, as an editor indents them.
            text = "[" + re.sub(r"\n\}\s*\{", "\n},{", text) + "]"
        if text.lstrip().startswith("["):
            yield from ((f"puzzle {index}", fields) for index, fields in enumerate(json.loads(text)))
            return
        for number, line in enumerate(text.split("\n")):
            if line.strip():
                yield f"line {number + 1}", json.loads(line)
    except InputError:
        raise
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {number + error.lineno}: not JSON ({error.msg})") from error
    except (ValueError, RecursionError) as error:
        raise InputError(f"{path}: not JSON text in UTF-8 or UTF-16") from error


def _tidied(fields: Any) -> dict[str, Any]:
    """With keys in lower case. An unknown one is ignored, unless it looks like a slip for one that is absent."""
    if not isinstance(fields, dict):
        raise InputError("a puzzle must be a JSON object")
    found = {str(key).strip().lower(): value for key, value in fields.items()}
    absent = [key for key in _KEYS if key not in found and "world" not in found]
    for key in found.keys() - set(_KEYS) if absent else ():
        if close := get_close_matches(key, absent, 1, 0.85):
            raise InputError(f'no key "{key}"; did you mean "{close[0]}"?')
    return found


def _whole(value: Any) -> int | None:
    """From 3, 3.0 or "3"."""
    return int(float(value)) if re.fullmatch(r"\s*-?\d{1,6}(\.0*)?\s*", str(value)) else None


def puzzle_from(fields: Any) -> Puzzle:
    fields = _tidied(fields)
    if "world" in fields and "game" not in fields:
        return _ppnl(fields["world"])
    if isinstance(fields.get("format"), int) and fields["format"] != FORMAT:
        raise InputError(f"this version reads puzzle format {FORMAT}, not {fields['format']}")
    if absent := [key for key in ("game", "size", "start", "goal") if key not in fields]:
        raise InputError(f'"{absent[0]}" is missing')
    if (game := GAMES.get("_".join(re.findall(r"[^\W_]+", str(fields["game"]).lower())))) is None:
        raise InputError(f'no game "{fields["game"]}"; {suggest(str(fields["game"]), GAMES)}')
    if (size := _whole(fields["size"])) is None:
        raise InputError(f"size must be a whole number, not {json.dumps(fields['size']):.40}")
    ends = _cell(fields["start"], "start"), _cell(fields["goal"], "goal")
    return Puzzle(game, size, *ends, _cells(fields, "obstacles"), _cells(fields, "special"))


def _cell(value: Any, what: str) -> Cell:
    match list(map(_whole, value)) if isinstance(value, list | tuple) else None:
        case [int(row), int(column)]:
            return row, column
    raise InputError(f"{what} must be [row, column] in whole numbers, not {json.dumps(value):.40}")


def _cells(fields: dict[str, Any], key: str) -> tuple[Cell, ...]:
    if not isinstance(values := fields.get(key) or [], list | tuple):
        raise InputError(f"{key} must be a list of [row, column]")
    return tuple(_cell(value, f"each of {key}") for value in values)


def _ppnl(world: Any) -> Puzzle:
    """0 is free, 1 an obstacle, 2 the start and 3 the goal."""
    if not isinstance(world, list) or not all(isinstance(row, list) and len(row) == len(world) for row in world):
        raise InputError("world must be a square list of rows")
    free, obstacles, starts, goals = (
        [(r, c) for r, row in enumerate(world) for c, value in enumerate(row) if value == code] for code in range(4)
    )
    if (len(starts), len(goals), len(free) + len(obstacles)) != (1, 1, len(world) ** 2 - 2):
        raise InputError("world must hold one 2 (the start), one 3 (the goal), and otherwise 0 and 1")
    return Puzzle(GAMES["obstacles"], len(world), starts[0], goals[0], tuple(obstacles))
