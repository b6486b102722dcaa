"""Name the colours of pixels."""

import numpy as np
from numpy.typing import NDArray

from premotor.core.arrays import Array
from premotor.core.scene import COLORS

Pixels = NDArray[np.uint8] | NDArray[np.floating]
"""RGB values from 0 to 255, shape (N, 3)."""

_NAMES = [*COLORS, "black"]
_PALETTE = np.array([*COLORS.values(), (35, 35, 35)], float)

_FREE_BRIGHTNESS = (0.5, 1.05)
"""A pixel's brightness, relative to a named colour's, costs nothing in this range, since shade may halve it."""
_BRIGHTNESS_WEIGHT = 0.1
"""The weight of the logarithm of a brightness outside that range, against the distance in chromaticity."""
_MAX_SAMPLES = 1500
"""The most pixels that are classified to estimate the shares."""
_MIN_NAMED_SHARE = 0.2
"""A colour other than the commonest is named if it covers more than this share of the pixels."""


def color_indices(pixels: Pixels) -> NDArray[np.intp]:
    """Classify each pixel as the nearest named colour, mostly by chromaticity, which shade leaves unchanged.

    Returns:
        For each pixel, an index into `COLORS`, or `len(COLORS)` for black. Shape (N,).
    """
    brightness = pixels.sum(axis=1, keepdims=True) + 1.0
    palette_brightness = _PALETTE.sum(axis=1)
    chromaticity_error = np.linalg.norm((pixels / brightness)[:, None] - _PALETTE / palette_brightness[:, None], axis=2)
    ratio = brightness / palette_brightness
    brightness_error = np.abs(np.log(ratio / ratio.clip(*_FREE_BRIGHTNESS)))
    return (chromaticity_error + _BRIGHTNESS_WEIGHT * brightness_error).argmin(axis=1)


def color_shares(pixels: Pixels) -> Array:
    """Estimate the share of the pixels that has each named colour, in the order of `color_indices`."""
    sample = pixels[:: 1 + len(pixels) // _MAX_SAMPLES]
    return np.bincount(color_indices(sample), minlength=len(_NAMES)) / len(sample)


def color_names(pixels: Pixels) -> tuple[str, ...]:
    """Name the commonest colour, and then each other that covers more than a fifth of the pixels."""
    shares = color_shares(pixels)
    commonest, *others = np.argsort(-shares)
    return (_NAMES[commonest], *(_NAMES[index] for index in others if shares[index] > _MIN_NAMED_SHARE))
