"""What each segmented object looks like, and which of them are parts of one thing."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.robots.interface import Frame, pixel_rays
from premotor.tools.perception.naming import siglip, vocabulary
from premotor.tools.perception.preprocessing.masks import Mask, dilated
from premotor.tools.perception.segmentation.fusion import Instance, is_side_of, joined
from premotor.tools.perception.segmentation.selection import is_inside

MAX_VIEWS = 3
"""How many of an object's views are embedded, the largest and most slanting first."""

_MAX_TRIALS = 10
_MAX_LEAN = 35
_TOUCHING = 0.016
_CLEAR_GAIN = 0.7
"""By how many logits two things that could each stand alone must look more like something together."""
_SMALL_LOSS, _FRAGMENT_SHARE = -0.6, 0.35
"""A fragment, which is small and poorly outlined, joins its neighbour unless that costs more than this."""
_SURFACES = (
    "bare table",
    "wood grain",
    "shadow",
    "stain",
    "glare on a table",
    "tablecloth pattern",
    "crack in a table",
)


@dataclass(frozen=True, eq=False)
class Recognized:
    instance: Instance
    vector: Array
    name: str
    logit: float


def appearances(frames: Sequence[Frame], objects: Sequence[dict[int, Mask]]) -> list[Array]:
    """SigLIP's embedding of each object: the mean over the views that show most of it."""
    crops, owners, weights = [], [], []
    standing = [_standing(frame) for frame in frames] if objects else []
    for index, masks in enumerate(objects):
        slants = {view: _upward(frames[view], mask) for view, mask in masks.items() if mask.any()}
        areas = {view: masks[view].sum() * (0.5 + slant) for view, (slant, _) in slants.items()}
        for view in sorted(areas, key=lambda view: -areas[view])[:MAX_VIEWS]:
            if areas[view] > 0.4 * max(areas.values()):
                crops.append(siglip.crop(frames[view].rgb, masks[view], standing[view], slants[view][1]))
                owners.append(index)
                weights.append(areas[view] ** 0.5)
    vectors = siglip.embed_images(crops) if crops else np.zeros((0, 0))
    own = [np.equal(owners, index) for index in range(len(objects))]
    return [np.average(vectors[rows], axis=0, weights=np.array(weights)[rows]) for rows in own]


def _standing(frame: Frame) -> Mask:
    """The pixels that are well above the table."""
    heights = pixel_rays(frame.intrinsics, *frame.depth.shape) @ frame.pose[2, :3] * frame.depth + frame.pose[2, 3]
    return (frame.depth > 0) & (heights > 0.02)


def _upward(frame: Frame, mask: Mask) -> tuple[float, float]:
    """The sine of the view's slant at the mask, and the degrees that turn the picture so that objects stand upright."""
    row, column = np.argwhere(mask).mean(axis=0)
    ray = np.linalg.solve(frame.intrinsics, (column, row, 1))
    up = frame.pose[2, :3]
    right, down = up[:2] - ray[:2] * up[2]
    turn = math.degrees(math.atan2(right, -down))
    slant = math.sqrt(max(1 - (up @ ray) ** 2 / (ray @ ray), 0.0))
    return slant, turn if abs(turn) > _MAX_LEAN and slant > 0.2 else 0.0


def recognize(frames: Sequence[Frame], instances: list[Instance]) -> list[Recognized]:
    """Embed and name each instance. Touching ones are joined if that makes them look more like something."""
    found = _embedded(frames, instances)
    tried: set[tuple[Recognized, Recognized]] = set()
    while len(tried) < _MAX_TRIALS:
        pairs = [pair for pair in combinations(found, 2) if pair not in tried and _may_be_parts(*pair)]
        if not pairs:
            break
        first, second = pair = min(pairs, key=lambda pair: (_needed_gain(*pair), min(each.logit for each in pair)))
        tried.add(pair)
        (whole,) = _embedded(frames, [joined(first.instance, second.instance)])
        gain = whole.logit - max(first.logit, second.logit)
        if gain > _needed_gain(first, second) or _is_one(first, second, whole):
            found = [*(each for each in found if each not in pair), whole]
    return [each for each in found if not _is_table_marking(each)]


def _embedded(frames: Sequence[Frame], instances: list[Instance]) -> list[Recognized]:
    vectors = appearances(frames, [each.masks for each in instances])
    return [
        Recognized(each, vector, *vocabulary.best_name(vector)) for each, vector in zip(instances, vectors, strict=True)
    ]


def _is_complete(each: Recognized) -> bool:
    outlined = max(segment.boundary_support for segment in each.instance.segments) > 0.88
    return outlined and (each.logit > -2.5 or _is_sure(each))


def _needed_gain(first: Recognized, second: Recognized) -> float:
    small, large = sorted((first, second), key=_area)
    is_fragment = _area(small) < _FRAGMENT_SHARE * _area(large) and not _is_complete(small)
    is_thin = _is_low(small.instance) and _area(small) < 2 * _FRAGMENT_SHARE * _area(large)  # A shaft or a blade.
    if is_fragment or is_thin:
        return _SMALL_LOSS * (2 if is_thin else 1)
    are_clean = all(max(segment.quality for segment in each.instance.segments) > 0.9 for each in (first, second))
    is_small = _area(small) < _FRAGMENT_SHARE * _area(large)
    return 3 * _CLEAR_GAIN if are_clean and not is_small else _CLEAR_GAIN


def _area(each: Recognized) -> int:
    return sum(segment.area for segment in each.instance.segments)


def _is_one(first: Recognized, second: Recognized, whole: Recognized) -> bool:
    """Whether one is the other's wall, or both and the whole have one name. Twins look alike, and halves do not."""
    if is_side_of(first.instance, second.instance) or is_side_of(second.instance, first.instance):
        return True
    similarity = first.vector @ second.vector / np.linalg.norm(first.vector) / np.linalg.norm(second.vector)
    are_twins = similarity > 0.85 and all(_is_sure(each) for each in (first, second))
    return first.name == second.name == whole.name and whole.logit > min(first.logit, second.logit) and not are_twins


def _is_sure(each: Recognized) -> bool:
    return any(segment.quality > 0.85 and segment.boundary_support > 0.85 for segment in each.instance.segments)


def _may_be_parts(first: Recognized, second: Recognized) -> bool:
    a, b = first.instance, second.instance
    reach = 2 if _is_low(a) or _is_low(b) else 1  # Depth and masks both fray on a thin part.
    if not any((dilated(mask, 8 * reach) & b.masks[view]).any() for view, mask in a.masks.items() if view in b.masks):
        return False
    if any(is_inside(x, y) or is_inside(y, x) for x in a.segments for y in b.segments if x.view is y.view):
        return False
    if not len(a.points) or not len(b.points):
        return a.is_flat and b.is_flat
    return bool(KDTree(a.points).query(b.points, distance_upper_bound=2 * _TOUCHING)[0].min() < reach * _TOUCHING)


def _is_low(instance: Instance) -> bool:
    return instance.is_flat or not len(instance.points) or bool(np.percentile(instance.points[:, 2], 80) <= 0.02)


def _is_table_marking(each: Recognized) -> bool:
    """Whether a low patch looks more like a part of the table than like any object."""
    if not _is_low(each.instance):
        return False
    if np.mean([segment.view.unlike_table[segment.mask].mean() for segment in each.instance.segments]) < 0.3:
        return each.logit < -1.0
    return bool(siglip.logits(each.vector[None], siglip.embed_names(_SURFACES)).max() > each.logit)
