"""Filters a real sensor's depth image: its holes, its noise, and the flying pixels at the edges of objects."""

from dataclasses import replace

import cv2
import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.limits import Limits
from premotor.robots.interface import Frame
from premotor.tools.perception.preprocessing.images import at_full_resolution
from premotor.tools.perception.preprocessing.masks import Mask, dilate

EXACT_DEPTH_NOISE = 0.0002
"""Depth with less noise than this, in metres, is taken to be a simulator's, and is not filtered."""
MEDIAN_ABS_NORMAL = 0.6745
"""The median absolute value of a standard normal variable. It turns a median into a standard deviation."""

_MIN_DEPTH = 0.15  # m. Whatever is nearer to the camera is the robot's own hand.
_MAX_HOLE_RADIUS = 2.5  # px. A hole is filled only this far from a reading.
_HIGH_NOISE = 0.0012  # m. Above this the filter's window is 5 x 5 pixels, and otherwise 3 x 3.
_SURFACE_SIGMAS = 3  # A neighbour is on the same surface within this many standard deviations,
_SURFACE_MARGIN = 0.002  # plus this many metres.

_OBSTACLE_MARGIN = 0.009  # m. Points this near to a fixed obstacle belong to it.
_ERASED_FRINGE = 12  # px. Holes in the depth this near to an erased region are erased with it.
_TABLE_BAND = 0.01  # m. Points this near to z = 0 give the table's colour.
_COLOR_STRIDE = 20  # Only every so many of them are used, for speed.


def estimate_noise(frame: Frame) -> float:
    """Estimate the standard deviation of the depth, in metres, from second differences along every fourth row."""
    rows = frame.depth[::4]
    left, middle, right = rows[:, :-4], rows[:, 2:-2], rows[:, 4:]
    differences = np.abs(left + right - 2 * middle)[(left > 0) & (middle > 0) & (right > 0)]
    if not differences.size:
        return 0.0
    # A second difference of independent noise has six times its variance.
    return float(np.median(differences)) / MEDIAN_ABS_NORMAL / 6**0.5


def filter_depth(frame: Frame, noise: float) -> Frame:
    """Smooth the depth and preserve its edges: each pixel becomes the mean of the neighbours on its own surface.

    Args:
        frame: The frame to filter.
        noise: The standard deviation of its depth, in metres.

    Returns:
        The frame with small holes filled. Pixels with too few such neighbours, or too near to the camera, get depth 0.
    """
    depth = np.where(frame.depth < _MIN_DEPTH, 0, frame.depth).astype(np.float32)
    if noise < EXACT_DEPTH_NOISE:
        return replace(frame, depth=depth)
    has_reading = depth > 0
    distances, nearest = ndimage.distance_transform_edt(~has_reading, return_indices=True)
    guide = cv2.medianBlur(np.where(distances < _MAX_HOLE_RADIUS, depth[tuple(nearest)], 0), 3)

    radius = 2 if noise > _HIGH_NOISE else 1
    height, width = depth.shape
    padded = np.pad(depth, radius)
    total, count = np.zeros_like(depth), np.zeros_like(depth)
    for row, column in np.ndindex(2 * radius + 1, 2 * radius + 1):
        shifted = padded[row : row + height, column : column + width]
        on_surface = (np.abs(shifted - guide) < _SURFACE_SIGMAS * noise + _SURFACE_MARGIN) & (shifted > 0)
        total += shifted * on_surface
        count += on_surface
    return replace(frame, depth=np.where(count > radius, total / np.maximum(count, 1), 0).astype(np.float32))


def remove_obstacles(frame: Frame, limits: Limits) -> Frame:
    """Erase the fixed obstacles of `limits` from the frame, since they would otherwise be detected as objects."""
    if not limits.obstacles:
        return frame
    points = frame.points()
    on_obstacle = np.any([zone.distances(points) < _OBSTACLE_MARGIN for zone in limits.obstacles], axis=0)
    return erase_pixels(frame, on_obstacle, points)


def erase_pixels(frame: Frame, mask: Mask, points: Array) -> Frame:
    """Clear the depth under a mask, and paint it in the table's colour so that it is not taken for a dark object.

    Args:
        frame: The frame to erase from.
        mask: The pixels to erase, shape (H, W).
        points: The result of `frame.points()`, which the caller already has.
    """
    table = (frame.depth > 0) & (np.abs(points[..., 2]) < _TABLE_BAND) & ~mask
    rgb, full_rgb = frame.rgb, frame.full_rgb
    if mask.any() and table.any():
        mask = mask | (dilate(mask, _ERASED_FRINGE) & (frame.depth == 0))
        table_color = np.median(frame.rgb[table][::_COLOR_STRIDE], axis=0).astype(np.uint8)
        rgb = np.where(mask[..., None], table_color, frame.rgb)
        if full_rgb is not None:
            full_rgb, (large_mask,) = full_rgb.copy(), at_full_resolution(frame, mask)[1]
            full_rgb[large_mask] = table_color
    return replace(frame, rgb=rgb, full_rgb=full_rgb, depth=np.where(mask, 0, frame.depth).astype(np.float32))
