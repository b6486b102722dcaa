"""Merges what several frames show above the table into one coloured point cloud."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np
from scipy.spatial import KDTree

from premotor.core.arrays import Array
from premotor.robots.interface import Frame
from premotor.tools.perception.preprocessing.depth_filter import EXACT_DEPTH_NOISE, estimate_noise, filter_depth
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_sets import Indices, cluster_points, select_voxel_samples
from premotor.tools.perception.preprocessing.tabletop import measure_table_views

FreeSpaceTest = Callable[[Array], Mask]
"""Says for each of (N, 3) points whether a camera saw past it, as `PointCloud.is_free_space` does."""

SPACING = 0.003
"""The side of the voxels that the cloud is downsampled to, in metres."""

_MIN_HEIGHT = 0.003  # m. Lower points count as the table.
_CLUSTER_GAP = 0.009  # m. Points that are nearer to each other are in one cluster.
_NEIGHBOUR_DISTANCE = 1.7 * SPACING  # About a voxel's diagonal.
_FREE_SPACE_MARGIN = 0.005  # m. A reading must lie this far behind a point to show that the point is empty.
_PIXEL_NOISE_FACTOR = 0.75  # The noise margin, as a multiple of the noise between pixels before filtering,
_PLANE_NOISE_FACTOR = 1.5  # or of the noise on the table's plane after it, whichever is larger.
_EROSION_SIDE = 3  # px. The window in which the nearest reading is taken for the free-space test.
_MULTI_VIEW_EROSION_SIDE = 7  # px. It is wider for several real views, which never agree to the pixel.


class PointCloud:
    """The points of everything that stands on the table, and the pixels that each point came from.

    Attributes:
        frames: The frames, with filtered depth.
        views: Each frame, measured against the table.
        points: One point for each occupied voxel, in the base frame, shape (N, 3), in metres.
        rgb: Each point's colour, shape (N, 3).
        cluster_labels: Each point's connected cluster, shape (N,).
        noise_margin: How far the remaining noise may displace a point, in metres.
        is_exact: Whether the depth is as free of noise as a simulator's.
    """

    def __init__(self, frames: Sequence[Frame]) -> None:
        noise = max(map(estimate_noise, frames))
        self.frames = [filter_depth(frame, noise) for frame in frames]
        self.views = measure_table_views(self.frames)
        plane_noise = max(view.noise for view in self.views)
        self.is_exact = max(noise, plane_noise) < EXACT_DEPTH_NOISE
        self.noise_margin = 0.0
        if not self.is_exact:
            self.noise_margin = max(_PIXEL_NOISE_FACTOR * noise, _PLANE_NOISE_FACTOR * plane_noise)

        min_height = _MIN_HEIGHT + self.noise_margin / 2
        self._pixels = [np.flatnonzero(view.raised & (view.points[..., 2] > min_height)) for view in self.views]
        points = np.concatenate([view.points.reshape(-1, 3)[self._pixels[view.index]] for view in self.views])
        rgb = np.concatenate([view.frame.rgb.reshape(-1, 3)[self._pixels[view.index]] for view in self.views])
        samples = select_voxel_samples(points, SPACING)
        self.points, self.rgb = points[samples], rgb[samples]
        self.cluster_labels = cluster_points(self.points, _CLUSTER_GAP) if len(self.points) else np.zeros(0, int)

        nearest_point = KDTree(self.points).query(points)[1] if len(points) else samples
        self._point_of_pixel = np.split(nearest_point, np.cumsum([len(pixels) for pixels in self._pixels])[:-1])

        side = _EROSION_SIDE if self.is_exact or len(frames) == 1 else _MULTI_VIEW_EROSION_SIDE
        self._min_depths = [cv2.erode(frame.depth, np.ones((side, side), np.uint8)) for frame in self.frames]

    def make_masks(self, indices: Indices) -> list[Mask]:
        """Return a mask for each frame, of the pixels that these points stand for."""
        selected = np.zeros(len(self.points), bool)
        selected[indices] = True
        masks = [np.zeros(frame.depth.shape, bool) for frame in self.frames]
        for mask, pixels, point_of_pixel in zip(masks, self._pixels, self._point_of_pixel, strict=True):
            mask.flat[pixels[selected[point_of_pixel]]] = True
        return masks

    def select_by_mask(self, frame_index: int, mask: Mask) -> Indices:
        """Return the indices of the points that a mask in one frame covers."""
        return np.unique(self._point_of_pixel[frame_index][mask.flat[self._pixels[frame_index]]])

    def select_by_masks(self, masks: Sequence[Mask]) -> Indices:
        """Return the indices of the points that any of the masks covers, given one mask for each frame."""
        return np.unique(np.concatenate([self.select_by_mask(index, mask) for index, mask in enumerate(masks)]))

    def grow_selection(self, indices: Indices) -> Indices:
        """Return the indices of these points and of their immediate neighbours."""
        distances = KDTree(self.points[indices]).query(self.points, distance_upper_bound=_NEIGHBOUR_DISTANCE)[0]
        return np.flatnonzero(np.isfinite(distances))

    def is_free_space(self, points: Array) -> Mask:
        """For each of (N, 3) points in the base frame, whether a camera saw past it, which proves it empty."""
        empty = np.zeros(len(points), bool)
        for frame, min_depth in zip(self.frames, self._min_depths, strict=True):
            pixels, depth = frame.project(points)
            columns, rows = np.rint(pixels).astype(int).T
            inside = (columns >= 0) & (columns < min_depth.shape[1]) & (rows >= 0) & (rows < min_depth.shape[0])
            readings = min_depth[rows[inside], columns[inside]]
            empty[inside] |= readings > depth[inside] + _FREE_SPACE_MARGIN + self.noise_margin / 2
        return empty
