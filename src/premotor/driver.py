"""What the author of a driver needs. docs/own-table.md describes the interface."""

from os import PathLike
from pathlib import Path

from premotor.core.errors import RobotError
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import SceneFile, seeded_scene
from premotor.robots.interface import Frame, Robot, Trajectory
from premotor.session.conformance import findings

__all__ = ["Frame", "Robot", "RobotError", "Trajectory", "check", "simulator"]


def check(robot: Robot) -> None:
    """The conformance test. It moves the arm above the table, and raises `RobotError` at the first failure."""
    for what, fault in findings(robot):
        if fault:
            raise RobotError(f"not met: {what}: {fault}")


def simulator(scene: str | PathLike[str] | None = None, seed: int = 0) -> Robot:
    """A simulated FR3, to stand in for the hardware while a driver is written."""
    return FrankaWorld(seeded_scene(seed) if scene is None else SceneFile(Path(scene)).things())
