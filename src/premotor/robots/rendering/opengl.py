"""OpenGL rendering. A context is bound to one thread and graph nodes run on many, so one thread draws everything.

Run as a script with a backend's name, this exits with 0 if the backend works. It imports nothing of the package.
"""

import importlib
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from types import SimpleNamespace
from typing import Protocol

import mujoco
import numpy as np
from numpy.typing import NDArray

_GL_THREAD = ThreadPoolExecutor(1, "premotor-gl")
_BACKGROUND = 250
"""The grey level of a pixel that shows nothing."""
_MAX_RESOLUTION = (960, 720)
_SPARE_GEOMS = 10
"""Room in a scene for geoms beyond the model's own."""

Images = tuple[NDArray[np.uint8], NDArray[np.float32]]
"""Colour, shape (H, W, 3), and depth in metres, shape (H, W). The depth is 0 where nothing is seen."""


class _Camera(Protocol):
    """What is needed of a `Camera`."""

    @property
    def pose(self) -> NDArray[np.float64]: ...
    @property
    def width(self) -> int: ...
    @property
    def height(self) -> int: ...
    @property
    def fovy(self) -> float: ...


def draw(backend: str, model: mujoco.MjModel, data: mujoco.MjData, camera: _Camera, groups: list[int]) -> Images:
    """Render on the OpenGL thread, and wait for the result.

    Args:
        backend: The name of one of MuJoCo's OpenGL modules, such as "egl".
        model: The model to draw.
        data: Its state.
        camera: The viewpoint.
        groups: For each of MuJoCo's six geom groups, 1 to draw it or 0 to hide it.
    """
    return _GL_THREAD.submit(lambda: _renderer(backend).draw(model, data, camera, groups)).result()


class _Renderer:
    """An OpenGL context, which holds the meshes and textures of the model that was drawn last."""

    def __init__(self, backend: str) -> None:
        self._gl = importlib.import_module(f"mujoco.{backend}").GLContext(*_MAX_RESOLUTION)
        self._gl.free = lambda: None  # It lives as long as the process; freeing it from another thread fails.
        self._gl.make_current()
        self._model: mujoco.MjModel | None = None
        self._context: mujoco.MjrContext | None = None

    def draw(self, model: mujoco.MjModel, data: mujoco.MjData, camera: _Camera, groups: list[int]) -> Images:
        if model is not self._model:
            self._upload(model)
        scene, options = self._scene, mujoco.MjvOption()
        options.geomgroup[:], options.sitegroup[:] = groups, 0
        mujoco.mj_camlight(model, data)
        mujoco.mjv_updateScene(model, data, options, None, mujoco.MjvCamera(), mujoco.mjtCatBit.mjCAT_ALL, scene)
        scene.flags[mujoco.mjtRndFlag.mjRND_SHADOW] = False
        scene.flags[mujoco.mjtRndFlag.mjRND_REFLECTION] = False
        near, far = scene.camera[0].frustum_near, scene.camera[0].frustum_far
        for eye in scene.camera:
            eye.pos, eye.forward, eye.up = camera.pose[:3, 3], camera.pose[:3, 2], -camera.pose[:3, 1]
            eye.frustum_top = near * math.tan(math.radians(camera.fovy) / 2)
            eye.frustum_bottom, eye.frustum_center = -eye.frustum_top, 0

        rgb = np.empty((camera.height, camera.width, 3), np.uint8)
        reversed_z = np.empty((camera.height, camera.width), np.float32)  # 1 at the near plane, and 0 at the far one.
        viewport = mujoco.MjrRect(0, 0, camera.width, camera.height)
        mujoco.mjr_render(viewport, scene, self._context)
        mujoco.mjr_readPixels(rgb, reversed_z, viewport, self._context)
        depth = near * far / (near + reversed_z * (far - near))
        is_empty = reversed_z <= 0
        rgb[is_empty], depth[is_empty] = _BACKGROUND, 0
        return rgb[::-1].copy(), depth[::-1].copy()  # OpenGL's first row is the bottom one.

    def _upload(self, model: mujoco.MjModel) -> None:
        if self._context:
            self._context.free()
        context = mujoco.MjrContext(model, mujoco.mjtFontScale.mjFONTSCALE_50)
        context.readDepthMap = mujoco.mjtDepthMap.mjDEPTH_ZEROFAR
        self._model, self._context = model, context
        self._scene = mujoco.MjvScene(model, model.ngeom + _SPARE_GEOMS)
        mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, context)


_renderer = cache(_Renderer)


def _probe(backend: str) -> bool:
    """Draw a unit sphere whose centre is 3 m away, and return whether its surface is found at 2 m."""
    model = mujoco.MjModel.from_xml_string('<mujoco><worldbody><geom size="1" pos="0 0 3"/></worldbody></mujoco>')
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    camera = SimpleNamespace(pose=np.eye(4), width=16, height=16, fovy=20)
    _, depth = draw(backend, model, data, camera, [1] * 6)
    return bool(abs(depth[8, 8] - 2) < 0.1)


if __name__ == "__main__":
    sys.exit(not _probe(sys.argv[1]))
