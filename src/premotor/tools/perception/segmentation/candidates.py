"""Judges each of SAM's masks by the depth: whether it may be an object, and how well it is outlined."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from premotor.core.arrays import Array
from premotor.tools.perception.model_fitting.reference_views import thin
from premotor.tools.perception.preprocessing.masks import (
    Mask,
    bounding_window,
    components,
    convex,
    dilated,
    eroded,
    union,
)
from premotor.tools.perception.preprocessing.point_cloud import clusters
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.segmentation.sam2 import MaskHypothesis

MIN_PIXELS = 60
MIN_FLAT_QUALITY = 0.5
SURE_QUALITY = 0.85
MAX_FOOT_HEIGHT = 0.025
SURFACE_GAP = 0.02
"""Points that are farther apart than this, in metres, do not touch."""
_MIN_QUALITY = 0.3
_MIN_OBJECT_SHARE = 0.7
_MIN_FLAT_HEIGHT = 0.0012
_DEPTH_EDGE = 0.024
"""A step in depth, in metres, across which an outline is taken to be an object's own."""


@dataclass(frozen=True, eq=False)
class Segment:
    """An object, or a part of one, in one view.

    Attributes:
        quality: SAM's own estimate for the mask.
        flat: Whether depth alone would not have shown it.
    """

    view: TableView
    mask: Mask
    quality: float
    flat: bool = False

    @cached_property
    def area(self) -> int:
        return int(np.count_nonzero(self.mask))

    @cached_property
    def points(self) -> Array:
        """A thinned sample of its reliable points above the table."""
        view, window = self.view, bounding_window(self.mask, 2)
        points = view.points[window][eroded(self.mask[window], 1) & view.smooth[window] & view.above[window]]
        return points[thin(points, 0.006)]

    @cached_property
    def boundary_support(self) -> float:
        """The share of the outline at which depth or the table's colour, too, shows that an object ends."""
        view, window = self.view, bounding_window(self.mask, 15)
        mask, depth = self.mask[window], view.frame.depth[window]
        ring, inner = dilated(mask, 5) & ~dilated(mask, 3), eroded(mask, 2) & view.valid[window]
        if not ring.any():
            return 0.0
        weight = cv2.blur(inner.astype(np.float32), (19, 19))[ring]
        inside = cv2.blur(depth * inner, (19, 19))[ring] / np.maximum(weight, 1e-6)
        is_table = ~(view.above[window] & view.unlike_table[window])[ring]
        return float((is_table | (np.abs(depth[ring] - inside) > _DEPTH_EDGE)).mean())

    @property
    def score(self) -> float:
        return self.quality + self.boundary_support

    @property
    def is_whole(self) -> bool:
        """Whether it looks like a complete object. A lid or a label does not: it has no sides, or no outline."""
        has_sides = len(self.points) > 10 and np.ptp(np.percentile(self.points[:, 2], (5, 95))) > 0.015
        return self.quality > SURE_QUALITY and self.boundary_support > 0.55 and bool(has_sides or self.flat)


def as_candidate(view: TableView, reading: MaskHypothesis, explained: Mask) -> Segment | None:
    """The mask as a possible object, unless it is mostly table or background, or holds two objects."""
    mask = reading.mask & ~explained
    if reading.quality < _MIN_QUALITY or mask.sum() < max(MIN_PIXELS, 0.3 * reading.mask.sum()):
        return None
    mask = union(components(mask, int(0.04 * mask.sum())), mask)
    if mask.sum() < MIN_PIXELS or (reading.quality < SURE_QUALITY and _is_speckled(mask)):
        return None
    measured, raised = mask & view.valid, mask & view.raised
    solid = convex(raised) & mask if raised.sum() > 0.3 * measured.sum() else raised  # A bowl's floor is table-high.
    if (solid & measured).sum() < _MIN_OBJECT_SHARE * measured.sum() or solid.sum() < 0.25 * mask.sum():
        is_object = reading.quality >= MIN_FLAT_QUALITY and _is_flat_object(view, mask)
        return Segment(view, mask, reading.quality, flat=True) if is_object else None
    candidate = Segment(view, mask, reading.quality)
    covers_table = (mask & view.table & ~view.unlike_table).sum() > 0.25 * mask.sum()
    if reading.quality < SURE_QUALITY and (covers_table or _has_gap(candidate.points)):
        return None
    return candidate


def _is_speckled(mask: Mask) -> bool:
    """Whether its outline is ragged, as it is where SAM cannot decide."""
    rough = eroded(dilated(mask, 2), 2) & ~mask
    return bool(rough.sum() > max(0.07 * mask.sum(), MIN_PIXELS))


def _is_flat_object(view: TableView, mask: Mask) -> bool:
    """Whether it lies on the table, has its own colour, and is a little higher than the table or gives no depth."""
    if mask.sum() > 0.5 * view.table.sum() or view.is_over_table(view.on_plane[mask][::7]).mean() < 0.8:
        return False
    if view.unlike_table[mask].mean() < 0.45 and (mask & view.raised).sum() < 0.15 * mask.sum():
        return False
    ring = dilated(mask, 10) & ~dilated(mask, 4)
    around = ring & view.valid & ~view.above
    if view.valid[mask].mean() < 0.4:
        return bool(around.sum() > 0.4 * ring.sum())
    if not around.any():
        return False
    height = np.median(view.points[mask & view.valid, 2]) - np.median(view.points[around, 2])
    return bool(height > max(_MIN_FLAT_HEIGHT, 0.7 * view.noise))


def _has_gap(points: Array) -> bool:
    """Whether the points make several clusters, of which none has most of them."""
    if len(points) < 20:
        return False
    return bool(np.bincount(clusters(points, SURFACE_GAP)).max() < 0.78 * len(points))
