"""Colour words for what a real camera shows, where the light and the exposure are not known."""

import cv2
import numpy as np
from numpy.typing import NDArray

_HUES = ((14, "red"), (40, "orange"), (70, "yellow"), (165, "green"), (192, "cyan"), (255, "blue"), (292, "purple"))
"""The hue, in degrees, at which each colour ends. Beyond the last come pink and red again."""
_PINK_ENDS = 338
_MIN_SHARE = 0.2


def color_words(pixels: NDArray[np.uint8], white: NDArray[np.float64]) -> tuple[str, ...]:
    """The colours that cover a fifth of the N x 3 pixels or more, the commonest first.

    Args:
        pixels: An object's red, green and blue values.
        white: What a white surface would look like in the same picture.
    """
    balanced = (pixels[:: 1 + len(pixels) // 2000] / white).clip(0, 1).astype(np.float32)
    hue, saturation, value = cv2.cvtColor(balanced[None], cv2.COLOR_RGB2HSV)[0].T
    names = np.select([hue < end for end, _ in _HUES], [name for _, name in _HUES], "pink").astype("U6")
    names[hue >= _PINK_ENDS] = "red"
    names[(names == "red") & (saturation < 0.45) & (value > 0.7)] = "pink"
    names[(names == "orange") & ((value < 0.58) | (saturation < 0.5))] = "brown"
    names[saturation < 0.2] = "gray"
    names[(saturation < 0.25) & (value > 0.68)] = "white"
    names[(value < 0.13) | ((value < 0.27) & (saturation < 0.45))] = "black"
    words, counts = np.unique(names, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return tuple(str(words[i]) for rank, i in enumerate(order) if not rank or counts[i] > _MIN_SHARE * len(names))


def white_point(rgb: NDArray[np.uint8]) -> NDArray[np.float64]:
    """An estimate from the picture's brightest pixels. It corrects a dim exposure, and leaves the hues alone."""
    return np.full(3, np.clip(np.percentile(rgb[::4, ::4].max(axis=2), 99), 170, 255))
