"""Judges an everyday request's checks from true positions. It shares no code with the solver."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from shapely import affinity

NEAR = 0.02
"""How close to a named point, amount or gap an object must be."""
STILL = 0.025

_WAYS = {
    **dict.fromkeys(("left", "left_of"), (0, 1)),
    **dict.fromkeys(("right", "right_of"), (0, -1)),
    **dict.fromkeys(("forward", "far", "behind"), (1, 0)),
    **dict.fromkeys(("back", "near", "in_front_of"), (-1, 0)),
}
_SHAPES = ("line", "row", "stack", "tower")
_MIDDLE = np.array([0.5, 0.0])

Check = Sequence[Any]


@dataclass(frozen=True)
class Body:
    centre: Any
    size: Sequence[float]
    yaw: float
    round: bool

    @property
    def bottom(self) -> float:
        return float(self.centre[2] - self.size[2] / 2)

    @property
    def top(self) -> float:
        return float(self.centre[2] + self.size[2] / 2)

    @property
    def shadow(self) -> Any:
        x, y = self.size[0] / 2, self.size[1] / 2
        shape = shapely.Point(0, 0).buffer(x) if self.round else shapely.box(-x, -y, x, y)
        return affinity.translate(affinity.rotate(shape, self.yaw, use_radians=True), *self.centre[:2])


Bodies = Mapping[str, Body]


def subjects(checks: Sequence[Check]) -> set[str]:
    return {name for check in checks for name in (check[1:] if check[0] in _SHAPES else check[:1])}


def strays(allowed: set[str], was: Bodies, now: Bodies) -> list[str]:
    """What has moved and should not have."""
    return [name for name in now if name not in allowed and math.dist(was[name].centre, now[name].centre) > STILL]


def holds(check: Check, first: Bodies, was: Bodies, now: Bodies) -> bool:
    """`first` is the table before any earlier request, and `was` the table before this one."""
    if check[0] in _SHAPES:
        return _forms(check[0], [now[name] for name in check[1:]])
    name, relation, *args = check
    here, shift = now[name].centre[:2], now[name].centre[:2] - was[name].centre[:2]
    match relation:
        case "at" | "offset":
            return math.dist(here if relation == "at" else shift, args) < NEAR
        case "nudged":
            return bool(0.01 < (along := shift @ _WAYS[args[0]]) < 0.1 and along > 0.9 * math.hypot(*shift))
        case "spot_of":
            return math.dist(here, was[args[0]].centre[:2]) < NEAR
        case "as_at_first":
            return math.dist(now[name].centre, first[name].centre) < NEAR
        case "side":
            return bool((here - _MIDDLE) @ _WAYS[args[0]] > 0)
        case "center":
            return math.dist(here, _MIDDLE) < 0.1
        case "other_side":
            return bool(here[1] * was[name].centre[1] < 0)
        case "on_table":
            return now[name].bottom < 0.002
        case "between":
            line, point = shapely.LineString([now[other].centre[:2] for other in args]), shapely.Point(here)
            return bool(0 < line.project(point) < line.length and line.distance(point) < 0.05)
    return _relates(now[name], relation, now[args[0]], *args[1:])


def _relates(body: Body, relation: str, other: Body, wanted_gap: float | None = None) -> bool:
    gap, away = body.shadow.distance(other.shadow), body.centre[:2] - other.centre[:2]
    if relation in ("on", "in"):
        inside = other.bottom + 0.002 < body.bottom < other.bottom + 0.012
        stands = inside if relation == "in" else inside or abs(body.bottom - other.top) < 0.006
        return bool(stands and other.shadow.contains(shapely.Point(body.centre[:2])))
    if relation in ("near", "away_from"):
        return bool(0 < gap < 0.1 if relation == "near" else gap > 0.15)
    beside = gap > 0 and away @ _WAYS[relation] > math.cos(math.pi / 4) * math.hypot(*away)
    return bool(beside and (wanted_gap is None or abs(gap - wanted_gap) < NEAR))


def _forms(shape: str, bodies: list[Body]) -> bool:
    if shape in ("stack", "tower"):
        ordered = sorted(bodies, key=lambda body: body.bottom) if shape == "tower" else bodies
        return all(_relates(top, "on", base) for base, top in pairwise(ordered))
    points = np.array([body.centre[:2] for body in bodies])
    centred = points - points.mean(axis=0)
    straight = np.abs(centred @ np.linalg.svd(centred)[2][1]).max() < 0.015 and max(b.bottom for b in bodies) < 0.01
    return bool(straight and (shape == "line" or (np.diff(points[:, 1]) < -0.02).all()))
