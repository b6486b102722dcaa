"""Finds the table in a frame. A small disagreement with the camera's pose is corrected, and a large one is named."""

import math
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.scene import BOUNDS
from premotor.robots.interface import Frame, pixel_rays

MAX_TILT = 6.0
"""Degrees."""
MAX_OFFSET = 0.03

_SEARCH_BAND = 0.08
"""How far from z = 0, in metres, the largest tilt and offset that are corrected can put a point of the table."""
_MIN_TABLE_SHARE = 0.04
_MAX_SEEN_THROUGH = 0.12
_USUAL_SCALES = (1, 0.01, 0.001, 0.00025, 0.0002, 0.0001)


class EmptyDepthError(InputError):
    """The fault is the picture's, whatever the pose."""


class LevelledFrame(NamedTuple):
    """A frame whose table is at z = 0, and the degrees and metres by which its pose was corrected."""

    frame: Frame
    tilt: float
    offset: float


def level_frame(frame: Frame, scale: float = 1.0) -> LevelledFrame:
    """Raises `InputError` if the depth and the pose cannot both be right. `scale` is for the message alone."""
    step = max(frame.depth.shape[1] // 120, 1)
    depth = frame.depth[::step, ::step]
    if (depth > 0).mean() < 0.1:
        raise EmptyDepthError(f"only {100 * (depth > 0).mean():.0f}% of the depth image has a reading")
    rays = pixel_rays(frame.intrinsics, *frame.depth.shape)[::step, ::step][depth > 0]
    points = rays * depth[depth > 0, None]
    over_table = _aimed_at_table(rays, frame.pose)
    up, height = _plane_near_zero(points, frame.pose) or _plane(
        points[over_table] if over_table.mean() > 0.05 else points
    )
    tilt, stated = _tilt(frame.pose, up), frame.pose[2, 3]
    if tilt > MAX_TILT or stated < 0.05:
        found = f"the pose tilts the table by {tilt:.0f} degrees" if tilt > MAX_TILT else "the pose is under the table"
        raise InputError(f"{found}; {_pose_hint(frame.pose, up, height)}")
    if abs(stated - height) > MAX_OFFSET:
        found = f"the depth puts the table {height:.3g} m below the camera, and the pose {stated:.3g} m"
        raise InputError(f"{found}; {_scale_hint(scale * stated / height, scale)}")
    if over_table.mean() <= 0.05:
        raise InputError(f"by this pose the camera does not look at the arm's part of the table, {BOUNDS}")
    from scipy.spatial.transform import Rotation

    pose = frame.pose.copy()
    turn = Rotation.from_matrix(pose[:3, :3])
    pose[:3, :3], pose[2, 3] = (Rotation.align_vectors([(0, 0, 1)], [turn.apply(up)])[0] * turn).as_matrix(), height
    return LevelledFrame(replace(frame, pose=pose), tilt, height - stated)


def views_disagree(first: Frame, second: Frame) -> bool:
    """Whether one of two levelled frames sees right through much of what stands on the table in the other."""
    from scipy.ndimage import minimum_filter

    for frame, other in ((first, second), (second, first)):
        x, y, z = (points := frame.points()[::3, ::3][frame.depth[::3, ::3] > 0]).T
        pixels, depth = other.project(points[(z > 0.02) & (z < 0.3) & _over_table(x, y)])
        inside = ((pixels >= 0) & (pixels < other.depth.shape[::-1])).all(axis=1) & (depth > 0)
        columns, rows = pixels[inside].astype(int).T
        nearest = minimum_filter(np.where(other.depth > 0, other.depth, np.inf), 5)[rows, columns]
        through = (nearest > depth[inside] + 0.015)[np.isfinite(nearest)]
        if len(through) > 100 and through.mean() > _MAX_SEEN_THROUGH:
            return True
    return False


def _over_table(x: Array, y: Array) -> Any:
    return (x > BOUNDS.x[0]) & (x < BOUNDS.x[1]) & (np.abs(y) < BOUNDS.y[1])


def _aimed_at_table(rays: Array, pose: Array) -> Any:
    ways = rays @ pose[:3, :3].T
    x, y = (pose[:2, 3] - ways[:, :2] * pose[2, 3] / np.minimum(ways[:, 2:], -1e-6)).T
    return (ways[:, 2] < 0) & _over_table(x, y)


def _plane_near_zero(points: Array, pose: Array) -> tuple[Array, float] | None:
    """The plane near the pose's z = 0, if there is one. A floor that fills the picture is too far below to count."""
    x, y, z = (points @ pose[:3, :3].T + pose[:3, 3]).T
    near = _over_table(x, y) & (np.abs(z) < _SEARCH_BAND)
    if near.mean() < _MIN_TABLE_SHARE:
        return None
    try:
        up, height = _plane(points[near])
    except InputError:
        return None
    return (up, height) if _tilt(pose, up) <= MAX_TILT else None


def _plane(points: Array) -> tuple[Array, float]:
    """The plane with most points on it and fewest behind it: its normal towards the camera, and its distance."""
    rng, thickness = np.random.default_rng(0), 0.008 * np.median(points[:, 2])
    a, b, c = rng.choice(points, (3, 300))
    normals = np.cross(b - a, c - a)
    normals *= -np.sign((normals * a).sum(1, keepdims=True)) / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-30)
    above = rng.choice(points, 2000) @ normals.T - (normals * a).sum(axis=1)
    votes = (np.abs(above) < thickness).sum(axis=0) - 0.5 * (above < -2 * thickness).sum(axis=0)
    best = np.where(np.linalg.norm(normals, axis=1) > 0.5, votes, -np.inf).argmax()
    normal, middle = normals[best], a[best]
    for _ in range(4):
        near = points[np.abs(misses := (points - middle) @ normal) < thickness]
        if len(near) < 0.15 * len(points):
            raise InputError("the depth image shows no flat table")
        middle, thickness = near.mean(axis=0), min(thickness, 5 * np.median(np.abs(misses)) + thickness / 20)
        normal = np.linalg.svd(near - middle, full_matrices=False)[2][2]
    return -normal * np.sign(normal @ middle), abs(float(normal @ middle))


def _tilt(pose: Array, up: Array) -> float:
    return math.degrees(math.acos(np.clip(pose[2, :3] @ up, -1, 1)))


def _pose_hint(pose: Array, up: Array, height: float) -> str:
    readings: dict[str, Any] = {
        "it seems to be the inverse: give the transform from the camera's frame to the base's": np.linalg.inv(pose),
        "it seems to have OpenGL's axes: the camera's y must point down, and its z ahead": pose * (1, -1, -1, 1),
        "it seems to be of ROS's camera link: give the optical frame": pose[:, [1, 2, 0, 3]] * (-1, -1, 1, 1),
    }
    fitting = (hint for hint, other in readings.items() if _tilt(other, up) < MAX_TILT and other[2, 3] > 0.5 * height)
    return next(fitting, "check the pose and the intrinsics, and that a quaternion is in the order x, y, z, w")


def _scale_hint(fitting: float, given: float) -> str:
    if usual := [scale for scale in _USUAL_SCALES if abs(fitting / scale - 1) < 0.08 and scale != given]:
        return f"the depth scale seems to be {usual[0]:g} metres a unit, not {given:g}"
    return "check the depth scale, and the pose's z, which is measured from the table top"


levelled = level_frame  # TRANSITIONAL
Levelled = LevelledFrame  # TRANSITIONAL
disagree = views_disagree  # TRANSITIONAL
