"""An object's appearance, which is its SigLIP embedding: computing it, storing it, and naming the object by it."""

import base64
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.kinds import usual_kinds
from premotor.core.scene import UNNAMED, SceneObject
from premotor.robots.interface import Frame, ray_planes
from premotor.tools.perception.naming import siglip, vocabulary
from premotor.tools.perception.preprocessing.images import at_full_resolution
from premotor.tools.perception.preprocessing.masks import Mask

# A view's weight is the object's area times this base plus the view's slant, since oblique views show its sides.
_BASE_VIEW_WEIGHT = 0.5
_MAX_VIEWS = 3  # At most so many views of an object are embedded,
_MIN_VIEW_SHARE = 0.4  # and only those with this share of the best one's weight.
_MIN_NEIGHBOUR_HEIGHT = 0.02  # m. Higher pixels are other objects, which a crop fades more than the table.
_MAX_LEAN = 35  # degrees. A crop is rotated upright if the vertical leans more in the image,
_MIN_SLANT = 0.2  # unless the view is so nearly from above that the vertical hardly shows.

_STORED_TYPE = "<f2"
_TOP_NAME_COUNT = 4
_MIN_NAME_LOGIT = -4.7  # An object whose best name has a lower logit stays unnamed.


def embed_objects(frames: Sequence[Frame], objects: Sequence[dict[int, Mask]]) -> list[Array]:
    """Compute each object's embedding, as a weighted mean over the views that show the most of it.

    Args:
        frames: The views.
        objects: For each object, its masks by the index of their frame. At least one must not be empty.
    """
    if not objects:
        return []
    raised = [_select_raised_pixels(frame) for frame in frames]
    crops, owners, weights = [], [], []
    for owner, masks in enumerate(objects):
        rotations, view_weights = {}, {}
        for index, mask in masks.items():
            if mask.any():
                slant, rotations[index] = _measure_view_angles(frames[index], mask)
                view_weights[index] = mask.sum() * (_BASE_VIEW_WEIGHT + slant)
        for index in sorted(view_weights, key=lambda index: -view_weights[index])[:_MAX_VIEWS]:
            if view_weights[index] > _MIN_VIEW_SHARE * max(view_weights.values()):
                rgb, (mask, neighbours) = at_full_resolution(frames[index], masks[index], raised[index])
                crops.append(siglip.crop(rgb, mask, neighbours, rotations[index]))
                owners.append(owner)
                weights.append(view_weights[index] ** 0.5)
    embeddings = siglip.embed_images(crops)
    rows_by_object = [np.equal(owners, owner) for owner in range(len(objects))]
    return [np.average(embeddings[rows], axis=0, weights=np.array(weights)[rows]) for rows in rows_by_object]


def encode(embedding: Array) -> str:
    """Write an embedding as text for `SceneObject.appearance`: 16-bit floats in Base64."""
    return base64.b64encode(embedding.astype(_STORED_TYPE).tobytes()).decode()


def decode(appearance: str) -> Array:
    """Read the embedding that `encode` wrote."""
    return np.frombuffer(base64.b64decode(appearance), _STORED_TYPE).astype(float)


def cosine_similarity(first: Array, second: Array) -> float:
    """Return the cosine of the angle between two embeddings."""
    return float(first @ second / np.linalg.norm(first) / np.linalg.norm(second))


def compare_appearances(first: SceneObject, second: SceneObject) -> float:
    """Return the cosine similarity of two objects that both have an appearance."""
    return cosine_similarity(decode(first.appearance), decode(second.appearance))


@lru_cache(maxsize=128)
def list_best_names(appearance: str) -> list[tuple[str, float]]:
    """List the vocabulary's few best names for an encoded appearance, best first, each with its logit."""
    return sorted(vocabulary.score_names(decode(appearance)).items(), key=lambda item: -item[1])[:_TOP_NAME_COUNT]


def assign_best_name(obj: SceneObject) -> SceneObject:
    """Give an object that has an appearance the vocabulary's best name for it, or `UNNAMED` if none fits."""
    name, logit = list_best_names(obj.appearance)[0]
    return assign_name(obj, name if logit > _MIN_NAME_LOGIT else UNNAMED)


def assign_name(obj: SceneObject, name: str) -> SceneObject:
    """Give an object a name, and the kinds that go with it. A hollow object is a container under any name."""
    kinds = vocabulary.load_kinds_by_name().get(name) or usual_kinds(name) or obj.kinds
    if type_of(obj).floor is not None:
        kinds = (*kinds, "container")
    return replace(obj, type=name, kinds=tuple(dict.fromkeys(kinds)))


def _select_raised_pixels(frame: Frame) -> Mask:
    heights = ray_planes(frame)[2] * frame.depth + frame.pose[2, 3]
    return (frame.depth > 0) & (heights > _MIN_NEIGHBOUR_HEIGHT)


def _measure_view_angles(frame: Frame, mask: Mask) -> tuple[float, float]:
    """Return the sine of the view's angle from the vertical at the mask, and the degrees that turn it upright."""
    row, column = np.argwhere(mask).mean(axis=0)
    ray = np.linalg.solve(frame.intrinsics, (column, row, 1))
    up = frame.pose[2, :3]  # In the camera's frame.
    right, down = up[:2] - ray[:2] * up[2]
    lean = math.degrees(math.atan2(right, -down))
    slant = math.sqrt(max(1 - (up @ ray) ** 2 / (ray @ ray), 0.0))
    return slant, lean if abs(lean) > _MAX_LEAN and slant > _MIN_SLANT else 0.0
