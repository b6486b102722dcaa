"""Works out what a set of points stands on: the table, a container's floor, another object, or nothing."""

import numpy as np

from premotor.core.arrays import Array
from premotor.core.footprints import footprint
from premotor.core.geometry import convex_outline
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import SceneObject
from premotor.tools.perception.preprocessing.point_cloud import FreeSpaceTest

OVERHEAD_CLEARANCE = 0.15
"""Points this far above any support, in metres, may hang over the table, as an arm or a lamp does."""

# Lengths are in metres.
_LOWER_SHARE, _LOWER_MARGIN = 0.6, 0.003  # An object's position is that of this share of its height, plus the margin.
_RIM_TOLERANCE = 0.005  # Its foot may be this far above a container's rim, and still be in it.
_MAX_SINK = 0.012  # On a solid, its foot may seem to be this far under the solid's top,
_MAX_GAP, _MAX_GAP_SHARE = 0.03, 0.5  # or this far above it, or this share of its own height,
_MIN_RISE = 0.004  # and its top must be this far above it.
_LOWEST_POINTS = 20
_MIN_FREE_SHARE = 0.6  # It hangs if there is free space under this share of its lowest points.


def find_support_height(points: Array, others: list[SceneObject]) -> float:
    """Find the height at which an object stands.

    Args:
        points: Its visible surface in the base frame, shape (N, 3), in metres.
        others: The objects that it may stand on or in.

    Returns:
        The height of the container's floor or the object's top that is under it, in metres; 0 for the table.
    """
    foot, top = np.percentile(points[:, 2], (3, 97))
    centre = convex_outline(points[points[:, 2] < foot + _LOWER_SHARE * (top - foot) + _LOWER_MARGIN]).centroid
    length = np.ptp(points[:, :2], axis=0).max()
    heights = [0.0]
    for other in others:
        if not footprint(other).contains(centre):
            continue
        floor = type_of(other).floor
        # From above, the lower half of a round object is out of sight.
        fits_opening = length < min(other.size[:2]) and foot < other.top + length / 2
        reaches_in = foot < other.top + _RIM_TOLERANCE or fits_opening
        max_gap = max(_MAX_GAP, _MAX_GAP_SHARE * (top - other.top))
        if floor is not None and reaches_in and top > other.bottom + floor:
            heights.append(other.bottom + floor)
        elif other.top - _MAX_SINK < foot < other.top + max_gap and top > other.top + _MIN_RISE:
            heights.append(other.top)
    return max(heights)


def hangs_in_air(points: Array, support_height: float, is_free_space: FreeSpaceTest) -> bool:
    """Whether the cameras saw empty space halfway between the lowest points and the support under them."""
    lowest = points[np.argsort(points[:, 2])[:_LOWEST_POINTS]]
    halfway = np.c_[lowest[:, :2], (lowest[:, 2] + support_height) / 2]
    return bool(is_free_space(halfway).mean() > _MIN_FREE_SHARE)
