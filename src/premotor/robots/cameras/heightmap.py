"""The table seen orthographically from above, as colour and height.

The far side of the table is at the top of the picture, and the robot's left is on its left.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

from premotor.core.scene import Area
from premotor.robots.interface import Frame

TABLE_COLOR = (52, 54, 60)
"""Of the simulated UR5e's table, as RGB."""
REACH = Area((0.25, 0.75), (-0.5, 0.5))
"""The UR5e's workspace on the table, in metres."""
PIXEL = 0.003125
"""The side of a pixel, in metres."""
SHAPE = (192, 352)
"""Rows and columns: the workspace's 160 x 320 and a border of 5 cm, so that an object at its edge is seen whole."""
CAMERA_HEIGHT = 200.0
"""In metres. From so far up, a pinhole camera's picture is orthographic to a fraction of a pixel."""
CAMERA_X = 0.5
"""The camera is above the middle of the workspace, at this x and at y = 0."""

_FAR_EDGE, _LEFT_EDGE = 0.8, 0.55
"""The x of the picture's top edge and the y of its left edge, in metres."""
_HEIGHT_SCALE = 10
"""A network's height channel is in tenths of a metre."""
_COLOR_THRESHOLD, _HEIGHT_THRESHOLD = 12, 0.001
"""Two pixels differ if a colour channel, out of 255, or their height, in metres, differs by more than this."""

Mask = NDArray[np.bool_]
Coordinates = TypeVar("Coordinates", float, NDArray[np.number])
"""A number, or an array of them."""


def to_pixel(x: Coordinates, y: Coordinates) -> tuple[Coordinates, Coordinates]:
    """Return the row and the column of a point of the table. They are whole numbers at a pixel's centre."""
    return (_FAR_EDGE - x) / PIXEL - 0.5, (_LEFT_EDGE - y) / PIXEL - 0.5


def to_point(row: Coordinates, column: Coordinates) -> tuple[Coordinates, Coordinates]:
    """Return the x and y of a pixel's centre in the base frame, in metres."""
    return _FAR_EDGE - (row + 0.5) * PIXEL, _LEFT_EDGE - (column + 0.5) * PIXEL


@dataclass(frozen=True, eq=False)
class HeightMap:
    """A picture of the table from above. A whole one has `SHAPE` pixels.

    Attributes:
        rgb: Colour, shape (H, W, 3).
        height: Metres above the table, shape (H, W).
    """

    rgb: NDArray[np.uint8]
    height: NDArray[np.float32]

    @classmethod
    def fuse(cls, frames: Sequence[Frame]) -> HeightMap:
        """Project frames from any viewpoints onto the table. Each pixel shows the highest point above it."""
        points = np.concatenate([frame.points()[frame.depth > 0] for frame in frames])
        colors = np.concatenate([frame.rgb[frame.depth > 0] for frame in frames])
        row_count, column_count = SHAPE
        rows, columns = np.round(to_pixel(points[:, 0], points[:, 1])).astype(int)
        inside = (rows >= 0) & (rows < row_count) & (columns >= 0) & (columns < column_count)
        flat_indices = (rows * column_count + columns)[inside]
        z = points[inside, 2].clip(0).astype(np.float32)

        height = np.zeros(row_count * column_count, np.float32)
        np.maximum.at(height, flat_indices, z)
        is_highest = z == height[flat_indices]
        rgb = np.zeros((row_count * column_count, 3), np.uint8)
        rgb[flat_indices[is_highest]] = colors[inside][is_highest]
        return cls(rgb.reshape(*SHAPE, 3), height.reshape(SHAPE))

    def frame(self) -> Frame:
        """Return the same picture as a frame of the camera above the table."""
        focal_length = CAMERA_HEIGHT / PIXEL
        centre_row, centre_column = (SHAPE[0] - 1) / 2, (SHAPE[1] - 1) / 2
        intrinsics = np.array([[focal_length, 0, centre_column], [0, focal_length, centre_row], [0, 0, 1]])
        pose = np.array([[0, -1, 0, CAMERA_X], [-1, 0, 0, 0], [0, 0, -1, CAMERA_HEIGHT], [0, 0, 0, 1]])
        return Frame(self.rgb, (CAMERA_HEIGHT - self.height).astype(np.float32), intrinsics, pose)

    def channels(self) -> NDArray[np.float32]:
        """Return a network's input, shape (4, H, W): colour from -1 to 1, and height in tenths of a metre."""
        color = self.rgb.transpose(2, 0, 1) / 127.5 - 1
        return np.concatenate([color, self.height[None] * _HEIGHT_SCALE], dtype=np.float32)

    @classmethod
    def from_channels(cls, channels: NDArray[np.float32]) -> HeightMap:
        """Invert `channels`. Colours and heights that are out of range are clipped."""
        rgb = ((channels[:3].transpose(1, 2, 0) + 1) * 127.5).round().clip(0, 255).astype(np.uint8)
        return cls(rgb, (channels[3] / _HEIGHT_SCALE).clip(0).astype(np.float32))

    def patched(self, other: HeightMap, mask: Mask) -> HeightMap:
        """Return a copy of this picture that has the other's pixels where the mask is true."""
        return HeightMap(np.where(mask[..., None], other.rgb, self.rgb), np.where(mask, other.height, self.height))

    def differs(self, other: HeightMap) -> Mask:
        """Return the mask of the pixels whose colour or height is noticeably different in the other picture."""
        color_differs = np.abs(self.rgb.astype(int) - other.rgb).max(axis=2) > _COLOR_THRESHOLD
        return np.asarray(color_differs | (np.abs(self.height - other.height) > _HEIGHT_THRESHOLD))
