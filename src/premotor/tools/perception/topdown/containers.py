"""Finds bowls, trays and boxes by their thin rims, which stay in view whatever they hold."""

import math
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from scipy import ndimage
from scipy.signal import fftconvolve

from premotor.core.objects.catalogue import BOX_FLOOR, BOX_HEIGHT, ObjectType, catalogue, open_box
from premotor.core.scene import COLORS, SceneObject
from premotor.robots.cameras.heightmap import PIXEL, SHAPE, HeightMap, Mask, to_point
from premotor.tools.perception.model_fitting.proposals import rectangle

EIGHT = np.ones((3, 3), bool)
X, Y = to_point(*np.indices(SHAPE))

_RIM = 0.0548
_MIN_RIM_SEEN = 0.65


@dataclass(frozen=True, eq=False)
class Container:
    thing: SceneObject
    outline: Mask
    surface: Any
    """The greatest height that it may have at each pixel, when empty."""


def color_of(pixels: Any) -> str:
    """The named colour nearest to that of faces that look up."""
    middle = np.median(pixels, axis=0)
    return min(COLORS, key=lambda name: math.dist(COLORS[name], middle))


def bowls(picture: HeightMap) -> list[Container]:
    model, height = catalogue()["bowl"], picture.height
    rims = _thin((height > model.size[2] - 0.003) & (height < model.size[2] + 0.008))
    seen = fftconvolve(ndimage.binary_dilation(rims, EIGHT).astype(np.float32), _ring(), "same")
    found = []
    while seen.max() > _MIN_RIM_SEEN:
        row, column = np.unravel_index(seen.argmax(), SHAPE)
        window = np.s_[max(row - 22, 0) : row + 23, max(column - 22, 0) : column + 23]
        seen[window] = 0
        xs, ys, (x, y) = X[window], Y[window], to_point(row, column)
        for _ in range(2):
            rim = rims[window] & (np.abs(np.hypot(xs - x, ys - y) - _RIM) < 0.006)
            system = np.c_[2 * xs[rim], 2 * ys[rim], np.ones(rim.sum())]
            x, y, _ = np.linalg.lstsq(system, xs[rim] ** 2 + ys[rim] ** 2)[0]
        bottom, out = max(float(np.median(height[window][rim])) - model.size[2], 0.0), np.hypot(xs - x, ys - y)
        outline, surface = np.zeros(SHAPE, bool), np.zeros(SHAPE, np.float32)
        outline[window] = out < model.size[0] / 2 + 0.002
        surface[window] = (bottom + np.interp(out, (0.04, 0.05, 0.051), (0.004, 0.024, 0.035))) * outline[window]
        floor = (np.abs(height[window] - bottom - 0.004) < 0.0015) & (out < 0.044)
        if (np.abs(out[rim] - _RIM).mean() < 0.002) and (floor.any() or (height[window][out < 0.04] > 0.01).all()):
            color = color_of(picture.rgb[window][floor if floor.sum() > 20 else rim])
            found.append(Container(model.at(x, y, bottom, color=color), outline, surface))
    return found


def boxes(picture: HeightMap) -> list[Container]:
    """Trays too."""
    height, tray, found = picture.height, catalogue()["tray"], []
    floors = np.abs(height - BOX_FLOOR) < 0.0015
    for rise in (BOX_HEIGHT, tray.size[2]):
        walls = _thin(np.abs(height - rise) < 0.002)
        labels, _ = ndimage.label(walls | floors, EIGHT)
        for label in np.flatnonzero(np.bincount(labels[walls], minlength=1) >= 120):
            own = labels == label
            (x, y), sides, yaw = rectangle(np.c_[X[own & walls], Y[own & walls]])
            along = np.abs((X - x) * math.cos(yaw) + (Y - y) * math.sin(yaw)) - sides[0] / 2
            out = np.maximum(along, np.abs((Y - y) * math.cos(yaw) - (X - x) * math.sin(yaw)) - sides[1] / 2)
            if min(sides) < 0.13 or (walls & (np.abs(out + 0.002) < 0.004)).sum() * PIXEL < 0.9 * 2 * sum(sides):
                continue
            if rise != BOX_HEIGHT and not np.allclose(sorted(sides), sorted(tray.size[:2]), atol=0.02):
                continue  # Such as the slope of a plate, where it passes the height of a tray's rim.
            model: ObjectType = open_box(*(round(float(side), 3) for side in sides))
            if rise != BOX_HEIGHT:
                model, yaw = tray, yaw + (sides[0] < sides[1]) * math.pi / 2
            floor = own & floors
            color = color_of(picture.rgb[floor if floor.any() else own]) if model.colored else ""
            surface = np.where(out < -0.0075, BOX_FLOOR, rise) * (out < 0.002)
            found.append(Container(model.at(x, y, 0.0, yaw, color), out < 0.002, surface))
    return found


def _thin(mask: Mask) -> Mask:
    return np.asarray(mask & ~ndimage.binary_opening(mask, EIGHT))


@cache
def _ring() -> Any:
    ring = np.abs(np.hypot(*np.indices((39, 39)) - 19) * PIXEL - _RIM) < PIXEL / 2
    return (ring / ring.sum()).astype(np.float32)
