"""How the table differs from the one that a plan was rehearsed on."""

import math

import shapely

from premotor.envs.footprints import footprint
from premotor.plan.terms import Term
from premotor.scene import UNKNOWN, Scene, SceneObject

_SHIFT = 0.006
"""About the room that the open fingers leave on each side of an object."""
_SWING = 0.015
_OBSTACLE_SHIFT = 0.02


def changes(planned: Scene, seen: Scene) -> list[str]:
    """An object that one look names and the other does not is no change, if it fills the same space."""
    new, gone = ([thing for id_, thing in a.items() if id_ not in b] for a, b in ((seen, planned), (planned, seen)))
    found = [f"{Term(a.id).text} is new" for a in new if not any(_is_same_bulk(a, b) for b in gone)]
    found += [f"{Term(a.id).text} is gone" for a in gone if not any(_is_same_bulk(a, b) for b in new)]
    return found + [f"{Term(i).text} has moved" for i in planned if i in seen and _has_moved(planned[i], seen[i])]


def _is_same_bulk(a: SceneObject, b: SceneObject) -> bool:
    alike = shapely.hausdorff_distance(footprint(a), footprint(b)) < _OBSTACLE_SHIFT and abs(a.top - b.top) < _SHIFT
    return UNKNOWN in (a.type, b.type) and bool(alike) and math.dist(a.position, b.position) < _SHIFT


def _has_moved(was: SceneObject, now: SceneObject) -> bool:
    if was.type == UNKNOWN:
        return math.dist(was.position, now.position) > _OBSTACLE_SHIFT
    turned = shapely.hausdorff_distance(footprint(was), footprint(now)) > _SWING
    return math.dist(was.position, now.position) > _SHIFT or bool(turned)
