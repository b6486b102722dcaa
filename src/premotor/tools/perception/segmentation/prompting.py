"""Splits one view into objects. Depth and colour say where to prompt SAM, and depth chooses among its masks."""

from dataclasses import replace

import cv2
import numpy as np
from numpy.typing import NDArray

from premotor.tools.perception.preprocessing.masks import Mask, components, convex, dilated, eroded, union
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.segmentation.candidates import MIN_PIXELS, Segment, as_candidate
from premotor.tools.perception.segmentation.parts import merge_parts, without_strays
from premotor.tools.perception.segmentation.sam2 import PromptedImage
from premotor.tools.perception.segmentation.selection import choose

_PROMPTS_PER_ROUND = (14, 10, 6, 4)
_SEED_SPACING = 45
"""Pixels between the prompts of one round on one patch."""
_GOOD_QUALITY = 0.7
"""Under a mask that SAM rates lower, it is prompted again at other pixels."""
_MAX_BOXES = 6
_BOX_DISCOUNT = 0.7
"""SAM rates any mask that fills a box highly, even one of two objects."""
_WINDOW_MARGIN = 24
_GRAINY = 2.5
"""Colour noise, in 8-bit levels, above which SAM sees a smoothed picture."""


def segment(view: TableView, explained: Mask) -> list[Segment]:
    """The objects of one view, apart from the pixels that are `explained` already."""
    explained = dilated(explained, 2)
    wanted = eroded(view.raised & ~explained, 2) | (_unusual_patches(view) & ~explained)
    if not components(wanted & (view.smooth | ~view.valid), MIN_PIXELS // 2):
        return []
    window, segments = _window(wanted), []
    for each in _segment_window(view.cropped(*window), wanted[window], explained[window]):
        mask = np.zeros_like(wanted)
        mask[window] = each.mask
        segments.append(replace(each, view=view, mask=mask))
    return segments


def _segment_window(view: TableView, wanted: Mask, explained: Mask) -> list[Segment]:
    """Prompt SAM in rounds, each time on the `wanted` pixels that have no good mask yet."""
    image = PromptedImage(_denoised(view.frame.rgb))
    candidates, chosen = list[Segment](), list[Segment]()
    prompted = np.zeros(wanted.shape, np.uint8)
    for count in _PROMPTS_PER_ROUND:
        covered = dilated(union([each.mask for each in chosen if each.quality > _GOOD_QUALITY], wanted), 2)
        seeds = _seeds(wanted & ~covered & (prompted == 0), view.unlike_table)
        if not (seeds := seeds[:count]):
            break
        for seed, readings in zip(seeds, image.at_points(seeds), strict=True):
            candidates += filter(None, (as_candidate(view, reading, explained) for reading in readings))
            cv2.circle(prompted, seed, 14, 1, cv2.FILLED)
        chosen = choose(candidates)
    if boxes := _unsettled_boxes(wanted & view.unlike_table, chosen) + _content_boxes(chosen):
        readings = [replace(each, quality=_BOX_DISCOUNT * each.quality) for each in image.in_boxes(boxes)]
        chosen = choose([*candidates, *filter(None, (as_candidate(view, each, explained) for each in readings))])
    wholes = _redrawn(merge_parts(chosen), image, explained)
    return [each for whole in wholes for each in without_strays(whole)]


def _unsettled_boxes(wanted: Mask, chosen: list[Segment]) -> list[tuple[int, int, int, int]]:
    """A box round each patch that point prompts left without a good mask of a whole object."""
    good = [each.mask for each in chosen if each.quality > _GOOD_QUALITY and each.boundary_support > 0.4]
    patches = components(dilated(eroded(wanted & ~dilated(union(good, wanted), 2), 2), 3), 4 * MIN_PIXELS)
    return [_box(patch) for patch in patches[:_MAX_BOXES]]


def _box(mask: Mask) -> tuple[int, int, int, int]:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return left, top, left + width, top + height


def _redrawn(groups: list[list[Segment]], image: PromptedImage, explained: Mask) -> list[Segment]:
    """One mask for each group. SAM draws an object that was found in parts again, from their box."""
    segments = []
    for parts in groups:
        whole = replace(max(parts, key=lambda each: each.area), mask=union([each.mask for each in parts], explained))
        if len(parts) > 1 or whole.quality < 0.8:
            (reading,) = image.in_boxes([_box(whole.mask)])
            others = union([each.mask for group in groups if group is not parts for each in group], explained)
            mask = reading.mask & ~others & ~explained
            if (mask & whole.mask).sum() > 0.8 * whole.area and mask.sum() < 1.7 * whole.area:
                whole = replace(whole, mask=mask | whole.mask)
        segments.append(whole)
    return segments


def _denoised(rgb: NDArray[np.uint8]) -> NDArray[np.uint8]:
    gray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    curvature = cv2.Sobel(gray, -1, 2, 2)
    noise = np.median(np.abs(curvature)) / 6 / 0.6745  # Immerkaer's estimate, with a median.
    return np.asarray(cv2.GaussianBlur(rgb, (0, 0), 1.1), np.uint8) if noise > _GRAINY else rgb


def _content_boxes(chosen: list[Segment]) -> list[tuple[int, int, int, int]]:
    """A box round the largest patch of another colour within each plain object: it may be something that lies in it."""
    boxes = []
    for each in (each for each in chosen if not each.flat):
        view, within = each.view, convex(each.mask) & each.view.above
        different = np.zeros_like(within)
        distances = (view.lab[within] - np.median(view.lab[each.mask], axis=0)) * (0.4, 1, 1)
        different[within] = np.linalg.norm(distances, axis=1) > 25
        if (different & each.mask).sum() < 0.55 * each.area:
            patches = components(dilated(eroded(different, 2), 2), 2 * MIN_PIXELS)[:1]
            boxes += [_box(patch) for patch in patches if (patch & each.mask).sum() > 0.3 * patch.sum()]
    return boxes[:_MAX_BOXES]


def _window(wanted: Mask) -> tuple[slice, slice]:
    """The rows and columns round all the pixels, and not much longer than wide."""
    left, top, width, height = cv2.boundingRect(wanted.view(np.uint8))
    least = max(0.7 * max(width, height), 200)
    spans = []
    for start, length, limit in ((top, height, wanted.shape[0]), (left, width, wanted.shape[1])):
        side = min(int(max(length, least)) + 2 * _WINDOW_MARGIN, limit)
        first = int(np.clip(start + (length - side) // 2, 0, limit - side))
        spans.append(slice(first, first + side))
    return spans[0], spans[1]


def _unusual_patches(view: TableView) -> Mask:
    """Patches on the table that do not have its colour: perhaps objects too flat or too dark for the depth."""
    if not view.table.any():
        return np.zeros_like(view.table)
    suspect = (view.valid & (view.points[..., 2] > 0.4 * view.noise) & ~view.above) | ~view.valid
    suspect &= view.unlike_table & ~dilated(view.above, 4)
    suspect[suspect] = view.is_over_table(view.on_plane[suspect], margin=-0.01)
    patches = [patch for patch in components(dilated(eroded(suspect, 1), 1)) if patch.sum() >= MIN_PIXELS]
    return np.any([np.zeros_like(suspect), *patches], axis=0)


def _seeds(wanted: Mask, unlike_table: Mask) -> list[tuple[int, int]]:
    """Pixels (column, row) deep inside the patches: one for each before any has two, and table-coloured ones last."""
    seeds = []
    for patch in components(wanted, MIN_PIXELS // 3):
        depth = cv2.distanceTransform(np.pad(patch, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1].copy()
        for rank in range(8):
            _, width, _, (column, row) = cv2.minMaxLoc(depth)
            if width < (1.5 if rank == 0 else 9):
                break
            seeds.append((rank + 4 * (not unlike_table[row, column]), -width, (column, row)))
            cv2.circle(depth, (column, row), int(max(_SEED_SPACING, 1.5 * width)), 0, -1)
    return [seed[-1] for seed in sorted(seeds)]
