"""Finds what the open hand would hit on its way to a tool pose, and whether its fingers enter hidden space.

An object with a model is compared with the hand by outlines from above. A measured shape is checked point by point,
which is tighter.
"""

import math
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.footprints import CONTACT_TOLERANCE, cavity_footprint, footprint, piece_footprints, transform_outline
from premotor.core.geometry import yaw_matrix
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.shape_analysis import surface_points
from premotor.core.scene import Hull, SceneObject
from premotor.core.table import TableMap
from premotor.robots.fr3.kinematics import UPRIGHT, Tilt, pointing_down, wrist_shift
from premotor.tools.placement.grasping import hand_geometry as hand

_SEARCH_RADIUS, _SEARCH_RADIUS_PER_TILT = 0.17, 0.2
"""Objects farther than this from the tool are not checked: metres, and metres more for each radian of tilt."""
_VERTICAL_CLEARANCE = 0.002
"""A part of the hand passes over an object that is lower than it by this much, in metres."""
_PART_HEIGHT = 0.06
"""How tall each part of a tilted hand is taken to be when its shadow is cast, in metres."""
_TAPER_STEPS = 4
"""An outline from above cannot slope, so the fingers' taper is covered with this many steps."""
_ROUND_WALL_SLACK, _BOX_WALL_SLACK = 0.007, -0.002
"""How far the hand may extend beyond the inner floor of a round container and of a box, in metres."""
_POINT_SPACING = 0.005
"""The side of the voxels to which a measured shape's surface is thinned, in metres."""
_HIDDEN_HEIGHT_TOLERANCE = 0.005
"""How far the fingertips may dip into hidden space, in metres."""

_WRIST_HEIGHT, _WRIST_DIP_PER_TILT = 0.16, 0.05
"""The wrist's height above the tool in metres, and how many metres it loses for each radian of tilt."""
_WRIST_OUTLINE = shapely.box(-0.135, -0.047, 0.047, 0.047).union(shapely.box(-0.135, -0.11, -0.045, 0.11))
"""The wrist's shadow about the tool in metres, with x pointing away from the base."""
_WRIST_SHIFT_SHARE = 0.9
"""How much of the wrist's shift by a tilt its shadow follows."""


class _HandPart(NamedTuple):
    """A part's outline in the tool frame, and the height above the tool point at which it begins."""

    height: float
    outline: shapely.Geometry


_PALM = _HandPart(
    hand.PALM_HEIGHT,
    shapely.box(-hand.PALM_HALF_WIDTH, -hand.PALM_HALF_LENGTH, hand.PALM_HALF_WIDTH, hand.PALM_HALF_LENGTH),
)
_CAMERA = _HandPart(
    hand.CAMERA_HEIGHT,
    shapely.box(hand.PALM_HALF_WIDTH, -hand.CAMERA_HALF_LENGTH, hand.CAMERA_EXTENT, hand.CAMERA_HALF_LENGTH),
)


def find_hand_collisions(
    position: Array, yaw: float, opening: float, obstacles: Iterable[SceneObject], margin: float, tilt: Tilt = UPRIGHT
) -> set[str]:
    """Return the ids of the obstacles that the hand, its camera or the wrist would touch on the way down.

    Args:
        position: The tool point at the end of the approach, in the base frame, shape (3,), in metres.
        yaw: The tool's yaw, in radians.
        opening: The distance between the fingers, in metres.
        obstacles: The objects to check.
        margin: An obstacle that comes nearer than this counts as touched, in metres.
        tilt: The x and y of the rotation vector that tilts the hand from pointing straight down.
    """
    tilt_angle = math.hypot(*tilt)
    radius = _SEARCH_RADIUS + _SEARCH_RADIUS_PER_TILT * tilt_angle
    nearby = [
        obj for obj in obstacles if math.hypot(obj.x - position[0], obj.y - position[1]) < radius + max(obj.size[:2])
    ]
    pose = pointing_down(position, yaw, tilt)
    measured = [obj for obj in nearby if obj.hulls]
    touched = {obj.id for obj in measured if _touches_points(obj, pose, opening, margin + obj.uncertainty / 3)}

    wrist_bottom = position[2] + _WRIST_HEIGHT - _WRIST_DIP_PER_TILT * tilt_angle
    if tall := _reaching_up_to(wrist_bottom, nearby):
        x, y, _ = position + wrist_shift(tilt) * _WRIST_SHIFT_SHARE
        shadow = transform_outline(_WRIST_OUTLINE, x, y, math.atan2(position[1], position[0]))
        touched |= {obj.id for obj in tall if _touches_outline(obj, shadow, wrist_bottom, margin)}

    def find_touched(part: _HandPart, objects: list[SceneObject]) -> list[SceneObject]:
        corners = _tilted_corners(part, pose) if any(tilt) else None
        bottom = position[2] + part.height if corners is None else corners[:, 2].min()
        if not (tall := _reaching_up_to(bottom, objects)):
            return []
        if corners is None:
            shadow = transform_outline(part.outline, position[0], position[1], yaw)
        else:
            shadow = shapely.multipoints(corners[:, :2]).convex_hull
        return [obj for obj in tall if _touches_outline(obj, shadow, bottom, margin)]

    modelled = [obj for obj in nearby if not obj.hulls]
    touched |= {obj.id for part in (_PALM, _CAMERA) for obj in find_touched(part, modelled)}
    # One box round the fingers rules out most objects, and only the rest are compared with the taper.
    sections = _finger_sections(opening)
    if near_fingers := find_touched(_HandPart(sections[0].height, sections[-1].outline), modelled):
        touched |= {obj.id for section in sections for obj in find_touched(section, near_fingers)}
    return touched


