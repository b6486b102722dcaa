"""Candidate poses for an object at a place, the most fitting first. Places here name objects by id."""

import math
from collections.abc import Iterator

import numpy as np

from premotor.core.arrays import Array
from premotor.core.footprints import footprint, level, middle, placed, radius
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import CENTER, WORKSPACE, Scene, SceneObject
from premotor.language.grammar import BESIDE
from premotor.language.relations import HEADINGS
from premotor.language.terms import Term

_GAPS = (0.04, 0.03, 0.055, 0.02, 0.07, 0.085, 0.012)
_INSET = 0.045
"""How far inside a half or a quadrant an object's centre should be."""
_GRID = np.array([(x, y) for x in np.linspace(*WORKSPACE.x, 21) for y in np.linspace(*WORKSPACE.y, 36)])


def turns(thing: SceneObject) -> list[float]:
    """Yaws to set it down at, its own first."""
    model = type_of(thing)
    if model.round and model.grip and not model.grip.across:
        return [thing.yaw]
    square = round(thing.yaw / (math.pi / 2)) * math.pi / 2
    return [
        thing.yaw,
        square,
        square + math.copysign(math.pi / 2, thing.yaw - square),
        square + math.pi / 4,
        square - math.pi / 4,
    ]


def poses(thing: SceneObject, place: Term, scene: Scene, crowd: bool) -> Iterator[SceneObject]:
    """`crowd` says that other objects share the place, so that a point becomes the area round it."""
    name, args = place.name, place.args
    others = [scene[arg.name] for arg in args if arg.name in scene]
    if name in ("on", "in"):
        yield from _upon(thing, others[0], crowd)
    elif name in BESIDE:
        yield from _beside(thing, others[0], place, crowd)
    else:
        for x, y in _points(thing, place, others, crowd):
            yield from (thing.resting(x, y, 0.0, yaw) for yaw in turns(thing))


def anywhere(near: tuple[float, ...]) -> Array:
    return _nearest_first(_GRID, near)


def _nearest_first(points: Array, to: tuple[float, ...] | Array) -> Array:
    # The far corners are the last resort: the arm is almost straight there.
    strain = 2 * np.maximum(np.linalg.norm(points, axis=1) - 0.72, 0)
    return points[np.argsort(np.linalg.norm(points - to[:2], axis=1) + strain, kind="stable")]


def _around(point: tuple[float, ...] | Array, reach: float, step: float) -> Array:
    steps = np.arange(-int(reach / step), int(reach / step) + 1) * step
    offsets = np.array(sorted(((x, y) for x in steps for y in steps), key=lambda offset: math.hypot(*offset)))
    return np.array(offsets[np.linalg.norm(offsets, axis=1) <= reach + 1e-9] + point[:2])


def _points(thing: SceneObject, place: Term, others: list[SceneObject], crowd: bool) -> Array:
    here = np.array(thing.position[:2])
    match place.name:
        case "at":
            point = [arg.value for arg in place.args]
            return _around(tuple(point), 0.2, 0.02) if crowd else _around(tuple(point), 0.008, 0.004)
        case "center":
            return _around(CENTER, 0.12, 0.015)
        case "side" | "quadrant":
            headings = np.array([HEADINGS[arg.name] for arg in place.args])
            inside = _GRID[((_GRID - CENTER) @ headings.T >= _INSET).all(axis=1)]
            across = np.abs(headings).sum(axis=0)
            return _nearest_first(inside, np.where(across, CENTER + headings.sum(axis=0) * (0.14, 0.24), here))
        case "other_side":
            return _nearest_first(_GRID[_GRID[:, 1] * math.copysign(1, thing.y) < -_INSET], here * (1, -1))
        case "between":
            return _around(np.mean([other.position[:2] for other in others], axis=0), 0.12, 0.01)
        case "near":
            distance = np.linalg.norm(_GRID - others[0].position[:2], axis=1) - radius(others[0]) - radius(thing)
            close = distance < 0.09
            cost = np.abs(distance - 0.025) + 0.05 * np.linalg.norm(_GRID - here, axis=1)
            return _GRID[close][np.argsort(cost[close], kind="stable")]
        case "away_from":
            distance = np.linalg.norm(_GRID - others[0].position[:2], axis=1)
            return _nearest_first(_GRID[distance > max(0.3, math.dist(here, others[0].position[:2]) + 0.05)], here)
    distance = np.linalg.norm(_GRID - here, axis=1)
    last_resort = _nearest_first(_GRID[(distance > 0.055) & (distance <= 0.1)], here)[::-1]  # On a small table.
    return np.r_[_nearest_first(_GRID[distance > 0.1], here), last_resort]


def _beside(thing: SceneObject, other: SceneObject, place: Term, crowd: bool) -> Iterator[SceneObject]:
    """A distance is the gap between the two objects, since centres 5 cm apart would put most inside each other."""
    heading = np.array(HEADINGS[place.name], float)
    gaps = [place.args[1].value] if place.args[1:] else [*_GAPS, 0.11, 0.14, 0.17, 0.2, 0.24]
    shifts = [0.0, 0.015, -0.015, 0.03, -0.03, 0.05, -0.05] + [0.08, -0.08, 0.11, -0.11, 0.14, -0.14] * crowd
    for gap, shift in sorted(((g, s) for g in gaps for s in shifts), key=lambda o: abs(o[0] - 0.04) + 2.5 * abs(o[1])):
        for yaw in turns(thing):
            origin = np.array(other.position[:2]) + shift * heading[::-1]
            along = radius(thing) + radius(other) + gap
            for _ in range(4):
                x, y = origin + along * heading
                along -= placed(type_of(thing).outline, x, y, yaw).distance(footprint(other)) - gap
            x, y = origin + along * heading
            yield thing.resting(x, y, 0.0, yaw)


def _upon(thing: SceneObject, base: SceneObject, crowd: bool) -> Iterator[SceneObject]:
    room = np.array(type_of(base).inside or base.size[:2]) / 2
    offsets = _around((0.0, 0.0), float(np.linalg.norm(room)), 0.01 if room.max() < 0.06 else 0.02)
    offsets = offsets[(np.abs(offsets) <= np.maximum(room - min(thing.size[:2]) / 2 - 0.004, 0)).all(axis=1)]
    if room.max() < 0.06:
        offsets = offsets[:1]
    elif crowd:  # From the corners inwards, which leaves the most room for the rest.
        offsets = offsets[np.argsort(-np.linalg.norm(offsets, axis=1), kind="stable")]
    cos, sin = math.cos(base.yaw), math.sin(base.yaw)
    aligned = thing.yaw + math.remainder(base.yaw - thing.yaw, math.pi / 2)
    yaws = (
        turns(thing) if len(turns(thing)) == 1 else [aligned, aligned + math.pi / 2, aligned - math.pi / 2, thing.yaw]
    )
    for x, y in offsets @ [[cos, sin], [-sin, cos]] + middle(base):
        for yaw in yaws:
            pose = thing.resting(x, y, 0.0, yaw)
            yield pose.resting(x, y, level(base, pose))
