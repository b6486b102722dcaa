"""Keeps a scanned object's name from one picture to the next.

A scan can be so small, or so like another, that its name changes with the pixels it falls on. What has an expected
object's place, bulk and colour is that object.
"""

import math
from dataclasses import replace

import numpy as np
import shapely

from premotor.core.footprints import footprint
from premotor.core.objects.catalogue import BOX, catalogue
from premotor.core.scene import Scene, SceneObject
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_point
from premotor.tools.perception.detector import Detection

_SLACK = 0.012
_INSIDE = 0.8
"""The share of a detection's pixels that must lie on the expected object's footprint."""


def tracked(detections: list[Detection], expected: Scene, picture: HeightMap) -> list[Detection]:
    for thing in filter(_is_scan, expected.values()):
        near = footprint(thing).buffer(_SLACK)
        others = [other for other in expected.values() if other is not thing]
        pieces = [found for found in detections if _is_scan(found.thing) and _lies_on(found, near, thing)]
        pieces = [found for found in pieces if not any(_is_same(found.thing, other) for other in others)]
        if not pieces or [found.thing.type for found in pieces] == [thing.type]:
            continue
        mask = np.any([found.masks[0] for found in pieces], axis=0)
        if same := _measured(thing, mask, picture):
            merged = Detection(same, [mask], min(found.score for found in pieces))
            detections = [found for found in detections if all(found is not piece for piece in pieces)] + [merged]
    return detections


def _is_scan(thing: SceneObject) -> bool:
    model = catalogue().get(thing.type)
    return thing.type != BOX and not (model and model.size == thing.size)


def _is_same(found: SceneObject, thing: SceneObject) -> bool:
    """What was apart in the last picture, such as a cup's load, is no piece of the cup in this one."""
    return found.type == thing.type and math.dist(found.position, thing.position) < _SLACK


def _lies_on(found: Detection, area: shapely.Polygon, thing: SceneObject) -> bool:
    if not area.contains(shapely.Point(found.thing.position[:2])) or set(found.thing.colors).isdisjoint(thing.colors):
        return False
    return bool(shapely.contains_xy(area, *to_point(*np.nonzero(found.masks[0]))).mean() > _INSIDE)


def _measured(thing: SceneObject, mask: Mask, picture: HeightMap) -> SceneObject | None:
    """The object where these pixels are, if they have its length and its height."""
    x, y = to_point(*np.nonzero(mask))
    turn = np.exp(1j * thing.yaw)
    local = (x + 1j * y) / turn
    lengths, top = (np.ptp(local.real), np.ptp(local.imag)), float(picture.height[mask].max())
    if math.dist(lengths, thing.size[:2]) > _SLACK + 0.2 * max(thing.size[:2]):
        return None
    if abs(top - thing.top) > 0.005 + 0.25 * thing.size[2]:
        return None
    centre = complex(local.real.min() + lengths[0] / 2, local.imag.min() + lengths[1] / 2) * turn
    return replace(thing, id="").resting(centre.real, centre.imag, thing.bottom)
