"""Splits one view into objects. Depth and colour say where to prompt SAM, and depth chooses among its masks."""

from collections.abc import Iterable
from dataclasses import replace

import cv2
import numpy as np

from premotor.tools.perception.preprocessing.depth_filter import MEDIAN_ABS_NORMAL
from premotor.tools.perception.preprocessing.images import LAB_WEIGHTS, Rgb
from premotor.tools.perception.preprocessing.masks import (
    Mask,
    Window,
    dilate,
    erode,
    fill_convex_hull,
    merge_masks,
    open_mask,
    split_components,
)
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.segmentation.candidates import MIN_PIXELS, Segment, make_candidate
from premotor.tools.perception.segmentation.parts import group_parts, split_off_strays
from premotor.tools.perception.segmentation.sam2 import MaskHypothesis, PromptedImage
from premotor.tools.perception.segmentation.selection import select_segments

# The window that SAM sees.
_WINDOW_MARGIN = 24  # px.
_MIN_WINDOW_SIDE = 200  # px, without the margin.
_MIN_WINDOW_ASPECT = 0.7  # Its shorter side over its longer one.
_MAX_COLOR_NOISE = 2.5  # In 8-bit levels. A noisier image is smoothed,
_DENOISING_SIGMA = 1.1  # by a Gaussian of this many pixels.

# Patches that only their colour reveals.
_MIN_PATCH_SIGMAS = 0.4  # They are this many standard deviations of the noise above the table,
_OBJECT_CLEARANCE = 4  # this many pixels away from anything raised,
_TABLE_EDGE_INSET = 0.01  # and this many metres inside the table's edge.

# Point prompts.
_PROMPTS_PER_ROUND = (14, 10, 6, 4)
_GOOD_QUALITY = 0.7  # Under a mask that SAM rates lower, it is prompted again at other pixels,
_REPROMPT_DISTANCE = 14  # at least this many pixels from every earlier prompt.
_MAX_SEEDS_PER_PATCH = 8
_MIN_FIRST_SEED_INSET, _MIN_SEED_INSET = 1.5, 9  # px. How deep inside a patch its first seed and its others must lie.
_SEED_SPACING = 45  # px, between the prompts of one round on one patch,
_SEED_SPACING_RATIO = 1.5  # or this many times a seed's distance from the patch's edge.
_TABLE_COLOR_DELAY = 4  # A seed with the table's colour ranks this many places later.

# Box prompts.
_MAX_BOXES = 6  # Of each of the two kinds.
_BOX_DISCOUNT = 0.7  # SAM rates any mask that fills a box highly, even one of two objects.
_MIN_SETTLED_SUPPORT = 0.4  # A good mask with less boundary support still gets a box.
_CONTENTS_CONTRAST = 25  # In 8-bit CIELAB. Pixels this far from an object's median colour may be its contents,
_MAX_CONTENTS_SHARE = 0.55  # unless they cover this share of it, so that it is not plain.
_MIN_CONTENTS_OVERLAP = 0.3  # This share of such a patch must lie within the object's mask.
_REDRAW_QUALITY = 0.8  # A mask that SAM rates lower is drawn again from its box.
_MIN_REDRAWN_COVERAGE = 0.8  # The new mask is used if it covers this share of the old one,
_MAX_REDRAWN_GROWTH = 1.7  # and is less than this many times as large.

_Box = tuple[int, int, int, int]
"""Left, top, right and bottom, in pixels."""


