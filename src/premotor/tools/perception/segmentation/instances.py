"""An object as its masks in several views, and the surface points that those masks give."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.depth_filter import EXACT_DEPTH_NOISE
from premotor.tools.perception.preprocessing.masks import Mask, erode, find_bounding_window
from premotor.tools.perception.preprocessing.point_sets import cluster_points, limit_count, select_voxel_samples
from premotor.tools.perception.segmentation.candidates import Segment

_POINT_SPACING = 0.003  # m.
_MIN_POINTS = 10  # With fewer, an object counts as having no depth.
_CLUSTER_GAP = 4 * _POINT_SPACING
_MIN_CLUSTER_POINTS, _MIN_CLUSTER_SHARE = 5, 0.08  # A smaller cluster is dropped. The share is of the largest.
_MAX_GAP = 0.07  # m. A cluster that is farther from the largest is background that shows through the mask.
_SAMPLE_SIZE = 150
_OUTLINE_MARGIN = 0.001  # m. It gives even a line of points an area.

_MIN_ERODED_SHARE = 0.4  # A mask's edge is left out of its core only if this share of it remains.
_MIN_CORE_PIXELS, _MIN_CORE_SHARE = 8, 0.15  # A mask with a smaller core gives no points.
_MAX_BELOW_TABLE = 0.015  # m.
_MAX_OVERHANG = 0.1  # m, beyond the table's edge.
_MAX_EXACT_STEP = 0.03  # m. In exact depth, a pixel of the outline that is farther from the core is background.
_SMOOTHING_SIGMA = 2.0  # px.
_MAX_SMOOTHING, _MAX_SMOOTHING_SIGMAS = 0.002, 1.5  # A reading moves by at most these metres plus so much noise.
_MAX_EXTENSION = 2.3  # px. The core's depth is extended this far outwards.


@dataclass(frozen=True, eq=False)
class Instance:
    """One object, as its segments in one view or more."""

    segments: tuple[Segment, ...]

    @cached_property
    def points(self) -> Array:
        """Its visible surface in the base frame, without strays; empty if the sensor gave next to no depth on it."""
        points = np.concatenate([_extract_surface_points(segment) for segment in self.segments])
        points = points[select_voxel_samples(points, _POINT_SPACING)]
        if len(points) < _MIN_POINTS:
            return points[:0]
        labels = cluster_points(points, _CLUSTER_GAP)
        sizes = np.bincount(labels)
        near_main = KDTree(points[labels == sizes.argmax()]).query(points, distance_upper_bound=_MAX_GAP)[0] < _MAX_GAP
        is_attached = np.bincount(labels, near_main) > 0
        is_large = sizes >= max(_MIN_CLUSTER_SHARE * sizes.max(), _MIN_CLUSTER_POINTS)
        return points[(is_large & is_attached)[labels]]

    @property
    def sample(self) -> Array:
        """A small subset of `points`."""
        return limit_count(self.points, _SAMPLE_SIZE)

    @cached_property
    def outline(self) -> shapely.Geometry:
        """The convex hull of its points, seen from above."""
        return convex_outline(self.points).buffer(_OUTLINE_MARGIN, quad_segs=1)

    @cached_property
    def masks(self) -> dict[int, Mask]:
        """Its mask in each view that shows it, by the view's index."""
        masks: dict[int, Mask] = {}
        for segment in self.segments:
            masks[segment.view.index] = segment.mask | masks.get(segment.view.index, False)
        return masks

    @property
    def is_flat(self) -> bool:
        """Whether depth alone would have shown it in no view."""
        return all(segment.flat for segment in self.segments)

    @property
    def area(self) -> int:
        """The number of its pixels in all views."""
        return sum(segment.area for segment in self.segments)

    @property
    def best_quality(self) -> float:
        """SAM's highest rating of any of its masks."""
        return max(segment.quality for segment in self.segments)

    @property
    def score(self) -> float:
        """The mean of its segments' scores, weighted by area."""
        scores = [segment.score for segment in self.segments]
        return float(np.average(scores, weights=[segment.area for segment in self.segments]))

    def join(self, other: "Instance") -> "Instance":
        """Return one instance with the segments of both."""
        return Instance(self.segments + other.segments)


def _extract_surface_points(segment: Segment) -> Array:
    """Return the points under a mask, with the noise smoothed away.

    At an outline the depth is least reliable and the colour most. So the outline takes its depth from just inside it,
    unless the depth is free of noise.
    """
    view, window = segment.view, find_bounding_window(segment.mask, 4)
    mask, depth, measured = segment.mask[window], view.frame.depth[window], view.points[window]

    core = erode(mask, 2)
    if core.sum() <= _MIN_ERODED_SHARE * mask.sum():
        core = mask
    is_grazing = (core & view.smooth[window]).sum() < _MIN_CORE_SHARE * mask.sum()
    core = core & (view.valid if is_grazing else view.smooth)[window] & (measured[..., 2] > -_MAX_BELOW_TABLE)
    core[core] = view.is_over_table(measured[core], margin=_MAX_OVERHANG)
    if core.sum() < max(_MIN_CORE_SHARE * mask.sum(), _MIN_CORE_PIXELS):
        return np.zeros((0, 3))

    weights = cv2.GaussianBlur(core.astype(np.float32), (0, 0), _SMOOTHING_SIGMA)
    smoothed = cv2.GaussianBlur(depth * core, (0, 0), _SMOOTHING_SIGMA) / np.maximum(weights, 1e-6)
    is_small_change = np.abs(smoothed - depth) < _MAX_SMOOTHING + _MAX_SMOOTHING_SIGMAS * view.noise
    smoothed = np.where(is_small_change, smoothed, depth)

    distances, nearest = ndimage.distance_transform_edt(~core, return_indices=True)
    extended = smoothed[tuple(nearest)]
    used = mask & (distances <= _MAX_EXTENSION)
    if view.noise < EXACT_DEPTH_NOISE and not segment.flat:  # Borrowed depth would make a slanting edge ragged.
        used &= view.above[window] & (np.abs(extended - depth) < _MAX_EXACT_STEP)
        extended = depth
    eye, rays = view.frame.pose[:3, 3], view.rays[window]
    points = eye + rays[used] * extended[used, None]
    # Apply the view's correction for the sensor's warp of the table.
    warp = (measured[..., 2] - eye[2] - rays[..., 2] * depth)[tuple(nearest)]
    points[:, 2] += warp[used]
    return np.array(points)
