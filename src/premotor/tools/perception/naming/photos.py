"""Names an object that has no mesh by its likeness to the user's photos of it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.cache import cached
from premotor.core.errors import InputError
from premotor.core.objects.library import Entry
from premotor.tools.perception.model_fitting import dinov2

MIN_SIMILARITY = 0.55


def likest(vectors: Array, photographed: Sequence[Entry]) -> tuple[Entry | None, float]:
    """The entry whose photos are most like one of these views, if any is like enough."""
    scores = [float((embeddings(entry) @ vectors.T).max()) for entry in photographed]
    best = max(scores, default=0.0)
    return photographed[scores.index(best)] if best >= MIN_SIMILARITY else None, best


@cache
def embeddings(entry: Entry) -> Array:
    """Each photo four ways up, since the camera looks down from any side."""

    def make() -> dict[str, Any]:
        crops = [dinov2.crop(*_cut_out(file)) for file in entry.photos]
        return {"embeddings": dinov2.embed([np.rot90(crop, turns) for crop in crops for turns in range(4)])}

    return np.array(cached("photos", (dinov2.MODEL, entry.photos, entry.stamp), make)["embeddings"])


def _cut_out(file: Path) -> tuple[Any, Any]:
    """The picture, and its object: what is not transparent, or else what differs from the picture's border."""
    try:
        with Image.open(file) as opened:
            opened.thumbnail((400, 400))
            rgba = np.asarray(ImageOps.exif_transpose(opened).convert("RGBA"))
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{file}: cannot be read as a picture") from error
    rgb, mask = rgba[..., :3], rgba[..., 3] > 127
    if np.ptp(rgba, axis=(0, 1)).max() < 8:
        raise InputError(f"{file}: the picture is blank")
    if mask.all():
        border = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]).astype(float)
        away = np.abs(rgb - np.median(border, axis=0)).max(axis=2)
        spread = np.percentile(np.abs(border - np.median(border, axis=0)).max(axis=1), 80)
        mask = ndimage.binary_fill_holes(ndimage.binary_closing(away > 2 * spread + 14, iterations=2))
        labels, count = ndimage.label(mask)
        mask = labels == np.bincount(labels.ravel())[1:].argmax() + 1 if count else mask
    return rgb, mask if mask.mean() > 0.002 else np.ones_like(mask)
