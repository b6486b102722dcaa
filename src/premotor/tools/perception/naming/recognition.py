"""Recognises each segmented instance with SigLIP, and joins those that look like parts of one object."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.robots.interface import Frame
from premotor.tools.perception.naming import appearance, siglip, vocabulary
from premotor.tools.perception.preprocessing.masks import dilate
from premotor.tools.perception.segmentation.candidates import SURE_QUALITY
from premotor.tools.perception.segmentation.fusion import is_side_of
from premotor.tools.perception.segmentation.instances import Instance
from premotor.tools.perception.segmentation.selection import is_inside
from premotor.tools.perception.segmentation.vessel_parts import split_off_vessel

_MAX_JOIN_TRIALS = 10  # Each costs one more run of the model.
_TOUCHING_PIXELS, _TOUCHING_DISTANCE = 8, 0.016  # Parts of one object are this near in an image, and in metres.
_LOW_HEIGHT = 0.02  # m. An instance is low if most of it is under this height.

# The gain in logits that joining two instances must bring. A negative gain is a loss that is accepted.
_USUAL_GAIN = 0.7  # For two that could each stand alone.
_CLEAN_GAIN = 3 * _USUAL_GAIN  # For two of similar size with very good masks.
_FRAGMENT_GAIN = -0.6  # For a fragment, which is small and poorly outlined.
_THIN_PART_GAIN = 2 * _FRAGMENT_GAIN  # For a low part, such as a shaft or a blade.
_FRAGMENT_SHARE = 0.35  # An instance is small if it has less than this share of the other's area,
_THIN_PART_SHARE = 2 * _FRAGMENT_SHARE  # and a low one if it has less than this.

_CLEAN_QUALITY = 0.9
_SURE_SUPPORT = 0.85  # A mask is sure with this boundary support and `SURE_QUALITY`.
_COMPLETE_SUPPORT, _COMPLETE_LOGIT = 0.88, -2.5  # An instance with both is no fragment.
_TWIN_SIMILARITY = 0.85
_NECK_HEIGHT, _NECK_MARGIN = 0.01, 0.006  # m. A neck is a top band of this height, and a cap, widened by the margin,
_MIN_COVERED_SHARE = 0.8  # covers this share of it.

_MIN_OWN_COLOR_SHARE = 0.3  # A low patch with less of a colour of its own is an object only
_MIN_TABLE_COLORED_LOGIT = -1.0  # if its best name has this logit.
_TABLE_MARKINGS = (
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
    """An instance, its SigLIP embedding, and the vocabulary's best name for it with that name's logit."""

    instance: Instance
    embedding: Array
    name: str
    logit: float


def recognize(frames: Sequence[Frame], instances: list[Instance]) -> list[Recognized]:
    """Embed and name each instance.

    Touching instances are joined if together they look more like something. A vessel is separated from what it stands
    on. Markings on the table are dropped.

    Args:
        frames: The views, in the order of the indices that the instances' masks have.
        instances: The segmented objects, or parts of objects.
    """
    results = _embed_and_name(frames, instances)
    tried: set[tuple[Recognized, Recognized]] = set()
    while len(tried) < _MAX_JOIN_TRIALS:
        pairs = [pair for pair in combinations(results, 2) if pair not in tried and _may_be_parts(*pair)]
        if not pairs:
            break
        pair = min(pairs, key=lambda pair: (_compute_needed_gain(*pair), min(pair[0].logit, pair[1].logit)))
        tried.add(pair)
        first, second = pair
        (whole,) = _embed_and_name(frames, [first.instance.join(second.instance)])
        gain = whole.logit - max(first.logit, second.logit)
        if gain > _compute_needed_gain(first, second) or _are_one_object(first, second, whole):
            results = [*(result for result in results if result not in pair), whole]
    return [part for result in results if not _is_table_marking(result) for part in _unstack(frames, result)]


def _unstack(frames: Sequence[Frame], result: Recognized) -> list[Recognized]:
    parts = split_off_vessel(result.instance)
    return _embed_and_name(frames, parts) if len(parts) > 1 else [result]


def _embed_and_name(frames: Sequence[Frame], instances: list[Instance]) -> list[Recognized]:
    embeddings = appearance.embed_objects(frames, [instance.masks for instance in instances])
    return [
        Recognized(instance, embedding, *vocabulary.find_best_name(embedding))
        for instance, embedding in zip(instances, embeddings, strict=True)
    ]


def _compute_needed_gain(first: Recognized, second: Recognized) -> float:
    """Return by how many logits the two must look more like something together than apart, to be joined."""
    small, large = sorted((first, second), key=lambda result: result.instance.area)
    if _is_low(small.instance) and small.instance.area < _THIN_PART_SHARE * large.instance.area:
        return _THIN_PART_GAIN
    if small.instance.area < _FRAGMENT_SHARE * large.instance.area:
        return _USUAL_GAIN if _is_complete(small) and not _is_cap(small.instance, large.instance) else _FRAGMENT_GAIN
    are_clean = min(first.instance.best_quality, second.instance.best_quality) > _CLEAN_QUALITY
    return _CLEAN_GAIN if are_clean else _USUAL_GAIN


def _is_complete(result: Recognized) -> bool:
    """Whether it is well outlined, and either looks like something or has a sure mask."""
    is_outlined = max(segment.boundary_support for segment in result.instance.segments) > _COMPLETE_SUPPORT
    return is_outlined and (result.logit > _COMPLETE_LOGIT or _has_sure_mask(result.instance))


def _is_cap(cap: Instance, body: Instance) -> bool:
    """Whether one instance sits on a neck of the other that is no wider than itself."""
    if not len(cap.points) or not len(body.points):
        return False
    top = np.percentile(body.points[:, 2], 99)
    neck = body.points[body.points[:, 2] > top - _NECK_HEIGHT]
    is_covered = shapely.contains_xy(cap.outline.buffer(_NECK_MARGIN), neck[:, 0], neck[:, 1])
    return bool(np.median(cap.points[:, 2]) > top and is_covered.mean() > _MIN_COVERED_SHARE)


def _are_one_object(first: Recognized, second: Recognized, whole: Recognized) -> bool:
    """Whether one is the other's wall, or both and the whole have one name. Twins look alike, and halves do not."""
    if is_side_of(first.instance, second.instance) or is_side_of(second.instance, first.instance):
        return True
    look_alike = appearance.cosine_similarity(first.embedding, second.embedding) > _TWIN_SIMILARITY
    are_twins = look_alike and _has_sure_mask(first.instance) and _has_sure_mask(second.instance)
    return first.name == second.name == whole.name and whole.logit > min(first.logit, second.logit) and not are_twins


