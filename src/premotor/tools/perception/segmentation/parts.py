"""Joins masks that are parts of one object, and splits a mask that holds two."""

from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.masks import Mask, components, convex, dilated, eroded, union
from premotor.tools.perception.preprocessing.point_cloud import clusters
from premotor.tools.perception.segmentation.borders import border_between
from premotor.tools.perception.segmentation.candidates import (
    MAX_FOOT_HEIGHT,
    MIN_FLAT_QUALITY,
    MIN_PIXELS,
    SURE_QUALITY,
    SURFACE_GAP,
    Segment,
)
from premotor.tools.perception.segmentation.selection import are_unlike_neighbours, is_inside

_FAR_APART = 0.12


def merge_parts(segments: list[Segment]) -> list[list[Segment]]:
    """Group the masks that are parts of one object."""
    groups = {each: [each] for each in segments}
    merged = {each: each for each in segments}

    def join(first: Segment, second: Segment) -> None:
        parts = groups.pop(first) + groups.pop(second)
        larger = max(merged.pop(first), merged.pop(second), key=lambda each: each.area)
        mask = union([each.mask for each in parts], first.mask)
        whole = replace(larger, mask=mask, flat=all(each.flat for each in parts))
        groups[whole], merged[whole] = parts, whole

    while pair := _same_surface(list(groups)) or _hanging(list(groups)):
        join(*pair)
    return list(groups.values())


def _same_surface(segments: list[Segment]) -> tuple[Segment, Segment] | None:
    """The two masks that most clearly continue each other."""
    best, longest = None, 0
    grown = {each: dilated(each.mask, 3) for each in segments}
    for first, second in combinations(segments, 2):
        if (first.is_whole and second.is_whole) or not (grown[first] & grown[second]).any():
            continue
        if first.flat and second.flat:
            return first, second
        if are_unlike_neighbours(first, second):
            continue
        border = border_between(first.view, first.mask, second.mask)
        is_open = min(first.boundary_support, second.boundary_support) < 0.85
        if is_open and border.is_one_surface and border.convex > longest and not (first.flat or second.flat):
            best, longest = (first, second), border.convex
    return best


def _hanging(segments: list[Segment]) -> tuple[Segment, Segment] | None:
    """A mask that could not stand where it is, such as a wing or a handle, with the one that it is fixed to."""
    solid = [each for each in segments if len(each.points) >= 3]
    for part in sorted(solid, key=lambda each: each.area):
        others = [each for each in solid if each is not part and (dilated(part.mask, 4) & each.mask).any()]
        tree = KDTree(part.points)
        touching = {each: int((tree.query(each.points)[0] < SURFACE_GAP).sum()) for each in others}
        others = [each for each in others if touching[each] and not _only_overlaps(part, each)]
        if others and not _can_stand(part, others):
            return part, max(others, key=touching.__getitem__)
    return None


def _only_overlaps(part: Segment, other: Segment) -> bool:
    """Whether a well-outlined mask is merely in front of another, or behind it."""
    if part.boundary_support < 0.9 or part.area < 0.12 * other.area:
        return False
    border = border_between(part.view, part.mask, other.mask)
    return border.step >= 0.85 * border.length


def _can_stand(part: Segment, neighbours: list[Segment]) -> bool:
    """Whether it reaches the table, lies on or in a neighbour, or has its foot hidden by one."""
    if part.flat or any(is_inside(part, other) for other in neighbours):
        return True
    foot, top = np.percentile(part.points[:, 2], (3, 97))
    is_small = part.area < 0.12 * max(each.area for each in neighbours)
    if part.boundary_support < (0.85 if is_small else 0.4 if part.quality > SURE_QUALITY else 0.5):
        return False
    if foot < max(MAX_FOOT_HEIGHT, 0.4 * top):  # A ball's underside is out of sight.
        return True
    centre = shapely.Point(part.points[:, :2].mean(axis=0))
    for other in neighbours if not is_small else ():
        support = other.points[np.abs(other.points[:, 2] - foot) < MAX_FOOT_HEIGHT]
        reach = convex_outline(support).distance(centre) if len(support) else np.inf
        if reach < 0.03 and np.percentile(other.points[:, 2], 10) < foot - 0.01:
            return True
    return part.boundary_support > 0.85 and _is_foot_hidden(part)


def _is_foot_hidden(part: Segment) -> bool:
    """Whether something nearer to the camera covers the table under it."""
    frame = part.view.frame
    lowest = part.points[np.argsort(part.points[:, 2])[:10]].mean(axis=0)
    pixels, depths = frame.project(np.array([[lowest[0], lowest[1], lowest[2] / 2]]))
    column, row = np.clip(np.rint(pixels[0]).astype(int), 0, np.subtract(frame.depth.shape[::-1], 1))
    return bool(frame.depth[row, column] < depths[0] - 0.005)


def without_strays(segment: Segment) -> list[Segment]:
    """Split off what a mask includes though it stands apart on the table, such as a thing behind it."""
    view, points = segment.view, segment.points
    if segment.flat or len(points) < 20:
        return [segment]
    labels = clusters(points * (1, 1, 0), SURFACE_GAP)
    sizes = np.bincount(labels)
    if (sizes >= 8).sum() < 2:
        return [segment]
    measured = segment.mask & view.above
    stray = measured.copy()
    stray[measured] = labels[KDTree(points).query(view.points[measured])[1]] != sizes.argmax()
    body, others = segment.mask & ~stray, eroded(view.above & ~segment.mask, 2)
    main = convex_outline(points[labels == sizes.argmax()])
    parts, rest = [], segment.mask
    for patch in components(stray, MIN_PIXELS):
        if main.distance(shapely.Point(np.median(view.points[patch, :2], axis=0))) > _FAR_APART:
            is_apart = True
        elif (dilated(patch, 2) & eroded(body, 1)).any():
            is_apart = not _is_enclosed(patch, body)
        else:  # Unless something in front cuts one object in two.
            is_apart = not (dilated(patch, 6) & others & convex(segment.mask)).any()
        if is_apart:
            rest = rest & ~dilated(patch, 2)
            parts += [Segment(view, patch, MIN_FLAT_QUALITY)] if (patch & view.raised).sum() > MIN_PIXELS else []
    if parts:  # The table and the shadows round them go too.
        rest = union([each for each in components(rest) if (each & body & view.above).sum() > 0.3 * each.sum()], rest)
    return [replace(segment, mask=rest), *parts] if rest.any() else parts


def _is_enclosed(patch: Mask, body: Mask) -> bool:
    """Whether it lies within the body's silhouette, as a mug's far wall or its floor does."""
    return bool((patch & convex(body)).sum() > 0.7 * patch.sum())
