"""Whether an object is at a place, for goals, questions and selectors. Places here name objects by id."""

import math

import numpy as np
import shapely

from premotor.core.footprints import covers, footprint, gap, overlap, rests_on
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import CENTER, UNKNOWN, Scene, SceneObject
from premotor.language.terms import Plan, Term, read
from premotor.language.wording import describe

TOLERANCE = 0.015
"""How far from a named point, or from a named distance, still counts as there."""
NUDGE = 0.05
"""How far "a bit" is."""

HEADINGS = {
    **dict.fromkeys(("left", "left_of"), (0, 1)),
    **dict.fromkeys(("right", "right_of"), (0, -1)),
    **dict.fromkeys(("forward", "far", "behind"), (1, 0)),
    **dict.fromkeys(("back", "near", "in_front_of"), (-1, 0)),
}


def point(x: float, y: float) -> Term:
    return read(f"at({round(x, 4) + 0.0:g}, {round(y, 4) + 0.0:g})")[0]


def is_at(thing: SceneObject, place: Term, scene: Scene) -> bool:
    name, args = place.name, place.args
    here = np.array(thing.position[:2])
    if name in ("side", "quadrant"):
        return all((here - CENTER) @ HEADINGS[arg.name] > 0 for arg in args)
    if name == "at":
        return math.dist(here, [arg.value for arg in args]) < TOLERANCE
    if name == "center":
        return math.dist(here, CENTER) < 0.13
    if name == "table":
        return thing.bottom < 0.002
    others = [scene[arg.name] for arg in args if arg.name in scene]
    if not others or name in ("toward", "further_from"):
        return False
    other = others[0]
    away = here - other.position[:2]
    match name:
        case "on" | "in":
            return any(_is_over(thing, base) and (name == "on" or type_of(base).floor is not None) for base in others)
        case "under":
            return _is_over(other, thing)
        case "near":
            return gap(thing, other) < 0.1 and not overlap(thing, other)
        case "away_from":
            return gap(thing, other) > 0.15
        case "spot_of":
            return math.hypot(*away) < TOLERANCE
        case "between":
            line = shapely.LineString([other.position[:2], others[-1].position[:2]])
            point = shapely.Point(here)
            return bool(0 < line.project(point) < line.length and line.distance(point) < max(0.04, 0.2 * line.length))
    ahead = away @ HEADINGS[name]
    beside = ahead > 0.5 * math.hypot(*away) and not overlap(thing, other)
    return bool(beside and (not args[1:] or abs(gap(thing, other) - args[1].value) < TOLERANCE))


def _is_over(thing: SceneObject, base: SceneObject) -> bool:
    return covers(thing, base) and footprint(base).contains(shapely.Point(thing.position[:2]))


def unmet(goals: Plan, scene: Scene) -> list[str]:
    """In words, each `put(id, place)` that does not hold."""
    failures = []
    for goal in goals:
        id_, place = goal.args[0].name, goal.args[1]
        if id_ not in scene or scene[id_].type == UNKNOWN:
            failures.append(f"{describe(goal.args[0])} is no longer standing in view")
        elif not is_at(scene[id_], place, scene):
            found = f"({scene[id_].x:.2f}, {scene[id_].y:.2f})"
            failures.append(f"{describe(goal.args[0])} is at {found}, not {describe(place)}")
    return failures


def support_of(thing: SceneObject, scene: Scene) -> SceneObject | None:
    return next((base for base in scene.values() if rests_on(thing, base)), None)
