"""One episode of an outside simulator. All but the methods of `Robot` is for the scorer alone."""

import os
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array
from premotor.core.errors import RobotError
from premotor.envs.external.environments import Environment
from premotor.envs.object_state import ObjectState
from premotor.robots import bridges
from premotor.robots.arms.model import ArmModel
from premotor.robots.bridges.process import Bridge
from premotor.robots.interface import Frame, Trajectory

CELLS = Path(__file__).parent / "cells"
"""The arm files of the simulators' cells."""
_SHAPE, _FULL_SHAPE = (480, 640), (1440, 1920)
"""Of each camera's depth, and of its colour."""


class Verdict(NamedTuple):
    """The benchmark's own account of an episode.

    Attributes:
        steps: How many control steps the episode has taken.
        first_success: The step at which its success flag was first set, or None if it never was.
    """

    steps: int
    first_success: int | None


class ExternalWorld:
    """A `Robot` in a simulator's own process, which ends with `close`.

    Args:
        environment: The simulator. It is installed if need be.
        arm: The description of its cell.
        episode: The further arguments of its bridge's `connect`, which choose the task and the initial state.

    Attributes:
        instruction: The task's words, or "" if the benchmark has none.
        target: The index of the object that the task is about, among `true_objects`.
    """

    def __init__(self, environment: Environment, arm: ArmModel, episode: Sequence[object]) -> None:
        self.arm = arm
        variables = {"PYTHONPATH": str(Path(bridges.__file__).parents[1]), "PYTHONSAFEPATH": "1"}
        variables |= {"MUJOCO_GL": "egl", "PYOPENGL_PLATFORM": "egl"} if sys.platform == "linux" else {}
        variables["EGL_PLATFORM"] = os.environ.get("EGL_PLATFORM", "surfaceless")
        command = [str(environment.prepare()), "-m", f"bridges.simulators.{environment.program}"]
        self._bridge = Bridge(environment.name, command, [float(arm.mechanism.mount[2, 3]), *episode], variables)
        self._child = self._bridge.connect()
        self.instruction, self._bodies, target = self._call("describe")
        self.target = self._bodies.index(target)

    def joints(self) -> Array:
        """Return the arm's joint positions, in radians."""
        return np.array(self._call("joints"))

    def observe(self) -> Frame:
        """Render the wrist camera's view."""
        return self._render(0)

    def observe_all(self) -> list[Frame]:
        """Render the view of each camera."""
        return [self._render(index) for index in range(len(self.arm.cameras))]

    def follow(self, trajectory: Trajectory) -> None:
        """Move along a trajectory, by the simulator's own controller."""
        self._call("follow", trajectory.times.tolist(), trajectory.positions.tolist())

    def grip(self, width: float) -> float:
        """Drive the fingers towards a width, and return the width at which they stopped, in metres."""
        return float(self._call("grip", float(width)))

    def fingers(self) -> float:
        """Return the distance between the fingers, in metres."""
        return float(self._call("fingers"))

    def stop(self) -> None:
        """Hold the arm where it is."""
        self._bridge.stop()

    def verdict(self) -> Verdict:
        """Return the benchmark's account of the episode so far."""
        return Verdict(*self._call("report"))

    def true_objects(self) -> list[ObjectState]:
        """Return the origin of each movable object's body, under the simulator's name for it."""
        return [
            {"type": body.removesuffix("_main"), "color": "", "position": np.round(position, 4).tolist()}
            for body, position in zip(self._bodies, self._call("locate", self._bodies), strict=True)
        ]

    def true_meshes(self) -> dict[str, tuple[bytes, bytes, bytes, int]]:
        """Return each type's triangles, texture coordinates, texture and texture width, by name. LIBERO only."""
        return dict(self._call("read_meshes"))

    def take_film(self, interval: int) -> list[NDArray[np.uint8]]:
        """Return the fixed camera's pictures since the last call, and from now on keep one in so many steps."""
        return [_reduce(_read_colors(rgb)) for rgb in self._call("take_film", interval)]

    def close(self) -> None:
        """End the simulator's process."""
        self._bridge.close()

    def _call(self, method: str, *arguments: object) -> Any:
        """A bridge would start an ended process again, and the episode must not silently begin anew."""
        if self._child.has_ended:
            raise RobotError("the simulator's process has ended")
        return self._bridge.call(method, *arguments)

    def _render(self, camera: int) -> Frame:
        rgb, depth, intrinsics, pose = self._call("render", camera)
        metres = np.frombuffer(depth, np.float32).reshape(_SHAPE).copy()
        full_rgb = _read_colors(rgb)
        return Frame(_reduce(full_rgb), metres, np.array(intrinsics), np.array(pose), full_rgb=full_rgb)


def _read_colors(pixels: bytes) -> NDArray[np.uint8]:
    return np.frombuffer(pixels, np.uint8).reshape(*_FULL_SHAPE, 3)


def _reduce(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    return np.asarray(cv2.resize(rgb, _SHAPE[::-1], interpolation=cv2.INTER_AREA), np.uint8)