def segment_view(view: TableView, explained: Mask) -> list[Segment]:
    """Find the objects in one view. SAM is not loaded if nothing is left to explain.

    Args:
        view: The frame, measured against the table.
        explained: The pixels of the objects that were already found, which are left out.

    Returns:
        One segment for each object, with a mask of the whole frame's shape.
    """
    explained = dilate(explained, 2)
    targets = erode(view.raised & ~explained, 2) | (_find_off_color_patches(view) & ~explained)
    if not split_components(targets & (view.smooth | ~view.valid), MIN_PIXELS // 2):
        return []
    window = _choose_window(targets)
    segments = []
    for segment in _segment_window(view.crop(*window), targets[window], explained[window]):
        mask = np.zeros_like(targets)
        mask[window] = segment.mask
        segments.append(replace(segment, view=view, mask=mask))
    return segments


def _segment_window(view: TableView, targets: Mask, explained: Mask) -> list[Segment]:
    """Prompt SAM in rounds, each time on the target pixels that have no good mask yet, and then with boxes."""

    def make_candidates(hypotheses: Iterable[MaskHypothesis]) -> list[Segment]:
        return [candidate for hypothesis in hypotheses if (candidate := make_candidate(view, hypothesis, explained))]

    image = PromptedImage(_denoise(view.frame.rgb))
    candidates: list[Segment] = []
    selected: list[Segment] = []
    prompted = np.zeros(targets.shape, np.uint8)
    for count in _PROMPTS_PER_ROUND:
        good_masks = [segment.mask for segment in selected if segment.quality > _GOOD_QUALITY]
        covered = dilate(merge_masks(good_masks, targets), 2)
        seeds = _choose_seeds(targets & ~covered & (prompted == 0), view.unlike_table)[:count]
        if not seeds:
            break
        for seed, hypotheses in zip(seeds, image.segment_points(seeds), strict=True):
            candidates += make_candidates(hypotheses)
            cv2.circle(prompted, seed, _REPROMPT_DISTANCE, 1, cv2.FILLED)
        selected = select_segments(candidates)

    if boxes := _box_unsettled_patches(targets & view.unlike_table, selected) + _box_possible_contents(selected):
        discounted = [replace(found, quality=_BOX_DISCOUNT * found.quality) for found in image.segment_boxes(boxes)]
        selected = select_segments(candidates + make_candidates(discounted))
    wholes = _redraw_groups(group_parts(selected), image, explained)
    return [segment for whole in wholes for segment in split_off_strays(whole)]


def _box_unsettled_patches(targets: Mask, selected: list[Segment]) -> list[_Box]:
    """Return a box around each patch that point prompts left without a good mask of a whole object."""
    settled = [
        segment.mask
        for segment in selected
        if segment.quality > _GOOD_QUALITY and segment.boundary_support > _MIN_SETTLED_SUPPORT
    ]
    unsettled = targets & ~dilate(merge_masks(settled, targets), 2)
    patches = split_components(dilate(erode(unsettled, 2), 3), 4 * MIN_PIXELS)
    return [_find_box(patch) for patch in patches[:_MAX_BOXES]]


def _box_possible_contents(selected: list[Segment]) -> list[_Box]:
    """Return a box around the largest patch of another colour in each plain object: something may lie in it."""
    boxes = []
    for segment in selected:
        if segment.flat:
            continue
        view = segment.view
        within = fill_convex_hull(segment.mask) & view.above
        differences = (view.lab[within] - np.median(view.lab[segment.mask], axis=0)) * LAB_WEIGHTS
        different = np.zeros_like(within)
        different[within] = np.linalg.norm(differences, axis=1) > _CONTENTS_CONTRAST
        if (different & segment.mask).sum() < _MAX_CONTENTS_SHARE * segment.area:
            patches = split_components(open_mask(different, 2), 2 * MIN_PIXELS)
            if patches and (patches[0] & segment.mask).sum() > _MIN_CONTENTS_OVERLAP * patches[0].sum():
                boxes.append(_find_box(patches[0]))
    return boxes[:_MAX_BOXES]


def _find_box(mask: Mask) -> _Box:
    left, top, width, height = cv2.boundingRect(mask.astype(np.uint8))
    return left, top, left + width, top + height


def _redraw_groups(groups: list[list[Segment]], image: PromptedImage, explained: Mask) -> list[Segment]:
    """Make one mask of each group. SAM draws an object that was found in parts, or poorly, again from its box."""
    segments = []
    for parts in groups:
        largest = max(parts, key=lambda part: part.area)
        whole = replace(largest, mask=merge_masks([part.mask for part in parts], explained))
        if len(parts) > 1 or whole.quality < _REDRAW_QUALITY:
            (redrawn,) = image.segment_boxes([_find_box(whole.mask)])
            others = merge_masks([part.mask for group in groups if group is not parts for part in group], explained)
            mask = redrawn.mask & ~others & ~explained
            covers_parts = (mask & whole.mask).sum() > _MIN_REDRAWN_COVERAGE * whole.area
            if covers_parts and mask.sum() < _MAX_REDRAWN_GROWTH * whole.area:
                whole = replace(whole, mask=mask | whole.mask)
        segments.append(whole)
    return segments


def _denoise(rgb: Rgb) -> Rgb:
    gray = cv2.cvtColor(rgb, cv2.COLOR_RGB2GRAY).astype(np.float32)
    curvature = cv2.Sobel(gray, -1, 2, 2)
    noise = np.median(np.abs(curvature)) / 6 / MEDIAN_ABS_NORMAL  # Immerkaer's estimate, with a median.
    if noise > _MAX_COLOR_NOISE:
        return np.asarray(cv2.GaussianBlur(rgb, (0, 0), _DENOISING_SIGMA), np.uint8)
    return rgb


def _choose_window(targets: Mask) -> Window:
    """Choose a window that holds all the targets, and is not much longer than it is wide."""
    left, top, width, height = cv2.boundingRect(targets.view(np.uint8))
    min_side = max(_MIN_WINDOW_ASPECT * max(width, height), _MIN_WINDOW_SIDE)
    spans = []
    for start, length, limit in ((top, height, targets.shape[0]), (left, width, targets.shape[1])):
        side = min(int(max(length, min_side)) + 2 * _WINDOW_MARGIN, limit)
        first = int(np.clip(start + (length - side) // 2, 0, limit - side))
        spans.append(slice(first, first + side))
    return spans[0], spans[1]


def _find_off_color_patches(view: TableView) -> Mask:
    """Find patches on the table that lack its colour. They may be objects that are too flat or dark for the depth."""
    if not view.table.any():
        return np.zeros_like(view.table)
    slightly_raised = view.valid & (view.points[..., 2] > _MIN_PATCH_SIGMAS * view.noise) & ~view.above
    suspect = (slightly_raised | ~view.valid) & view.unlike_table & ~dilate(view.above, _OBJECT_CLEARANCE)
    suspect[suspect] = view.is_over_table(view.on_plane[suspect], margin=-_TABLE_EDGE_INSET)
    return merge_masks(split_components(open_mask(suspect, 1), MIN_PIXELS), suspect)


def _choose_seeds(targets: Mask, unlike_table: Mask) -> list[tuple[int, int]]:
    """Choose pixels (column, row) deep inside the patches: one for each before any has two, table-coloured last."""
    seeds = []
    for patch in split_components(targets, MIN_PIXELS // 3):
        insets = cv2.distanceTransform(np.pad(patch, 1).view(np.uint8), cv2.DIST_L2, 3)[1:-1, 1:-1].copy()
        for rank in range(_MAX_SEEDS_PER_PATCH):
            _, inset, _, (column, row) = cv2.minMaxLoc(insets)
            if inset < (_MIN_FIRST_SEED_INSET if rank == 0 else _MIN_SEED_INSET):
                break
            priority = rank if unlike_table[row, column] else rank + _TABLE_COLOR_DELAY
            seeds.append((priority, -inset, (column, row)))
            cv2.circle(insets, (column, row), int(max(_SEED_SPACING, _SEED_SPACING_RATIO * inset)), 0, cv2.FILLED)
    return [pixel for _, _, pixel in sorted(seeds)]
