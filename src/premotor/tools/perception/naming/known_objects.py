"""Uses a user's meshes and photos to name an object whose model could not be fitted."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import ObjectType
from premotor.core.objects.library import Entry
from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.detector import Detection
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.model_fitting.reference_views import reference
from premotor.tools.perception.naming import matching, photos

_SURE_LIKENESS = 0.78
"""DINOv2's similarity to a model's rendered views above which the object is that very one."""
_MIN_LIKENESS = 0.4
_MAX_SIZE_ERROR = 0.25


class KnownObjects:
    def __init__(self, models: Sequence[ObjectType], photographed: Sequence[Entry]) -> None:
        self._models, self._photographed = models, photographed

    def with_known_name(self, detection: Detection, frames: Sequence[Frame]) -> Detection:
        """The detection under the user's own name for it, if it has one. Its shape stays the measured one."""
        thing = detection.thing
        similar = [model for model in self._models if _size_error(thing, model) < _MAX_SIZE_ERROR]
        if not similar and not self._photographed:
            return detection
        views = [(frame.rgb, mask) for frame, mask in zip(frames, detection.masks, strict=True) if mask.sum() > 20]
        vectors = dinov2.embed([dinov2.crop(*view) for view in views])
        if entry := photos.likest(vectors, self._photographed)[0]:
            return replace(detection, thing=replace(thing, type=entry.name, kinds=entry.kinds, is_known=True))
        if not (model := _best_model(thing, vectors, similar)):
            return detection
        named = replace(thing, type=model.name, kinds=model.kinds, is_known=True)
        is_upright = abs(thing.size[2] / model.size[2] - 1) < 0.15
        scale = max(thing.size[:2]) / max(model.size[:2]) if is_upright and _likeness(model, vectors) > 0.6 else None
        return replace(detection, thing=named, scale=scale)


def _size_error(thing: SceneObject, model: ObjectType) -> float:
    """The largest relative difference of the sides, in any pose. Small sides get an allowance for noise."""
    measured, true = np.sort(thing.size), np.sort(model.size)
    return float((np.abs(measured - true) / (true + 0.03)).max())


def _likeness(model: ObjectType, vectors: Array) -> float:
    return float((reference(model).embeddings @ vectors.T).max())


def _best_model(thing: SceneObject, vectors: Array, models: list[ObjectType]) -> ObjectType | None:
    """A mesh that looks much like it; or one that looks somewhat like it and whose name fits it too."""
    scores = {}
    for model in models:
        likeness = _likeness(model, vectors)
        if likeness > _SURE_LIKENESS or (likeness > _MIN_LIKENESS and matching.fits(thing, model.name)):
            scores[model] = likeness - _size_error(thing, model)
    return max(scores, key=scores.__getitem__, default=None)
