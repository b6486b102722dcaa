"""Merges the segments of several views into one instance for each object."""

from collections.abc import Sequence
from itertools import permutations

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.masks import Mask, close_mask, dilate, erode, merge_masks, open_mask
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.segmentation.candidates import Segment
from premotor.tools.perception.segmentation.instances import Instance
from premotor.tools.perception.segmentation.vessel_parts import is_floor_of

# Matching across views. Lengths are in metres.
_SAME_SURFACE = 0.012  # Two views show the same point if their depths for it differ by less.
_MIN_SHARED = 0.45  # Two masks show one object if they share more of their points.
_MIN_VISIBLE_POINTS, _MIN_VISIBLE_SHARE = 8, 0.15  # That share is taken of at least so many points.
_SILHOUETTE_STRIDE = 9  # Only every so many pixels give a silhouette, for speed.
_MAX_BRIDGE_DEFICIT = 0.1  # A mask that scores this much below two instances does not join them.

# Telling a wall from an object of its own.
_ALONG_DISTANCE = 0.011  # Points this near to an outline run along it.
_MIN_ALONG_SHARE = 0.8
_MAX_SIDE_RISE, _MAX_SIDE_GAP = 0.008, 0.04  # A wall ends at most this far above its body's top, or below its bottom.
_SURE_QUALITY = 0.88
_LID_THICKNESS = 0.02  # A body that spans less height is only a top.
_CENTRE_RADIUS, _MAX_CENTRE_DIP = 0.012, 0.015  # A body is solid if its centre is this near to its top.
_MIN_SHARED_HEIGHT = 0.02  # A wall shares this much height with its body, or half of its own.

# Sides that no mask took.
_OUTLINE_MARGIN, _TOP_MARGIN = 0.006, 0.005
_MIN_SIDE_PIXELS, _MIN_SIDE_SHARE = 100, 0.15  # The share is of the object's largest mask.


def fuse_segments(segments: Sequence[Segment]) -> list[Instance]:
    """Merge the segments of all views into objects. Where one view has two objects in a mask, better masks decide."""
    instances: list[Instance] = []
    points = {segment: Instance((segment,)).points for segment in segments}
    for segment in sorted(segments, key=lambda segment: -segment.score):
        matches = [
            instance
            for instance in instances
            if any(_show_same_object(segment, other, points) for other in instance.segments)
        ]
        if len(matches) > 1:
            is_worse = segment.score < min(match.score for match in matches) - _MAX_BRIDGE_DEFICIT
            if is_worse or _stand_apart(matches):
                continue
        whole = Instance((*(other for match in matches for other in match.segments), segment))
        instances = [*(instance for instance in instances if instance not in matches), whole]

    while pair := next((pair for pair in permutations(instances, 2) if is_side_of(*pair) or is_floor_of(*pair)), None):
        side, body = pair
        instances = [*(instance for instance in instances if instance not in pair), side.join(body)]
    return instances


