"""Chooses by geometry where the suction cup takes an object, and so where it must let go."""

import math

import numpy as np
from scipy.ndimage import distance_transform_edt, maximum_filter

from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_point
from premotor.robots.ur5e.pick_place import PickPlace

_ENOUGH_INSET = 4
"""For the cup, any pixel that is this many pixels inside the object's outline is as good as another."""
_OFF_CENTRE_COST = 0.1
"""The pixels of inset that the cup gives up to be one pixel nearer to the object's middle."""
_CLEAR_RADII, _MAX_RISE = (4, 12), 0.004
"""At another pick, nothing within so many pixels is higher by more than so many metres."""


def plan_action(picture: HeightMap, mask: Mask, start: SceneObject, end: SceneObject) -> PickPlace:
    """Return the pick and place that takes an object from `start` to `end`.

    The cup goes well inside the object's `mask` in the picture, and as near to its middle as that allows.
    """
    return _pick_at(picture, _choose_pixel(mask, mask), start, end)


def list_actions(picture: HeightMap, mask: Mask, start: SceneObject, end: SceneObject) -> list[PickPlace]:
    """List the action of `plan_action`, and then others, for an object that has higher parts in the cup's way."""
    actions = [plan_action(picture, mask, start, end)]
    for radius in _CLEAR_RADII:
        is_clear = mask & (picture.height > maximum_filter(picture.height, 2 * radius + 1) - _MAX_RISE)
        if is_clear.any():
            actions.append(_pick_at(picture, _choose_pixel(mask, is_clear), start, end))
    return list(dict.fromkeys(actions))


def _choose_pixel(mask: Mask, allowed: Mask) -> tuple[int, int]:
    rows, columns = np.nonzero(allowed)
    middle_row, middle_column = np.argwhere(mask).mean(axis=0)
    inset = distance_transform_edt(mask)[rows, columns].clip(max=_ENOUGH_INSET)
    best = np.argmax(inset - _OFF_CENTRE_COST * np.hypot(rows - middle_row, columns - middle_column))
    return int(rows[best]), int(columns[best])


def _pick_at(picture: HeightMap, pixel: tuple[int, int], start: SceneObject, end: SceneObject) -> PickPlace:
    row, column = pixel
    x, y = to_point(row, column)
    z = float(picture.height[row, column])
    turn = math.remainder(end.yaw - start.yaw, math.tau)
    place = complex(end.x, end.y) + complex(x - start.x, y - start.y) * np.exp(1j * turn)
    return PickPlace((x, y, z), (place.real, place.imag, z + end.bottom - start.bottom), turn, picture.height.max())
