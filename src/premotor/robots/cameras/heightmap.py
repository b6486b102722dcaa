"""The table from above, as colour and height. Far is up and the robot's left is left."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from premotor.core.scene import Area
from premotor.robots.interface import Frame

REACH = Area((0.25, 0.75), (-0.5, 0.5))
PIXEL = 0.003125
SHAPE = (192, 352)
"""The workspace's 160 x 320 pixels and a border of 5 cm, so that an object at its edge is seen whole."""
CAMERA_HEIGHT = 200.0
"""So far up that the picture is orthographic to a fraction of a pixel."""

_FAR_LEFT = (0.8, 0.55)

Mask = NDArray[np.bool_]


def to_pixel(x: Any, y: Any) -> tuple[Any, Any]:
    """Row and column, whole at a pixel's centre."""
    return (_FAR_LEFT[0] - x) / PIXEL - 0.5, (_FAR_LEFT[1] - y) / PIXEL - 0.5


def to_point(row: Any, column: Any) -> tuple[Any, Any]:
    return _FAR_LEFT[0] - (row + 0.5) * PIXEL, _FAR_LEFT[1] - (column + 0.5) * PIXEL


@dataclass(frozen=True, eq=False)
class HeightMap:
    rgb: NDArray[np.uint8]
    height: NDArray[np.float32]
    """Metres above the table."""

    @classmethod
    def fuse(cls, frames: Sequence[Frame]) -> HeightMap:
        """The highest point over each pixel, from any frames."""
        points = np.concatenate([frame.points()[frame.depth > 0] for frame in frames])
        colors = np.concatenate([frame.rgb[frame.depth > 0] for frame in frames])
        rows, columns = np.round(to_pixel(points[:, 0], points[:, 1])).astype(int)
        inside = (rows >= 0) & (rows < SHAPE[0]) & (columns >= 0) & (columns < SHAPE[1])
        at, z = (rows * SHAPE[1] + columns)[inside], points[inside, 2].clip(0).astype(np.float32)
        rgb, height = np.zeros((SHAPE[0] * SHAPE[1], 3), np.uint8), np.zeros(SHAPE[0] * SHAPE[1], np.float32)
        np.maximum.at(height, at, z)
        highest = z == height[at]
        rgb[at[highest]] = colors[inside][highest]
        return cls(rgb.reshape(*SHAPE, 3), height.reshape(SHAPE))

    def frame(self) -> Frame:
        """The same picture as the camera would give it."""
        focal = CAMERA_HEIGHT / PIXEL
        intrinsics = np.array([[focal, 0, (SHAPE[1] - 1) / 2], [0, focal, (SHAPE[0] - 1) / 2], [0, 0, 1]])
        pose = np.array([[0, -1, 0, 0.5], [-1, 0, 0, 0], [0, 0, -1, CAMERA_HEIGHT], [0, 0, 0, 1]])
        return Frame(self.rgb, (CAMERA_HEIGHT - self.height).astype(np.float32), intrinsics, pose)

    def channels(self) -> NDArray[np.float32]:
        """4 x H x W for a network: colour from -1 to 1, and height in tenths of a metre."""
        return np.concatenate([self.rgb.transpose(2, 0, 1) / 127.5 - 1, self.height[None] * 10], dtype=np.float32)

    @classmethod
    def from_channels(cls, channels: Any) -> HeightMap:
        rgb = ((channels[:3].transpose(1, 2, 0) + 1) * 127.5).round().clip(0, 255).astype(np.uint8)
        return cls(rgb, (channels[3] / 10).clip(0).astype(np.float32))

    def patched(self, other: HeightMap, mask: Mask) -> HeightMap:
        """This picture, with the other's pixels where the mask is."""
        return HeightMap(np.where(mask[..., None], other.rgb, self.rgb), np.where(mask, other.height, self.height))

    def differs(self, other: HeightMap) -> Mask:
        recolored = np.abs(self.rgb.astype(int) - other.rgb).max(axis=2) > 12
        return np.asarray(recolored | (np.abs(self.height - other.height) > 0.001))
