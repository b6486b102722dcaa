"""What a shape is good for, read from points on its surface: whether it is round, flat on top, or hollow."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import shapely

from premotor.core.arrays import Array

CELL = 0.004
_MIN_DEPTH = 0.012
_MIN_ROOM = 0.035
"""The least depth and width of a hollow that counts as a container's."""


def surface_points(solids: Sequence[Any]) -> Array:
    """Points about 1.5 mm apart on meshes, or on the convex hulls of sets of corners."""
    import trimesh

    meshes = [each if hasattr(each, "faces") else trimesh.convex.convex_hull(np.array(each)) for each in solids]
    counts = [int(np.clip(mesh.area / 0.0015**2, 20, 60_000)) for mesh in meshes]
    return np.concatenate(
        [trimesh.sample.sample_surface(mesh, count, seed=0)[0] for mesh, count in zip(meshes, counts, strict=True)]
    )


def analyze_shape(points: Array) -> dict[str, Any]:
    """Fields of an `ObjectType`, for points about its centre."""
    corner, heights = relief(points - (0, 0, points[:, 2].min()))
    outline = shapely.multipoints(np.argwhere(heights > 0) * CELL).convex_hull
    flat = (heights > heights.max() - 0.006).sum() * CELL**2 > 0.7 * outline.area
    return {"round": _is_round(outline), "flat": bool(flat), **_hollow(corner, heights)}


def height_grid(points: Array) -> tuple[Array, Array]:
    """The highest point over each cell of a grid with a bare border, and the middle of its first cell."""
    corner = points[:, :2].min(axis=0) - 1.5 * CELL
    cells = np.rint((points[:, :2] - corner) / CELL).astype(int)
    heights = np.zeros(cells.max(axis=0) + 3)
    np.maximum.at(heights, tuple(cells.T), np.maximum(points[:, 2], 1e-4))
    return corner, heights


def basin(heights: Array) -> Any:
    """The cells of the largest hollow that the shape's walls close in, a little under their rim."""
    from scipy import ndimage

    walls = ndimage.binary_closing(np.pad(heights > heights.max() * 0.72, 3), iterations=2)[3:-3, 3:-3]
    labels, count = ndimage.label(ndimage.binary_fill_holes(walls) & ~walls)
    return labels == np.bincount(labels.ravel())[1:].argmax() + 1 if count else labels > 0


def _hollow(corner: Array, heights: Array) -> dict[str, Any]:
    inner = basin(heights)
    if inner.sum() * CELL**2 < _MIN_ROOM**2 or (heights[inner] == 0).mean() > 0.15:  # A ring has no floor.
        return {}
    floor = float(np.percentile(heights[inner], 25))
    room = np.argwhere(inner & (heights < floor + _MIN_DEPTH)) * CELL + corner
    inside = np.ptp(room, axis=0) + CELL
    if heights.max() - floor < _MIN_DEPTH or inside.min() < _MIN_ROOM:
        return {}
    return {
        "floor": round(max(floor, 0.003), 4),
        "inside": tuple(inside.round(4).tolist()),
        "middle": tuple(((room.min(axis=0) + room.max(axis=0)) / 2).round(4).tolist()),
        "round": _is_round(shapely.multipoints(room).convex_hull),
        "flat": True,
    }


def _is_round(outline: Any) -> bool:
    return bool(outline.area > 0.8 * np.pi * shapely.minimum_bounding_radius(outline) ** 2)


traits = analyze_shape  # TRANSITIONAL
relief = height_grid  # TRANSITIONAL
