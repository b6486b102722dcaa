"""Tests a driver against the `Robot` interface. The arm goes only to its home and to the camera's viewpoints."""

import math
from collections.abc import Callable, Iterator

import numpy as np

from premotor.core.errors import RobotError
from premotor.robots.calibration.table_plane import views_disagree
from premotor.robots.drivers.checked_robot import CheckedRobot
from premotor.robots.drivers.loading import ROBOT_METHODS
from premotor.robots.fr3.kinematics import Kinematics
from premotor.robots.fr3.model import HOME, MAX_OPENING
from premotor.robots.interface import Robot
from premotor.tools.motion.actions import EMPTY_WIDTH, time_parameterize
from premotor.tools.perception.detector_factory import DEFAULT, create_rgbd_detector
from premotor.tools.perception.perceptor import look, survey

_JOINT_TOLERANCE = 0.005
"""Radians at a joint, which is about 3 mm at the tool."""
_WIDTH_TOLERANCE = 0.003
"""How far the fingers may stop from a commanded opening, in metres."""
_HALF_OPEN = 0.04
"""An opening between the fingers' two ends, in metres."""
_FIXED_CAMERA_TRAVEL = 0.01
"""A camera that moves less than this between two viewpoints is not on the arm. Metres."""
_MAX_CAMERA_OFFSET = 0.3
"""The farthest that a wrist camera can be from the tool, in metres."""
_TEST_OFFSET = np.array([0.1, -0.05, 0.05, 0.1, -0.1, 0.1, 0.3])
"""A small move of every joint from home, in radians."""


def check_driver(driver: Robot) -> Iterator[tuple[str, str]]:
    """Test each requirement in turn, until the first failure.

    Yields:
        The requirement, and how the driver fails it, which is empty if the driver meets it.
    """
    if absent := [method for method in ROBOT_METHODS if not callable(getattr(driver, method, None))]:
        yield "it has every method", f"it lacks {', '.join(absent)}"
        return
    robot = CheckedRobot(driver)
    tests: dict[str, Callable[[Robot], str]] = {
        "joints() gives seven angles in radians": _test_joints,
        "stop() holds the arm where it is": _test_stop,
        "grip() and fingers() agree, in metres": _test_gripper,
        "observe() shows the table at z = 0 from each viewpoint": _test_camera,
        "follow() returns once the arm has arrived": _test_follow,
    }
    for requirement, test in tests.items():
        try:
            failure = test(robot)
        except RobotError as error:
            failure = str(error)
        yield requirement, failure
        if failure:
            return


def describe_view(driver: Robot) -> str:
    """List what the camera sees. No test can tell that its calibration and colour order are right, but a person can."""
    scene = look(CheckedRobot(driver), create_rgbd_detector(DEFAULT, None), {}).scene
    rows = [f"  {'/'.join(obj.colors)} {obj.type} at ({obj.x:.3f}, {obj.y:.3f})" for obj in scene.values()]
    advice = "Not tested: the camera's x, y and yaw, and its order of colours. Check these against the table, to 3 mm:"
    return "\n".join([advice, *(rows or ["  nothing is in view; put an object there, and run this again"])])


def _test_joints(robot: Robot) -> str:
    robot.joints()  # The checking wrapper raises for a wrong answer.
    return ""


def _test_stop(robot: Robot) -> str:
    before = robot.joints()
    robot.stop()
    return "a joint moved" if np.abs(robot.joints() - before).max() > _JOINT_TOLERANCE else ""


def _test_gripper(robot: Robot) -> str:
    for width in (_HALF_OPEN, 0.0, MAX_OPENING):
        reached, measured = robot.grip(width), robot.fingers()
        if max(abs(reached - width), abs(measured - width)) > (_WIDTH_TOLERANCE if width else EMPTY_WIDTH):
            return f"grip({width:g}) gave {reached:.4f} and fingers() then {measured:.4f}; the hand must be empty"
    return ""


def _test_camera(robot: Robot) -> str:
    first, second, *_ = survey(robot, thorough=False)
    if views_disagree(first, second):
        return "the viewpoints disagree on where things stand; check the camera's calibration"
    if math.dist(first.pose[:3, 3], second.pose[:3, 3]) < _FIXED_CAMERA_TRAVEL:
        return ""
    offset = math.dist(Kinematics().pose(robot.joints())[:3, 3], robot.observe().pose[:3, 3])
    return f"the camera's pose is {offset:.2f} m from the hand" if offset > _MAX_CAMERA_OFFSET else ""


def _test_follow(robot: Robot) -> str:
    for target in (HOME + _TEST_OFFSET, HOME):
        robot.follow(time_parameterize(np.array([robot.joints(), target])))
        errors = np.abs(robot.joints() - target)
        if errors.max() > _JOINT_TOLERANCE:
            return f"joint {errors.argmax() + 1} ended {errors.max():.3f} rad off, and {_JOINT_TOLERANCE} is allowed"
    return ""