def are_fingers_visible(position: Array, yaw: float, opening: float, table: TableMap | None) -> bool:
    """Return whether the open fingers stay above anything that may be hidden round the tool point.

    Args:
        position: The tool point in the base frame, shape (3,), in metres.
        yaw: The tool's yaw, in radians.
        opening: The distance between the fingers, in metres.
        table: What the cameras have seen. With None, everything counts as seen.
    """
    if table is None:
        return True

    def is_above_hidden_space(outline: shapely.Geometry, height: float) -> bool:
        hidden = table.hidden_height(transform_outline(outline, position[0], position[1], yaw))
        return hidden <= max(position[2] + height, 0.0) + _HIDDEN_HEIGHT_TOLERANCE

    sections = _finger_sections(opening)
    return is_above_hidden_space(sections[-1].outline, sections[0].height) or all(
        is_above_hidden_space(section.outline, section.height) for section in sections
    )


def _reaching_up_to(height: float, objects: list[SceneObject]) -> list[SceneObject]:
    return [obj for obj in objects if obj.top > height - _VERTICAL_CLEARANCE]


@lru_cache(maxsize=64)
def _finger_sections(opening: float) -> list[_HandPart]:
    """Return rectangles round both open fingers, from the tips up. Each is as long as the taper is at its top."""
    heights = np.linspace(*hand.TAPER_HEIGHTS, _TAPER_STEPS + 1)
    half_lengths = opening / 2 + hand.finger_thickness(heights)
    return [
        _HandPart(float(bottom), shapely.box(-hand.FINGER_HALF_WIDTH, -length, hand.FINGER_HALF_WIDTH, length))
        for bottom, length in zip([-hand.FINGERTIP_DEPTH, *heights[:-1]], half_lengths, strict=True)
    ]


def _tilted_corners(part: _HandPart, tool_pose: Array) -> Array:
    """Return the corners of a part of the hand in the base frame, shape (N, 3)."""
    outline = shapely.get_coordinates(part.outline)
    heights = (part.height, part.height + _PART_HEIGHT)
    corners: Array = np.concatenate([np.c_[outline, np.full(len(outline), -height)] for height in heights])
    return corners @ tool_pose[:3, :3].T + tool_pose[:3, 3]


def _touches_outline(obj: SceneObject, shadow: shapely.Geometry, bottom: float, margin: float) -> bool:
    """Return whether a part with this shadow, coming down to the height `bottom`, touches the object."""
    if footprint(obj).distance(shadow) >= margin:
        return False
    if obj.hulls:
        tall_pieces = (piece for top, piece in piece_footprints(obj) if top > bottom - _VERTICAL_CLEARANCE)
        return any(piece.distance(shadow) < margin for piece in tall_pieces)
    # The part may go down inside a container, as far as its floor.
    interior = cavity_footprint(obj).buffer(_ROUND_WALL_SLACK if type_of(obj).round else _BOX_WALL_SLACK)
    return bottom < obj.bottom + CONTACT_TOLERANCE or not interior.contains(shadow)


def _touches_points(obj: SceneObject, tool_pose: Array, opening: float, margin: float) -> bool:
    """Return whether the open hand comes within `margin` of a measured shape as it approaches along its own axis."""
    x, y, z = ((_points_in_base_frame(obj) - tool_pose[:3, 3]) @ tool_pose[:3, :3]).T
    across, along, height = np.abs(x) - margin, np.abs(y) - margin, margin / 2 - z
    thickness = hand.finger_thickness(height)
    fingers = (height > -hand.FINGERTIP_DEPTH) & (across < hand.FINGER_HALF_WIDTH) & (along < opening / 2 + thickness)
    palm = (height > hand.PALM_HEIGHT) & (across < hand.PALM_HALF_WIDTH) & (along < hand.PALM_HALF_LENGTH)
    camera = (height > hand.CAMERA_HEIGHT) & (x > 0) & (across < hand.CAMERA_EXTENT) & (along < hand.CAMERA_HALF_LENGTH)
    return bool((fingers | palm | camera).any())


@lru_cache(maxsize=256)
def _points_in_base_frame(obj: SceneObject) -> Array:
    return np.array(_points_in_object_frame(obj.hulls) @ yaw_matrix(obj.yaw).T + obj.position)


@lru_cache(maxsize=128)
def _points_in_object_frame(hulls: tuple[Hull, ...]) -> Array:
    """Return one surface point for each voxel, and every corner of the hulls."""
    pieces = [np.reshape(corners, (-1, 3)) for corners in hulls]
    points = surface_points(pieces)
    voxel_keys = np.floor(points / _POINT_SPACING).astype(int) @ [2**40, 2**20, 1]
    _, first_in_voxel = np.unique(voxel_keys, return_index=True)
    return np.concatenate([points[first_in_voxel], *pieces])
