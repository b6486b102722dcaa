"""Brings levelled views into agreement. What the table's plane cannot correct is each view's x, y and yaw."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from premotor.core.arrays import Array
from premotor.core.scene import BOUNDS, CENTER
from premotor.robots.interface import Frame

MAX_SHIFT = 0.024
"""The largest correction, in metres. Views that are farther apart show a wrong pose or a changed table."""

_LEVER = 0.25
"""A yaw is searched as the shift that it causes at this distance from the middle of the table, in metres."""
_STEPS = (0.008, 0.004, 0.002, 0.001)
_RESOLUTION = 0.003
"""The search is no more accurate than this, in metres, so a smaller offset is left alone."""
_AGREEMENT = 0.004
_MAX_PENALTY = 0.012
_IN_AGREEMENT = 0.025
"""The share of the points that one view may see through in another, from pixel rounding alone."""
_SAMPLES = 1200
_STRIDE = 3


class Aligned(NamedTuple):
    """The corrected frames, and the largest disagreement that was found between two, in metres."""

    frames: list[Frame]
    shift: float


def align_views(frames: Sequence[Frame]) -> Aligned:
    """Move each view onto the first, and then all together so that the mean of the poses stays as it was."""
    if len(frames) < 2:
        return Aligned(list(frames), 0.0)
    points = [_object_points(frame) for frame in frames]
    offsets = [
        np.zeros(3),
        *(_offset(frames[0], points[0], *other) for other in zip(frames[1:], points[1:], strict=True)),
    ]
    if not np.any(offsets):
        return Aligned(list(frames), 0.0)
    mean = np.mean(offsets, axis=0)
    moved = [replace(f, pose=_transform(offset - mean) @ f.pose) for f, offset in zip(frames, offsets, strict=True)]
    return Aligned(moved, float(np.linalg.norm(offsets, axis=1).max()))


def _object_points(frame: Frame) -> Array:
    intrinsics = frame.intrinsics / [[_STRIDE], [_STRIDE], [1]]
    coarse = replace(frame, depth=frame.depth[::_STRIDE, ::_STRIDE], intrinsics=intrinsics)
    x, y, z = (points := coarse.points()[coarse.depth > 0]).T
    points = points[(z > 0.012) & (z < 0.3) & (x > BOUNDS.x[0]) & (x < BOUNDS.x[1]) & (np.abs(y) < BOUNDS.y[1])]
    return points[:: 1 + len(points) // _SAMPLES]


def _transform(offset: Array) -> Array:
    """The motion for a shift in x and y, and a yaw about the middle of the table."""
    cos, sin = np.cos(offset[2] / _LEVER), np.sin(offset[2] / _LEVER)
    transform = np.eye(4)
    transform[:2, :2] = [[cos, -sin], [sin, cos]]
    transform[:2, 3] = offset[:2] + CENTER - transform[:2, :2] @ CENTER
    return transform


def _depth_behind(frame: Frame, points: Array) -> Array:
    """How far beyond each point the camera's reading is, for the points that it has a reading for."""
    pixels, depth = frame.project(points)
    columns, rows = np.rint(pixels).astype(int).T
    inside = (columns >= 0) & (columns < frame.depth.shape[1]) & (rows >= 0) & (rows < frame.depth.shape[0])
    measured = frame.depth[rows[inside], columns[inside]]
    return (measured - depth[inside])[measured > 0]


def _offset(fixed: Frame, fixed_points: Array, moving: Frame, moving_points: Array) -> Array:
    """A pattern search for the offset at which neither view sees through the other's surfaces."""

    def gaps(offset: Array) -> Array:
        transform = _transform(offset)
        moved = moving_points @ transform[:3, :3].T + transform[:3, 3]
        other = replace(moving, pose=transform @ moving.pose)
        return np.r_[_depth_behind(fixed, moved), _depth_behind(other, fixed_points)]

    def cost(offset: Array) -> float:
        behind = gaps(offset)
        mismatch = behind.clip(0, _MAX_PENALTY) + 0.3 * (-behind).clip(0, _MAX_PENALTY)
        return float(mismatch.mean() + 0.01 * np.linalg.norm(offset)) if len(behind) else np.inf

    offset = np.zeros(3)
    if len(at_rest := gaps(offset)) < 100 or (at_rest > _AGREEMENT).mean() < _IN_AGREEMENT:
        return offset
    moves = [*(np.array([x, y, 0]) for x, y in product((0, -1, 1), repeat=2)), np.eye(3)[2], -np.eye(3)[2]]
    for step in _STEPS:
        for _ in range(4):
            options = [offset + step * move for move in moves]
            best = min((option for option in options if np.linalg.norm(option) <= MAX_SHIFT), key=cost)
            if best is options[0]:
                break
            offset = best
    return offset if np.linalg.norm(offset) > _RESOLUTION else np.zeros(3)


align = align_views  # TRANSITIONAL
