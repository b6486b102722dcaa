"""A goal-conditioned Transporter network: from the current picture and a sub-goal picture to a pick and a place."""

import math
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from scipy import ndimage
from scipy.fft import next_fast_len
from torch import nn
from torch.nn import functional

from premotor.robots.cameras.heightmap import HeightMap, Mask, to_point
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.subgoals.weights import load

KERNEL = 64
"""The side, in pixels, of the patch round the pick that is matched against the sub-goal."""
TURNS = 36
FAR_BELOW = -1e4

_WIDTH, _FEATURES = 16, 3
_NEAR_CHANGE = 7
_SOLID = 20.0
_TURN_COST = 1.0
"""In logits for half a turn. It settles which of a symmetric object's equal turns is made."""


class Transporter(nn.Module):
    """One trunk gives the pick's attention, and the query and key features whose correlation gives the place."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(9, _WIDTH, 3, padding=1)
        self.layers = nn.ModuleList(nn.Conv2d(_WIDTH, _WIDTH, 3, padding=d, dilation=d) for d in (1, 2, 4, 8))
        self.head = nn.Conv2d(_WIDTH, 1 + 2 * _FEATURES, 1)

    def forward(self, now: torch.Tensor, goal: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Pick logits, queries and keys. All three are switched off away from where the pictures differ."""
        difference = goal - now
        changed = ((difference[:, :3].abs().amax(1) > 0.2) | (difference[:, 3].abs() > 0.025))[:, None].float()
        side = 2 * _NEAR_CHANGE + 1
        gate = functional.max_pool2d(changed, (side, 1), 1, (_NEAR_CHANGE, 0))
        gate = functional.max_pool2d(gate, (1, side), 1, (0, _NEAR_CHANGE))
        rise = torch.tanh(30 * difference[:, 3:])
        features = self.stem(torch.cat([now, goal, rise], 1).contiguous(memory_format=torch.channels_last)).relu()
        for layer in self.layers:
            features = features + layer(features).relu()
        pick, query, key = self.head(features).split([1, _FEATURES, _FEATURES], 1)
        return pick.masked_fill(gate == 0, FAR_BELOW)[:, 0], query * gate, key * gate


def transport(
    query: torch.Tensor, pick: Sequence[int], keys: torch.Tensor, turns: torch.Tensor, kernel: int = KERNEL
) -> torch.Tensor:
    """Place logits, keys x turns x H x W: the query round the pick, turned each way and correlated with each key."""
    steps = torch.arange(kernel) - kernel // 2
    source = (steps[:, None] + 1j * steps) * torch.exp(-1j * turns)[:, None, None] + complex(*pick)
    grid = torch.stack([source.imag / (query.shape[2] - 1), source.real / (query.shape[1] - 1)], -1) * 2 - 1
    kernels = functional.grid_sample(query[None], grid.reshape(1, -1, kernel, 2), align_corners=True)
    height, width = keys.shape[-2:]
    size = [max(next_fast_len(side + kernel // 2, real=True), kernel) for side in (height, width)]
    spectra = torch.fft.rfft2(kernels.reshape(len(query), len(turns), kernel, kernel), size).conj()
    logits = torch.fft.irfft2((torch.fft.rfft2(keys, size)[:, :, None] * spectra).sum(1), size)
    return torch.Tensor(logits.roll((kernel // 2, kernel // 2), (2, 3))[..., :height, :width] / 8)


class Policy:
    def __init__(self, folder: Path | None = None) -> None:
        self._network = load(Transporter(), "policy", folder)

    @torch.inference_mode()
    def act(self, now: HeightMap, goal: HeightMap) -> PickPlace:
        """The network sees only the windows in which the pictures differ."""
        changes = ndimage.label(ndimage.maximum_filter(now.differs(goal), KERNEL // 2 + 1))[0]
        windows = ndimage.find_objects(changes) or [np.s_[0:KERNEL, 0:KERNEL]]
        pair = torch.from_numpy(np.stack([now.channels(), goal.channels()]))
        picks, queries, keys = zip(*(self._network(*pair[..., *w].split(1)) for w in windows), strict=True)
        solid = torch.from_numpy(_solid(now, goal))
        source, (_, *pick) = _best([logits + solid[w] * _SOLID for logits, w in zip(picks, windows, strict=True)])
        kernel = _kernel_for(now.height[windows[source]] > goal.height[windows[source]] + 0.002, pick)
        turns = (torch.arange(TURNS) - TURNS // 2) * math.tau / TURNS
        for _ in range(2):  # Every 10 degrees, and then every 2 round the best.
            cost = _TURN_COST * turns.abs()[:, None, None] / math.pi
            places = [transport(queries[source][0], pick, key, turns, kernel)[0] - cost for key in keys]
            target, (best, *place) = _best(places)
            turn = float(turns[best])
            turns = turn + torch.arange(-3, 4) * math.radians(2)
        over = float(max(now.height.max(), goal.height.max()))
        return PickPlace(_point(now, windows[source], pick), _point(goal, windows[target], place), turn, over)


def _solid(now: HeightMap, goal: HeightMap) -> Mask:
    """Where the picture is as high as what is to leave, which the hole of a ring is not."""
    leaving = now.height[now.height > goal.height + 0.002]
    lowest = np.percentile(leaving, 10) - 0.001 if leaving.size else 0.0
    return np.asarray(ndimage.binary_erosion(now.height >= lowest))


def _kernel_for(leaving: Mask, pick: Sequence[int]) -> int:
    """Wide enough to hold the object's ends, without which a long one would match anywhere along itself."""
    reach = np.hypot(*(np.argwhere(leaving) - pick).T).max(initial=0)
    return int(np.clip(2 * (int(reach) + 4), KERNEL, 2 * KERNEL))


def _best(logits: Sequence[torch.Tensor]) -> tuple[int, list[int]]:
    """The window with the highest logit, and where in it that is."""
    index = max(range(len(logits)), key=lambda index: float(logits[index].max()))
    return index, list(map(int, np.unravel_index(int(logits[index].argmax()), logits[index].shape)))


def _point(picture: HeightMap, window: tuple[slice, ...], pixel: list[int]) -> tuple[float, ...]:
    row, column = window[0].start + pixel[0], window[1].start + pixel[1]
    return *map(float, to_point(row, column)), float(picture.height[row, column])
