"""Finds large or divided bins from the depth alone, as straight walls round rectangles of low floor.

SAM outlines such a bin one wall at a time, and its floor is as low as the table, so no mask would hold it.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

import numpy as np
import shapely
from scipy import ndimage
from scipy.sparse.csgraph import connected_components

from premotor.core.arrays import Array
from premotor.core.footprints import footprint
from premotor.core.geometry import convex_outline, yaw_matrix
from premotor.core.scene import SceneObject
from premotor.tools.perception.preprocessing.images import LAB_WEIGHTS
from premotor.tools.perception.preprocessing.masks import Mask, close_mask
from premotor.tools.perception.preprocessing.point_sets import Indices, fit_rectangle, sample_grid, select_voxel_samples
from premotor.tools.perception.preprocessing.tabletop import TableView, search_region
from premotor.tools.perception.reconstruction.completion import MIN_UNCERTAINTY, build_hull_object
from premotor.tools.perception.reconstruction.registration import attach_surface

BIN = "bin"
"""What such a container is called, until the user calls it something else."""

# Lengths are in metres.
_CELL = 0.004
_WALL_HEIGHTS = (0.025, 0.3)
_MAX_FLOOR_HEIGHT, _FLOOR_THICKNESS = 0.015, 0.004
_MIN_SIDE = 0.05  # Of a compartment,
_MIN_FILL = 0.88  # which fills this share of its bounding rectangle. A circle fills 0.79.
_MIN_FLOOR_SHARE = 0.3  # So much of it must show its floor.
_MIN_LARGE_LENGTH, _MIN_COMPARTMENTS = 0.35, 3  # A box with less of both is left to SAM. Two may be two boxes.
_MAX_WALL, _MIN_WALL = 0.028, 0.004
_SAME_COLOR = 30  # In 8-bit CIELAB. Neighbouring floors that differ by more belong to two bins.
_MAX_GAP_SHARE = 0.3  # So do two between which this share of the wall is as low as the table.
_WALL_HEIGHT_PERCENTILE = 60


class _Compartment(NamedTuple):
    """An enclosed area: its cells' centres, shape (N, 2), their convex outline, and its floor's height and colour."""

    cells: Array
    outline: shapely.Geometry
    floor: float
    color: Array


@dataclass(frozen=True, eq=False)
class _HeightMap:
    """The highest point over each cell of `search_region`, or minus infinity; and the points, with their colours."""

    heights: Array
    origin: Array
    points: Array
    colors: Array

    def locate(self, points: Array) -> tuple[Indices, ...]:
        """Return the index of each point's cell."""
        cells = np.rint((points[..., :2] - self.origin) / _CELL).astype(int)
        return tuple(np.moveaxis(cells.clip(0, np.subtract(self.heights.shape, 1)), -1, 0))


def find_bins(views: Sequence[TableView], known: Sequence[SceneObject]) -> list[SceneObject]:
    """Return each bin as a floor, walls and dividers, with no id, name or colour.

    Args:
        views: The frames, measured against the table.
        known: The objects that have been found already. None of them is found again.
    """
    height_map = _map_heights(views)
    compartments = _find_compartments(height_map)
    new = [part for part in compartments if not any(_holds(obj, part) for obj in known)]
    bins = []
    for group in _group_compartments(new, height_map):
        if _is_whole_bin(group) and (pieces := _build_pieces(group, compartments, height_map)):
            obj = build_hull_object(pieces, MIN_UNCERTAINTY + max(view.noise for view in views) / 2)
            bins.append(attach_surface(obj, _select_wall_points(height_map.points, pieces[1:]), views))
    return bins


def _holds(obj: SceneObject, compartment: _Compartment) -> bool:
    return bool(footprint(obj).intersection(compartment.outline).area > compartment.outline.area / 2)


def _is_whole_bin(group: list[_Compartment]) -> bool:
    """Whether a group is large or numerous enough, and fills a rectangle. A missing one would renumber the rest."""
    _, sides, _ = fit_rectangle(np.concatenate([compartment.cells for compartment in group]))
    floors = shapely.union_all([compartment.outline for compartment in group])
    with_dividers = floors.buffer(_MAX_WALL, join_style="mitre").buffer(-_MAX_WALL, join_style="mitre")
    is_notable = len(group) >= _MIN_COMPARTMENTS or sides[0] > _MIN_LARGE_LENGTH
    return bool(is_notable and with_dividers.area > _MIN_FILL * sides.prod())


def _map_heights(views: Sequence[TableView]) -> _HeightMap:
    """Walls may stand beyond the visible table, so this takes all the points, and not only a view's `raised` ones."""
    low, high = np.reshape(search_region().corners, (2, 2))
    points, colors = [], []
    for view in views:
        x, y, z = view.points.transpose(2, 0, 1)
        is_inside = (x > low[0]) & (x < high[0]) & (y > low[1]) & (y < high[1])
        used = view.smooth & is_inside & (z > -_MAX_FLOOR_HEIGHT) & (z < _WALL_HEIGHTS[1])
        points.append(view.points[used])
        colors.append(view.lab[used])
    heights = np.full(np.ceil((high - low) / _CELL).astype(int) + 1, -np.inf)
    height_map = _HeightMap(heights, low, np.concatenate(points), np.concatenate(colors))
    np.maximum.at(heights, height_map.locate(height_map.points), height_map.points[:, 2])
    return height_map


