"""Judges each of SAM's masks by the depth: whether it may be an object, and how well it is outlined."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from premotor.core.arrays import Array
from premotor.tools.perception.preprocessing.masks import (
    Mask,
    close_mask,
    dilate,
    erode,
    fill_convex_hull,
    find_bounding_window,
    merge_masks,
    split_components,
)
from premotor.tools.perception.preprocessing.point_sets import cluster_points, select_voxel_samples
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.segmentation.sam2 import MaskHypothesis

MIN_PIXELS = 60
"""The least area of an object's mask."""
MIN_FLAT_QUALITY = 0.5
"""The quality that a mask needs if the depth does not show an object under it."""
SURE_QUALITY = 0.85
"""Above this quality SAM's mask is trusted, even where the depth casts doubt on it."""
MAX_FOOT_HEIGHT = 0.025
"""An object whose lowest points are under this height, in metres, stands on the table."""
MIN_SIDE_HEIGHT = 0.015
"""Points that span less height than this, in metres, show only a top and no sides."""
SURFACE_GAP = 0.02
"""Points that are farther apart than this, in metres, do not touch."""

# Measuring a segment.
_POINT_SPACING = 0.006  # m.
_RING_RADII = (3, 5)  # px. The band outside a mask in which its boundary is checked,
_INSIDE_WINDOW = (19, 19)  # px. against the mean depth of the mask within this window.
_BOUNDARY_MARGIN = 15  # px. It holds both.
_DEPTH_EDGE = 0.024  # m. Across such a step in depth, an outline is taken to be an object's own.
_MIN_WHOLE_POINTS = 10
_MIN_WHOLE_SUPPORT = 0.55

# Accepting a mask. The shares are of its area.
_MIN_QUALITY = 0.3
_MIN_UNEXPLAINED_SHARE = 0.3
_MIN_COMPONENT_SHARE = 0.04  # Smaller islands are removed.
_MAX_RAGGED_SHARE = 0.07
_MIN_FILLED_SHARE = 0.3  # If this share of its depth readings is raised, all that they enclose counts as the object,
_MIN_OBJECT_SHARE = 0.7  # which must hold this share of the readings,
_MIN_SOLID_SHARE = 0.25  # and this share of all its pixels.
_MAX_TABLE_SHARE = 0.25
_MIN_GAP_POINTS = 20  # Fewer points are not checked for a gap.
_MIN_MAIN_CLUSTER_SHARE = 0.78

# Accepting a mask of a flat object.
_MAX_SHARE_OF_TABLE = 0.5
_MIN_OVER_TABLE_SHARE = 0.8
_OVER_TABLE_STRIDE = 7  # Only every so many pixels are tested, for speed.
_MIN_OWN_COLOR_SHARE = 0.45  # This share must differ from the table in colour,
_MIN_RAISED_SHARE = 0.15  # or this share must be raised.
_SURROUND_RADII = (4, 10)  # px. The band around it in which the table's height is measured.
_MIN_VALID_SHARE = 0.4  # With a smaller share of depth readings it has no height to measure,
_MIN_SURROUND_SHARE = 0.4  # and this share of the band must be table instead.
_MIN_FLAT_HEIGHT = 0.0012  # m,
_MIN_FLAT_SIGMAS = 0.7  # and this many standard deviations of the noise.


@dataclass(frozen=True, eq=False)
class Segment:
    """An object, or a part of one, in one view.

    Attributes:
        view: The view.
        mask: Its pixels.
        quality: SAM's own estimate of the mask's IoU with the true one.
        flat: Whether depth alone would not have shown it.
    """

    view: TableView
    mask: Mask
    quality: float
    flat: bool = False

    @cached_property
    def area(self) -> int:
        """The number of its pixels."""
        return int(np.count_nonzero(self.mask))

    @cached_property
    def points(self) -> Array:
        """A downsampled set of its reliable points above the table, in the base frame, shape (N, 3)."""
        view, window = self.view, find_bounding_window(self.mask, 2)
        points = view.points[window][erode(self.mask[window], 1) & view.smooth[window] & view.above[window]]
        return points[select_voxel_samples(points, _POINT_SPACING)]

    @cached_property
    def boundary_support(self) -> float:
        """The share of its outline at which the depth or the table's colour also shows that an object ends."""
        view, window = self.view, find_bounding_window(self.mask, _BOUNDARY_MARGIN)
        mask, depth = self.mask[window], view.frame.depth[window]
        ring = _make_ring(mask, _RING_RADII)
        if not ring.any():
            return 0.0
        inner = erode(mask, 2) & view.valid[window]
        weights = cv2.blur(inner.astype(np.float32), _INSIDE_WINDOW)[ring]
        depth_inside = cv2.blur(depth * inner, _INSIDE_WINDOW)[ring] / np.maximum(weights, 1e-6)
        is_table = ~(view.above[window] & view.unlike_table[window])[ring]
        return float((is_table | (np.abs(depth[ring] - depth_inside) > _DEPTH_EDGE)).mean())

    @property
    def score(self) -> float:
        """How good a mask it is, from 0 to 2."""
        return self.quality + self.boundary_support

    @property
    def is_whole(self) -> bool:
        """Whether it looks like a complete object. A lid or a label does not: it has no sides, or no outline."""
        has_sides = (
            len(self.points) > _MIN_WHOLE_POINTS and np.ptp(np.percentile(self.points[:, 2], (5, 95))) > MIN_SIDE_HEIGHT
        )
        is_outlined = self.quality > SURE_QUALITY and self.boundary_support > _MIN_WHOLE_SUPPORT
        return is_outlined and bool(has_sides or self.flat)


