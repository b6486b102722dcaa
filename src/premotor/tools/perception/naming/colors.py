"""Names the colours that a real camera shows, where the light and the exposure are not known."""

from itertools import pairwise

import cv2
import numpy as np

from premotor.core.arrays import Array
from premotor.tools.perception.preprocessing.images import Rgb

_HUE_ENDS = {"red": 14, "orange": 40, "yellow": 70, "green": 165, "cyan": 192, "blue": 255, "purple": 292, "pink": 338}
"""The hue, in degrees, at which each colour ends. Beyond the last comes red again."""

_SIMILAR_COLORS = (*pairwise([*_HUE_ENDS, "red"]), ("brown", "orange"), ("black", "gray", "white"))
"""Neighbouring hues, a dark orange, and the colours that differ only in brightness."""

# Limits on saturation and value, which run from 0 to 1.
_PINK_MAX_SATURATION, _PINK_MIN_VALUE = 0.45, 0.7  # A pale red is pink.
_BROWN_MAX_SATURATION, _BROWN_MAX_VALUE = 0.5, 0.58  # A dull orange, or a dark one, is brown.
_GRAY_MAX_SATURATION = 0.2
_WHITE_MAX_SATURATION, _WHITE_MIN_VALUE = 0.25, 0.68
_BLACK_MAX_VALUE = 0.13
_DULL_BLACK_MAX_SATURATION, _DULL_BLACK_MAX_VALUE = 0.45, 0.27

_MAX_PIXELS = 2000  # An object's colours are read from at most so many.
_MIN_SHARE = 0.2
_WHITE_PERCENTILE = 99
_MIN_WHITE_LEVEL = 170  # In 8-bit levels. It limits how much a dark image is brightened.


def name_colors(pixels: Rgb, white: Array) -> tuple[str, ...]:
    """Name an object's commonest colour, and then any other that covers more than a fifth of it.

    Args:
        pixels: Its red, green and blue values, shape (N, 3).
        white: The values that a white surface would have in the same image.
    """
    balanced = (pixels[:: 1 + len(pixels) // _MAX_PIXELS] / white).clip(0, 1).astype(np.float32)
    hue, saturation, value = cv2.cvtColor(balanced[None], cv2.COLOR_RGB2HSV)[0].T
    names = np.select([hue < end for end in _HUE_ENDS.values()], list(_HUE_ENDS), "red")
    names[(names == "red") & (saturation < _PINK_MAX_SATURATION) & (value > _PINK_MIN_VALUE)] = "pink"
    names[(names == "orange") & ((value < _BROWN_MAX_VALUE) | (saturation < _BROWN_MAX_SATURATION))] = "brown"
    names[saturation < _GRAY_MAX_SATURATION] = "gray"
    names[(saturation < _WHITE_MAX_SATURATION) & (value > _WHITE_MIN_VALUE)] = "white"
    names[value < _BLACK_MAX_VALUE] = "black"
    names[(value < _DULL_BLACK_MAX_VALUE) & (saturation < _DULL_BLACK_MAX_SATURATION)] = "black"

    words, counts = np.unique(names, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return tuple(str(words[index]) for index in order if index == order[0] or counts[index] > _MIN_SHARE * len(names))


def are_similar_colors(first: str, second: str) -> bool:
    """Tell whether the light, the exposure or another observer could give one of two colours the other's name."""
    return any(first in group and second in group for group in _SIMILAR_COLORS)


def estimate_white_point(rgb: Rgb) -> Array:
    """Estimate white from an image's brightest pixels. It corrects a dim exposure, and leaves the hues alone."""
    brightest = np.percentile(rgb[::4, ::4].max(axis=2), _WHITE_PERCENTILE)
    return np.full(3, np.clip(brightest, _MIN_WHITE_LEVEL, 255))
