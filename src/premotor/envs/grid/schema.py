"""The records of a puzzle file: Premotor's own lines, and those of PPNL's single-goal files.

People type these files, so the models are lenient about spelling: keys and game names may be in any case, and a whole
number may be 3, 3.0 or "3". Unknown keys are ignored, unless one looks like a misspelling of a key that is absent.
"""

import json
import re
from difflib import get_close_matches
from enum import IntEnum

from pydantic import (
    BaseModel,
    ConfigDict,
    Field,
    JsonValue,
    SkipValidation,
    ValidationError,
    ValidationInfo,
    field_validator,
)

from premotor.core.errors import InputError, suggest
from premotor.envs.grid.games import GAMES
from premotor.envs.grid.puzzle import MAX_SIZE, Cell, Puzzle

PUZZLE_FORMAT = 1
"""The version of the puzzle line that this code reads and writes."""

_PUZZLE_KEYS = ("game", "size", "start", "goal", "obstacles", "special")

_MISSPELLING_SIMILARITY = 0.85
"""An unknown key at least this similar (from 0 to 1) to an absent one is reported as a misspelling."""

_MAX_QUOTED_CHARACTERS = 40
"""How much of a bad value an error message repeats."""

_WHOLE_NUMBER = re.compile(r"\s*-?\d{1,6}(\.0*)?\s*")


class _Record(BaseModel):
    """The fields that both kinds of record may have."""

    model_config = ConfigDict(defer_build=True)

    id: SkipValidation[JsonValue] = Field(None, description="Names the puzzle in the output. The default is its index.")
    answer: SkipValidation[JsonValue] = Field(None, description="An answer to score, as text or as a list of cells.")

    def answer_text(self) -> str:
        """Return the answer as text, which is empty if there is none."""
        answer = self.answer or ""
        return answer if isinstance(answer, str) else json.dumps(answer)


class PuzzleLine(_Record):
    """One line of a puzzle file. A cell is [row, column], counted from [0, 0] at the top left."""

    format: int = Field(
        PUZZLE_FORMAT, description="The version of this format.", json_schema_extra={"const": PUZZLE_FORMAT}
    )
    game: str = Field(description="The game, which gives the rules.", json_schema_extra={"enum": list(GAMES)})
    size: int = Field(description="Cells along each side.", json_schema_extra={"minimum": 1, "maximum": MAX_SIZE})
    start: Cell = Field(description="The first cell of a path.")
    goal: Cell = Field(description="The cell on which a path must end.")
    obstacles: tuple[Cell, ...] = Field((), description="The cells on which no action may end.")
    special: tuple[Cell, ...] = Field((), description="The cells to which the game gives a meaning.")

    @field_validator("format", mode="before")
    @classmethod
    def _check_format(cls, value: object) -> int:
        # A value that is not a number is some other program's field, and is ignored.
        if isinstance(value, int) and value != PUZZLE_FORMAT:
            raise InputError(f"this version reads puzzle format {PUZZLE_FORMAT}, not {value}")
        return PUZZLE_FORMAT

    @field_validator("game", mode="before")
    @classmethod
    def _parse_game(cls, value: object) -> str:
        name = "_".join(re.findall(r"[^\W_]+", str(value).lower()))
        if name not in GAMES:
            typed = str(value).encode(errors="replace").decode()  # pydantic cannot carry a lone surrogate.
            raise InputError(f'no game "{typed}"; {suggest(typed, GAMES)}')
        return name

    @field_validator("size", mode="before")
    @classmethod
    def _parse_size(cls, value: object) -> int:
        size = _parse_whole_number(value)
        if size is None:
            raise InputError(f"size must be a whole number, not {_quote(value)}")
        return size

    @field_validator("start", "goal", mode="before")
    @classmethod
    def _parse_end(cls, value: object, info: ValidationInfo) -> Cell:
        return _parse_cell(value, str(info.field_name))

    @field_validator("obstacles", "special", mode="before")
    @classmethod
    def _parse_cells(cls, value: object, info: ValidationInfo) -> tuple[Cell, ...]:
        cells = value or []
        if not isinstance(cells, list | tuple):
            raise InputError(f"{info.field_name} must be a list of [row, column]")
        return tuple(_parse_cell(cell, f"each of {info.field_name}") for cell in cells)

    def to_puzzle(self) -> Puzzle:
        """Build the puzzle. Raises `InputError` if its cells do not suit its grid or its game."""
        return Puzzle(GAMES[self.game], self.size, self.start, self.goal, self.obstacles, self.special)


