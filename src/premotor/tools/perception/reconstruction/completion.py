"""Builds an object's convex pieces from the points that the cameras saw of it.

A solid is completed by symmetry, and filled down to what it stands on. A vessel retains its hollow.
"""

import math
from collections.abc import Iterable
from itertools import pairwise

import numpy as np
import shapely
from scipy.spatial import ConvexHull, KDTree

from premotor.core.arrays import Array
from premotor.core.footprints import footprint, hull_corners
from premotor.core.geometry import convex_outline, yaw_matrix
from premotor.core.scene import SceneObject
from premotor.tools.perception.preprocessing.point_cloud import FreeSpaceTest
from premotor.tools.perception.preprocessing.point_sets import fit_rectangle, sample_grid
from premotor.tools.perception.reconstruction.vessels import build_vessel_pieces

MIN_UNCERTAINTY, MAX_UNCERTAINTY = 0.002, 0.01
"""The range of the uncertainty of a measured shape's outline, in metres."""

# Lengths are in metres.
_GUESS_UNCERTAINTY = 0.15  # The share of the distance that completion adds to an outline which is uncertain.
_DECIMALS = 4  # Shapes are rounded to a tenth of a millimetre.
_MIN_OBJECT_THICKNESS, _MIN_PIECE_THICKNESS = 0.006, 0.002
_LOW_OBJECT_HEIGHT = 0.022  # A lower object is a plain slab: it hides nothing, and its slopes are the sensor's blur.
_RING_TOLERANCE = 0.0007  # Outlines are simplified within this distance.

# Completing the hidden side.
_TOP_BAND, _TOP_BAND_SHARE = 0.012, 0.4  # The top is this thick, or this share of the height if that is less.
_MAX_CONTRADICTED_SHARE = 0.3  # If more of the mirrored points lie in free space, the object is not symmetric.
_SYMMETRIC_REACH, _ASYMMETRIC_REACH = 0.06, 0.015  # How far beyond the visible outline mirrored points are believed.

# Cutting a bent footprint.
_MAX_FOOTPRINT_DEPTH = 3  # How many times a footprint may be cut in two.
_MIN_FILL = 0.88  # A footprint that fills less of its convex hull is cut,
_MIN_CUT_AREA = 0.03**2  # m². unless the hull is smaller than this,
_MAX_AREA_AFTER_CUT = 0.93  # or the best cut leaves more than this share of the hull's area.
_FILL_SPACING, _FILL_DISTANCE = 0.005, 0.006  # The fill is the share of such a grid that is this near to a point.
_CUT_POSITIONS = (0.25, 0.4, 0.5, 0.6, 0.75)  # As shares of the extent in each direction.
_CUT_OVERLAP = 0.002
_MIN_HALF_POINTS = 15

# Cutting at waists.
_MAX_WAIST_DEPTH = 2  # How many times a part may be cut in two.
_LEVEL_STEP, _TOP_CLEARANCE = 0.005, 0.006  # Widths are measured at such steps, up to this far under the top.
_MIN_WAIST_DEPTH = 0.005  # An outline must lie this far inside the convex hull for a cut at its height.

# Trimming against neighbours.
_MAX_TRIM, _TRIM_CLEARANCE = 0.02, 0.0005
_MIN_WALL_NORMAL_Z, _MAX_WALL_NORMAL_Z = -0.5, 0.9  # Any other face is too level: it is what the object stands on.


def _spread_on_sphere(count: int) -> Array:
    """Return unit vectors on a Fibonacci spiral."""
    index = np.arange(count) + 0.5
    elevation, azimuth = np.arcsin(1 - index / (count / 2)), index * math.pi * (1 + math.sqrt(5))
    return np.c_[np.cos(elevation) * np.cos(azimuth), np.cos(elevation) * np.sin(azimuth), np.sin(elevation)]


# A hull retains only the points that are extreme in these directions, which limits the number of its corners.
_SPHERE_DIRECTIONS = _spread_on_sphere(60)
_AXIS_COUNT = 8
_PLANAR_DIRECTIONS = np.array([(math.cos(a), math.sin(a)) for a in np.arange(2 * _AXIS_COUNT) * math.pi / _AXIS_COUNT])


