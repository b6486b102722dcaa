"""What real cameras add to the UR5e's exact picture from above, once three of their views have been fused into it."""

import cv2
import numpy as np

from premotor.envs.mujoco import realistic_camera as wrist
from premotor.robots.cameras.heightmap import CAMERA_HEIGHT, PIXEL, SHAPE, HeightMap

_HEIGHT_NOISE = wrist.DEPTH_NOISE / 3**0.5
"""A standard deviation in metres: that of one stereo camera, averaged over three."""
_NOISE_CORRELATION = 0.6
"""In pixels of the height map, which are larger than a camera's."""
_HOLE_SHARE, _EDGE_HOLE_SHARE = 0.003, 0.03
"""The share of all pixels, and of those on edges, that none of the three cameras reads."""
_EDGE_STEP = 0.015
_COLOR_NOISE = 3.0
_BRIGHTNESS_RANGE = (0.95, 1.05)
"""Narrower than the wrist camera's, since a fixed camera's exposure can be fixed too."""


class RealisticOverheadCamera:
    """Adds a textured table, noise, holes and a calibration error. The seed fixes all but the noise and the holes."""

    def __init__(self, seed: int) -> None:
        self._seed = seed
        rng = np.random.default_rng([seed, 0])
        texture = wrist.wood_texture(rng, wrist.TABLE_COLORS[rng.integers(len(wrist.TABLE_COLORS))])
        self._table = cv2.resize(texture, SHAPE[::-1], interpolation=cv2.INTER_AREA)
        self._gain = rng.uniform(*_BRIGHTNESS_RANGE)
        bearing = rng.uniform(0, 2 * np.pi)
        self._error = cv2.getRotationMatrix2D(
            (SHAPE[1] / 2, SHAPE[0] / 2), rng.choice((-1, 1)) * wrist.ROTATION_ERROR, 1
        )
        self._error[:, 2] += wrist.TRANSLATION_ERROR / PIXEL * np.array([np.cos(bearing), np.sin(bearing)])

    def capture(self, exact: HeightMap, shot: int) -> HeightMap:
        """Return the picture as the cameras would report it. A hole has the height at which its depth is 0.

        Args:
            exact: A rendering of the objects on a plain table.
            shot: Seeds the noise. Any number that differs between pictures will do.
        """
        rng = np.random.default_rng([self._seed, 1, shot])
        rgb, height = (
            cv2.warpAffine(layer, self._error, SHAPE[::-1], flags=cv2.INTER_NEAREST)
            for layer in (exact.rgb, exact.height)
        )
        lit = np.where(height[..., None] > 0, rgb, self._table) * self._gain + rng.normal(0, _COLOR_NOISE, rgb.shape)
        is_edge = cv2.morphologyEx(height, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8)) > _EDGE_STEP
        is_hole = rng.random(SHAPE) < np.where(is_edge, _EDGE_HOLE_SHARE, _HOLE_SHARE)
        noisy = height + _HEIGHT_NOISE * wrist.smooth_noise(rng, SHAPE, _NOISE_CORRELATION, _NOISE_CORRELATION)
        return HeightMap(lit.clip(0, 255).astype(np.uint8), np.where(is_hole, CAMERA_HEIGHT, noisy).astype(np.float32))
