"""Read a camera's pose from a matrix, a position and a quaternion, or ROS's pose and TF messages."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.robots.cameras.messages import Section, flattened, square_matrix
from premotor.robots.cameras.tf_tree import Transform, camera_in_base

WRAPPER_KEYS = ("transforms", "transform", "pose")
"""The keys under which a message holds its pose."""

_SYNONYMS = {"translation": "position", "orientation": "quaternion", "rotation": "quaternion"}
_MAX_NESTING = 4
"""Enough for a TFMessage or a PoseWithCovarianceStamped under `pose`."""
_MAX_TRANSFORMS = 1000
_MAX_DISTANCE = 5.0
"""Metres from the base. A camera further off has its position in other units."""


def read_pose(messages: Sequence[Any], where: str, camera_frame: str = "") -> Array:
    """Return the 4 x 4 transform from the camera's optical frame to the robot's base frame.

    Args:
        messages: Poses in any form that Premotor reads. Named TF transforms are chained.
        where: The file, for error messages.
        camera_frame: The TF name of the optical frame, if the camera file gives it.
    """
    transforms: list[Transform] = []
    for message in messages:
        _collect(message, where, transforms)
    return checked_pose(camera_in_base(transforms, camera_frame, where), where)


def frame_id(section: Section) -> str:
    """Return the frame that a ROS message's header names, or "" if it names none."""
    return _frame_name(section.child("header").get("frame_id")) if isinstance(section.get("header"), dict) else ""


def checked_pose(pose: Array, where: str) -> Array:
    """Return the pose, or raise `InputError` with its fault."""
    if fault := pose_fault(pose):
        raise InputError(f"{where}: {fault}")
    return pose


def pose_fault(pose: Array) -> str:
    """Say why a 4 x 4 matrix cannot be a camera's pose, or return "" if it can."""
    if fault := _rigidity_fault(pose):
        return fault
    if (distance := np.hypot.reduce(pose[:3, 3])) > _MAX_DISTANCE:
        return f"the pose puts the camera {distance:.4g} m from the robot; it is in metres, not millimetres"
    return ""


def inverted_extrinsic(world_to_camera: Array, where: str) -> Array:
    """Turn a world-to-camera transform, as Open3D and BOP store it, into the camera's pose."""
    return np.linalg.inv(checked_pose(world_to_camera, where)).astype(float)


def _rigidity_fault(pose: Array) -> str:
    rotation = pose[:3, :3].clip(-2, 2)
    if np.abs(pose[3] - (0, 0, 0, 1)).max() > 1e-6:
        return "the pose's last row must be [0, 0, 0, 1]; it may be transposed"
    if np.abs(rotation @ rotation.T - np.eye(3)).max() > 0.02 or np.linalg.det(rotation) < 0:
        return "the pose's upper left 3 x 3 is no rotation"
    return ""


def _frame_name(value: Any) -> str:
    return value.strip("/") if isinstance(value, str) else ""


def _collect(
    value: Any, where: str, found: list[Transform], frames: tuple[str, str] = ("", ""), depth: int = 0
) -> None:
    """Append each transform in a message to `found`. `frames` are the parent and child that its wrappers name."""
    if depth > _MAX_NESTING or len(found) > _MAX_TRANSFORMS:
        raise InputError(f"{where}: the transforms are too many or nested too deeply; keep only the camera's")
    if isinstance(value, list) and value and all(isinstance(each, dict) for each in value):
        for each in value:
            _collect(each, where, found, frames, depth + 1)
    elif isinstance(value, dict) and "data" not in value:
        section = Section(value, f"{where}, pose")
        frames = frame_id(section) or frames[0], _frame_name(section.get("child_frame_id")) or frames[1]
        if key := section.key(*WRAPPER_KEYS):
            _collect(section.get(key), where, found, frames, depth + 1)
        else:
            found.append(Transform(*frames, _from_parts(value, section.where)))
    else:
        matrix = square_matrix(value, 4, "pose", where, alternative="a position and a quaternion")
        if fault := _rigidity_fault(matrix):
            raise InputError(f"{where}: {fault}")
        found.append(Transform(*frames, matrix))


def _from_parts(entries: dict[str, Any], where: str) -> Array:
    from scipy.spatial.transform import Rotation

    parts = {}
    for key, value in entries.items():
        name = _SYNONYMS.get(documents.plain(key), key)
        if name in parts:
            raise InputError(f'{where}: "{name}" is given twice')
        if key not in ("header", "child_frame_id"):
            parts[name] = value
    parts = documents.fields(parts, ("position", "quaternion"), where, needed=("position", "quaternion"))
    quaternion = np.array(_vector(parts["quaternion"], "xyzw", "quaternion", where))
    if abs((length := np.hypot.reduce(quaternion)) - 1) > 0.01:
        raise InputError(f"{where}: the quaternion's length is {length:.3g}, and must be 1")
    pose = np.eye(4)
    pose[:3, :3] = Rotation.from_quat(quaternion).as_matrix()
    pose[:3, 3] = _vector(parts["position"], "xyz", "position", where)
    return pose


def _vector(value: Any, axes: str, what: str, where: str) -> list[float]:
    if isinstance(value := flattened(value), dict):
        named = documents.fields(value, tuple(axes), f"{where}, {what}", needed=axes)
        value = [named[axis] for axis in axes]
    return documents.numbers(value, (len(axes),), what, f"[{', '.join(axes)}]", where)
