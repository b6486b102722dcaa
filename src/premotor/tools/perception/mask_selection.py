"""Turns SAM's overlapping masks into one mask for each object, by what the depth shows."""

import math
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations
from typing import Any

import cv2
import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.geometry import convex_outline
from premotor.robot import Array
from premotor.tools.perception.borders import border_between
from premotor.tools.perception.cloud import clusters
from premotor.tools.perception.masks import Mask, bounding_window, components, convex, dilated, eroded, union
from premotor.tools.perception.references import thin
from premotor.tools.perception.sam2 import MaskHypothesis
from premotor.tools.perception.tabletop import TableView

MIN_PIXELS = 60

_MIN_QUALITY = 0.3
_MIN_FLAT_QUALITY = 0.5
_SURE_QUALITY = 0.85
_MIN_OBJECT_SHARE = 0.7
_MIN_FLAT_HEIGHT = 0.0012
_DEPTH_EDGE = 0.024
"""A step in depth, in metres, across which an outline is taken to be an object's own."""
_SURFACE_GAP = 0.02
"""Points that are farther apart than this, in metres, do not touch."""
_FAR_APART = 0.12
_MIN_CONTRAST = 18
"""In 8-bit CIELAB, between a vessel and what is in it."""
_WHOLE_BONUS = 0.2
"""By how much a mask may score below its parts and still replace them."""
_MAX_FOOT_HEIGHT = 0.025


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
        return self.quality > _SURE_QUALITY and self.boundary_support > 0.55 and bool(has_sides or self.flat)


def as_candidate(view: TableView, reading: MaskHypothesis, explained: Mask) -> Segment | None:
    """The mask as a possible object, unless it is mostly table or background, or holds two objects."""
    mask = reading.mask & ~explained
    if reading.quality < _MIN_QUALITY or mask.sum() < max(MIN_PIXELS, 0.3 * reading.mask.sum()):
        return None
    mask = union(components(mask, int(0.04 * mask.sum())), mask)
    if reading.quality < _SURE_QUALITY and _is_speckled(mask):
        return None
    measured, raised = mask & view.valid, mask & view.raised
    solid = convex(raised) & mask if raised.sum() > 0.3 * measured.sum() else raised  # A bowl's floor is table-high.
    if (solid & measured).sum() < _MIN_OBJECT_SHARE * measured.sum() or solid.sum() < 0.25 * mask.sum():
        is_object = reading.quality >= _MIN_FLAT_QUALITY and _is_flat_object(view, mask)
        return Segment(view, mask, reading.quality, flat=True) if is_object else None
    candidate = Segment(view, mask, reading.quality)
    covers_table = (mask & view.table & ~view.unlike_table).sum() > 0.25 * mask.sum()
    if reading.quality < _SURE_QUALITY and (covers_table or _has_gap(candidate.points)):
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
    return bool(np.bincount(clusters(points, _SURFACE_GAP)).max() < 0.78 * len(points))


def choose(candidates: list[Segment]) -> list[Segment]:
    """The best masks that do not overlap. A good mask of the whole replaces masks of its parts."""
    chosen: list[Segment] = []
    for candidate in sorted(candidates, key=lambda each: -each.score):
        shared = {each: np.count_nonzero(each.mask & candidate.mask) for each in chosen}
        inner = [each for each in chosen if shared[each] > 0.75 * each.area]
        outside_inner = candidate.area - sum(shared[each] for each in inner)
        holders = [each for each in chosen if each not in inner and shared[each] > 0.8 * outside_inner > 0]
        if holders and outside_inner > 0.3 * candidate.area:
            if is_inside(candidate, rest := replace(holders[0], mask=holders[0].mask & ~candidate.mask)):
                chosen = [*(each for each in chosen if each not in (holders[0], *inner)), rest, candidate]
            continue
        parts = [each for each in chosen if shared[each] > 0.75 * each.area and not _is_separate(each, candidate)]
        kept = [each for each in chosen if each not in parts]
        if sum(shared[each] for each in kept) > 0.3 * candidate.area and not _has_rest(candidate, kept, shared):
            continue
        margin = sum((each.score - candidate.score) * each.area for each in parts) / candidate.area
        if margin < _WHOLE_BONUS and not (candidate.flat and any(each.is_whole and not each.flat for each in parts)):
            rest = replace(candidate, mask=candidate.mask & ~union([each.mask for each in kept], candidate.mask))
            chosen = [*kept, rest if any(shared[each] for each in kept) else candidate]
    return [part for each in chosen for part in _side_by_side(each, candidates)]


def _side_by_side(whole: Segment, candidates: list[Segment]) -> list[Segment]:
    """The two objects that a doubtful mask is made of, if it has two of unlike colours that each stand on the table."""
    if whole.quality > _SURE_QUALITY or whole.flat:
        return [whole]
    halves = [
        each
        for each in candidates
        if each.quality > whole.quality - 0.15
        and 0.25 * whole.area < each.area < 0.75 * whole.area
        and np.count_nonzero(each.mask & whole.mask) > 0.9 * each.area
    ]
    for first, second in combinations(sorted(halves, key=lambda each: -each.area)[:8], 2):
        fill = np.count_nonzero(first.mask ^ second.mask) > 0.88 * whole.area
        if fill and _are_unlike_neighbours(first, second):
            return [first, replace(second, mask=second.mask & ~first.mask)]
    return [whole]


