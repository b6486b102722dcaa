"""Rendering with no OpenGL: one ray a pixel, shaded by the model's own lights."""

from functools import lru_cache
from typing import Any

import mujoco
import numpy as np
from scipy.spatial import KDTree

from premotor.robots.interface import pixel_rays
from premotor.robots.rendering.camera import Camera

_BACKGROUND = 250
_TEXELS = 40_000


@lru_cache(maxsize=32)
def _texels(model: Any, geom: int) -> tuple[Any, Any]:
    """Points all over a textured mesh, and the texture's colour at each."""
    mesh, texture = model.geom_dataid[geom], model.mat_texid[model.geom_matid[geom], 1]
    faces = np.s_[model.mesh_faceadr[mesh] : model.mesh_faceadr[mesh] + model.mesh_facenum[mesh]]
    corners = model.mesh_vert[model.mesh_vertadr[mesh] + model.mesh_face[faces]]
    uv = model.mesh_texcoord[model.mesh_texcoordadr[mesh] + model.mesh_facetexcoord[faces]]
    areas = np.linalg.norm(np.cross(*np.diff(corners, axis=1).transpose(1, 0, 2)), axis=1).astype(float)
    rng = np.random.default_rng(0)
    chosen, weights = rng.choice(len(areas), _TEXELS, p=areas / areas.sum()), rng.dirichlet(np.ones(3), _TEXELS)
    points, (u, v) = np.einsum("nk,nkd->nd", weights, corners[chosen]), np.einsum("nk,nkd->dn", weights, uv[chosen]) % 1
    height, width = model.tex_height[texture], model.tex_width[texture]
    picture = model.tex_data[model.tex_adr[texture] :][: 3 * height * width].reshape(height, width, 3)
    return KDTree(points), picture[(v * height).astype(int), (u * width).astype(int)]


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
    paint = model.geom_rgba[geoms, :3] * 255
    for geom in np.intersect1d(np.flatnonzero(model.geom_matid >= 0), geoms):
        hits = eye + rays[geoms == geom] * depth[geoms == geom, None]
        tree, colors = _texels(model, int(geom))
        paint[geoms == geom] = colors[tree.query((hits - data.geom_xpos[geom]) @ data.geom_xmat[geom].reshape(3, 3))[1]]
    rgb = np.clip(paint * light, 0, 255).astype(np.uint8)
    rgb[geoms < 0], depth[geoms < 0] = _BACKGROUND, 0
    return rgb.reshape(camera.height, camera.width, 3), depth.reshape(camera.height, camera.width).astype(np.float32)
