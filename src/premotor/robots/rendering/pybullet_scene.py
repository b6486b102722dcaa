"""A PyBullet table with objects on it, and the camera above."""

import gc
import math
import os
import sys
import weakref
from functools import cache, partial
from typing import Any, ClassVar

import numpy as np

from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import CAMERA_HEIGHT, PIXEL, SHAPE, HeightMap
from premotor.robots.rendering.pybullet_urdf import centre_of_mass, urdf

TABLE_COLOR = (52, 54, 60)

_NEAR, _FAR = CAMERA_HEIGHT - 1.0, CAMERA_HEIGHT + 0.05
_MANY = 8
"""Servers, at 35 MB each that Python cannot see. A finished graph's cycles keep its own until a full collection."""


@cache
def _pybullet() -> Any:
    """It announces its build time on standard error as it loads."""
    sys.stderr.flush()
    kept = os.dup(2)
    try:
        with open(os.devnull, "w") as nowhere:  # noqa: PTH123
            os.dup2(nowhere.fileno(), 2)
            import pybullet
    finally:
        os.dup2(kept, 2)
        os.close(kept)
    return pybullet


class Bullet:
    """PyBullet's functions and constants, on a physics server of its own."""

    _live: ClassVar["weakref.WeakSet[Bullet]"] = weakref.WeakSet()

    def __init__(self) -> None:
        if len(self._live) >= _MANY:
            gc.collect()
        self._live.add(self)
        self._server = _pybullet().connect(_pybullet().DIRECT)
        weakref.finalize(self, _pybullet().disconnect, self._server)

    def __getattr__(self, name: str) -> Any:
        found = getattr(_pybullet(), name)
        setattr(self, name, partial(found, physicsClientId=self._server) if callable(found) else found)
        return getattr(self, name)


class Stage:
    def __init__(self) -> None:
        self.bullet = bullet = Bullet()
        bullet.setGravity(0, 0, -9.81)
        bullet.setPhysicsEngineParameter(numSolverIterations=30, deterministicOverlappingPairs=1)
        self.centres_of_mass: dict[int, Any] = {}
        """By body. PyBullet reports a body's position there, and not at the middle of its box."""
        self.table = bullet.createMultiBody(0, bullet.createCollisionShape(bullet.GEOM_PLANE))
        bullet.changeDynamics(self.table, -1, lateralFriction=1.0)

    def add(self, thing: SceneObject, model: ObjectType) -> int:
        """The model, scaled to the object's size."""
        bullet, scale = self.bullet, thing.size[2] / model.size[2]
        file, turn = urdf(model, thing.colors[0]), (0, 0, math.sin(thing.yaw / 2), math.cos(thing.yaw / 2))
        flags = bullet.URDF_ENABLE_SLEEPING | bullet.URDF_USE_IMPLICIT_CYLINDER
        body = bullet.loadURDF(file, thing.position, turn, flags=flags, globalScaling=scale, useMaximalCoordinates=True)
        mass = max(model.mass * scale**3, 0.03)
        bullet.changeDynamics(body, -1, mass=mass, lateralFriction=0.8, linearDamping=0.2, angularDamping=0.95)
        self.centres_of_mass[body] = centre_of_mass(model) * scale
        return int(body)

    def look(self) -> tuple[HeightMap, Any]:
        """The picture, and the body that each pixel shows. An upward face has its true colour."""
        rows, columns = SHAPE
        view = self.bullet.computeViewMatrix((0.5, 0, CAMERA_HEIGHT), (0.5, 0, 0), (1, 0, 0))
        # The renderer samples a pixel at its lower left corner, so the window is half a pixel off centre.
        window = np.array([1 - columns, 1 + columns, 1 - rows, 1 + rows]) * PIXEL / 2 * _NEAR / CAMERA_HEIGHT
        projection = self.bullet.computeProjectionMatrix(*window, _NEAR, _FAR)
        light = {"lightAmbientCoeff": 0.55, "lightDiffuseCoeff": 0.5, "lightSpecularCoeff": 0.0}
        *_, rgba, buffer, bodies = self.bullet.getCameraImage(
            columns, rows, view, projection, lightDirection=(-0.3, 0.317, 0.9), **light
        )
        bodies, buffer = np.reshape(bodies, SHAPE), np.reshape(buffer, SHAPE).astype(float)
        bare = bodies <= self.table
        height = np.where(bare, 0, CAMERA_HEIGHT - _FAR * _NEAR / (_FAR - (_FAR - _NEAR) * buffer))
        rgb = np.where(bare[..., None], TABLE_COLOR, np.reshape(rgba, (*SHAPE, 4))[..., :3])
        return HeightMap(rgb.astype(np.uint8), height.clip(0).astype(np.float32)), bodies
