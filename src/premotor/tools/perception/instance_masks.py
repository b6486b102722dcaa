"""Builds detections from the named masks that an instance-segmentation model gives."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from premotor.core.errors import InputError
from premotor.core.names import name_words
from premotor.core.objects.kinds import usual_kinds
from premotor.core.scene import UNKNOWN
from premotor.robots.interface import Frame
from premotor.tools.perception.assembly import build_detection, detect_obstacles, settle_detections
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.preprocessing.point_sets import Indices, cluster_points

_MIN_POINTS = 20  # A mask that covers fewer of the cloud's points is dropped,
_MIN_RAISED_SHARE = 0.2  # and so is one with less than this share of its pixels above the table.
_CLUSTER_GAP = 0.012  # m. Only a mask's largest cluster is used, because its edge spills onto what is behind.
_SAME_OBJECT_OVERLAP = 0.3  # The share of their points that two masks of one object have in common.
_SAME_MODEL_OVERLAP = 0.5  # The same, for a mask and a fitted model.
_FOOT_PERCENTILE = 10  # In noisy depth, a few points at a mask's edge lie well under the object's true bottom.


@dataclass(frozen=True, eq=False)
class InstanceMask:
    """One object in one frame, as an instance-segmentation model reports it.

    Attributes:
        frame_index: The frame's position in the sequence that `detect` was given.
        mask: A boolean array with that frame's shape (H, W), true on the object.
        name: What the object is, such as "mug" or "soup can". Its colour is measured, and need not be in the name.
        score: The model's confidence. Where masks of one object disagree on its name, the highest score wins.
    """

    frame_index: int
    mask: Mask
    name: str
    score: float = 1.0


def detections_from_masks(frames: Sequence[Frame], masks: Iterable[InstanceMask]) -> list[Detection]:
    """Turn named masks into the complete result of `Detector.detect`.

    Each object takes its shape from the depth under its masks and its colours from the image, and rests on the table
    or on the object under it. Masks that show the same object in several frames are merged. Whatever stands on the
    table and has no mask becomes an obstacle, so that the arm still avoids it.

    A mask is dropped if it covers less than about 2 cm² of surface, or if less than a fifth of it has depth readings
    above the table. So an object that is flatter than the depth noise, or that gives no depth, is not returned.
    An object that hides its support completely, as one block on another does from straight above, is taken to reach
    down to the table. Plan Diffuser then cannot confirm such a stack, and ends without moving the object.

    Args:
        frames: The frames that `detect` was given.
        masks: Any number of masks, in any of the frames.

    Returns:
        The objects and the obstacles, from the lowest up.

    Raises:
        InputError: If a mask names no frame, is not a boolean array of its frame's shape, or has no name.
    """
    checked = [_check_mask(instance, frames) for instance in masks]
    cloud = PointCloud(frames)
    if not len(cloud.points):
        return []
    return assemble_detections(cloud, checked, fitted=[], kinds={}, foot_percentile=_FOOT_PERCENTILE)


def assemble_detections(
    cloud: PointCloud,
    masks: Iterable[InstanceMask],
    fitted: list[Detection],
    kinds: Mapping[str, tuple[str, ...]],
    foot_percentile: float = 0,
) -> list[Detection]:
    """Do the work of `detections_from_masks`, and use a fitted model's exact shape where there is one.

    Args:
        cloud: The points above the table. It must have some.
        masks: Masks in the cloud's frames.
        fitted: Objects whose models were fitted. One is used in place of a mask that has its name and its points.
        kinds: The kinds of some names, such as "fruit" for "apple". Other names get their usual kinds.
        foot_percentile: See `build_detection`.
    """
    models = [(model, cloud.select_by_masks(model.masks)) for model in fitted if model.obj.type != UNKNOWN]
    detections: list[Detection] = []
    unexplained = np.ones(len(cloud.points), bool)
    for named in sorted(_merge_views(cloud, masks), key=lambda named: cloud.points[named.indices, 2].min()):
        matches = [
            (model, indices)
            for model, indices in models
            if model.obj.type == named.name and _measure_overlap(indices, named.indices) > _SAME_MODEL_OVERLAP
        ]
        if not matches:
            detection = build_detection(cloud, named.indices, named.name, named.score, detections, foot_percentile)
            obj = replace(detection.obj, kinds=kinds.get(named.name) or usual_kinds(named.name))
            detections.append(replace(detection, obj=obj))
        else:
            model, indices = matches[0]
            if unexplained[indices].mean() > _SAME_MODEL_OVERLAP:  # Otherwise an earlier mask has taken the model.
                detections.append(replace(model, score=named.score))
                unexplained[indices] = False
        unexplained[cloud.grow_selection(named.indices)] = False
    return settle_detections(detections + detect_obstacles(cloud, unexplained, detections))


def _check_mask(instance: InstanceMask, frames: Sequence[Frame]) -> InstanceMask:
    """Check a user's mask, and return it with its name in the form that plans use."""
    if not isinstance(instance, InstanceMask):
        raise InputError(f"detections_from_masks takes InstanceMask objects, not {type(instance).__name__}")
    name = " ".join(name_words(instance.name)) if isinstance(instance.name, str) else ""
    if not name:
        raise InputError(f'a mask needs a name in words, such as "mug", not {instance.name!r}')
    index = instance.frame_index
    if not isinstance(index, int | np.integer) or not 0 <= index < len(frames):
        raise InputError(f'the mask of "{name}" needs a frame_index from 0 to {len(frames) - 1}')
    mask, shape = np.asarray(instance.mask), frames[index].depth.shape
    if mask.dtype != bool or mask.shape != shape:
        raise InputError(
            f'the mask of "{name}" must be a boolean array of shape {shape}, not {mask.dtype} of shape {mask.shape}'
        )
    return replace(instance, mask=mask, name=name)


@dataclass
class _NamedPoints:
    name: str
    score: float
    indices: Indices


def _merge_views(cloud: PointCloud, masks: Iterable[InstanceMask]) -> list[_NamedPoints]:
    """Return each object's points once, under its most confident name in any view."""
    candidates = []
    for instance in masks:
        indices = cloud.select_by_mask(instance.frame_index, instance.mask)
        if len(indices) < _MIN_POINTS:
            continue
        if cloud.make_masks(indices)[instance.frame_index].sum() > _MIN_RAISED_SHARE * instance.mask.sum():
            labels = cluster_points(cloud.points[indices], _CLUSTER_GAP)
            largest = indices[labels == np.bincount(labels).argmax()]
            candidates.append(_NamedPoints(instance.name, instance.score, largest))

    objects: list[_NamedPoints] = []
    for candidate in sorted(candidates, key=lambda candidate: -candidate.score):
        for obj in objects:
            if _measure_overlap(cloud.grow_selection(obj.indices), candidate.indices) > _SAME_OBJECT_OVERLAP:
                if obj.name == candidate.name:
                    obj.indices = np.union1d(obj.indices, candidate.indices)
                break
        else:
            objects.append(candidate)
    return objects


def _measure_overlap(first: Indices, second: Indices) -> float:
    """The share of the smaller set of points that is in the other too."""
    return len(np.intersect1d(first, second)) / max(min(len(first), len(second)), 1)
