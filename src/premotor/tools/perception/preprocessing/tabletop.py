"""Finds the table top in a levelled frame: its edge, its depth noise, and the pixels of what stands on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.core.scene import BOUNDS, Area
from premotor.robots.interface import Frame, pixel_rays
from premotor.tools.perception.preprocessing.masks import Mask, dilated, eroded

REGION = Area((0.1, BOUNDS.x[1] + 0.25), (BOUNDS.y[0] - 0.2, BOUNDS.y[1] + 0.2))
"""The part of a table on which objects are looked for: what the arm reaches, and a margin."""
EXACT_DEPTH = 0.0002
"""Depth with less noise than this, in metres, is a simulator's."""

_PLANE_BAND = 0.012
"""Points this near to z = 0 may be the table's, in metres."""
_MIN_HEIGHT = 0.003
_RAISED_SIGMAS = 4.0
_MAX_HEIGHT = 0.6
_EDGE_MARGIN = 0.015
"""An object may overhang the table's visible edge by this much, in metres."""
_WALL_CELL, _MIN_WALL_LENGTH = 0.015, 0.45
_MAD_TO_SIGMA = 1.4826
_STRIDE = 3
_MAX_DEPTH_STEP = 0.016
"""The most that depth changes across three pixels of one surface, as a share of the depth."""
_LAB_BINS = np.array([16, 4, 4])
_RARE_COLOR = 0.02


