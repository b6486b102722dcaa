"""Trains the policy to predict the oracle's pick and place, from the pictures before and after it."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from premotor.envs.ravens.demonstrations import Demonstration
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, to_pixel
from premotor.robots.ur5e.pick_point import plan_action
from premotor.tools.subgoals.policy import KERNEL, MASKED_LOGIT, TURNS, Transporter, transport
from premotor.training.checkpoints import StepCallback
from premotor.training.pictures import loop
from premotor.training.pictures.augmentation import jitter_colors
from premotor.training.pictures.demonstrations import generate_demonstrations

BATCH_SIZE = 2
"""Demonstrations in a batch."""

_FIXED_TURN_OFFSETS = (0, -1, 1, TURNS // 2)
"""The turns on which every sample is scored, in steps from the right one: itself, its neighbours and its opposite."""

_RANDOM_TURN_COUNT = 4
"""How many further wrong turns are drawn for each sample."""

_MAX_WINDOW_SHIFT = 4
"""Pixels by which a window may be off centre, each way."""

_GOAL_NOISE = 0.004
"""The standard deviation of the noise that is added to the goal picture's channels."""

_PICK_SIGMA = 1.5
_PLACE_SIGMA = 0.5
"""The standard deviations of the Gaussian targets, in pixels."""

_MIN_TARGET_MASS = 1e-3
"""Keeps the loss finite if the whole target lies on masked pixels."""


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    """The settings of a run. The defaults are those of the shipped weights."""

    steps: int = 3000


def train(recipe: Recipe, out: Path, on_step: StepCallback) -> None:
    """Write `policy.safetensors` to `out`, resuming from any checkpoint there."""
    torch.manual_seed(recipe.seed)
    network = Transporter()
    demos = generate_demonstrations(recipe.seed, recipe.scenes)

    def compute_loss() -> torch.Tensor:
        indices = torch.randint(len(demos), (BATCH_SIZE,))
        return torch.stack([_demonstration_loss(network, demos[index]) for index in indices]).mean()

    loop.fit("policy", network, compute_loss, recipe, out, on_step)


def _demonstration_loss(network: Transporter, demo: Demonstration) -> torch.Tensor:
    """Score the network on two windows, around the pick and around the place, since it ignores what is unchanged."""
    action = plan_action(demo.before, demo.mask_before, demo.start, demo.end)
    pick_pixel = np.round(to_pixel(*action.pick[:2]))
    place_pixel = np.array(to_pixel(*action.place[:2]))
    shifts = torch.randint(-_MAX_WINDOW_SHIFT, _MAX_WINDOW_SHIFT + 1, (2, 2)).numpy()
    corners = np.array([pick_pixel, place_pixel]).round().astype(int) - KERNEL // 2 + shifts
    pick_corner, place_corner = corners.clip(0, np.subtract(SHAPE, KERNEL))

    # From here on, index 0 is the pick's window and index 1 is the place's.
    windows = [
        _crop(picture, corner) for picture in (demo.before, demo.after) for corner in (pick_corner, place_corner)
    ]
    now, goal = jitter_colors(torch.stack(windows)[None])[0].split(2)
    pick_logits, queries, keys = network(now, goal + _GOAL_NOISE * torch.randn_like(goal))

    pick_in_window = (int(pick_pixel[0] - pick_corner[0]), int(pick_pixel[1] - pick_corner[1]))
    random_offsets = torch.randint(2, TURNS - 1, (_RANDOM_TURN_COUNT,))
    turn_offsets = torch.cat([torch.tensor(_FIXED_TURN_OFFSETS), random_offsets])
    place_logits = transport(queries[0], pick_in_window, keys, action.turn + turn_offsets * math.tau / TURNS)

    # The right window goes first. Where the two overlap, the other's copy of a pixel must not count against it.
    picks = [pick_logits[0], pick_logits[1].masked_fill(_overlap(place_corner, pick_corner), MASKED_LOGIT)]
    places = [place_logits[1], place_logits[0].masked_fill(_overlap(pick_corner, place_corner), MASKED_LOGIT)]
    pick_loss = _cross_entropy(torch.stack(picks), pick_in_window, _PICK_SIGMA)
    place_loss = _cross_entropy(torch.stack(places), place_pixel - place_corner, _PLACE_SIGMA)
    return pick_loss + place_loss


def _crop(picture: HeightMap, corner: NDArray[np.int_]) -> torch.Tensor:
    """Return the channels of the window whose top left pixel is `corner`, with shape (4, KERNEL, KERNEL)."""
    window = np.s_[corner[0] : corner[0] + KERNEL, corner[1] : corner[1] + KERNEL]
    return torch.from_numpy(HeightMap(picture.rgb[window], picture.height[window]).channels())


def _overlap(corner: NDArray[np.int_], other_corner: NDArray[np.int_]) -> torch.Tensor:
    """Return the mask of the pixels in one window that are also in the other."""
    rows, columns = (torch.arange(KERNEL) + int(offset) for offset in corner - other_corner)
    return ((rows >= 0) & (rows < KERNEL))[:, None] & (columns >= 0) & (columns < KERNEL)


def _cross_entropy(logits: torch.Tensor, centre: Iterable[float], sigma: float) -> torch.Tensor:
    """Compute the cross entropy of one softmax over all the logits, against a Gaussian in their first plane.

    Args:
        logits: Shape (..., KERNEL, KERNEL).
        centre: The Gaussian's (row, column), in pixels.
        sigma: Its standard deviation, in pixels.
    """
    rows, columns = (torch.arange(KERNEL) - float(coordinate) for coordinate in centre)
    log_probabilities = functional.log_softmax(logits.flatten(), 0)[: KERNEL**2]
    is_unmasked = log_probabilities > MASKED_LOGIT / 2
    target = torch.exp(-(rows[:, None] ** 2 + columns**2) / (2 * sigma**2)).flatten() * is_unmasked
    return -(target * log_probabilities).sum() / target.sum().clamp(min=_MIN_TARGET_MASS)
