"""The types of object that the worlds, the twin and the detector know. Metres, kilograms and radians."""

import hashlib
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Any

import numpy as np
import shapely
import yaml

from premotor.core.objects.shape_analysis import surface_points, traits
from premotor.core.scene import UNKNOWN, UNNAMED, Hull, Prism, SceneObject, Vec3

BOX = "box"
"""An open box of any size, which only the UR5e's table has."""
BOX_HEIGHT, BOX_FLOOR, BOX_WALL = 0.05, 0.004, 0.005

DENSITY = 300.0
"""In kg/m³, for an object whose mass is not given."""

_MEASURED_DENSITY = 800.0
_MEASURED_WALL_DENSITY = 1500.0
_MAX_MEASURED_MASS = 0.6
"""For a shape from points, in kg/m³ and kg: nearly a full can's density, and that of a vessel's walls."""

_REGISTERED: dict[str, "ObjectType"] = {}
_WALL = 0.0035
_RING_BOXES = 16


@dataclass(frozen=True)
class Part:
    """A box, cylinder or ellipsoid of full `size`, about the object's centre. It is turned by `yaw`, then `pitch`.

    The shape "hull" is the convex hull of its `corners`.
    """

    shape: str
    size: Vec3
    at: Vec3
    rgb: tuple[int, ...] | None = None
    visual: bool = True
    collision: bool = True
    yaw: float = 0.0
    pitch: float = 0.0
    corners: tuple[Vec3, ...] = ()
    seen: bool = True  # TRANSITIONAL: visual

    def __post_init__(self) -> None:  # TRANSITIONAL: visual
        object.__setattr__(self, "visual", self.visual and self.seen)
        object.__setattr__(self, "seen", self.visual)

    @property
    def felt(self) -> bool:  # TRANSITIONAL: collision
        return self.collision

    def __repr__(self) -> str:
        return (
            f"Part(shape={self.shape!r}, size={self.size!r}, at={self.at!r}, rgb={self.rgb!r}, seen={self.visual!r}, "
            f"felt={self.collision!r}, yaw={self.yaw!r}, pitch={self.pitch!r}, corners={self.corners!r})"
        )


@dataclass(frozen=True)
class Grip:
    """Where the fingers close; see `catalogue.yaml`."""

    depth: float
    width: float
    across: tuple[float, ...]
    rim: float


@dataclass(frozen=True)
class Mesh:
    """A user's file, and how to read it. `stamp` changes with the file."""

    file: str
    scale: float = 1.0
    up: str = ""
    """The file's axes that may point up, the likeliest first. With none, a pose that is hard to topple will do."""
    stamp: str = ""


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
    middle: tuple[float, float] = (0.0, 0.0)
    """Of the hollow, from the centre."""
    mesh: Mesh | None = None
    """It stands in for the parts in a simulator."""
    key: str = ""
    """Set by `register`."""

    @cached_property
    def outline(self) -> Any:
        """The convex shadow on the table, as a polygon about the centre."""
        corners = []
        for part in self.parts:
            if part.corners:
                corners.append(np.array(part.corners)[:, :2])
            elif part.collision and not part.pitch:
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
        thing = SceneObject(id_, self.name, (color or self.color,), (0, 0, 0), 0, self.size, self.kinds, self.key)
        return thing.resting(x, y, bottom, yaw)


@cache
def catalogue() -> dict[str, ObjectType]:
    entries = yaml.safe_load(files(__package__).joinpath("catalogue.yaml").read_text(encoding="utf-8"))
    return {name: _object_type(name, entry) for name, entry in entries.items()}


def type_of(thing: SceneObject) -> ObjectType:
    """An object's model. One that has none counts as a solid of its size."""
    if thing.hulls:
        return _from_hulls(thing.type == UNKNOWN, thing.size, thing.hulls)
    if thing.prisms:
        return _from_prisms(thing.type, thing.size, thing.prisms)
    if thing.model in _REGISTERED:
        return _scaled(_REGISTERED[thing.model], thing.size)
    if (model := catalogue().get(thing.type)) and model.size == thing.size:
        return model
    return open_box(*thing.size[:2]) if thing.type == BOX else solid(thing.type, thing.size)


def register(model: ObjectType) -> ObjectType:
    """Give a user's type a key, by which `type_of` finds it for an object that a thread has stored."""
    assert model.mesh
    key = hashlib.sha256(repr((model.name, model.mesh.file, model.mesh.up)).encode()).hexdigest()[:12]
    _REGISTERED[key] = replace(model, key=key)
    return _REGISTERED[key]


def hull_part(points: Any) -> Part:
    return Part("hull", tuple(np.ptp(points, axis=0).tolist()), (0, 0, 0), corners=tuple(map(tuple, points.tolist())))


def _scaled(model: ObjectType, size: Vec3) -> ObjectType:
    """The UR5e's tables have meshes at any scale."""
    if size == model.size:
        return model
    by = size[2] / model.size[2]
    hollow: Any = {name: tuple(by * value for value in getattr(model, name)) for name in ("inside", "middle")}
    parts = tuple(hull(by * np.array(part.corners)) for part in model.parts)
    return replace(model, size=size, parts=parts, floor=model.floor and by * model.floor, **hollow)


@lru_cache(maxsize=256)
def _from_prisms(name: str, size: Vec3, prisms: tuple[Prism, ...]) -> ObjectType:
    """What has no name has no mass, and so stands fixed in the twin."""
    parts = tuple(
        hull(np.array([(x, y, z) for x, y in zip(prism[2::2], prism[3::2], strict=True) for z in prism[:2]]))
        for prism in prisms
    )
    if name == UNKNOWN:
        return ObjectType(name, size, 0.0, parts)
    mass = min(max(DENSITY * math.prod(size) / 2, 0.02), 0.6)
    return ObjectType(name, size, mass, parts, **traits(surface_points([part.corners for part in parts])))


@lru_cache(maxsize=256)
def _from_hulls(is_obstacle: bool, size: Vec3, hulls: tuple[Hull, ...]) -> ObjectType:
    """A shape that was measured. A picture does not show mass, so the twin gives it a heavy guess."""
    from scipy.spatial import ConvexHull

    pieces = [np.reshape(corners, (-1, 3)) for corners in hulls]
    parts = tuple(map(hull, pieces))
    if is_obstacle:
        return ObjectType(UNKNOWN, size, 0.0, parts)
    shape = traits(surface_points(pieces))
    density = _MEASURED_WALL_DENSITY if "floor" in shape else _MEASURED_DENSITY
    mass = min(max(density * sum(ConvexHull(piece).volume for piece in pieces), 0.03), _MAX_MEASURED_MASS)
    return ObjectType(UNNAMED, size, mass, parts, **shape)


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


hull = hull_part  # TRANSITIONAL
