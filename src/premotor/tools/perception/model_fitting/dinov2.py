"""Describes what a masked object looks like by its DINOv2 embedding."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from premotor.core.arrays import Array
from premotor.tools.compute import inference
from premotor.tools.perception.preprocessing.images import Rgb, normalize_imagenet
from premotor.tools.perception.preprocessing.masks import Mask, find_bounding_window

if TYPE_CHECKING:
    from premotor.tools.perception.model_fitting.dinov2_network import Dinov2

MODEL = "facebook/dinov2-small"
CROP_SIDE = 112
"""The side of the model's input, in pixels."""

_HALF_SIDE_RATIO = 0.56  # Half of a crop's side over the mask's extent, which leaves a margin of 6% on each side.
_BATCH_SIZE = 16


def crop(rgb: Rgb, mask: Mask) -> Rgb:
    """Cut the masked pixels out of an image, centred on a black square of `CROP_SIDE`. The mask must have some."""
    rows, columns = window = find_bounding_window(mask, 0)
    half = (max(mask[window].shape) - 1) * _HALF_SIDE_RATIO + 1
    x, y = (columns.start + columns.stop - 1) / 2, (rows.start + rows.stop - 1) / 2
    masked = np.zeros_like(rgb)
    masked[window] = rgb[window] * mask[window][..., None]
    image = Image.fromarray(masked).crop((x - half, y - half, x + half, y + half))
    return np.asarray(image.resize((CROP_SIDE, CROP_SIDE), Image.Resampling.BILINEAR))


def embed(crops: Sequence[Rgb]) -> Array:
    """Embed the results of `crop`, and return one unit vector in each row."""
    import torch

    model = _load_model()
    pixels = torch.from_numpy(normalize_imagenet(np.stack(crops))).permute(0, 3, 1, 2)
    with inference():
        vectors = torch.cat([model.embed(batch) for batch in pixels.split(_BATCH_SIZE)])
    return np.array(torch.nn.functional.normalize(vectors.double()).numpy())


@cache
def _load_model() -> Dinov2:
    from premotor.tools.perception.model_fitting.dinov2_network import Dinov2

    return Dinov2(MODEL, CROP_SIDE)
