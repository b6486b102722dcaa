"""What the depth says of the border between two masks: whether they are one surface, or two objects that meet."""

from typing import NamedTuple

import cv2
import numpy as np

from premotor.tools.perception.preprocessing.masks import Mask, bounding_window, dilated
from premotor.tools.perception.preprocessing.tabletop import TableView

_NEAR, _FAR = 3, 8
"""Pixels from the border at which the depth is read on each side."""
_MAX_STEP = 0.012
"""In metres. Surfaces that would meet farther apart than this are one in front of the other."""
_CONCAVE_ANGLE = np.radians(-22)


class Border(NamedTuple):
    """Counts of border pixels. `convex` includes flat; `concave` is a crease, as where one thing stands on another."""

    convex: int
    concave: int
    step: int

    @property
    def length(self) -> int:
        return self.convex + self.concave + self.step

    @property
    def is_one_surface(self) -> bool:
        return self.convex >= 6 and self.convex > 0.55 * self.length


def border_between(view: TableView, first: Mask, second: Mask) -> Border:
    window = bounding_window(first | second, 2 * _FAR)
    first, second, depth = first[window], second[window], view.frame.depth[window]
    rows, columns = np.nonzero(dilated(first, 2) & dilated(second, 2))
    if not len(rows):
        return Border(0, 0, 0)
    side = cv2.GaussianBlur(second.astype(np.float32) - first, (0, 0), 2.5)
    across = np.stack([cv2.Sobel(side, -1, 0, 1)[rows, columns], cv2.Sobel(side, -1, 1, 0)[rows, columns]], axis=1)
    across = across / (np.linalg.norm(across, axis=1, keepdims=True) + 1e-9)
    offsets = np.array([-_FAR, -_NEAR, _NEAR, _FAR])[:, None, None]
    pixels = np.clip(np.rint(np.c_[rows, columns] + offsets * across).astype(int), 0, np.subtract(first.shape, 1))
    depths = depth[pixels[..., 0], pixels[..., 1]]
    far_first, near_first, near_second, far_second = depths[:, (depths > 0).all(axis=0)]
    slope_first, slope_second = (near_first - far_first) / (_FAR - _NEAR), (far_second - near_second) / (_FAR - _NEAR)
    pixel_size = near_first / view.frame.intrinsics[0, 0]
    gap = np.abs(near_first + _NEAR * slope_first - (near_second - _NEAR * slope_second))
    step = gap > np.maximum(_MAX_STEP, 7 * pixel_size)
    concave = ~step & (np.arctan(slope_second / pixel_size) - np.arctan(slope_first / pixel_size) < _CONCAVE_ANGLE)
    return Border(*(int(kind.sum()) // 3 for kind in (~step & ~concave, concave, step)))
