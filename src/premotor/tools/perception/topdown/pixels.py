"""The height map's pixel grid, and the colour of a set of its pixels."""

import math

import numpy as np

from premotor.core.scene import COLORS
from premotor.robots.cameras.heightmap import SHAPE, to_point
from premotor.tools.perception.preprocessing.images import Rgb

EIGHT_CONNECTED = np.ones((3, 3), bool)
"""The structuring element under which diagonal neighbours are connected."""

PIXEL_X, PIXEL_Y = to_point(*np.indices(SHAPE))
"""The position of each pixel's centre in the base frame, in metres."""


def find_nearest_color(pixels: Rgb) -> str:
    """Return the named colour that is nearest to the median of (N, 3) pixels of upward faces."""
    median = np.median(pixels, axis=0)
    return min(COLORS, key=lambda name: math.dist(COLORS[name], median))
