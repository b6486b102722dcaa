"""What a masked object looks like: its DINOv2 embedding."""

from collections.abc import Sequence
from functools import cache
from typing import Any

import numpy as np
from PIL import Image

from premotor.core.arrays import Array
from premotor.tools.model_hub import best_dtype, pretrained

MODEL = "facebook/dinov2-small"
CROP = 112

_MEAN, _SPREAD = (0.485, 0.456, 0.406), (0.229, 0.224, 0.225)


def crop(rgb: Any, mask: Any) -> Any:
    """The masked pixels, centred on black."""
    rows, columns = np.nonzero(mask)
    side = max(np.ptp(rows), np.ptp(columns)) * 0.56 + 1
    x, y = (columns.min() + columns.max()) / 2, (rows.min() + rows.max()) / 2
    picture = Image.fromarray(rgb * mask[..., None]).crop((x - side, y - side, x + side, y + side))
    return np.asarray(picture.resize((CROP, CROP), Image.Resampling.BILINEAR))


@cache
def _model() -> Any:
    from transformers import AutoModel

    return pretrained(AutoModel, MODEL, dtype=best_dtype("cpu"))


def embed(crops: Sequence[Any]) -> Array:
    """One unit vector a crop."""
    import torch

    pixels = torch.from_numpy((np.stack(crops) / 255 - _MEAN) / _SPREAD).permute(0, 3, 1, 2).to(_model().dtype)
    with torch.inference_mode():
        vectors = torch.cat([_model()(pixel_values=batch).pooler_output for batch in pixels.split(16)])
    return np.array(torch.nn.functional.normalize(vectors.double()).numpy())
