"""Chooses by geometry where the suction cup takes an object, and so where it must let go."""

import math

import numpy as np
from scipy.ndimage import distance_transform_edt

from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_point
from premotor.robots.ur5e.pick_place import PickPlace

_ENOUGH_INSET = 4
"""For the cup, any pixel that is this many pixels inside the object's outline is as good as another."""
_OFF_CENTRE_COST = 0.1
"""The pixels of inset that the cup gives up to be one pixel nearer to the object's middle."""


def plan_action(picture: HeightMap, mask: Mask, start: SceneObject, end: SceneObject) -> PickPlace:
    """Return the pick and place that takes an object from `start` to `end`.

    The cup goes well inside the object's `mask` in the picture, and as near to its middle as that allows.
    """
    rows, columns = np.nonzero(mask)
    inset = distance_transform_edt(mask)[rows, columns].clip(max=_ENOUGH_INSET)
    off_centre = np.hypot(rows - rows.mean(), columns - columns.mean())
    best = np.argmax(inset - _OFF_CENTRE_COST * off_centre)
    row, column = rows[best], columns[best]
    x, y = to_point(row, column)
    z = float(picture.height[row, column])
    turn = math.remainder(end.yaw - start.yaw, math.tau)
    place = complex(end.x, end.y) + complex(x - start.x, y - start.y) * np.exp(1j * turn)
    return PickPlace((x, y, z), (place.real, place.imag, z + end.bottom - start.bottom), turn, picture.height.max())
