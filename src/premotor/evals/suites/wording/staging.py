"""Turns a case's table into a scene, with a model made of primitives for each object that is not built in."""

import hashlib
import math
import re
from dataclasses import replace

import numpy as np

from premotor.core.errors import InputError, suggest
from premotor.core.geometry import yaw_matrix
from premotor.core.objects.catalogue import _REGISTERED, DENSITY, catalogue, type_of
from premotor.core.objects.catalogue_file import GripEntry, PartEntry, TypeEntry
from premotor.core.objects.object_type import TIPPED_FRAMES, Cavity, ObjectType
from premotor.core.scene import Scene, SceneObject
from premotor.evals.scorers.workcell_checks import PosedBody, posed_body
from premotor.evals.suites.wording.cases import ObjectEntry, Table
from premotor.tools.perception.tracking import assign_ids

_SIZE_COUNTS = {"box": 3, "tray": 3, "cylinder": 2, "bowl": 2, "ball": 1}
"""How many numbers the size of each shape has."""
_WALL = 4.0
"""The thickness of a container's walls and floor, in millimetres."""
_MAX_GRIP_DEPTH = 24.0
_RIM_GRIP_DEPTH = 6.0
"""How far below the top the fingers close, in millimetres: at most on a solid, and on a container's rim."""
_MIN_GRIP_HEIGHT = 14.0
"""How far above a solid's underside they close at least, in millimetres, so that their tips clear its support."""
_MAX_GRIP_WIDTH = 75.0
"""A container that is wider than this, in millimetres, is held by its rim."""


def stage_table(table: Table) -> tuple[Scene, dict[str, str]]:
    """Return a table's scene, with ids as perception would give them, and the id for each of the table's keys.

    Raises:
        InputError: If an object's entry is incomplete or inconsistent.
    """
    entries = table["objects"]
    names = {key: entry.get("type", re.sub(r"_\d+$", "", key).replace("_", " ")) for key, entry in entries.items()}
    objects: dict[str, SceneObject] = {}
    for key, entry in entries.items():
        main_colors = {_colors_of(entries[other])[:1] for other in entries if names[other] == names[key]}
        try:
            model = _make_type(names[key], entry, is_colored=len(main_colors) > 1)
            objects[key] = _place(model, entry, objects)
        except InputError as error:
            raise InputError(f"object {key}: {error}") from error
    left_to_right = sorted(objects, key=lambda key: -objects[key].y)
    scene = assign_ids([objects[key] for key in left_to_right], {})
    return scene, dict(zip(left_to_right, scene, strict=True))


def body_of(obj: SceneObject) -> PosedBody:
    """Describe an object as the checks take it."""
    model = type_of(obj)
    upright = model.upright or model
    rotation = yaw_matrix(obj.yaw) @ TIPPED_FRAMES[obj.side_down]
    return posed_body(np.array(obj.position), rotation, upright.size, upright.round)


def _colors_of(entry: ObjectEntry) -> tuple[str, ...]:
    colors = entry.get("color", [])
    return (colors,) if isinstance(colors, str) else tuple(colors)


def _place(model: ObjectType, entry: ObjectEntry, earlier: dict[str, SceneObject]) -> SceneObject:
    position, bottom = entry.get("at"), 0.0
    if key := entry.get("on") or entry.get("in"):
        if key not in earlier:
            raise InputError(f'no earlier object "{key}"; {suggest(key, earlier)}')
        support = earlier[key]
        floor = type_of(support).floor
        bottom = support.top if floor is None else support.bottom + floor
        position = position or [support.x, support.y]
    if position is None or len(position) != 2:
        raise InputError('give "at" as [x, y], or "on" or "in"')
    posed = model.tipped("+y") if entry.get("lying") else model
    obj = posed.at(position[0], position[1], bottom, math.radians(entry.get("yaw", 0)))
    return replace(obj, colors=_colors_of(entry) or obj.colors)


