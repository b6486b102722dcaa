"""An object that has no model, as a few upright prisms round its points."""

import math

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline
from premotor.core.objects.shape_analysis import traits
from premotor.core.scene import UNKNOWN, Prism, SceneObject
from premotor.tools.perception.model_fitting.proposals import rectangle

_BAND = 0.01
_STEP = 0.006
"""An outline that is this much inside the one below starts a new prism."""
_WALL = 0.005


def from_points(points: Array, bottom: float, name: str, colors: tuple[str, ...]) -> SceneObject:
    """Each prism covers all that is at or above its foot, since what lies under an overhang cannot be seen.

    What has a name may be hollow. What has none is solid, which is the safer guess for an obstacle.
    """
    (x, y), sides, yaw = rectangle(points)
    top = max(float(points[:, 2].max()), bottom + 0.004)
    turn = np.array([[math.cos(yaw), -math.sin(yaw), 0], [math.sin(yaw), math.cos(yaw), 0], [0, 0, 1]])
    local, half = (points - (x, y, (top + bottom) / 2)) @ turn, (top - bottom) / 2
    floor = _floor(local, half) if name != UNKNOWN else None
    prisms = _walled(local, half, floor) if floor else _stacked(local, half)
    size = (max(round(float(sides[0]), 4), 0.01), max(round(float(sides[1]), 4), 0.01), round(2 * half, 4))
    return SceneObject("", name, colors, (0, 0, 0), float(yaw), size, prisms=tuple(prisms)).resting(x, y, bottom)


def _outline(points: Array) -> shapely.Polygon:
    hull = convex_outline(points)
    return (hull if hull.area > 5e-5 else hull.buffer(0.004, 2)).simplify(0.0008)


def _prism(outline: shapely.Polygon, bottom: float, top: float) -> Prism:
    return tuple(round(float(value), 4) for value in (bottom, top, *shapely.get_coordinates(outline)[:-1].ravel()))


def _stacked(points: Array, half: float) -> list[Prism]:
    prisms, foot, outline = list[Prism](), -half, _outline(points)
    for level in np.arange(-half + _BAND, half - _BAND, _BAND):
        above = _outline(points[points[:, 2] >= level])
        if shapely.hausdorff_distance(outline, above) > _STEP and len(prisms) < 5:
            prisms.append(_prism(outline, foot, level))
            foot, outline = float(level), above
    return [*prisms, _prism(outline, foot, half)]


def _floor(points: Array, half: float) -> float | None:
    """A floor that is too thin to be told from the table counts as one all the same."""
    inner = _outline(points).buffer(-0.01)
    low, high = points.min(axis=0), points.max(axis=0)
    grid = np.mgrid[low[0] : high[0] : 0.003, low[1] : high[1] : 0.003].reshape(2, -1).T
    grid = grid[shapely.contains_xy(inner, *grid.T)]
    return traits(np.r_[points, np.c_[grid, np.full(len(grid), 0.003 - half)], [[0, 0, -half]]]).get("floor")


def _walled(points: Array, half: float, floor: float) -> list[Prism]:
    rim = _outline(points[points[:, 2] > half / 2])
    corners = shapely.get_coordinates(rim)
    inward = corners + (inner := np.array(rim.centroid.coords[0]) - corners) * _WALL / np.hypot(*inner.T)[:, None]
    walls = [shapely.Polygon([*corners[at : at + 2], *inward[at : at + 2][::-1]]) for at in range(len(corners) - 1)]
    return [_prism(rim, -half, floor - half), *(_prism(wall, floor - half, half) for wall in walls)]
