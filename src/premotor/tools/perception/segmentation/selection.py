"""Chooses among SAM's overlapping masks, so that each pixel belongs to at most one object."""

import math
from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.tools.perception.preprocessing.images import LAB_WEIGHTS
from premotor.tools.perception.preprocessing.masks import dilate, erode, merge_masks
from premotor.tools.perception.segmentation.borders import classify_border
from premotor.tools.perception.segmentation.candidates import (
    MAX_FOOT_HEIGHT,
    MIN_SIDE_HEIGHT,
    SURE_QUALITY,
    Segment,
)

# Overlaps, as shares of a mask's area.
_COVERED_SHARE = 0.75  # A mask with this share inside another is covered by it.
_ENCLOSED_SHARE = 0.8  # A selected mask encloses a candidate if it has this share of the candidate's own pixels,
_MIN_OWN_SHARE = 0.3  # which are those outside the masks that it covers, and must be this share of it.
_MAX_OVERLAP_SHARE = 0.3  # A candidate with a larger share in masks that stay is dropped, unless it is their holder.
_MIN_OVERLAP_SHARE = 0.1  # A smaller overlap is ignored.
_MIN_REST_SHARE = 0.15  # What is left of a mask must be this large to be an object.
_WHOLE_BONUS = 0.2  # A mask may score this much below its parts and still replace them.

# A mask within a larger one is a separate object if it has this boundary support, share, and lead in quality.
_MIN_SEPARATE_SUPPORT, _MIN_SEPARATE_SHARE, _MIN_SEPARATE_LEAD = 0.4, 0.12, 0.1

# Splitting a doubtful mask in two.
_MAX_HALF_QUALITY_LOSS = 0.15
_MIN_HALF_SHARE, _MAX_HALF_SHARE = 0.25, 0.75
_MIN_HALF_INSIDE = 0.9  # This share of each half lies in the whole,
_MIN_HALVES_COVERAGE = 0.88  # and together they cover this share of it.
_MAX_HALVES = 8  # Only so many of the largest are paired.
_MIN_NEIGHBOUR_POINTS = 10
_MIN_HALF_WIDTH = 0.008  # m. A footprint with less is only a wall.
_MAX_FOOTPRINT_OVERLAP = 0.2
_MIN_HUE_CONTRAST = 30  # In 8-bit CIELAB, without lightness.

# Contents in a container. Lengths are in metres.
_MIN_CONTENTS_QUALITY = 0.62
_MIN_CONTENTS_POINTS, _MIN_CONTAINER_POINTS = 5, 30
_MIN_CONTRAST = 18  # In 8-bit CIELAB, between the two.
_COLOR_STRIDE = 5  # Only every so many pixels give a colour, for speed.
_CONTENTS_CLEARANCE = 0.006  # The container's points that are nearer to the contents are ignored.
_RIM_BAND, _RIM_INSET = 0.015, 0.004  # The opening is the outline of this top band, shrunk by the inset.
_MIN_SINK, _MIN_SUNK_POINTS = 0.005, 3  # Contents show below the rim if so many points are this far under it.
_BESIDE_DISTANCE, _MIN_BESIDE_POINTS = 0.016, 5  # Otherwise so many of the container's points this near to them
_MIN_DIP = 0.008  # must dip this far under the rim,
_MIN_OPENING_RATIO = 1.3  # and the opening must have this many times their area.
_MIN_WITHIN_RIM_SHARE = 0.7
_MAX_CONTINUOUS_SHARE = 0.5  # Of their border.


def select_segments(candidates: list[Segment]) -> list[Segment]:
    """Select the best masks that do not overlap. A good mask of a whole object replaces the masks of its parts."""
    selected: list[Segment] = []
    for candidate in sorted(candidates, key=lambda segment: -segment.score):
        selected = _try_adding(candidate, selected)
    return [part for segment in selected for part in _split_neighbours(segment, candidates)]


def are_distinct_neighbours(first: Segment, second: Segment) -> bool:
    """Whether two segments of one view both rise from the table on footprints of their own, and differ in hue."""
    if min(len(first.points), len(second.points)) < _MIN_NEIGHBOUR_POINTS:
        return False
    heights = [np.percentile(segment.points[:, 2], (3, 97)) for segment in (first, second)]
    if any(foot > MAX_FOOT_HEIGHT or top - foot < MIN_SIDE_HEIGHT for foot, top in heights):
        return False
    a, b = convex_outline(first.points), convex_outline(second.points)
    if a.buffer(-_MIN_HALF_WIDTH).is_empty or b.buffer(-_MIN_HALF_WIDTH).is_empty:
        return False
    are_apart = a.intersection(b).area < _MAX_FOOTPRINT_OVERLAP * min(a.area, b.area)
    hues = [np.median(first.view.lab[segment.mask], axis=0)[1:] for segment in (first, second)]
    return are_apart and math.dist(*hues) > _MIN_HUE_CONTRAST


def is_inside(contents: Segment, container: Segment) -> bool:
    """Whether one segment stands within another's rim, and is not a piece of its wall or its floor."""
    if contents.quality < _MIN_CONTENTS_QUALITY:
        return False
    if len(contents.points) < _MIN_CONTENTS_POINTS or len(container.points) < _MIN_CONTAINER_POINTS:
        return False
    lab = container.view.lab.reshape(-1, 3)
    inner, outer = (
        np.median(lab[np.flatnonzero(part.mask)[::_COLOR_STRIDE]], axis=0) for part in (contents, container)
    )
    if np.linalg.norm((inner - outer) * LAB_WEIGHTS) <= _MIN_CONTRAST:
        return False
    if not _is_within_rim(contents.points, container.points):
        return False
    border = classify_border(container.view, contents.mask, container.mask)
    return border.convex < _MAX_CONTINUOUS_SHARE * border.length


