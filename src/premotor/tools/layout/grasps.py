"""Ways to hold an object from above, and what is in the way of each."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from premotor.envs.catalogue import type_of
from premotor.envs.footprints import TOUCH, footprint, hollow, placed
from premotor.envs.franka.model import MAX_OPENING
from premotor.scene import UNKNOWN, SceneObject
from premotor.tools.layout.holds import Hold, holds
from premotor.tools.transfer import Fault, Grasp

_WRIST = (math.radians(-115), math.radians(205))
"""Tool yaws, less the bearing from the base, that joint 7 allows with room to spare."""
_EASIEST_YAW = math.radians(30)
_FOREARM = (0.16, shapely.box(-0.135, -0.047, 0.047, 0.047).union(shapely.box(-0.135, -0.11, -0.045, 0.11)))
"""The wrist's height above the tool, and its shadow with x pointing away from the base."""


def grasps(thing: SceneObject) -> list[Grasp]:
    """Every grasp that the wrist can make, the surest and then the least twisted first."""
    options = []
    for offset, angle, width, rank in _holds(thing):
        for yaw in (angle % math.pi + math.pi * (half - 1.5) for half in range(4)):
            if wrist_allows(thing, yaw):
                twist = abs(yaw - math.atan2(thing.y, thing.x) - _EASIEST_YAW)
                options.append((rank, twist, Grasp(offset, float(yaw), min(MAX_OPENING, width + 0.012))))
    return [grasp for *_, grasp in sorted(options, key=lambda option: option[:2])]


def _holds(thing: SceneObject) -> list[Hold]:
    """In the base's frame. The catalogue states them for its types; for any other they are found on its shape."""
    model = type_of(thing)
    if (grip := model.grip) is None:
        return [hold.turned(thing.yaw) for hold in holds(model)] if model.mass else []
    turns = np.arange(12) * math.pi / 6
    across = [thing.yaw + angle for angle in grip.across] or list(turns if grip.rim else turns[:6])
    height = thing.size[2] / 2 - grip.depth
    return [Hold((grip.rim * math.cos(a), grip.rim * math.sin(a), height), a, grip.width, 0) for a in across]


def check_graspable(thing: SceneObject) -> None:
    if thing.type != UNKNOWN and not _holds(thing):
        narrowest = 1000 * min(thing.size[:2])
        cause = f"wide for the hand: it is {narrowest:.0f} mm across, and the hand opens {1000 * MAX_OPENING:.0f} mm"
        if narrowest < 75:
            cause = "low or too sloping for the fingers to hold from above"
        raise Fault(f"{thing.id} is too {cause}. Leave it where it is, and decline.")


def wrist_allows(thing: SceneObject, yaw: float) -> bool:
    return _WRIST[0] < yaw - math.atan2(thing.y, thing.x) < _WRIST[1]


@lru_cache(maxsize=32)
def _hand(opening: float) -> list[tuple[float, Any]]:
    """The fingers, palm and camera in the tool's frame, each with the height above the tool where it begins."""
    fingers = opening / 2 + 0.017
    palm, camera = shapely.box(-0.03, -0.102, 0.03, 0.102), shapely.box(0.03, -0.045, 0.056, 0.045)
    return [(-0.009, shapely.box(-0.01, -fingers, 0.01, fingers)), (0.037, palm), (0.074, camera)]


def in_the_way(tool: Any, yaw: float, opening: float, others: Iterable[SceneObject], margin: float) -> set[str]:
    """The ids of the objects that the hand would touch on its way down to `tool`."""
    blockers = set()
    nearby = [
        other for other in others if math.hypot(other.x - tool[0], other.y - tool[1]) < 0.17 + max(other.size[:2])
    ]
    slices = [(height, shape, yaw) for height, shape in _hand(opening)] + [(*_FOREARM, math.atan2(tool[1], tool[0]))]
    for height, shape, angle in slices:
        lowest = tool[2] + height
        if tall := [other for other in nearby if other.top > lowest - 0.002]:
            shadow = placed(shape, tool[0], tool[1], angle)
            for other in tall:
                if footprint(other).distance(shadow) < margin:
                    room = hollow(other).buffer(0.007 if type_of(other).round else -0.002)
                    if lowest < other.bottom + TOUCH or not room.contains(shadow):
                        blockers.add(other.id)
    return blockers
