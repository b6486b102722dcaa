"""Lists the grasps from above that a gripper has for an object, whatever stands round it."""

import math
from dataclasses import replace
from itertools import product

import numpy as np

from premotor.core.faults import Fault, FaultKind, Quantity
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import Grip
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.arms.gripper import Gripper
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.robots.tool_pose import UPRIGHT, pointing_down, rotate_tilt
from premotor.tools.motion.transfer import Grasp
from premotor.tools.placement.grasping.antipodal import AntipodalGrasp
from premotor.tools.placement.grasping.grasp_sampling import MAX_UNCERTAINTY, sample_grasps
from premotor.tools.placement.grasping.mesh_grasps import find_mesh_grasps
from premotor.tools.placement.grasping.side_grasps import find_side_grasps
from premotor.tools.placement.grasping.suction_grasps import find_suction_grasps

_PREFERRED_YAW_SHARE = 2 / 3
"""The least twisted yaw is this share of the way from the object's bearing to the middle of the wrist's range."""
_OPENING_CLEARANCE = 0.012
"""How much wider than an exactly known object the fingers open, in metres."""
_TIGHT_CLEARANCE = 0.006
"""The same where room is short. Only a measured shape gets it, since its uncertainty widens the opening too."""
_ROUND_DIRECTIONS = np.arange(12) * math.pi / 6
"""The closing directions to try on a round object, in radians."""
_MIN_SPARE_OPENING = 0.005
"""An object with no grasp is reported as too wide if it leaves the open fingers less than this, in metres."""
_MIN_PINCH_SPARE = 0.002
"""The catalogue's grasp is used only if it leaves them this much."""
_EDGE_ALLOWANCE = 0.001
"""A fingertip's rounded edge slides past an object that it overlaps by this much, in metres."""
_PALM_CLEARANCE = 0.004
"""Short fingers take a shallower grasp, to keep the palm this far above the object, in metres."""
_SUPPORT_GAP = 0.001
"""The fingertips stay this far above the object's support, beyond the calibration's error, in metres."""


def generate_grasps(obj: SceneObject, calibration_error: float = 0.0, arm: ArmModel = DEFAULT_ARM) -> list[Grasp]:
    """List every grasp of the object that the wrist can make, the most secure and then the least twisted first.

    A measured shape's grasps are then listed again with the fingers less wide open, for where room is short.

    Args:
        obj: The object.
        calibration_error: How far off it may have been seen, in metres. The fingers open wider by this on each side as
            far as they can, and keep this much above its support. Grasps that leave too little room are left out.
        arm: Gives the gripper, and the range of the wrist.

    Returns:
        Grasps in the base frame, for the object's present pose. Empty if the hand cannot hold it.
    """
    gripper = arm.gripper
    preferred_yaw = arm.reach.bearing(obj.x, obj.y) + _PREFERRED_YAW_SHARE * sum(arm.reach.yaw_range()) / 2
    ranked = []
    clearances = (_OPENING_CLEARANCE, _TIGHT_CLEARANCE) if _is_measured(obj) else (_OPENING_CLEARANCE,)
    for clearance, (offset, angle, width, tilt, rank) in product(clearances, _find_antipodal_grasps(obj, gripper)):
        opening = gripper.opening_for(width, clearance + 2 * (obj.uncertainty + calibration_error))
        # The fingers close along y, a quarter turn from the tool's yaw, and half a turn gives the same contacts.
        for half_turns in (-1.5, -0.5, 0.5, 1.5):
            yaw = angle % math.pi + math.pi * half_turns
            if not wrist_allows(obj, yaw, arm):
                continue
            nominal = Grasp(offset, float(yaw), opening, tilt, float(width))
            if grasp := _allow_for_error(nominal, obj, calibration_error, gripper):
                ranked.append(((-clearance, rank, abs(yaw - preferred_yaw)), grasp))
    return list(dict.fromkeys(grasp for _, grasp in sorted(ranked, key=lambda entry: entry[0])))


def is_graspable(obj: SceneObject, arm: ArmModel = DEFAULT_ARM) -> bool:
    """Return whether the hand has any grasp for the object.

    For a measured shape this is quicker than `generate_grasps`: a tilted hand is tried only if an upright one fails.
    """
    if not _is_measured(obj) or arm.gripper.is_suction:
        return bool(generate_grasps(obj, 0.0, arm) or find_side_grasps(obj, arm))
    return any(sample_grasps(type_of(obj), obj.uncertainty, arm.gripper, tilted) for tilted in (False, True))


def check_graspable(obj: SceneObject, arm: ArmModel = DEFAULT_ARM) -> None:
    """Check that the hand has a grasp for the object. An unknown obstacle is left for the caller to refuse.

    Raises:
        Fault: If its shape is too uncertain (of kind `UNSEEN`), or it is too wide, too low or too sloping.
    """
    if obj.uncertainty > MAX_UNCERTAINTY:
        raise Fault(
            f"the camera gave no depth on {obj.id}, so its shape is not known; "
            "a view from another side, or from nearer, would help",
            FaultKind.NO_GRASP,
            FaultKind.UNSEEN,
            objects=[obj.id],
            quantity=Quantity("uncertainty", obj.uncertainty, "m", limit=MAX_UNCERTAINTY),
            suggestion="Decline.",
        )
    if obj.type == UNKNOWN or is_graspable(obj, arm):
        return
    width, max_opening = min(obj.size[:2]), arm.gripper.max_opening
    if arm.gripper.is_suction:
        description, quantity = f"{obj.id} is too heavy for the cup, or has no smooth top for it to seal on", None
    elif width < max_opening - _MIN_SPARE_OPENING:
        description, quantity = f"{obj.id} is too low or too sloping for the fingers to hold from above", None
    else:
        sizes = f"it is {1000 * width:.0f} mm across, and the hand opens {1000 * max_opening:.0f} mm"
        description = f"{obj.id} is too wide for the hand: {sizes}"
        quantity = Quantity("width", width, "m", limit=max_opening)
    suggestion = "Leave it where it is, and decline."
    raise Fault(description, FaultKind.NO_GRASP, objects=[obj.id], quantity=quantity, suggestion=suggestion)


