"""Convex pieces that a mesh collides as, so that a bowl stays hollow. CoACD cuts them, and they are cached on disk."""

from functools import cache
from typing import Any

import numpy as np

from premotor.envs.cache import cached
from premotor.envs.catalogue import Mesh
from premotor.envs.objects.meshes import resting
from premotor.envs.traits import surface_points
from premotor.robot import Array

_VERSION = 1
_DENT = 0.006
"""A hull that stays this near to the surface needs no cutting."""


@cache
def pieces(mesh: Mesh) -> list[Array]:
    """The corners of each, about the object's centre."""
    return list(cached("pieces", (_VERSION, mesh), lambda: _cut(mesh)).values())


def _cut(mesh: Mesh) -> dict[str, Any]:
    from scipy.spatial import KDTree

    surface, hull = resting(mesh)
    if (KDTree(surface_points([surface])).query(surface_points([hull])[::20])[0] > _DENT).mean() < 0.02:
        return {"0": np.array(hull.vertices)}
    import coacd

    coacd.set_log_level("error")
    parts = coacd.run_coacd(
        coacd.Mesh(surface.vertices, surface.faces),
        threshold=0.08,
        preprocess_resolution=40,
        resolution=1000,
        mcts_nodes=6,
        mcts_iterations=12,
        mcts_max_depth=2,
        merge=False,
    )
    found = [_within(corners, hull) for corners, _ in parts]
    foot = hull.vertices[hull.vertices[:, 2] < hull.bounds[0, 2] + 1e-5]
    if len(foot) > 5:  # It was cut flat.
        found.append(np.r_[foot, foot + np.array([0, 0, 0.002])])
    return {str(index): corners for index, corners in enumerate(found)}


def _within(corners: Array, hull: Any) -> Array:
    """CoACD thickens a mesh that has holes. Drawn back into the hull, the pieces stand as the mesh does."""
    offsets = (hull.face_normals * hull.triangles[:, 0]).sum(axis=1)
    for _ in range(4):
        beyond = corners @ hull.face_normals.T - offsets
        corners = corners - beyond.max(axis=1).clip(0)[:, None] * hull.face_normals[beyond.argmax(axis=1)]
    return corners
