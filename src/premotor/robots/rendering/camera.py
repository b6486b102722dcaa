"""A pinhole camera, with the axes of `Frame`."""

import math
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from premotor.core.arrays import Array


@dataclass(frozen=True)
class Camera:
    pose: Array
    width: int = 640
    height: int = 480
    fovy: float = 65.0
    """The vertical field of view, in degrees."""

    @property
    def intrinsics(self) -> Array:
        focal = self.height / 2 / math.tan(math.radians(self.fovy) / 2)
        return np.array([[focal, 0, (self.width - 1) / 2], [0, focal, (self.height - 1) / 2], [0, 0, 1]])


def looking_at(eye: ArrayLike, target: ArrayLike, up: ArrayLike = (1, 0, 0)) -> Array:
    """A camera pose. With the default `up`, a picture from above has +y on its left."""
    forward = np.subtract(target, eye, dtype=float)
    forward /= np.linalg.norm(forward)
    right = np.cross(forward, np.asarray(up))
    right /= np.linalg.norm(right)
    pose = np.eye(4)
    pose[:3] = np.column_stack([right, np.cross(forward, right), forward, np.asarray(eye)])
    return pose
