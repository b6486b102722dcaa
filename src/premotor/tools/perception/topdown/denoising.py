"""Turns a noisy frame from above into the clean height map that the detector, the generator and the policy expect."""

import cv2
import numpy as np
from scipy import ndimage

from premotor.robots.cameras.heightmap import CAMERA_HEIGHT, SHAPE, TABLE_COLOR, HeightMap
from premotor.robots.interface import Frame
from premotor.tools.perception.preprocessing.depth_filter import EXACT_DEPTH_NOISE, estimate_noise

_WINDOW = 7
"""The side of the smoothing window, in pixels."""
_SAME_SURFACE_SIGMAS = 3
_SAME_COLOR = 14
"""Neighbours are averaged if their heights and their colours, out of 255, differ by no more than these."""
_TABLE_SIGMAS = 2.5
"""A pixel that is lower than this many times the noise is the table's, unless it is enclosed by an object."""


def clean_height_map(frame: Frame) -> HeightMap:
    """Fill a frame's holes, smooth each surface, and make the table flat and plain. An exact frame is left as it is."""
    noise = estimate_noise(frame)
    if noise < EXACT_DEPTH_NOISE or frame.depth.shape != SHAPE:
        return HeightMap.fuse([frame])
    _, nearest = ndimage.distance_transform_edt(frame.depth == 0, return_indices=True)
    height, rgb = (CAMERA_HEIGHT - frame.depth)[tuple(nearest)], frame.rgb[tuple(nearest)].astype(np.float32)

    layers = np.stack([*rgb.transpose(2, 0, 1), height])
    tolerances = np.array([_SAME_COLOR] * 3 + [_SAME_SURFACE_SIGMAS * noise], np.float32)[:, None, None]
    padded = np.pad(layers, [(0, 0)] + [(_WINDOW // 2,) * 2] * 2, mode="edge")
    total, count = np.zeros_like(layers), np.zeros(SHAPE, np.float32)
    for row, column in np.ndindex(_WINDOW, _WINDOW):
        shifted = padded[:, row : row + SHAPE[0], column : column + SHAPE[1]]
        is_alike = (np.abs(shifted - layers) < tolerances).all(axis=0)
        total += shifted * is_alike
        count += is_alike
    smooth = (total / count).transpose(1, 2, 0)

    raised = smooth[..., 3] > _TABLE_SIGMAS * noise
    solid = cv2.morphologyEx(
        (smooth[..., 3] > 2 * _TABLE_SIGMAS * noise).astype(np.uint8), cv2.MORPH_CLOSE, np.ones((3, 3), np.uint8)
    )
    is_object = ndimage.binary_fill_holes(solid) & (smooth[..., 3] > noise)
    is_object |= ndimage.binary_opening(raised, np.ones((3, 3)))
    clean_rgb = np.where(is_object[..., None], smooth[..., :3].round(), TABLE_COLOR).astype(np.uint8)
    return HeightMap(clean_rgb, np.where(is_object, smooth[..., 3], 0).astype(np.float32))
