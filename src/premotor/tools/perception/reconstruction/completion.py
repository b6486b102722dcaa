"""Builds an object's convex pieces from the points that the cameras saw of it.

A solid is completed by symmetry and filled down to what it stands on. A vessel keeps its hollow.
"""

import math
from collections.abc import Callable, Iterable
from itertools import pairwise

import numpy as np
import shapely
from scipy.spatial import ConvexHull, KDTree

from premotor.core.arrays import Array
from premotor.core.footprints import footprint, hull_corners
from premotor.core.geometry import convex_outline, yaw_matrix
from premotor.core.scene import SceneObject
from premotor.tools.perception.model_fitting.proposals import rectangle
from premotor.tools.perception.reconstruction.vessels import vessel_pieces

SeenThrough = Callable[[Array], np.ndarray]
"""Says of each of N x 3 points whether a camera saw past it."""

MIN_UNCERTAINTY = 0.002
MAX_UNCERTAINTY = 0.01
"""Of a measured shape's outline, in metres."""

_TOP_BAND = 0.012
_MIN_THICKNESS = 0.006
_THIN = 0.022
_MAX_TRIM = 0.02
_MIN_FILL = 0.88
"""A footprint that fills less of its convex hull than this is cut in two."""
_MAX_CUTS = 2
_WAIST = 0.005
"""How far inside its convex hull, in metres, an outline must lie for the shape to be cut at that height."""
_INDEX = np.arange(60) + 0.5
_ELEVATION, _AZIMUTH = np.arcsin(1 - _INDEX / 30), _INDEX * math.pi * (1 + math.sqrt(5))
_DIRECTIONS = np.c_[np.cos(_ELEVATION) * np.cos(_AZIMUTH), np.cos(_ELEVATION) * np.sin(_AZIMUTH), np.sin(_ELEVATION)]
_COMPASS = np.array([(math.cos(turn), math.sin(turn)) for turn in np.arange(16) * math.tau / 16])


def shape_from_points(points: Array, bottom: float, noise: float, seen_through: SeenThrough) -> SceneObject:
    """An object with no name, whose `hulls` enclose the points and what is probably behind them.

    Args:
        points: The object's visible surface in the base frame, shape (N, 3), in metres.
        bottom: The height of what it stands on.
        noise: The standard deviation of the depth, in metres.
        seen_through: Rules out the completions that a camera has seen to be empty.
    """
    points = np.c_[points[:, :2], np.maximum(points[:, 2], bottom + _MIN_THICKNESS)]
    guessed = 0.0
    if (pieces := vessel_pieces(points, bottom, seen_through)) is None:
        completed = np.r_[points, _hidden_side(points, bottom, seen_through)]
        guessed = shapely.hausdorff_distance(_outline(points), _outline(completed))
        pieces = [band for part in _convex_parts(completed, _MAX_CUTS + 1) for band in _bands(part, bottom)]
    uncertainty = min(MIN_UNCERTAINTY + noise / 2 + 0.15 * guessed, MAX_UNCERTAINTY)
    return from_pieces(pieces, uncertainty)


def from_pieces(pieces: list[Array], uncertainty: float) -> SceneObject:
    """An object whose position, yaw and size are the bounding box of these sets of corners."""
    corners = np.concatenate(pieces)
    (x, y), sides, yaw = rectangle(corners)
    bottom, top = corners[:, 2].min(), corners[:, 2].max()
    turn = yaw_matrix(yaw)
    local = [((piece - (x, y, (top + bottom) / 2)) @ turn).round(4) + 0.0 for piece in map(_solid, pieces)]
    size = tuple(round(float(side), 4) for side in (*np.maximum(sides, _MIN_THICKNESS), top - bottom))
    hulls = tuple(tuple(piece.ravel().tolist()) for piece in local)
    thing = SceneObject("", "", ("gray",), (0, 0, 0), float(yaw), size, hulls=hulls, uncertainty=round(uncertainty, 4))  # type: ignore[arg-type]
    return thing.resting(x, y, bottom)


def clear_of(thing: SceneObject, neighbours: Iterable[SceneObject]) -> SceneObject:
    """The object, cut back where it reaches a little way into a neighbour or a bowl's wall. The twin would eject it."""
    pieces, is_cut = hull_corners(thing), False
    walls = [
        wall for other in neighbours if footprint(other).intersects(footprint(thing)) for wall in hull_corners(other)
    ]
    for wall in walls:
        planes = ConvexHull(wall).equations
        for piece in pieces:
            depths = -(piece @ planes[:, :3].T + planes[:, 3]).min(axis=0)
            *normal, offset = planes[depths.argmin()]
            if 0 < depths.min() < _MAX_TRIM and -0.5 < normal[2] < 0.9:  # A level face is what it stands on.
                across = np.array([*normal[:2], 0]) / (normal[0] ** 2 + normal[1] ** 2)
                piece += (0.0005 - piece @ normal - offset).clip(0)[:, None] * across
                is_cut = True
    return from_pieces(pieces, thing.uncertainty) if is_cut else thing


