"""The ground truth of the UR5e's world. Only scorers, the oracle, training data, replays and results may use it.

Each list has one entry for each of the world's objects, in their order.
"""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.core.scene import SceneObject
from premotor.envs.object_state import ObjectState, object_state
from premotor.envs.ravens.record import LoggedState
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import TABLE_COLOR, HeightMap, Mask
from premotor.robots.ur5e.simulation import Poses

# A replay is seen from behind the robot, so that the picture's left is the robot's left. Lengths are in metres.
_REPLAY_EYE, _REPLAY_TARGET = (-0.55, -0.75, 1.1), (0.38, 0.0, 0.1)
_REPLAY_FOVY = 42
"""In degrees."""
_REPLAY_CLIPPING = (0.1, 5)
_REPLAY_LIGHT = (-1, -0.5, 2)


def objects_before(world: RavensWorld) -> list[ObjectState]:
    """Return the objects as they were when the present request began."""
    return _object_states(world, world.initial_poses)


def objects_after(world: RavensWorld) -> list[ObjectState]:
    """Return the objects as they are."""
    return _object_states(world, world.poses())


def object_poses(world: RavensWorld, poses: Poses | None = None) -> list[tuple[Array, Array]]:
    """Return the centre of each object's bounding box and its rotation matrix, at present or at the given poses."""
    return world.box_poses(poses)


def scene_objects(world: RavensWorld) -> list[SceneObject]:
    """Return the objects at their present positions and yaws. Any lean is ignored."""
    return world.scene_objects()


def teleport(world: RavensWorld, index: int, end: SceneObject) -> None:
    """Put an object at the position and yaw of `end` without the arm, as a perfect move would leave it."""
    start, body = scene_objects(world)[index], world.bodies[index]
    _, rotation = object_poses(world)[index]
    new_rotation = Rotation.from_euler("z", end.yaw - start.yaw) * Rotation.from_matrix(rotation)
    centre_of_mass = np.add(end.position, new_rotation.apply(world.scene.centres_of_mass[body]))
    world.scene.bullet.resetBasePositionAndOrientation(body, centre_of_mass, new_rotation.as_quat())


def render_with_masks(world: RavensWorld) -> tuple[HeightMap, list[Mask]]:
    """Return the picture from above, and each object's mask in it."""
    picture, bodies = world.scene.render()
    return picture, [bodies == body for body in world.bodies]


def replay(world: RavensWorld, states: Iterable[LoggedState], width: int, height: int) -> Iterator[NDArray[np.uint8]]:
    """Yield an RGB picture of each logged state. The world is put back as it was after the last one."""
    bullet = world.scene.bullet
    present_joints, present_poses = world.joints(), world.poses()
    view = bullet.computeViewMatrix(_REPLAY_EYE, _REPLAY_TARGET, (0, 0, 1))
    projection = bullet.computeProjectionMatrixFOV(_REPLAY_FOVY, width / height, *_REPLAY_CLIPPING)
    for joints, poses in states:
        world.set_state(joints, poses)
        *_, rgba, _, bodies = bullet.getCameraImage(width, height, view, projection, lightDirection=_REPLAY_LIGHT)
        is_table = np.reshape(bodies, (height, width, 1)) <= world.scene.table
        yield np.where(is_table, TABLE_COLOR, np.reshape(rgba, (height, width, 4))[..., :3]).astype(np.uint8)
    world.set_state(present_joints, present_poses)


def _object_states(world: RavensWorld, poses: Poses) -> list[ObjectState]:
    return [
        object_state(obj, centre, Rotation.from_matrix(rotation).as_quat())
        for obj, (centre, rotation) in zip(world.objects, object_poses(world, poses), strict=True)
    ]
