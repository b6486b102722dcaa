"""Checks an imagined picture against its step, the real table against a sub-goal, and the policy against both."""

import math
from collections.abc import Collection

import shapely

from premotor.core.footprints import footprint
from premotor.core.scene import Scene, SceneObject
from premotor.language.terms import Term
from premotor.robots.cameras.heightmap import HeightMap, to_pixel
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.subgoals.generation.compositing import dilate, move_layer
from premotor.tools.subgoals.view import View

_IMAGINED_TOLERANCE, REAL_TOLERANCE = 0.012, 0.025
"""How far from its expected position an object may be found in an imagined picture and in a real one, in metres."""
_MAX_OUTLINE_TURN = 0.02
"""How far an object's outline may move by turning, in metres. The cup takes a block or a bowl at any yaw."""
_MIN_RISE = 0.006
"""A pixel that has risen by more than this, in metres, has something new on it."""
_MIN_INTRUDER_SHARE = 0.03
"""The share of the target's area that a newcomer must cover to be in the way."""
_MIN_OVERLAP = 0.55
"""The intersection over union, between where an action leaves an object and where the sub-goal shows it."""


def find_subgoal_flaws(before: View, end: SceneObject, imagined: View) -> list[str]:
    """Return a clause for each way in which an imagined picture shows more, or less, than one object moved to `end`.

    An object that was hidden before is not missed, since a generator cannot know of it.
    """
    hidden = [id_ for id_, mask in before.masks.items() if not mask.any() and id_ not in imagined.scene]
    return describe_differences(before.scene | {end.id: end}, imagined.scene, hidden, _IMAGINED_TOLERANCE)


def describe_differences(
    expected: Scene, observed: Scene, excused: Collection[str] = (), tolerance: float = REAL_TOLERANCE
) -> list[str]:
    """Return a clause for each object that is new, gone or elsewhere. Specks are ignored.

    Args:
        expected: The objects as they should be.
        observed: The objects as they are detected.
        excused: The ids of expected objects that are not checked.
        tolerance: How far an object may be from its expected position, in metres.
    """
    clauses = [
        f"a new object, {Term(id_).text}, is in view"
        for id_, obj in observed.items()
        if id_ not in expected and not obj.is_speck
    ]
    for id_, obj in expected.items():
        if id_ in excused or obj.is_speck:
            continue
        if id_ not in observed:
            clauses.append(f"{Term(id_).text} is not in view")
        elif (distance := math.dist(obj.position, observed[id_].position)) > tolerance:
            clauses.append(f"{Term(id_).text} is {100 * distance:.0f} cm from where it should be")
        elif has_turned(obj, observed[id_]):
            clauses.append(f"{Term(id_).text} has turned")
    return clauses


def has_turned(expected: SceneObject, observed: SceneObject) -> bool:
    """Return whether an object's two outlines differ, once their centres coincide."""
    centred = expected.resting(observed.x, observed.y, observed.bottom)
    return bool(shapely.hausdorff_distance(footprint(centred), footprint(observed)) > _MAX_OUTLINE_TURN)


def find_intruders(real: View, before: View, subgoal: View, id_: str) -> list[str]:
    """Return the ids of the objects that stand where one is to go, and did not when its step was imagined.

    Args:
        real: The table as it is.
        before: The picture from which the sub-goal was imagined.
        subgoal: The imagined picture after the step.
        id_: The object that the step moves.
    """
    target = subgoal.masks[id_]
    risen = target & (real.picture.height > before.picture.height + _MIN_RISE)
    min_pixels = _MIN_INTRUDER_SHARE * target.sum()
    return [other for other, mask in real.masks.items() if other != id_ and (mask & risen).sum() > min_pixels]


def compose_goal_picture(real: View, before: View, subgoal: View, id_: str) -> HeightMap:
    """Return the real table with only the sub-goal's change on it, as the policy's goal.

    The small errors of earlier steps are thus no part of the goal. The arguments are those of `find_intruders`.
    """
    region = dilate(real.masks[id_] | subgoal.masks[id_], 1) | before.picture.differs(subgoal.picture)
    return real.picture.patched(subgoal.picture, region)


def is_as_approved(action: PickPlace, real: View, subgoal: View, id_: str) -> bool:
    """Return whether an action picks up the object `id_`, and would leave it where the sub-goal shows it."""
    row, column = (round(value) for value in to_pixel(action.pick[0], action.pick[1]))
    predicted = move_layer(real.masks[id_], action.pick, action.place, action.turn) > 0.5
    approved = subgoal.masks[id_]
    intersection = (dilate(predicted, 1) & dilate(approved, 1)).sum()
    union = max(dilate(predicted | approved, 1).sum(), 1)
    return bool(real.masks[id_][row, column] and intersection / union > _MIN_OVERLAP)
