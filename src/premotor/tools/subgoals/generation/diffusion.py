"""The shipped sub-goal generator: a small inpainting diffusion model that works on tiles of colour and height.

It denoises the difference between the true picture and the pasted one. The UNet gives its estimate as a matte between
the control image and the background, and a correction of colour, so it learns only what pasting gets wrong: the
object's edges, its shading, and the colour of what lay under it.
"""

import math
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch
from diffusers import DDIMScheduler, UNet2DModel
from numpy.typing import NDArray
from scipy import ndimage

from premotor.robots.cameras.heightmap import SHAPE, HeightMap, Mask
from premotor.tools.compute import inference
from premotor.tools.subgoals.generation.interface import MoveLayers
from premotor.tools.subgoals.weights import load_weights

TILE = 32
"""The side of a tile, in pixels."""
STEPS = 3
"""The number of denoising steps."""

_TILE_STRIDE = 26
_PICTURE_CHANNELS = 4
_CONDITION_CHANNELS = (4, 4, 4, 1, 1, 1)
"""The pasted picture, the background, the control image, the hole, the cover and the region."""

# How the UNet's output is read. The weights were trained with these values.
_EMPTY_COVER, _FULL_COVER = 0.02, 0.98
"""Below the first the matte is forced to the background, and above the second to the object."""
_FORCED_LOGIT = 20
_COVER_GAIN, _MATTE_GAIN = 5, 4
"""The matte's logit is the cover's distance from one half times the first, plus the UNet's output times the second."""
_HEIGHT_MATTE_SHARPNESS = 3
_COLOR_GAIN, _HEIGHT_GAIN = 0.25, 0.1
"""They scale the UNet's corrections of colour and of height."""


def build_network() -> UNet2DModel:
    """Return the untrained UNet. Its outputs are corrections of red, green, blue and height, and then the matte."""
    return UNet2DModel(
        sample_size=TILE,
        in_channels=_PICTURE_CHANNELS + sum(_CONDITION_CHANNELS),
        out_channels=_PICTURE_CHANNELS + 1,
        block_out_channels=(16, 32),
        down_block_types=("DownBlock2D",) * 2,
        up_block_types=("UpBlock2D",) * 2,
        layers_per_block=1,
        norm_num_groups=2,
        add_attention=False,
    )


def build_scheduler() -> DDIMScheduler:
    """Return the noise schedule, for training and for sampling. The model predicts the clean sample."""
    return DDIMScheduler(
        beta_schedule="squaredcos_cap_v2", prediction_type="sample", clip_sample=False, timestep_spacing="trailing"
    )


def stack_conditions(layers: MoveLayers) -> NDArray[np.float32]:
    """Return the conditioning, shape (15, H, W): three pictures, the pasted one first, and three masks."""
    pictures = [picture.channels() for picture in (layers.pasted, layers.background, layers.control)]
    return np.concatenate([*pictures, [layers.hole, layers.cover, layers.region]], dtype=np.float32)


def predict_difference(
    unet: UNet2DModel, noisy: torch.Tensor, timestep: torch.Tensor, conditions: torch.Tensor
) -> torch.Tensor:
    """Estimate the clean difference between the true picture and the pasted one.

    Colours blend at an edge. Heights do not, or the object would grow.

    Args:
        unet: From `build_network`.
        noisy: The noised difference, shape (B, 4, H, W).
        timestep: Its place in the noise schedule.
        conditions: From `stack_conditions`, shape (B, 15, H, W).

    Returns:
        The estimate, of the shape of `noisy`. It is 0 outside the region.
    """
    output = unet(torch.cat([noisy, conditions], 1).contiguous(memory_format=torch.channels_last), timestep).sample
    color_correction, height_correction, matte_correction = output.split([3, 1, 1], 1)
    pasted, background, control, _, cover, region = conditions.split(list(_CONDITION_CHANNELS), 1)

    matte_logit = _COVER_GAIN * (cover - 0.5) + _MATTE_GAIN * matte_correction
    matte_logit = matte_logit.masked_fill(cover < _EMPTY_COVER, -_FORCED_LOGIT)
    matte_logit = matte_logit.masked_fill(cover > _FULL_COVER, _FORCED_LOGIT)
    height_matte = torch.sigmoid(_HEIGHT_MATTE_SHARPNESS * matte_logit)
    rise = _HEIGHT_GAIN * height_correction
    if not unet.training:  # The rise only makes up for the soft matte that gradients need. In use it would be noise.
        rise, height_matte = torch.zeros_like(rise), height_matte.round()

    # The control image is multiplied by the cover, so dividing by that gives the object's own colour and height.
    divisor = cover.clamp(min=_EMPTY_COVER)
    object_color = ((control[:, :3] + 1) / divisor - 1).clamp(max=1)
    color = background[:, :3].lerp(object_color, matte_logit.sigmoid()) + _COLOR_GAIN * color_correction
    height = background[:, 3:].lerp(control[:, 3:] / divisor, height_matte) + rise
    return (torch.cat([color, height], 1) - pasted) * region


