"""All that graphs and tools may know of a robot, simulated or real.

Units are metres, radians and seconds. The base frame has its origin under the arm's first joint, on the surface that it
is bolted to, with x pointing away from the robot, y to its left and z up. The table top is at or near z = 0. Perception
measures its height, and gives positions in the *table's frame*: the base frame, raised by that height.
"""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array


@dataclass(frozen=True)
class Frame:
    """An RGB-D image with its calibration. The camera's axes are OpenCV's: x right, y down, z along the view.

    The image must be free of lens distortion, and the depth must be registered to the colour.

    Attributes:
        rgb: Colour in the order red, green, blue, shape (H, W, 3).
        depth: Distance along the camera's z axis in metres, shape (H, W); 0 where there is no reading.
        intrinsics: The camera matrix `[[fx, 0, cx], [0, fy, cy], [0, 0, 1]]`, in pixels. The centre of the top left
            pixel is at (0, 0).
        pose: The 4 x 4 transform that takes points from the camera's frame to the base frame.
        joints: The arm's joint positions when the image was taken, if known. They are used to mask the arm out.
        table_height: How far above the base frame's origin `pose` is measured from. A driver leaves it at 0. Levelling
            moves the pose into the table's frame, and stores the table's measured height here.
        full_rgb: The same view as `rgb` with more pixels, if the camera has them. Objects are named from it.
    """

    rgb: NDArray[np.uint8]
    depth: NDArray[np.float32]
    intrinsics: Array
    pose: Array
    joints: Array | None = None
    table_height: float = 0.0
    full_rgb: NDArray[np.uint8] | None = None

    def points(self) -> Array:
        """Return each pixel's position in the base frame, shape (H, W, 3). One with no depth lies at the camera."""
        planes = ray_planes(self)
        planes *= self.depth
        planes += self.pose[:3, 3, None, None]
        return np.ascontiguousarray(planes.transpose(1, 2, 0))

    def project(self, points: Array) -> tuple[Array, Array]:
        """Project points into the image.

        Args:
            points: Positions in the base frame, shape (N, 3).

        Returns:
            Their pixels as (column, row), shape (N, 2), which may lie outside the image; and their depths, shape (N,).
        """
        homogeneous = (points - self.pose[:3, 3]) @ self.pose[:3, :3] @ self.intrinsics.T
        return homogeneous[:, :2] / homogeneous[:, 2:], homogeneous[:, 2]


def ray_planes(frame: Frame) -> Array:
    """Return the x, y and z of each pixel's direction in the base frame, scaled to a depth of 1, shape (3, H, W).

    Arithmetic on whole planes is several times faster than on a last axis of length 3.
    """
    (fx, _, cx), (_, fy, cy), _ = frame.intrinsics
    height, width = frame.depth.shape
    across, down = (np.arange(width) - cx) / fx, ((np.arange(height) - cy) / fy)[:, None]
    right, below, ahead = frame.pose[:3, :3].T[..., None, None]
    return np.array(right * across + (below * down + ahead), copy=None)


def pixel_rays(intrinsics: Array, height: int, width: int) -> Array:
    """Return the direction through each pixel in the camera's frame, scaled to z = 1, shape (height, width, 3)."""
    rays = np.ones((height, width, 3))
    rays[..., 0] = (np.arange(width) - intrinsics[0, 2]) / intrinsics[0, 0]
    rays[..., 1] = ((np.arange(height) - intrinsics[1, 2]) / intrinsics[1, 1])[:, None]
    return rays


@dataclass(frozen=True)
class Trajectory:
    """A timed path in joint space, which starts and ends at rest.

    The samples are too far apart to be a servo loop's set-points. The path that is rehearsed and checked against the
    safety limits is `scipy.interpolate.CubicSpline(times, positions, bc_type="clamped")`.

    Attributes:
        times: Rising times in seconds, from 0, shape (N,).
        positions: The joint positions at those times in radians, shape (N, joints), with the base's joint first.
    """

    times: Array
    positions: Array


class CameraArm(Protocol):
    """What is needed to look at the table from several viewpoints."""

    def joints(self) -> Array:
        """Return the arm's measured joint positions in radians, with the base's joint first."""
        ...

    def observe(self) -> Frame:
        """Return a fresh image from the camera, with the pose that the camera had when it was taken."""
        ...

    def follow(self, trajectory: Trajectory) -> None:
        """Move along a trajectory that starts where the arm is, and return once the arm has reached its end."""
        ...


def observe_all(robot: CameraArm) -> list[Frame]:
    """Return a frame from each of a robot's cameras. A robot with several has a method of this name."""
    several = getattr(robot, "observe_all", None)
    return list(several()) if several else [robot.observe()]


class Arm(CameraArm, Protocol):
    """What every robot can do. Each call blocks until the robot has finished, and raises `RobotError` if it cannot."""

    def stop(self) -> None:
        """Hold the arm where it is. The tool keeps its load.

        This is called after any failure or interruption, so it must be safe to call twice, and on an arm at rest.
        If another call does not return, it comes from a second thread while that call is still running.
        """
        ...


class Robot(Arm, Protocol):
    """An arm with a gripper and a camera. A driver implements these two methods and the four of `Arm`.

    A suction gripper has widths too: its diameter when it is off, half of that when it holds a load, and otherwise 0.
    """

    def grip(self, width: float) -> float:
        """Drive the fingers towards a width, and wait until they stop.

        A Franka Hand keeps squeezing only if it stops within an epsilon of the commanded width, 5 mm by default. So
        answer a width of 0 with `grasp(0, speed, force, epsilon_inner=0.08, epsilon_outer=0.08)`, and any other width
        with `move(width, speed)`. Plans are rehearsed with the gripper's `force`.

        Args:
            width: The distance between the fingers, in metres. 0 means grasp: close them, and keep squeezing whatever
                stops them, however wide it is.

        Returns:
            The distance at which they stopped, in metres. After a grasp, 1 mm or less means that they hold nothing.
        """
        ...

    def fingers(self) -> float:
        """Return the measured distance between the fingers in metres, without moving them.

        It is read between the legs of a move, to notice a load that has slipped.
        """
        ...


class SuctionRobot(Arm, Protocol):
    """An arm with a suction cup, under a camera that looks down on the table."""

    def press(self, trajectory: Trajectory) -> None:
        """Follow a trajectory until the cup or its load touches something, and stop there."""
        ...

    def suck(self, on: bool) -> bool:
        """Switch the suction on or off, and return whether the cup then holds something."""
        ...
