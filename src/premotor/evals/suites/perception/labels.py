"""Reads labelled captures, and matches their labels to detections by bounding box."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.scene import Scene, SceneObject, Vec3

FILE = "truth.json"

_BOX_MARGIN = 0.015
"""A labelled point this near to a detection's box, in metres, lies on that detection."""


@dataclass(frozen=True)
class Label:
    """An object on the table: its name, a point on its surface in the base frame, and whether the hand can span it."""

    name: str
    point: Vec3
    graspable: bool = True


def labelled_captures(folder: Path) -> list[Path]:
    """The folder itself if it has labels, and otherwise its subfolders that have."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of captures")
    found = [folder] if (folder / FILE).is_file() else sorted(file.parent for file in folder.glob(f"*/{FILE}"))
    if not found:
        raise InputError(f"{folder} has no capture with a {FILE}; docs/captures.md shows how to label one")
    return found


def read_labels(capture: Path) -> list[Label]:
    entries = documents.read_document(file := capture / FILE)
    if not isinstance(entries, list) or not entries:
        raise InputError(f'{file}: expected a list such as [{{"name": "mug", "surface_point": [0.5, 0.1, 0.04]}}]')
    labels = []
    for number, entry in enumerate(entries, 1):
        where = f"{file}, object {number}"
        if not isinstance(entry, dict) or not isinstance(entry.get("name"), str) or "surface_point" not in entry:
            raise InputError(f'{where}: needs a "name" and a "surface_point"')
        x, y, z = documents.numbers(entry["surface_point"], (3,), "surface_point", "[x, y, z] in metres", where)
        graspable = documents.word(entry.get("graspable", "true"), ("true", "false"), "value of graspable", where)
        labels.append(Label(entry["name"], (x, y, z), graspable == "true"))
    return labels


def owners(labels: Sequence[Label], scene: Scene) -> list[str | None]:
    """The id of the detection that each label lies on. Of a bowl and what is in it, that is the smaller."""

    def owner(label: Label) -> str | None:
        distances = {id_: _distance_to_box(label.point, thing) for id_, thing in scene.items()}
        near = [id_ for id_, distance in distances.items() if distance <= _BOX_MARGIN]
        return min(near, key=lambda id_: (distances[id_] > 0.004, math.prod(scene[id_].size)), default=None)

    return list(map(owner, labels))


def _distance_to_box(point: Vec3, thing: SceneObject) -> float:
    x, y, z = np.subtract(point, thing.position)
    cos, sin = math.cos(thing.yaw), math.sin(thing.yaw)
    outside = np.abs([x * cos + y * sin, y * cos - x * sin, z]) - np.divide(thing.size, 2)
    return float(np.linalg.norm(outside.clip(0)))
