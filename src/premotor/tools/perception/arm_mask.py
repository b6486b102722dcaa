"""Takes the robot's own arm out of a frame."""

from dataclasses import replace

import numpy as np
from scipy.spatial import KDTree

from premotor.limits import NO_LIMITS
from premotor.robot import Frame
from premotor.tools.guard import FrankaGuard
from premotor.tools.perception.tabletop import REGION

_MARGIN = 0.03
"""In metres. It covers calibration error, and the shell and cables that the model's simple shapes leave out."""
_LOWEST = 0.02


def without_arm(frame: Frame) -> Frame:
    """The frame with no reading on the arm, if it comes with the arm's joint angles."""
    if frame.joints is None:
        return frame
    centres, radii = FrankaGuard(NO_LIMITS).spheres(frame.joints)
    over_table = centres[:, 0] + radii + _MARGIN > REGION.x[0] + 0.005
    pixels, depth = frame.project(centres[over_table & (np.linalg.norm(centres - frame.pose[:3, 3], axis=1) > 0.01)])
    size = np.array(frame.depth.shape[::-1])
    if not ((depth > 0.1) & (np.abs(pixels - size / 2) < 0.6 * size).all(axis=1)).any():
        return frame
    points = frame.points()
    arm = (frame.depth > 0) & (points[..., 2] > _LOWEST)
    distances, nearest = KDTree(centres).query(points[arm], 4, distance_upper_bound=radii.max() + _MARGIN)
    arm[arm] = (distances < np.r_[radii, 0][nearest] + _MARGIN).any(axis=1)
    return replace(frame, depth=np.where(arm, 0, frame.depth).astype(np.float32))