def _are_unlike_neighbours(first: Segment, second: Segment) -> bool:
    """Whether both rise from the table on footprints of their own, and differ clearly in hue."""
    if min(len(first.points), len(second.points)) < 10:
        return False
    heights = [np.percentile(each.points[:, 2], (3, 97)) for each in (first, second)]
    if any(foot > _MAX_FOOT_HEIGHT or top - foot < 0.015 for foot, top in heights):
        return False
    a, b = (convex_outline(each.points) for each in (first, second))
    hues = [np.median(first.view.lab[each.mask], axis=0)[1:] for each in (first, second)]
    is_solid = not a.buffer(-0.008).is_empty and not b.buffer(-0.008).is_empty
    return is_solid and a.intersection(b).area < 0.2 * min(a.area, b.area) and bool(math.dist(*hues) > 30)


def _has_rest(candidate: Segment, others: list[Segment], shared: dict[Segment, Any]) -> bool:
    """Whether the mask holds whole objects and one more, such as the bowl that they are in."""
    overlapping = [each for each in others if shared[each] > 0.1 * candidate.area]
    rest = candidate.mask & ~union([each.mask for each in others], candidate.mask)
    return eroded(rest, 2).sum() > 0.15 * candidate.area and all(shared[o] > 0.75 * o.area for o in overlapping)


def _is_separate(part: Segment, whole: Segment) -> bool:
    """Whether a mask within a larger one is an object of its own, which stands in it, on it or beside it."""
    rest = replace(whole, mask=whole.mask & ~dilated(part.mask, 1))
    if rest.area < 0.15 * whole.area:
        return False
    if is_inside(part, rest):
        return True
    return (
        part.quality > _SURE_QUALITY
        and part.boundary_support > 0.4
        and part.area > 0.12 * whole.area
        and whole.quality < part.quality - 0.1
        and not border_between(part.view, part.mask, rest.mask).is_one_surface
    )


def is_inside(content: Segment, holder: Segment) -> bool:
    """Whether one stands within the other's rim, and is not a piece of its wall or its floor."""
    if content.quality < 0.62 or len(content.points) < 5 or len(holder.points) < 30:
        return False
    lab = holder.view.lab
    inner, outer = (np.median(lab[each.mask][::5], axis=0) for each in (content, holder))
    if np.linalg.norm((inner - outer) * (0.4, 1, 1)) <= _MIN_CONTRAST:
        return False
    outline = convex_outline(content.points)
    around = holder.points[~shapely.contains_xy(outline.buffer(0.006), *holder.points[:, :2].T)]
    if len(around) < 30:
        return False
    top = np.percentile(around[:, 2], 97)
    rim = convex_outline(around[around[:, 2] > top - 0.015]).buffer(-0.004)
    low = content.points[content.points[:, 2] < top - 0.005]
    if len(low) < 3:  # Only what stands out above the rim is in view. The holder must then dip towards it.
        low, beside = content.points, around[shapely.contains_xy(outline.buffer(0.016), *around[:, :2].T), 2]
        if len(beside) < 5 or np.percentile(beside, 25) > top - 0.008 or rim.area < 1.3 * outline.area:
            return False
    if shapely.contains_xy(rim, low[:, 0], low[:, 1]).mean() < 0.7:
        return False
    border = border_between(holder.view, content.mask, holder.mask)
    return border.convex < 0.5 * border.length


def without_strays(segment: Segment) -> list[Segment]:
    """Split off what a mask includes though it stands apart on the table, such as a thing behind it."""
    view, points = segment.view, segment.points
    if segment.flat or len(points) < 20:
        return [segment]
    labels = clusters(points * (1, 1, 0), _SURFACE_GAP)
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
            parts += [Segment(view, patch, _MIN_FLAT_QUALITY)] if (patch & view.raised).sum() > MIN_PIXELS else []
    if parts:  # The table and the shadows round them go too.
        rest = union([each for each in components(rest) if (each & body & view.above).sum() > 0.3 * each.sum()], rest)
    return [replace(segment, mask=rest), *parts] if rest.any() else parts


def _is_enclosed(patch: Mask, body: Mask) -> bool:
    """Whether it lies within the body's silhouette, as a mug's far wall or its floor does."""
    return bool((patch & convex(body)).sum() > 0.7 * patch.sum())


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
        if _are_unlike_neighbours(first, second):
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
        touching = {each: int((tree.query(each.points)[0] < _SURFACE_GAP).sum()) for each in others}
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
    if part.boundary_support < (0.85 if is_small else 0.4 if part.quality > _SURE_QUALITY else 0.5):
        return False
    if foot < max(_MAX_FOOT_HEIGHT, 0.4 * top):  # A ball's underside is out of sight.
        return True
    centre = shapely.Point(part.points[:, :2].mean(axis=0))
    for other in neighbours if not is_small else ():
        support = other.points[np.abs(other.points[:, 2] - foot) < _MAX_FOOT_HEIGHT]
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