def _try_adding(candidate: Segment, selected: list[Segment]) -> list[Segment]:
    """Return the selection with the candidate in it, or unchanged if the candidate adds nothing."""
    shared = {segment: int(np.count_nonzero(segment.mask & candidate.mask)) for segment in selected}
    covered = [segment for segment in selected if shared[segment] > _COVERED_SHARE * segment.area]

    # A candidate that lies within a selected mask is added only as that object's contents.
    own_area = candidate.area - sum(shared[segment] for segment in covered)
    enclosing = [s for s in selected if s not in covered and shared[s] > _ENCLOSED_SHARE * own_area > 0]
    if enclosing and own_area > _MIN_OWN_SHARE * candidate.area:
        container = replace(enclosing[0], mask=enclosing[0].mask & ~candidate.mask)
        if not is_inside(candidate, container):
            return selected
        return [*(segment for segment in selected if segment not in (enclosing[0], *covered)), container, candidate]

    # Otherwise it replaces the masks of its parts, and gives way to all the others.
    parts = [segment for segment in covered if not _is_separate(segment, candidate)]
    others = [segment for segment in selected if segment not in parts]
    overlap = sum(shared[segment] for segment in others)
    if overlap > _MAX_OVERLAP_SHARE * candidate.area and not _holds_one_more(candidate, others, shared):
        return selected
    parts_lead = sum((part.score - candidate.score) * part.area for part in parts) / candidate.area
    if parts_lead >= _WHOLE_BONUS or (candidate.flat and any(part.is_whole and not part.flat for part in parts)):
        return selected
    if overlap:
        taken = merge_masks([segment.mask for segment in others], candidate.mask)
        candidate = replace(candidate, mask=candidate.mask & ~taken)
    return [*others, candidate]


def _split_neighbours(whole: Segment, candidates: list[Segment]) -> list[Segment]:
    """Split a doubtful mask, if two candidates make it up that differ in colour and each stand on the table."""
    if whole.quality > SURE_QUALITY or whole.flat:
        return [whole]
    halves = [
        half
        for half in candidates
        if half.quality > whole.quality - _MAX_HALF_QUALITY_LOSS
        and _MIN_HALF_SHARE * whole.area < half.area < _MAX_HALF_SHARE * whole.area
        and np.count_nonzero(half.mask & whole.mask) > _MIN_HALF_INSIDE * half.area
    ]
    for first, second in combinations(sorted(halves, key=lambda half: -half.area)[:_MAX_HALVES], 2):
        cover_whole = np.count_nonzero(first.mask ^ second.mask) > _MIN_HALVES_COVERAGE * whole.area
        if cover_whole and are_distinct_neighbours(first, second):
            return [first, replace(second, mask=second.mask & ~first.mask)]
    return [whole]


def _holds_one_more(candidate: Segment, others: list[Segment], shared: dict[Segment, int]) -> bool:
    """Whether the mask holds whole objects and one more, such as the bowl that they are in."""
    rest = candidate.mask & ~merge_masks([other.mask for other in others], candidate.mask)
    if erode(rest, 2).sum() <= _MIN_REST_SHARE * candidate.area:
        return False
    overlapping = [other for other in others if shared[other] > _MIN_OVERLAP_SHARE * candidate.area]
    return all(shared[other] > _COVERED_SHARE * other.area for other in overlapping)


def _is_separate(part: Segment, whole: Segment) -> bool:
    """Whether a mask within a larger one is an object of its own, which stands in it, on it or beside it."""
    rest = replace(whole, mask=whole.mask & ~dilate(part.mask, 1))
    if rest.area < _MIN_REST_SHARE * whole.area:
        return False
    if is_inside(part, rest):
        return True
    return (
        part.quality > SURE_QUALITY
        and part.boundary_support > _MIN_SEPARATE_SUPPORT
        and part.area > _MIN_SEPARATE_SHARE * whole.area
        and whole.quality < part.quality - _MIN_SEPARATE_LEAD
        and not classify_border(part.view, part.mask, rest.mask).is_one_surface
    )


def _is_within_rim(contents: Array, container: Array) -> bool:
    """Whether one set of points lies in the opening that the top of another makes."""
    outline = convex_outline(contents)
    around = container[~shapely.contains_xy(outline.buffer(_CONTENTS_CLEARANCE), *container[:, :2].T)]
    if len(around) < _MIN_CONTAINER_POINTS:
        return False
    top = np.percentile(around[:, 2], 97)
    opening = convex_outline(around[around[:, 2] > top - _RIM_BAND]).buffer(-_RIM_INSET)
    tested = contents[contents[:, 2] < top - _MIN_SINK]
    if len(tested) < _MIN_SUNK_POINTS:
        # Only what stands out above the rim is in view. The container must then dip towards it.
        tested = contents
        heights = around[shapely.contains_xy(outline.buffer(_BESIDE_DISTANCE), *around[:, :2].T), 2]
        if len(heights) < _MIN_BESIDE_POINTS or np.percentile(heights, 25) > top - _MIN_DIP:
            return False
        if opening.area < _MIN_OPENING_RATIO * outline.area:
            return False
    return bool(shapely.contains_xy(opening, tested[:, 0], tested[:, 1]).mean() >= _MIN_WITHIN_RIM_SHARE)
