"""Models an object that has no mesh as a few upright convex prisms around its points."""

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.geometry import convex_outline, yaw_matrix
from premotor.core.objects.shape_analysis import analyze_shape
from premotor.core.scene import UNKNOWN, Prism, SceneObject
from premotor.tools.perception.preprocessing.point_sets import fit_rectangle

# Lengths are in metres.
_MIN_HEIGHT, _MIN_SIDE = 0.004, 0.01  # The least size that an object is given.
_DECIMALS = 4  # Shapes are rounded to a tenth of a millimetre.
_MIN_OUTLINE_AREA = 5e-5  # m². A smaller outline is nearly a line,
_OUTLINE_PADDING = 0.004  # and is widened by this much.
_OUTLINE_TOLERANCE = 0.0008  # Outlines are simplified within this distance.
_LAYER_HEIGHT = 0.01  # The outline is compared at such steps of height.
_MIN_SETBACK = 0.006  # An outline that is this much inside the one below starts a new prism.
_MAX_PRISMS = 6
_WALL_THICKNESS = 0.005
_ASSUMED_FLOOR_HEIGHT, _ASSUMED_FLOOR_INSET, _ASSUMED_FLOOR_SPACING = 0.003, 0.01, 0.003


def build_prism_object(points: Array, bottom: float, name: str, colors: tuple[str, ...]) -> SceneObject:
    """Enclose an object's points in prisms.

    Each prism covers everything at or above its foot, since what lies under an overhang cannot be seen.

    Args:
        points: The object's visible surface in the base frame, shape (N, 3), in metres.
        bottom: The height of what it stands on, in metres.
        name: Its type. A named object may be hollow. An unknown one is solid, which is safer for an obstacle.
        colors: Its colours, the main one first.

    Returns:
        An object with `prisms` and no id.
    """
    (x, y), sides, yaw = fit_rectangle(points)
    top = max(float(points[:, 2].max()), bottom + _MIN_HEIGHT)
    half_height = (top - bottom) / 2
    local = (points - (x, y, (top + bottom) / 2)) @ yaw_matrix(yaw)
    floor = _find_floor(local, half_height) if name != UNKNOWN else None
    prisms = _build_container(local, half_height, floor) if floor else _build_solid(local, half_height)
    length, width = (max(round(float(side), _DECIMALS), _MIN_SIDE) for side in sides)
    size = (length, width, round(2 * half_height, _DECIMALS))
    return SceneObject("", name, colors, (0, 0, 0), float(yaw), size, prisms=tuple(prisms)).resting(x, y, bottom)


def _compute_outline(points: Array) -> shapely.Polygon:
    hull = convex_outline(points)
    if hull.area <= _MIN_OUTLINE_AREA:
        hull = hull.buffer(_OUTLINE_PADDING, quad_segs=2)
    return hull.simplify(_OUTLINE_TOLERANCE)


def _make_prism(outline: shapely.Polygon, bottom: float, top: float) -> Prism:
    corners = shapely.get_coordinates(outline)[:-1]
    return tuple(round(float(value), _DECIMALS) for value in (bottom, top, *corners.ravel()))


def _build_solid(points: Array, half_height: float) -> list[Prism]:
    """Stack prisms, with a new one wherever the object narrows. The points are about the object's centre."""
    prisms: list[Prism] = []
    foot, outline = -half_height, _compute_outline(points)
    for height in np.arange(-half_height + _LAYER_HEIGHT, half_height - _LAYER_HEIGHT, _LAYER_HEIGHT):
        above = _compute_outline(points[points[:, 2] >= height])
        if shapely.hausdorff_distance(outline, above) > _MIN_SETBACK and len(prisms) < _MAX_PRISMS - 1:
            prisms.append(_make_prism(outline, foot, height))
            foot, outline = float(height), above
    return [*prisms, _make_prism(outline, foot, half_height)]


def _find_floor(points: Array, half_height: float) -> float | None:
    """Return the height of a container's floor above its bottom, or None if the object is no container.

    A thin floor cannot be told from the table and gives no points, so points are added where it would be.
    """
    interior = _compute_outline(points).buffer(-_ASSUMED_FLOOR_INSET)
    low, high, step = points.min(axis=0), points.max(axis=0), _ASSUMED_FLOOR_SPACING
    grid = np.mgrid[low[0] : high[0] : step, low[1] : high[1] : step].reshape(2, -1).T
    grid = grid[shapely.contains_xy(interior, *grid.T)]
    assumed_floor = np.c_[grid, np.full(len(grid), _ASSUMED_FLOOR_HEIGHT - half_height)]
    return analyze_shape(np.r_[points, assumed_floor, [[0, 0, -half_height]]]).get("floor")


def _build_container(points: Array, half_height: float, floor: float) -> list[Prism]:
    """Make one prism for the floor, and one for the wall under each edge of the rim."""
    rim = _compute_outline(points[points[:, 2] > half_height / 2])
    outer = shapely.get_coordinates(rim)
    to_centre = np.array(rim.centroid.coords[0]) - outer
    inner = outer + to_centre * _WALL_THICKNESS / np.hypot(*to_centre.T)[:, None]
    walls = [shapely.Polygon([outer[i], outer[i + 1], inner[i + 1], inner[i]]) for i in range(len(outer) - 1)]
    floor_top = floor - half_height
    return [_make_prism(rim, -half_height, floor_top), *(_make_prism(wall, floor_top, half_height) for wall in walls)]
