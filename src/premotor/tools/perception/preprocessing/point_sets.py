"""Geometry on plain arrays of points: downsampling, clustering, bounding rectangles and grids."""

import math

import numpy as np
import shapely
from numpy.typing import NDArray
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline, yaw_matrix

Indices = NDArray[np.intp]
"""Positions in an array of points."""

_VOXEL_BITS = 20
"""A voxel's three coordinates are packed into one integer, with this many bits for each."""


def select_voxel_samples(points: Array, spacing: float) -> Indices:
    """Downsample on a voxel grid.

    Args:
        points: Shape (N, 3), in metres.
        spacing: The side of a voxel, in metres.

    Returns:
        The index of the first point in each occupied voxel.
    """
    voxels = np.floor(points / spacing).astype(np.int64) + 2 ** (_VOXEL_BITS - 1)
    keys = (voxels[:, 0] << 2 * _VOXEL_BITS) + (voxels[:, 1] << _VOXEL_BITS) + voxels[:, 2]
    return np.unique(keys, return_index=True)[1]


def limit_count(points: Array, count: int) -> Array:
    """Take evenly spaced rows, so that at most `count` are left."""
    return points[:: 1 + len(points) // count]


def cluster_points(points: Array, max_gap: float) -> Indices:
    """Label each point by Euclidean clustering. Points within `max_gap` metres of each other share a label."""
    pairs = KDTree(points, balanced_tree=False).query_pairs(max_gap, output_type="ndarray")
    links = coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), shape=(len(points), len(points)))
    return connected_components(links, directed=False)[1]


def fit_rectangle(points: Array) -> tuple[Array, Array, float]:
    """Find the rectangle with the shortest perimeter that encloses the points, seen from above.

    The smallest area would not do: for two faces of a cube, a rectangle along the diagonal is just as small.

    Args:
        points: Shape (N, 2) or (N, 3), in metres.

    Returns:
        The centre (x, y), the two sides with the longer first, and the yaw of the longer side in radians. The yaw is
        searched in steps of one degree.
    """
    yaws = np.radians(np.arange(90))
    hull = shapely.get_coordinates(convex_outline(points))
    rotated = np.stack([hull @ [np.cos(yaws), np.sin(yaws)], hull @ [-np.sin(yaws), np.cos(yaws)]])
    low, high = rotated.min(axis=1), rotated.max(axis=1)
    best = (high - low).sum(axis=0).argmin()
    centre = yaw_matrix(yaws[best])[:2, :2] @ (low + high)[:, best] / 2
    sides = (high - low)[:, best]
    if sides[0] >= sides[1]:
        return centre, sides, float(yaws[best])
    return centre, sides[::-1], yaws[best] - math.pi / 2


def sample_grid(polygon: shapely.Geometry, spacing: float) -> Array:
    """Return the points of a square grid that lie inside the polygon, shape (N, 2)."""
    min_x, min_y, max_x, max_y = polygon.bounds
    grid = np.mgrid[min_x:max_x:spacing, min_y:max_y:spacing].reshape(2, -1).T
    return grid[shapely.contains_xy(polygon, *grid.T)]
