"""Lists the grasps that the parallel-jaw hand has for an object, whatever stands round it."""

import math

import numpy as np

from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import Grip
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.fr3.kinematics import UPRIGHT, rotate_tilt
from premotor.robots.fr3.model import MAX_OPENING
from premotor.tools.motion.transfer import Grasp
from premotor.tools.placement.grasping.antipodal import AntipodalGrasp
from premotor.tools.placement.grasping.grasp_sampling import MAX_UNCERTAINTY, sample_grasps
from premotor.tools.placement.grasping.mesh_grasps import find_mesh_grasps

_WRIST_YAW_RANGE = (math.radians(-115), math.radians(205))
"""Tool yaws, less the bearing from the base, that joint 7 allows with room to spare."""
_PREFERRED_YAW = math.radians(30)
"""The tool yaw, less the bearing from the base, that counts as least twisted."""
_OPENING_CLEARANCE = 0.012
"""How much wider than an exactly known object the fingers open, in metres."""
_ROUND_DIRECTIONS = np.arange(12) * math.pi / 6
"""The closing directions to try on a round object, in radians."""
_TOO_WIDE = 0.075
"""An object with no grasp is reported as too wide if its narrow side is at least this, in metres."""


def generate_grasps(obj: SceneObject) -> list[Grasp]:
    """List every grasp of the object that the wrist can make, the most secure and then the least twisted first.

    Returns:
        Grasps in the base frame, for the object's present pose. Empty if the hand cannot hold it.
    """
    bearing = math.atan2(obj.y, obj.x)
    ranked = []
    for offset, angle, width, tilt, rank in _find_antipodal_grasps(obj):
        opening = min(MAX_OPENING, width + _OPENING_CLEARANCE + 2 * obj.uncertainty)
        # The fingers close along y, a quarter turn from the tool's yaw, and half a turn gives the same contacts.
        for half_turns in (-1.5, -0.5, 0.5, 1.5):
            yaw = angle % math.pi + math.pi * half_turns
            if wrist_allows(obj, yaw):
                twist = abs(yaw - bearing - _PREFERRED_YAW)
                ranked.append(((rank, twist), Grasp(offset, float(yaw), opening, tilt, float(width))))
    return [grasp for _, grasp in sorted(ranked, key=lambda entry: entry[0])]


def is_graspable(obj: SceneObject) -> bool:
    """Return whether the hand has any grasp for the object.

    For a measured shape this is quicker than `generate_grasps`: a tilted hand is tried only if an upright one fails.
    """
    if not _is_measured(obj):
        return bool(generate_grasps(obj))
    return any(sample_grasps(type_of(obj), obj.uncertainty, tilted) for tilted in (False, True))


def check_graspable(obj: SceneObject) -> None:
    """Check that the hand has a grasp for the object. An unknown obstacle is left for the caller to refuse.

    Raises:
        Fault: If its shape is too uncertain (of kind `UNSEEN`), or it is too wide, too low or too sloping.
    """
    if obj.uncertainty > MAX_UNCERTAINTY:
        raise Fault(
            f"the camera gave no depth on {obj.id}, so its shape is not known; "
            "a view from another side, or from nearer, would help",
            FaultKind.UNSEEN,
            objects=[obj.id],
            quantity=Quantity("uncertainty", obj.uncertainty, "m", limit=MAX_UNCERTAINTY),
            suggestion="Decline.",
        )
    if obj.type == UNKNOWN or is_graspable(obj):
        return
    width = min(obj.size[:2])
    if width < _TOO_WIDE:
        description, quantity = f"{obj.id} is too low or too sloping for the fingers to hold from above", None
    else:
        sizes = f"it is {1000 * width:.0f} mm across, and the hand opens {1000 * MAX_OPENING:.0f} mm"
        description = f"{obj.id} is too wide for the hand: {sizes}"
        quantity = Quantity("width", width, "m", limit=MAX_OPENING)
    raise Fault(description, objects=[obj.id], quantity=quantity, suggestion="Leave it where it is, and decline.")


def wrist_allows(obj: SceneObject, yaw: float) -> bool:
    """Return whether joint 7 can give the tool this yaw (radians, base frame) over the object."""
    return _WRIST_YAW_RANGE[0] < yaw - math.atan2(obj.y, obj.x) < _WRIST_YAW_RANGE[1]


def _is_measured(obj: SceneObject) -> bool:
    return bool(obj.hulls) and obj.type != UNKNOWN


def _find_antipodal_grasps(obj: SceneObject) -> list[AntipodalGrasp]:
    """Return the object's grasps in the base frame's axes, from the source that suits its kind of model."""
    model = type_of(obj)
    if _is_measured(obj):
        return [_rotate(grasp, obj.yaw) for grasp in sample_grasps(model, obj.uncertainty, True)]
    if model.grip is not None:
        return _list_catalogue_grasps(obj, model.grip)
    if not model.mass:  # It stands fixed, as an obstacle does.
        return []
    return [_rotate(grasp, obj.yaw) for grasp in find_mesh_grasps(model)]


def _list_catalogue_grasps(obj: SceneObject, grip: Grip) -> list[AntipodalGrasp]:
    angles = [obj.yaw + angle for angle in grip.across]
    if not angles:
        # A rim can be pinched all the way round, but opposite directions across a solid are the same grasp.
        angles = list(_ROUND_DIRECTIONS if grip.rim else _ROUND_DIRECTIONS[: len(_ROUND_DIRECTIONS) // 2])
    height = obj.size[2] / 2 - grip.depth
    return [
        AntipodalGrasp((grip.rim * math.cos(angle), grip.rim * math.sin(angle), height), angle, grip.width, UPRIGHT, 0)
        for angle in angles
    ]


def _rotate(grasp: AntipodalGrasp, yaw: float) -> AntipodalGrasp:
    """Turn a grasp about the vertical, from the object's axes to the base frame's."""
    offset = (*rotate_tilt(grasp.offset[:2], yaw), grasp.offset[2])
    return grasp._replace(offset=offset, angle=grasp.angle + yaw, tilt=rotate_tilt(grasp.tilt, yaw))
