"""The default sub-goal generator: a small inpainting diffusion model that works on tiles of colour and height.

It denoises the difference between the true picture and the pasted one. The UNet gives its estimate as a matte between
the control image and the background, and a correction of colour, so it learns only what pasting gets wrong: the
object's edges, its shading, and the colour of what lay under it.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
import torch
from diffusers import DDIMScheduler, UNet2DModel
from scipy import ndimage

from premotor.robots.cameras.heightmap import SHAPE, HeightMap, Mask
from premotor.tools.subgoals.generation.compositing import Sketch
from premotor.tools.subgoals.weights import load

TILE = 32
STEPS = 3

_STRIDE = 26
_CONDITIONS = 15


def network() -> Any:
    return UNet2DModel(
        sample_size=TILE,
        in_channels=4 + _CONDITIONS,
        out_channels=5,
        block_out_channels=(16, 32),
        down_block_types=("DownBlock2D",) * 2,
        up_block_types=("UpBlock2D",) * 2,
        layers_per_block=1,
        norm_num_groups=2,
        add_attention=False,
    )


def scheduler() -> Any:
    return DDIMScheduler(
        beta_schedule="squaredcos_cap_v2", prediction_type="sample", clip_sample=False, timestep_spacing="trailing"
    )


def conditions(sketch: Sketch) -> Any:
    """Three pictures of four channels, the pasted one first, and then three masks, the region last."""
    pictures = [picture.channels() for picture in (sketch.pasted, sketch.background, sketch.control)]
    return np.concatenate([*pictures, [sketch.hole, sketch.cover, sketch.region]], dtype=np.float32)


def denoised(unet: Any, noisy: torch.Tensor, time: torch.Tensor, given: torch.Tensor) -> torch.Tensor:
    """The estimate of the clean difference. Colours blend at an edge; heights do not, or the object would grow."""
    output = unet(torch.cat([noisy, given], 1).contiguous(memory_format=torch.channels_last), time).sample
    pasted, background, control, _, cover, region = given.split([4, 4, 4, 1, 1, 1], 1)
    share = cover.clamp(min=0.02)
    logit = (5 * (cover - 0.5) + 4 * output[:, 4:]).masked_fill(cover < 0.02, -20).masked_fill(cover > 0.98, 20)
    rise, solid = 0.1 * output[:, 3:4], torch.sigmoid(3 * logit)
    if not unet.training:  # The rise only makes up for the soft matte that gradients need. In use it would be noise.
        rise, solid = torch.zeros_like(rise), solid.round()
    own = ((control[:, :3] + 1) / share - 1).clamp(max=1)
    color = background[:, :3].lerp(own, logit.sigmoid()) + 0.25 * output[:, :3]
    height = background[:, 3:].lerp(control[:, 3:] / share, solid) + rise
    return (torch.cat([color, height], 1) - pasted) * region


def tiles(region: Mask) -> Iterator[tuple[slice, slice]]:
    """Overlapping windows that cover the region."""
    for box in ndimage.find_objects(ndimage.label(region)[0]):
        starts = []
        for span, side in zip(box, SHAPE, strict=True):
            count = 1 + max(-(-(span.stop - span.start + 2 - TILE) // _STRIDE), 0)
            first = (span.start + span.stop - TILE - _STRIDE * (count - 1)) // 2
            starts.append((first + _STRIDE * np.arange(count)).clip(0, side - TILE))
        windows = (np.s_[row : row + TILE, column : column + TILE] for row in starts[0] for column in starts[1])
        yield from (window for window in windows if region[window].any())


class Inpainter:
    def __init__(self, folder: Path | None = None) -> None:
        self._network = load(network(), "inpainter", folder)

    def imagine(self, sketch: Sketch, name: str, seed: int) -> HeightMap:
        given, region = conditions(sketch), sketch.region
        if not (windows := list(tiles(region))):
            return sketch.pasted
        changes = self._denoise(torch.from_numpy(np.stack([given[:, *window] for window in windows])), seed)
        middle = np.minimum(np.arange(TILE), np.arange(TILE)[::-1]) + 1
        inward, best, painted = np.minimum.outer(middle, middle), np.zeros(SHAPE), given[:4].copy()
        for window, change in zip(windows, changes, strict=True):  # Each pixel from the tile that it is deepest in.
            deeper = inward > best[window]
            painted[:, *window] = np.where(deeper, given[:4, *window] + change, painted[:, *window])
            best[window] = np.maximum(best[window], inward)
        return sketch.pasted.patched(HeightMap.from_channels(painted), region)

    def _denoise(self, given: torch.Tensor, seed: int) -> Any:
        steps = scheduler()
        steps.set_timesteps(STEPS)
        sample = torch.randn(len(given), 4, TILE, TILE, generator=torch.Generator().manual_seed(seed))
        with torch.inference_mode():
            for time in steps.timesteps:
                guess = denoised(self._network, sample, time, given)
                sample = steps.step(guess, time, sample).prev_sample
        return guess.numpy()
