"""Finds a vessel's rim among an object's topmost points: a thin ring that closes around an opening."""

import math
from typing import NamedTuple

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.point_sets import sample_grid

# Lengths are in metres, and ratios are to the opening's radius.
_MIN_RADIUS = 0.018
_GRID_SPACING = 0.003  # The opening is searched on this grid.
_CENTRE_RATIO = 0.9  # Its centre is the mean of the grid's points that have nearly the most room.
_SECTOR_COUNT = 24
_MIN_VISIBLE_SHARE = 0.6  # The share of the directions from the centre, and of the ring, in which a rim must be seen.
_MAX_WIDTH_RATIO = 0.5  # A plate's rim is broad, up to this limit.
_WALL_BAND = 0.009  # Points this far beyond the innermost are the wall's,
_WALL_BAND_RATIO, _WALL_BAND_WIDTHS = 0.22, 1.3  # or this ratio, or this many rim widths. A handle is farther out.
_RING_BAND, _RING_BAND_RATIO = 0.011, 0.25  # A point this near to the ring is on it.
_MIN_ON_RING_SHARE = 0.75
_RING_SPACING, _RING_GAP = 0.005, 0.009  # The ring is sampled at such steps, and is seen where a point is this near.
_MAX_CORNERS = 14
_INITIAL_TOLERANCE, _TOLERANCE_GROWTH = 0.001, 1.3  # For simplifying the ring down to so many corners.


class Rim(NamedTuple):
    """A convex ring, seen from above: its centre (x, y) and its corners, shape (N, 2), in metres."""

    centre: Array
    corners: Array

    def measure_relative_radii(self, points: Array) -> Array:
        """Return how far out each point lies: 0 at the centre, and 1 under the rim."""
        edges = np.roll(self.corners, -1, axis=0) - self.corners
        normals = np.c_[edges[:, 1], -edges[:, 0]]
        edge_distances = ((self.corners - self.centre) * normals).sum(axis=1)
        return np.array(((points[:, :2] - self.centre) @ normals.T / edge_distances).max(axis=1))


def find_rim(points: Array) -> Rim | None:
    """Fit a ring around the widest gap among an object's topmost (N, 3) points. Return None if they form none."""
    hull = convex_outline(points)
    if hull.area < math.pi * _MIN_RADIUS**2:
        return None
    tree, grid = KDTree(points[:, :2]), sample_grid(hull, _GRID_SPACING)
    clearances = np.minimum(tree.query(grid)[0], shapely.distance(hull.exterior, shapely.points(grid)))
    if not len(clearances) or clearances.max() < _MIN_RADIUS:
        return None
    radius = clearances.max()
    centre = grid[clearances > _CENTRE_RATIO * radius].mean(axis=0)
    if (wall := _select_wall(points[:, :2] - centre, radius)) is None:
        return None
    offsets, width = wall
    ring = convex_outline(offsets + centre)

    # The arms of a clamp or a drill leave a gap too, but are no thin, closed ring.
    band = max(_RING_BAND, _RING_BAND_RATIO * radius, width)
    is_thin = (shapely.distance(ring.exterior, shapely.points(points[:, :2])) < band).mean() >= _MIN_ON_RING_SHARE
    samples = shapely.get_coordinates(ring.exterior.segmentize(_RING_SPACING))
    is_closed = (tree.query(samples)[0] < _RING_GAP).mean() > _MIN_VISIBLE_SHARE
    if not (is_thin and is_closed):
        return None

    tolerance = _INITIAL_TOLERANCE
    while len(corners := shapely.get_coordinates(ring.simplify(tolerance))[:-1]) > _MAX_CORNERS:
        tolerance *= _TOLERANCE_GROWTH
    return Rim(np.array(ring.centroid.coords[0]), corners)


def _select_wall(offsets: Array, opening_radius: float) -> tuple[Array, float] | None:
    """Select the innermost points in each direction, and mirror them into the directions that were not seen.

    Returns:
        Those points, as offsets from the centre, and the rim's width. None if too few directions were seen.
    """
    radii = np.linalg.norm(offsets, axis=1)
    turns = np.arctan2(offsets[:, 1], offsets[:, 0]) % math.tau / math.tau
    sectors = (turns * _SECTOR_COUNT).astype(int) % _SECTOR_COUNT
    if len(np.unique(sectors)) < _MIN_VISIBLE_SHARE * _SECTOR_COUNT:
        return None
    innermost, outermost = np.full(_SECTOR_COUNT, np.inf), np.zeros(_SECTOR_COUNT)
    np.minimum.at(innermost, sectors, radii)
    np.maximum.at(outermost, sectors, radii)
    is_empty = np.isinf(innermost)
    width = min(float(np.median((outermost - innermost)[~is_empty])), _MAX_WIDTH_RATIO * opening_radius)

    band = max(_WALL_BAND, _WALL_BAND_RATIO * opening_radius, _WALL_BAND_WIDTHS * width)
    faces_empty_sector = is_empty[(sectors + _SECTOR_COUNT // 2) % _SECTOR_COUNT]
    mirrored = -offsets[faces_empty_sector & (radii < innermost[sectors] + _WALL_BAND)]
    return np.r_[offsets[radii < innermost[sectors] + band], mirrored], width
