"""Finds an object again by registering the surface that was measured in an earlier look.

An object that is confirmed in this way retains its shape and its name, so noise cannot make it flicker between looks.
"""

import base64
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray
from scipy.spatial import ConvexHull

from premotor.core.arrays import Array
from premotor.core.geometry import yaw_matrix
from premotor.core.scene import SceneObject
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_sets import limit_count, select_voxel_samples
from premotor.tools.perception.preprocessing.tabletop import TableView

STRAY_SPACING = 0.008
"""What an object's hulls leave out of its surface is sampled on a grid of this spacing, in metres."""

# The stored surface: for each sample, x, y, z and the three CIELAB values, as little-endian 16-bit integers.
# The random samples come first. Further stray points may follow, which take no part in finding the object again.
_SAMPLE_COUNT, _MAX_STRAY_COUNT = 200, 300
_UNITS_PER_METRE = 10_000
_STORED_TYPE = "<i2"

# The search. An offset is x, y, and the arc that the yaw sweeps at the object's outline, all in metres.
_MAX_OFFSET = 0.024
_MIN_LEVER_ARM = 0.05
_STEP_SIZES = (0.008, 0.004, 0.002)
_MAX_MOVES_PER_STEP = 4
_MOVES = np.array([(0, 0, 0), *np.eye(3), *-np.eye(3), (1, 1, 0), (1, -1, 0), (-1, 1, 0), (-1, -1, 0)])
_MIN_GAIN = 0.03  # A pose that lowers the cost by less is noise, and the expected pose stands.

# The cost of one sample in one view.
_DEPTH_TOLERANCE, _DEPTH_TOLERANCE_SIGMAS = 0.004, 2  # It is on the surface within these metres plus so much noise.
_SAME_COLOR = 28.0  # A distance in 8-bit CIELAB,
_LAB_WEIGHTS = np.array([1 / 3, 1, 1])  # in which lightness counts for less, since the light's angle changes it.
_DEPTH_COST, _COLOR_COST, _MAX_COLOR_ERROR = 0.4, 0.3, 2  # On the surface, in units of those two tolerances.
_HIDDEN_COST, _FREE_SPACE_COST = 0.6, 1.5

# Accepting the result. These are shares of the samples.
_MAX_IN_FREE_SPACE = 0.08
_MIN_CONFIRMED = 0.4
_MIN_COLOR_AGREEMENT = 0.6  # Of those that are confirmed.

_MASK_MARGIN = 0.004  # m, beyond the object's own uncertainty.
_MAX_BELOW_TABLE = 0.01  # m.


def attach_surface(obj: SceneObject, points: Array, views: Sequence[TableView]) -> SceneObject:
    """Store a sample of an object's points and their colours in its `surface`, in its own frame.

    Args:
        obj: The object.
        points: Its visible surface in the base frame, shape (N, 3), in metres.
        views: Each sample takes its colour from the view whose depth agrees best with it.
    """
    points = points[np.random.default_rng(0).permutation(len(points))]
    strays = points[~_is_in_hulls(obj, (points - obj.position) @ yaw_matrix(obj.yaw), _MASK_MARGIN + obj.uncertainty)]
    points = np.r_[
        points[:_SAMPLE_COUNT], limit_count(strays[select_voxel_samples(strays, STRAY_SPACING)], _MAX_STRAY_COUNT)
    ]
    readings = [_read_view(view, points, view.frame.depth) for view in views]
    best_views = np.argmin([np.where(np.isnan(gaps), np.inf, np.abs(gaps)) for gaps, _ in readings], axis=0)
    colors = np.array([lab for _, lab in readings])[best_views, np.arange(len(points))]
    local = (points - obj.position) @ yaw_matrix(obj.yaw)
    packed = np.c_[np.rint(local * _UNITS_PER_METRE), colors].astype(_STORED_TYPE)
    return replace(obj, surface=base64.b64encode(packed.tobytes()).decode())


def compute_surface_points(obj: SceneObject) -> Array:
    """Return the points of an object's `surface` in the base frame, shape (N, 3), in metres. There may be none."""
    return _unpack_surface(obj)[0] @ yaw_matrix(obj.yaw).T + obj.position


def register_object(obj: SceneObject, views: Sequence[TableView]) -> SceneObject | None:
    """Search near an object's expected pose for one at which the views confirm its stored surface.

    Args:
        obj: An object with a `surface`, at its expected pose.
        views: The new views.

    Returns:
        The object at the confirmed pose, at most 24 mm away, or None if there is no such pose.
    """
    registration = _Registration(obj, views)
    offset = registration.search()
    if not registration.is_confirmed(offset):
        return None
    return obj.resting(obj.x + offset[0], obj.y + offset[1], obj.bottom, registration.compute_yaw(offset))


def compute_object_mask(obj: SceneObject, view: TableView) -> Mask:
    """Select the pixels whose points lie in the object's hulls, or within its uncertainty of them."""
    margin = _MASK_MARGIN + obj.uncertainty
    radius = math.hypot(*obj.size[:2]) / 2 + margin
    mask = (view.above | (view.valid & view.unlike_table)) & (view.points[..., 2] > -_MAX_BELOW_TABLE)
    mask[mask] = (np.abs(view.points[mask, :2] - obj.position[:2]) < radius).all(axis=1)
    mask[mask] = _is_in_hulls(obj, (view.points[mask] - obj.position) @ yaw_matrix(obj.yaw), margin)
    return mask


