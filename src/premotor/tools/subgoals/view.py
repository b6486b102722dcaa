"""A picture from above, real or imagined, with what the detector finds in it."""

import json
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from premotor.core.errors import InputError
from premotor.core.footprints import covers, footprint
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject, dump_scene, load_scene
from premotor.language.relations import support_of
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, Mask
from premotor.tools.perception.detector import Detector
from premotor.tools.perception.perceptor import sought
from premotor.tools.perception.tracking import identify
from premotor.tools.subgoals.tracking import tracked

FORMAT = 1


@dataclass(frozen=True, eq=False)
class View:
    picture: HeightMap
    scene: Scene
    masks: dict[str, Mask]
    """Empty for an object that another hides."""

    def save(self, file: Path) -> None:
        masks = np.reshape([self.masks[id_] for id_ in self.scene], (-1, *SHAPE)).astype(bool)
        layers = {"rgb": self.picture.rgb, "height": self.picture.height, "masks": masks}
        np.savez_compressed(file, format=FORMAT, scene=json.dumps(dump_scene(self.scene)), **layers)  # type: ignore[arg-type]

    @classmethod
    def load(cls, file: Path) -> "View":
        with np.load(file) as saved:
            if saved["format"] != FORMAT:
                raise InputError(f"{file} has format {saved['format']}; this version reads format {FORMAT}")
            scene = load_scene(json.loads(str(saved["scene"])))
            return cls(HeightMap(saved["rgb"], saved["height"]), scene, dict(zip(scene, saved["masks"], strict=True)))


def see(detector: Detector, picture: HeightMap, expected: Scene, wanted: str = "") -> View:
    """Every pose is read from the picture. `expected` lends its ids, and those objects that something now hides."""
    detections = sorted(
        tracked(detector.detect([picture.frame()], sought(expected, wanted)), expected, picture),
        key=lambda found: -found.thing.y,
    )
    seen = identify([detection.thing for detection in detections], expected)
    masks = {id_: detection.masks[0] for id_, detection in zip(seen, detections, strict=True)}
    hidden = {
        i: thing for i, thing in expected.items() if i not in seen and any(_hides(t, thing) for t in seen.values())
    }
    return View(picture, seen | hidden, masks | {id_: np.zeros(SHAPE, bool) for id_ in hidden})


def _hides(top: SceneObject, thing: SceneObject) -> bool:
    return covers(top, thing) and footprint(top).intersection(footprint(thing)).area > 0.3 * footprint(thing).area


def resting(scene: Scene) -> list[tuple[str, str, str]]:
    """Relations such as ("red_block_1", "in", "blue_bowl_2")."""
    bases = {id_: support_of(thing, scene) for id_, thing in scene.items()}
    return [(id_, "on" if type_of(base).floor is None else "in", base.id) for id_, base in bases.items() if base]
