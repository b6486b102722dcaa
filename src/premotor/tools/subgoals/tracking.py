"""Keeps a scanned object's name from one picture to the next.

A scan can be so small, or so like another, that the detector's name for it changes with the pixels that it falls on,
or that it is detected in pieces. Whatever has an expected object's place, size and colour is taken to be that object.
"""

import math
from dataclasses import replace

import numpy as np
import shapely

from premotor.core.footprints import footprint
from premotor.core.objects.catalogue import BOX, catalogue
from premotor.core.scene import Scene, SceneObject
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_point
from premotor.tools.perception.interface import Detection

_POSITION_TOLERANCE = 0.012
"""How far an object may be from where it is expected, in metres."""
_MIN_INSIDE_SHARE = 0.8
"""The share of a detection's pixels that must lie on the expected object's footprint."""
_LENGTH_TOLERANCE_SHARE = 0.2
"""The measured length and width may be off by the position's tolerance, and by this share of the longer one."""
_HEIGHT_TOLERANCE, _HEIGHT_TOLERANCE_SHARE = 0.005, 0.25
"""The measured top may be off by this many metres, and by this share of the object's height."""


def track_scans(detections: list[Detection], expected: Scene, picture: HeightMap) -> list[Detection]:
    """Return the detections, with those that show an expected scan merged into one of that scan's type.

    Args:
        detections: What the detector found in the picture.
        expected: The objects where they should be. Built-in types and boxes are left to the detector.
        picture: Gives the heights.
    """
    for obj in filter(_is_scan, expected.values()):
        pieces = _find_pieces(obj, detections, expected)
        if not pieces or [piece.obj.type for piece in pieces] == [obj.type]:
            continue
        mask = np.any([piece.masks[0] for piece in pieces], axis=0)
        if located := _locate(obj, mask, picture):
            unrelated = [detection for detection in detections if all(detection is not piece for piece in pieces)]
            detections = [*unrelated, Detection(located, [mask], min(piece.score for piece in pieces))]
    return detections


def _is_scan(obj: SceneObject) -> bool:
    built_in = catalogue().get(obj.type)
    return obj.type != BOX and not (built_in and built_in.size == obj.size)


def _find_pieces(obj: SceneObject, detections: list[Detection], expected: Scene) -> list[Detection]:
    """Return the detections that may be the object, or parts of it.

    Another expected object, such as one that lies in a cup, is no piece of the cup.
    """
    area = footprint(obj).buffer(_POSITION_TOLERANCE)
    others = [other for other in expected.values() if other is not obj]
    return [
        detection
        for detection in detections
        if _is_scan(detection.obj)
        and not set(detection.obj.colors).isdisjoint(obj.colors)
        and _lies_in(detection, area)
        and not any(_is_same_object(detection.obj, other) for other in others)
    ]


def _is_same_object(detected: SceneObject, expected: SceneObject) -> bool:
    return detected.type == expected.type and math.dist(detected.position, expected.position) < _POSITION_TOLERANCE


def _lies_in(detection: Detection, area: shapely.Polygon) -> bool:
    if not area.contains(shapely.Point(detection.obj.position[:2])):
        return False
    x, y = to_point(*np.nonzero(detection.masks[0]))
    return bool(shapely.contains_xy(area, x, y).mean() > _MIN_INSIDE_SHARE)


def _locate(obj: SceneObject, mask: Mask, picture: HeightMap) -> SceneObject | None:
    """Return the object, without its id, centred on these pixels; or None if they have another size or height."""
    x, y = to_point(*np.nonzero(mask))
    rotation = np.exp(1j * obj.yaw)
    local = (x + 1j * y) / rotation  # The real part lies along the object's own x axis.
    length, width = np.ptp(local.real), np.ptp(local.imag)
    if math.dist((length, width), obj.size[:2]) > _POSITION_TOLERANCE + _LENGTH_TOLERANCE_SHARE * max(obj.size[:2]):
        return None
    top = float(picture.height[mask].max())
    if abs(top - obj.top) > _HEIGHT_TOLERANCE + _HEIGHT_TOLERANCE_SHARE * obj.size[2]:
        return None
    centre = complex(local.real.min() + length / 2, local.imag.min() + width / 2) * rotation
    return replace(obj, id="").resting(centre.real, centre.imag, obj.bottom)
