"""Read a camera's pose from a matrix, a position and a quaternion, or ROS's pose and TF messages."""

from collections.abc import Sequence

import numpy as np
from pydantic import field_validator

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.validation import FileModel, KeysError, validate
from premotor.robots.cameras.messages import Section, flatten_matrix, read_square_matrix
from premotor.robots.cameras.tf_tree import Transform, camera_in_base

WRAPPER_KEYS = ("transforms", "transform", "pose")
"""The keys under which a message holds its pose."""

_SYNONYMS = {"translation": "position", "orientation": "quaternion", "rotation": "quaternion"}
_MAX_NESTING = 4
"""Enough for a TFMessage or a PoseWithCovarianceStamped under `pose`."""
_MAX_TRANSFORMS = 1000
_MAX_DISTANCE = 5.0
"""Metres from the base. A camera further off has its position in other units."""
_LAST_ROW_TOLERANCE = 1e-6
_ORTHONORMAL_TOLERANCE = 0.02
_UNIT_LENGTH_TOLERANCE = 0.01
"""How far a pose's last row, its rotation and a quaternion's length may be from exact, since files round numbers."""


class PoseParts(FileModel):
    """A pose as a position and a quaternion."""

    position: tuple[float, float, float]
    """[x, y, z] in metres."""
    quaternion: tuple[float, float, float, float]
    """A unit quaternion, in the order [x, y, z, w]."""

    @classmethod
    def read_keys(cls, mapping: object) -> dict[str, object]:
        """Accept ROS's names for the two parts, and ignore the names of the frames."""
        if not isinstance(mapping, dict):
            return super().read_keys(mapping)
        parts = {}
        for key, value in mapping.items():
            name = _SYNONYMS.get(documents.normalize_words(key), key)
            if name in parts:
                raise InputError(f'"{name}" is given twice')
            if key not in ("header", "child_frame_id"):
                parts[name] = value
        return super().read_keys(parts)

    @field_validator("position", mode="before")
    @classmethod
    def _read_position(cls, value: object) -> list[float]:
        return _read_vector(value, "xyz", "position")

    @field_validator("quaternion", mode="before")
    @classmethod
    def _read_quaternion(cls, value: object) -> list[float]:
        quaternion = _read_vector(value, "xyzw", "quaternion")
        length = np.hypot.reduce(quaternion)
        if abs(length - 1) > _UNIT_LENGTH_TOLERANCE:
            raise InputError(f"the quaternion's length is {length:.3g}, and must be 1")
        return quaternion

    def to_matrix(self) -> Array:
        """Return the 4 x 4 transform."""
        from scipy.spatial.transform import Rotation

        pose = np.eye(4)
        pose[:3, :3] = Rotation.from_quat(self.quaternion).as_matrix()
        pose[:3, 3] = self.position
        return pose


def read_pose(messages: Sequence[object], where: str, camera_frame: str = "") -> Array:
    """Return the 4 x 4 transform from the camera's optical frame to the robot's base frame.

    Args:
        messages: Poses in any form that Premotor reads. Named TF transforms are chained.
        where: The file, for error messages.
        camera_frame: The TF name of the optical frame, if the camera file gives it.
    """
    transforms: list[Transform] = []
    for message in messages:
        _collect_transforms(message, where, transforms)
    return check_pose(camera_in_base(transforms, camera_frame, where), where)


def frame_id(section: Section) -> str:
    """Return the frame that a ROS message's header names, or "" if it names none."""
    return _frame_name(section.child("header").get("frame_id")) if isinstance(section.get("header"), dict) else ""


def check_pose(pose: Array, where: str = "") -> Array:
    """Return the pose, or raise `InputError` with its fault."""
    if fault := pose_fault(pose):
        raise documents.error_at(where, fault)
    return pose


def pose_fault(pose: Array) -> str:
    """Say why a 4 x 4 matrix cannot be a camera's pose, or return "" if it can."""
    if fault := _rigidity_fault(pose):
        return fault
    if (distance := np.hypot.reduce(pose[:3, 3])) > _MAX_DISTANCE:
        return f"the pose puts the camera {distance:.4g} m from the robot; it is in metres, not millimetres"
    return ""


def invert_extrinsic(world_to_camera: Array, where: str) -> Array:
    """Turn a world-to-camera transform, as Open3D and BOP store it, into the camera's pose."""
    return np.linalg.inv(check_pose(world_to_camera, where)).astype(float)


def _rigidity_fault(pose: Array) -> str:
    rotation = pose[:3, :3].clip(-2, 2)  # Absurd values would overflow below.
    if np.abs(pose[3] - (0, 0, 0, 1)).max() > _LAST_ROW_TOLERANCE:
        return "the pose's last row must be [0, 0, 0, 1]; it may be transposed"
    if np.abs(rotation @ rotation.T - np.eye(3)).max() > _ORTHONORMAL_TOLERANCE or np.linalg.det(rotation) < 0:
        return "the pose's upper left 3 x 3 is no rotation"
    return ""


def _frame_name(value: object) -> str:
    return value.strip("/") if isinstance(value, str) else ""


def _collect_transforms(
    value: object, where: str, transforms: list[Transform], frames: tuple[str, str] = ("", ""), depth: int = 0
) -> None:
    """Append each transform in a message to `transforms`. `frames` are the parent and child that its wrappers name."""
    if depth > _MAX_NESTING or len(transforms) > _MAX_TRANSFORMS:
        raise InputError(f"{where}: the transforms are too many or nested too deeply; keep only the camera's")
    if isinstance(value, list) and value and all(isinstance(item, dict) for item in value):
        for item in value:
            _collect_transforms(item, where, transforms, frames, depth + 1)
    elif isinstance(value, dict) and "data" not in value:
        section = Section(value, f"{where}, pose")
        frames = frame_id(section) or frames[0], _frame_name(section.get("child_frame_id")) or frames[1]
        if key := section.key(*WRAPPER_KEYS):
            _collect_transforms(section.get(key), where, transforms, frames, depth + 1)
        else:
            transforms.append(Transform(*frames, validate(PoseParts, value, section.where).to_matrix()))
    else:
        matrix = read_square_matrix(value, 4, "pose", where, alternative="a position and a quaternion")
        if fault := _rigidity_fault(matrix):
            raise InputError(f"{where}: {fault}")
        transforms.append(Transform(*frames, matrix))


def _read_vector(value: object, axes: str, what: str) -> list[float]:
    """Read a vector from a list, or from a mapping with a key for each axis."""
    value = flatten_matrix(value)
    if isinstance(value, dict):
        try:
            by_axis = documents.read_fields(value, tuple(axes), needed=axes)
        except InputError as error:
            raise KeysError(str(error)) from error
        value = [by_axis[axis] for axis in axes]
    return documents.read_numbers(value, (len(axes),), what, f"[{', '.join(axes)}]")
