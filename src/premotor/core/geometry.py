"""Small geometric helpers that several packages share."""

import math

import numpy as np
import shapely
from numpy.typing import ArrayLike

from premotor.core.arrays import Array


def yaw_matrix(yaw: float) -> Array:
    """Return the 3 x 3 matrix of a rotation about z by `yaw` radians."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def convex_outline(points: Array) -> shapely.Geometry:
    """Return the convex hull of points seen from above. It is a line, a point or empty if they span no area.

    Args:
        points: Shape (N, 2) or (N, 3).
    """
    flat = points[:, :2]
    return (shapely.linestrings(flat) if len(flat) > 1 else shapely.multipoints(flat)).convex_hull


def looking_at(eye: ArrayLike, target: ArrayLike, up: ArrayLike = (1, 0, 0)) -> Array:
    """Return the 4 x 4 pose of a camera at `eye` that looks at `target`, both in the base frame.

    `up` is the direction that points up in the picture. With the default, a picture from above has +y on its left.
    """
    forward = np.subtract(target, eye, dtype=float)
    forward /= np.linalg.norm(forward)
    right = np.cross(forward, np.asarray(up))
    right /= np.linalg.norm(right)
    down = np.cross(forward, right)
    pose = np.eye(4)
    pose[:3] = np.column_stack([right, down, forward, np.asarray(eye)])
    return pose
