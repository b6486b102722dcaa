"""Teaches the inpainter the simulator's frame after a move, from the frame before it."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch

from premotor.tools.subgoals.generation import diffusion
from premotor.tools.subgoals.generation.compositing import sketch
from premotor.training.checkpoints import OnStep
from premotor.training.pictures import loop
from premotor.training.pictures.data import demonstrations, jitter

BATCH = 12


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    steps: int = 1500


def train(recipe: Recipe, out: Path, on_step: OnStep) -> None:
    torch.manual_seed(recipe.seed)
    network, noising, tiles = diffusion.network(), diffusion.scheduler(), _tiles(recipe)
    network = network.to(memory_format=torch.channels_last)
    torch.nn.init.zeros_(network.conv_out.weight)  # It starts out as a smooth cut and paste.
    torch.nn.init.zeros_(network.conv_out.bias)
    noising.set_timesteps(diffusion.STEPS)
    # A tile that pasting gets wrong is drawn more often.
    chances = (tiles[:, :4] - tiles[:, 4:8]).abs().mul(tiles[:, -1:]).mean((1, 2, 3)).float().sqrt() + 0.01

    def loss_of() -> torch.Tensor:
        batch = tiles[torch.multinomial(chances, BATCH, replacement=True)].float()
        pictures = jitter(batch[:, :16].unflatten(1, (4, 4))).flatten(1, 2)
        given, region = torch.cat([pictures[:, 4:], batch[:, 16:]], 1), batch[:, -1:]
        change = (pictures[:, :4] - given[:, :4]) * region
        times = noising.timesteps[torch.randint(diffusion.STEPS, (BATCH,))]
        noisy = noising.add_noise(change, torch.randn_like(change), times)
        color, height = (diffusion.denoised(network, noisy, times, given) - change).split(3, 1)
        return (4 * color.square().sum() + 0.4 * color.abs().sum() + 2 * height.abs().sum()) / region.sum()

    loop.fit("inpainter", network, loss_of, recipe, out, on_step)


def _tiles(recipe: Recipe) -> torch.Tensor:
    """The true picture, and then the conditions."""
    found = []
    for demo in demonstrations(recipe.seed, recipe.scenes):
        drawn = sketch(demo.before, demo.leaving, demo.start, demo.end)
        layers = np.concatenate([demo.after.channels(), diffusion.conditions(drawn)])
        found += [layers[:, *window].astype(np.float16) for window in diffusion.tiles(drawn.region)]
    return torch.from_numpy(np.stack(found))
