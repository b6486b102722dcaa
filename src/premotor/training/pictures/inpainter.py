"""Trains the inpainter to predict the simulator's picture after a move, from the picture before it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from premotor.tools.subgoals.generation import diffusion
from premotor.tools.subgoals.generation.compositing import compose_layers
from premotor.training.checkpoints import StepCallback
from premotor.training.pictures import loop
from premotor.training.pictures.augmentation import jitter_colors
from premotor.training.pictures.demonstrations import generate_demonstrations

BATCH_SIZE = 12
"""Tiles in a batch."""

# A tile's channels are four pictures (the true one, the pasted one, the background and the control image), and then
# three masks, of which the last is the region to paint.
_PICTURES = 4
_CHANNELS_PER_PICTURE = 4
_TRUE_PICTURE = slice(0, _CHANNELS_PER_PICTURE)
_PASTED_PICTURE = slice(_CHANNELS_PER_PICTURE, 2 * _CHANNELS_PER_PICTURE)
_CONDITIONS = slice(_CHANNELS_PER_PICTURE, None)
_REGION = slice(-1, None)

_MIN_SAMPLING_WEIGHT = 0.01
"""Added to every tile's weight, so that a tile that pasting gets right is still drawn at times."""

# The weights of the loss's terms, which are summed over the region.
_COLOR_L2_WEIGHT = 4
_COLOR_L1_WEIGHT = 0.4
_HEIGHT_L1_WEIGHT = 2


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    """The settings of a run. The defaults are those of the shipped weights."""

    steps: int = 1500


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Write `inpainter.safetensors` to `out`, resuming from any checkpoint there."""
    torch.manual_seed(recipe.seed)
    network = diffusion.build_network().to(memory_format=torch.channels_last)
    torch.nn.init.zeros_(network.conv_out.weight)  # With no output of its own, it starts as a smooth cut and paste.
    torch.nn.init.zeros_(network.conv_out.bias)
    scheduler = diffusion.build_scheduler()
    scheduler.set_timesteps(diffusion.STEPS)
    tiles = _collect_tiles(recipe)
    sampling_weights = _weigh_tiles(tiles)

    def compute_loss() -> torch.Tensor:
        batch = _augment(tiles[torch.multinomial(sampling_weights, BATCH_SIZE, replacement=True)].float())
        region = batch[:, _REGION]
        difference = (batch[:, _TRUE_PICTURE] - batch[:, _PASTED_PICTURE]) * region
        timesteps = scheduler.timesteps[torch.randint(diffusion.STEPS, (BATCH_SIZE,))]
        noisy = scheduler.add_noise(difference, torch.randn_like(difference), timesteps)
        error = diffusion.predict_difference(network, noisy, timesteps, batch[:, _CONDITIONS]) - difference
        color_error, height_error = error.split(3, 1)
        total = (
            _COLOR_L2_WEIGHT * color_error.square().sum()
            + _COLOR_L1_WEIGHT * color_error.abs().sum()
            + _HEIGHT_L1_WEIGHT * height_error.abs().sum()
        )
        return total / region.sum()

    loop.fit("inpainter", network, compute_loss, recipe, out, on_step)


def _collect_tiles(recipe: Recipe) -> torch.Tensor:
    """Cut the region to paint of every demonstration into tiles, of shape (tiles, channels, H, W)."""
    tiles = []
    for demo in generate_demonstrations(recipe.seed, recipe.scenes):
        layers = compose_layers(demo.before, demo.mask_before, demo.start, demo.end)
        channels = np.concatenate([demo.after.channels(), diffusion.stack_conditions(layers)])
        tiles += [channels[:, *window].astype(np.float16) for window in diffusion.cover_with_tiles(layers.region)]
    return torch.from_numpy(np.stack(tiles))


def _weigh_tiles(tiles: torch.Tensor) -> torch.Tensor:
    """Return each tile's sampling weight. One that pasting gets wrong is drawn more often."""
    pasting_error = (tiles[:, _TRUE_PICTURE] - tiles[:, _PASTED_PICTURE]).abs() * tiles[:, _REGION]
    return pasting_error.mean((1, 2, 3)).float().sqrt() + _MIN_SAMPLING_WEIGHT


def _augment(batch: torch.Tensor) -> torch.Tensor:
    """Jitter the colours of each tile's pictures, and leave its masks as they are."""
    picture_channels = _PICTURES * _CHANNELS_PER_PICTURE
    pictures = batch[:, :picture_channels].unflatten(1, (_PICTURES, _CHANNELS_PER_PICTURE))
    return torch.cat([jitter_colors(pictures).flatten(1, 2), batch[:, picture_channels:]], 1)
