"""Morphology on boolean masks."""

from collections.abc import Sequence
from functools import reduce

import cv2
import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]


def _disc(radius: int) -> NDArray[np.uint8]:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2), np.uint8)


def _bytes(mask: Mask) -> NDArray[np.uint8]:
    return np.ascontiguousarray(mask).view(np.uint8)


def dilated(mask: Mask, radius: int) -> Mask:
    return cv2.dilate(_bytes(mask), _disc(radius)).view(bool)


def eroded(mask: Mask, radius: int) -> Mask:
    return cv2.erode(_bytes(mask), _disc(radius)).view(bool)


def bounding_window(mask: Mask, margin: int) -> tuple[slice, slice]:
    """The rows and columns round the mask, with a margin in pixels."""
    left, top, width, height = cv2.boundingRect(_bytes(mask))
    return np.s_[max(top - margin, 0) : top + height + margin, max(left - margin, 0) : left + width + margin]


def convex(mask: Mask) -> Mask:
    """The mask's convex hull."""
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    hull = np.zeros(mask.shape, np.uint8)
    if outlines:
        cv2.fillConvexPoly(hull, cv2.convexHull(np.concatenate(outlines)), 1)
    return hull.astype(bool)


def union(masks: Sequence[Mask], like: Mask) -> Mask:
    """All the masks together. With none, an empty one of the shape of `like`."""
    return reduce(np.logical_or, masks, np.zeros_like(like))


def components(mask: Mask, min_pixels: int = 1) -> list[Mask]:
    """The connected parts that have at least `min_pixels`, the largest first."""
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(mask.astype(np.uint8))
    areas = statistics[1:, cv2.CC_STAT_AREA]
    return [labels == index + 1 for index in np.argsort(-areas, kind="stable") if areas[index] >= min_pixels]
