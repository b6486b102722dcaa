"""Corrects two of SAM's mistakes with vessels: one outline round a bowl and its support, and a floor outlined apart."""

from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.tools.perception.preprocessing.masks import Mask, close_mask, open_mask
from premotor.tools.perception.reconstruction.rims import Rim
from premotor.tools.perception.reconstruction.vessels import find_rim_and_floor
from premotor.tools.perception.segmentation.candidates import MIN_PIXELS, Segment
from premotor.tools.perception.segmentation.instances import Instance

# Lengths are in metres. A relative radius is 1 under the rim.
_FLOOR_THICKNESS = 0.004
_MIN_SUPPORT_HEIGHT = 0.012
_MAX_WALL_RADIUS = 1.15
_MIN_WIDER_POINTS = 100  # A support is wider than the vessel if so many of its points are
_WIDER_RADIUS = 1.3  # beyond this relative radius.
_MIN_HUE_CONTRAST = 15  # In 8-bit CIELAB, without lightness.

# A vessel's own floor.
_MAX_FLOOR_SHARE = 0.25  # It ends at this share of the vessel's height,
_MAX_FLOOR_CONTRAST = 8  # has the walls' hue to within this,
_WALL_DISTANCE, _MIN_WALLED_SHARE = 0.015, 0.6  # and so much of its outline is this near to them.


def split_off_vessel(instance: Instance) -> list[Instance]:
    """Return a support and the vessel on it, or only the instance if it is no such pair.

    What lies under a vessel's floor is its own foot, as on a goblet, unless it is wider than the rim or of another hue.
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
    is_wider = (rim.measure_relative_radii(below) > _WIDER_RADIUS).sum() > _MIN_WIDER_POINTS
    differs_in_hue = np.linalg.norm(_measure_hue(vessel) - _measure_hue(support)) > _MIN_HUE_CONTRAST
    return [support, vessel] if is_wider or differs_in_hue else [instance]


def is_floor_of(floor: Instance, vessel: Instance) -> bool:
    """Whether one instance is only the other's floor, which is often lit quite differently from its walls."""
    if not len(floor.points) or not len(vessel.points) or not vessel.outline.contains(floor.outline):
        return False
    foot, top = np.percentile(vessel.points[:, 2], (3, 97))
    if np.percentile(floor.points[:, 2], 97) > foot + _MAX_FLOOR_SHARE * (top - foot):
        return False
    edge = shapely.get_coordinates(floor.outline.exterior.segmentize(_WALL_DISTANCE / 2))
    is_walled = (KDTree(vessel.points[:, :2]).query(edge)[0] < _WALL_DISTANCE).mean() > _MIN_WALLED_SHARE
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


def _measure_hue(instance: Instance) -> Array:
    pixels = np.concatenate([segment.view.lab[segment.mask] for segment in instance.segments])
    return np.asarray(np.median(pixels[:, 1:], axis=0))
