"""Recognises a bowl, a mug or an open box in its points, and builds it as a floor and thin walls."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np
import shapely
from scipy.spatial import ConvexHull, KDTree

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline

WALL = 0.004

_MIN_DEPTH = 0.012
_MIN_RADIUS = 0.018
_SECTORS = 24
_MAX_CORNERS = 14
_MIN_RIM_SEEN = 0.6
"""The share of the directions from the middle in which a rim must have been seen."""
_FLOOR = 0.004
_NEAR_WALL, _MIN_COVERED = 0.009, 0.8
"""So much of the surface must lie this near to the model, in metres. A thick, bent object's does not."""


def vessel_pieces(points: Array, bottom: float, seen_through: Callable[[Array], np.ndarray]) -> list[Array] | None:
    """The corners of each convex piece; None if the points are no vessel's.

    A vessel has a rim that closes round a space which the camera looked into.
    """
    top = float(np.percentile(points[:, 2], 98))
    if top - bottom < _MIN_DEPTH + _FLOOR:
        return None
    band = points[points[:, 2] > top - min(0.014, 0.35 * (top - bottom))]
    if (found := _rim(band)) is None:
        return None
    middle, rim = found
    probes = middle + np.concatenate([(rim - middle) * share for share in (0.1, 0.3, 0.5)])
    depth = min(0.018, 0.4 * (top - bottom))
    spread = _spread(points, middle, rim)
    central = points[spread < 0.55, 2]
    looked_into = seen_through(np.c_[probes, np.full(len(probes), top - depth)]).mean() > 0.35
    if len(central) > 10 and np.median(central) > top - _MIN_DEPTH:
        return None
    if not looked_into and len(central) <= 10:
        return None
    floor = bottom + _FLOOR
    if len(centre := points[spread < 0.3, 2]) > 20 and np.ptp(np.percentile(centre, (20, 80))) < 0.008:
        floor = float(np.clip(np.median(centre), floor, top - _MIN_DEPTH))
    pieces = _walls(middle, rim, _profile(points, spread, floor, top), bottom)
    handle = points[(spread - 1) * np.linalg.norm(rim - middle, axis=1).mean() > 0.01]
    pieces += _handle(handle, middle, rim)
    return pieces if _share_covered(points[:: 1 + len(points) // 600], pieces) > _MIN_COVERED else None


def _share_covered(points: Array, pieces: list[Array]) -> float:
    """Of the points, the share that lies in a piece or near one."""
    planes = [ConvexHull(piece, qhull_options="QJ").equations for piece in pieces]
    outside = np.min([(points @ each[:, :3].T + each[:, 3]).max(axis=1) for each in planes], axis=0)
    return float((outside < _NEAR_WALL).mean())


def _rim(band: Array) -> tuple[Array, Array] | None:
    """The middle of the widest gap among the topmost points, and the convex ring that they make round it."""
    hull = convex_outline(band)
    if hull.area < math.pi * _MIN_RADIUS**2:
        return None
    left, low, right, high = hull.bounds
    grid = np.mgrid[left:right:0.003, low:high:0.003].reshape(2, -1).T
    grid = grid[shapely.contains_xy(hull, *grid.T)]
    room = np.minimum(KDTree(band[:, :2]).query(grid)[0], shapely.distance(hull.exterior, shapely.points(grid)))
    if not len(room) or room.max() < _MIN_RADIUS:
        return None
    middle = grid[room > 0.9 * room.max()].mean(axis=0)
    offsets = band[:, :2] - middle
    radii = np.linalg.norm(offsets, axis=1)
    sectors = (np.arctan2(offsets[:, 1], offsets[:, 0]) % math.tau / math.tau * _SECTORS).astype(int) % _SECTORS
    if len(np.unique(sectors)) < _MIN_RIM_SEEN * _SECTORS:
        return None
    nearest = np.full(_SECTORS, np.inf)
    np.minimum.at(nearest, sectors, radii)
    unseen, farthest = np.isinf(nearest), np.zeros(_SECTORS)
    np.maximum.at(farthest, sectors, radii)
    breadth = min(float(np.median((farthest - nearest)[~unseen])), 0.5 * room.max())  # A plate's rim is broad.
    wall = offsets[radii < nearest[sectors] + max(0.009, 0.22 * room.max(), 1.3 * breadth)]  # A handle is farther out.
    wall = np.r_[wall, -offsets[unseen[(sectors + _SECTORS // 2) % _SECTORS] & (radii < nearest[sectors] + 0.009)]]
    ring = convex_outline(wall + middle)
    near_ring = shapely.distance(ring.exterior, shapely.points(band[:, :2])) < max(0.011, 0.25 * room.max(), breadth)
    outline = shapely.get_coordinates(ring.exterior.segmentize(0.005))
    is_closed = (KDTree(band[:, :2]).query(outline)[0] < 0.009).mean() > _MIN_RIM_SEEN
    if (
        near_ring.mean() < 0.75 or not is_closed
    ):  # The arms of a clamp or a drill leave a gap too, but are no thin ring.
        return None
    tolerance = 0.001
    while len(corners := shapely.get_coordinates(ring.simplify(tolerance))[:-1]) > _MAX_CORNERS:
        tolerance *= 1.3
    return np.array(ring.centroid.coords[0]), corners


def _spread(points: Array, middle: Array, rim: Array) -> Array:
    """How far out each point lies: 0 at the middle, and 1 under the rim."""
    edges = np.roll(rim, -1, axis=0) - rim
    normals = np.c_[edges[:, 1], -edges[:, 0]]
    return np.array(((points[:, :2] - middle) @ normals.T / ((rim - middle) * normals).sum(axis=1)).max(axis=1))


def _profile(points: Array, spread: Array, floor: float, top: float) -> list[tuple[float, float]]:
    """The wall's spread at three heights, from the floor up. A wall that was not seen goes straight down."""
    profile = [(top, 1.0)]
    for share in (0.4, 0.12):
        height = floor + share * (top - floor)
        near = (np.abs(points[:, 2] - height) < max(0.003, 0.06 * (top - floor))) & (spread > 0.3) & (spread < 1.1)
        seen = float(np.percentile(spread[near], 65)) if near.sum() > 8 else profile[-1][1]
        profile.append((height, min(seen, profile[-1][1])))
    slope = (profile[1][1] - profile[2][1]) / (profile[1][0] - profile[2][0])
    return [(floor, max(profile[2][1] - slope * (profile[2][0] - floor), 0.35)), profile[1], profile[0]]


def _walls(middle: Array, rim: Array, profile: list[tuple[float, float]], bottom: float) -> list[Array]:
    def ring(height: float, spread: float, inset: float) -> Array:
        offsets = (rim - middle) * spread
        offsets *= 1 - inset / np.linalg.norm(offsets, axis=1, keepdims=True)
        return np.c_[middle + offsets, np.full(len(rim), height)]

    floor, floor_spread = profile[0]
    pieces = [np.r_[ring(bottom, floor_spread, 0.0), ring(floor, floor_spread, 0.0)]]
    for lower, upper in pairwise(profile):
        rings = np.stack([ring(*level, inset) for level in (lower, upper) for inset in (0.0, WALL)], axis=1)
        pieces += [np.r_[first, second] for first, second in zip(rings, np.roll(rings, -1, axis=0), strict=True)]
    return pieces


def _handle(points: Array, middle: Array, rim: Array) -> list[Array]:
    """One piece from the wall out to the points that lie beyond it, if there are enough of them on one side."""
    if len(points) < 12:
        return []
    offsets = points[:, :2] - middle
    directions = offsets / np.linalg.norm(offsets, axis=1, keepdims=True)
    aligned = directions @ directions.T > math.cos(0.45)
    points = points[aligned[aligned.sum(axis=1).argmax()]]
    if len(points) < 12:
        return []
    roots = middle + (points[:, :2] - middle) / _spread(points, middle, rim)[:, None]
    return [np.r_[points, np.c_[roots, points[:, 2]]]]
