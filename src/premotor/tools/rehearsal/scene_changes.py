"""Compares two observations of the table, to find what has really changed between them.

Two observations of an unchanged table differ too: a name may be missed, and a measured shape may be segmented into
other pieces. Such differences are not reported. Lengths are in metres.
"""

import math
from collections.abc import Collection

import numpy as np
import shapely

from premotor.core.faults import Fault, FaultKind
from premotor.core.footprints import covers, footprint, gap, piece_footprints
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.core.table import TableMap
from premotor.language.terms import Term

SMALL_SHIFT, SMALL_TURN = 0.02, math.radians(15)
"""Within this shift and this turn, an approved plan is solved again for an object's new pose without asking."""
MAX_HEIGHT_CHANGE = 0.004
"""Two looks may differ by this much on the table's height. One of them may have rounded 3 mm to zero."""

_TURNS_TRIED = 13
_MAX_SHIFT = 0.006
"""How far apart two detections of one thing may be, if they are named or segmented differently."""
_UNNOTICED_SHIFT = 0.003
"""An object that has shifted less, and whose outline has turned less, counts as not having moved."""
_MAX_UNNAMED_OUTLINE_ERROR = 0.02
"""How far the outline of an object that one look could not name may be from its outline in another look."""
_MAX_DISTURBANCE = 0.025
"""How far a bystander may be from where it was, after the motion."""
_MIN_OCCUPIED_SHARE = 0.95
"""The share of an object's footprint that must be taken for its space to count as occupied."""
_HEIGHT_TOLERANCE = 0.01
"""How much lower than an object the pieces that occupy its space may be."""
_THIN_PART_WIDTH = 0.018
_THIN_PART_TOP = 1.5 * _THIN_PART_WIDTH
"""A part that is narrower than the first, with its top below the second, may be missed by one observation."""
_FALLEN_HEIGHT_SHARE = 0.67
_MIN_FALL = 0.02
"""An object has fallen if less than that share of its height is left, and it has lost more than this."""


def check_table_height(rehearsed_height: float, observed: TableMap | None) -> None:
    """Raise a `Fault` of kind `CHANGED` if a look finds the table top at another height than a rehearsal had."""
    change = (observed.height if observed else 0.0) - rehearsed_height
    if abs(change) > MAX_HEIGHT_CHANGE:
        difference = f"{1000 * abs(change):.0f} mm {'higher' if change > 0 else 'lower'}"
        raise Fault(f"the table has changed: its top measures {difference} than in the rehearsal", FaultKind.CHANGED)


def describe_changes(planned: Scene, observed: Scene, excused: Collection[str] = ()) -> list[str]:
    """Return a clause for each object that is new, gone or moved, such as "red block 1 is gone".

    An object that one scene names and the other does not is no change, if it fills the same space.

    Args:
        planned: The scene that a plan was rehearsed on.
        observed: The scene as it is seen afresh.
        excused: The ids of objects that may have moved.
    """
    new = [obj for id_, obj in observed.items() if id_ not in planned]
    gone = [obj for id_, obj in planned.items() if id_ not in observed]
    clauses = [f"{_name(obj.id)} is new" for obj in new if not _is_accounted_for(obj, gone, planned)]
    clauses += [f"{_name(obj.id)} is gone" for obj in gone if not _is_accounted_for(obj, new, observed)]
    for id_, obj in planned.items():
        if id_ in excused or id_ not in observed:
            continue
        if _has_moved(obj, observed[id_]) and not _is_only_resegmented(id_, planned, observed):
            clauses.append(f"{_name(id_)} has moved")
    return clauses


def describe_disturbed(bystanders: Scene, observed: Scene) -> list[str]:
    """Return a clause for each of the `bystanders`, which the motion should have left alone, that is out of place."""
    return [
        f"{_name(id_)} is not where it should be" for id_, obj in bystanders.items() if _is_disturbed(obj, observed)
    ]


def describe_fallen(expected: Scene, observed: Scene) -> list[str]:
    """Return a clause for each measured object that has lost a third of its expected height.

    What lies in a container may settle as it likes.
    """
    return [
        f"{_name(id_)} has fallen over"
        for id_, obj in observed.items()
        if id_ in expected
        and obj.hulls
        and _has_lost_height(expected[id_], obj)
        and not _is_in_container(obj, observed)
    ]


def _name(id_: str) -> str:
    return Term(id_).text


def _is_disturbed(bystander: SceneObject, observed: Scene) -> bool:
    if bystander.type == UNKNOWN:
        return False
    match = observed.get(bystander.id)
    if match is not None and math.dist(bystander.position, match.position) <= _MAX_DISTURBANCE:
        return False
    may_be_resegmented = match is None or match.hulls != bystander.hulls
    return not (may_be_resegmented and _is_space_occupied(bystander, observed))


def _has_lost_height(expected: SceneObject, observed: SceneObject) -> bool:
    height = expected.size[2]
    return observed.size[2] < min(_FALLEN_HEIGHT_SHARE * height, height - _MIN_FALL)


def _is_in_container(obj: SceneObject, scene: Scene) -> bool:
    return any(type_of(other).floor and covers(obj, other) for other in scene.values())


