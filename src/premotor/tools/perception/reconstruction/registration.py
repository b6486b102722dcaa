"""Finds an object again by the surface that was measured in an earlier look.

An object that is confirmed in this way keeps its shape and its name, so noise cannot make it flicker between looks.
"""

import base64
import math
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

import numpy as np
from scipy.spatial import ConvexHull

from premotor.core.arrays import Array
from premotor.core.geometry import yaw_matrix
from premotor.core.scene import SceneObject
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.tabletop import TableView

_SAMPLES = 200
_MAX_SHIFT = 0.024
"""How far from its expected pose an object is searched for, in metres at its outline."""
_STEPS = (0.008, 0.004, 0.002)
_MOVES = np.array([(0, 0, 0), *np.eye(3), *-np.eye(3), (1, 1, 0), (1, -1, 0), (-1, 1, 0), (-1, -1, 0)])
_MIN_GAIN = 0.03
"""A pose that explains the picture no better than this is noise, and the expected one stands."""
_SAME_COLOR = 28.0
"""A distance in 8-bit CIELAB, with lightness at a third of its weight since the light's angle changes it."""
_LAB_WEIGHTS = np.array([1 / 3, 1, 1])
_MAX_SEEN_THROUGH = 0.08
_MIN_CONFIRMED = 0.4
_MIN_COLOR_AGREEMENT = 0.6


def with_surface(thing: SceneObject, points: Array, views: Sequence[TableView]) -> SceneObject:
    """The object with a sample of its visible points and their colours, in its own frame."""
    points = points[np.random.default_rng(0).permutation(len(points))[:_SAMPLES]]
    readings = [_read(view, points, view.frame.depth) for view in views]
    nearest = np.argmin([np.where(np.isnan(gap), np.inf, np.abs(gap)) for gap, _ in readings], axis=0)
    colors = np.array([lab for _, lab in readings])[nearest, np.arange(len(points))]
    local = (points - thing.position) @ yaw_matrix(thing.yaw)
    packed = np.c_[np.rint(local * 10_000), colors].astype("<i2")
    return replace(thing, surface=base64.b64encode(packed.tobytes()).decode())


def register(thing: SceneObject, views: Sequence[TableView]) -> SceneObject | None:
    """The object at the pose near its expected one that the views confirm; None if they confirm none."""
    packed = np.frombuffer(base64.b64decode(thing.surface), "<i2").reshape(-1, 6)
    local, colors = packed[:, :3] / 10_000, packed[:, 3:]
    lever = max(max(thing.size[:2]) / 2, 0.05)
    tolerance = 0.004 + 2 * max(view.noise for view in views)

    def placed(offset: Array) -> Array:
        return np.array(local @ yaw_matrix(thing.yaw + offset[2] / lever).T + thing.position + (*offset[:2], 0))

    def compare(offset: Array) -> tuple[Array, Array]:
        """For each view and sample, how far the reading lies behind it, and how unlike its colour is."""
        gaps, labs = zip(*(_read(view, placed(offset), view.frame.depth) for view in views), strict=True)
        return np.array(gaps), np.linalg.norm((np.array(labs) - colors) * _LAB_WEIGHTS, axis=2) / _SAME_COLOR

    def cost(offset: Array) -> float:
        gaps, unlike = compare(offset)
        on_surface = 0.4 * np.abs(gaps) / tolerance + 0.3 * np.minimum(unlike, 2)
        return float(np.where(gaps > tolerance, 1.5, np.where(gaps > -tolerance, on_surface, 0.6)).mean())

    offset = np.zeros(3)
    for step in _STEPS:
        for _ in range(4):
            options = [each for each in offset + step * _MOVES if np.linalg.norm(each) <= _MAX_SHIFT]
            if (best := min(options, key=cost)) is options[0]:
                break
            offset = best
    if cost(offset) > cost(np.zeros(3)) - _MIN_GAIN:
        offset = np.zeros(3)
    gaps, unlike = compare(offset)
    seen = np.abs(gaps) <= tolerance
    seen_through = np.array([_read(view, placed(offset), view.nearest)[0] for view in views]) > tolerance
    if seen_through.mean() > _MAX_SEEN_THROUGH or seen.any(axis=0).mean() < _MIN_CONFIRMED:
        return None
    if (seen & (unlike < 1)).any(axis=0).sum() < _MIN_COLOR_AGREEMENT * seen.any(axis=0).sum():
        return None
    return thing.resting(thing.x + offset[0], thing.y + offset[1], thing.bottom, thing.yaw + offset[2] / lever)


def mask_of(thing: SceneObject, view: TableView) -> Mask:
    """The pixels whose points lie in the object's hulls, or within their uncertainty."""
    margin = 0.004 + thing.uncertainty
    reach = math.hypot(*thing.size[:2]) / 2 + margin
    near = (view.above | (view.valid & view.unlike_table)) & (view.points[..., 2] > -0.01)
    near[near] = (np.abs(view.points[near, :2] - thing.position[:2]) < reach).all(axis=1)
    local = (view.points[near] - thing.position) @ yaw_matrix(thing.yaw)
    inside = np.zeros(len(local), bool)
    for corners in (np.reshape(hull, (-1, 3)) for hull in thing.hulls):
        boxed = ~inside & ((local > corners.min(axis=0) - margin) & (local < corners.max(axis=0) + margin)).all(axis=1)
        planes = ConvexHull(corners).equations
        inside[boxed] = (local[boxed] @ planes[:, :3].T + planes[:, 3] < margin).all(axis=1)
    near[near] = inside
    return near


def _read(view: TableView, points: Array, depths: Any) -> tuple[Array, Array]:
    """How far behind each point the view's reading lies, or NaN; and the colour there."""
    pixels, depth = view.frame.project(points)
    size = np.array(view.valid.shape[::-1])
    columns, rows = np.clip(np.rint(pixels), 0, size - 1).astype(int).T
    known = ((pixels > -0.5) & (pixels < size - 0.5)).all(axis=1) & view.valid[rows, columns]
    return np.where(known, depths[rows, columns] - depth, np.nan), view.lab[rows, columns].astype(float)
