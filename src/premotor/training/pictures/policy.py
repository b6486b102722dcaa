"""Teaches the policy the oracle's pick and place, from the frames before and after it."""

import math
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import torch
from torch.nn import functional

from premotor.envs.ravens import oracle
from premotor.envs.ravens.demonstrations import Demo
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, to_pixel
from premotor.tools.subgoals.policy import FAR_BELOW, KERNEL, TURNS, Transporter, transport
from premotor.training.checkpoints import OnStep
from premotor.training.pictures import loop
from premotor.training.pictures.data import demonstrations, jitter

BATCH = 2
_RIVALS = (0, -1, 1, TURNS // 2)
"""Turns that every sample is scored on, in steps from the right one. Four more are drawn."""


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    steps: int = 3000


def train(recipe: Recipe, out: Path, on_step: OnStep) -> None:
    torch.manual_seed(recipe.seed)
    network, demos = Transporter(), demonstrations(recipe.seed, recipe.scenes)

    def loss_of() -> torch.Tensor:
        return torch.stack([_loss(network, demos[index]) for index in torch.randint(len(demos), (BATCH,))]).mean()

    loop.fit("policy", network, loss_of, recipe, out, on_step)


def _loss(network: Transporter, demo: Demo) -> torch.Tensor:
    """The network sees two windows, round the pick and round the place, since it ignores all that is unchanged."""
    action = oracle.action(demo.before, demo.leaving, demo.start, demo.end)
    pick, place = np.round(to_pixel(*action.pick[:2])), np.array(to_pixel(*action.place[:2]))
    corners = np.array([pick, place]).round().astype(int) - KERNEL // 2 + torch.randint(-4, 5, (2, 2)).numpy()
    corners = corners.clip(0, np.subtract(SHAPE, KERNEL))
    windows = torch.stack([_window(picture, corner) for picture in (demo.before, demo.after) for corner in corners])
    now, goal = jitter(windows[None])[0].split(2)
    picks, queries, keys = network(now, goal + 0.004 * torch.randn_like(goal))
    at = (int(pick[0] - corners[0, 0]), int(pick[1] - corners[0, 1]))
    steps = torch.cat([torch.tensor(_RIVALS), torch.randint(2, TURNS - 1, (4,))])
    places = transport(queries[0], at, keys, action.turn + steps * math.tau / TURNS)
    picks = torch.stack([picks[0], picks[1].masked_fill(_shared(corners[1], corners[0]), FAR_BELOW)])
    places = torch.stack([places[1], places[0].masked_fill(_shared(corners[0], corners[1]), FAR_BELOW)])
    return _surprise(picks, at, 1.5) + _surprise(places, place - corners[1], 0.5)


def _window(picture: HeightMap, corner: Any) -> torch.Tensor:
    window = np.s_[corner[0] : corner[0] + KERNEL, corner[1] : corner[1] + KERNEL]
    return torch.from_numpy(HeightMap(picture.rgb[window], picture.height[window]).channels())


def _shared(corner: Any, other: Any) -> torch.Tensor:
    """The pixels of one window that the other has too."""
    rows, columns = (torch.arange(KERNEL) + int(offset) for offset in corner - other)
    return ((rows >= 0) & (rows < KERNEL))[:, None] & (columns >= 0) & (columns < KERNEL)


def _surprise(logits: torch.Tensor, at: Any, spread: float) -> torch.Tensor:
    """Cross entropy over all the logits, against a small blob in their first plane."""
    rows, columns = (torch.arange(KERNEL) - float(middle) for middle in at)
    first = functional.log_softmax(logits.flatten(), 0)[: KERNEL**2]
    blob = torch.exp(-(rows[:, None] ** 2 + columns**2) / (2 * spread**2)).flatten() * (first > FAR_BELOW / 2)
    return -(blob * first).sum() / blob.sum().clamp(min=1e-3)
