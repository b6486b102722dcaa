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
from premotor.tools.compute import inference
from premotor.tools.subgoals.weights import load_weights

KERNEL = 64
"""The side, in pixels, of the patch round the pick that is matched against the sub-goal."""
TURNS = 36
"""The number of rotations in the coarse search, which is one every 10 degrees."""
MASKED_LOGIT = -1e4
"""The logit of a pixel that must not be chosen."""

# The network. The weights were trained with these values.
_HIDDEN_CHANNELS, _MATCHING_CHANNELS = 16, 3
_DILATIONS = (1, 2, 4, 8)
_COLOR_CHANGE, _HEIGHT_CHANGE = 0.2, 0.025
"""A pixel has changed if a channel differs by more than this, in the units of `HeightMap.channels`."""
_GATE_RADIUS = 7
"""The outputs are switched off farther than this from a changed pixel, in pixels."""
_RISE_GAIN = 30
"""Scales the change of height before a tanh, so that a few millimetres already show."""
_CORRELATION_DIVISOR = 8

# The search for the best action.
_SOLID_BONUS = 20.0
"""Added to the logits of picks at which the cup would meet the object's top."""
_TURN_COST = 1.0
"""In logits for half a turn. It settles which of a symmetric object's equal turns is made."""
_FINE_TURN_STEP, _FINE_TURNS_EACH_WAY = math.radians(2), 3
_MIN_LEAVING_HEIGHT = 0.002
"""A pixel belongs to the object that leaves if it is this much lower in the goal, in metres."""
_TOP_PERCENTILE, _TOP_TOLERANCE = 10, 0.001
"""The object's top is whatever is as high as this percentile of its pixels, less the tolerance in metres."""
_KERNEL_MARGIN = 4
"""Pixels between the object's farthest point and the edge of its patch."""

Window = tuple[slice, ...]


