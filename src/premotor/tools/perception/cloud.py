"""What several frames show above the table, as one coloured point cloud."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from scipy.ndimage import minimum_filter
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from premotor.robot import Array, Frame
from premotor.scene import BOUNDS
from premotor.tools.perception.depth import QUIET, mended, noise_of
from premotor.tools.perception.references import thin

SPACING = 0.003
_ABOVE_TABLE = 0.003
_BEYOND_BOUNDS = 0.17
_ROBOT_BASE = 0.1


class Cloud:
    """`points` and `rgb` hold one sample every 3 mm. `slack` is how far the noise that is left may throw a point."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        noise = max(map(noise_of, frames))
        self.frames = frames = [mended(frame, noise) for frame in frames]
        self.slack = 0.75 * noise * (noise >= QUIET)
        self._pixels, self._positions = [], []
        for frame in frames:
            points = frame.points().reshape(-1, 3)
            x, y, z = points.T
            near = (x < BOUNDS.x[1] + _BEYOND_BOUNDS) & (np.abs(y) < BOUNDS.y[1] + _BEYOND_BOUNDS) & (x > _ROBOT_BASE)
            self._pixels.append(np.flatnonzero(near & (z > _ABOVE_TABLE + self.slack / 2) & (frame.depth.ravel() > 0)))
            self._positions.append(points[self._pixels[-1]])
        points = np.concatenate(self._positions)
        rgb = np.concatenate([frame.rgb.reshape(-1, 3)[at] for frame, at in zip(frames, self._pixels, strict=True)])
        kept = thin(points, SPACING)
        self.points, self.rgb = points[kept], rgb[kept]
        owners = KDTree(self.points).query(points)[1] if len(points) else kept
        self._owners = np.split(owners, np.cumsum(list(map(len, self._pixels)))[:-1])
        self.clumps = clusters(self.points, 0.009) if len(self.points) else np.zeros(0, int)
        self._nearest = [minimum_filter(frame.depth, 3) for frame in frames]

    def masks(self, indices: Any) -> list[Any]:
        """In each frame, the pixels that those points stand for."""
        chosen = np.zeros(len(self.points), bool)
        chosen[indices] = True
        masks = [np.zeros(frame.depth.shape, bool) for frame in self.frames]
        for mask, pixels, owners in zip(masks, self._pixels, self._owners, strict=True):
            mask.flat[pixels[chosen[owners]]] = True
        return masks

    def under(self, view: int, mask: Any) -> Any:
        """The indices of the points that a mask in one frame shows."""
        return np.unique(self._owners[view][mask.flat[self._pixels[view]]])

    def within(self, masks: Sequence[Any]) -> Any:
        """The same for a mask in each frame."""
        return np.unique(np.concatenate([self.under(view, mask) for view, mask in enumerate(masks)]))

    def around(self, indices: Any) -> Any:
        """Those points, and their next neighbours."""
        distances = KDTree(self.points[indices]).query(self.points, distance_upper_bound=1.7 * SPACING)[0]
        return np.flatnonzero(np.isfinite(distances))

    def seen_through(self, points: Array) -> Any:
        """For each point, whether some camera saw past it, which proves that nothing is there."""
        empty = np.zeros(len(points), bool)
        for frame, nearest in zip(self.frames, self._nearest, strict=True):
            pixels, depth = frame.project(points)
            columns, rows = np.rint(pixels).astype(int).T
            inside = (columns >= 0) & (columns < nearest.shape[1]) & (rows >= 0) & (rows < nearest.shape[0])
            empty[inside] |= nearest[rows[inside], columns[inside]] > depth[inside] + 0.005 + self.slack / 2
        return empty


def clusters(points: Array, reach: float) -> Any:
    """A label for each point. Points within `reach` of each other share one."""
    pairs = KDTree(points).query_pairs(reach, output_type="ndarray")
    links = coo_array((np.ones(len(pairs), bool), tuple(pairs.T)), shape=(len(points), len(points)))
    return connected_components(links, directed=False)[1]
