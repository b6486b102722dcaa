"""Takes the robot's own arm out of a frame."""

import numpy as np
from scipy.spatial import KDTree

from premotor.core.limits import NO_LIMITS
from premotor.robots.interface import Frame
from premotor.tools.motion.limit_guard import FrankaGuard
from premotor.tools.perception.preprocessing.depth_filter import erased
from premotor.tools.perception.preprocessing.tabletop import REGION

_MARGIN = 0.03
"""In metres. It covers calibration error, and the shell and cables that the model's simple shapes leave out."""
_LOWEST = 0.02


def without_arm(frame: Frame) -> Frame:
    """The frame with no reading on the arm, if it comes with the arm's joint angles."""
    if frame.joints is None:
        return frame
    guard = FrankaGuard(NO_LIMITS)
    centres, radii = guard.spheres(frame.joints)
    centres, radii = np.r_[centres, [guard.tool_at(frame.joints)]], np.r_[radii, 0.02]  # The fingers may be closed.
    over_table = centres[:, 0] + radii + _MARGIN > REGION.x[0] + 0.005
    pixels, depth = frame.project(centres[over_table & (np.linalg.norm(centres - frame.pose[:3, 3], axis=1) > 0.01)])
    size = np.array(frame.depth.shape[::-1])
    if not ((depth > 0.1) & (np.abs(pixels - size / 2) < 0.6 * size).all(axis=1)).any():
        return frame
    points = frame.points()
    arm = (frame.depth > 0) & (points[..., 2] > _LOWEST)
    reaches = [(KDTree(centres[radii == radius]), radius + _MARGIN) for radius in np.unique(radii)]
    arm[arm] = np.any(
        [tree.query(points[arm], distance_upper_bound=reach)[0] < reach for tree, reach in reaches], axis=0
    )
    return erased(frame, arm, points)
