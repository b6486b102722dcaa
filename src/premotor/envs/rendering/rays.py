"""Rendering with no OpenGL: one ray a pixel, shaded by the model's own lights."""

from typing import Any

import mujoco
import numpy as np

from premotor.envs.rendering.camera import Camera
from premotor.robot import pixel_rays

_BACKGROUND = 250


def draw(model: Any, data: Any, camera: Camera, groups: list[int]) -> tuple[Any, Any]:
    rays = pixel_rays(camera.intrinsics, camera.height, camera.width).reshape(-1, 3) @ camera.pose[:3, :3].T
    count = len(rays)
    geoms, depth, normals = np.empty(count, np.int32), np.empty(count), np.empty(3 * count)
    eye = camera.pose[:3, 3].copy()
    mujoco.mj_multiRay(
        model, data, eye, rays.ravel(), np.array(groups, np.uint8), True, -1, geoms, depth, normals, count, 20
    )
    lit = np.maximum(normals.reshape(-1, 3) @ -model.light_dir[0], 0)[:, None]
    light = model.vis.headlight.ambient + model.light_diffuse[0] * lit
    rgb = np.clip(model.geom_rgba[geoms, :3] * light * 255, 0, 255).astype(np.uint8)
    rgb[geoms < 0], depth[geoms < 0] = _BACKGROUND, 0
    return rgb.reshape(camera.height, camera.width, 3), depth.reshape(camera.height, camera.width).astype(np.float32)
