"""A PyBullet table with objects on it, and the camera above it."""

import gc
import math
import os
import sys
import weakref
from functools import cache, partial
from pathlib import Path
from types import ModuleType
from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import CAMERA_HEIGHT, CAMERA_X, PIXEL, SHAPE, TABLE_COLOR, HeightMap
from premotor.robots.rendering.pybullet_urdf import centre_of_mass, write_urdf

_NEAR, _FAR = CAMERA_HEIGHT - 1.0, CAMERA_HEIGHT + 0.05
"""The camera's clipping planes, in metres: from 1 m above the table to just below it."""
_LIGHT = {
    "lightDirection": (-0.3, 0.317, 0.9),
    "lightAmbientCoeff": 0.55,
    "lightDiffuseCoeff": 0.5,
    "lightSpecularCoeff": 0.0,
}
"""It adds up to 1 on a face that points up, which therefore shows its true colour."""
_SOLVER_ITERATIONS = 30
_TABLE_FRICTION = 1.0
_OBJECT_DYNAMICS = {"lateralFriction": 0.8, "linearDamping": 0.2, "angularDamping": 0.95}
_MIN_MASS = 0.03
"""In kg, however far an object is scaled down."""
_SERVERS_BEFORE_COLLECTION = 8
"""Each server takes 35 MB that Python cannot see, and a finished graph's cycles keep its own until a collection."""
_STDERR = 2


@cache
def _import_pybullet() -> ModuleType:
    """Import PyBullet with standard error closed off, since it prints its build time there as it loads."""
    sys.stderr.flush()
    saved_stderr = os.dup(_STDERR)
    try:
        with Path(os.devnull).open("w") as devnull:
            os.dup2(devnull.fileno(), _STDERR)
            import pybullet
    finally:
        os.dup2(saved_stderr, _STDERR)
        os.close(saved_stderr)
    return pybullet


class BulletClient:
    """PyBullet's functions and constants, bound to a physics server that lives as long as this object."""

    _instances: ClassVar["weakref.WeakSet[BulletClient]"] = weakref.WeakSet()

    def __init__(self) -> None:
        if len(self._instances) >= _SERVERS_BEFORE_COLLECTION:
            gc.collect()
        self._instances.add(self)
        pybullet = _import_pybullet()
        self._server = pybullet.connect(pybullet.DIRECT)
        weakref.finalize(self, pybullet.disconnect, self._server)

    def __getattr__(self, name: str) -> Any:  # PyBullet has no types.
        attribute = getattr(_import_pybullet(), name)
        if callable(attribute):
            attribute = partial(attribute, physicsClientId=self._server)
        setattr(self, name, attribute)
        return attribute


class BulletScene:
    """A table in a physics server of its own.

    Attributes:
        bullet: The server.
        table: The table's body. Every other body has a higher number.
        centres_of_mass: For each object's body, the offset of its centre of mass from the middle of its bounding
            box, in its own frame. PyBullet reports a body's position at its centre of mass.
    """

    def __init__(self) -> None:
        self.bullet = bullet = BulletClient()
        bullet.setGravity(0, 0, -9.81)
        bullet.setPhysicsEngineParameter(numSolverIterations=_SOLVER_ITERATIONS, deterministicOverlappingPairs=1)
        self.centres_of_mass: dict[int, Array] = {}
        self.table: int = bullet.createMultiBody(0, bullet.createCollisionShape(bullet.GEOM_PLANE))
        bullet.changeDynamics(self.table, -1, lateralFriction=_TABLE_FRICTION)

    def add(self, obj: SceneObject, model: ObjectType) -> int:
        """Add a model at an object's pose, scaled to the object's height, and return its body."""
        bullet, scale = self.bullet, obj.size[2] / model.size[2]
        body = bullet.loadURDF(
            write_urdf(model, obj.colors[0]),
            obj.position,
            (0, 0, math.sin(obj.yaw / 2), math.cos(obj.yaw / 2)),
            flags=bullet.URDF_ENABLE_SLEEPING | bullet.URDF_USE_IMPLICIT_CYLINDER,
            globalScaling=scale,
            useMaximalCoordinates=True,
        )
        bullet.changeDynamics(body, -1, mass=max(model.mass * scale**3, _MIN_MASS), **_OBJECT_DYNAMICS)
        self.centres_of_mass[body] = centre_of_mass(model) * scale
        return int(body)

    def render(self) -> tuple[HeightMap, NDArray[np.int_]]:
        """Return the picture from above, and the body that each of its pixels shows."""
        rows, columns = SHAPE
        view = self.bullet.computeViewMatrix((CAMERA_X, 0, CAMERA_HEIGHT), (CAMERA_X, 0, 0), (1, 0, 0))
        # The renderer samples a pixel at its lower left corner, so the window is half a pixel off centre.
        window = np.array([1 - columns, 1 + columns, 1 - rows, 1 + rows]) * PIXEL / 2 * _NEAR / CAMERA_HEIGHT
        projection = self.bullet.computeProjectionMatrix(*window, _NEAR, _FAR)
        *_, rgba, z_buffer, bodies = self.bullet.getCameraImage(columns, rows, view, projection, **_LIGHT)
        bodies = np.reshape(bodies, SHAPE)
        depth = _FAR * _NEAR / (_FAR - (_FAR - _NEAR) * np.reshape(z_buffer, SHAPE).astype(float))
        is_table = bodies <= self.table
        height = np.where(is_table, 0, CAMERA_HEIGHT - depth)
        rgb = np.where(is_table[..., None], TABLE_COLOR, np.reshape(rgba, (*SHAPE, 4))[..., :3])
        return HeightMap(rgb.astype(np.uint8), height.clip(0).astype(np.float32)), bodies
