"""The colour image type, and the input normalisation that the vision models share."""

import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array

Rgb = NDArray[np.uint8]
"""8-bit red, green and blue values: an image of shape (H, W, 3), or a list of pixels of shape (N, 3)."""

_IMAGENET_MEAN = (0.485, 0.456, 0.406)
_IMAGENET_STD = (0.229, 0.224, 0.225)


def normalize_imagenet(rgb: Rgb) -> Array:
    """Standardise each channel with ImageNet's statistics, as DINOv2, Grounding DINO and SAM 2.1 expect."""
    return np.asarray((rgb / 255 - _IMAGENET_MEAN) / _IMAGENET_STD)
