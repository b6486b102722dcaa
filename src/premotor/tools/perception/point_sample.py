"""A sample of the camera's coloured points, which a thread stores with each look for the workbench to draw."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from premotor.core.archives import load_archive, save_archive
from premotor.core.work_area import active_area
from premotor.robots.interface import Frame, pixel_rays

FORMAT = 1
"""The version of `points-*.npz`."""

_MAX_POINTS = 24_000
_MARGIN = 0.1
"""Points that are farther than this from the work area, or from the table downwards, are left out. Metres."""


@dataclass(frozen=True, eq=False)
class PointSample:
    """Points in the table's frame in metres, and their RGB colours. Both have the shape (N, 3)."""

    positions: NDArray[np.float16]
    colors: NDArray[np.uint8]

    @classmethod
    def from_frames(cls, frames: Sequence[Frame]) -> "PointSample":
        """Take evenly spaced pixels from at least one frame."""
        stride = math.ceil(math.sqrt(sum(frame.depth.size for frame in frames) / _MAX_POINTS))
        bounds = active_area().bounds
        low, high = np.add(np.transpose([bounds.x, bounds.y, (0, math.inf)]), [[-_MARGIN], [_MARGIN]])
        positions, colors = [], []
        for frame in frames:
            depth = frame.depth[::stride, ::stride]
            intrinsics = np.diag([1 / stride, 1 / stride, 1]) @ frame.intrinsics
            points = pixel_rays(intrinsics, *depth.shape) * depth[..., None] @ frame.pose[:3, :3].T + frame.pose[:3, 3]
            kept = (depth > 0) & ((points > low) & (points < high)).all(axis=-1)
            positions.append(points[kept])
            colors.append(frame.rgb[::stride, ::stride][kept])
        return cls(np.concatenate(positions).astype(np.float16), np.concatenate(colors))

    def save(self, file: Path) -> None:
        """Write the sample as a NumPy archive."""
        save_archive(file, FORMAT, {"positions": self.positions, "colors": self.colors}, durable=False)

    @classmethod
    def load(cls, file: Path) -> "PointSample":
        """Read a saved sample. Raises `StorageError` if it is missing or damaged, or has another format."""
        saved = load_archive(file, FORMAT)
        return cls(saved["positions"], saved["colors"])
