"""Finds the built-in bowls, trays and boxes by their thin rims, which stay in view whatever they hold."""

import math
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage
from scipy.signal import fftconvolve

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import BOX_FLOOR, BOX_HEIGHT, catalogue, open_box
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import PIXEL, SHAPE, HeightMap, to_point
from premotor.tools.perception.preprocessing.masks import Mask, Window
from premotor.tools.perception.preprocessing.point_sets import fit_rectangle
from premotor.tools.perception.topdown.pixels import EIGHT_CONNECTED, PIXEL_X, PIXEL_Y, find_nearest_color

# Lengths are in metres.
_OUTLINE_MARGIN = 0.002  # A container's outline reaches this far beyond its wall.
_FLOOR_TOLERANCE = 0.0015  # A pixel is on a floor if its height is this near to the floor's.

# The built-in bowl.
_RIM_RADIUS = 0.0548
_RIM_BELOW, _RIM_ABOVE = 0.003, 0.008  # A rim may lie this far below or above that of a bowl on the table.
_MIN_VISIBLE_RIM = 0.65  # The share of the rim's circle that must be in view.
_KERNEL_RADIUS = 19  # px. Half the side of the kernel that holds that circle.
_WINDOW_RADIUS = 22  # px. Half the side of the window that holds a bowl.
_CIRCLE_FIT_ROUNDS = 2
_RIM_BAND = 0.006  # Pixels this near to the circle are fitted,
_MAX_RIM_ERROR = 0.002  # and their mean distance from it must be less than this.
_BOWL_FLOOR_HEIGHT = 0.004
_BOWL_FLOOR_RADIUS = 0.044
_BOWL_PROFILE_RADII = (0.04, 0.05, 0.051)  # At these distances from the centre,
_BOWL_PROFILE_HEIGHTS = (_BOWL_FLOOR_HEIGHT, 0.024, 0.035)  # an empty bowl is at most this high.
_MIN_CONTENTS_HEIGHT = 0.01  # If no floor is in view, everything over it must be higher than this.
_MIN_FLOOR_PIXELS = 20  # With fewer, the colour is read from the rim.

# Boxes and trays.
_WALL_HEIGHT_TOLERANCE = 0.002
_MIN_WALL_PIXELS = 120
_MIN_BOX_SIDE = 0.13
_WALL_INSET, _WALL_BAND = 0.002, 0.004  # The wall is sought this far inside the rectangle, within this distance.
_MIN_VISIBLE_WALL = 0.9  # The wall's pixels, laid end to end, must make this share of the perimeter.
_TRAY_SIZE_TOLERANCE = 0.02
_FLOOR_INSET = 0.0075  # The floor begins this far inside the rectangle.


@dataclass(frozen=True, eq=False)
class Container:
    """A container that was found in the height map.

    Attributes:
        obj: Its type and pose.
        outline: The pixels that it covers.
        surface: The greatest height that it may have at each pixel when it is empty, in metres.
    """

    obj: SceneObject
    outline: Mask
    surface: NDArray[np.floating]


def find_bowls(picture: HeightMap) -> list[Container]:
    """Find the bowls, by correlating the thin ridges at a bowl's height with a circle of its radius."""
    rim_height = catalogue()["bowl"].size[2]
    rims = _select_thin_parts((picture.height > rim_height - _RIM_BELOW) & (picture.height < rim_height + _RIM_ABOVE))
    widened = ndimage.binary_dilation(rims, EIGHT_CONNECTED).astype(np.float32)
    visible_share = fftconvolve(widened, _make_ring_kernel(), "same")
    bowls = []
    while visible_share.max() > _MIN_VISIBLE_RIM:
        row, column = np.unravel_index(visible_share.argmax(), SHAPE)
        rows, columns = (slice(max(at - _WINDOW_RADIUS, 0), at + _WINDOW_RADIUS + 1) for at in (row, column))
        visible_share[rows, columns] = 0
        if bowl := _fit_bowl(picture, rims, (rows, columns), *to_point(row, column)):
            bowls.append(bowl)
    return bowls


def find_boxes_and_trays(picture: HeightMap) -> list[Container]:
    """Find the open boxes, which may have any size, and then the trays, by their rectangular walls."""
    floors = np.abs(picture.height - BOX_FLOOR) < _FLOOR_TOLERANCE
    containers = []
    for wall_height in (BOX_HEIGHT, catalogue()["tray"].size[2]):
        walls = _select_thin_parts(np.abs(picture.height - wall_height) < _WALL_HEIGHT_TOLERANCE)
        labels, _ = ndimage.label(walls | floors, EIGHT_CONNECTED)
        for label in np.flatnonzero(np.bincount(labels[walls], minlength=1) >= _MIN_WALL_PIXELS):
            if container := _fit_box_or_tray(picture, labels == label, walls, floors, wall_height):
                containers.append(container)
    return containers