class _PpnlCode(IntEnum):
    FREE = 0
    OBSTACLE = 1
    START = 2
    GOAL = 3


class PpnlRecord(_Record):
    """One puzzle of a PPNL single-goal file. Its game is always `obstacles`."""

    world: list[list[object]] = Field(description="The rows: 0 is free, 1 an obstacle, 2 the start and 3 the goal.")

    @field_validator("world", mode="before")
    @classmethod
    def _check_square(cls, world: object) -> object:
        if not isinstance(world, list) or not all(isinstance(row, list) and len(row) == len(world) for row in world):
            raise InputError("world must be a square list of rows")
        return world

    def to_puzzle(self) -> Puzzle:
        """Build the puzzle. Raises `InputError` unless the grid has one start, one goal and no unknown code."""
        size = len(self.world)
        free, obstacles, starts, goals = (self._find_cells(code) for code in _PpnlCode)
        if len(starts) != 1 or len(goals) != 1 or len(free) + len(obstacles) != size**2 - 2:
            raise InputError("world must hold one 2 (the start), one 3 (the goal), and otherwise 0 and 1")
        return Puzzle(GAMES["obstacles"], size, starts[0], goals[0], tuple(obstacles))

    def _find_cells(self, code: _PpnlCode) -> list[Cell]:
        return [
            (row, column)
            for row, values in enumerate(self.world)
            for column, value in enumerate(values)
            if value == code
        ]


def parse_record(data: object) -> PuzzleLine | PpnlRecord:
    """Validate one decoded JSON value from a puzzle file.

    Raises:
        InputError: With one line about the first thing that is wrong.
    """
    if not isinstance(data, dict):
        raise InputError("a puzzle must be a JSON object")
    fields = {str(key).strip().lower(): value for key, value in data.items()}
    if "world" not in fields:
        _check_spelling(list(fields))
    model = PpnlRecord if "world" in fields and "game" not in fields else PuzzleLine
    try:
        return model.model_validate(fields)
    except ValidationError as error:
        raise InputError(_describe_first_error(error)) from error


def _check_spelling(keys: list[str]) -> None:
    """Raise `InputError` if an unknown key is close to one that is absent, as "obstacle" is to "obstacles"."""
    absent = [key for key in _PUZZLE_KEYS if key not in keys]
    for key in keys:
        if key not in _PUZZLE_KEYS and (close := get_close_matches(key, absent, 1, _MISSPELLING_SIMILARITY)):
            raise InputError(f'no key "{key}"; did you mean "{close[0]}"?')


def _describe_first_error(error: ValidationError) -> str:
    """Report a wrong format first, then a missing key, and then a bad value."""
    first = min(error.errors(), key=lambda details: (details["loc"] != ("format",), details["type"] != "missing"))
    if first["type"] == "missing":
        return f'"{first["loc"][0]}" is missing'
    return str(first.get("ctx", {}).get("error", first["msg"]))


def _parse_whole_number(value: object) -> int | None:
    """Read 3, 3.0 or "3" as 3. Return None for anything else."""
    text = str(value)
    return int(float(text)) if _WHOLE_NUMBER.fullmatch(text) else None


def _parse_cell(value: object, subject: str) -> Cell:
    if isinstance(value, list | tuple) and len(value) == 2:
        row, column = map(_parse_whole_number, value)
        if row is not None and column is not None:
            return row, column
    raise InputError(f"{subject} must be [row, column] in whole numbers, not {_quote(value)}")


def _quote(value: object) -> str:
    return json.dumps(value)[:_MAX_QUOTED_CHARACTERS]
