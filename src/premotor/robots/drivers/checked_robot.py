"""Wraps a user's driver, and checks all that it returns.

NumPy and the calibration code are imported late, since `loading` imports this module and has to stay light.
"""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from premotor.core.errors import InputError, RobotError, UnusableFrameError
from premotor.core.plugins import describe_exception

if TYPE_CHECKING:
    from premotor.core.arrays import Array
    from premotor.robots.interface import Frame, Robot, Trajectory

ARRIVAL_TOLERANCE = 0.03
"""Radians from a trajectory's ends, within which every joint must start and finish."""

_JOINT_COUNT = 7
_MAX_JOINT_ANGLE = 4.6
"""No joint of the FR3 turns this far, in radians. A larger reading is probably in degrees."""
_WIDTH_RANGE = (-0.002, 0.085)
"""The fingers' travel of 0 to 0.08 m, with some room for a sensor's error."""
_MAX_MESSAGE_LENGTH = 200


class CheckedRobot:
    """A `Robot` that raises `RobotError` for any exception of its driver, and for any answer that cannot be right.

    Attributes:
        driver: The user's object.
    """

    def __init__(self, driver: Robot) -> None:
        self.driver = driver

    def joints(self) -> Array:
        """Return the joint positions, having checked that they are seven angles in radians."""
        import numpy as np

        with _reporting_failure("joints"):
            joints = np.array(self.driver.joints(), float)
        if joints.shape != (_JOINT_COUNT,) or not (np.abs(joints) < _MAX_JOINT_ANGLE).all():
            message = f"the driver's joints() must give 7 angles in radians, not {joints.round(2).tolist()}"
            raise RobotError(message[:_MAX_MESSAGE_LENGTH])
        return joints

    def observe(self) -> Frame:
        """Return a frame, having checked its shapes and its pose. It is levelled on the table's plane."""
        from premotor.robots.calibration.table_plane import level_frame

        with _reporting_failure("observe"):
            frame = _validate_frame(self.driver.observe())
        try:
            return level_frame(frame).frame
        except InputError as error:
            raise UnusableFrameError(f"the driver's observe() gave a frame that cannot be right: {error}") from error

    def follow(self, trajectory: Trajectory) -> None:
        """Follow a trajectory, and check that the arm is at its start before and at its end after.

        The arm is stopped if the driver fails, or returns without having arrived.
        """
        if self._distance_to(trajectory.positions[0]) > ARRIVAL_TOLERANCE:
            raise RobotError("the arm is not where the trajectory starts")
        try:
            with _reporting_failure("follow"):
                self.driver.follow(trajectory)
        except RobotError:
            self.stop()
            raise
        if (distance := self._distance_to(trajectory.positions[-1])) > ARRIVAL_TOLERANCE:
            self.stop()
            raise RobotError(
                f"the driver's follow() returned with a joint {distance:.2f} rad from the trajectory's end; "
                "it must wait for the arm, or else the arm has hit something"
            )

    def stop(self) -> None:
        """Hold the arm where it is."""
        with _reporting_failure("stop"):
            self.driver.stop()

    def grip(self, width: float) -> float:
        """Drive the fingers towards a width, and return where they stopped, having checked that it is in metres."""
        with _reporting_failure("grip"):
            reached = _optional_float(self.driver.grip(width))
        return _check_width(reached, "grip")

    def fingers(self) -> float:
        """Return the fingers' width, having checked that it is in metres."""
        with _reporting_failure("fingers"):
            width = _optional_float(self.driver.fingers())
        return _check_width(width, "fingers")

    def _distance_to(self, joints: Array) -> float:
        """Return the largest difference of any joint from these positions, in radians."""
        return float(abs(self.joints() - joints).max())


@contextmanager
def _reporting_failure(method: str) -> Iterator[None]:
    """Turn any failure of the driver's code into a `RobotError`, which ends the run with the arm stopped."""
    try:
        yield
    except (Exception, SystemExit) as error:
        raise RobotError(f"the driver's {method}() failed: {describe_exception(error)}") from error


def _optional_float(value: float | None) -> float | None:
    return None if value is None else float(value)


def _check_width(width: float | None, method: str) -> float:
    least, most = _WIDTH_RANGE
    if width is None or not least <= width <= most:
        raise RobotError(f"the driver's {method}() must give the fingers' width, 0 to 0.08 metres, not {width}")
    return width


def _validate_frame(given: Frame) -> Frame:
    """Return the frame with arrays of the right types, and 0 for each depth that is not finite.

    Raises:
        ValueError: If an array has the wrong shape, or the pose is not a camera's.
    """
    import numpy as np

    from premotor.robots.cameras.poses import pose_fault
    from premotor.robots.interface import Frame

    rgb = np.asarray(given.rgb)
    depth = np.nan_to_num(np.asarray(given.depth, np.float32), posinf=0, neginf=0)
    if rgb.dtype != np.uint8 or depth.ndim != 2 or rgb.shape != (*depth.shape, 3):
        raise ValueError("rgb must be H x W x 3 in uint8, and depth H x W")
    intrinsics = np.array(given.intrinsics, float).reshape(3, 3)
    pose = np.array(given.pose, float).reshape(4, 4)
    if not np.isfinite(pose).all():
        raise ValueError("the pose is not finite")
    if problem := pose_fault(pose):
        raise ValueError(problem)
    return Frame(rgb, depth, intrinsics, pose, table_height=float(getattr(given, "table_height", 0.0)))
