"""Recognises a bowl, a mug or an open box in its points, and builds it as a floor and walls."""

import math
from itertools import pairwise, product
from typing import NamedTuple

import numpy as np
from scipy.spatial import ConvexHull, KDTree

from premotor.core.arrays import Array
from premotor.tools.perception.preprocessing.point_cloud import FreeSpaceTest
from premotor.tools.perception.preprocessing.point_sets import limit_count
from premotor.tools.perception.reconstruction.rims import Rim, find_rim

# Lengths are in metres. A relative radius is 0 at the centre and 1 under the rim.
_WALL_THICKNESS, _FLOOR_THICKNESS = 0.004, 0.004
_MIN_DEPTH = 0.012
_RIM_BAND, _RIM_BAND_SHARE = 0.014, 0.35  # The rim is sought in a top band this thick, or this share of the height.

# A woven, lined or cast vessel has thicker walls. They are tried only round a deep floor that has been seen.
_THICK_WALLS = (0.012, 0.02, 0.028)
_MAX_THICK_SHARE, _MIN_THICK_DEPTH = 0.33, 0.04  # The first is a share of the rim's radius.

# Checking that it is hollow.
_PROBE_RADII = (0.1, 0.3, 0.5)  # Free space is probed at these relative radii,
_PROBE_DEPTH, _PROBE_DEPTH_SHARE = 0.018, 0.4  # this far under the rim, or this share of the height.
_MIN_FREE_PROBES = 0.35
_CENTRAL_RADIUS, _MIN_CENTRAL_POINTS = 0.55, 10  # With more points within this radius, their height decides instead.

# The floor is measured if there are enough points within this relative radius, and they are level.
_FLOOR_RADIUS, _MIN_FLOOR_POINTS, _MAX_FLOOR_SPREAD = 0.3, 20, 0.008

# The wall's profile.
_PROFILE_HEIGHTS = (0.4, 0.12)  # It is measured at these shares of the depth,
_PROFILE_BAND, _PROFILE_BAND_SHARE = 0.003, 0.06  # from points within this distance or this share of the depth,
_MAX_WALL_RADIUS = 1.1  # between the floor's relative radius and this one.
_MIN_WALL_POINTS = 8
_WALL_PERCENTILE = 65
_MIN_BASE_RADIUS = 0.35

_HANDLE_CLEARANCE = 0.01  # Points this far outside the rim may be a handle,
_MIN_HANDLE_POINTS = 12  # if so many of them
_HANDLE_HALF_ANGLE = 0.45  # lie within this many radians of one direction.

# A thick, bent object can have a ring at its top too, but most of its surface is not near the vessel's pieces.
_COVERAGE_DISTANCE, _MIN_COVERAGE, _COVERAGE_POINTS = 0.009, 0.8, 600


class _Level(NamedTuple):
    """One point of the wall's profile: a height in metres, and the wall's relative radius there."""

    height: float
    radius: float


def build_vessel_pieces(points: Array, bottom: float, is_free_space: FreeSpaceTest) -> list[Array] | None:
    """Model the points as a vessel, which has a rim that closes around a space that the camera looked into.

    Args:
        points: The object's visible surface in the base frame, shape (N, 3), in metres.
        bottom: The height of what it stands on, in metres.
        is_free_space: Says where a camera has seen empty space.

    Returns:
        The corners of each convex piece of the floor, the walls and a handle. None if the object is no vessel.
    """
    top = float(np.percentile(points[:, 2], 98))
    if top - bottom < _MIN_DEPTH + _FLOOR_THICKNESS:
        return None
    rim = _find_top_rim(points, bottom, top)
    if rim is None:
        return None
    radii = rim.measure_relative_radii(points)
    if not _is_hollow(rim, points[radii < _CENTRAL_RADIUS, 2], bottom, top, is_free_space):
        return None

    floor = _measure_floor(points[radii < _FLOOR_RADIUS, 2], bottom, top)
    profile = _measure_profile(points, radii, floor, top)
    mean_radius = np.linalg.norm(rim.corners - rim.centre, axis=1).mean()
    handle = _build_handle(points[(radii - 1) * mean_radius > _HANDLE_CLEARANCE], rim)
    has_deep_floor = top - floor > _MIN_THICK_DEPTH and (radii < _FLOOR_RADIUS).sum() > _MIN_FLOOR_POINTS
    thick = [wall for wall in _THICK_WALLS if has_deep_floor and wall < _MAX_THICK_SHARE * mean_radius]
    straight = [_Level(level.height, 1.0) for level in profile]  # The profile may be that of a thick wall's inside.
    for walls, thickness in [(profile, _WALL_THICKNESS), *product((straight, profile), thick)]:
        pieces = _build_floor_and_walls(rim, walls, bottom, thickness) + handle
        if _measure_coverage(limit_count(points, _COVERAGE_POINTS), pieces) > _MIN_COVERAGE:
            return pieces
    return None


