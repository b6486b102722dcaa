"""The FR3's kinematics: where the tool is, which joints put it somewhere, and how near that is to a singularity."""

import math

import mink
import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.robots.fr3.model import HOME, build

LIMIT_MARGIN = 0.002
"""Radians that IK keeps from each joint limit."""
STRETCH = (0.2115, 0.704)
"""The range of `stretch` that the arm can use: from the elbow's limit to nearly singular."""

_SHOULDER_HEIGHT = 0.333
_WRIST_ABOVE_TOOL = 0.2104
_WRIST_BEHIND_TOOL = 0.088


Tilt = tuple[float, float]
"""The x and y of a rotation vector in the base frame, in radians."""
UPRIGHT: Tilt = (0.0, 0.0)


def pointing_down(position: Array, yaw: float, tilt: Tilt = UPRIGHT) -> Array:
    """The tool's pose when it points at the table. At yaw 0 the fingers close along y and the camera is at +x."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    pose = np.array([[cos, sin, 0, position[0]], [sin, -cos, 0, position[1]], [0, 0, -1, position[2]], [0, 0, 0, 1]])
    if any(tilt):
        pose[:3, :3] = Rotation.from_rotvec([*tilt, 0]).as_matrix() @ pose[:3, :3]
    return pose


def turned(tilt: Tilt, yaw: float) -> Tilt:
    """The same tilt of a hand that has been turned about the vertical."""
    cos, sin = math.cos(yaw), math.sin(yaw)
    return (cos * tilt[0] - sin * tilt[1], sin * tilt[0] + cos * tilt[1]) if any(tilt) else UPRIGHT


def wrist_shift(tilt: Tilt) -> Array:
    """How far a tilt moves the wrist. Added to the tool's position, it gives the point that `stretch` takes."""
    if not any(tilt):
        return np.zeros(3)
    return -_WRIST_ABOVE_TOOL * (pointing_down(np.zeros(3), 0.0, tilt)[:3, 2] + (0, 0, 1))


def stretch(position: Array) -> float:
    """The distance from shoulder to wrist with the tool pointing down there. The arm is straight at 0.72 m."""
    out = math.hypot(position[0], position[1]) - _WRIST_BEHIND_TOOL
    return math.hypot(out, position[2] + _WRIST_ABOVE_TOOL - _SHOULDER_HEIGHT)


def within_stretch(position: Array, least: float, most: float) -> Array:
    """The nearest point at the same height and bearing whose stretch is between those."""
    rise = position[2] + _WRIST_ABOVE_TOOL - _SHOULDER_HEIGHT
    near, far = (_WRIST_BEHIND_TOOL + math.sqrt(max(limit**2 - rise**2, 0.0)) for limit in (least, most))
    out = max(math.hypot(position[0], position[1]), 1e-9)
    return position * [*[min(max(out, near), far) / out] * 2, 1]


def guess(position: Array, yaw: float) -> Array:
    """A start for IK that already faces the point, with the wrist turned the right way round."""
    bearing = math.atan2(position[1], position[0])
    return np.array([np.clip(bearing, -2.7, 2.7), 0.2, 0, -2.1, 0, 2.3, np.clip(bearing - yaw + math.pi / 4, -3, 3)])


class Kinematics:
    """Not for use from two threads at once."""

    def __init__(self, site: str = "tool") -> None:
        self.model, self._site = build([]), site
        self._state = mink.Configuration(self.model)
        self._reach = mink.FrameTask(site, "site", position_cost=1.0, orientation_cost=0.5, lm_damping=0.1)
        # With the tool down, joints 3 and 5 at zero keep the arm in one plane, so it cannot wind itself up.
        planar = 0.012 if site == "tool" else 1e-3
        self._posture = mink.PostureTask(self.model, cost=[1e-3, 1e-3, planar, 1e-3, planar, 1e-3, 1e-3, 0, 0])
        self._limits = [mink.ConfigurationLimit(self.model, min_distance_from_limits=LIMIT_MARGIN - 1e-4)]

    def pose(self, joints: Array) -> Array:
        self._state.update(np.r_[joints, 0.02, 0.02])
        return np.array(self._state.get_transform_frame_to_world(self._site, "site").as_matrix())

    def solve(self, pose: Array, start: Array, tolerance: float = 3e-4) -> tuple[Array, bool]:
        """Joints near `start` that come closest to the pose, and whether they reach it."""
        self._state.update(np.r_[start, 0.02, 0.02])
        self._reach.set_target(mink.SE3.from_matrix(pose))
        is_tilted = self._site == "tool" and pose[2, 2] > -0.9999
        for _ in range(40):
            # A tilted tool needs joints 3 and 5, so their cost then only damps them.
            self._posture.set_target(self._state.q if is_tilted else np.r_[HOME, 0.02, 0.02])
            velocity = mink.solve_ik(self._state, [self._reach, self._posture], 1.0, "daqp", 1e-6, limits=self._limits)
            self._state.integrate_inplace(velocity / max(1.0, np.abs(velocity).max() / 0.3), 1.0)
            error = self._reach.compute_error(self._state)
            if np.abs(error[:3]).max() < tolerance and np.abs(error[3:]).max() < 10 * tolerance:
                return np.array(self._state.q[:7]), True
        return np.array(self._state.q[:7]), False

    def condition(self, joints: Array) -> float:
        """The condition number of the site's Jacobian."""
        self._state.update(np.r_[joints, 0.02, 0.02])
        jacobian = np.empty((6, self.model.nv))
        mujoco.mj_jacSite(self.model, self._state.data, jacobian[:3], jacobian[3:], self.model.site(self._site).id)
        return float(np.linalg.cond(jacobian[:, :7]))

    def at_limit(self, joints: Array) -> int | None:
        """The number of a joint that IK has pressed against its limit."""
        room = np.abs(self.model.jnt_range[:7] - joints[:, None]).min(axis=1)
        return int(room.argmin()) + 1 if room.min() < LIMIT_MARGIN + 0.005 else None
