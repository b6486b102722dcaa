"""Measures how far a camera's calibration misplaces things, by moving the arm high above the table."""

import math
from functools import cache

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import RobotError
from premotor.core.geometry import looking_at
from premotor.core.scene import CENTER
from premotor.robots.calibration.hand_eye import measure_mount_drift, measure_mount_error
from premotor.robots.calibration.hand_registration import register_hand
from premotor.robots.fr3.kinematics import Kinematics, initial_guess, pointing_down
from premotor.robots.fr3.model import HOME
from premotor.robots.fr3.timing import time_parameterize
from premotor.robots.interface import Robot

MAX_CAMERA_ERROR = 0.005
"""The largest error that conforms, in metres. The open fingers pass 6 mm from each side of an exactly known object."""
FIXED_CAMERA_TRAVEL = 0.01
"""A camera that moves less than this between two poses of the arm is not on the arm. Metres."""

_OBLIQUE_VIEWPOINTS = ((0.36, 0.44, 0.57), (0.22, 0.0, 0.62), (0.4, -0.44, 0.57))
"""Positions from which a wrist camera sees the objects' sides, in metres."""
_UPRIGHT_POSES = (((0.45, -0.15, 0.38), -90), ((0.45, 0.0, 0.38), 0), ((0.45, 0.15, 0.38), 90))
"""The tool's position in metres and its yaw in degrees. They turn the wrist, and show the hand to a fixed camera."""
_HOME_TOLERANCE = 0.05
"""The arm is at home if every joint is this near to it, in radians."""


def measure_camera_error(robot: Robot) -> float | None:
    """Take six views with the tool at least 0.35 m up, return home, and measure the error of the camera's pose.

    Where a view shows the hand, its depth is registered to the hand's model. A wrist camera must also keep its place
    on the hand, and the objects on the table must not seem to move.

    Args:
        robot: An arm at home with an empty hand, whose frames are levelled, as a `CheckedRobot`'s are.

    Returns:
        How far the camera misplaces things, in metres. None if that could not be measured: the camera sees neither the
        hand nor, from the wrist, the sides of some objects.

    Raises:
        RobotError: If the arm is not at home, or the robot fails.
    """
    if np.abs(robot.joints() - HOME).max() > _HOME_TOLERANCE:
        raise RobotError("the arm must be at home before the camera's error is measured")
    frames, joints = [], []
    for target in _solve_poses():
        robot.follow(time_parameterize(np.array([robot.joints(), target])))
        frames.append(robot.observe())
        joints.append(robot.joints())
    robot.follow(time_parameterize(np.array([robot.joints(), HOME])))

    opening = robot.fingers()
    offsets = [offset for view in zip(frames, joints, strict=True) if (offset := register_hand(*view, opening))]
    estimates, lower_bounds = [], [0.0]
    if complete := [offset.distance for offset in offsets if offset.is_complete]:
        estimates.append(float(np.median(complete)))
    elif offsets:
        lower_bounds.append(float(np.median([offset.distance for offset in offsets])))
    if math.dist(frames[0].pose[:3, 3], frames[-1].pose[:3, 3]) > FIXED_CAMERA_TRAVEL:
        drift = measure_mount_drift(frames, joints)
        lower_bounds.append(drift)
        if (mount_error := measure_mount_error(frames)) is not None:
            estimates.append(mount_error + drift)
    error = max(estimates + lower_bounds)
    return error if estimates or error > MAX_CAMERA_ERROR else None


@cache
def _solve_poses() -> tuple[Array, ...]:
    """Return the joint positions of the views, in radians."""
    camera, tool = Kinematics("camera"), Kinematics()
    poses = [camera.solve(looking_at(eye, (*CENTER, 0.0)), HOME)[0] for eye in _OBLIQUE_VIEWPOINTS]
    for position, degrees in _UPRIGHT_POSES:
        point, yaw = np.array(position), math.radians(degrees)
        poses.append(tool.solve(pointing_down(point, yaw), initial_guess(point, yaw))[0])
    return tuple(poses)
