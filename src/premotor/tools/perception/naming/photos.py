"""Names an object that has no mesh by its similarity to the user's photos of it."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.cache import load_or_compute
from premotor.core.errors import InputError
from premotor.core.objects.entry import ObjectEntry
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask

MIN_SIMILARITY = 0.55
"""The cosine similarity of DINOv2 embeddings at which an object is taken to be the one in a photo."""

_MAX_PHOTO_SIZE = (400, 400)  # px. A larger photo is reduced.
_OPAQUE_ALPHA = 127
_MIN_CONTRAST = 8  # In 8-bit levels. A photo with a smaller range is blank.
_BORDER_PERCENTILE = 80  # The background's variation is measured along the border, at this percentile.
_BORDER_FACTOR, _MIN_DIFFERENCE = 2, 14  # The object differs from it by this many times that, plus so many levels.
_MIN_OBJECT_SHARE = 0.002  # If less of the photo is found to be the object, all of it is used.


def find_most_similar_entry(embeddings: Array, entries: Sequence[ObjectEntry]) -> ObjectEntry | None:
    """Find the entry that has the photo most similar to any view of an object.

    Args:
        embeddings: The DINOv2 embedding of each view, one in each row.
        entries: The user's objects that have photos.

    Returns:
        The entry, or None if no photo reaches `MIN_SIMILARITY`.

    Raises:
        InputError: If a photo cannot be read, or is blank.
    """
    similarities = [float((_embed_photos(entry) @ embeddings.T).max()) for entry in entries]
    best = max(similarities, default=0.0)
    return entries[similarities.index(best)] if best >= MIN_SIMILARITY else None


@cache
def _embed_photos(entry: ObjectEntry) -> Array:
    """Embed each photo in four rotations, since the camera may look down from any side. They are cached on disk."""

    def compute() -> dict[str, Array]:
        crops = [dinov2.crop(*_load_photo(file)) for file in entry.photos]
        return {"embeddings": dinov2.embed([np.rot90(crop, turns) for crop in crops for turns in range(4)])}

    return np.array(load_or_compute("photos", (dinov2.MODEL, entry.photos, entry.stamp), compute)["embeddings"])


def _load_photo(file: Path) -> tuple[Rgb, Mask]:
    """Return a photo and the mask of its object: what is not transparent, or else what differs from the border."""
    try:
        with Image.open(file) as image:
            image.thumbnail(_MAX_PHOTO_SIZE)
            rgba = np.asarray(ImageOps.exif_transpose(image).convert("RGBA"))
    except (OSError, ValueError, Image.DecompressionBombError) as error:
        raise InputError(f"{file}: cannot be read as a picture") from error
    if np.ptp(rgba, axis=(0, 1)).max() < _MIN_CONTRAST:
        raise InputError(f"{file}: the picture is blank")
    rgb, mask = rgba[..., :3], rgba[..., 3] > _OPAQUE_ALPHA
    if mask.all():
        mask = _segment_foreground(rgb)
    return rgb, mask if mask.mean() > _MIN_OBJECT_SHARE else np.ones_like(mask)


def _segment_foreground(rgb: Rgb) -> Mask:
    """Select the largest region whose colour differs from that of the image's border."""
    border = np.concatenate([rgb[0], rgb[-1], rgb[:, 0], rgb[:, -1]]).astype(float)
    background = np.median(border, axis=0)
    variation = np.percentile(np.abs(border - background).max(axis=1), _BORDER_PERCENTILE)
    differs = np.abs(rgb - background).max(axis=2) > _BORDER_FACTOR * variation + _MIN_DIFFERENCE
    mask = ndimage.binary_fill_holes(ndimage.binary_closing(differs, iterations=2))
    labels, count = ndimage.label(mask)
    return labels == np.bincount(labels.ravel())[1:].argmax() + 1 if count else mask
