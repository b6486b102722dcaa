"""Tests a driver against the `Robot` interface. The arm goes only to its home and to the camera's viewpoints."""

import math
from collections.abc import Callable, Iterator
from typing import Any

import numpy as np

from premotor.core.errors import RobotError
from premotor.robots.calibration.table_plane import disagree
from premotor.robots.drivers.loading import METHODS, Checked
from premotor.robots.fr3.kinematics import Kinematics
from premotor.robots.fr3.model import HOME, MAX_OPENING
from premotor.tools.motion.actions import EMPTY, time_parameterize
from premotor.tools.perception.detector_factory import DEFAULT, fr3_detector
from premotor.tools.perception.perceptor import look, survey

_ACCURACY = 0.005
"""Radians at a joint, which is about 3 mm at the tool."""


def findings(driver: Any) -> Iterator[tuple[str, str]]:
    """Each requirement, and how the driver fails it; empty if it does not. The first failure ends the test."""
    if absent := [method for method in METHODS if not callable(getattr(driver, method, None))]:
        yield "it has every method", f"it lacks {', '.join(absent)}"
        return
    robot = Checked(driver)
    tests: dict[str, Callable[[Checked], Any]] = {
        "joints() gives seven angles in radians": lambda robot: robot.joints().size and "",
        "stop() holds the arm where it is": _stops,
        "grip() and fingers() agree, in metres": _grips,
        "observe() shows the table at z = 0 from each viewpoint": _sees,
        "follow() returns once the arm has arrived": _follows,
    }
    for what, test in tests.items():
        try:
            fault = test(robot)
        except RobotError as error:
            fault = str(error)
        yield what, fault
        if fault:
            return


def sight(driver: Any) -> str:
    """No test can tell that the camera's calibration and its order of colours are right, but a person can."""
    scene = look(Checked(driver), fr3_detector(DEFAULT, None), {}).scene
    rows = [f"  {'/'.join(t.colors)} {t.type} at ({t.x:.3f}, {t.y:.3f})" for t in scene.values()]
    advice = "Not tested: the camera's x, y and yaw, and its order of colours. Check these against the table, to 3 mm:"
    return "\n".join([advice, *(rows or ["  nothing is in view; put an object there, and run this again"])])


def _stops(robot: Checked) -> str:
    before = robot.joints()
    robot.stop()
    return "a joint moved" * bool(np.abs(robot.joints() - before).max() > _ACCURACY)


def _grips(robot: Checked) -> str:
    for width in (0.04, 0.0, MAX_OPENING):
        reached, read = robot.grip(width), robot.fingers()
        if max(abs(reached - width), abs(read - width)) > (0.003 if width else EMPTY):
            return f"grip({width:g}) gave {reached:.4f} and fingers() then {read:.4f}; the hand must be empty"
    return ""


def _sees(robot: Checked) -> str:
    frames = survey(robot, thorough=False)
    if disagree(frames[0], frames[1]):
        return "the viewpoints disagree on where things stand; check the camera's calibration"
    if math.dist(frames[0].pose[:3, 3], frames[1].pose[:3, 3]) < 0.01:
        return ""  # A fixed camera.
    tool, camera = Kinematics().pose(robot.joints())[:3, 3], robot.observe().pose[:3, 3]
    return f"the camera's pose is {math.dist(tool, camera):.2f} m from the hand" * (math.dist(tool, camera) > 0.3)


def _follows(robot: Checked) -> str:
    for target in (HOME + np.array([0.1, -0.05, 0.05, 0.1, -0.1, 0.1, 0.3]), HOME):
        robot.follow(time_parameterize(np.array([robot.joints(), target])))
        if (misses := np.abs(robot.joints() - target)).max() > _ACCURACY:
            return f"joint {misses.argmax() + 1} ended {misses.max():.3f} rad off, and {_ACCURACY} is allowed"
    return ""
