"""Names for the colours of pixels."""

from typing import Any

import numpy as np

from premotor.core.arrays import Array
from premotor.core.scene import COLORS

_NAMES = [*COLORS, "black"]
_PALETTE = np.array([*COLORS.values(), (35, 35, 35)], float)


def color_indices(pixels: Any) -> Any:
    """The nearest named colour of each of N x 3 pixels. Shade may halve the brightness, and leaves the hue alone."""
    totals, named = pixels.sum(axis=1, keepdims=True) + 1.0, _PALETTE.sum(axis=1)
    hue = np.linalg.norm((pixels / totals)[:, None] - _PALETTE / named[:, None], axis=2)
    light = totals / named
    return (hue + 0.1 * np.abs(np.log(light / light.clip(0.5, 1.05)))).argmin(axis=1)


def color_shares(pixels: Any) -> Array:
    sample = pixels[:: 1 + len(pixels) // 1500]
    return np.bincount(color_indices(sample), minlength=len(_NAMES)) / len(sample)


def color_names(pixels: Any) -> tuple[str, ...]:
    """The colours that cover a fifth of the pixels or more, the commonest first."""
    shares = color_shares(pixels)
    return tuple(_NAMES[index] for rank, index in enumerate(np.argsort(-shares)) if not rank or shares[index] > 0.2)
