"""The tables and requests of the fault suites. Each request needs two transfers or three."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

import shapely

from premotor.core.footprints import footprint, gap
from premotor.core.objects.catalogue import catalogue
from premotor.core.scene import SceneObject
from premotor.envs.scene_file import scatter_objects

OFF_TABLE = (-3.0, 3.0)
"""Where an object waits, out of every camera's sight, before it is added or after it has been removed."""

_COLORS = ("red", "green", "blue", "yellow", "purple")
_BYSTANDERS = ("soup can", "wooden cube", "sponge", "orange")
_SPARES = ("soup can", "wooden cube", "sponge", "mustard bottle")
_SPACING = 0.04
_POINT_TOLERANCE = 0.025
_POINT_ROOM = 0.08
_MAX_RAISE = 0.03
"""Metres. An object whose underside is higher than this stands on something that was not asked for."""

Goal = Callable[[Sequence[SceneObject]], bool]


@dataclass(frozen=True)
class Table:
    """One episode's table and request.

    Attributes:
        objects: The last is a spare one, off the table. The one before it is no part of the request.
        request: The person's words.
        is_met: Whether the true objects are as the request asks.
    """

    objects: list[SceneObject]
    request: str
    is_met: Goal


def draw_table(rng: Random) -> Table:
    """Draw a request of one of three kinds, with a table for it."""
    colors, bystander = rng.sample(_COLORS, 4), rng.choice(_BYSTANDERS)
    spare = catalogue()[rng.choice([name for name in _SPARES if name != bystander])].at(*OFF_TABLE)
    blocks = [f"{color} block" for color in colors]
    kind = rng.choice(("bowls", "points", "tray"))
    if kind == "bowls":
        names = [*blocks[:2], f"{colors[2]} bowl", f"{colors[3]} bowl"]
        objects = [*scatter_objects([*names, bystander], rng, _SPACING), spare]
        request = f"put the {names[0]} in the {names[2]} and the {names[1]} in the {names[3]}"
        return Table(objects, request, lambda now: _is_on(now[0], now[2]) and _is_on(now[1], now[3]))
    if kind == "tray":
        count = rng.choice((2, 3))
        objects = [*scatter_objects(["tray", *blocks[:count], bystander], rng, _SPACING), spare]

        def is_met(now: Sequence[SceneObject]) -> bool:
            return all(_is_on(block, now[0]) for block in now[1 : count + 1] if is_on_table(block))

        return Table(objects, "put all the blocks on the tray", is_met)

    names = [blocks[0], "apple"]
    objects = [*scatter_objects([*names, bystander], rng, _SPACING), spare]
    points: list[tuple[float, float]] = []
    while len(points) < len(names):
        x, y = round(rng.uniform(0.35, 0.65), 2), round(rng.uniform(-0.3, 0.3), 2) + 0.0
        taken = [*objects, *(objects[0].resting(*point, 0) for point in points)]
        if all(gap(objects[0].resting(x, y, 0), other) > _POINT_ROOM for other in taken):
            points.append((x, y))
    moves = [f"the {name} to {x:g}, {y:g}" for name, (x, y) in zip(names, points, strict=True)]
    return Table(objects, f"move {' and '.join(moves)}", lambda now: all(map(_is_at, now, points)))


def is_on_table(obj: SceneObject) -> bool:
    """Return whether an object has not been taken away."""
    return obj.x > 0


def _is_on(obj: SceneObject, base: SceneObject) -> bool:
    return (
        is_on_table(base)
        and bool(shapely.contains_xy(footprint(base), obj.x, obj.y))
        and obj.bottom < base.top + _MAX_RAISE
    )


def _is_at(obj: SceneObject, point: tuple[float, float]) -> bool:
    return math.dist(obj.position[:2], point) < _POINT_TOLERANCE and obj.bottom < _MAX_RAISE / 2
