"""Groups the masks that are parts of one object, and splits a mask that holds two objects."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.masks import (
    Mask,
    dilate,
    erode,
    fill_convex_hull,
    merge_masks,
    split_components,
)
from premotor.tools.perception.preprocessing.point_sets import cluster_points
from premotor.tools.perception.segmentation.borders import classify_border
from premotor.tools.perception.segmentation.candidates import (
    MAX_FOOT_HEIGHT,
    MIN_FLAT_QUALITY,
    MIN_PIXELS,
    SURE_QUALITY,
    SURFACE_GAP,
    Segment,
)
from premotor.tools.perception.segmentation.selection import are_distinct_neighbours, is_inside

_OUTLINED_SUPPORT = 0.85  # A mask with this boundary support is well outlined.
_SMALL_SHARE = 0.12  # A mask with less than this share of its neighbour's area is small.
_MIN_POINTS = 3
_MIN_OCCLUDER_SUPPORT = 0.9  # A mask only overlaps another if it has this boundary support,
_MIN_OCCLUDER_STEP_SHARE = 0.85  # and this share of their border is a step in depth.

# Whether a part could stand alone.
_MIN_STANDING_SUPPORT, _MIN_SURE_STANDING_SUPPORT = 0.5, 0.4  # The second is for a mask that SAM is sure of.
_HIDDEN_UNDERSIDE_SHARE = 0.4  # A ball's underside is out of sight, up to this share of its height.
_MAX_SUPPORT_DISTANCE = 0.03  # m. A neighbour carries it if it has points at the part's foot this near to its centre,
_MIN_SUPPORT_DEPTH = 0.01  # m. and reaches this much lower.
_FOOT_POINTS = 10
_OCCLUSION_MARGIN = 0.005  # m.

# Strays.
_MIN_SPLIT_POINTS = 20  # A mask with fewer points is not split.
_MIN_CLUSTER_POINTS = 8
_FAR_APART = 0.12  # m. A patch this far from the main body is never a part of it.
_OCCLUDER_DISTANCE = 6  # px. Another object this near to a patch may be what cuts it off from the body.
_MIN_ENCLOSED_SHARE = 0.7
_MIN_BODY_SHARE = 0.3  # After a split, a piece of the mask stays if this share of it is the raised body.


def group_parts(segments: list[Segment]) -> list[list[Segment]]:
    """Group the segments of one view into objects. Each segment is in exactly one group."""
    groups = {segment: [segment] for segment in segments}  # The key is the union of the group's masks.
    while pair := _find_continuous_pair(list(groups)) or _find_hanging_pair(list(groups)):
        first, second = pair
        parts = groups.pop(first) + groups.pop(second)
        larger = max(first, second, key=lambda segment: segment.area)
        mask = merge_masks([part.mask for part in parts], first.mask)
        groups[replace(larger, mask=mask, flat=all(part.flat for part in parts))] = parts
    return list(groups.values())


def split_off_strays(segment: Segment) -> list[Segment]:
    """Split off what a mask includes though it stands apart on the table, such as an object behind it.

    Returns:
        What is left of the segment, and then each stray that is large enough to be an object.
    """
    view, points = segment.view, segment.points
    if segment.flat or len(points) < _MIN_SPLIT_POINTS:
        return [segment]
    labels = cluster_points(points * (1, 1, 0), SURFACE_GAP)
    sizes = np.bincount(labels)
    if (sizes >= _MIN_CLUSTER_POINTS).sum() < 2:
        return [segment]

    measured = segment.mask & view.above
    stray = measured.copy()
    stray[measured] = labels[KDTree(points).query(view.points[measured])[1]] != sizes.argmax()
    body = segment.mask & ~stray
    body_outline = convex_outline(points[labels == sizes.argmax()])
    strays, rest = [], segment.mask
    for patch in split_components(stray, MIN_PIXELS):
        if _stands_apart(patch, segment, body, body_outline):
            rest = rest & ~dilate(patch, 2)
            if (patch & view.raised).sum() > MIN_PIXELS:
                strays.append(Segment(view, patch, MIN_FLAT_QUALITY))
    if strays:  # The table and the shadows around them go too.
        raised_body = body & view.above
        pieces = split_components(rest)
        rest = merge_masks([p for p in pieces if (p & raised_body).sum() > _MIN_BODY_SHARE * p.sum()], rest)
    return [replace(segment, mask=rest), *strays] if rest.any() else strays


def _find_continuous_pair(segments: list[Segment]) -> tuple[Segment, Segment] | None:
    """Find the two masks whose surfaces most clearly continue each other."""
    best, longest = None, 0
    grown = {segment: dilate(segment.mask, 3) for segment in segments}
    for first, second in combinations(segments, 2):
        if (first.is_whole and second.is_whole) or not (grown[first] & grown[second]).any():
            continue
        if first.flat and second.flat:
            return first, second
        if first.flat or second.flat or are_distinct_neighbours(first, second):
            continue
        border = classify_border(first.view, first.mask, second.mask)
        has_open_outline = min(first.boundary_support, second.boundary_support) < _OUTLINED_SUPPORT
        if has_open_outline and border.is_one_surface and border.convex > longest:
            best, longest = (first, second), border.convex
    return best


def _find_hanging_pair(segments: list[Segment]) -> tuple[Segment, Segment] | None:
    """Find a mask that could not stand where it is, such as a wing or a handle, and the one that it is fixed to."""
    solid = [segment for segment in segments if len(segment.points) >= _MIN_POINTS]
    for part in sorted(solid, key=lambda segment: segment.area):
        grown, tree = dilate(part.mask, 4), KDTree(part.points)
        adjacent = [other for other in solid if other is not part and (grown & other.mask).any()]
        contacts = {other: int((tree.query(other.points)[0] < SURFACE_GAP).sum()) for other in adjacent}
        neighbours = [other for other in adjacent if contacts[other] and not _only_overlaps(part, other)]
        if neighbours and not _can_stand(part, neighbours):
            return part, max(neighbours, key=contacts.__getitem__)
    return None


def _only_overlaps(part: Segment, other: Segment) -> bool:
    """Whether a well-outlined mask is merely in front of another, or behind it."""
    if part.boundary_support < _MIN_OCCLUDER_SUPPORT or part.area < _SMALL_SHARE * other.area:
        return False
    border = classify_border(part.view, part.mask, other.mask)
    return border.step >= _MIN_OCCLUDER_STEP_SHARE * border.length


def _can_stand(part: Segment, neighbours: list[Segment]) -> bool:
    """Whether it reaches the table, lies on or in a neighbour, or has its foot hidden by one."""
    if part.flat or any(is_inside(part, other) for other in neighbours):
        return True
    is_small = part.area < _SMALL_SHARE * max(other.area for other in neighbours)
    if is_small:
        min_support = _OUTLINED_SUPPORT
    else:
        min_support = _MIN_SURE_STANDING_SUPPORT if part.quality > SURE_QUALITY else _MIN_STANDING_SUPPORT
    if part.boundary_support < min_support:
        return False
    foot, top = np.percentile(part.points[:, 2], (3, 97))
    if foot < max(MAX_FOOT_HEIGHT, _HIDDEN_UNDERSIDE_SHARE * top):
        return True
    if not is_small and any(_carries(other, part, foot) for other in neighbours):
        return True
    return part.boundary_support > _OUTLINED_SUPPORT and _is_foot_hidden(part)


def _carries(support: Segment, part: Segment, foot: float) -> bool:
    """Whether one segment has a surface under the middle of a part whose lowest points are at the height `foot`."""
    surface = support.points[np.abs(support.points[:, 2] - foot) < MAX_FOOT_HEIGHT]
    if not len(surface):
        return False
    distance = convex_outline(surface).distance(shapely.Point(part.points[:, :2].mean(axis=0)))
    reaches_lower = np.percentile(support.points[:, 2], 10) < foot - _MIN_SUPPORT_DEPTH
    return bool(distance < _MAX_SUPPORT_DISTANCE and reaches_lower)


def _is_foot_hidden(part: Segment) -> bool:
    """Whether something nearer to the camera covers the space between it and the table."""
    frame = part.view.frame
    x, y, z = part.points[np.argsort(part.points[:, 2])[:_FOOT_POINTS]].mean(axis=0)
    pixels, depths = frame.project(np.array([[x, y, z / 2]]))
    column, row = np.clip(np.rint(pixels[0]).astype(int), 0, np.subtract(frame.depth.shape[::-1], 1))
    return bool(frame.depth[row, column] < depths[0] - _OCCLUSION_MARGIN)


def _stands_apart(patch: Mask, segment: Segment, body: Mask, body_outline: shapely.Geometry) -> bool:
    """Whether a patch of a segment, whose points do not touch its body's, is another object."""
    view = segment.view
    if body_outline.distance(shapely.Point(np.median(view.points[patch, :2], axis=0))) > _FAR_APART:
        return True
    if (dilate(patch, 2) & erode(body, 1)).any():
        # A mug's far wall or its floor lies within the body's silhouette.
        return bool((patch & fill_convex_hull(body)).sum() <= _MIN_ENCLOSED_SHARE * patch.sum())
    # Something in front may cut one object in two.
    occluders = erode(view.above & ~segment.mask, 2)
    return not (dilate(patch, _OCCLUDER_DISTANCE) & occluders & fill_convex_hull(segment.mask)).any()
