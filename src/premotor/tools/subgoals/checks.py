"""Holds an imagined picture against its step, the real table against a sub-goal, and the policy against both."""

import math
from collections.abc import Collection

from premotor.core.scene import Scene, SceneObject
from premotor.language.terms import Term
from premotor.robots.cameras.heightmap import HeightMap, to_pixel
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.subgoals.generation.compositing import carried, grown
from premotor.tools.subgoals.view import View

_IMAGINED, _REAL = 0.012, 0.025
"""How far from its expected position an object may be found in an imagined picture, and in a real one."""
_MIN_OVERLAP = 0.55


def flaws(before: View, end: SceneObject, imagined: View) -> list[str]:
    """In words, how the imagined picture differs from the one before with a single object moved to `end`."""
    uncovered = [id_ for id_, mask in before.masks.items() if not mask.any() and id_ not in imagined.scene]
    return surprises(before.scene | {end.id: end}, imagined.scene, uncovered, _IMAGINED)


def surprises(expected: Scene, seen: Scene, excused: Collection[str] = (), tolerance: float = _REAL) -> list[str]:
    """In words, each object that is new, gone or elsewhere."""
    found = [
        f"a new object, {Term(id_).text}, is in view" for id_ in seen if id_ not in expected and not seen[id_].is_speck
    ]
    for id_, thing in expected.items():
        if id_ in excused or thing.is_speck:
            continue
        if id_ not in seen:
            found.append(f"{Term(id_).text} is not in view")
        elif (distance := math.dist(thing.position, seen[id_].position)) > tolerance:
            found.append(f"{Term(id_).text} is {100 * distance:.0f} cm from where it should be")
    return found


def intruders(real: View, before: View, subgoal: View, id_: str) -> list[str]:
    """What now stands where the object is to go, and did not when the step was imagined."""
    risen = subgoal.masks[id_] & (real.picture.height > before.picture.height + 0.006)
    return [
        other
        for other, mask in real.masks.items()
        if other != id_ and (mask & risen).sum() > 0.03 * subgoal.masks[id_].sum()
    ]


def goal_picture(real: View, before: View, subgoal: View, id_: str) -> HeightMap:
    """The real table with the sub-goal's change on it, so that earlier steps' small errors are no part of the goal."""
    region = grown(real.masks[id_] | subgoal.masks[id_], 1) | before.picture.differs(subgoal.picture)
    return real.picture.patched(subgoal.picture, region)


def is_as_approved(action: PickPlace, real: View, subgoal: View, id_: str) -> bool:
    """Whether the action takes that object, and would leave it where the sub-goal shows it."""
    row, column = (round(value) for value in to_pixel(*action.pick[:2]))
    arriving, shown = carried(real.masks[id_], action.pick, action.place, action.turn) > 0.5, subgoal.masks[id_]
    overlap = (grown(arriving, 1) & grown(shown, 1)).sum() / max(grown(arriving | shown, 1).sum(), 1)
    return bool(real.masks[id_][row, column] and overlap > _MIN_OVERLAP)