def reconstruct_shape(points: Array, bottom: float, noise: float, is_free_space: FreeSpaceTest) -> SceneObject:
    """Build an object whose `hulls` enclose the points and what is probably behind them.

    Args:
        points: The object's visible surface in the base frame, shape (N, 3), in metres.
        bottom: The height of what it stands on, in metres.
        noise: The standard deviation of the depth, in metres.
        is_free_space: Rules out the completions that a camera has seen to be empty.

    Returns:
        An object with no id, name or colour. Its `uncertainty` grows with the noise and with how much was guessed.
    """
    points = np.c_[points[:, :2], np.maximum(points[:, 2], bottom + _MIN_OBJECT_THICKNESS)]
    guessed = 0.0
    pieces = build_vessel_pieces(points, bottom, is_free_space)
    if pieces is None:
        completed = np.r_[points, _guess_hidden_side(points, bottom, is_free_space)]
        guessed = shapely.hausdorff_distance(_compute_outline(points), _compute_outline(completed))
        parts = _split_footprint(completed, _MAX_FOOTPRINT_DEPTH)
        pieces = [piece for part in parts for piece in _slice_at_waists(part, bottom)]
    return build_hull_object(pieces, min(MIN_UNCERTAINTY + noise / 2 + _GUESS_UNCERTAINTY * guessed, MAX_UNCERTAINTY))


def build_hull_object(pieces: list[Array], uncertainty: float) -> SceneObject:
    """Build an object from convex pieces. Its position, yaw and size are those of their bounding box.

    Args:
        pieces: The corners of each piece in the base frame, each of shape (N, 3), in metres.
        uncertainty: How far the true outline may lie from theirs, in metres.
    """
    corners = np.concatenate(pieces)
    (x, y), sides, yaw = fit_rectangle(corners)
    bottom, top = corners[:, 2].min(), corners[:, 2].max()
    hulls = []
    for piece in pieces:
        local = (_compute_hull_corners(piece) - (x, y, (top + bottom) / 2)) @ yaw_matrix(yaw)
        hulls.append(tuple((local.round(_DECIMALS) + 0.0).ravel().tolist()))  # Adding zero turns -0.0 into 0.0.
    length, width = (round(float(side), _DECIMALS) for side in np.maximum(sides, _MIN_OBJECT_THICKNESS))
    size = (length, width, round(float(top - bottom), _DECIMALS))
    obj = SceneObject(
        "", "", ("gray",), (0, 0, 0), float(yaw), size, hulls=tuple(hulls), uncertainty=round(uncertainty, _DECIMALS)
    )
    return obj.resting(x, y, bottom)


def trim_against(obj: SceneObject, neighbours: Iterable[SceneObject]) -> SceneObject:
    """Cut an object back where it reaches a little way into a neighbour or a bowl's wall. The twin would eject it."""
    pieces, is_trimmed = hull_corners(obj), False
    overlapping = [other for other in neighbours if footprint(other).intersects(footprint(obj))]
    for wall in (corners for other in overlapping for corners in hull_corners(other)):
        planes = ConvexHull(wall).equations
        for piece in pieces:
            penetrations = -(piece @ planes[:, :3].T + planes[:, 3]).min(axis=0)
            *normal, offset = planes[penetrations.argmin()]
            if 0 < penetrations.min() < _MAX_TRIM and _MIN_WALL_NORMAL_Z < normal[2] < _MAX_WALL_NORMAL_Z:
                sideways = np.array([*normal[:2], 0]) / (normal[0] ** 2 + normal[1] ** 2)
                piece += (_TRIM_CLEARANCE - piece @ normal - offset).clip(0)[:, None] * sideways
                is_trimmed = True
    return build_hull_object(pieces, obj.uncertainty) if is_trimmed else obj


def _compute_hull_corners(points: Array) -> Array:
    """Return the corners of the convex hull, which is given a thickness if it is nearly flat."""
    centred = points - points.mean(axis=0)
    for axis in np.linalg.eigh(centred.T @ centred)[1].T:
        if np.ptp(points @ axis) < _MIN_PIECE_THICKNESS:
            offset = _MIN_PIECE_THICKNESS / 2 * axis
            points = np.r_[points - offset, points + offset]
    return points[ConvexHull(points).vertices]


def _compute_outline(points: Array) -> shapely.Polygon:
    """Approximate the convex hull of the points, seen from above."""
    return convex_outline(points[np.unique((points[:, :2] @ _PLANAR_DIRECTIONS.T).argmax(axis=0))])


