"""Safety limits: a workspace for the tool and its load, and zones that no part of the arm or the load may enter."""

from __future__ import annotations

import json
import math
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.scene import UNKNOWN, Scene, SceneObject, Vec3

FORMAT = 1
FILE = "limits.json"
ZONE_MARGIN = 0.01
"""What the arm and the load keep from every zone."""


@dataclass(frozen=True)
class Zone:
    """A box. A `solid` one is a fixed obstacle; any other is only to be kept out of."""

    name: str
    centre: Vec3
    size: Vec3
    yaw: float = 0.0
    solid: bool = False

    @property
    def top(self) -> float:
        return self.centre[2] + self.size[2] / 2

    def __str__(self) -> str:
        return f'the {"obstacle" if self.solid else "keep-out zone"} "{self.name}"'

    def distances(self, points: Array) -> Array:
        """0 inside."""
        cos, sin = math.cos(self.yaw), math.sin(self.yaw)
        local = (points - self.centre) @ np.array([[cos, -sin, 0], [sin, cos, 0], [0, 0, 1]])
        return np.linalg.norm(np.maximum(np.abs(local) - np.divide(self.size, 2), 0), axis=-1)

    def as_object(self, margin: float = 0.0) -> SceneObject:
        size = (self.size[0] + 2 * margin, self.size[1] + 2 * margin, self.size[2])
        return SceneObject(str(self), UNKNOWN, ("gray",), self.centre, self.yaw, size)


@dataclass(frozen=True)
class Limits:
    workspace: tuple[tuple[float, float], ...] = ()
    """The least and the greatest x, y and z; empty if there is none."""
    zones: tuple[Zone, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.workspace or self.zones)

    @property
    def obstacles(self) -> tuple[Zone, ...]:
        return tuple(zone for zone in self.zones if zone.solid)

    @property
    def ceiling(self) -> float:
        return self.workspace[2][1] if self.workspace else math.inf

    def in_workspace(self, points: Any) -> bool:
        """Whether the workspace has all these points, which may lack their z."""
        low, high = np.reshape(self.workspace or [(-math.inf, math.inf)] * 3, (3, 2))[: np.shape(points)[-1]].T
        return bool(((low - 1e-4 <= points) & (high + 1e-4 >= points)).all())

    def first_violated_zone(self, points: Array, radii: Any = 0.0) -> Zone | None:
        """The first zone that balls round these points come too near to."""
        return next((zone for zone in self.zones if (zone.distances(points) - radii < ZONE_MARGIN).any()), None)

    def add_zones_to(self, scene: Scene) -> Scene:
        """The scene with each zone as an object that cannot be moved, which is how a layout keeps clear of it."""
        return scene | {str(zone): zone.as_object(ZONE_MARGIN + 0.002) for zone in self.zones}

    holds = in_workspace  # TRANSITIONAL: in_workspace
    entered = first_violated_zone  # TRANSITIONAL: first_violated_zone
    about = add_zones_to  # TRANSITIONAL: add_zones_to

    def workspace_text(self) -> str:
        spans = zip("xyz", self.workspace, strict=True)
        return ", ".join(f"{axis} {low:g} to {high:g}" for axis, (low, high) in spans if high - low < 10)

    def save(self, folder: Path) -> None:
        if self:
            (folder / FILE).write_text(json.dumps({"format": FORMAT, **asdict(self)}))

    @classmethod
    def load(cls, folder: Path) -> Limits:
        if not (folder / FILE).exists():
            return cls()
        saved = json.loads((folder / FILE).read_text())
        if saved["format"] != FORMAT:
            raise InputError(f"{folder / FILE} has format {saved['format']}; this version reads format {FORMAT}")
        zones = (Zone(**zone | {key: tuple(zone[key]) for key in ("centre", "size")}) for zone in saved["zones"])
        return cls(tuple(map(tuple, saved["workspace"])), tuple(zones))


NO_LIMITS = Limits()


MARGIN = ZONE_MARGIN  # TRANSITIONAL
