"""Uses the user's meshes and photos to name an object to which no model could be fitted."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from premotor.core.arrays import Array
from premotor.core.colors import color_shares
from premotor.core.objects.entry import ObjectEntry
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.model_fitting.reference_views import is_ruled_out_by_color, load_reference
from premotor.tools.perception.naming import matching, photos

# DINOv2's cosine similarity to a mesh's rendered views.
_SURE_SIMILARITY = 0.78  # Above this the object is that very one.
_MIN_SIMILARITY = 0.4  # Above this it is, if the mesh's name fits it too.
_MIN_SCALE_SIMILARITY = 0.6  # Above this its size is used to check the calibration, if it stands upright.

_MAX_SIZE_ERROR = 0.25  # The relative error of any side.
_SIZE_ALLOWANCE = 0.03  # m. It is added to the side in that error, for the noise on small sides.
_MAX_UPRIGHT_ERROR = 0.15  # An object stands as its mesh does if its height has a smaller relative error.
_MIN_VIEW_PIXELS = 20


class KnownObjects:
    """The objects that the user has described.

    Args:
        models: Those with meshes.
        photographed: Those with photos.
    """

    def __init__(self, models: Sequence[ObjectType], photographed: Sequence[ObjectEntry]) -> None:
        self._models, self._photographed = models, photographed

    def apply_known_name(self, detection: Detection, frames: Sequence[Frame]) -> Detection:
        """Give a detection the user's own name for it, if a photo or a mesh matches. It retains its measured shape."""
        obj = detection.obj
        similar_in_size = [model for model in self._models if _measure_size_error(obj, model) < _MAX_SIZE_ERROR]
        if not similar_in_size and not self._photographed:
            return detection
        views = zip(frames, detection.masks, strict=True)
        crops = [dinov2.crop(frame.rgb, mask) for frame, mask in views if mask.sum() > _MIN_VIEW_PIXELS]
        embeddings = dinov2.embed(crops)
        if entry := photos.find_most_similar_entry(embeddings, self._photographed):
            return replace(detection, obj=replace(obj, type=entry.name, kinds=entry.kinds, is_known=True))
        pixels = np.concatenate([frame.rgb[mask] for frame, mask in zip(frames, detection.masks, strict=True)])
        references, shares = list(map(load_reference, similar_in_size)), color_shares(pixels)
        possible = [own.model for own in references if not is_ruled_out_by_color(own, references, shares)]
        if model := _find_best_model(obj, embeddings, possible):
            named = replace(obj, type=model.name, kinds=model.kinds, is_known=True)
            return replace(detection, obj=named, scale=_measure_scale(obj, model, embeddings))
        return detection


def _measure_size_error(obj: SceneObject, model: ObjectType) -> float:
    """Return the largest relative difference of the sides, in any pose."""
    measured, modelled = np.sort(obj.size), np.sort(model.size)
    return float((np.abs(measured - modelled) / (modelled + _SIZE_ALLOWANCE)).max())


def _measure_similarity(model: ObjectType, embeddings: Array) -> float:
    return float((load_reference(model).embeddings @ embeddings.T).max())


def _measure_scale(obj: SceneObject, model: ObjectType, embeddings: Array) -> float | None:
    """Divide the object's length by the mesh's, if it stands upright and clearly is that mesh."""
    is_upright = abs(obj.size[2] / model.size[2] - 1) < _MAX_UPRIGHT_ERROR
    if is_upright and _measure_similarity(model, embeddings) > _MIN_SCALE_SIMILARITY:
        return max(obj.size[:2]) / max(model.size[:2])
    return None


def _find_best_model(obj: SceneObject, embeddings: Array, models: list[ObjectType]) -> ObjectType | None:
    """Find a mesh that looks much like the object, or that looks somewhat like it and has a name that fits it."""
    scores = {}
    for model in models:
        similarity = _measure_similarity(model, embeddings)
        if similarity > _SURE_SIMILARITY or (similarity > _MIN_SIMILARITY and matching.could_be_named(obj, model.name)):
            scores[model] = similarity - _measure_size_error(obj, model)
    return max(scores, key=scores.__getitem__, default=None)
