"""The baseline TransporterNet, which sees the table and is told nothing: no request and no sub-goal."""

import math
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from premotor.robots.cameras.heightmap import HeightMap, to_point
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.subgoals.policy import transport
from premotor.tools.subgoals.weights import load

STRIDE = 2
"""It works at half the picture's resolution."""
TURNS = torch.arange(-2, 2) * math.pi / 4
KERNEL = 16

_WIDTH, _FEATURES = 20, 3


class BlindTransporter(nn.Module):
    """A mean over the whole table joins the features half way, so that a pick can depend on what else is there."""

    def __init__(self) -> None:
        super().__init__()
        self.stem = nn.Conv2d(4, _WIDTH, 4, STRIDE, 1)
        self.layers = nn.ModuleList(nn.Conv2d(_WIDTH, _WIDTH, 3, padding=d, dilation=d) for d in (1, 2, 4, 8, 16, 1))
        self.context = nn.Conv2d(_WIDTH, _WIDTH, 1)
        self.head = nn.Conv2d(_WIDTH, 1 + 2 * _FEATURES, 1)

    def forward(self, picture: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Pick logits, queries and keys, for one picture."""
        features = self.stem(picture[None].contiguous(memory_format=torch.channels_last)).relu()
        for index, layer in enumerate(self.layers):
            features = features + layer(features).relu()
            if index == 2:
                features = features + self.context(functional.adaptive_avg_pool2d(features, 1))
        pick, query, key = self.head(features)[0].split([1, _FEATURES, _FEATURES])
        return pick[0], query, key


@lru_cache(maxsize=2)
def _network(folder: str) -> BlindTransporter:
    return load(BlindTransporter(), "transporter", Path(folder))


@torch.inference_mode()
def act(folder: str, picture: HeightMap) -> PickPlace:
    picks, query, key = _network(folder)(torch.from_numpy(picture.channels()))
    pick = [int(at) for at in np.unravel_index(int(picks.argmax()), picks.shape)]
    places = transport(query, pick, key[None], TURNS, KERNEL)[0]
    turn, *place = np.unravel_index(int(places.argmax()), places.shape)
    start, end = (_point(picture, STRIDE * np.array(at)) for at in (pick, place))
    return PickPlace(start, (*end[:2], end[2] + start[2]), float(TURNS[turn]), float(picture.height.max()))


def _point(picture: HeightMap, pixel: np.ndarray) -> tuple[float, ...]:
    x, y = to_point(*pixel + (STRIDE - 1) / 2)
    return float(np.clip(x, 0.25, 0.75)), float(np.clip(y, -0.5, 0.5)), float(picture.height[tuple(pixel)])
