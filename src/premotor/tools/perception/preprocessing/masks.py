"""Morphology on boolean image masks. Radii and margins are in pixels."""

from collections.abc import Sequence
from functools import cache, reduce

import cv2
import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
"""One boolean for each pixel of an image, or for each point of a cloud."""

Window = tuple[slice, slice]
"""A range of rows and a range of columns."""


def dilate(mask: Mask, radius: int) -> Mask:
    """Grow the mask by a disc."""
    return cv2.dilate(_as_bytes(mask), _make_disc(radius)).view(bool)


def erode(mask: Mask, radius: int) -> Mask:
    """Shrink the mask by a disc."""
    return cv2.erode(_as_bytes(mask), _make_disc(radius)).view(bool)


def open_mask(mask: Mask, radius: int) -> Mask:
    """Erode and then dilate, which removes specks and thin lines."""
    return dilate(erode(mask, radius), radius)


def close_mask(mask: Mask, radius: int) -> Mask:
    """Dilate and then erode, which fills small holes and narrow gaps."""
    return erode(dilate(mask, radius), radius)


def find_bounding_window(mask: Mask, margin: int) -> Window:
    """Return the rows and columns that enclose the mask with a margin, clipped to the image."""
    left, top, width, height = cv2.boundingRect(_as_bytes(mask))
    return np.s_[max(top - margin, 0) : top + height + margin, max(left - margin, 0) : left + width + margin]


def fill_convex_hull(mask: Mask) -> Mask:
    """Return the pixels inside the mask's convex hull."""
    outlines, _ = cv2.findContours(mask.astype(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    hull = np.zeros(mask.shape, np.uint8)
    if outlines:
        cv2.fillConvexPoly(hull, cv2.convexHull(np.concatenate(outlines)), 1)
    return hull.astype(bool)


def merge_masks(masks: Sequence[Mask], like: Mask) -> Mask:
    """Return the union of the masks, or an empty mask with the shape of `like` if there are none."""
    return reduce(np.logical_or, masks, np.zeros_like(like))


def split_components(mask: Mask, min_pixels: int = 1) -> list[Mask]:
    """Return the connected components that have at least `min_pixels` pixels, largest first."""
    _, labels, statistics, _ = cv2.connectedComponentsWithStats(_as_bytes(mask))
    areas = statistics[1:, cv2.CC_STAT_AREA]
    return [labels == index + 1 for index in np.argsort(-areas, kind="stable") if areas[index] >= min_pixels]


@cache
def _make_disc(radius: int) -> NDArray[np.uint8]:
    return np.asarray(cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * radius + 1,) * 2), np.uint8)


def _as_bytes(mask: Mask) -> NDArray[np.uint8]:
    return np.ascontiguousarray(mask).view(np.uint8)