def _fit_bowl(picture: HeightMap, rims: Mask, window: Window, x: float, y: float) -> Container | None:
    """Fit a circle to the rim around the rough centre (x, y), and check that it is a bowl's."""
    model = catalogue()["bowl"]
    xs, ys, height = PIXEL_X[window], PIXEL_Y[window], picture.height[window]
    for _ in range(_CIRCLE_FIT_ROUNDS):
        rim = rims[window] & (np.abs(np.hypot(xs - x, ys - y) - _RIM_RADIUS) < _RIM_BAND)
        system = np.c_[2 * xs[rim], 2 * ys[rim], np.ones(rim.sum())]
        x, y, _ = np.linalg.lstsq(system, xs[rim] ** 2 + ys[rim] ** 2)[0]
    bottom = max(float(np.median(height[rim])) - model.size[2], 0.0)
    radii = np.hypot(xs - x, ys - y)

    floor = (np.abs(height - bottom - _BOWL_FLOOR_HEIGHT) < _FLOOR_TOLERANCE) & (radii < _BOWL_FLOOR_RADIUS)
    is_round = np.abs(radii[rim] - _RIM_RADIUS).mean() < _MAX_RIM_ERROR
    is_filled = (height[radii < _BOWL_PROFILE_RADII[0]] > _MIN_CONTENTS_HEIGHT).all()
    if not (is_round and (floor.any() or is_filled)):
        return None

    outline, surface = np.zeros(SHAPE, bool), np.zeros(SHAPE, np.float32)
    outline[window] = radii < model.size[0] / 2 + _OUTLINE_MARGIN
    surface[window] = (bottom + np.interp(radii, _BOWL_PROFILE_RADII, _BOWL_PROFILE_HEIGHTS)) * outline[window]
    color = find_nearest_color(picture.rgb[window][floor if floor.sum() > _MIN_FLOOR_PIXELS else rim])
    return Container(model.at(x, y, bottom, color=color), outline, surface)


def _fit_box_or_tray(
    picture: HeightMap, region: Mask, walls: Mask, floors: Mask, wall_height: float
) -> Container | None:
    """Fit a rectangle to the walls of one connected region, and check that they run all around it."""
    (x, y), sides, yaw = fit_rectangle(np.c_[PIXEL_X[region & walls], PIXEL_Y[region & walls]])
    outside = _measure_distance_outside(x, y, sides, yaw)
    wall_length = (walls & (np.abs(outside + _WALL_INSET) < _WALL_BAND)).sum() * PIXEL
    if min(sides) < _MIN_BOX_SIDE or wall_length < _MIN_VISIBLE_WALL * 2 * sum(sides):
        return None
    if wall_height == BOX_HEIGHT:
        model = open_box(*(round(float(side), 3) for side in sides))
    else:
        model = catalogue()["tray"]
        if not np.allclose(sorted(sides), sorted(model.size[:2]), atol=_TRAY_SIZE_TOLERANCE):
            return None  # Such as the slope of a plate, where it passes the height of a tray's rim.
    floor = region & floors
    color = find_nearest_color(picture.rgb[floor if floor.any() else region]) if model.colored else ""
    outline = outside < _OUTLINE_MARGIN
    surface = np.where(outside < -_FLOOR_INSET, BOX_FLOOR, wall_height) * outline
    return Container(model.at(x, y, 0.0, yaw, color), outline, surface)


def _measure_distance_outside(x: float, y: float, sides: Array, yaw: float) -> Array:
    """Return how far each pixel lies outside a rectangle, in metres. It is negative inside."""
    along = np.abs((PIXEL_X - x) * math.cos(yaw) + (PIXEL_Y - y) * math.sin(yaw)) - sides[0] / 2
    across = np.abs((PIXEL_Y - y) * math.cos(yaw) - (PIXEL_X - x) * math.sin(yaw)) - sides[1] / 2
    return np.asarray(np.maximum(along, across))


def _select_thin_parts(mask: Mask) -> Mask:
    """Select the parts of the mask that are less than three pixels wide."""
    return np.asarray(mask & ~ndimage.binary_opening(mask, EIGHT_CONNECTED))


@cache
def _make_ring_kernel() -> NDArray[np.float32]:
    """Make a kernel that averages over the circle of a bowl's rim."""
    offsets = np.indices((2 * _KERNEL_RADIUS + 1,) * 2) - _KERNEL_RADIUS
    ring = np.abs(np.hypot(*offsets) * PIXEL - _RIM_RADIUS) < PIXEL / 2
    return (ring / ring.sum()).astype(np.float32)
