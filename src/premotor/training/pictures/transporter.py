"""Trains the baseline Transporter, which gets no language, on the oracle's demonstrations of one task's seen split."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random

import numpy as np
import torch
from numpy.typing import NDArray

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import oracle, tasks
from premotor.envs.ravens.demonstrations import Demonstration, demonstrate
from premotor.robots.cameras.heightmap import SHAPE, to_pixel
from premotor.tools.subgoals.policy import transport
from premotor.tools.subgoals.transporter import KERNEL, STRIDE, TURNS, BaselineTransporter
from premotor.training.checkpoints import StepCallback
from premotor.training.pictures import loop

_MIRROR_PROBABILITY = 0.5
"""The chance that a picture is mirrored along each of its two axes."""


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    """The settings of a run.

    Attributes:
        task: "bowls" or "packing".
        objects: The folder of the objects to pack; None for the built-in ones.
    """

    steps: int = 1500
    scenes: int = 100
    learning_rate: float = 2e-3
    task: str = "bowls"
    objects: str | None = None


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Write `transporter.safetensors` to `out`, resuming from any checkpoint there."""
    torch.manual_seed(recipe.seed)
    network = BaselineTransporter()
    get_demos = cache(partial(_generate_demonstrations, recipe))  # Lazy, since a finished run needs none.

    def compute_loss() -> torch.Tensor:
        demos = get_demos()
        return _demonstration_loss(network, demos[torch.randint(len(demos), ())])

    loop.fit("transporter", network, compute_loss, recipe, out, on_step)


def _generate_demonstrations(recipe: Recipe) -> list[Demonstration]:
    rng = Random(f"transporter/{recipe.seed}")
    types = ur5e_types(recipe.objects)
    demos: list[Demonstration] = []
    for _ in range(recipe.scenes):
        if recipe.task == "packing":
            task = tasks.sample_packing_task(rng, types, tasks.names_in_split(recipe.objects, "seen"))
        else:
            task = tasks.sample_bowls_task(rng, "seen")
        demos += demonstrate(task, types, rng)
    return demos


def _demonstration_loss(network: BaselineTransporter, demo: Demonstration) -> torch.Tensor:
    """Score the network's pick and place on the picture before the move, mirrored at random."""
    action = oracle.plan_action(demo.before, demo.mask_before, demo.start, demo.end)
    is_mirrored = (torch.rand(2) < _MIRROR_PROBABILITY).numpy()  # For the rows and for the columns.
    mirrored_axes = (1 + np.flatnonzero(is_mirrored)).tolist()  # Axis 0 holds the channels.
    picture = torch.from_numpy(demo.before.channels()).flip(mirrored_axes)

    pixels = np.array([to_pixel(*action.pick[:2]), to_pixel(*action.place[:2])])
    pixels = np.where(is_mirrored, np.subtract(SHAPE, 1) - pixels, pixels)
    pick, place = (pixels - (STRIDE - 1) / 2) / STRIDE  # At the network's resolution.
    turn = action.turn * (-1) ** is_mirrored.sum()  # Each mirroring reverses it.
    turn_index = int(torch.sin(TURNS - turn).abs().argmin())  # The nearest, up to half a turn.

    pick_logits, query, key = network(picture)
    place_logits = transport(query, pick.round().astype(int).tolist(), key[None], TURNS, KERNEL)[0]
    return _cross_entropy(pick_logits[None], 0, pick) + _cross_entropy(place_logits, turn_index, place)


def _cross_entropy(logits: torch.Tensor, plane: int, centre: NDArray[np.float64]) -> torch.Tensor:
    """Compute the cross entropy of one softmax over all the logits, against a Gaussian with a sigma of one pixel.

    Args:
        logits: Shape (planes, H, W).
        plane: The plane that holds the Gaussian.
        centre: Its (row, column), in pixels.
    """
    height, width = logits.shape[1:]
    rows = torch.arange(height) - float(centre[0])
    columns = torch.arange(width) - float(centre[1])
    target = torch.exp(-(rows[:, None] ** 2 + columns**2) / 2)
    log_probabilities = logits[plane] - logits.logsumexp((0, 1, 2))
    return -(target * log_probabilities).sum() / target.sum()
