"""The ground truth of a simulated arm's world. Only scorers, training data, replays and a result's fields may use it.

Each list has one entry for each of the world's objects, in their order.
"""

import math

import numpy as np

from premotor.core.arrays import Array
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.envs.object_state import ObjectState, object_state

_MIN_UPRIGHT_COSINE = 0.965
"""The cosine of about 15 degrees."""


def objects_before(world: SimulatedWorld) -> list[ObjectState]:
    """Return the objects as they were when the present request began."""
    return _object_states(world, world.initial_qpos)


def objects_after(world: SimulatedWorld) -> list[ObjectState]:
    """Return the objects as they are."""
    return _object_states(world, world.simulation.data.qpos)


def are_upright(world: SimulatedWorld) -> list[bool]:
    """Return whether each object leans by less than about 15 degrees."""
    quaternions = _object_poses(world, world.simulation.data.qpos)[:, 3:]
    return [bool(1 - 2 * (x * x + y * y) > _MIN_UPRIGHT_COSINE) for _, x, y, _ in quaternions]


def yaws(world: SimulatedWorld) -> list[float]:
    """Return each object's rotation about the vertical, in radians."""
    quaternions = _object_poses(world, world.simulation.data.qpos)[:, 3:]
    return [2 * math.atan2(z, w) for w, _, _, z in quaternions]


def logged_poses(world: SimulatedWorld) -> Array:
    """Return the objects' poses at each logged moment of the present request, from its start until now.

    The shape is (T, N, 7): a centre in metres, and then a quaternion as w, x, y, z.
    """
    states = (world.initial_qpos, *world.simulation.qpos_log, world.simulation.data.qpos)
    return np.array([_object_poses(world, qpos) for qpos in states])


def logged_states(world: SimulatedWorld) -> list[list[ObjectState]]:
    """Return the objects at each logged moment of the present request."""
    return [_object_states(world, qpos) for qpos in world.simulation.qpos_log]


def _object_poses(world: SimulatedWorld, qpos: Array) -> Array:
    """Return each object's position, and its quaternion as w, x, y, z. The shape is (N, 7)."""
    return qpos[world.arm.mechanism.model.nq :].reshape(-1, 7)


def _object_states(world: SimulatedWorld, qpos: Array) -> list[ObjectState]:
    poses = zip(world.objects, _object_poses(world, qpos), strict=True)
    return [object_state(obj, pose[:3], np.roll(pose[3:], -1)) for obj, pose in poses]
