"""Convex pieces that a mesh collides as, so that a bowl stays hollow. CoACD cuts them, and they are cached on disk."""

from collections.abc import Iterable
from functools import cache
from typing import Any

import numpy as np

from premotor.core.arrays import Array
from premotor.core.cache import cached
from premotor.core.objects.catalogue import Mesh
from premotor.core.objects.meshes import resting
from premotor.core.objects.shape_analysis import surface_points

_VERSION = 1
_DENT = 0.006
"""A hull that stays this near to the surface needs no cutting."""
_MIN_THICKNESS = 0.0001
"""Metres. A thinner piece counts as flat, and the simulators cannot take the convex hull of a flat one."""
_MAX_BODIES = 64
_MAX_ASSEMBLY_FACES = 5000
"""A mesh with more faces is taken for a scan, and is not searched for convex bodies."""


@cache
def convex_pieces(mesh: Mesh) -> list[Array]:
    """The corners of each, about the object's centre."""
    bodies = _convex_bodies(resting(mesh)[0])
    return solid_pieces(bodies or cached("pieces", (_VERSION, mesh), lambda: _cut(mesh)).values())


def solid_pieces(found: Iterable[Array]) -> list[Array]:
    """Give each flat piece a thickness, towards the object's centre, and leave out those that are lines or points.

    A piece that CoACD puts outside the mesh becomes flat when it is drawn back onto a face of the hull.

    Args:
        found: The corners of each piece about the object's centre, shape (N, 3), in metres.
    """
    solids = []
    for corners in found:
        if len(corners) < 3:
            continue
        middle = corners.mean(axis=0)
        axes = np.linalg.svd(corners - middle, full_matrices=False)[2]
        _, width, thickness = np.ptp(corners @ axes.T, axis=0)
        if thickness >= _MIN_THICKNESS:
            solids.append(corners)
        elif width >= _MIN_THICKNESS:
            inward = -axes[2] if axes[2] @ middle > 0 else axes[2]
            solids.append(np.concatenate([corners, corners + 2 * _MIN_THICKNESS * inward]))
    return solids


def _convex_bodies(surface: Any) -> list[Array]:
    """Return the corners of each body of a mesh that is several convex bodies, and nothing for any other mesh.

    These are exact pieces, whereas CoACD thickens overlapping bodies by some millimetres. Bodies may share edges, so
    they are told apart by the order of the faces: one ends where the faces so far leave no edge open.
    """
    import trimesh

    if len(surface.faces) > _MAX_ASSEMBLY_FACES:
        return []
    vertices, indices = np.unique(surface.vertices.round(7), axis=0, return_inverse=True)
    faces = indices.ravel()[surface.faces]
    bodies: list[Array] = []
    open_edges: set[frozenset[int]] = set()
    start = 0
    for end, (a, b, c) in enumerate(faces.tolist(), 1):
        open_edges ^= {frozenset((a, b)), frozenset((b, c)), frozenset((c, a))}
        if not open_edges:
            body = trimesh.Trimesh(vertices, faces[start:end])
            if not body.is_convex:
                return []
            bodies.append(vertices[np.unique(faces[start:end])])
            start = end
    return bodies if not open_edges and 1 < len(bodies) <= _MAX_BODIES else []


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


pieces = convex_pieces  # TRANSITIONAL
