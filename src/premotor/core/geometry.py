"""Small geometric helpers that several packages share."""

import math

import numpy as np
import shapely

from premotor.core.arrays import Array


def yaw_matrix(yaw: float) -> Array:
    """The 3 x 3 rotation about z by that many radians."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])


def convex_outline(points: Array) -> shapely.Geometry:
    """The convex hull of N x 2 or N x 3 points, seen from above. It is a line or empty if they span no area."""
    flat = points[:, :2]
    return (shapely.linestrings(flat) if len(flat) > 1 else shapely.multipoints(flat)).convex_hull
