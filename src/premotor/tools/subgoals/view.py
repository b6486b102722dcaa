"""A picture from above, real or imagined, with the objects that the detector finds in it."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from premotor.core.archives import load_archive, save_archive
from premotor.core.footprints import covers, footprint
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject, dump_scene, load_scene
from premotor.language.places import find_support
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, Mask
from premotor.tools.perception.interface import Detector
from premotor.tools.perception.perceptor import list_wanted_names
from premotor.tools.perception.tracking import assign_ids
from premotor.tools.subgoals.generation.compositing import move_layer
from premotor.tools.subgoals.tracking import track_scans

FORMAT = 1
"""The version of `view-*.npz`."""

_MIN_HIDDEN_SHARE = 0.3
"""An expected object that is not detected counts as hidden if another covers more than this share of it."""


@dataclass(frozen=True, eq=False)
class View:
    """A picture and its objects.

    Attributes:
        picture: The table from above.
        scene: The objects, by id.
        masks: Each object's pixels, by id. The mask of a hidden object is all false.
    """

    picture: HeightMap
    scene: Scene
    masks: dict[str, Mask]

    def save(self, file: Path) -> None:
        """Write the view as a compressed NumPy archive."""
        arrays = {
            "scene": json.dumps(dump_scene(self.scene)),
            "rgb": self.picture.rgb,
            "height": self.picture.height,
            "masks": np.reshape([self.masks[id_] for id_ in self.scene], (-1, *SHAPE)).astype(bool),
        }
        save_archive(file, FORMAT, arrays)

    @classmethod
    def load(cls, file: Path) -> "View":
        """Read a saved view. Raises `StorageError` if it is missing or damaged, or has another format."""
        saved = load_archive(file, FORMAT)
        scene = load_scene(json.loads(str(saved["scene"])))
        masks = dict(zip(scene, saved["masks"], strict=True))
        return cls(HeightMap(saved["rgb"], saved["height"]), scene, masks)


def perceive_view(detector: Detector, picture: HeightMap, expected: Scene, *wanted: str) -> View:
    """Detect the objects in a picture. The pose of every visible object is read from the picture.

    Args:
        detector: Finds the objects.
        picture: A real or an imagined one.
        expected: The objects as they should be. They lend their ids, and any that is hidden is kept as it is.
        wanted: Names that the person has used or the planner is looking for, which are passed to the detector.
    """
    detections = track_scans(
        detector.detect([picture.frame()], list_wanted_names(expected, *wanted)), expected, picture
    )
    left_to_right = sorted(detections, key=lambda detection: -detection.obj.y)
    visible = assign_ids([detection.obj for detection in left_to_right], expected)
    masks = {id_: detection.masks[0] for id_, detection in zip(visible, left_to_right, strict=True)}
    hidden = {
        id_: obj
        for id_, obj in expected.items()
        if id_ not in visible and any(_hides(upper, obj) for upper in visible.values())
    }
    return View(picture, visible | hidden, masks | {id_: np.zeros(SHAPE, bool) for id_ in hidden})


def predict_view(before: View, picture: HeightMap, end: SceneObject) -> View:
    """Return the view of a picture in which one object has been pasted at the pose `end`, with no detector."""
    start = before.scene[end.id]
    moved = move_layer(before.masks[end.id], start.position, end.position, end.yaw - start.yaw) > 0
    masks = {id_: mask & ~moved for id_, mask in before.masks.items()}
    return View(picture, before.scene | {end.id: end}, masks | {end.id: moved})


def support_relations(scene: Scene) -> list[tuple[str, str, str]]:
    """Return a triple such as `("red_block_1", "in", "blue_bowl_2")` for each object that is in or on another."""
    relations = []
    for id_, obj in scene.items():
        if support := find_support(obj, scene):
            relations.append((id_, "on" if type_of(support).floor is None else "in", support.id))
    return relations


def _hides(upper: SceneObject, lower: SceneObject) -> bool:
    if not covers(upper, lower):
        return False
    return bool(footprint(upper).intersection(footprint(lower)).area > _MIN_HIDDEN_SHARE * footprint(lower).area)
