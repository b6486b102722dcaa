"""`grid.json`, the record that is stored beside a grid model's weights."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ValidationError

from premotor.core.errors import InputError
from premotor.llm.grid import METADATA_FILE

FORMAT = 1
"""The version of the file, and of the notation on which the weights were trained."""


class _Header(BaseModel):
    """The one field that every version of the file has."""

    format: object = None


class GridModelMetadata(BaseModel):
    """Describes a grid model.

    Attributes:
        format: The version of this file.
        games: The names of the games that the model was trained on.
        step: The training step at which the weights were saved.
        validation_optimal: The per cent of validation puzzles that it solved optimally at that step.
        notation: How the model reads a puzzle: as one of the nine "games", or as the parts of rule "variants".
    """

    format: int = FORMAT
    games: list[str] = []
    step: int = 0
    validation_optimal: float = 0.0
    notation: Literal["games", "variants"] = "games"

    def to_json(self) -> str:
        """Return the text of the file. The usual notation goes unsaid, as in the shipped file."""
        return json.dumps(self.model_dump(exclude={"notation"} if self.notation == "games" else None))


def read_metadata(folder: Path) -> GridModelMetadata:
    """Read the metadata in a grid model's folder.

    Raises:
        InputError: If the file is damaged, or has a format that this version does not read.
    """
    path = folder / METADATA_FILE
    contents = path.read_bytes()
    try:
        stored_format = _Header.model_validate_json(contents).format
        if stored_format != FORMAT:
            raise InputError(f"{path} has format {stored_format}; this version reads format {FORMAT}")
        return GridModelMetadata.model_validate_json(contents)
    except ValidationError as error:
        first = error.errors()[0]
        location = ", ".join(map(str, (path, *first["loc"])))
        raise InputError(f"{location}: {first['msg']}") from error
