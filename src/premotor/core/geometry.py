"""Small geometric helpers that several packages share."""

import math

import numpy as np

from premotor.robot import Array


def yaw_matrix(yaw: float) -> Array:
    """The 3 x 3 rotation about z by that many radians."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
