"""The world's true state: for scorers, the oracle, training data and a result's `before` and `after` alone."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.core.scene import SceneObject
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import HeightMap, Mask
from premotor.robots.rendering.pybullet_scene import TABLE_COLOR


def before(world: RavensWorld) -> list[dict[str, Any]]:
    return _objects(world, world.start)


def after(world: RavensWorld) -> list[dict[str, Any]]:
    return _objects(world, world.poses())


def frames(world: RavensWorld, poses: list[list[float]] | None = None) -> list[tuple[Array, Array]]:
    """Each object's centre and rotation matrix."""
    found = []
    for body, pose in zip(world.bodies, poses or world.poses(), strict=True):
        rotation, offset = Rotation.from_quat(pose[3:]).as_matrix(), world.stage.centres_of_mass[body]
        found.append((np.array(pose[:3]) - rotation @ offset, rotation))
    return found


def things(world: RavensWorld) -> list[SceneObject]:
    return [
        replace(thing, position=tuple(centre.tolist()), yaw=math.atan2(rotation[1, 0], rotation[0, 0]))
        for thing, (centre, rotation) in zip(world.things, frames(world), strict=True)
    ]


def set_down(world: RavensWorld, index: int, end: SceneObject) -> None:
    """Put an object at a pose with no arm, to see the frame that a perfect move would leave."""
    (start, (_, rotation)), body = (things(world)[index], frames(world)[index]), world.bodies[index]
    turned = Rotation.from_euler("z", end.yaw - start.yaw) * Rotation.from_matrix(rotation)
    at = np.add(end.position, turned.apply(world.stage.centres_of_mass[body]))
    world.stage.bullet.resetBasePositionAndOrientation(body, at, turned.as_quat())


def look(world: RavensWorld) -> tuple[HeightMap, list[Mask]]:
    """The picture, and each object's mask in it."""
    picture, bodies = world.stage.look()
    return picture, [bodies == body for body in world.bodies]


def replay(world: RavensWorld, film: list[Any], width: int, height: int) -> Iterator[Any]:
    """Pictures of recorded states, from behind the robot so that their left is its left."""
    bullet, now = world.stage.bullet, (world.joints(), world.poses())
    view = bullet.computeViewMatrix((-0.55, -0.75, 1.1), (0.38, 0.0, 0.1), (0, 0, 1))
    projection = bullet.computeProjectionMatrixFOV(42, width / height, 0.1, 5)
    for joints, poses in film:
        world.show(joints, poses)
        *_, rgba, _, bodies = bullet.getCameraImage(width, height, view, projection, lightDirection=(-1, -0.5, 2))
        bare = np.reshape(bodies, (height, width, 1)) <= world.stage.table
        yield np.where(bare, TABLE_COLOR, np.reshape(rgba, (height, width, 4))[..., :3]).astype(np.uint8)
    world.show(*now)


def _objects(world: RavensWorld, poses: list[list[float]]) -> list[dict[str, Any]]:
    return [
        {"type": thing.type, "color": thing.colors[0], "position": [round(float(value), 4) + 0.0 for value in centre]}
        for thing, (centre, _) in zip(world.things, frames(world, poses), strict=True)
    ]
