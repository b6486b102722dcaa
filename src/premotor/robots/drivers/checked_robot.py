"""Wraps a driver, and checks all that it returns."""

from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError, RobotError, UnusableFrameError
from premotor.core.plugins import describe_exception
from premotor.core.work_area import working_in
from premotor.robots.arms.loading import DEFAULT_ARM
from premotor.robots.arms.model import ArmModel
from premotor.robots.calibration.table_plane import level_frame
from premotor.robots.cameras.poses import pose_fault
from premotor.robots.interface import Frame, Robot, Trajectory, observe_all

ARRIVAL_TOLERANCE = 0.03
"""Radians from a trajectory's ends, within which every joint must start and finish."""

_ANGLE_SLACK = 0.1
"""A reading that is this much larger than any of the arm's joint limits, in radians, is probably in degrees."""
_WIDTH_SLACK = (0.002, 0.005)
"""How far a sensor's error may put the fingers' width below 0, and above their greatest opening, in metres."""
_MAX_MESSAGE_LENGTH = 200


class CheckedRobot:
    """A `Robot` that raises `RobotError` for any exception of its driver, and for any answer that cannot be right.

    Attributes:
        driver: The driver's own object.
        arm: The arm that it drives, with its cameras' calibrations.
    """

    def __init__(self, driver: Robot, arm: ArmModel = DEFAULT_ARM) -> None:
        self.driver, self.arm = driver, arm

    def joints(self) -> Array:
        """Return the joint positions, having checked that there is one for each joint, in radians."""
        with _reporting_failure("joints"):
            joints = np.array(self.driver.joints(), float)
        largest = np.abs(self.arm.joint_ranges).max() + _ANGLE_SLACK
        if joints.shape != self.arm.home.shape or not (np.abs(joints) < largest).all():
            count = len(self.arm.home)
            message = f"the driver's joints() must give {count} angles in radians, not {joints.round(2).tolist()}"
            raise RobotError(message[:_MAX_MESSAGE_LENGTH])
        return joints

    def observe(self) -> Frame:
        """Return a frame, having checked its shapes and its pose. It is levelled on the table's plane."""
        with _reporting_failure("observe"):
            frame = _validate_frame(self.driver.observe())
        return self._level(frame)

    def observe_all(self) -> list[Frame]:
        """Return such a frame from each camera."""
        with _reporting_failure("observe"):
            frames = [_validate_frame(frame) for frame in observe_all(self.driver)]
        return [self._level(frame) for frame in frames]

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
        return self._check_width(reached, "grip")

    def fingers(self) -> float:
        """Return the fingers' width, having checked that it is in metres."""
        with _reporting_failure("fingers"):
            width = _optional_float(self.driver.fingers())
        return self._check_width(width, "fingers")

    def _level(self, frame: Frame) -> Frame:
        try:
            with working_in(self.arm.area):
                return level_frame(frame).frame
        except InputError as error:
            raise UnusableFrameError(f"the driver's observe() gave a frame that cannot be right: {error}") from error

    def _check_width(self, width: float | None, method: str) -> float:
        most = self.arm.gripper.max_opening
        if width is None or not -_WIDTH_SLACK[0] <= width <= most + _WIDTH_SLACK[1]:
            raise RobotError(f"the driver's {method}() must give the fingers' width, 0 to {most:g} metres, not {width}")
        return width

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


def _validate_frame(given: Frame) -> Frame:
    """Return the frame with arrays of the right types, and 0 for each depth that is not finite.

    Raises:
        ValueError: If an array has the wrong shape, or the pose is not a camera's.
    """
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
    if (full_rgb := getattr(given, "full_rgb", None)) is not None:
        full_rgb = np.asarray(full_rgb)
        if full_rgb.dtype != np.uint8 or full_rgb.shape[2:] != (3,):
            raise ValueError("full_rgb must be H x W x 3 in uint8")
        if abs(full_rgb.shape[0] * rgb.shape[1] / full_rgb.shape[1] - rgb.shape[0]) > 1:
            raise ValueError("full_rgb must have the proportions of rgb")
    return Frame(rgb, depth, intrinsics, pose, None, float(getattr(given, "table_height", 0.0)), full_rgb)
