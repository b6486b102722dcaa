"""Small geometric helpers that several packages share."""

import math

import numpy as np
import shapely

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
