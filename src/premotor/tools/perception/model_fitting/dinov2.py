"""Describes what a masked object looks like by its DINOv2 embedding."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np
from PIL import Image

from premotor.core.arrays import Array
from premotor.tools.model_hub import choose_dtype, load_pretrained
from premotor.tools.perception.preprocessing.images import Rgb, normalize_imagenet
from premotor.tools.perception.preprocessing.masks import Mask

if TYPE_CHECKING:
    from transformers import PreTrainedModel

MODEL = "facebook/dinov2-small"
CROP_SIDE = 112
"""The side of the model's input, in pixels."""

_HALF_SIDE_RATIO = 0.56  # Half of a crop's side over the mask's extent, which leaves a margin of 6% on each side.
_BATCH_SIZE = 16


def crop(rgb: Rgb, mask: Mask) -> Rgb:
    """Cut the masked pixels out of an image, centred on a black square of `CROP_SIDE`. The mask must have some."""
    rows, columns = np.nonzero(mask)
    half = max(np.ptp(rows), np.ptp(columns)) * _HALF_SIDE_RATIO + 1
    x, y = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
    image = Image.fromarray(rgb * mask[..., None]).crop((x - half, y - half, x + half, y + half))
    return np.asarray(image.resize((CROP_SIDE, CROP_SIDE), Image.Resampling.BILINEAR))


def embed(crops: Sequence[Rgb]) -> Array:
    """Embed the results of `crop`, and return one unit vector in each row."""
    import torch

    model = _load_model()
    pixels = torch.from_numpy(normalize_imagenet(np.stack(crops))).permute(0, 3, 1, 2).to(model.dtype)
    with torch.inference_mode():
        vectors = torch.cat([model(pixel_values=batch).pooler_output for batch in pixels.split(_BATCH_SIZE)])
    return np.array(torch.nn.functional.normalize(vectors.double()).numpy())


@cache
def _load_model() -> PreTrainedModel:
    from transformers import AutoModel

    return load_pretrained(AutoModel, MODEL, dtype=choose_dtype("cpu"))
