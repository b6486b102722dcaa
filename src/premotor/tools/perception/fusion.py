"""Joins the masks of one object from several views, and gives its points."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
import shapely
from scipy import ndimage

from premotor.robot import Array
from premotor.tools.perception.cloud import clusters
from premotor.tools.perception.mask_selection import Segment
from premotor.tools.perception.masks import Mask, dilated, eroded
from premotor.tools.perception.references import thin

_SAME_SURFACE = 0.012
"""Two views show the same point if their depths for it differ by less than this, in metres."""
_MIN_SHARED = 0.45
_SMOOTHING = 2.0
"""In pixels."""
_SPACING = 0.003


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
        return points[sizes[labels] >= max(0.08 * sizes.max(), 5)]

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
    left, top, width, height = cv2.boundingRect(segment.mask.astype(np.uint8))
    window = np.s_[max(top - 4, 0) : top + height + 4, max(left - 4, 0) : left + width + 4]
    mask, depth = segment.mask[window], view.frame.depth[window]
    core = eroded(mask, 2) if eroded(mask, 2).sum() > 0.4 * mask.sum() else mask
    core = core & view.smooth[window] & (view.points[window][..., 2] > -0.015)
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
        if len(same) > 1 and segment.score < min(each.score for each in same) - 0.1:
            continue
        joined = Instance((*(each for instance in same for each in instance.segments), segment))
        instances = [*(each for each in instances if each not in same), joined]
    return instances


def _show_one_object(first: Segment, second: Segment, points: dict[Segment, Array]) -> bool:
    if first.view is second.view:
        return False
    if not len(points[first]) or not len(points[second]):  # With no depth, their silhouettes on the table must meet.
        outlines = [shapely.multipoints(each.view.on_plane[each.mask][::9, :2]).convex_hull for each in (first, second)]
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