def _make_type(name: str, entry: ObjectEntry, is_colored: bool) -> ObjectType:
    if "size" in entry:
        model = _describe_shape(entry).to_object_type(name)
    elif name in catalogue():
        model = catalogue()[name]
    else:
        raise InputError(f'"{name}" is not a built-in type, so give its size')
    model = replace(
        model,
        colored=model.colored or is_colored,
        kinds=tuple(dict.fromkeys([*entry.get("kinds", []), *model.kinds])),
        mass=entry["mass"] / 1000 if "mass" in entry else model.mass,
        compartments=_divide(model, entry["compartments"]) if "compartments" in entry else (),
    )
    if model == catalogue().get(name):
        return model
    # `register` takes only a type with a mesh file, and reading meshes would cost more than the rest of an episode.
    key = hashlib.sha256(repr((model, model.compartments)).encode()).hexdigest()
    return _REGISTERED.setdefault(key, replace(model, key=key))


def _divide(tray: ObjectType, count: int) -> tuple[Cavity, ...]:
    """Divide a tray's floor into equal compartments along its length."""
    if tray.floor is None or tray.round:
        raise InputError("only a tray has compartments")
    length, width = tray.inside
    pitch = length / count
    centres = (pitch * (index + 0.5) - length / 2 for index in range(count))
    return tuple(Cavity(x, 0.0, pitch - _WALL / 1000, width, False) for x in centres)


def _describe_shape(entry: ObjectEntry) -> TypeEntry:
    """Describe an object as the built-in catalogue would, in millimetres and grams."""
    shape, numbers = entry.get("shape", "box"), [10 * centimetres for centimetres in entry["size"]]
    if len(numbers) != _SIZE_COUNTS[shape]:
        raise InputError(f"the size of a {shape} has {_SIZE_COUNTS[shape]} numbers, in centimetres")
    is_round, is_container = shape not in ("box", "tray"), shape in ("tray", "bowl")
    length, width, height = numbers[0], numbers[0 if is_round else 1], numbers[-1]
    return TypeEntry(
        size=(length, width, height),
        mass=DENSITY * length * width * height / 1e6,
        parts=_make_parts(shape, length, width, height),
        color="gray",
        kinds=("container",) if is_container else (),
        round=is_round,
        flat=shape != "ball",
        grip=_make_grip(length, width, height, is_round, is_container),
        floor=_WALL if is_container else None,
        inside=(length - 2 * _WALL, width - 2 * _WALL) if is_container else (),
    )


def _make_parts(shape: str, length: float, width: float, height: float) -> tuple[PartEntry, ...]:
    middle, floor = (0, 0, height / 2), (0, 0, _WALL / 2)
    if shape == "box":
        return (PartEntry(box=(length, width, height), at=middle),)
    if shape == "cylinder":
        return (PartEntry(cylinder=(length, height), at=middle),)
    if shape == "ball":
        return (PartEntry(ellipsoid=(length, width, height), at=middle),)
    if shape == "bowl":
        return PartEntry(cylinder=(length, _WALL), at=floor), PartEntry(ring=(length / 2, 0, length / 2, height))
    parts = [PartEntry(box=(length, width, _WALL), at=floor)]
    for side in (-0.5, 0.5):
        parts.append(PartEntry(box=(length, _WALL, height), at=(0, side * (width - _WALL), height / 2)))
        parts.append(PartEntry(box=(_WALL, width, height), at=(side * (length - _WALL), 0, height / 2)))
    return tuple(parts)


def _make_grip(length: float, width: float, height: float, is_round: bool, is_container: bool) -> GripEntry:
    if is_container and width > _MAX_GRIP_WIDTH:
        return GripEntry(
            depth=_RIM_GRIP_DEPTH, width=_WALL, across=() if is_round else (90, 270), rim=(width - _WALL) / 2
        )
    narrowest = min(length, width)
    across = () if is_round else tuple(angle for angle, side in ((0, length), (90, width)) if side == narrowest)
    depth = min(_MAX_GRIP_DEPTH, height / 2, height - _MIN_GRIP_HEIGHT)
    return GripEntry(depth=depth, width=narrowest, across=across)
