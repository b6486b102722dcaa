"""Reads the labels of captures, and matches them to detections by bounding box."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, field_validator, model_validator

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.scene import Scene, SceneObject, Vec3
from premotor.core.validation import validate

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
    surface_point: Vec3
    graspable: bool = True

    @model_validator(mode="before")
    @classmethod
    def _check_keys(cls, entry: object) -> object:
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or "surface_point" not in entry:
            raise InputError('needs a "name" and a "surface_point"')
        return entry

    @field_validator("surface_point", mode="before")
    @classmethod
    def _read_point(cls, value: object) -> list[float]:
        return documents.read_numbers(value, (3,), "surface_point", "[x, y, z] in metres")

    @field_validator("graspable", mode="before")
    @classmethod
    def _read_graspable(cls, value: object) -> bool:
        return documents.read_choice(value, ("true", "false"), "value of graspable") == "true"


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
    return [validate(Label, entry, f"{file}, object {number}") for number, entry in enumerate(entries, 1)]


def match_labels(labels: Sequence[Label], scene: Scene) -> list[str | None]:
    """Return, for each label, the id of the detection that its point lies on, or None if it lies on none.

    A point may lie in several boxes, such as those of a bowl and of what is in it. The smallest is then taken.
    """
    return [_match_label(label, scene) for label in labels]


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
