"""A capture's camera file: the intrinsics, the depth scale, and the camera's pose in the robot's base frame."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from premotor.core import documents
from premotor.errors import InputError
from premotor.robot import Array

FORMAT = 1

_KEYS = ("intrinsics", "depth_scale", "pose", "width", "height", "distortion", "format")
_LENS = ("fx", "fy", "cx", "cy")


@dataclass(frozen=True, eq=False)
class CameraFile:
    intrinsics: Array
    depth_scale: float
    """Metres in one unit of the depth image."""
    pose: Array
    size: tuple[float, ...]
    """The width and height that the intrinsics are for, if the file gives them."""

    def check_size(self, width: int, height: int, file: Path) -> None:
        centre = self.intrinsics[:2, 2]
        if self.size not in ((), (width, height)) or np.abs(centre / (width, height) - 0.5).max() > 0.15:
            raise InputError(
                f"{file}: the intrinsics, with their centre at ({centre[0]:g}, {centre[1]:g}), "
                f"are not for a picture of {width} x {height}"
            )
        if (
            not 0.2 < self.intrinsics[0, 0] / width < 10
            or not 0.8 < self.intrinsics[0, 0] / self.intrinsics[1, 1] < 1.25
        ):
            raise InputError(f"{file}: fx and fy are focal lengths in pixels, near each other and near the width")


def read_camera(file: Path) -> CameraFile:
    given = documents.fields(documents.read_document(file), _KEYS, str(file), needed=_KEYS[:3])
    documents.check_format(given, FORMAT, file)
    if any(documents.numbers(given.get("distortion", []), range(15), "distortion", "a list", str(file))):
        raise InputError(f"{file}: undistort the pictures first, and give the intrinsics that they then have")
    if (scale := documents.number(given["depth_scale"], "depth_scale", str(file))) <= 0:
        raise InputError(f"{file}: depth_scale is the metres in one unit of depth, such as 0.001")
    lens = given["intrinsics"]
    if isinstance(lens, dict):
        lens = documents.fields(lens, (*_LENS, "width", "height"), where := f"{file}, intrinsics", needed=_LENS)
        fx, fy, cx, cy = (documents.number(lens[name], name, where) for name in _LENS)
        intrinsics, given = np.array([[fx, 0, cx], [0, fy, cy], [0, 0, 1]]), lens | given
    else:
        intrinsics = _matrix(lens, 3, "intrinsics", "fx, fy, cx and cy", file)
    if (intrinsics[2] != (0, 0, 1)).any() or intrinsics.diagonal().min() <= 0:
        raise InputError(f"{file}: the intrinsics' rows are [fx, 0, cx], [0, fy, cy] and [0, 0, 1], with fx above 0")
    sides = ("width", "height") if {"width", "height"} <= set(given) else ()
    size = tuple(documents.number(given[side], side, str(file)) for side in sides)
    return CameraFile(intrinsics, scale, _pose(given["pose"], file), size)


def _matrix(value: Any, side: int, what: str, other: str, file: Path) -> Array:
    rows = isinstance(value, list) and all(isinstance(row, list) and len(row) == side for row in value)
    flat = [each for row in value for each in row] if rows else value
    form = f"{other}, or {side} rows of {side} numbers"
    return np.reshape(documents.numbers(flat, (side * side,), what, form, str(file)), (side, side))


def _pose(value: Any, file: Path) -> Array:
    if isinstance(value, dict):
        from scipy.spatial.transform import Rotation

        value = {"quaternion" if documents.plain(key) == "orientation" else key: each for key, each in value.items()}
        given = documents.fields(value, keys := ("position", "quaternion"), where := f"{file}, pose", needed=keys)
        turn = _vector(given["quaternion"], "xyzw", "quaternion", where)
        if abs(np.linalg.norm(turn) - 1) > 0.01:
            raise InputError(f"{where}: the quaternion's length is {np.linalg.norm(turn):.3g}, and must be 1")
        pose = np.eye(4)
        pose[:3, :3] = Rotation.from_quat(turn).as_matrix()
        pose[:3, 3] = _vector(given["position"], "xyz", "position", where)
    else:
        pose = _matrix(value, 4, "pose", "a position and a quaternion", file)
    if fault := pose_fault(pose):
        raise InputError(f"{file}: {fault}")
    return pose


def pose_fault(pose: Array) -> str:
    turn = pose[:3, :3]
    if np.abs(pose[3] - (0, 0, 0, 1)).max() > 1e-6:
        return "the pose's last row must be [0, 0, 0, 1]; it may be transposed"
    if np.abs(turn @ turn.T - np.eye(3)).max() > 0.02 or np.linalg.det(turn) < 0:
        return "the pose's upper left 3 x 3 is no rotation"
    if (distance := np.linalg.norm(pose[:3, 3])) > 5:
        return f"the pose puts the camera {distance:.0f} m from the robot; it is in metres, not millimetres"
    return ""


def _vector(value: Any, axes: str, what: str, where: str) -> list[float]:
    if isinstance(value, dict):
        named = documents.fields(value, tuple(axes), f"{where}, {what}", needed=axes)
        value = [named[axis] for axis in axes]
    return documents.numbers(value, (len(axes),), what, f"[{', '.join(axes)}]", where)
