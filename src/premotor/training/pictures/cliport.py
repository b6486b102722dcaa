"""Trains the baseline CLIPort, on the same demonstrations as the TransporterNet. SigLIP stays frozen."""

from pathlib import Path

import torch

from premotor.robots.cameras.heightmap import HeightMap
from premotor.tools.subgoals.cliport import Cliport, encode_picture, encode_request
from premotor.training.checkpoints import StepCallback
from premotor.training.pictures import imitation
from premotor.training.pictures.imitation import Recipe

__all__ = ["Recipe", "train"]


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Write `cliport.safetensors` and its learning curve to `out`, resuming from any checkpoint there."""
    torch.manual_seed(recipe.seed)
    network = Cliport()
    network.standardize_by(torch.stack([encode_request(task.request) for task in imitation.draw_tasks(recipe)]))

    def encode(picture: HeightMap, request: str) -> tuple[torch.Tensor, ...]:
        return encode_picture(picture), encode_request(request)

    imitation.fit("cliport", network, encode, recipe, out, on_step)
