"""Safety limits: a workspace for the tool and its load, and zones that no part of the arm or the load may enter.

All coordinates are in the base frame, in metres and radians.
"""

import json
import math
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from pydantic import BaseModel, ConfigDict, field_validator

from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.files import write_atomically
from premotor.core.geometry import yaw_matrix
from premotor.core.scene import UNKNOWN, Scene, SceneObject, Vec3
from premotor.core.validation import load_stored

FORMAT = 1
FILE = "limits.json"
"""The file in a thread's folder that holds its limits."""
ZONE_MARGIN = 0.01
"""The clearance that the arm and the load keep from every zone, in metres."""
UNBOUNDED = 5.0
"""How far from the base, in metres, a workspace or a zone reaches along an axis for which no limit is given."""

_LAYOUT_MARGIN = ZONE_MARGIN + 0.002
"""The clearance that a layout keeps from every zone, in metres. It is a little more than a motion must keep."""
_WORKSPACE_TOLERANCE = 1e-4
"""A point this far outside the workspace, in metres, counts as on its border."""


@dataclass(frozen=True)
class Zone:
    """An upright box that the arm must stay out of.

    Attributes:
        name: What messages call it.
        centre: The centre of the box.
        size: Its full length, width and height.
        yaw: Its rotation about the vertical.
        solid: True for a fixed obstacle, and false for a keep-out zone, which may hold objects.
    """

    name: str
    centre: Vec3
    size: Vec3
    yaw: float = 0.0
    solid: bool = False

    @property
    def top(self) -> float:
        """The height of the box's top."""
        return self.centre[2] + self.size[2] / 2

    def __str__(self) -> str:
        return f'the {"obstacle" if self.solid else "keep-out zone"} "{self.name}"'

    def distances(self, points: Array) -> Array:
        """Return the distance to the box from each of the points, shape (..., 3). It is 0 inside."""
        local = (points - self.centre) @ yaw_matrix(self.yaw)
        return np.linalg.norm(np.maximum(np.abs(local) - np.divide(self.size, 2), 0), axis=-1)

    def as_object(self, margin: float = 0.0) -> SceneObject:
        """Return the zone as an object that cannot be moved, grown sideways by `margin`."""
        size = (self.size[0] + 2 * margin, self.size[1] + 2 * margin, self.size[2])
        return SceneObject(str(self), UNKNOWN, ("gray",), self.centre, self.yaw, size)


@dataclass(frozen=True)
class Limits:
    """The safety limits of a table. An instance is false if it sets none.

    Attributes:
        workspace: The least and the greatest x, y and z of the tool and its load; empty if there is no such limit.
        zones: The obstacles and the keep-out zones.
    """

    workspace: tuple[tuple[float, float], ...] = ()
    zones: tuple[Zone, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.workspace or self.zones)

    @property
    def obstacles(self) -> tuple[Zone, ...]:
        """The zones that are solid."""
        return tuple(zone for zone in self.zones if zone.solid)

    @property
    def ceiling(self) -> float:
        """The greatest height in the workspace, which is infinite if there is no workspace."""
        return self.workspace[2][1] if self.workspace else math.inf

    def in_workspace(self, points: ArrayLike) -> bool:
        """Return whether all the points lie in the workspace. Their shape is (..., 3), or (..., 2) to ignore z."""
        coordinates = np.asarray(points)
        spans = np.reshape(self.workspace or [(-math.inf, math.inf)] * 3, (3, 2))
        low, high = spans[: coordinates.shape[-1]].T
        is_inside = (low - _WORKSPACE_TOLERANCE <= coordinates) & (high + _WORKSPACE_TOLERANCE >= coordinates)
        return bool(is_inside.all())

    def first_violated_zone(self, points: Array, radii: Array | float = 0.0) -> Zone | None:
        """Return the first zone that any of some spheres comes within `ZONE_MARGIN` of, or None.

        Args:
            points: The centres of the spheres, shape (N, 3).
            radii: Their radii, shape (N,), or one for all.
        """
        return next((zone for zone in self.zones if (zone.distances(points) - radii < ZONE_MARGIN).any()), None)

    def add_zones_to(self, scene: Scene) -> Scene:
        """Return a copy of a scene with each zone as an object that cannot be moved, so that layouts avoid it."""
        return scene | {str(zone): zone.as_object(_LAYOUT_MARGIN) for zone in self.zones}

    def in_table_frame(self, table_height: float) -> "Limits":
        """Return the limits with their heights measured from a table top that is `table_height` above the base.

        A zone that starts at or below the base's level reaches down to a lower table.
        """
        if not table_height:
            return self
        zones = []
        for zone in self.zones:
            top, bottom = zone.top - table_height, zone.top - zone.size[2] - table_height
            if bottom + table_height <= _WORKSPACE_TOLERANCE:
                bottom = min(bottom, 0.0)
            centre, size = (*zone.centre[:2], (top + bottom) / 2), (*zone.size[:2], top - bottom)
            zones.append(replace(zone, centre=centre, size=size))
        heights = [(low - table_height, high - table_height) for low, high in self.workspace[2:]]
        return Limits((*self.workspace[:2], *heights), tuple(zones))

    def workspace_text(self) -> str:
        """Describe the workspace along the axes that it limits, such as "x 0 to 0.75, y -0.4 to 0.55"."""
        spans = zip("xyz", self.workspace, strict=True)
        return ", ".join(f"{axis} {low:g} to {high:g}" for axis, (low, high) in spans if high - low < 2 * UNBOUNDED)

    def save(self, folder: Path) -> None:
        """Store the limits in a thread's folder. If there are none, the folder is left with no file."""
        if self:
            stored = _StoredLimits(format=FORMAT, workspace=self.workspace, zones=self.zones)
            write_atomically(folder / FILE, json.dumps(stored.model_dump()))
        else:
            (folder / FILE).unlink(missing_ok=True)

    @classmethod
    def load(cls, folder: Path) -> Self:
        """Load the limits from a thread's folder. With no file, there are none.

        Raises:
            InputError: The file is damaged, or has a format that this version does not read.
        """
        if not (folder / FILE).exists():
            return cls()
        stored = load_stored(
            _StoredLimits, folder / FILE, FORMAT, advice="name the scene file again with premotor resume --scene FILE"
        )
        return cls(stored.workspace, stored.zones)


class _StoredLimits(BaseModel):
    """The content of `FILE`. An unknown key or a NaN is refused, since either could switch a limit off."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)

    format: int
    workspace: tuple[tuple[float, float], ...]
    zones: tuple[Zone, ...]

    @field_validator("workspace")
    @classmethod
    def _check_axes(cls, spans: tuple[tuple[float, float], ...]) -> tuple[tuple[float, float], ...]:
        if len(spans) not in (0, 3):
            raise InputError('"workspace" must have a span for each of x, y and z')
        return spans


NO_LIMITS = Limits()
