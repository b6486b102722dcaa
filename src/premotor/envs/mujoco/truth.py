"""The ground truth of the FR3's world. Only scorers, training data, replays and a result's fields may use it.

Each list has one entry for each of the world's objects, in their order.
"""

import math

from premotor.core.arrays import Array
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.object_state import ObjectState, object_state
from premotor.robots.fr3.model import ARM_JOINTS

_ROBOT_JOINTS = ARM_JOINTS + 2
_MIN_UPRIGHT_COSINE = 0.965
"""The cosine of about 15 degrees."""


def objects_before(world: FrankaWorld) -> list[ObjectState]:
    """Return the objects as they were when the present request began."""
    return _object_states(world, world.initial_qpos)


def objects_after(world: FrankaWorld) -> list[ObjectState]:
    """Return the objects as they are."""
    return _object_states(world, world.simulation.data.qpos)


def are_upright(world: FrankaWorld) -> list[bool]:
    """Return whether each object leans by less than about 15 degrees."""
    quaternions = _object_poses(world.simulation.data.qpos)[:, 3:]
    return [bool(1 - 2 * (x * x + y * y) > _MIN_UPRIGHT_COSINE) for _, x, y, _ in quaternions]


def yaws(world: FrankaWorld) -> list[float]:
    """Return each object's rotation about the vertical, in radians."""
    quaternions = _object_poses(world.simulation.data.qpos)[:, 3:]
    return [2 * math.atan2(z, w) for w, _, _, z in quaternions]


def _object_poses(qpos: Array) -> Array:
    """Return each object's position, and its quaternion as w, x, y, z. The shape is (N, 7)."""
    return qpos[_ROBOT_JOINTS:].reshape(-1, 7)


def _object_states(world: FrankaWorld, qpos: Array) -> list[ObjectState]:
    return [object_state(obj, pose[:3]) for obj, pose in zip(world.objects, _object_poses(qpos), strict=True)]
