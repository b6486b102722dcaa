"""Ways to hold an object, and what is in the way of each."""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from premotor.core.faults import Fault
from premotor.core.footprints import TOUCH, footprint, hollow, piece_footprints, placed
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.fr3.kinematics import UPRIGHT, Tilt, pointing_down, turned, wrist_shift
from premotor.robots.fr3.model import MAX_OPENING
from premotor.tools.motion.transfer import Grasp
from premotor.tools.placement.grasping.grasp_sampling import MAX_UNCERTAINTY, SampledGrasp, sample_grasps
from premotor.tools.placement.grasping.hand_clearance import hand_touches
from premotor.tools.placement.grasping.mesh_grasps import Hold, holds
from premotor.tools.placement.hidden_space import UNSEEN

_WRIST = (math.radians(-115), math.radians(205))
"""Tool yaws, less the bearing from the base, that joint 7 allows with room to spare."""
_EASIEST_YAW = math.radians(30)
_FOREARM = (0.16, shapely.box(-0.135, -0.047, 0.047, 0.047).union(shapely.box(-0.135, -0.11, -0.045, 0.11)))
"""The wrist's height above the tool, and its shadow with x pointing away from the base."""
_FOREARM_SHARE = 0.9
"""How much of the wrist's shift by a tilt its shadow follows."""
_PART_HEIGHT = 0.06


def grasps(thing: SceneObject) -> list[Grasp]:
    """Every grasp that the wrist can make, the surest and then the least twisted first."""
    options = []
    for offset, angle, width, tilt, rank in _candidates(thing):
        opening = min(MAX_OPENING, width + 0.012 + 2 * thing.uncertainty)
        for yaw in (angle % math.pi + math.pi * (half - 1.5) for half in range(4)):
            if wrist_allows(thing, yaw):
                twist = abs(yaw - math.atan2(thing.y, thing.x) - _EASIEST_YAW)
                options.append((rank, twist, Grasp(offset, float(yaw), opening, tilt, float(width))))
    return [grasp for *_, grasp in sorted(options, key=lambda option: option[:2])]


def is_graspable(thing: SceneObject) -> bool:
    """Quicker than `grasps` for a measured shape, since a tilted hand is tried only if an upright one fails."""
    if not thing.hulls or thing.type == UNKNOWN:
        return bool(grasps(thing))
    return any(sample_grasps(type_of(thing), thing.uncertainty, tilted) for tilted in (False, True))


def _candidates(thing: SceneObject) -> list[SampledGrasp]:
    """In the base's frame."""
    if not thing.hulls or thing.type == UNKNOWN:
        return [SampledGrasp(offset, angle, width, UPRIGHT, rank) for offset, angle, width, rank in _holds(thing)]
    return [
        each._replace(
            offset=(*turned(each.offset[:2], thing.yaw), each.offset[2]),
            angle=each.angle + thing.yaw,
            tilt=turned(each.tilt, thing.yaw),
        )
        for each in sample_grasps(type_of(thing), thing.uncertainty, True)
    ]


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
    if thing.uncertainty > MAX_UNCERTAINTY:
        cause = f"the camera gave no depth on {thing.id}, so its shape is not known"
        raise Fault(f"{cause}; a view from another side, or from nearer, would help. Decline.", UNSEEN)
    if thing.type != UNKNOWN and not is_graspable(thing):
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


def in_the_way(
    tool: Any, yaw: float, opening: float, others: Iterable[SceneObject], margin: float, tilt: Tilt = UPRIGHT
) -> set[str]:
    """The ids of the objects that the hand would touch on its way down to `tool`."""
    reach = 0.17 + 0.2 * math.hypot(*tilt)
    nearby = [o for o in others if math.hypot(o.x - tool[0], o.y - tool[1]) < reach + max(o.size[:2])]
    pose = pointing_down(tool, yaw, tilt)
    blockers = {o.id for o in nearby if o.hulls and hand_touches(o, pose, opening, margin + o.uncertainty / 3)}
    x, y, _ = tool + wrist_shift(tilt) * _FOREARM_SHARE
    lowest = tool[2] + _FOREARM[0] - 0.05 * math.hypot(*tilt)
    if tall := [other for other in nearby if other.top > lowest - 0.002]:
        shadow = placed(_FOREARM[1], x, y, math.atan2(tool[1], tool[0]))
        blockers |= {other.id for other in tall if _touches(shadow, lowest, other, margin)}
    for height, shape in _hand(opening):
        corners = _tilted_corners(shape, height, pose) if any(tilt) else None
        lowest = tool[2] + height if corners is None else corners[:, 2].min()
        if tall := [other for other in nearby if not other.hulls and other.top > lowest - 0.002]:
            shadow = (
                placed(shape, tool[0], tool[1], yaw)
                if corners is None
                else shapely.multipoints(corners[:, :2]).convex_hull
            )
            blockers |= {other.id for other in tall if _touches(shadow, lowest, other, margin)}
    return blockers


def _tilted_corners(shape: Any, height: float, tool: Any) -> Any:
    """The corners of a part of the hand in the base frame."""
    outline = shapely.get_coordinates(shape)
    corners = np.concatenate([np.c_[outline, np.full(len(outline), -h)] for h in (height, height + _PART_HEIGHT)])
    return corners @ tool[:3, :3].T + tool[:3, 3]


def _touches(shadow: Any, lowest: float, other: SceneObject, margin: float) -> bool:
    if footprint(other).distance(shadow) >= margin:
        return False
    if other.hulls:
        return any(top > lowest - 0.002 and piece.distance(shadow) < margin for top, piece in piece_footprints(other))
    room = hollow(other).buffer(0.007 if type_of(other).round else -0.002)
    return lowest < other.bottom + TOUCH or not room.contains(shadow)
