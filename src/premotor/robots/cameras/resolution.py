"""Reduces a large frame to the size at which geometry is measured, and keeps its colour image for reading labels."""

import math
from dataclasses import replace

from premotor.robots.interface import Frame

WORKING_WIDTH = 1000
"""A picture that is wider than this, in pixels, is subsampled, since the detector keeps a point every 3 mm."""


def to_working_size(frame: Frame) -> Frame:
    """Return a wide frame with only every so many rows and columns, and its own colour image as `full_rgb`."""
    step = math.ceil(frame.depth.shape[1] / WORKING_WIDTH)
    if step == 1:
        return frame
    rgb, depth = frame.rgb[::step, ::step].copy(), frame.depth[::step, ::step].copy()
    intrinsics = frame.intrinsics / [[step], [step], [1]]
    full_rgb = frame.rgb if frame.full_rgb is None else frame.full_rgb
    return replace(frame, rgb=rgb, depth=depth, intrinsics=intrinsics, full_rgb=full_rgb)
