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
    found = [f"{Term(id_).text} is new" for id_ in seen if id_ not in planned]
    for id_, thing in planned.items():
        if id_ not in seen:
            found.append(f"{Term(id_).text} is gone")
        elif _has_moved(thing, seen[id_]):
            found.append(f"{Term(id_).text} has moved")
    return found


def _has_moved(was: SceneObject, now: SceneObject) -> bool:
    if was.type == UNKNOWN:
        return math.dist(was.position, now.position) > _OBSTACLE_SHIFT
    turned = shapely.hausdorff_distance(footprint(was), footprint(now)) > _SWING
    return math.dist(was.position, now.position) > _SHIFT or bool(turned)
