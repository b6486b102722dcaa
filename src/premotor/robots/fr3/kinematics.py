"""The FR3's kinematics: where the tool is, which joints put it somewhere, and how near that is to a singularity.

The tool's frame lies between the fingertips, with z pointing out of the hand. The arm's *extension* is the distance
from its shoulder to its wrist, which tells cheaply whether a point is in reach. Positions are in the base frame, in
metres, and angles are in radians.
"""

import math

import mink
import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.robots.fr3.model import ARM_JOINTS, HOME, build_model

LIMIT_MARGIN = 0.002
"""The distance that IK keeps from each joint limit."""
EXTENSION_RANGE = (0.2115, 0.704)
"""The extensions that the arm can use: from the elbow's limit to nearly singular. It is straight at 0.72."""

_SHOULDER_HEIGHT = 0.333
_WRIST_ABOVE_TOOL = 0.2104
_WRIST_BEHIND_TOOL = 0.088

_GUESS_BASE_RANGE, _GUESS_WRIST_RANGE = 2.7, 3.0
"""Just inside the limits of joints 1 and 7."""
_FINGER_POSITIONS = (0.02, 0.02)
"""They complete a configuration of the model, and do not move the tool."""
_MAX_ITERATIONS = 40
_MAX_JOINT_STEP = 0.3
"""The most that a joint moves in one iteration of IK."""
_SOLVER_DAMPING = 1e-6
_ANGLE_TOLERANCE_RATIO = 10
"""The tolerance of IK in radians, for each metre of its tolerance in position."""
_POSTURE_COST = 1e-3
_PLANAR_POSTURE_COST = 0.012
"""For joints 3 and 5. At zero they keep an arm whose tool points down in one plane, so it cannot wind itself up."""
_VERTICAL_COSINE = 0.9999
"""A tool counts as tilted if the cosine of its angle to straight down is less than this."""
_AT_LIMIT_TOLERANCE = 0.005
"""A joint is at its limit if it is within this of `LIMIT_MARGIN` from it."""

Tilt = tuple[float, float]
"""The x and y of a rotation vector in the base frame."""
UPRIGHT: Tilt = (0.0, 0.0)


def pointing_down(position: Array, yaw: float, tilt: Tilt = UPRIGHT) -> Array:
    """Return the 4 x 4 pose of a tool that points at the table.

    Args:
        position: The tool's position.
        yaw: Its rotation about the vertical. At 0 the fingers close along y and the camera is at +x.
        tilt: Applied after the yaw.
    """
    cos, sin = math.cos(yaw), math.sin(yaw)
    x, y, z = position
    pose = np.array([[cos, sin, 0, x], [sin, -cos, 0, y], [0, 0, -1, z], [0, 0, 0, 1]])
    if any(tilt):
        pose[:3, :3] = Rotation.from_rotvec([*tilt, 0]).as_matrix() @ pose[:3, :3]
    return pose


def rotate_tilt(tilt: Tilt, yaw: float) -> Tilt:
    """Return the tilt that a hand has after it is turned about the vertical by `yaw`."""
    if not any(tilt):
        return UPRIGHT
    cos, sin = math.cos(yaw), math.sin(yaw)
    return cos * tilt[0] - sin * tilt[1], sin * tilt[0] + cos * tilt[1]


def wrist_shift(tilt: Tilt) -> Array:
    """Return how far a tilt moves the wrist. Add it to a tilted tool's position before calling `arm_extension`."""
    if not any(tilt):
        return np.zeros(3)
    tool_axis = pointing_down(np.zeros(3), 0.0, tilt)[:3, 2]
    return -_WRIST_ABOVE_TOOL * (tool_axis + np.array([0, 0, 1]))


def arm_extension(position: Array) -> float:
    """Return the distance from shoulder to wrist when the tool points straight down at a position."""
    radial = math.hypot(position[0], position[1]) - _WRIST_BEHIND_TOOL
    return math.hypot(radial, _wrist_above_shoulder(position))


def clamp_extension(position: Array, least: float, most: float) -> Array:
    """Return the nearest position at the same height and bearing whose extension is between `least` and `most`."""
    rise = _wrist_above_shoulder(position)
    nearest, farthest = (_WRIST_BEHIND_TOOL + math.sqrt(max(limit**2 - rise**2, 0.0)) for limit in (least, most))
    radius = max(math.hypot(position[0], position[1]), 1e-9)
    scale = min(max(radius, nearest), farthest) / radius
    return position * [scale, scale, 1]


