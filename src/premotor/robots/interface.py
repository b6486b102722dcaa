"""All that graphs and tools may know of a robot, simulated or real."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array


@dataclass(frozen=True)
class Frame:
    """An RGB-D picture. Camera axes are OpenCV's: x right, y down, z along the view."""

    rgb: NDArray[np.uint8]
    depth: NDArray[np.float32]
    """Metres along z; 0 where there is no reading."""
    intrinsics: Array
    pose: Array
    """The 4 x 4 transform from the camera's frame to the base's."""
    joints: Array | None = None
    """The arm's joint positions when the picture was taken, if known. They are used to mask the arm out."""

    def points(self) -> Array:
        """Each pixel's position in the base frame, H x W x 3."""
        rays = pixel_rays(self.intrinsics, *self.depth.shape)
        return (rays * self.depth[..., None]) @ self.pose[:3, :3].T + self.pose[:3, 3]

    def project(self, points: Array) -> tuple[Array, Array]:
        """The pixel (column, row) and depth of each of N x 3 points."""
        seen = (points - self.pose[:3, 3]) @ self.pose[:3, :3] @ self.intrinsics.T
        return seen[:, :2] / seen[:, 2:], seen[:, 2]


def pixel_rays(intrinsics: Array, height: int, width: int) -> Array:
    """The direction through each pixel in the camera's frame, scaled to z = 1."""
    rays = np.ones((height, width, 3))
    rays[..., 0] = (np.arange(width) - intrinsics[0, 2]) / intrinsics[0, 0]
    rays[..., 1] = ((np.arange(height) - intrinsics[1, 2]) / intrinsics[1, 1])[:, None]
    return rays


@dataclass(frozen=True)
class Trajectory:
    """Joint positions (N x joints, radians) at rising times (seconds, from 0). It starts and ends at rest."""

    times: Array
    positions: Array


class Arm(Protocol):
    """Each call returns when the robot has finished, and raises `RobotError` if it cannot."""

    def joints(self) -> Array:
        """The arm's joint positions, in radians."""
        ...

    def observe(self) -> Frame:
        """A picture from the camera."""
        ...

    def follow(self, trajectory: Trajectory) -> None: ...

    def stop(self) -> None:
        """Hold the arm where it is. The tool keeps its load."""
        ...


class Robot(Arm, Protocol):
    """An arm with two fingers and a wrist camera."""

    def grip(self, width: float) -> float:
        """Drive the fingers towards `width` metres apart, and return how far apart they stopped."""
        ...

    def fingers(self) -> float:
        """How far apart they are, in metres."""
        ...


class SuctionRobot(Arm, Protocol):
    """An arm with a suction cup, under a camera that looks down on the table."""

    def press(self, trajectory: Trajectory) -> None:
        """Follow the trajectory until the cup or its load touches something."""
        ...

    def suck(self, on: bool) -> bool:
        """Switch the suction, and return whether the cup holds something."""
        ...
