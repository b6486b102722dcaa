"""Mends a depth picture from a real sensor: its holes, its noise, and the specks at the edges of objects."""

from dataclasses import replace

import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.limits import Limits
from premotor.robots.interface import Frame
from premotor.tools.perception.preprocessing.masks import Mask, dilated

QUIET = 0.0002
"""Noise below this is left alone."""

_FRINGE = 12
"""Pixels round an erased thing in which a hole in the depth is its own."""
_NEAREST = 0.15
"""What is nearer to the camera is the robot's own hand."""


def noise_of(frame: Frame) -> float:
    """The standard deviation of the depth, in metres, from how far pixels lie off the line through their neighbours."""
    rows = frame.depth[::4]
    left, middle, right = rows[:, :-4], rows[:, 2:-2], rows[:, 4:]
    bends = np.abs(left + right - 2 * middle)[(left > 0) & (middle > 0) & (right > 0)]
    return float(np.median(bends)) / 0.6745 / 6**0.5 if bends.size else 0.0


def filter_depth(frame: Frame, noise: float) -> Frame:
    """Each pixel becomes the mean of those neighbours that lie on its own surface."""
    depth = np.where(frame.depth < _NEAREST, 0, frame.depth).astype(np.float32)
    if noise < QUIET:
        return replace(frame, depth=depth)
    known = depth > 0
    gaps, nearest = ndimage.distance_transform_edt(~known, return_indices=True)
    guide = ndimage.median_filter(np.where(gaps < 2.5, depth[tuple(nearest)], 0), 3)
    reach = 1 + int(noise > 0.0012)
    padded, (height, width) = np.pad(depth, reach), depth.shape
    total, count = np.zeros_like(depth), np.zeros_like(depth)
    for row, column in np.ndindex(2 * reach + 1, 2 * reach + 1):
        shifted = padded[row : row + height, column : column + width]
        alike = (np.abs(shifted - guide) < 3 * noise + 0.002) & (shifted > 0)
        total += shifted * alike
        count += alike
    return replace(frame, depth=np.where(count > reach, total / np.maximum(count, 1), 0).astype(np.float32))


def without_obstacles(frame: Frame, limits: Limits) -> Frame:
    """With no reading on the fixed obstacles, which would otherwise be found again as objects."""
    if not limits.obstacles:
        return frame
    points = frame.points()
    hidden = np.any([zone.distances(points) < 0.009 for zone in limits.obstacles], axis=0)
    return erased(frame, hidden, points)


def erased(frame: Frame, mask: Mask, points: Array) -> Frame:
    """With no reading under the mask, and the table's colour there, so that the gap is not taken for a dark object."""
    table = (frame.depth > 0) & (np.abs(points[..., 2]) < 0.01) & ~mask
    if not mask.any() or not table.any():
        return replace(frame, depth=np.where(mask, 0, frame.depth).astype(np.float32))
    mask = mask | (dilated(mask, _FRINGE) & (frame.depth == 0))
    rgb = np.where(mask[..., None], np.median(frame.rgb[table][::20], axis=0).astype(np.uint8), frame.rgb)
    return replace(frame, rgb=rgb, depth=np.where(mask, 0, frame.depth).astype(np.float32))
