"""The types of object that the worlds, the twin and the detector know. Metres, kilograms and radians."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

import numpy as np
import shapely
import yaml

from premotor.scene import SceneObject, Vec3

BOX = "box"
"""An open box of any size, which only the UR5e's table has."""
BOX_HEIGHT, BOX_FLOOR, BOX_WALL = 0.05, 0.004, 0.005

_WALL = 0.0035
_RING_BOXES = 16


@dataclass(frozen=True)
class Part:
    """A box, cylinder or ellipsoid of full `size`, about the object's centre. It is turned by `yaw`, then `pitch`."""

    shape: str
    size: Vec3
    at: Vec3
    rgb: tuple[int, ...] | None = None
    seen: bool = True
    felt: bool = True
    yaw: float = 0.0
    pitch: float = 0.0


@dataclass(frozen=True)
class Grip:
    """Where the fingers close; see `catalogue.yaml`."""

    depth: float
    width: float
    across: tuple[float, ...]
    rim: float


@dataclass(frozen=True)
class ObjectType:
    name: str
    size: Vec3
    mass: float
    parts: tuple[Part, ...]
    color: str = "gray"
    colored: bool = False
    """Whether it comes in every colour."""
    kinds: tuple[str, ...] = ()
    round: bool = False
    flat: bool = True
    """Whether its top can carry something."""
    grip: Grip | None = None
    floor: float | None = None
    inside: tuple[float, ...] = ()
    mesh: str = ""
    """The file of a user's mesh, which then stands in for the parts in a simulator."""

    @cached_property
    def outline(self) -> Any:
        """The convex shadow on the table, as a polygon about the centre."""
        corners = []
        for part in self.parts:
            if part.felt and not part.pitch:
                turn = np.array([[math.cos(part.yaw), math.sin(part.yaw)], [-math.sin(part.yaw), math.cos(part.yaw)]])
                angles = np.arange(20) * math.tau / 20
                unit = (
                    [(1, 1), (1, -1), (-1, 1), (-1, -1)]
                    if part.shape == "box"
                    else np.c_[np.cos(angles), np.sin(angles)]
                )
                corners.append(np.multiply(unit, part.size[:2]) / 2 @ turn + part.at[:2])
        return shapely.MultiPoint(np.concatenate(corners)).convex_hull

    def at(
        self, x: float, y: float, bottom: float = 0.0, yaw: float = 0.0, color: str = "", id_: str = ""
    ) -> SceneObject:
        thing = SceneObject(id_, self.name, (color or self.color,), (0, 0, 0), 0, self.size, self.kinds)
        return thing.resting(x, y, bottom, yaw)


@cache
def catalogue() -> dict[str, ObjectType]:
    entries = yaml.safe_load(files(__package__).joinpath("catalogue.yaml").read_text(encoding="utf-8"))
    return {name: _object_type(name, entry) for name, entry in entries.items()}


def type_of(thing: SceneObject) -> ObjectType:
    """An object's model. One that is unknown, or comes from a mesh, counts as a solid of its size."""
    if (model := catalogue().get(thing.type)) and model.size == thing.size:
        return model
    return open_box(*thing.size[:2]) if thing.type == BOX else solid(thing.type, thing.size)


@lru_cache(maxsize=256)
def solid(name: str, size: Vec3) -> ObjectType:
    return ObjectType(name, size, 0.0, (Part("box", size, (0, 0, 0)),))


@lru_cache(maxsize=64)
def open_box(length: float = 0.28, width: float = 0.28) -> ObjectType:
    parts = [Part("box", (length, width, BOX_FLOOR), (0, 0, (BOX_FLOOR - BOX_HEIGHT) / 2))]
    for side in (-0.5, 0.5):
        parts.append(Part("box", (length, BOX_WALL, BOX_HEIGHT), (0, side * (width - BOX_WALL), 0)))
        parts.append(Part("box", (BOX_WALL, width, BOX_HEIGHT), (side * (length - BOX_WALL), 0, 0)))
    size, inside = (length, width, BOX_HEIGHT), (length - 2 * BOX_WALL, width - 2 * BOX_WALL)
    return ObjectType(BOX, size, 0.6, tuple(parts), "brown", True, ("container",), floor=BOX_FLOOR, inside=inside)


def _metres(millimetres: list[float]) -> Any:
    return tuple(value / 1000 for value in millimetres)


def _object_type(name: str, entry: dict[str, Any]) -> ObjectType:
    size, grip = _metres(entry["size"]), entry["grip"]
    across = tuple(map(math.radians, grip.get("across", ())))
    return ObjectType(
        name,
        size,
        entry["mass"] / 1000,
        tuple(part for fields in entry["parts"] for part in _parts(fields, size[2] / 2)),
        kinds=tuple(entry["kinds"]),
        grip=Grip(grip["depth"] / 1000, grip["width"] / 1000, across, grip.get("rim", 0) / 1000),
        floor=entry["floor"] / 1000 if "floor" in entry else None,
        inside=_metres(entry.get("inside", [])),
        **{key: entry[key] for key in ("color", "colored", "round", "flat") if key in entry},
    )


def _parts(fields: dict[str, Any], middle: float) -> Iterator[Part]:
    only = fields.get("only")
    look: Any = (tuple(fields["rgb"]) if "rgb" in fields else None, only != "felt", only != "seen")
    if "ring" in fields:
        r0, z0, r1, z1 = _metres(fields["ring"])
        size = (_WALL, 2 * r1 * math.tan(math.pi / _RING_BOXES), math.hypot(r1 - r0, z1 - z0))
        radius = (r0 + r1 - _WALL) / 2
        for index in range(_RING_BOXES):
            yaw = math.tau * index / _RING_BOXES
            at = (radius * math.cos(yaw), radius * math.sin(yaw), (z0 + z1) / 2 - middle)
            yield Part("box", size, at, look[0], look[1], look[2], yaw, math.atan2(r1 - r0, z1 - z0))
    else:
        shape = next(shape for shape in ("box", "cylinder", "ellipsoid") if shape in fields)
        full, (x, y, z) = _metres(fields[shape]), _metres(fields["at"])
        yield Part(shape, (full[0], *full) if shape == "cylinder" else full, (x, y, z - middle), *look)
