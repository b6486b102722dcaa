"""Corrects two of SAM's mistakes with vessels: one outline round a bowl and its support, and a floor outlined apart."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.tools.perception.preprocessing.masks import Mask, close_mask, dilate, open_mask
from premotor.tools.perception.reconstruction.rims import Rim
from premotor.tools.perception.reconstruction.vessels import find_rim_and_floor
from premotor.tools.perception.segmentation.candidates import MIN_PIXELS, Segment
from premotor.tools.perception.segmentation.instances import Instance

# Lengths are in metres. A relative radius is 1 under the rim.
_FLOOR_THICKNESS = 0.004
_MIN_SUPPORT_HEIGHT = 0.012
_MAX_WALL_RADIUS = 1.15
_WIDER_RADIUS = 1.3  # A support is wider than the vessel if it has points beyond this relative radius,
_SECTOR_COUNT, _MIN_WIDER_SECTORS, _MIN_SECTOR_POINTS = 12, 4, 10  # in more directions than a handle has.
_BORDER_WIDTH = 6  # px. The hues are compared so near to where the two meet, since a cup's inside may have any.
_MIN_HUE_CONTRAST = 15  # In 8-bit CIELAB, without lightness.

# A vessel's own floor.
_MAX_FLOOR_SHARE = 0.25  # It ends at this share of the vessel's height,
_MIN_FLOOR_SHARE = 0.2  # covers this share of its outline,
_MAX_FLOOR_CONTRAST = 8  # has the walls' hue to within this,
_WALL_DISTANCE, _MIN_WALLED_SHARE = 0.015, 0.6  # and so much of its outline is this near to them.


def split_off_vessel(instance: Instance) -> list[Instance]:
    """Return a support and the vessel on it, or only the instance if it is no such pair.

    What lies under a vessel's floor is its own foot, or its filled part, unless it is wider or has another hue.
    """
    points = instance.points
    if not len(points) or not (found := find_rim_and_floor(points)):
        return [instance]
    rim, floor = found
    level = floor - _FLOOR_THICKNESS
    below = points[points[:, 2] < level]
    if not len(below) or level - np.percentile(below[:, 2], 3) < _MIN_SUPPORT_HEIGHT:
        return [instance]

    upper = {segment: _select_vessel(segment, rim, level) for segment in instance.segments}
    vessel = _make_instance(upper)
    support = _make_instance({segment: open_mask(segment.mask & ~mask, 1) for segment, mask in upper.items()})
    if not (vessel and support and len(vessel.points) and len(support.points)):
        return [instance]
    offsets = below[rim.measure_relative_radii(below) > _WIDER_RADIUS, :2] - rim.centre
    sectors = np.histogram(np.arctan2(offsets[:, 1], offsets[:, 0]), _SECTOR_COUNT, (-np.pi, np.pi))[0]
    is_wider = (sectors > _MIN_SECTOR_POINTS).sum() >= _MIN_WIDER_SECTORS
    return [support, vessel] if is_wider or _changes_hue_at_border(support, vessel) else [instance]


def is_floor_of(floor: Instance, vessel: Instance) -> bool:
    """Whether one instance is only the other's floor, which is often lit quite differently from its walls."""
    if not len(floor.points) or not len(vessel.points) or not vessel.outline.contains(floor.outline):
        return False
    foot, top = np.percentile(vessel.points[:, 2], (3, 97))
    height = np.percentile(floor.points[:, 2], 97)
    if height > foot + _MAX_FLOOR_SHARE * (top - foot) or floor.outline.area < _MIN_FLOOR_SHARE * vessel.outline.area:
        return False
    edge = shapely.get_coordinates(floor.outline.exterior.segmentize(_WALL_DISTANCE / 2))
    is_walled = (
        KDTree(vessel.points[vessel.points[:, 2] > height, :2]).query(edge)[0] < _WALL_DISTANCE
    ).mean() > _MIN_WALLED_SHARE
    is_alike = np.linalg.norm(_measure_hue(floor) - _measure_hue(vessel)) < _MAX_FLOOR_CONTRAST
    return bool(is_walled and is_alike)


def _select_vessel(segment: Segment, rim: Rim, level: float) -> Mask:
    """Select a segment's pixels that are within the rim and above a height, and any holes in the depth among them."""
    mask = segment.mask & segment.view.valid & (segment.view.points[..., 2] > level)
    mask[mask] = rim.measure_relative_radii(segment.view.points[mask]) < _MAX_WALL_RADIUS
    return close_mask(mask, 2) & segment.mask


def _make_instance(masks: dict[Segment, Mask]) -> Instance | None:
    segments = tuple(replace(segment, mask=mask) for segment, mask in masks.items() if mask.sum() >= MIN_PIXELS)
    return Instance(segments) if segments else None


def _changes_hue_at_border(first: Instance, second: Instance) -> bool:
    hues = []
    for own, other in ((first, second), (second, first)):
        shared = [segment for segment in own.segments if segment.view.index in other.masks]
        pixels = [s.view.lab[s.mask & dilate(other.masks[s.view.index], _BORDER_WIDTH)] for s in shared]
        if not any(map(len, pixels)):
            return False
        hues.append(np.median(np.concatenate(pixels)[:, 1:], axis=0))
    return bool(np.linalg.norm(hues[0] - hues[1]) > _MIN_HUE_CONTRAST)


def _measure_hue(instance: Instance) -> Array:
    pixels = np.concatenate([segment.view.lab[segment.mask] for segment in instance.segments])
    return np.asarray(np.median(pixels[:, 1:], axis=0))
