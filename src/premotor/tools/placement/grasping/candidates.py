"""Lists the grasps that the parallel-jaw hand has for an object, whatever stands round it."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import Grip
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.fr3.kinematics import UPRIGHT, pointing_down, rotate_tilt
from premotor.robots.fr3.model import MAX_OPENING
from premotor.tools.motion.transfer import Grasp
from premotor.tools.placement.grasping import hand_geometry as hand
from premotor.tools.placement.grasping.antipodal import AntipodalGrasp
from premotor.tools.placement.grasping.grasp_sampling import MAX_UNCERTAINTY, sample_grasps
from premotor.tools.placement.grasping.mesh_grasps import find_mesh_grasps

_WRIST_YAW_RANGE = (math.radians(-115), math.radians(205))
"""Tool yaws, less the bearing from the base, that joint 7 allows with room to spare."""
_PREFERRED_YAW = math.radians(30)
"""The tool yaw, less the bearing from the base, that counts as least twisted."""
_OPENING_CLEARANCE = 0.012
"""How much wider than an exactly known object the fingers open, in metres."""
_TIGHT_CLEARANCE = 0.006
"""The same where room is short. Only a measured shape gets it, since its uncertainty widens the opening too."""
_ROUND_DIRECTIONS = np.arange(12) * math.pi / 6
"""The closing directions to try on a round object, in radians."""
_TOO_WIDE = 0.075
"""An object with no grasp is reported as too wide if its narrow side is at least this, in metres."""
_EDGE_ALLOWANCE = 0.001
"""A fingertip's rounded edge slides past an object that it overlaps by this much, in metres."""
_SUPPORT_GAP = 0.001
"""The fingertips stay this far above the object's support, beyond the calibration's error, in metres."""


def generate_grasps(obj: SceneObject, calibration_error: float = 0.0) -> list[Grasp]:
    """List every grasp of the object that the wrist can make, the most secure and then the least twisted first.

    A measured shape's grasps are then listed again with the fingers less wide open, for where room is short.

    Args:
        obj: The object.
        calibration_error: How far off it may have been seen, in metres. The fingers open wider by this on each side as
            far as they can, and keep this much above its support. Grasps that leave too little room are left out.

    Returns:
        Grasps in the base frame, for the object's present pose. Empty if the hand cannot hold it.
    """
    bearing = math.atan2(obj.y, obj.x)
    ranked = []
    clearances = (_OPENING_CLEARANCE, _TIGHT_CLEARANCE) if _is_measured(obj) else (_OPENING_CLEARANCE,)
    for clearance, (offset, angle, width, tilt, rank) in product(clearances, _find_antipodal_grasps(obj)):
        opening = min(MAX_OPENING, width + clearance + 2 * (obj.uncertainty + calibration_error))
        # The fingers close along y, a quarter turn from the tool's yaw, and half a turn gives the same contacts.
        for half_turns in (-1.5, -0.5, 0.5, 1.5):
            yaw = angle % math.pi + math.pi * half_turns
            if not wrist_allows(obj, yaw):
                continue
            nominal = Grasp(offset, float(yaw), opening, tilt, float(width))
            if grasp := _allow_for_error(nominal, obj, calibration_error):
                ranked.append(((-clearance, rank, abs(yaw - bearing - _PREFERRED_YAW)), grasp))
    return list(dict.fromkeys(grasp for _, grasp in sorted(ranked, key=lambda entry: entry[0])))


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


def check_calibration_error(obj: SceneObject, error: float) -> None:
    """Raise a `Fault` if the hand has grasps for the object, but none that is safe with this error, in metres."""
    grasps = generate_grasps(obj)
    if not grasps or generate_grasps(obj, error):
        return
    room = (MAX_OPENING - min(grasp.width for grasp in grasps)) / 2
    if error > room + _EDGE_ALLOWANCE:
        cause = f"the open fingers have only {1000 * room:.1f} mm on each side of {obj.id}"
    else:
        cause = f"{obj.id} is too low for the fingertips to stay that far above what it stands on"
    raise Fault(
        f"the camera's calibration may be {1000 * error:.1f} mm off, and {cause}; calibrating it again would help",
        objects=[obj.id],
        quantity=Quantity("calibration error", error, "m"),
        suggestion="Decline.",
    )


def wrist_allows(obj: SceneObject, yaw: float) -> bool:
    """Return whether joint 7 can give the tool this yaw (radians, base frame) over the object."""
    return _WRIST_YAW_RANGE[0] < yaw - math.atan2(obj.y, obj.x) < _WRIST_YAW_RANGE[1]


def _allow_for_error(grasp: Grasp, obj: SceneObject, error: float) -> Grasp | None:
    """Raise a low grasp until its fingertips clear the support by the error. None if the hand has too little room."""
    if not error:
        return grasp
    if error > (grasp.opening - grasp.width) / 2 + _EDGE_ALLOWANCE:
        return None
    half_length = grasp.opening / 2 + hand.FINGERTIP_THICKNESS
    tips = list(product((-hand.PAD_HALF_SIZE, hand.PAD_HALF_SIZE), (-half_length, half_length), [hand.FINGERTIP_DEPTH]))
    x, y, z = grasp.offset
    lowest = obj.position[2] + z + float((tips @ pointing_down(np.zeros(3), grasp.yaw, grasp.tilt)[2, :3]).min())
    safe_height = obj.bottom + _SUPPORT_GAP + error
    if lowest >= safe_height:
        return grasp
    return replace(grasp, offset=(x, y, z + safe_height - lowest)) if safe_height + error < obj.top else None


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