@dataclass(frozen=True, eq=False)
class TableView:
    """One frame, measured against the table.

    Attributes:
        index: Its place among the views of one look.
        points: Each pixel's position in the base frame, with the sensor's warp of the table taken out of z.
        noise: The standard deviation of the table's height, in metres. Stereo noise is correlated over several
            pixels, so the differences between neighbours would understate it.
        coarse_table: Which of every third row's and column's pixels show the bare table.
        outline: The table's convex outline from above, as far as any view shows it.
    """

    frame: Frame
    index: int
    points: Array
    noise: float
    coarse_table: Mask
    outline: Any

    @property
    def min_height(self) -> float:
        """The least height, in metres, that noise does not explain."""
        return max(_MIN_HEIGHT, _RAISED_SIGMAS * self.noise)

    @cached_property
    def valid(self) -> Mask:
        return self.frame.depth > 0

    @cached_property
    def table(self) -> Mask:
        """The pixels that show the bare table."""
        height, width = self.valid.shape
        near = dilated(self.coarse_table, 1).repeat(_STRIDE, axis=0).repeat(_STRIDE, axis=1)[:height, :width]
        return near & self.valid & (np.abs(self.points[..., 2]) < _level_band(self.noise))

    @cached_property
    def rays(self) -> Array:
        """Each pixel's direction in the base frame, scaled to a depth of 1."""
        return pixel_rays(self.frame.intrinsics, *self.valid.shape) @ self.frame.pose[:3, :3].T

    @cached_property
    def on_plane(self) -> Array:
        """Where each pixel's ray meets z = 0; far away for a ray that does not."""
        eye = self.frame.pose[:3, 3]
        return np.array(eye - self.rays * eye[2] / np.minimum(self.rays[..., 2:], -1e-3))

    @cached_property
    def above(self) -> Mask:
        """The pixels of everything that is higher than the table, wherever it stands."""
        return self.valid & (self.points[..., 2] > self.min_height)

    @cached_property
    def raised(self) -> Mask:
        """The pixels of what stands on the table."""
        candidates = self.above & (self.points[..., 2] < _MAX_HEIGHT)
        candidates[candidates] = self.is_over_table(self.points[candidates])
        candidates[candidates] = ~_is_wall(self.points[candidates])
        return candidates

    @cached_property
    def smooth(self) -> Mask:
        """The pixels that are not at a step in depth, where a sensor gives points between the two surfaces."""
        depth = self.frame.depth
        nearest = ndimage.minimum_filter(np.where(self.valid, depth, np.inf), 3)
        return self.valid & (ndimage.maximum_filter(depth, 3) - nearest < _MAX_DEPTH_STEP * depth)

    @cached_property
    def nearest(self) -> Array:
        """The least depth within three pixels, and 0 beside a hole. What is nearer was surely seen through."""
        return np.asarray(cv2.erode(self.frame.depth, np.ones((7, 7), np.uint8)))

    @cached_property
    def lab(self) -> NDArray[np.uint8]:
        """The picture in OpenCV's 8-bit CIELAB, without its finest noise."""
        return np.asarray(cv2.cvtColor(cv2.medianBlur(self.frame.rgb, 3), cv2.COLOR_RGB2LAB), np.uint8)

    @cached_property
    def unlike_table(self) -> Mask:
        """The pixels whose colour is rare on the table."""
        bins = tuple((self.lab // _LAB_BINS).transpose(2, 0, 1))
        shape = tuple(256 // _LAB_BINS)
        counts = np.bincount(np.ravel_multi_index(bins, shape)[self.table], minlength=np.prod(shape)).reshape(shape)
        shares = ndimage.uniform_filter(counts.astype(float), 3) * 27 / max(self.table.sum(), 1)
        return shares[bins] < _RARE_COLOR

    def cropped(self, rows: slice, columns: slice) -> "TableView":
        """The same view within a window. What the whole picture showed of the table is kept."""
        intrinsics = self.frame.intrinsics - [[0, 0, columns.start], [0, 0, rows.start], [0, 0, 0]]
        rgb, depth = self.frame.rgb[rows, columns].copy(), self.frame.depth[rows, columns].copy()
        frame = replace(self.frame, rgb=rgb, depth=depth, intrinsics=intrinsics)
        view = replace(self, frame=frame, points=np.ascontiguousarray(self.points[rows, columns]))
        vars(view).update(table=self.table[rows, columns], unlike_table=self.unlike_table[rows, columns])
        return view

    def is_over_table(self, points: Array, margin: float = _EDGE_MARGIN) -> Mask:
        region = shapely.box(REGION.x[0], REGION.y[0], REGION.x[1], REGION.y[1])
        area = self.outline.buffer(margin, quad_segs=2).intersection(region)
        return np.array(shapely.contains_xy(area, points[..., 0], points[..., 1]))


def table_views(frames: Sequence[Frame]) -> list[TableView]:
    """Measure each frame. All the views share one outline, since each may show another part of the table."""
    views = [_measure(frame, index) for index, frame in enumerate(frames)]
    outline = shapely.union_all([view.outline for view in views]).convex_hull
    return [replace(view, outline=outline) for view in views]


def _is_wall(points: Array) -> Mask:
    """For each point, whether it is out of the arm's bounds and part of something too long to be an object."""
    x, y = points[:, :2].T
    wall = (x > BOUNDS.x[1]) | (x < BOUNDS.x[0]) | (np.abs(y) > BOUNDS.y[1])
    if not wall.any():
        return wall
    cells = np.floor((points[wall, :2] - points[wall, :2].min(axis=0)) / _WALL_CELL).astype(int)
    occupied = np.zeros(cells.max(axis=0) + 1, bool)
    occupied[tuple(cells.T)] = True
    labels, _ = ndimage.label(occupied, np.ones((3, 3)))
    lengths = [0, *(max(each.stop - each.start for each in box) for box in ndimage.find_objects(labels))]
    wall[wall] = _WALL_CELL * np.array(lengths)[labels[tuple(cells.T)]] > _MIN_WALL_LENGTH
    return wall


def _level_band(noise: float) -> float:
    return max(_MIN_HEIGHT, 3 * noise)


def _measure(frame: Frame, index: int) -> TableView:
    points = frame.points()
    coarse, valid = points[::_STRIDE, ::_STRIDE], frame.depth[::_STRIDE, ::_STRIDE] > 0
    x, y, z = coarse.transpose(2, 0, 1)
    within = valid & (x > REGION.x[0]) & (x < REGION.x[1]) & (y > REGION.y[0]) & (y < REGION.y[1])
    if len(sample := coarse[within & (np.abs(z) < _PLANE_BAND)]) < 50:
        return TableView(frame, index, points, 0.0, np.zeros_like(within), shapely.Polygon())
    warp, noise = _fit_warp(sample[:: 1 + len(sample) // 3000])
    if noise >= EXACT_DEPTH:
        inside = np.clip(points[..., :2], sample[:, :2].min(axis=0), sample[:, :2].max(axis=0))
        points[..., 2] -= np.clip(_quadratic(inside) @ warp, -_PLANE_BAND / 2, _PLANE_BAND / 2)
    level = valid & (np.abs(z) < _level_band(noise))
    table = _connected_table(level, within, z > 0)
    return TableView(frame, index, points, noise, table, convex_outline(coarse[table]))


def _quadratic(points: Array) -> Array:
    x, y = points[..., 0] - 0.5, points[..., 1]
    return np.stack([np.ones_like(x), x, y, x * x, x * y, y * y], axis=-1)


def _fit_warp(points: Array) -> tuple[Array, float]:
    """A robust quadratic fit of z over x and y, and the noise that is left."""
    terms, heights = _quadratic(points), points[:, 2]
    residuals, warp = heights - np.median(heights), np.zeros(6)
    for _ in range(3):
        near = np.abs(residuals) <= 3 * _MAD_TO_SIGMA * np.median(np.abs(residuals))
        warp = np.linalg.lstsq(terms[near], heights[near], rcond=1e-4)[0]
        residuals = heights - terms @ warp
    return warp, float(_MAD_TO_SIGMA * np.median(np.abs(residuals)))


def _connected_table(level: Mask, within: Mask, occluding: Mask) -> Mask:
    """The level pixels that are one surface, which leaves out a chair's seat of the same height.

    Patches of the table that objects cut off from each other still belong together.
    """
    level = dilated(eroded(level, 1), 1)  # Drops the line where z = 0 cuts a wall or a chair.
    labels, count = ndimage.label(dilated(level, 1) | (occluding & within))
    if not count or not (level & within).any():
        return level & within
    return level & (labels == np.bincount(labels[level & within]).argmax())