def _guess_hidden_side(points: Array, bottom: float, is_free_space: FreeSpaceTest) -> Array:
    """Rotate the points by half a turn about the vertical through the top's centre. Return the plausible ones."""
    top = points[:, 2].max()
    height = top - bottom
    centre = fit_rectangle(points[points[:, 2] > top - min(_TOP_BAND, _TOP_BAND_SHARE * height)])[0]
    mirrored = np.c_[2 * centre - points[:, :2], points[:, 2]]
    contradicted = is_free_space(mirrored)
    reach = _ASYMMETRIC_REACH if contradicted.mean() > _MAX_CONTRADICTED_SHARE else _SYMMETRIC_REACH
    reach = min(reach, height / 2) if height > _LOW_OBJECT_HEIGHT else 0.0  # Little can hide behind a low object.
    return mirrored[~contradicted & shapely.contains_xy(_compute_outline(points).buffer(reach), *mirrored[:, :2].T)]


def _measure_fill(points: Array) -> float:
    """Return the share of the convex hull, seen from above, that lies near the points."""
    hull = _compute_outline(points)
    if hull.area < _MIN_CUT_AREA:
        return 1.0
    grid = sample_grid(hull, _FILL_SPACING)
    return float((KDTree(points[:, :2]).query(grid)[0] < _FILL_DISTANCE).mean()) if len(grid) else 1.0


def _split_footprint(points: Array, depth: int) -> list[Array]:
    """Cut a bent footprint, such as a banana's or a lying drill's, where that leaves the least empty area."""
    if not depth or _measure_fill(points) > _MIN_FILL:
        return [points]
    options = []
    for direction in _PLANAR_DIRECTIONS[:_AXIS_COUNT]:
        along = points[:, :2] @ direction
        for cut in np.interp(_CUT_POSITIONS, (0, 1), (along.min(), along.max())):
            halves = points[along < cut + _CUT_OVERLAP], points[along > cut - _CUT_OVERLAP]
            if min(map(len, halves)) > _MIN_HALF_POINTS:
                options.append((sum(_compute_outline(half).area for half in halves), halves))
    area, halves = min(options, key=lambda option: option[0], default=(math.inf, (points, points)))
    if area > _MAX_AREA_AFTER_CUT * _compute_outline(points).area:
        return [points]
    return [part for half in halves for part in _split_footprint(half, depth - 1)]


def _slice_at_waists(points: Array, bottom: float) -> list[Array]:
    """Make convex slices, cut at waists such as a bottle's neck. Each covers all that is above it, down to its foot."""
    heights = points[:, 2]
    if heights.max() - bottom < _LOW_OBJECT_HEIGHT:
        return [np.r_[_make_ring(points, bottom), _make_ring(points, float(np.percentile(heights, 97)))]]
    levels = np.arange(bottom, heights.max() - _TOP_CLEARANCE, _LEVEL_STEP)
    extents = np.array([(points[heights >= level, :2] @ _PLANAR_DIRECTIONS.T).max(axis=0) for level in levels])
    half_widths = (extents[:, :_AXIS_COUNT] + extents[:, _AXIS_COUNT:]) / 2
    waists = _find_waists(half_widths, 0, len(levels) - 1, _MAX_WAIST_DEPTH)

    slices = []
    for low, high in pairwise([bottom, *levels[waists], math.inf]):
        own = points[(heights >= low) & (heights <= high)]
        extremes = own[np.unique((own @ _SPHERE_DIRECTIONS.T).argmax(axis=0))] if len(own) else own
        corners = [extremes, _make_ring(points[heights >= low], low)]
        if high < math.inf:
            corners.append(_make_ring(points[heights >= high], high))
        slices.append(np.concatenate(corners))
    return slices


def _make_ring(points: Array, height: float) -> Array:
    """Return the corners of the points' outline from above, placed at a height."""
    corners = shapely.get_coordinates(convex_outline(points).simplify(_RING_TOLERANCE))
    return np.c_[corners, np.full(len(corners), height)]


def _find_waists(half_widths: Array, first: int, last: int, depth: int) -> list[int]:
    """Find the levels at which the half-widths fall farthest under a chord from a lower level to a higher one."""
    if not depth or last - first < 3:
        return []
    dents = np.zeros(len(half_widths))
    for low in range(first, last - 1):
        for high in range(low + 2, last + 1, 2):
            span = slice(low, high + 1)
            chord = np.linspace(half_widths[low], half_widths[high], high - low + 1)
            dents[span] = np.maximum(dents[span], (chord - half_widths[span]).max(axis=1))
    waist = int(dents.argmax())
    if dents[waist] < _MIN_WAIST_DEPTH:
        return []
    below = _find_waists(half_widths, first, waist, depth - 1)
    above = _find_waists(half_widths, waist, last, depth - 1)
    return [*below, waist, *above]
