"""The world's true state: for scorers, training data and a result's `before` and `after`, and for nothing else."""

import math
from typing import Any

from premotor.core.arrays import Array
from premotor.envs.mujoco.world import FrankaWorld

_ROBOT_JOINTS = 9


def before(world: FrankaWorld) -> list[dict[str, Any]]:
    return _objects(world, world.start)


def after(world: FrankaWorld) -> list[dict[str, Any]]:
    return _objects(world, world.simulation.data.qpos)


def upright(world: FrankaWorld) -> list[bool]:
    """Whether each object now leans by less than about 15 degrees."""
    return [bool(1 - 2 * (x * x + y * y) > 0.965) for x, y in _poses(world.simulation.data.qpos)[:, 4:6]]


def yaws(world: FrankaWorld) -> list[float]:
    return [2 * math.atan2(z, w) for w, _, _, z in _poses(world.simulation.data.qpos)[:, 3:]]


def film(world: FrankaWorld) -> tuple[Any, list[Array]]:
    """The MuJoCo model, and its recorded joint positions."""
    return world.simulation.model, world.simulation.qpos_log


def _poses(qpos: Array) -> Array:
    return qpos[_ROBOT_JOINTS:].reshape(-1, 7)


def _objects(world: FrankaWorld, qpos: Array) -> list[dict[str, Any]]:
    return [
        {"type": thing.type, "color": thing.colors[0], "position": [round(float(value), 4) + 0.0 for value in pose[:3]]}
        for thing, pose in zip(world.things, _poses(qpos), strict=True)
    ]