def _solid(corners: Array) -> Array:
    """The corners of the convex hull, which is given a thickness if it is nearly flat."""
    centred = corners - corners.mean(axis=0)
    for axis in np.linalg.eigh(centred.T @ centred)[1].T:
        if np.ptp(corners @ axis) < 0.002:
            corners = np.r_[corners - 0.001 * axis, corners + 0.001 * axis]
    return corners[ConvexHull(corners).vertices]


def _outline(points: Array) -> shapely.Polygon:
    return convex_outline(points[np.unique((points[:, :2] @ _COMPASS.T).argmax(axis=0))])


def _hidden_side(points: Array, bottom: float, seen_through: SeenThrough) -> Array:
    """The points turned half a turn about the upright through the top's middle, where no camera contradicts them."""
    top = points[:, 2].max()
    middle = rectangle(points[points[:, 2] > top - min(_TOP_BAND, 0.4 * (top - bottom))])[0]
    mirrored = np.c_[2 * middle - points[:, :2], points[:, 2]]
    empty = seen_through(mirrored)
    # Little can hide behind a low object. If it has no such symmetry, only what lies close behind it is believed.
    reach = 0.015 if empty.mean() > 0.3 else 0.06
    reach = min(reach, (top - bottom) / 2) if top - bottom > _THIN else 0.0
    return mirrored[~empty & shapely.contains_xy(_outline(points).buffer(reach), *mirrored[:, :2].T)]


def _fill(points: Array) -> float:
    """The share of the convex hull, seen from above, that lies near the points."""
    hull = _outline(points)
    if hull.area < 0.03**2:
        return 1.0
    left, low, right, high = hull.bounds
    grid = np.mgrid[left:right:0.005, low:high:0.005].reshape(2, -1).T
    grid = grid[shapely.contains_xy(hull, *grid.T)]
    return float((KDTree(points[:, :2]).query(grid)[0] < 0.006).mean()) if len(grid) else 1.0


def _convex_parts(points: Array, cuts: int) -> list[Array]:
    """Cut a bent footprint, such as a banana's or a lying drill's, where that leaves the least empty area."""
    if not cuts or _fill(points) > _MIN_FILL:
        return [points]
    options = []
    for direction in _COMPASS[:8]:
        along = points[:, :2] @ direction
        for cut in np.interp((0.25, 0.4, 0.5, 0.6, 0.75), (0, 1), (along.min(), along.max())):
            halves = points[along < cut + 0.002], points[along > cut - 0.002]
            if min(map(len, halves)) > 15:
                options.append((sum(_outline(half).area for half in halves), halves))
    area, halves = min(options, key=lambda option: option[0], default=(math.inf, (points, points)))
    if area > 0.93 * _outline(points).area:
        return [points]
    return [part for half in halves for part in _convex_parts(half, cuts - 1)]


def _bands(points: Array, bottom: float) -> list[Array]:
    """Convex slices, cut at a waist such as a bottle's neck. Each covers all that is above it, down to its foot."""
    if points[:, 2].max() - bottom < _THIN:  # Its slopes are the sensor's blur, more than the object's own.
        return [np.r_[_ring(points, bottom), _ring(points, float(np.percentile(points[:, 2], 97)))]]
    levels = np.arange(bottom, points[:, 2].max() - 0.006, 0.005)
    reach = np.array([(points[points[:, 2] >= level, :2] @ _COMPASS.T).max(axis=0) for level in levels])
    widths = (reach[:, :8] + reach[:, 8:]) / 2 if len(levels) else np.zeros((0, 8))
    cuts = [bottom, *(levels[index] for index in _waists(widths, 0, len(levels) - 1, _MAX_CUTS)), math.inf]
    bands = []
    for low, high in pairwise(cuts):
        above, own = points[points[:, 2] >= low], points[(points[:, 2] >= low) & (points[:, 2] <= high)]
        parts = [own[np.unique((own @ _DIRECTIONS.T).argmax(axis=0))] if len(own) else own, _ring(above, low)]
        if high < math.inf:
            parts.append(_ring(points[points[:, 2] >= high], high))
        bands.append(np.concatenate(parts))
    return bands


def _ring(points: Array, height: float) -> Array:
    corners = shapely.get_coordinates(convex_outline(points).simplify(0.0007))
    return np.c_[corners, np.full(len(corners), height)]


def _waists(widths: Array, first: int, last: int, cuts: int) -> list[int]:
    """The levels at which the half-widths fall farthest under a straight line from a lower level to a higher one."""
    if not cuts or last - first < 3:
        return []
    dents = np.zeros(len(widths))
    for low in range(first, last - 1):
        for high in range(low + 2, last + 1, 2):
            chord = np.linspace(widths[low], widths[high], high - low + 1)
            dents[low : high + 1] = np.maximum(dents[low : high + 1], (chord - widths[low : high + 1]).max(axis=1))
    if dents[waist := int(dents.argmax())] < _WAIST:
        return []
    return [*_waists(widths, first, waist, cuts - 1), waist, *_waists(widths, waist, last, cuts - 1)]
