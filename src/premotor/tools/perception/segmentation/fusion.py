"""Joins the masks of one object from several views, and gives its points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

import cv2
import numpy as np
import shapely
from scipy import ndimage
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.tools.perception.model_fitting.reference_views import thin
from premotor.tools.perception.preprocessing.masks import Mask, bounding_window, dilated, eroded, union
from premotor.tools.perception.preprocessing.point_cloud import clusters
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.segmentation.candidates import Segment

_SAME_SURFACE = 0.012
"""Two views show the same point if their depths for it differ by less than this, in metres."""
_MIN_SHARED = 0.45
_MAX_OVERHANG = 0.1
_ALONG = 0.011
"""Points this near to an outline, in metres, run along it."""
_SMOOTHING = 2.0
"""In pixels."""
_SPACING = 0.003
_MAX_GAP = 0.07
"""Points that are farther from the rest of a mask's, in metres, are background that shows through it."""


@dataclass(frozen=True, eq=False)
class Instance:
    """One object, as its masks in one view or more."""

    segments: tuple[Segment, ...]

    @cached_property
    def points(self) -> Array:
        """Its visible surface, without stray points; empty if the sensor gave next to no depth on it."""
        points = np.concatenate([surface_points(each) for each in self.segments])
        if len(points := points[thin(points, _SPACING)]) < 10:
            return points[:0]
        sizes = np.bincount(labels := clusters(points, 4 * _SPACING))
        main = points[labels == sizes.argmax()]
        near = KDTree(main).query(points, distance_upper_bound=_MAX_GAP)[0] < _MAX_GAP
        attached = np.bincount(labels, near) > 0
        return points[((sizes >= max(0.08 * sizes.max(), 5)) & attached)[labels]]

    @property
    def sample(self) -> Array:
        return self.points[:: 1 + len(self.points) // 150]

    @cached_property
    def outline(self) -> shapely.Geometry:
        """The convex hull of its points, seen from above."""
        return convex_outline(self.points).buffer(0.001, quad_segs=1)

    @cached_property
    def masks(self) -> dict[int, Mask]:
        """Its mask in each view that shows it, by the view's index."""
        masks: dict[int, Mask] = {}
        for each in self.segments:
            masks[each.view.index] = each.mask | masks.get(each.view.index, False)
        return masks

    @property
    def is_flat(self) -> bool:
        return all(each.flat for each in self.segments)

    @property
    def score(self) -> float:
        return float(np.average([each.score for each in self.segments], weights=[each.area for each in self.segments]))


def surface_points(segment: Segment) -> Array:
    """The mask's points, with the noise smoothed away.

    Depth is least reliable at an outline, and colour is most. So the outline takes its depth from just inside it.
    """
    view = segment.view
    window = bounding_window(segment.mask, 4)
    mask, depth = segment.mask[window], view.frame.depth[window]
    core = eroded(mask, 2) if eroded(mask, 2).sum() > 0.4 * mask.sum() else mask
    is_grazing = (core & view.smooth[window]).sum() < 0.15 * mask.sum()
    core = core & (view.valid if is_grazing else view.smooth)[window] & (view.points[window][..., 2] > -0.015)
    core[core] = view.is_over_table(view.points[window][core], margin=_MAX_OVERHANG)
    if core.sum() < max(0.15 * mask.sum(), 8):
        return np.zeros((0, 3))
    weights = cv2.GaussianBlur(core.astype(np.float32), (0, 0), _SMOOTHING)
    smoothed = cv2.GaussianBlur(depth * core, (0, 0), _SMOOTHING) / np.maximum(weights, 1e-6)
    smoothed = np.where(np.abs(smoothed - depth) < 0.002 + 1.5 * view.noise, smoothed, depth)
    distances, nearest = ndimage.distance_transform_edt(~core, return_indices=True)
    extended = smoothed[tuple(nearest)]
    kept = mask & (distances <= 2.3)
    eye, rays = view.frame.pose[:3, 3], view.rays[window]
    warp = (view.points[window][..., 2] - eye[2] - rays[..., 2] * depth)[tuple(nearest)]
    points = eye + rays[kept] * extended[kept, None]
    points[:, 2] += warp[kept]
    return np.array(points)


def fuse(segments: Sequence[Segment]) -> list[Instance]:
    """Each object once. Where one view has two objects in one mask, the better masks decide."""
    instances: list[Instance] = []
    points = {each: Instance((each,)).points for each in segments}
    for segment in sorted(segments, key=lambda each: -each.score):
        same = [
            instance
            for instance in instances
            if any(_show_one_object(segment, other, points) for other in instance.segments)
        ]
        if len(same) > 1 and (segment.score < min(each.score for each in same) - 0.1 or _stand_apart(same)):
            continue
        whole = Instance((*(each for instance in same for each in instance.segments), segment))
        instances = [*(each for each in instances if each not in same), whole]
    while pair := next((pair for pair in permutations(instances, 2) if is_side_of(*pair)), None):
        instances = [*(each for each in instances if each not in pair), joined(*pair)]
    return instances


def _stand_apart(instances: list[Instance]) -> bool:
    outlines = [each.outline.buffer(_ALONG) for each in instances if len(each.points)]
    return len(shapely.get_parts(shapely.union_all(outlines))) > 1


def is_side_of(side: Instance, body: Instance) -> bool:
    """Whether one is only a wall of the other, as when a box's top and its side have a mask each.

    Such a wall runs along the body's outline. So does the lower of two stacked cans, but SAM is sure of both.
    """
    if not len(side.points) or not len(body.points) or side.is_flat or body.is_flat:
        return False
    if not body.outline.intersects(side.outline.buffer(_ALONG)):
        return False
    (side_low, side_high), (low, high) = (np.percentile(each.points[:, 2], (5, 95)) for each in (side, body))
    if side_high > high + 0.008 or low - side_high > 0.04:
        return False
    along = shapely.distance(body.outline.boundary, shapely.points(side.sample[:, :2])) < _ALONG
    are_sure = all(max(segment.quality for segment in each.segments) > 0.88 for each in (side, body))
    if along.mean() > 0.8 and (high - low < 0.02 or not are_sure):
        return True
    if high - low < 0.02:
        return bool(
            side.outline.buffer(-_ALONG).is_empty and body.outline.buffer(_ALONG).contains(side.outline.centroid)
        )
    if any(each.is_whole for each in side.segments) and not side.outline.buffer(-_ALONG).is_empty:
        return False
    central = body.points[np.linalg.norm(body.points[:, :2] - body.outline.centroid.coords[0], axis=1) < 0.012, 2]
    is_solid = len(central) > 0 and central.max() > high - 0.015
    within = along | (is_solid & shapely.contains_xy(body.outline, *side.sample[:, :2].T))
    shared_height = side_high - max(low, side_low)
    return bool(within.mean() > 0.8 and shared_height > min(0.02, 0.5 * (side_high - side_low)))


def with_unmasked_sides(instances: list[Instance], views: Sequence[TableView], explained: list[Mask]) -> list[Instance]:
    """Give each object the large patches under its top that no mask took. They may show its label."""
    instances = list(instances)
    for view in views:
        masks = [each.masks[view.index] for each in instances if view.index in each.masks]
        free = view.raised & view.unlike_table & ~union(masks, view.raised) & ~explained[view.index]
        for index, each in enumerate(instances):
            if not len(each.points) or each.is_flat:
                continue
            patch, points = free.copy(), view.points[free]
            patch[free] = shapely.contains_xy(each.outline.buffer(0.006), *points[:, :2].T)
            patch &= view.points[..., 2] < each.points[:, 2].max() + 0.005
            patch = eroded(dilated(patch, 3), 3) & ~union(masks, patch)
            if eroded(patch, 2).sum() > max(100, 0.15 * max(segment.area for segment in each.segments)):
                instances[index] = Instance((*each.segments, Segment(view, dilated(eroded(patch, 2), 2), 0.0)))
                free &= ~patch
    return instances


def _show_one_object(first: Segment, second: Segment, points: dict[Segment, Array]) -> bool:
    if first.view is second.view:
        return False
    if not len(points[first]) or not len(points[second]):  # With no depth, their silhouettes on the table must meet.
        outlines = [convex_outline(each.view.on_plane[each.mask][::9]) for each in (first, second)]
        return bool(outlines[0].intersection(outlines[1]).area > _MIN_SHARED * min(each.area for each in outlines))
    return max(_share_in(points[first], second), _share_in(points[second], first)) > _MIN_SHARED


def _share_in(points: Array, other: Segment) -> float:
    """Of the points that the other view sees too, the share that its mask has."""
    frame = other.view.frame
    pixels, depth = frame.project(points)
    columns, rows = np.clip(np.rint(pixels).astype(int), 0, np.subtract(frame.depth.shape[::-1], 1)).T
    visible = np.abs(frame.depth[rows, columns] - depth) < _SAME_SURFACE
    return float(dilated(other.mask, 1)[rows, columns][visible].sum() / max(visible.sum(), 0.15 * len(points), 8))


def joined(first: Instance, second: Instance) -> Instance:
    return replace(first, segments=first.segments + second.segments)
