"""Checks the hand against a measured shape, point by point, which is tighter than comparing outlines from above."""

from functools import lru_cache

import numpy as np

from premotor.core.arrays import Array
from premotor.core.geometry import yaw_matrix
from premotor.core.objects.shape_analysis import surface_points
from premotor.core.scene import Hull, SceneObject

_SPACING = 0.005


def hand_touches(thing: SceneObject, tool: Array, opening: float, margin: float) -> bool:
    """Whether the open hand comes within `margin` of the object on its way in along its own axis.

    Args:
        thing: An object that has hulls.
        tool: The 4 x 4 pose of the tool, whose z points out of the hand and whose fingers close along y.
    """
    x, y, z = ((_world_points(thing) - tool[:3, 3]) @ tool[:3, :3]).T
    across, along, height = np.abs(x) - margin, np.abs(y) - margin, margin / 2 - z
    fingers = (height > -0.009) & (across < 0.01) & (along < opening / 2 + np.where(height < 0.007, 0.011, 0.017))
    palm = (height > 0.037) & (across < 0.03) & (along < 0.102)
    camera = (height > 0.074) & (x > 0) & (across < 0.056) & (along < 0.045)
    return bool((fingers | palm | camera).any())


@lru_cache(maxsize=256)
def _world_points(thing: SceneObject) -> Array:
    return np.array(_own_points(thing.hulls) @ yaw_matrix(thing.yaw).T + thing.position)


@lru_cache(maxsize=128)
def _own_points(hulls: tuple[Hull, ...]) -> Array:
    pieces = [np.reshape(corners, (-1, 3)) for corners in hulls]
    points = surface_points(pieces)
    _, kept = np.unique(np.floor(points / _SPACING).astype(int) @ [2**40, 2**20, 1], return_index=True)
    return np.concatenate([points[kept], *pieces])