def _is_only_resegmented(id_: str, planned: Scene, observed: Scene) -> bool:
    """Whether an object's centre differs only because it was segmented again, with other borders."""
    before, after = planned[id_], observed[id_]
    return before.hulls != after.hulls and _is_space_occupied(before, observed) and _is_space_occupied(after, planned)


def _is_accounted_for(obj: SceneObject, unmatched: list[SceneObject], other_scene: Scene) -> bool:
    """Whether an object whose id the other scene lacks is there all the same. `unmatched` is found only in that one."""
    if any(_is_same_but_unnamed(obj, other) for other in unmatched):
        return True
    is_thin = obj.top < _THIN_PART_TOP and max(obj.size[1:]) < _THIN_PART_WIDTH
    if obj.hulls and is_thin and any(gap(obj, other) < _MAX_SHIFT for other in other_scene.values()):
        return True  # A thin part, such as a screwdriver's shaft, shows in one observation and not in the next.
    is_replaced = any(other.hulls and _occupy_same_space(obj, other) for other in unmatched)
    return not is_replaced and _is_space_occupied(obj, other_scene)


def _occupy_same_space(first: SceneObject, second: SceneObject) -> bool:
    return _is_space_occupied(first, {second.id: second}) and _is_space_occupied(second, {first.id: first})


def _is_space_occupied(obj: SceneObject, other_scene: Scene) -> bool:
    """Whether a measured shape's space is taken in another scene too, which may have cut it into other pieces."""
    if not obj.hulls and not any(other.hulls for other in other_scene.values()):
        return False
    own_outline = shapely.union_all([outline for _, outline in _pieces(obj)])
    tall_enough = [
        outline
        for other in other_scene.values()
        if not covers(obj, other)
        for top, outline in _pieces(other)
        if top > obj.top - _HEIGHT_TOLERANCE
    ]
    occupied = shapely.union_all(tall_enough).buffer(_MAX_SHIFT + obj.uncertainty)
    return bool(own_outline.intersection(occupied).area > _MIN_OCCUPIED_SHARE * own_outline.area)


def _pieces(obj: SceneObject) -> list[tuple[float, shapely.Geometry]]:
    """Return the top and the outline of each convex piece of an object. A known shape is one piece."""
    return list(piece_footprints(obj)) or [(obj.top, footprint(obj))]


def _is_same_but_unnamed(first: SceneObject, second: SceneObject) -> bool:
    """Whether two objects have the same outline, height and position, and one of them has no name."""
    return (
        UNKNOWN in (first.type, second.type)
        and _outline_distance(first, second) < _MAX_UNNAMED_OUTLINE_ERROR
        and abs(first.top - second.top) < _MAX_SHIFT
        and math.dist(first.position, second.position) < _MAX_SHIFT
    )


def _has_moved(before: SceneObject, after: SceneObject) -> bool:
    is_shifted = math.dist(before.position, after.position) > _UNNOTICED_SHIFT + _shape_noise(before, after)
    return is_shifted or not _has_turned_by(0.0, before, after)


def is_small_shift(before: SceneObject, after: SceneObject) -> bool:
    """Return whether an object has shifted by at most `SMALL_SHIFT`, and turned by at most `SMALL_TURN`."""
    if math.dist(before.position, after.position) > SMALL_SHIFT:
        return False
    return any(_has_turned_by(turn, before, after) for turn in np.linspace(-SMALL_TURN, SMALL_TURN, _TURNS_TRIED))


def _has_turned_by(turn: float, before: SceneObject, after: SceneObject) -> bool:
    """Outlines are compared, and not yaws, so that a symmetric object may be detected at any of its equal poses."""
    turned = before.resting(after.x, after.y, after.bottom, before.yaw + turn)
    return _outline_distance(turned, after) <= _UNNOTICED_SHIFT + _shape_noise(before, after)


def _shape_noise(before: SceneObject, after: SceneObject) -> float:
    """Return how far two outlines of an object may differ only because its shape was measured twice."""
    if (before.hulls, before.prisms, before.size) == (after.hulls, after.prisms, after.size):
        return 0.0
    return _MAX_SHIFT + max(before.uncertainty, after.uncertainty)


def _outline_distance(first: SceneObject, second: SceneObject) -> float:
    return float(shapely.hausdorff_distance(footprint(first), footprint(second)))


def measure_common_shift(planned: Scene, observed: Scene) -> float:
    """Return how far the whole table seems to have shifted, as it does when the camera is knocked; or 0 if it has not.

    That takes two objects or more, and most of those in both scenes, with the same shift.
    """
    shifts = np.array(
        [np.subtract(observed[id_].position, obj.position)[:2] for id_, obj in planned.items() if id_ in observed]
    )
    if len(shifts) < 2:
        return 0.0
    common = np.median(shifts, axis=0)
    length = float(np.linalg.norm(common))
    agreeing = (np.linalg.norm(shifts - common, axis=1) < min(length / 2, _MAX_SHIFT)).sum()
    return length if length > _UNNOTICED_SHIFT and agreeing >= 2 and agreeing > len(shifts) / 2 else 0.0