def _find_compartments(height_map: _HeightMap) -> list[_Compartment]:
    walls = close_mask(height_map.heights > _WALL_HEIGHTS[0], 2)
    labels, _ = ndimage.label(ndimage.binary_fill_holes(walls) & ~walls)
    compartments = []
    for label in np.flatnonzero(np.bincount(labels.ravel())[1:] * _CELL**2 > _MIN_SIDE**2) + 1:
        area: Mask = labels == label
        cells = np.argwhere(area) * _CELL + height_map.origin
        outline, (_, sides, _) = convex_outline(cells), fit_rectangle(cells)
        is_low = np.abs(height_map.heights[area]) < _MAX_FLOOR_HEIGHT
        if sides[1] > _MIN_SIDE and outline.area > _MIN_FILL * sides.prod() and is_low.mean() > _MIN_FLOOR_SHARE:
            on_floor = area[height_map.locate(height_map.points)] & (height_map.points[:, 2] < _MAX_FLOOR_HEIGHT)
            floor, color = np.median(height_map.points[on_floor, 2]), np.median(height_map.colors[on_floor], axis=0)
            compartments.append(_Compartment(cells, outline, float(floor), color))
    return compartments


def _group_compartments(compartments: list[_Compartment], height_map: _HeightMap) -> list[list[_Compartment]]:
    """Compartments of one colour, with one wall and no gap between them, are one bin."""
    links = np.eye(len(compartments), dtype=bool)
    for (i, first), (j, second) in combinations(enumerate(compartments), 2):
        is_alike = np.linalg.norm((first.color - second.color) * LAB_WEIGHTS) < _SAME_COLOR
        distance = first.outline.distance(second.outline)
        if is_alike and distance < _MAX_WALL + 2 * _CELL:
            middle = first.outline.buffer(distance / 2 + _CELL / 2) & second.outline.buffer(distance / 2 + _CELL / 2)
            heights = height_map.heights[height_map.locate(sample_grid(middle, _CELL / 2))]
            links[i, j] = len(heights) and (np.abs(heights) < _MAX_FLOOR_HEIGHT).mean() < _MAX_GAP_SHARE
    count, labels = connected_components(links, directed=False)
    return [[compartments[index] for index in np.flatnonzero(labels == label)] for label in range(count)]


def _build_pieces(group: list[_Compartment], everything: list[_Compartment], height_map: _HeightMap) -> list[Array]:
    """Return the corners of the floor, and then those of the four walls round each compartment; or nothing."""
    rotation = yaw_matrix(fit_rectangle(np.concatenate([compartment.cells for compartment in group]))[2])[:2, :2]
    floor = max(_FLOOR_THICKNESS, *(compartment.floor for compartment in group))
    walls = []
    for compartment in group:
        local = compartment.cells @ rotation
        inner = np.array([local.min(axis=0) - _CELL / 2, local.max(axis=0) + _CELL / 2])  # By end, and by axis.
        others = shapely.union_all([other.outline for other in everything if other is not compartment])
        sides = {side: _measure_wall(inner, side, rotation, others, height_map) for side in np.ndindex(2, 2)}
        if any(thickness > _MAX_WALL for thickness, _ in sides.values()):  # A full compartment may lie beyond.
            return []
        outer = inner + np.reshape([thickness for thickness, _ in sides.values()], (2, 2)) * [[-1], [1]]
        for (end, axis), (_, height) in sides.items():
            extent = outer.copy()
            extent[1 - end, axis] = inner[end, axis]
            walls.append(_make_box(extent, rotation, floor, height))
    local = np.concatenate(walls)[:, :2] @ rotation
    return [_make_box(np.array([local.min(axis=0), local.max(axis=0)]), rotation, 0.0, floor), *walls]


def _measure_wall(
    inner: Array, side: tuple[int, ...], rotation: Array, others: shapely.Geometry, height_map: _HeightMap
) -> tuple[float, float]:
    """Return the thickness and the height of one wall of a compartment. It has half of a wall that it shares."""
    end, axis = side
    distances = np.arange(_CELL / 2, 2 * _MAX_WALL, _CELL)
    along = np.arange(float(inner[0, 1 - axis]), float(inner[1, 1 - axis]), _CELL)
    grid = np.empty((len(distances), len(along), 2))
    grid[..., axis], grid[..., 1 - axis] = inner[end, axis] + (2 * end - 1) * distances[:, None], along
    grid = grid @ rotation.T
    heights = height_map.heights[height_map.locate(grid)].clip(0)
    is_high = (heights > _MAX_FLOOR_HEIGHT).mean(axis=1) > 1 / 2
    is_beyond = shapely.contains_xy(others, grid[..., 0], grid[..., 1]).mean(axis=1) > 1 / 4
    half_of_shared = (distances[is_beyond.argmax()] - _CELL) / 2
    thickness = max(float(half_of_shared if is_beyond.any() else distances[is_high].max(initial=0.0)), _MIN_WALL)
    tops = heights[distances < thickness + _CELL].max(axis=0)
    return thickness, max(float(np.percentile(tops, _WALL_HEIGHT_PERCENTILE)), _WALL_HEIGHTS[0])


def _make_box(extent: Array, rotation: Array, bottom: float, top: float) -> Array:
    outline = np.array([(x, y) for x in extent[:, 0] for y in extent[:, 1]]) @ rotation.T
    return np.array([(*corner, height) for corner in outline for height in (bottom, top)])


def _select_wall_points(points: Array, walls: list[Array]) -> Array:
    points = points[points[:, 2] > _MAX_FLOOR_HEIGHT]
    points = points[select_voxel_samples(points, _CELL)]
    outline = shapely.union_all([convex_outline(wall) for wall in walls]).buffer(_CELL)
    return points[shapely.contains_xy(outline, points[:, 0], points[:, 1])]