def cover_with_tiles(region: Mask) -> Iterator[tuple[slice, slice]]:
    """Yield the rows and the columns of overlapping tiles that cover a region."""
    labels, _ = ndimage.label(region)
    for rows, columns in ndimage.find_objects(labels):
        for top in _tile_starts(rows, SHAPE[0]):
            for left in _tile_starts(columns, SHAPE[1]):
                tile = np.s_[top : top + TILE, left : left + TILE]
                if region[tile].any():
                    yield tile


def _tile_starts(span: slice, picture_side: int) -> NDArray[np.int_]:
    """Return the starts of the fewest tiles that cover a span and a pixel at each end, centred on it."""
    length = span.stop - span.start + 2
    count = 1 + max(math.ceil((length - TILE) / _TILE_STRIDE), 0)
    first = (span.start + span.stop - TILE - _TILE_STRIDE * (count - 1)) // 2
    return (first + _TILE_STRIDE * np.arange(count)).clip(0, picture_side - TILE)


class Inpainter:
    """A `SubgoalGenerator` that runs the diffusion model."""

    def __init__(self, folder: Path | None = None) -> None:
        """Load `inpainter.safetensors` from a folder, or else the shipped weights."""
        self._network = load_weights(build_network(), "inpainter", folder)

    def imagine(self, layers: MoveLayers, name: str, seed: int) -> HeightMap:
        """Repaint the pasted picture within the region. The object's name is not used."""
        tiles = list(cover_with_tiles(layers.region))
        if not tiles:
            return layers.pasted
        conditions = stack_conditions(layers)
        differences = self._sample(torch.from_numpy(np.stack([conditions[:, *tile] for tile in tiles])), seed)

        # Where tiles overlap, a pixel comes from the one in which it is farthest from the edge.
        from_ends = np.minimum(np.arange(TILE), np.arange(TILE)[::-1]) + 1
        inset = np.minimum.outer(from_ends, from_ends)
        pasted = conditions[:_PICTURE_CHANNELS]
        painted, best_inset = pasted.copy(), np.zeros(SHAPE)
        for tile, difference in zip(tiles, differences, strict=True):
            painted[:, *tile] = np.where(inset > best_inset[tile], pasted[:, *tile] + difference, painted[:, *tile])
            best_inset[tile] = np.maximum(best_inset[tile], inset)
        return layers.pasted.patched(HeightMap.from_channels(painted), layers.region)

    def _sample(self, conditions: torch.Tensor, seed: int) -> NDArray[np.float32]:
        """Denoise a batch of tiles with DDIM, and return the last estimate of each one's difference."""
        noise_schedule = build_scheduler()
        noise_schedule.set_timesteps(STEPS)
        generator = torch.Generator().manual_seed(seed)
        sample = torch.randn(len(conditions), _PICTURE_CHANNELS, TILE, TILE, generator=generator)
        with inference():
            for timestep in noise_schedule.timesteps:
                estimate = predict_difference(self._network, sample, timestep, conditions)
                sample = noise_schedule.step(estimate, timestep, sample).prev_sample
        return estimate.numpy()
