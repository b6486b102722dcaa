"""Chooses the next single pick and place: the first object that is not yet at its goal and can be moved there."""

from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from premotor.core.faults import Fault
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.goals import find_cycle
from premotor.language.places import TABLE, Goal, In, Place
from premotor.language.terms import Term
from premotor.tools.placement import pose_search
from premotor.tools.placement.checks import check_movable
from premotor.tools.placement.end_effectors.interface import PoseRequest
from premotor.tools.placement.options import SolverOptions
from premotor.tools.placement.partial_layout import PartialLayout
from premotor.tools.placement.progress import Target
from premotor.tools.placement.targets import assign_targets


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


def select_step(
    targets: Mapping[str, Target], now: Scene, pinned: Collection[str], options: SolverOptions, chosen: str = ""
) -> Step | None:
    """Choose the next step towards the goals.

    Args:
        targets: By id, in the order in which to meet them.
        now: The present scene, with the limits among its objects as obstacles.
        pinned: The ids of objects that count as placed wherever they are.
        options: The constraints and the end effector.
        chosen: The id of the object that the planner wants moved first, if it has chosen one.

    Returns:
        The step, or None if every goal holds.

    Raises:
        Fault: If an object has gone from view, goals conflict, or no step can be made.
    """
    for id_, target in targets.items():
        if not {id_, *target.place.object_ids} <= now.keys():
            raise Fault(f"{id_} or its place is no longer in view", objects=[id_], suggestion="Decline.")
    places = {id_: target.place for id_, target in targets.items() if id_ not in pinned}
    pending = [id_ for id_ in places if not targets[id_].is_met(now)]
    pending.sort(key=lambda id_: id_ != chosen)
    _check_cycles(pending, places, now, options)
    faults = []
    for id_ in pending:
        if id_ != pending[0] and not set(places[id_].object_ids).isdisjoint(pending):
            continue  # Its place depends on an object that has yet to move.
        try:
            return _step_to_target(id_, targets, pending, now, options)
        except Fault as fault:
            faults.append(fault)
    if not faults:
        return None
    if step := _break_cycle(pending, places, now, options):
        return step
    raise faults[0]


def _check_cycles(pending: list[str], places: dict[str, Place], now: Scene, options: SolverOptions) -> None:
    """Lay out goals that refer to each other as a whole, so that they raise a `Fault` where steps would never end."""
    for cycle in dict.fromkeys(tuple(find_cycle(id_, places)) for id_ in pending):
        if cycle:
            others = places.keys() - set(cycle)
            cleared = {id_: obj for id_, obj in now.items() if id_ not in others or _is_referred_to(id_, cycle, places)}
            assign_targets([Goal((id_,), places[id_]) for id_ in cycle], cleared, options)


def _is_referred_to(id_: str, referrers: Collection[str], places: Mapping[str, Place]) -> bool:
    return any(id_ in places[other].object_ids for other in referrers)


def _step_to_target(
    id_: str, targets: Mapping[str, Target], pending: list[str], now: Scene, options: SolverOptions
) -> Step:
    """Return a step towards one object's target. If it can, it undoes no goal and takes no point that is needed."""
    place, goal = targets[id_].place, targets[id_].goal
    others = {other: targets[other] for other in pending if other != id_}
    followers = [now[other] for other, target in others.items() if (target.place, target.goal) == (place, goal)]
    is_shared = len(goal.ids) > 1 and place.point is None
    met = {other: target.place for other, target in targets.items() if other not in pending and target.is_met(now)}
    reserved = {
        f"{other} later": replace(now[other].resting(*target.place.point, 0.0), id=f"{other} later")
        for other, target in others.items()
        if target.place.point and not place.point
    }
    if reserved or _is_referred_to(id_, met, met):
        with suppress(Fault):
            layout = PartialLayout(now, now | reserved, checks=met)
            return _plan_step(now[id_], place, layout, options, followers, is_shared)
    return _plan_step(now[id_], place, PartialLayout(now, now), options, followers, is_shared)


def _plan_step(
    obj: SceneObject,
    place: Place,
    layout: PartialLayout,
    options: SolverOptions,
    followers: Sequence[SceneObject] = (),
    is_shared: bool = False,
) -> Step:
    """Return the step that takes the object to the place, or the one that clears the topmost object off it."""
    now, end_effector = layout.poses, options.end_effector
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
            return _plan_step(blocker, TABLE, PartialLayout(now | reserved, now | reserved), options)
    return None
