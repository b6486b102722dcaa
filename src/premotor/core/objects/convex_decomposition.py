"""Split a mesh into convex pieces for collision, so that a bowl stays hollow. CoACD's results are cached on disk."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from premotor.core.arrays import Array
from premotor.core.cache import load_or_compute
from premotor.core.objects.meshes import load_resting_mesh
from premotor.core.objects.object_type import Mesh
from premotor.core.objects.shape_analysis import surface_points

if TYPE_CHECKING:
    import trimesh

_VERSION = 1
"""Part of the cache's key. Raise it when the pieces of a mesh change."""
_MAX_DENT = 0.006
_MAX_DENTED_SHARE = 0.02
"""A mesh counts as convex if less than this share of its hull is more than `_MAX_DENT` metres from its surface."""
_HULL_SAMPLE_STRIDE = 20
"""That share is estimated from one in this many of the hull's surface points."""
_MIN_THICKNESS = 0.0001
"""A thinner piece, in metres, counts as flat, and the simulators cannot take the convex hull of a flat one."""
_MAX_BODIES = 64
"""The most convex bodies that are used as they are."""
_MAX_ASSEMBLY_FACES = 5000
"""A mesh with more faces is taken for a scan, and is not searched for convex bodies."""
_FOOT_TOLERANCE = 1e-5
_MIN_FOOT_CORNERS = 6
"""A hull has a flattened foot if this many corners are within `_FOOT_TOLERANCE` metres of its lowest point."""
_FOOT_THICKNESS = 0.002
"""The thickness of the piece that is added for such a foot, in metres."""
_PROJECTION_ROUNDS = 4
"""How many of the hull's faces a corner is projected onto in turn."""


@cache
def convex_pieces(mesh: Mesh) -> list[Array]:
    """Return the corners of each convex piece of a mesh, shape (N, 3), in metres from the object's centre."""
    surface, _ = load_resting_mesh(mesh)
    if bodies := _convex_bodies(surface):
        return solid_pieces(bodies)
    return solid_pieces(load_or_compute("pieces", (_VERSION, mesh), lambda: _decompose(mesh)).values())


def solid_pieces(candidates: Iterable[Array]) -> list[Array]:
    """Give each flat piece a thickness, towards the object's centre, and leave out those that are lines or points.

    A piece that CoACD puts outside the mesh becomes flat when it is projected onto a face of the hull.

    Args:
        candidates: The corners of each piece, shape (N, 3), in metres from the object's centre.
    """
    solids = []
    for corners in candidates:
        if len(corners) < 3:
            continue
        centre = corners.mean(axis=0)
        axes = np.linalg.svd(corners - centre, full_matrices=False)[2]
        _, width, thickness = np.ptp(corners @ axes.T, axis=0)
        if thickness >= _MIN_THICKNESS:
            solids.append(corners)
        elif width >= _MIN_THICKNESS:
            inward = -axes[2] if axes[2] @ centre > 0 else axes[2]
            solids.append(np.concatenate([corners, corners + 2 * _MIN_THICKNESS * inward]))
    return solids


def _convex_bodies(surface: trimesh.Trimesh) -> list[Array]:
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


def _decompose(mesh: Mesh) -> dict[str, Array]:
    """Return the corners of each piece under its number, which is the form that the cache stores."""
    surface, hull = load_resting_mesh(mesh)
    if _is_nearly_convex(surface, hull):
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
    clipped = [_project_into_hull(corners, hull) for corners, _ in parts]
    foot = hull.vertices[hull.vertices[:, 2] < hull.bounds[0, 2] + _FOOT_TOLERANCE]
    if len(foot) >= _MIN_FOOT_CORNERS:
        clipped.append(np.r_[foot, foot + np.array([0, 0, _FOOT_THICKNESS])])
    return {str(index): corners for index, corners in enumerate(clipped)}


def _is_nearly_convex(surface: trimesh.Trimesh, hull: trimesh.Trimesh) -> bool:
    from scipy.spatial import KDTree

    distances, _ = KDTree(surface_points([surface])).query(surface_points([hull])[::_HULL_SAMPLE_STRIDE])
    return bool((distances > _MAX_DENT).mean() < _MAX_DENTED_SHARE)


def _project_into_hull(corners: Array, hull: trimesh.Trimesh) -> Array:
    """Move corners back into the hull, so that the pieces stand as the mesh does. CoACD thickens a mesh with holes."""
    offsets = (hull.face_normals * hull.triangles[:, 0]).sum(axis=1)
    for _ in range(_PROJECTION_ROUNDS):
        beyond = corners @ hull.face_normals.T - offsets
        corners = corners - beyond.max(axis=1).clip(0)[:, None] * hull.face_normals[beyond.argmax(axis=1)]
    return corners
