"""Measure whether a depth image is aligned to its colour image."""

import cv2
import numpy as np
from numpy.typing import NDArray

from premotor.robots.interface import Frame

_MAX_SHIFT = 30
"""The largest shift that is searched, in pixels."""
_MIN_GAIN = 1.15
"""How much better the outlines must match when shifted, for the shift to be believed."""
_CLOSING_KERNEL = (7, 7)
"""Holes of up to this many pixels in the objects' mask are filled."""
_BLUR_SIGMA = 1.5
"""The blur that is applied before edges are taken, in pixels."""


def depth_shift(frame: Frame, objects: NDArray[np.bool_]) -> tuple[int, int]:
    """Return the columns and rows by which the depth's outlines lie beside the colour's, or zeros if they agree.

    Args:
        frame: The picture.
        objects: The pixels that the depth shows to be above the table, shape (H, W).
    """
    solid = cv2.morphologyEx(objects.astype(np.uint8), cv2.MORPH_CLOSE, np.ones(_CLOSING_KERNEL, np.uint8))
    outline = cv2.GaussianBlur(solid.astype(np.float32), (0, 0), _BLUR_SIGMA)
    lab = cv2.GaussianBlur(cv2.cvtColor(frame.rgb, cv2.COLOR_RGB2LAB).astype(np.float32), (0, 0), _BLUR_SIGMA)
    agreement = np.zeros((2 * _MAX_SHIFT + 1,) * 2, np.float32)
    for axis in ((1, 0), (0, 1)):
        depth_edges = np.abs(cv2.Sobel(outline, -1, *axis))
        color_edges = np.sqrt(np.linalg.norm(cv2.Sobel(lab, -1, *axis), axis=2))
        padded = np.pad(color_edges, _MAX_SHIFT, "reflect")
        agreement += cv2.matchTemplate(padded, depth_edges, cv2.TM_CCORR)
    _, best, _, (column, row) = cv2.minMaxLoc(agreement)
    if best <= _MIN_GAIN * agreement[_MAX_SHIFT, _MAX_SHIFT]:
        return 0, 0
    return _MAX_SHIFT - column, _MAX_SHIFT - row
