"""Simple disturbances of a rendered frame: noise, missing depth and another light. See also `realistic_camera`."""

from dataclasses import replace
from random import Random

import mujoco
import numpy as np
from scipy import ndimage

from premotor.robots.interface import Frame

_COLOR_NOISE = 2
"""A standard deviation, out of 255."""
_PATCH_SIZE = 2.5
"""The correlation length of the patches of missing depth, in pixels."""
_MAX_LIGHT_SLOPE = 0.8
"""How far the light's direction may lean along x and along y, for each unit that it points down."""
_MAX_WARMTH = 0.08
_BRIGHTNESS_RANGE = (0.65, 1.15)
_AMBIENT_SHARE_RANGE = (0.35, 0.65)


def add_noise(frame: Frame, seed: int, noise: float = 0.003, missing: float = 0.05) -> Frame:
    """Return a copy of a frame with normal noise on its depth and colour, and with some depths missing.

    Args:
        frame: An exact rendering.
        seed: Fixes the noise.
        noise: The standard deviation of the depth, in metres.
        missing: The share of the depths that are lost: half as single pixels, and half in patches.
    """
    rng, shape = np.random.default_rng(seed), frame.depth.shape
    patches = ndimage.gaussian_filter(rng.normal(size=shape), _PATCH_SIZE)
    is_lost = (rng.random(shape) < missing / 2) | (patches > np.quantile(patches, 1 - missing / 2))
    depth = np.where(is_lost | (frame.depth == 0), 0, frame.depth + rng.normal(0, noise, shape))
    rgb = (frame.rgb + rng.normal(0, _COLOR_NOISE, frame.rgb.shape)).clip(0, 255)
    return replace(frame, rgb=rgb.astype(np.uint8), depth=depth.astype(np.float32))


def relight(model: mujoco.MjModel, rng: Random) -> None:
    """Change a model's light in place: from another side, 0.65 to 1.15 times as bright, up to 8% warmer or cooler."""
    slopes = [rng.uniform(-_MAX_LIGHT_SLOPE, _MAX_LIGHT_SLOPE) for _ in range(2)]
    direction = np.array([*slopes, -1])
    warmth = rng.uniform(-_MAX_WARMTH, _MAX_WARMTH)
    light = rng.uniform(*_BRIGHTNESS_RANGE) * np.array([1 + warmth, 1, 1 - warmth])
    ambient_share = rng.uniform(*_AMBIENT_SHARE_RANGE)
    model.light_dir[0] = direction / np.linalg.norm(direction)
    model.vis.headlight.ambient = light * ambient_share
    model.light_diffuse[0] = light * (1 - ambient_share)
