"""Teaches the language-blind baseline one task, from the oracle's demonstrations on its seen split."""

from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
import torch

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import oracle, tasks
from premotor.envs.ravens.demonstrations import Demo, demonstrate
from premotor.robots.cameras.heightmap import SHAPE, to_pixel
from premotor.tools.subgoals.policy import transport
from premotor.tools.subgoals.transporter import KERNEL, STRIDE, TURNS, BlindTransporter
from premotor.training.checkpoints import OnStep
from premotor.training.pictures import loop


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    steps: int = 1500
    scenes: int = 100
    learning_rate: float = 2e-3
    task: str = "bowls"
    objects: str | None = None


def train(recipe: Recipe, out: Path, on_step: OnStep) -> None:
    torch.manual_seed(recipe.seed)
    network = BlindTransporter()
    demos = cache(partial(_demos, recipe))  # A training that has finished needs none.

    def loss() -> torch.Tensor:
        return _loss(network, demos()[torch.randint(len(demos()), ())])

    loop.fit("transporter", network, loss, recipe, out, on_step)


def _demos(recipe: Recipe) -> list[Demo]:
    rng, types, demos = Random(f"transporter/{recipe.seed}"), ur5e_types(recipe.objects), list[Demo]()
    for _ in range(recipe.scenes):
        packing = recipe.task == "packing"
        task = (
            tasks.packing(rng, types, tasks.split_of(recipe.objects, "seen")) if packing else tasks.bowls(rng, "seen")
        )
        demos += demonstrate(task, types, rng)
    return demos


def _loss(network: BlindTransporter, demo: Demo) -> torch.Tensor:
    """On the picture as it is, or mirrored either way."""
    action = oracle.action(demo.before, demo.leaving, demo.start, demo.end)
    flips = (torch.rand(2) < 0.5).numpy()
    picture = torch.from_numpy(demo.before.channels()).flip((1 + np.flatnonzero(flips)).tolist())
    pixels = np.array([to_pixel(*action.pick[:2]), to_pixel(*action.place[:2])])
    pick, place = (np.where(flips, np.subtract(SHAPE, 1) - pixels, pixels) - (STRIDE - 1) / 2) / STRIDE
    turn = int(torch.sin(TURNS - action.turn * (-1) ** flips.sum()).abs().argmin())
    picks, query, key = network(picture)
    places = transport(query, pick.round().astype(int).tolist(), key[None], TURNS, KERNEL)[0]
    return _surprise(picks[None], 0, pick) + _surprise(places, turn, place)


def _surprise(logits: torch.Tensor, plane: int, at: Any) -> torch.Tensor:
    rows, columns = (torch.arange(side) - float(middle) for side, middle in zip(logits.shape[1:], at, strict=True))
    blob = torch.exp(-(rows[:, None] ** 2 + columns**2) / 2)
    return -(blob * (logits[plane] - logits.logsumexp((0, 1, 2)))).sum() / blob.sum()
