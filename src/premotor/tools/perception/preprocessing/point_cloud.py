"""What several frames show above the table, as one coloured point cloud."""

from collections.abc import Sequence
from typing import Any

import cv2
import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.robots.interface import Frame
from premotor.tools.perception.model_fitting.reference_views import thin
from premotor.tools.perception.preprocessing.depth_filter import QUIET, filter_depth, noise_of
from premotor.tools.perception.preprocessing.tabletop import table_views

SPACING = 0.003
_ABOVE_TABLE = 0.003


class Cloud:
    """What stands on the table. `points` and `rgb` hold one sample every 3 mm.

    Attributes:
        views: Each frame, filtered and measured against the table.
        slack: How far the noise that is left may throw a point, in metres.
        is_exact: Whether the depth is as free of noise as a simulator's.
    """

    def __init__(self, frames: Sequence[Frame]) -> None:
        noise = max(map(noise_of, frames))
        self.frames = frames = [filter_depth(frame, noise) for frame in frames]
        self.views = table_views(frames)
        plane_noise = max(view.noise for view in self.views)
        self.is_exact = max(noise, plane_noise) < QUIET
        self.slack = 0.0 if self.is_exact else max(0.75 * noise, 1.5 * plane_noise)
        self._pixels = [
            np.flatnonzero(view.raised & (view.points[..., 2] > _ABOVE_TABLE + self.slack / 2)) for view in self.views
        ]
        self._positions = [view.points.reshape(-1, 3)[at] for view, at in zip(self.views, self._pixels, strict=True)]
        points = np.concatenate(self._positions)
        rgb = np.concatenate([frame.rgb.reshape(-1, 3)[at] for frame, at in zip(frames, self._pixels, strict=True)])
        kept = thin(points, SPACING)
        self.points, self.rgb = points[kept], rgb[kept]
        owners = KDTree(self.points).query(points)[1] if len(points) else kept
        self._owners = np.split(owners, np.cumsum(list(map(len, self._pixels)))[:-1])
        self.clumps = clusters(self.points, 0.009) if len(self.points) else np.zeros(0, int)
        side = 3 if self.is_exact or len(frames) == 1 else 7  # Real views never agree to the pixel.
        self._nearest = [cv2.erode(frame.depth, np.ones((side, side), np.uint8)) for frame in frames]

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
