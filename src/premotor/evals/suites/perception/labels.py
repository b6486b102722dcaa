"""Reads the labels of captures, and matches them to detections by bounding box."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, FiniteFloat, ValidationError

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.scene import Scene, SceneObject, Vec3

LABELS_FILE = "truth.json"

_BOX_MARGIN = 0.015
"""A labelled point this near to a detection's box, in metres, lies on that detection."""
_CLOSE_MARGIN = 0.004
"""A detection whose box is this near to the point, in metres, is preferred to one that is only within the margin."""


class Label(BaseModel):
    """One object on the table, as an entry of `truth.json`. Other keys are ignored.

    Attributes:
        name: What a person would call it.
        surface_point: Any point on its surface, in the base frame, in metres.
        graspable: Whether the hand can span it.
    """

    model_config = ConfigDict(frozen=True)

    name: str
    surface_point: tuple[FiniteFloat, FiniteFloat, FiniteFloat]
    graspable: bool = True


def find_labelled_captures(folder: Path) -> list[Path]:
    """Return the folder itself if it has labels, and otherwise those of its subfolders that have.

    Raises:
        InputError: If it is not a folder, or if no capture in it has labels.
    """
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of captures")
    if (folder / LABELS_FILE).is_file():
        return [folder]
    captures = sorted(file.parent for file in folder.glob(f"*/{LABELS_FILE}"))
    if not captures:
        raise InputError(f"{folder} has no capture with a {LABELS_FILE}; docs/captures.md shows how to label one")
    return captures


def read_labels(capture: Path) -> list[Label]:
    """Read the labels in a capture's folder.

    Raises:
        InputError: If the file is not a list of labels. The message names the entry that is wrong.
    """
    file = capture / LABELS_FILE
    entries = documents.read_document(file)
    if not isinstance(entries, list) or not entries:
        raise InputError(f'{file}: expected a list such as [{{"name": "mug", "surface_point": [0.5, 0.1, 0.04]}}]')
    labels = []
    for number, entry in enumerate(entries, 1):
        try:
            labels.append(Label.model_validate(entry))
        except ValidationError as error:
            raise InputError(f"{file}, object {number}: {_describe_error(error)}") from error
    return labels


def match_labels(labels: Sequence[Label], scene: Scene) -> list[str | None]:
    """Return, for each label, the id of the detection that its point lies on, or None if it lies on none.

    A point may lie in several boxes, such as those of a bowl and of what is in it. The smallest is then taken.
    """
    return [_match_label(label, scene) for label in labels]


def _describe_error(error: ValidationError) -> str:
    first = error.errors()[0]
    match first["loc"]:
        case ("graspable",):
            return f'graspable must be true or false, not "{documents.as_text(first["input"]):.40}"'
        case ("surface_point", *index) if index or first["type"] != "missing":
            return "surface_point must be [x, y, z] in metres: three numbers such as 0.45, with commas between"
    return 'needs a "name" and a "surface_point"'


def _match_label(label: Label, scene: Scene) -> str | None:
    distances = {id_: _distance_to_box(label.surface_point, obj) for id_, obj in scene.items()}
    close = [id_ for id_, distance in distances.items() if distance <= _CLOSE_MARGIN]
    near = [id_ for id_, distance in distances.items() if distance <= _BOX_MARGIN]
    return min(close or near, key=lambda id_: math.prod(scene[id_].size), default=None)


def _distance_to_box(point: Vec3, obj: SceneObject) -> float:
    """Return how far a point is outside an object's bounding box, or zero if it is inside."""
    x, y, z = np.subtract(point, obj.position)
    cos, sin = math.cos(obj.yaw), math.sin(obj.yaw)
    in_object_frame = [x * cos + y * sin, y * cos - x * sin, z]
    excess = np.abs(in_object_frame) - np.divide(obj.size, 2)
    return float(np.linalg.norm(excess.clip(0)))