def initial_guess(position: Array, yaw: float) -> Array:
    """Return joint positions to start IK from, which face the position and have the wrist the right way round."""
    bearing = math.atan2(position[1], position[0])
    base = np.clip(bearing, -_GUESS_BASE_RANGE, _GUESS_BASE_RANGE)
    wrist = np.clip(bearing - yaw + math.pi / 4, -_GUESS_WRIST_RANGE, _GUESS_WRIST_RANGE)
    return np.array([base, 0.2, 0, -2.1, 0, 2.3, wrist])  # Joints 2, 4 and 6 reach out with the tool pointing down.


def _wrist_above_shoulder(position: Array) -> float:
    return position[2] + _WRIST_ABOVE_TOOL - _SHOULDER_HEIGHT


class Kinematics:
    """Forward and differential inverse kinematics of one site of the FR3. Not for use from two threads at once."""

    def __init__(self, site: str = "tool") -> None:
        """`site` is a site of `fr3.xml`: "tool", "camera" or "flange"."""
        self.model, self._site = build_model([]), site
        self._configuration = mink.Configuration(self.model)
        self._pose_task = mink.FrameTask(site, "site", position_cost=1.0, orientation_cost=0.5, lm_damping=0.1)
        costs = [_POSTURE_COST] * ARM_JOINTS
        if site == "tool":
            costs[2] = costs[4] = _PLANAR_POSTURE_COST
        self._posture_task = mink.PostureTask(self.model, cost=[*costs, 0, 0])
        self._limits = [mink.ConfigurationLimit(self.model, min_distance_from_limits=LIMIT_MARGIN - 1e-4)]

    def pose(self, joints: Array) -> Array:
        """Return the site's 4 x 4 pose at seven joint positions."""
        self._set_joints(joints)
        return np.array(self._configuration.get_transform_frame_to_world(self._site, "site").as_matrix())

    def solve(self, pose: Array, start: Array, tolerance: float = 3e-4) -> tuple[Array, bool]:
        """Solve the inverse kinematics within the joint limits.

        Args:
            pose: The site's 4 x 4 target pose.
            start: The joint positions to start from. The solution lies near them.
            tolerance: The error allowed on each axis, in metres. Ten times as much is allowed in radians.

        Returns:
            The joint positions that came closest, and whether they reach the pose.
        """
        configuration, tasks = self._configuration, [self._pose_task, self._posture_task]
        self._set_joints(start)
        self._pose_task.set_target(mink.SE3.from_matrix(pose))
        is_tilted = self._site == "tool" and pose[2, 2] > -_VERTICAL_COSINE
        for _ in range(_MAX_ITERATIONS):
            # A tilted tool needs joints 3 and 5, so their cost then only damps them.
            self._posture_task.set_target(configuration.q if is_tilted else np.r_[HOME, _FINGER_POSITIONS])
            step = mink.solve_ik(configuration, tasks, 1.0, "daqp", _SOLVER_DAMPING, limits=self._limits)
            configuration.integrate_inplace(step / max(1.0, np.abs(step).max() / _MAX_JOINT_STEP), 1.0)
            error = np.abs(self._pose_task.compute_error(configuration))
            if error[:3].max() < tolerance and error[3:].max() < _ANGLE_TOLERANCE_RATIO * tolerance:
                return np.array(configuration.q[:ARM_JOINTS]), True
        return np.array(configuration.q[:ARM_JOINTS]), False

    def condition_number(self, joints: Array) -> float:
        """Return the condition number of the site's 6 x 7 Jacobian, which grows without bound near a singularity."""
        self._set_joints(joints)
        jacobian, site_id = np.empty((6, self.model.nv)), self.model.site(self._site).id
        mujoco.mj_jacSite(self.model, self._configuration.data, jacobian[:3], jacobian[3:], site_id)
        return float(np.linalg.cond(jacobian[:, :ARM_JOINTS]))

    def joint_at_limit(self, joints: Array) -> int | None:
        """Return the number, from 1, of a joint that IK has pressed against its limit; or None."""
        to_limit = np.abs(self.model.jnt_range[:ARM_JOINTS] - joints[:, None]).min(axis=1)
        return int(to_limit.argmin()) + 1 if to_limit.min() < LIMIT_MARGIN + _AT_LIMIT_TOLERANCE else None

    def _set_joints(self, joints: Array) -> None:
        self._configuration.update(np.r_[joints, _FINGER_POSITIONS])