def is_side_of(side: Instance, body: Instance) -> bool:
    """Whether one instance is only a wall of the other, as when a box's top and its side each have a mask.

    Such a wall runs along the body's outline. So does the lower of two stacked cans, but SAM is sure of both.
    """
    if not len(side.points) or not len(body.points) or side.is_flat or body.is_flat:
        return False
    if not body.outline.intersects(side.outline.buffer(_ALONG_DISTANCE)):
        return False
    side_low, side_high = np.percentile(side.points[:, 2], (5, 95))
    body_low, body_high = np.percentile(body.points[:, 2], (5, 95))
    if side_high > body_high + _MAX_SIDE_RISE or body_low - side_high > _MAX_SIDE_GAP:
        return False

    along = shapely.distance(body.outline.boundary, shapely.points(side.sample[:, :2])) < _ALONG_DISTANCE
    is_lid = body_high - body_low < _LID_THICKNESS
    are_sure = min(side.best_quality, body.best_quality) > _SURE_QUALITY
    if along.mean() > _MIN_ALONG_SHARE and (is_lid or not are_sure):
        return True
    is_thin = side.outline.buffer(-_ALONG_DISTANCE).is_empty
    if is_lid:
        return bool(is_thin and body.outline.buffer(_ALONG_DISTANCE).contains(side.outline.centroid))
    if any(segment.is_whole for segment in side.segments) and not is_thin:
        return False

    # Points within the outline of a solid body are its own too. In a hollow one they may be its contents.
    from_centre = np.linalg.norm(body.points[:, :2] - body.outline.centroid.coords[0], axis=1)
    central_heights = body.points[from_centre < _CENTRE_RADIUS, 2]
    is_solid = len(central_heights) > 0 and central_heights.max() > body_high - _MAX_CENTRE_DIP
    on_body = along | (is_solid & shapely.contains_xy(body.outline, *side.sample[:, :2].T))
    shared_height = side_high - max(body_low, side_low)
    shares_height = shared_height > min(_MIN_SHARED_HEIGHT, 0.5 * (side_high - side_low))
    return bool(on_body.mean() > _MIN_ALONG_SHARE and shares_height)


def add_unmasked_sides(instances: list[Instance], views: Sequence[TableView], explained: list[Mask]) -> list[Instance]:
    """Give each object the large patches under its top that no mask took. They may show its label.

    Args:
        instances: The segmented objects.
        views: All the views.
        explained: For each view, the pixels of the objects that were found in other ways.
    """
    instances = list(instances)
    for view in views:
        masks = [instance.masks[view.index] for instance in instances if view.index in instance.masks]
        masked = merge_masks(masks, view.raised)
        unclaimed = view.raised & view.unlike_table & ~masked & ~explained[view.index]
        for index, instance in enumerate(instances):
            if not len(instance.points) or instance.is_flat:
                continue
            outline = instance.outline.buffer(_OUTLINE_MARGIN)
            patch = unclaimed.copy()
            patch[unclaimed] = shapely.contains_xy(outline, *view.points[unclaimed][:, :2].T)
            patch &= view.points[..., 2] < instance.points[:, 2].max() + _TOP_MARGIN
            patch = close_mask(patch, 3) & ~masked
            largest_area = max(segment.area for segment in instance.segments)
            if erode(patch, 2).sum() > max(_MIN_SIDE_PIXELS, _MIN_SIDE_SHARE * largest_area):
                instances[index] = Instance((*instance.segments, Segment(view, open_mask(patch, 2), 0.0)))
                unclaimed &= ~patch
    return instances


def _stand_apart(instances: list[Instance]) -> bool:
    outlines = [instance.outline.buffer(_ALONG_DISTANCE) for instance in instances if len(instance.points)]
    return len(shapely.get_parts(shapely.union_all(outlines))) > 1


def _show_same_object(first: Segment, second: Segment, points: dict[Segment, Array]) -> bool:
    if first.view is second.view:
        return False
    if not len(points[first]) or not len(points[second]):  # With no depth, their silhouettes on the table must meet.
        a, b = (convex_outline(s.view.on_plane[s.mask][::_SILHOUETTE_STRIDE]) for s in (first, second))
        return bool(a.intersection(b).area > _MIN_SHARED * min(a.area, b.area))
    return max(_measure_share_in(points[first], second), _measure_share_in(points[second], first)) > _MIN_SHARED


def _measure_share_in(points: Array, other: Segment) -> float:
    """Of the points that the other segment's view also sees, return the share that falls in its mask."""
    frame = other.view.frame
    pixels, depth = frame.project(points)
    columns, rows = np.clip(np.rint(pixels).astype(int), 0, np.subtract(frame.depth.shape[::-1], 1)).T
    visible = np.abs(frame.depth[rows, columns] - depth) < _SAME_SURFACE
    in_mask = dilate(other.mask, 1)[rows, columns][visible].sum()
    return float(in_mask / max(visible.sum(), _MIN_VISIBLE_SHARE * len(points), _MIN_VISIBLE_POINTS))