def find_rim_and_floor(points: Array) -> tuple[Rim, float] | None:
    """Return the rim at the top of some points and the height of the level floor within it, if both were seen whole."""
    bottom, top = float(points[:, 2].min()), float(points[:, 2].max())
    if (rim := _find_top_rim(points, bottom, top)) is None:
        return None
    gaps = KDTree(points).query(np.c_[rim.corners, np.full(len(rim.corners), top)])[0]
    if gaps.max() > _RIM_BAND:  # It is only the high side of a vessel that leans.
        return None
    heights = points[rim.measure_relative_radii(points) < _FLOOR_RADIUS, 2]
    if not _is_level(heights) or (floor := float(np.median(heights))) > top - _MIN_DEPTH:
        return None
    return rim, floor


def _find_top_rim(points: Array, bottom: float, top: float) -> Rim | None:
    return find_rim(points[points[:, 2] > top - min(_RIM_BAND, _RIM_BAND_SHARE * (top - bottom))])


def _is_level(heights: Array) -> bool:
    return len(heights) > _MIN_FLOOR_POINTS and bool(np.ptp(np.percentile(heights, (20, 80))) < _MAX_FLOOR_SPREAD)


def _is_hollow(rim: Rim, central_heights: Array, bottom: float, top: float, is_free_space: FreeSpaceTest) -> bool:
    """Whether the points in the middle lie well under the rim or, if there are few, a camera saw into the opening."""
    if len(central_heights) > _MIN_CENTRAL_POINTS:
        return bool(np.median(central_heights) <= top - _MIN_DEPTH)
    probes = rim.centre + np.concatenate([(rim.corners - rim.centre) * radius for radius in _PROBE_RADII])
    height = top - min(_PROBE_DEPTH, _PROBE_DEPTH_SHARE * (top - bottom))
    return bool(is_free_space(np.c_[probes, np.full(len(probes), height)]).mean() > _MIN_FREE_PROBES)


def _measure_floor(heights: Array, bottom: float, top: float) -> float:
    """Return the height of the floor's upper side. A floor that was not seen is taken to be thin."""
    lowest = bottom + _FLOOR_THICKNESS
    if _is_level(heights):
        return float(np.clip(np.median(heights), lowest, top - _MIN_DEPTH))
    return lowest


def _measure_profile(points: Array, radii: Array, floor: float, top: float) -> list[_Level]:
    """Return the wall at three heights, from the floor up. A wall that was not seen goes straight down."""
    levels = [_Level(top, 1.0)]
    on_wall = (radii > _FLOOR_RADIUS) & (radii < _MAX_WALL_RADIUS)
    band = max(_PROFILE_BAND, _PROFILE_BAND_SHARE * (top - floor))
    for share in _PROFILE_HEIGHTS:
        height, radius = floor + share * (top - floor), levels[-1].radius
        near = (np.abs(points[:, 2] - height) < band) & on_wall
        if near.sum() > _MIN_WALL_POINTS:
            radius = min(float(np.percentile(radii[near], _WALL_PERCENTILE)), radius)
        levels.append(_Level(height, radius))
    rim, middle, low = levels
    slope = (middle.radius - low.radius) / (middle.height - low.height)
    return [_Level(floor, max(low.radius - slope * (low.height - floor), _MIN_BASE_RADIUS)), middle, rim]


def _build_floor_and_walls(rim: Rim, profile: list[_Level], bottom: float, thickness: float) -> list[Array]:
    def make_ring(level: _Level, inset: float = 0.0) -> Array:
        offsets = (rim.corners - rim.centre) * level.radius
        offsets *= 1 - inset / np.linalg.norm(offsets, axis=1, keepdims=True)
        return np.c_[rim.centre + offsets, np.full(len(offsets), level.height)]

    floor = profile[0]
    pieces = [np.r_[make_ring(_Level(bottom, floor.radius)), make_ring(floor)]]
    for levels in pairwise(profile):
        # Each corner of the rim has a cross-section of four points, and a piece of wall joins two neighbouring ones.
        sections = np.stack([make_ring(level, inset) for level in levels for inset in (0.0, thickness)], axis=1)
        pieces += [np.r_[first, second] for first, second in zip(sections, np.roll(sections, -1, axis=0), strict=True)]
    return pieces


def _build_handle(points: Array, rim: Rim) -> list[Array]:
    """Make one piece from the wall out to the points beyond it, if there are enough of them on one side."""
    if len(points) < _MIN_HANDLE_POINTS:
        return []
    offsets = points[:, :2] - rim.centre
    directions = offsets / np.linalg.norm(offsets, axis=1, keepdims=True)
    aligned = directions @ directions.T > math.cos(_HANDLE_HALF_ANGLE)
    points = points[aligned[aligned.sum(axis=1).argmax()]]
    if len(points) < _MIN_HANDLE_POINTS:
        return []
    on_wall = rim.centre + (points[:, :2] - rim.centre) / rim.measure_relative_radii(points)[:, None]
    return [np.r_[points, np.c_[on_wall, points[:, 2]]]]


def _measure_coverage(points: Array, pieces: list[Array]) -> float:
    """Return the share of the points that lie in a piece or near one."""
    hulls = [ConvexHull(piece, qhull_options="QJ").equations for piece in pieces]
    distances = np.min([(points @ planes[:, :3].T + planes[:, 3]).max(axis=1) for planes in hulls], axis=0)
    return float((distances < _COVERAGE_DISTANCE).mean())
