"""Trains the baseline TransporterNet, which gets no language."""

from pathlib import Path

import torch

from premotor.tools.subgoals.transporter import BaselineTransporter
from premotor.training.checkpoints import StepCallback
from premotor.training.pictures import imitation
from premotor.training.pictures.imitation import Recipe

__all__ = ["Recipe", "train"]


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Write `transporter.safetensors` and its learning curve to `out`, resuming from any checkpoint there."""
    torch.manual_seed(recipe.seed)
    imitation.fit("transporter", BaselineTransporter(), lambda picture, request: (), recipe, out, on_step)
