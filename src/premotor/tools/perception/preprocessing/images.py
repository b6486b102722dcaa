"""The colour image type, and what the vision models share in preparing their input."""

import cv2
import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array
from premotor.robots.interface import Frame
from premotor.tools.perception.preprocessing.masks import Mask

Rgb = NDArray[np.uint8]
"""8-bit red, green and blue values: an image of shape (H, W, 3), or a list of pixels of shape (N, 3)."""
LAB_WEIGHTS = (0.4, 1, 1)
"""The weights of lightness and the two colour axes in a CIELAB distance."""

_IMAGENET_MEAN = (0.485, 0.456, 0.406)
_IMAGENET_STD = (0.229, 0.224, 0.225)


def normalize_imagenet(rgb: Rgb) -> Array:
    """Standardise each channel with ImageNet's statistics, as DINOv2, Grounding DINO and SAM 2.1 expect."""
    return np.asarray((rgb / 255 - _IMAGENET_MEAN) / _IMAGENET_STD)


def at_full_resolution(frame: Frame, *masks: Mask) -> tuple[Rgb, list[Mask]]:
    """Return the sharpest colour image that a frame has, and some of the frame's masks at that image's size."""
    if frame.full_rgb is None:
        return frame.rgb, list(masks)
    size = frame.full_rgb.shape[1::-1]
    return frame.full_rgb, [cv2.resize(mask * np.float32(1), size) > 0.5 for mask in masks]