def check_calibration_error(obj: SceneObject, error: float, arm: ArmModel = DEFAULT_ARM) -> None:
    """Raise a `Fault` if the hand has grasps for the object, but none that is safe with this error, in metres."""
    grasps = generate_grasps(obj, 0.0, arm)
    if not grasps or generate_grasps(obj, error, arm):
        return
    room = (arm.gripper.max_opening - min(grasp.width for grasp in grasps)) / 2
    if error > room + _EDGE_ALLOWANCE:
        cause = f"the open fingers have only {1000 * room:.1f} mm on each side of {obj.id}"
    else:
        cause = f"{obj.id} is too low for the fingertips to stay that far above what it stands on"
    raise Fault(
        f"the camera's calibration may be {1000 * error:.1f} mm off, and {cause}; calibrating it again would help",
        FaultKind.NO_GRASP,
        objects=[obj.id],
        quantity=Quantity("calibration error", error, "m"),
        suggestion="Decline.",
    )


def wrist_allows(obj: SceneObject, yaw: float, arm: ArmModel) -> bool:
    """Return whether the last joint can give the tool this yaw (radians, base frame) over the object."""
    least, greatest = arm.reach.yaw_range()
    return least < yaw - arm.reach.bearing(obj.x, obj.y) < greatest


def _allow_for_error(grasp: Grasp, obj: SceneObject, error: float, gripper: Gripper) -> Grasp | None:
    """Raise a low grasp until its fingertips clear the support by the error. None if the hand has too little room."""
    if gripper.is_suction or (not error and not _is_below_support(grasp, obj, gripper)):
        return grasp
    if error > (grasp.opening - grasp.width) / 2 + _EDGE_ALLOWANCE:
        return None
    half_length = grasp.opening / 2 + gripper.finger_thickness[0]
    tips = list(
        product((-gripper.pad_size / 2, gripper.pad_size / 2), (-half_length, half_length), [gripper.tip_depth])
    )
    x, y, z = grasp.offset
    lowest = obj.position[2] + z + float((tips @ pointing_down(np.zeros(3), grasp.yaw, grasp.tilt)[2, :3]).min())
    safe_height = obj.bottom + _SUPPORT_GAP + error
    if lowest >= safe_height:
        return grasp
    return replace(grasp, offset=(x, y, z + safe_height - lowest)) if safe_height + error < obj.top else None


def _is_below_support(grasp: Grasp, obj: SceneObject, gripper: Gripper) -> bool:
    """The catalogue's depths suit short fingertips. Longer ones may reach the table."""
    return not any(grasp.tilt) and obj.position[2] + grasp.offset[2] - gripper.tip_depth < obj.bottom


def _is_measured(obj: SceneObject) -> bool:
    return bool(obj.hulls) and obj.type != UNKNOWN


def _find_antipodal_grasps(obj: SceneObject, gripper: Gripper) -> list[AntipodalGrasp]:
    """Return the object's grasps in the base frame's axes, from the source that suits its kind of model."""
    model = type_of(obj)
    if gripper.is_suction:
        return [_rotate(grasp, obj.yaw)._replace(angle=grasp.angle) for grasp in find_suction_grasps(model, gripper)]
    if _is_measured(obj):
        return [_rotate(grasp, obj.yaw) for grasp in sample_grasps(model, obj.uncertainty, gripper, True)]
    if model.grip is not None:
        fits = model.grip.width + _MIN_PINCH_SPARE < gripper.max_opening
        return _list_catalogue_grasps(obj, model.grip, gripper) if fits else []
    if not model.mass:  # It stands fixed, as an obstacle does.
        return []
    return [_rotate(grasp, obj.yaw) for grasp in find_mesh_grasps(model, gripper)]


def _list_catalogue_grasps(obj: SceneObject, grip: Grip, gripper: Gripper) -> list[AntipodalGrasp]:
    angles = [obj.yaw + angle for angle in grip.across]
    if not angles:
        # A rim can be pinched all the way round, but opposite directions across a solid are the same grasp.
        angles = list(_ROUND_DIRECTIONS if grip.rim else _ROUND_DIRECTIONS[: len(_ROUND_DIRECTIONS) // 2])
    height = obj.size[2] / 2 - min(grip.depth, gripper.palm_height - _PALM_CLEARANCE)
    return [
        AntipodalGrasp((grip.rim * math.cos(angle), grip.rim * math.sin(angle), height), angle, grip.width, UPRIGHT, 0)
        for angle in angles
    ]


def _rotate(grasp: AntipodalGrasp, yaw: float) -> AntipodalGrasp:
    """Turn a grasp about the vertical, from the object's axes to the base frame's."""
    offset = (*rotate_tilt(grasp.offset[:2], yaw), grasp.offset[2])
    return grasp._replace(offset=offset, angle=grasp.angle + yaw, tilt=rotate_tilt(grasp.tilt, yaw))
