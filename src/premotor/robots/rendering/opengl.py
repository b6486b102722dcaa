"""OpenGL rendering. A context is bound to one thread and graph nodes run on many, so one thread draws everything.

Run as a script with a backend's name, this exits with 0 if the backend works.
"""

import importlib
import math
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import Any

import mujoco
import numpy as np

_THREAD = ThreadPoolExecutor(1, "premotor-gl")
_BACKGROUND = 250


class _Painter:
    def __init__(self, backend: str) -> None:
        self._gl = importlib.import_module(f"mujoco.{backend}").GLContext(960, 720)
        self._gl.free = lambda: None  # It lives as long as the process; freeing it from another thread fails.
        self._gl.make_current()
        self._model: Any = None
        self._context: Any = None

    def draw(self, model: Any, data: Any, camera: Any, groups: list[int]) -> tuple[Any, Any]:
        if model is not self._model:
            if self._context:
                self._context.free()
            self._model, self._context = model, mujoco.MjrContext(model, mujoco.mjtFontScale.mjFONTSCALE_50)
            self._context.readDepthMap = mujoco.mjtDepthMap.mjDEPTH_ZEROFAR
            self._scene = mujoco.MjvScene(model, model.ngeom + 10)
            mujoco.mjr_setBuffer(mujoco.mjtFramebuffer.mjFB_OFFSCREEN, self._context)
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
        nearness = np.empty((camera.height, camera.width), np.float32)
        viewport = mujoco.MjrRect(0, 0, camera.width, camera.height)
        mujoco.mjr_render(viewport, scene, self._context)
        mujoco.mjr_readPixels(rgb, nearness, viewport, self._context)
        depth = near * far / (near + nearness * (far - near))
        rgb[nearness <= 0], depth[nearness <= 0] = _BACKGROUND, 0
        return rgb[::-1].copy(), depth[::-1].copy()


_painter = cache(_Painter)


def draw(backend: str, model: Any, data: Any, camera: Any, groups: list[int]) -> tuple[Any, Any]:
    return _THREAD.submit(lambda: _painter(backend).draw(model, data, camera, groups)).result()


def _probe(backend: str) -> bool:
    from types import SimpleNamespace

    model = mujoco.MjModel.from_xml_string('<mujoco><worldbody><geom size="1" pos="0 0 3"/></worldbody></mujoco>')
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    camera = SimpleNamespace(pose=np.eye(4), width=16, height=16, fovy=20)
    return bool(abs(draw(backend, model, data, camera, [1] * 6)[1][8, 8] - 2) < 0.1)


if __name__ == "__main__":
    sys.exit(not _probe(sys.argv[1]))