def make_candidate(view: TableView, hypothesis: MaskHypothesis, explained: Mask) -> Segment | None:
    """Turn one of SAM's masks into a possible object.

    Args:
        view: The view that SAM saw.
        hypothesis: Its mask.
        explained: The pixels of the objects that were already found, which are taken out of the mask.

    Returns:
        The segment, or None if the mask is poor, is mostly table or background, or holds two objects.
    """
    mask, quality = hypothesis.mask & ~explained, hypothesis.quality
    least_area = max(MIN_PIXELS, _MIN_UNEXPLAINED_SHARE * np.count_nonzero(hypothesis.mask))
    if quality < _MIN_QUALITY or np.count_nonzero(mask) < least_area:
        return None
    mask = merge_masks(split_components(mask, int(_MIN_COMPONENT_SHARE * np.count_nonzero(mask))), mask)
    if np.count_nonzero(mask) < MIN_PIXELS or (quality < SURE_QUALITY and _is_ragged(mask)):
        return None
    if not _is_mostly_raised(view, mask):
        is_object = quality >= MIN_FLAT_QUALITY and _is_flat_object(view, mask)
        return Segment(view, mask, quality, flat=True) if is_object else None
    candidate = Segment(view, mask, quality)
    covers_table = np.count_nonzero(mask & view.table & ~view.unlike_table) > _MAX_TABLE_SHARE * np.count_nonzero(mask)
    if quality < SURE_QUALITY and (covers_table or _has_gap(candidate.points)):
        return None
    return candidate


def _make_ring(mask: Mask, radii: tuple[int, int]) -> Mask:
    """Select the band between two distances outside the mask."""
    inner, outer = radii
    return dilate(mask, outer) & ~dilate(mask, inner)


def _is_ragged(mask: Mask) -> bool:
    """Whether its outline is ragged, as it is where SAM cannot decide."""
    notches = close_mask(mask, 2) & ~mask
    return bool(np.count_nonzero(notches) > max(_MAX_RAGGED_SHARE * np.count_nonzero(mask), MIN_PIXELS))


def _is_mostly_raised(view: TableView, mask: Mask) -> bool:
    measured, solid = mask & view.valid, mask & view.raised
    if np.count_nonzero(solid) > _MIN_FILLED_SHARE * np.count_nonzero(measured):
        # A bowl's floor is as low as the table.
        solid = fill_convex_hull(solid) & mask
    has_most_readings = np.count_nonzero(solid & measured) >= _MIN_OBJECT_SHARE * np.count_nonzero(measured)
    return bool(has_most_readings and np.count_nonzero(solid) >= _MIN_SOLID_SHARE * np.count_nonzero(mask))


def _is_flat_object(view: TableView, mask: Mask) -> bool:
    """Whether it lies on the table, has its own colour, and is a little higher than the table or gives no depth."""
    if np.count_nonzero(mask) > _MAX_SHARE_OF_TABLE * np.count_nonzero(view.table):
        return False
    if view.is_over_table(view.on_plane[mask][::_OVER_TABLE_STRIDE]).mean() < _MIN_OVER_TABLE_SHARE:
        return False
    has_table_color = view.unlike_table[mask].mean() < _MIN_OWN_COLOR_SHARE
    if has_table_color and np.count_nonzero(mask & view.raised) < _MIN_RAISED_SHARE * np.count_nonzero(mask):
        return False
    ring = _make_ring(mask, _SURROUND_RADII)
    surround = ring & view.valid & ~view.above
    if view.valid[mask].mean() < _MIN_VALID_SHARE:
        return bool(np.count_nonzero(surround) > _MIN_SURROUND_SHARE * np.count_nonzero(ring))
    if not surround.any():
        return False
    height = np.median(view.points[mask & view.valid, 2]) - np.median(view.points[surround, 2])
    return bool(height > max(_MIN_FLAT_HEIGHT, _MIN_FLAT_SIGMAS * view.noise))


def _has_gap(points: Array) -> bool:
    """Whether the points form several clusters, of which none has most of them."""
    if len(points) < _MIN_GAP_POINTS:
        return False
    return bool(np.bincount(cluster_points(points, SURFACE_GAP)).max() < _MIN_MAIN_CLUSTER_SHARE * len(points))