def find_stray_points(obj: SceneObject) -> Array:
    """Return the points of an object's `surface` that its hulls leave out, such as a fold in a basket's lining."""
    local, _ = _unpack_surface(obj, _SAMPLE_COUNT + _MAX_STRAY_COUNT)
    return local[~_is_in_hulls(obj, local, _MASK_MARGIN + obj.uncertainty)] @ yaw_matrix(obj.yaw).T + obj.position


def _is_in_hulls(obj: SceneObject, local: Array, margin: float) -> Mask:
    inside = np.zeros(len(local), bool)
    for hull in obj.hulls:
        corners = np.reshape(hull, (-1, 3))
        in_box = ((local > corners.min(axis=0) - margin) & (local < corners.max(axis=0) + margin)).all(axis=1)
        untested = ~inside & in_box
        planes = ConvexHull(corners).equations
        inside[untested] = (local[untested] @ planes[:, :3].T + planes[:, 3] < margin).all(axis=1)
    return inside


def _unpack_surface(obj: SceneObject, count: int = _SAMPLE_COUNT) -> tuple[Array, Array]:
    """Return the first stored points, in the object's own frame, and their colours."""
    packed = np.frombuffer(base64.b64decode(obj.surface), _STORED_TYPE).reshape(-1, 6)[:count]
    return packed[:, :3] / _UNITS_PER_METRE, packed[:, 3:]


class _Registration:
    """Compares an object's stored surface with some views, at offsets from its expected pose."""

    def __init__(self, obj: SceneObject, views: Sequence[TableView]) -> None:
        self._obj, self._views = obj, views
        self._points, self._colors = _unpack_surface(obj)
        self._lever_arm = max(max(obj.size[:2]) / 2, _MIN_LEVER_ARM)
        self._tolerance = _DEPTH_TOLERANCE + _DEPTH_TOLERANCE_SIGMAS * max(view.noise for view in views)

    def compute_yaw(self, offset: Array) -> float:
        """Return the object's yaw at an offset, in radians."""
        return self._obj.yaw + offset[2] / self._lever_arm

    def search(self) -> Array:
        """Find the offset of least cost, by a pattern search with shrinking steps."""
        offset = np.zeros(3)
        for step in _STEP_SIZES:
            for _ in range(_MAX_MOVES_PER_STEP):
                options = [option for option in offset + step * _MOVES if np.linalg.norm(option) <= _MAX_OFFSET]
                best = min(options, key=self._compute_cost)
                if best is options[0]:  # The first option is to stay.
                    break
                offset = best
        if self._compute_cost(offset) > self._compute_cost(np.zeros(3)) - _MIN_GAIN:
            return np.zeros(3)
        return offset

    def is_confirmed(self, offset: Array) -> bool:
        """Whether enough samples are visible with their own colours, and hardly any lie in free space."""
        gaps, color_errors = self._compare(offset)
        on_surface = np.abs(gaps) <= self._tolerance
        confirmed = on_surface.any(axis=0)
        clearances = np.array([_read_view(view, self._place(offset), view.min_depth)[0] for view in self._views])
        if (clearances > self._tolerance).mean() > _MAX_IN_FREE_SPACE or confirmed.mean() < _MIN_CONFIRMED:
            return False
        same_color = (on_surface & (color_errors < 1)).any(axis=0)
        return bool(same_color.sum() >= _MIN_COLOR_AGREEMENT * confirmed.sum())

    def _place(self, offset: Array) -> Array:
        rotated = self._points @ yaw_matrix(self.compute_yaw(offset)).T
        return np.array(rotated + self._obj.position + (*offset[:2], 0))

    def _compare(self, offset: Array) -> tuple[Array, Array]:
        """For each view and sample, return how far the reading lies behind it, and its relative colour error."""
        points = self._place(offset)
        gaps, colors = zip(*(_read_view(view, points, view.frame.depth) for view in self._views), strict=True)
        return np.array(gaps), np.linalg.norm((np.array(colors) - self._colors) * _LAB_WEIGHTS, axis=2) / _SAME_COLOR

    def _compute_cost(self, offset: Array) -> float:
        gaps, color_errors = self._compare(offset)
        costs = _DEPTH_COST * np.abs(gaps) / self._tolerance + _COLOR_COST * np.minimum(color_errors, _MAX_COLOR_ERROR)
        costs = np.where(gaps > -self._tolerance, costs, _HIDDEN_COST)  # A sample with no reading is hidden too.
        return float(np.where(gaps > self._tolerance, _FREE_SPACE_COST, costs).mean())


def _read_view(view: TableView, points: Array, depths: NDArray[np.floating]) -> tuple[Array, Array]:
    """Return how far behind each point the reading in `depths` lies, or NaN if there is none; and the colour there."""
    pixels, depth = view.frame.project(points)
    size = np.array(view.valid.shape[::-1])
    columns, rows = np.clip(np.rint(pixels), 0, size - 1).astype(int).T
    has_reading = ((pixels > -0.5) & (pixels < size - 0.5)).all(axis=1) & view.valid[rows, columns]
    return np.where(has_reading, depths[rows, columns] - depth, np.nan), view.lab[rows, columns].astype(float)