class Transporter(nn.Module):
    """One trunk gives the pick's attention, and the query and key features whose correlation gives the place."""

    def __init__(self) -> None:
        super().__init__()
        width = _HIDDEN_CHANNELS
        self.stem = nn.Conv2d(4 + 4 + 1, width, 3, padding=1)  # Two pictures, and the change of height.
        self.layers = nn.ModuleList(nn.Conv2d(width, width, 3, padding=d, dilation=d) for d in _DILATIONS)
        self.head = nn.Conv2d(width, 1 + 2 * _MATCHING_CHANNELS, 1)

    def forward(self, now: torch.Tensor, goal: torch.Tensor) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Run on batches of pictures from `HeightMap.channels`, shape (B, 4, H, W).

        Returns:
            Pick logits, shape (B, H, W), and queries and keys, shape (B, 3, H, W). All three are switched off away
            from where the pictures differ.
        """
        difference = goal - now
        changed = (difference[:, :3].abs().amax(1) > _COLOR_CHANGE) | (difference[:, 3].abs() > _HEIGHT_CHANGE)
        side = 2 * _GATE_RADIUS + 1
        gate = functional.max_pool2d(changed[:, None].float(), (side, 1), 1, (_GATE_RADIUS, 0))
        gate = functional.max_pool2d(gate, (1, side), 1, (0, _GATE_RADIUS))

        rise = torch.tanh(_RISE_GAIN * difference[:, 3:])
        features = self.stem(torch.cat([now, goal, rise], 1).contiguous(memory_format=torch.channels_last)).relu()
        for layer in self.layers:
            features = features + layer(features).relu()
        pick, query, key = self.head(features).split([1, _MATCHING_CHANNELS, _MATCHING_CHANNELS], 1)
        return pick.masked_fill(gate == 0, MASKED_LOGIT)[:, 0], query * gate, key * gate


def transport(
    query: torch.Tensor, pick: Sequence[int], keys: torch.Tensor, turns: torch.Tensor, kernel: int = KERNEL
) -> torch.Tensor:
    """Crop the query round the pick, rotate it by each turn, and cross-correlate it with each key by FFT.

    Args:
        query: Features of the current picture, shape (C, H, W).
        pick: The row and the column of the pick in it.
        keys: Features of the places to search, shape (K, C, H', W').
        turns: Rotations in radians, shape (T,).
        kernel: The side of the crop, in pixels.

    Returns:
        Place logits, shape (K, T, H', W').
    """
    # A pixel is a complex number, row + i * column, so that a rotation is a product.
    offsets = torch.arange(kernel) - kernel // 2
    source = (offsets[:, None] + 1j * offsets) * torch.exp(-1j * turns)[:, None, None] + complex(*pick)
    grid = torch.stack([source.imag / (query.shape[2] - 1), source.real / (query.shape[1] - 1)], -1) * 2 - 1
    crops = functional.grid_sample(query[None], grid.reshape(1, -1, kernel, 2), align_corners=True)

    height, width = keys.shape[-2:]
    padded_size = [max(next_fast_len(side + kernel // 2, real=True), kernel) for side in (height, width)]
    crop_spectra = torch.fft.rfft2(crops.reshape(len(query), len(turns), kernel, kernel), padded_size).conj()
    key_spectra = torch.fft.rfft2(keys, padded_size)
    correlation = torch.fft.irfft2((key_spectra[:, :, None] * crop_spectra).sum(1), padded_size)
    centred = correlation.roll((kernel // 2, kernel // 2), (2, 3))[..., :height, :width]
    return torch.Tensor(centred / _CORRELATION_DIVISOR)


class Policy:
    """Chooses the UR5e's action from two pictures alone. It is not told which object to move."""

    def __init__(self, folder: Path | None = None) -> None:
        """Load `policy.safetensors` from a folder, or else the shipped weights."""
        self._network = load_weights(Transporter(), "policy", folder)

    @inference()
    def act(self, now: HeightMap, goal: HeightMap) -> PickPlace:
        """Return the pick and place that best turns the picture `now` into `goal`.

        The network sees only the windows in which the pictures differ.
        """
        windows = _changed_windows(now, goal)
        pair = torch.from_numpy(np.stack([now.channels(), goal.channels()]))
        outputs = [self._network(*pair[:, :, rows, columns].split(1)) for rows, columns in windows]
        pick_logits, queries, keys = zip(*outputs, strict=True)

        bonus = torch.from_numpy(_solid_top(now, goal)) * _SOLID_BONUS
        source, (_, *pick) = _argmax([logits + bonus[w] for logits, w in zip(pick_logits, windows, strict=True)])
        kernel = _kernel_size(_leaving(now, goal)[windows[source]], pick)

        def best_place(turns: torch.Tensor) -> tuple[int, list[int], float]:
            cost = _TURN_COST * turns.abs()[:, None, None] / math.pi
            logits = [transport(queries[source][0], pick, key, turns, kernel)[0] - cost for key in keys]
            window_index, (turn_index, *pixel) = _argmax(logits)
            return window_index, pixel, float(turns[turn_index])

        _, _, coarse_turn = best_place((torch.arange(TURNS) - TURNS // 2) * math.tau / TURNS)
        fine_offsets = torch.arange(-_FINE_TURNS_EACH_WAY, _FINE_TURNS_EACH_WAY + 1) * _FINE_TURN_STEP
        target, place, turn = best_place(coarse_turn + fine_offsets)
        tallest = float(max(now.height.max(), goal.height.max()))
        pick_point, place_point = _to_surface(now, windows[source], pick), _to_surface(goal, windows[target], place)
        return PickPlace(pick_point, place_point, turn, tallest)


def _changed_windows(now: HeightMap, goal: HeightMap) -> list[Window]:
    """Return a window round each group of changed pixels; or one in a corner, if nothing has changed."""
    groups, _ = ndimage.label(ndimage.maximum_filter(now.differs(goal), KERNEL // 2 + 1))
    return ndimage.find_objects(groups) or [np.s_[0:KERNEL, 0:KERNEL]]


def _leaving(now: HeightMap, goal: HeightMap) -> Mask:
    return now.height > goal.height + _MIN_LEAVING_HEIGHT


def _solid_top(now: HeightMap, goal: HeightMap) -> Mask:
    """Return where the picture is as high as the object that leaves, which the hole of a ring is not."""
    heights = now.height[_leaving(now, goal)]
    lowest = np.percentile(heights, _TOP_PERCENTILE) - _TOP_TOLERANCE if heights.size else 0.0
    return np.asarray(ndimage.binary_erosion(now.height >= lowest))


def _kernel_size(leaving: Mask, pick: Sequence[int]) -> int:
    """Return a side that holds the object's ends, without which a long object would match anywhere along itself."""
    radius = np.hypot(*(np.argwhere(leaving) - pick).T).max(initial=0)
    return int(np.clip(2 * (int(radius) + _KERNEL_MARGIN), KERNEL, 2 * KERNEL))


def _argmax(logits: Sequence[torch.Tensor]) -> tuple[int, list[int]]:
    """Return the index of the tensor that has the highest logit, and that logit's index within it."""
    best = max(range(len(logits)), key=lambda index: float(logits[index].max()))
    return best, list(map(int, np.unravel_index(int(logits[best].argmax()), logits[best].shape)))


def _to_surface(picture: HeightMap, window: Window, pixel: list[int]) -> tuple[float, float, float]:
    """Return the x, y and z that a pixel of a window shows."""
    row, column = window[0].start + pixel[0], window[1].start + pixel[1]
    x, y = to_point(row, column)
    return float(x), float(y), float(picture.height[row, column])
