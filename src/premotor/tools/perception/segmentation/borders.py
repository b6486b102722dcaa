"""Reads the depth along the border between two masks, to tell one surface from two objects that meet."""

from typing import NamedTuple

import cv2
import numpy as np

from premotor.tools.perception.preprocessing.masks import Mask, dilate, find_bounding_window
from premotor.tools.perception.preprocessing.tabletop import TableView

_NEAR, _FAR = 3, 8  # px. The depth is read at these distances from the border, on each side.
_BORDER_WIDTH = 3  # px. The band in which two grown masks overlap is about this wide.
_NORMAL_SIGMA = 2.5  # px. The blur before the border's direction is measured.
_MAX_STEP = 0.012  # m. Surfaces that would meet farther apart than this are one in front of the other,
_MAX_STEP_PIXELS = 7  # or than the width of this many pixels, if that is more.
_CONCAVE_ANGLE = np.radians(-22)  # A sharper bend is a crease.
_MIN_SURFACE_LENGTH, _MIN_SURFACE_SHARE = 6, 0.55  # One surface is convex for so many pixels, and this share.


class Border(NamedTuple):
    """The length of each kind of border, in pixels.

    Attributes:
        convex: The surface continues, flat or bending away.
        concave: It has a crease, as where one object stands on another.
        step: One surface is in front of the other.
    """

    convex: int
    concave: int
    step: int

    @property
    def length(self) -> int:
        """The whole length, in pixels."""
        return self.convex + self.concave + self.step

    @property
    def is_one_surface(self) -> bool:
        """Whether the surface continues across most of the border."""
        return self.convex >= _MIN_SURFACE_LENGTH and self.convex > _MIN_SURFACE_SHARE * self.length


def classify_border(view: TableView, first: Mask, second: Mask) -> Border:
    """Classify each pixel at which two masks of a view meet, by extrapolating the depth from both sides."""
    window = find_bounding_window(first | second, 2 * _FAR)
    first, second, depth = first[window], second[window], view.frame.depth[window]
    rows, columns = np.nonzero(dilate(first, 2) & dilate(second, 2))
    if not len(rows):
        return Border(0, 0, 0)

    side = cv2.GaussianBlur(second.astype(np.float32) - first, (0, 0), _NORMAL_SIGMA)
    normals = np.stack([cv2.Sobel(side, -1, 0, 1)[rows, columns], cv2.Sobel(side, -1, 1, 0)[rows, columns]], axis=1)
    normals = normals / (np.linalg.norm(normals, axis=1, keepdims=True) + 1e-9)
    offsets = np.array([-_FAR, -_NEAR, _NEAR, _FAR])[:, None, None]
    pixels = np.clip(np.rint(np.c_[rows, columns] + offsets * normals).astype(int), 0, np.subtract(first.shape, 1))
    depths = depth[pixels[..., 0], pixels[..., 1]]
    far_first, near_first, near_second, far_second = depths[:, (depths > 0).all(axis=0)]

    slope_first = (near_first - far_first) / (_FAR - _NEAR)
    slope_second = (far_second - near_second) / (_FAR - _NEAR)
    pixel_size = near_first / view.frame.intrinsics[0, 0]
    gap = np.abs(near_first + _NEAR * slope_first - (near_second - _NEAR * slope_second))
    step = gap > np.maximum(_MAX_STEP, _MAX_STEP_PIXELS * pixel_size)
    bend = np.arctan(slope_second / pixel_size) - np.arctan(slope_first / pixel_size)
    concave = ~step & (bend < _CONCAVE_ANGLE)
    return Border(*(int(kind.sum()) // _BORDER_WIDTH for kind in (~step & ~concave, concave, step)))