def _has_sure_mask(instance: Instance) -> bool:
    return any(s.quality > SURE_QUALITY and s.boundary_support > _SURE_SUPPORT for s in instance.segments)


def _may_be_parts(first: Recognized, second: Recognized) -> bool:
    """Whether they touch in an image and in space, and neither lies inside the other."""
    a, b = first.instance, second.instance
    factor = 2 if _is_low(a) or _is_low(b) else 1  # Depth and masks both fray on a thin part.
    shared_views = [index for index in a.masks if index in b.masks]
    if not any((dilate(a.masks[index], _TOUCHING_PIXELS * factor) & b.masks[index]).any() for index in shared_views):
        return False
    if any(is_inside(x, y) or is_inside(y, x) for x in a.segments for y in b.segments if x.view is y.view):
        return False
    if not len(a.points) or not len(b.points):
        return a.is_flat and b.is_flat
    distances = KDTree(a.points).query(b.points, distance_upper_bound=2 * _TOUCHING_DISTANCE)[0]
    return bool(distances.min() < factor * _TOUCHING_DISTANCE)


def _is_low(instance: Instance) -> bool:
    if instance.is_flat or not len(instance.points):
        return True
    return bool(np.percentile(instance.points[:, 2], 80) <= _LOW_HEIGHT)


def _is_table_marking(result: Recognized) -> bool:
    """Whether a low patch looks more like a part of the table than like any object."""
    if not _is_low(result.instance):
        return False
    own_color = np.mean([segment.view.unlike_table[segment.mask].mean() for segment in result.instance.segments])
    if own_color < _MIN_OWN_COLOR_SHARE:
        return result.logit < _MIN_TABLE_COLORED_LOGIT
    marking_logits = siglip.compute_logits(result.embedding[None], siglip.embed_names(_TABLE_MARKINGS))
    return bool(marking_logits.max() > result.logit)
