"""The baseline TransporterNet, which sees only the table. It is given no request and no sub-goal."""

import math
from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

import numpy as np
import torch
from torch import nn
from torch.nn import functional

from premotor.robots.cameras.heightmap import REACH, HeightMap, to_point
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.compute import inference
from premotor.tools.subgoals.policy import transport
from premotor.tools.subgoals.weights import load_weights

STRIDE = 2
"""The network works at half the picture's resolution."""
TURNS = torch.arange(-2, 2) * math.pi / 4
"""The rotations that it chooses among, in radians."""
KERNEL = 16
"""The side of the patch round the pick, in the network's pixels."""

HIDDEN_CHANNELS = 20

_MATCHING_CHANNELS = 3
_DILATIONS = (1, 2, 4, 8, 16, 1)
_CONTEXT_AFTER_LAYER = 2

Outputs = tuple[torch.Tensor, torch.Tensor, torch.Tensor]
"""Pick logits, shape (H / 2, W / 2), and the query and the key, shape (3, H / 2, W / 2)."""


class BaselineTransporter(nn.Module):
    """A mean over the whole table joins the features half way, so that a pick can depend on what else is there."""

    def __init__(self) -> None:
        super().__init__()
        width = HIDDEN_CHANNELS
        self.stem = nn.Conv2d(4, width, kernel_size=4, stride=STRIDE, padding=1)
        self.layers = nn.ModuleList(nn.Conv2d(width, width, 3, padding=d, dilation=d) for d in _DILATIONS)
        self.context = nn.Conv2d(width, width, 1)
        self.head = nn.Conv2d(width, 1 + 2 * _MATCHING_CHANNELS, 1)

    def forward(self, picture: torch.Tensor) -> Outputs:
        """Run on one picture from `HeightMap.channels`, shape (4, H, W)."""
        return self.read_out(self.extract_features(picture))

    def extract_features(self, picture: torch.Tensor) -> torch.Tensor:
        """Return the last hidden layer for a picture, shape (1, 20, H / 2, W / 2)."""
        features = self.stem(picture[None].contiguous(memory_format=torch.channels_last)).relu()
        for index, layer in enumerate(self.layers):
            features = features + layer(features).relu()
            if index == _CONTEXT_AFTER_LAYER:
                features = features + self.context(functional.adaptive_avg_pool2d(features, 1))
        return torch.Tensor(features)

    def read_out(self, features: torch.Tensor) -> Outputs:
        """Turn features of that shape into the outputs."""
        pick, query, key = self.head(features)[0].split([1, _MATCHING_CHANNELS, _MATCHING_CHANNELS])
        return pick[0], query, key


@inference()
def act(folder: str, picture: HeightMap) -> PickPlace:
    """Return the baseline's action for a picture, with the weights in a folder from `premotor train transporter`."""
    return choose_action(picture, _load_network(folder)(torch.from_numpy(picture.channels())))


def choose_action(picture: HeightMap, outputs: Outputs) -> PickPlace:
    """Return the likeliest pick, and the likeliest place and turn for it."""
    pick_logits, query, key = outputs
    pick = _argmax(pick_logits)
    turn_index, *place = _argmax(transport(query, pick, key[None], TURNS, KERNEL)[0])
    pick_point = _to_surface(picture, pick)
    x, y, support_height = _to_surface(picture, place)
    place_point = (x, y, support_height + pick_point[2])
    return PickPlace(pick_point, place_point, float(TURNS[turn_index]), float(picture.height.max()))


@lru_cache(maxsize=2)
def _load_network(folder: str) -> BaselineTransporter:
    return load_weights(BaselineTransporter(), "transporter", Path(folder))


def _argmax(logits: torch.Tensor) -> list[int]:
    return [int(index) for index in np.unravel_index(int(logits.argmax()), logits.shape)]


def _to_surface(picture: HeightMap, network_pixel: Sequence[int]) -> tuple[float, float, float]:
    """Return the x, y and z that one of the network's pixels shows, with x and y clipped to the workspace."""
    row, column = (STRIDE * index for index in network_pixel)
    to_centre = (STRIDE - 1) / 2
    x, y = to_point(row + to_centre, column + to_centre)
    return float(np.clip(x, *REACH.x)), float(np.clip(y, *REACH.y)), float(picture.height[row, column])
