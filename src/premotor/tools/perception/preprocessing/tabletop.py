"""Finds the table top in a levelled frame: its edge, its depth noise, and the pixels of what stands on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.core.scene import Area
from premotor.core.work_area import active_area
from premotor.robots.interface import Frame, ray_planes
from premotor.tools.perception.preprocessing.depth_filter import EXACT_DEPTH_NOISE
from premotor.tools.perception.preprocessing.masks import Mask, dilate, open_mask
from premotor.tools.perception.preprocessing.point_sets import limit_count

_SEARCH_NEAR_EDGE, _SEARCH_MARGINS = 0.1, (0.25, 0.2)
"""Objects are looked for from this x, and up to these distances beyond the bounds along x and y, in metres."""

# Fitting the table's surface.
_STRIDE = 3  # The fit uses every third row and column.
_PLANE_BAND = 0.012  # m. Points this near to z = 0 may be the table's.
_MIN_PLANE_POINTS = 50  # With fewer, the view shows no table.
_MAX_PLANE_POINTS = 3000
_FIT_ROUNDS = 3
_FIT_CENTRE_X = 0.5  # m. The quadratic is expanded about the middle of the workspace.
_INLIER_SIGMAS = 3
_MAD_TO_SIGMA = 1.4826  # Turns a median absolute deviation into a standard deviation.

# Telling objects from the table and the room.
_MIN_HEIGHT = 0.003  # m. A point is above the table if it is higher than this,
_RAISED_SIGMAS = 4.0  # and than this many standard deviations of the noise.
_MAX_HEIGHT = 0.6  # m. Higher points do not stand on the table.
_EDGE_MARGIN = 0.015  # m. An object may overhang the table's visible edge by this much.
_WALL_CELL = 0.015  # m. The grid on which points outside the arm's bounds are grouped.
_MIN_WALL_LENGTH = 0.45  # m. A longer group is a wall.
_MAX_DEPTH_STEP = 0.016  # The most that depth changes across three pixels of one surface, as a share of the depth.
_MIN_DEPTH_WINDOW = 7  # px.
_MIN_RAY_DESCENT = 1e-3  # A ray that descends less is treated as descending this much, so that it meets the plane.
_LAB_BIN_SIZES = np.array([16, 4, 4])  # Of the histogram of the table's colours, in 8-bit CIELAB.
_RARE_COLOR_SHARE = 0.02  # A colour is rare if its bin and the neighbouring ones hold less of the table.


@dataclass(frozen=True, eq=False)
class TableView:
    """One frame, measured against the table. The masks have the frame's shape (H, W).

    Attributes:
        frame: The frame itself.
        index: Its place among the views of one look.
        points: Each pixel's position in the base frame, with the sensor's warp of the table taken out of z.
        noise: The standard deviation of the table's height, in metres. Stereo noise is correlated over several
            pixels, so the differences between neighbours would understate it.
        coarse_table: Which pixels of every third row and column show the bare table.
        outline: The table's convex outline from above, as far as any view shows it.
    """

    frame: Frame
    index: int
    points: Array
    noise: float
    coarse_table: Mask
    outline: shapely.Geometry

    @property
    def min_height(self) -> float:
        """The least height, in metres, that noise does not explain."""
        return max(_MIN_HEIGHT, _RAISED_SIGMAS * self.noise)

    @cached_property
    def valid(self) -> Mask:
        """The pixels that have a depth reading."""
        return self.frame.depth > 0

    @cached_property
    def table(self) -> Mask:
        """The pixels that show the bare table."""
        height, width = self.valid.shape
        near = dilate(self.coarse_table, 1).repeat(_STRIDE, axis=0).repeat(_STRIDE, axis=1)[:height, :width]
        return near & self.valid & (np.abs(self.points[..., 2]) < _compute_table_tolerance(self.noise))

    @cached_property
    def rays(self) -> Array:
        """Each pixel's direction in the base frame, scaled to a depth of 1."""
        return ray_planes(self.frame).transpose(1, 2, 0)

    @cached_property
    def on_plane(self) -> Array:
        """Where each pixel's ray meets z = 0; far away for a ray that does not."""
        eye = self.frame.pose[:3, 3]
        return np.array(eye - self.rays * eye[2] / np.minimum(self.rays[..., 2:], -_MIN_RAY_DESCENT))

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
        depth, window = self.frame.depth, np.ones((3, 3), np.uint8)
        nearest = cv2.erode(np.where(self.valid, depth, np.inf), window)
        return self.valid & (cv2.dilate(depth, window) - nearest < _MAX_DEPTH_STEP * depth)

    @cached_property
    def min_depth(self) -> Array:
        """The least depth within three pixels, and 0 beside a hole. Anything nearer is certainly free space."""
        return np.asarray(cv2.erode(self.frame.depth, np.ones((_MIN_DEPTH_WINDOW, _MIN_DEPTH_WINDOW), np.uint8)))

    @cached_property
    def lab(self) -> NDArray[np.uint8]:
        """The image in OpenCV's 8-bit CIELAB, without its finest noise."""
        return np.asarray(cv2.cvtColor(cv2.medianBlur(self.frame.rgb, 3), cv2.COLOR_RGB2LAB), np.uint8)

    @cached_property
    def unlike_table(self) -> Mask:
        """The pixels whose colour is rare on the table."""
        shape = tuple(256 // _LAB_BIN_SIZES)
        lightness, a, b = (self.lab[..., axis] // np.uint8(size) for axis, size in enumerate(_LAB_BIN_SIZES))
        bins = (lightness * shape[1] + a) * shape[2] + b
        counts = np.bincount(bins[self.table], minlength=np.prod(shape)).reshape(shape)
        nearby_counts = ndimage.uniform_filter(counts.astype(float), 3) * 3**3
        shares = nearby_counts / max(self.table.sum(), 1)
        return (shares < _RARE_COLOR_SHARE).ravel()[bins]

    def crop(self, rows: slice, columns: slice) -> "TableView":
        """Return the view within a window. It retains what the whole image showed of the table and its colours."""
        intrinsics = self.frame.intrinsics - [[0, 0, columns.start], [0, 0, rows.start], [0, 0, 0]]
        rgb, depth = self.frame.rgb[rows, columns].copy(), self.frame.depth[rows, columns].copy()
        frame = replace(self.frame, rgb=rgb, depth=depth, intrinsics=intrinsics, full_rgb=None)
        view = replace(self, frame=frame, points=np.ascontiguousarray(self.points[rows, columns]))
        # Fill in the two cached properties that the window alone could not compute.
        vars(view).update(table=self.table[rows, columns], unlike_table=self.unlike_table[rows, columns])
        return view

    def is_over_table(self, points: Array, margin: float = _EDGE_MARGIN) -> Mask:
        """For each point, whether it is within `search_region` and within `margin` metres of the table's outline."""
        region = shapely.box(*search_region().corners)
        area = self.outline.buffer(margin, quad_segs=2).intersection(region)
        return np.array(shapely.contains_xy(area, points[..., 0], points[..., 1]))


def measure_table_views(frames: Sequence[Frame]) -> list[TableView]:
    """Find the table in each frame. The views share one outline, since each may show a different part of it.

    Args:
        frames: Frames whose poses put the table top at z = 0, to within about a centimetre.
    """
    views = [_measure_view(frame, index) for index, frame in enumerate(frames)]
    outline = shapely.union_all([view.outline for view in views]).convex_hull
    return [replace(view, outline=outline) for view in views]


def search_region() -> Area:
    """Return the part of a table on which objects are looked for: what the arm reaches, and a margin."""
    bounds, (forward, sideways) = active_area().bounds, _SEARCH_MARGINS
    return Area((_SEARCH_NEAR_EDGE, bounds.x[1] + forward), (bounds.y[0] - sideways, bounds.y[1] + sideways))


def _is_wall(points: Array) -> Mask:
    """For each point, whether it is out of the arm's bounds and part of something too long to be an object."""
    x, y = points[:, :2].T
    near, right, far, left = active_area().bounds.corners
    wall = (x < near) | (x > far) | (y < right) | (y > left)
    if not wall.any():
        return wall
    cells = np.floor((points[wall, :2] - points[wall, :2].min(axis=0)) / _WALL_CELL).astype(int)
    occupied = np.zeros(cells.max(axis=0) + 1, bool)
    occupied[tuple(cells.T)] = True
    labels, _ = ndimage.label(occupied, np.ones((3, 3)))
    lengths = [0, *(max(span.stop - span.start for span in box) for box in ndimage.find_objects(labels))]
    wall[wall] = _WALL_CELL * np.array(lengths)[labels[tuple(cells.T)]] > _MIN_WALL_LENGTH
    return wall


def _compute_table_tolerance(noise: float) -> float:
    """How far from z = 0 a point of the bare table may lie, in metres."""
    return max(_MIN_HEIGHT, _INLIER_SIGMAS * noise)


def _measure_view(frame: Frame, index: int) -> TableView:
    points = frame.points()
    coarse = points[::_STRIDE, ::_STRIDE]  # A view of `points`, so it takes the correction of z below too.
    valid = frame.depth[::_STRIDE, ::_STRIDE] > 0
    x, y, z = coarse.transpose(2, 0, 1)
    (min_x, max_x), (min_y, max_y) = search_region().x, search_region().y
    in_region = valid & (x > min_x) & (x < max_x) & (y > min_y) & (y < max_y)
    sample = coarse[in_region & (np.abs(z) < _PLANE_BAND)]
    if len(sample) < _MIN_PLANE_POINTS:
        return TableView(frame, index, points, 0.0, np.zeros_like(in_region), shapely.Polygon())

    warp, noise = _fit_warp(limit_count(sample, _MAX_PLANE_POINTS))
    if noise >= EXACT_DEPTH_NOISE:
        clamped = [np.clip(points[..., axis], sample[:, axis].min(), sample[:, axis].max()) for axis in range(2)]
        heights = sum(weight * term for weight, term in zip(warp, _make_quadratic_terms(*clamped), strict=True))
        points[..., 2] -= np.clip(heights, -_PLANE_BAND / 2, _PLANE_BAND / 2)
    level = valid & (np.abs(z) < _compute_table_tolerance(noise))
    table = _select_connected_table(level, in_region, z > 0)
    return TableView(frame, index, points, noise, table, convex_outline(coarse[table]))


def _make_quadratic_terms(x: Array, y: Array) -> list[Array]:
    x = x - _FIT_CENTRE_X
    return [np.ones_like(x), x, y, x * x, x * y, y * y]


def _fit_warp(points: Array) -> tuple[Array, float]:
    """Fit z robustly as a quadratic in x and y. Return its coefficients, and the residuals' standard deviation."""
    terms, heights = np.stack(_make_quadratic_terms(*points[:, :2].T), axis=-1), points[:, 2]
    residuals, warp = heights - np.median(heights), np.zeros(terms.shape[1])
    for _ in range(_FIT_ROUNDS):
        inliers = np.abs(residuals) <= _INLIER_SIGMAS * _MAD_TO_SIGMA * np.median(np.abs(residuals))
        warp = np.linalg.lstsq(terms[inliers], heights[inliers], rcond=1e-4)[0]
        residuals = heights - terms @ warp
    return warp, float(_MAD_TO_SIGMA * np.median(np.abs(residuals)))


def _select_connected_table(level: Mask, in_region: Mask, occluding: Mask) -> Mask:
    """Select the level pixels that form one surface, which leaves out a chair's seat of the same height.

    Patches of the table that objects cut off from each other still belong together.
    """
    level = open_mask(level, 1)  # Drops the line where z = 0 cuts a wall or a chair.
    labels, count = ndimage.label(dilate(level, 1) | (occluding & in_region))
    if not count or not (level & in_region).any():
        return level & in_region
    return level & (labels == np.bincount(labels[level & in_region]).argmax())
