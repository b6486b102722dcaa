"""Chooses the next single pick and place: the first object that is not yet at its goal and can be moved there."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from premotor.core.faults import Fault
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.places import TABLE, At, Formation, Goal, In, Place
from premotor.language.places.base import ON_TABLE
from premotor.language.terms import Term
from premotor.tools.placement import pose_search
from premotor.tools.placement.checks import check_movable
from premotor.tools.placement.end_effectors.interface import PoseRequest
from premotor.tools.placement.options import SolverOptions
from premotor.tools.placement.partial_layout import PartialLayout

_POINT_TOLERANCE = 0.0095
"""How near to a point counts as there, in metres: tighter than the final check, so that a small offset is made."""
_MIN_MOVE_ASIDE = 0.05
"""How far an object must have moved to count as put aside, in metres."""


@dataclass(frozen=True)
class Step:
    """One pick and place.

    Attributes:
        id: The object to move.
        place: Where it goes. This is the table if it only makes way for another.
        ends: Poses at that place, the best first.
    """

    id: str
    place: Term
    ends: list[SceneObject]


class _Target(NamedTuple):
    """One object's anchored place, and the goal that it comes from."""

    place: Place
    goal: Goal


def select_step(
    goals: Sequence[Goal], first: Scene, now: Scene, pinned: Collection[str], options: SolverOptions
) -> Step | None:
    """Choose the next step towards the goals.

    Args:
        goals: In the order in which to meet them.
        first: The scene to which the places are anchored.
        now: The present scene, with the limits among its objects as obstacles.
        pinned: The ids of objects that count as placed wherever they are.
        options: The constraints and the end effector.

    Returns:
        The step, or None if every goal holds.

    Raises:
        Fault: If an object has gone from view, or no step can be made.
    """
    targets = {id_: _Target(place, goal) for goal in goals for id_, place in _anchor_places(goal, first)}
    for id_, (place, _) in targets.items():
        if not {id_, *place.object_ids} <= now.keys():
            raise Fault(f"{id_} or its place is no longer in view", objects=[id_], suggestion="Decline.")
    pending = [id_ for id_, (place, _) in targets.items() if id_ not in pinned and not _is_met(place, first[id_], now)]
    faults = []
    for id_ in pending:
        place, goal = targets[id_]
        if id_ != pending[0] and not set(place.object_ids).isdisjoint(pending):
            continue  # Its place depends on an object that has yet to move.
        followers = [now[other] for other in pending if other != id_ and targets[other] == targets[id_]]
        is_shared = len(goal.ids) > 1 and place.point is None
        try:
            return _plan_step(now[id_], place, now, options, followers, is_shared)
        except Fault as fault:
            faults.append(fault)
    if not faults:
        return None
    if step := _break_cycle(pending, {id_: target.place for id_, target in targets.items()}, now, options):
        return step
    raise faults[0]


def _anchor_places(goal: Goal, first: Scene) -> Iterator[tuple[str, Place]]:
    """Yield each object's id and place, in a form that does not change as the objects move."""
    place, objects = goal.place, [first[id_] for id_ in goal.ids]
    if isinstance(place, Formation):
        others = [obj for obj in first.values() if obj.id not in goal.ids]
        if (points := next(place.arrangements(objects, others), None)) is None:
            description = f"there is no room for a {place.shape} of {len(objects)} objects"
            raise Fault(description, objects=goal.ids, suggestion="Decline.")
        yield from ((id_, At.from_xy(x, y)) for id_, (x, y) in zip(goal.ids, points, strict=True))
    elif place.point and len(objects) > 1:
        suggestion = "Name a side or a container, or decline."
        raise Fault("only one object fits at a point", objects=goal.ids, suggestion=suggestion)
    elif place.is_stated:  # What only lies in the way is cleared when the object under it has its turn.
        yield from ((obj.id, place.anchor(obj, first)) for obj in objects)


def _is_met(place: Place, at_first: SceneObject, now: Scene) -> bool:
    """Return whether an object, which is given at its first pose, needs no further step to be at the place."""
    obj = now[at_first.id]
    if place.asks_for_move and at_first.bottom < ON_TABLE:
        return math.dist(obj.position, at_first.position) > _MIN_MOVE_ASIDE
    if point := place.point:
        return math.dist(obj.position[:2], point) < _POINT_TOLERANCE
    return place.holds(obj, now)


def _plan_step(
    obj: SceneObject,
    place: Place,
    now: Scene,
    options: SolverOptions,
    followers: Sequence[SceneObject] = (),
    is_shared: bool = False,
) -> Step:
    """Return the step that takes the object to the place, or the one that clears the topmost object off it."""
    layout, end_effector = PartialLayout(now, now), options.end_effector
    if load := layout.list_contents(obj):
        top = max(load, key=lambda other: other.top)
        if type_of(obj).floor is not None or top.type == UNKNOWN:
            description = f"{obj.id} carries {top.id}, and the {end_effector.name} lifts one object at a time"
            raise Fault(description, objects=[obj.id, top.id], suggestion="Decline.")
        obj, place, followers, is_shared = top, TABLE, (), False
    check_movable(obj, options)
    request = PoseRequest(obj, place, layout, options, is_shared)
    if not (ends := pose_search.find_poses(request, end_effector, followers)):
        raise pose_search.no_room_fault(request, end_effector, place, "Decline.")
    if place.is_inside:  # Of several containers, name the one that was chosen.
        place = next(inside for inside in map(In.of, place.supports) if inside.holds(ends[0], now))
        ends = [end for end in ends if place.holds(end, now)]
    return Step(obj.id, place.term, ends)


def _break_cycle(pending: list[str], places: dict[str, Place], now: Scene, options: SolverOptions) -> Step | None:
    """Return a step that sets aside an object that has to move anyway and is in another's way, if there is one."""
    point_poses = {id_: now[id_].resting(*place.point, 0.0) for id_, place in places.items() if place.point}
    for id_ in pending:
        place = places[id_]
        if id_ in point_poses:
            blockers = PartialLayout(now, now).find_occupants(point_poses[id_], pose_search.BLOCKING_DISTANCE)
        elif place.is_inside:
            blockers = [obj for obj in now.values() if obj.id != id_ and place.holds(obj, now)]
        else:
            continue
        if blocker := next((obj for obj in blockers if obj.id in pending), None):
            # The points that other objects are going to count as taken.
            reserved = {f"{other} later": pose for other, pose in point_poses.items() if other != blocker.id}
            return _plan_step(blocker, TABLE, now | reserved, options)
    return None
