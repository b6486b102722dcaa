"""Holds a motion against the safety limits, all along its path."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from functools import cache
from itertools import product
from typing import Any

import mujoco
import numpy as np
import shapely
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.core.footprints import footprint
from premotor.core.limits import Limits
from premotor.core.scene import SceneObject
from premotor.robots.fr3.model import MAX_OPENING, ROBOT, build
from premotor.robots.interface import Trajectory
from premotor.robots.ur5e.kinematics import skeleton

_STEP = 0.008
"""Radians between the poses that are checked, in which no point of either arm moves as far as the margin."""
_SPACING = 0.012


class Guard(ABC):
    """A load is points on its surface, in the tool's frame."""

    def __init__(self, limits: Limits) -> None:
        self.limits = limits

    @abstractmethod
    def _body(self, joints: Array) -> tuple[Array, Array, Array]:
        """The centres and radii of balls that cover the arm, and the tool's pose."""

    def spheres(self, joints: Array) -> tuple[Array, Array]:
        """The centres and radii of balls that cover the arm."""
        return self._body(joints)[:2]

    def tool_at(self, joints: Array) -> Array:
        return self._body(joints)[2][:3, 3]

    def breach(self, commands: Iterable[Any], load: Array | None = None) -> str:
        """In words, the first limit that these trajectories break; empty if they break none."""
        for leg in (command for command in commands if self.limits and isinstance(command, Trajectory)):
            path = CubicSpline(leg.times, leg.positions, bc_type="clamped")
            way = np.r_[0, np.cumsum(np.abs(np.diff(leg.positions, axis=0)).sum(axis=1) + 1e-9)]
            for joints in path(np.interp(np.linspace(0, way[-1], 2 + int(way[-1] / _STEP)), way, leg.times)):
                if found := self.breach_at(joints, load):
                    return found
        return ""

    def breach_at(self, joints: Array, load: Array | None = None) -> str:
        if not self.limits:
            return ""
        centres, radii, tool = self._body(joints)
        if zone := self.limits.entered(centres, radii):
            return f"the arm would enter {zone}"
        if load is not None and (zone := self.limits.entered(load @ tool[:3, :3].T + tool[:3, 3])):
            return f"the load would enter {zone}"
        return "" if self.limits.holds(tool[:3, 3]) else "the tool would leave the workspace"


class FrankaGuard(Guard):
    """Not for use from two threads at once."""

    _data: Any = None

    def _body(self, joints: Array) -> tuple[Array, Array, Array]:
        model, geoms, points, radii = _fr3()
        data = self._data = self._data or mujoco.MjData(model)
        data.qpos[:] = *joints, MAX_OPENING / 2, MAX_OPENING / 2
        mujoco.mj_kinematics(model, data)
        centres = np.einsum("nij,nj->ni", data.geom_xmat.reshape(-1, 3, 3)[geoms], points) + data.geom_xpos[geoms]
        tool = np.eye(4)
        tool[:3, :3], tool[:3, 3] = data.site("tool").xmat.reshape(3, 3), data.site("tool").xpos
        return centres, radii, tool


class SuctionGuard(Guard):
    def _body(self, joints: Array) -> tuple[Array, Array, Array]:
        corners, radii, tool = skeleton(joints)
        along = np.linspace(corners[:-1], corners[1:], 14)
        return along.reshape(-1, 3), np.tile(radii, 14), tool


def carried(thing: SceneObject, tool: Array) -> Array:
    """Points all over the prism round an object, in the frame of a tool at that pose."""
    low, high = np.reshape(footprint(thing).bounds, (2, 2))
    grid = np.array(list(product(*(np.arange(a, b, _SPACING) for a, b in zip(low, high, strict=True)))))
    rim = shapely.get_coordinates(footprint(thing).segmentize(_SPACING))
    walls = [np.c_[rim, np.full(len(rim), z)] for z in _spread(thing.size[2] / 2) + thing.position[2]]
    inner = grid[shapely.contains_xy(footprint(thing), *grid.T)]
    points = np.concatenate([*walls, np.c_[inner, np.full(len(inner), thing.bottom)]])
    return np.array((points - tool[:3, 3]) @ tool[:3, :3])


def _spread(half: float, spacing: float = _SPACING) -> Array:
    return np.linspace(-half, half, 2 + int(2 * half / spacing))


@cache
def _fr3() -> tuple[Any, Any, Array, Array]:
    """The model; and for each ball its geom, its centre in that geom's frame, and its radius."""
    model, balls = build([]), []
    for geom in np.flatnonzero(model.geom_group == ROBOT):
        size = model.geom_size[geom]
        if model.geom_type[geom] == mujoco.mjtGeom.mjGEOM_BOX:
            spacing = _SPACING if size.max() < 0.03 else 2 * _SPACING
            balls += [(geom, point, spacing / 4) for point in product(*(_spread(half, spacing) for half in size))]
        else:
            balls += [(geom, (0, 0, z), size[0]) for z in _spread(size[1], 0.02)]
    geoms, points, radii = map(np.array, zip(*balls, strict=True))
    return model, geoms, points, radii
