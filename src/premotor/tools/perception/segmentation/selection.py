"""Chooses among SAM's overlapping masks, so that each pixel belongs to one object at most."""

import math
from dataclasses import replace
from itertools import combinations
from typing import Any

import numpy as np
import shapely

from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.masks import dilated, eroded, union
from premotor.tools.perception.segmentation.borders import border_between
from premotor.tools.perception.segmentation.candidates import (
    MAX_FOOT_HEIGHT,
    SURE_QUALITY,
    Segment,
)

_MIN_CONTRAST = 18
"""In 8-bit CIELAB, between a vessel and what is in it."""
_WHOLE_BONUS = 0.2
"""By how much a mask may score below its parts and still replace them."""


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
    if whole.quality > SURE_QUALITY or whole.flat:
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
        if fill and are_unlike_neighbours(first, second):
            return [first, replace(second, mask=second.mask & ~first.mask)]
    return [whole]


def are_unlike_neighbours(first: Segment, second: Segment) -> bool:
    """Whether both rise from the table on footprints of their own, and differ clearly in hue."""
    if min(len(first.points), len(second.points)) < 10:
        return False
    heights = [np.percentile(each.points[:, 2], (3, 97)) for each in (first, second)]
    if any(foot > MAX_FOOT_HEIGHT or top - foot < 0.015 for foot, top in heights):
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
        part.quality > SURE_QUALITY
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
