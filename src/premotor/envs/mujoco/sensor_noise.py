"""What a real camera adds to the simulated one's frames."""

from dataclasses import replace
from random import Random
from typing import Any

import numpy as np
from scipy import ndimage

from premotor.robots.interface import Frame


def noisy(frame: Frame, seed: int, noise: float = 0.003, missing: float = 0.05) -> Frame:
    """Normal noise on each depth, and a share missing: half of it as single pixels, and half in patches."""
    rng, shape = np.random.default_rng(seed), frame.depth.shape
    patches = ndimage.gaussian_filter(rng.normal(size=shape), 2.5)
    lost = (rng.random(shape) < missing / 2) | (patches > np.quantile(patches, 1 - missing / 2))
    depth = np.where(lost | (frame.depth == 0), 0, frame.depth + rng.normal(0, noise, shape))
    rgb = (frame.rgb + rng.normal(0, 2, frame.rgb.shape)).clip(0, 255)
    return replace(frame, rgb=rgb.astype(np.uint8), depth=depth.astype(np.float32))


def relight(model: Any, rng: Random) -> None:
    """From another side, 0.65 to 1.15 times as bright, and up to 8% warmer or cooler."""
    direction = np.array([rng.uniform(-0.8, 0.8), rng.uniform(-0.8, 0.8), -1])
    warmth, brightness, ambient = rng.uniform(-0.08, 0.08), rng.uniform(0.65, 1.15), rng.uniform(0.35, 0.65)
    light = brightness * np.array([1 + warmth, 1, 1 - warmth])
    model.light_dir[0] = direction / np.linalg.norm(direction)
    model.vis.headlight.ambient, model.light_diffuse[0] = light * ambient, light * (1 - ambient)
