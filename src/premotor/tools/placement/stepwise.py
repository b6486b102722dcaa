"""Turns the planner's reply into one pick and place: the first object in the picture that is not yet at its goal."""

import math
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from premotor.core.faults import Fault
from premotor.core.footprints import covers
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.goals import OFF, TABLE, Goal, goals_of, kept_by, kept_fault
from premotor.language.patterns import SHAPES, arrangements
from premotor.language.relations import HEADINGS, NUDGE, is_at, point
from premotor.language.terms import Plan, Term, read
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.tools.motion.suction_routes import cleared
from premotor.tools.placement.limit_checks import check_allowed, check_bases
from premotor.tools.placement.suction_poses import in_the_way, spots


@dataclass(frozen=True)
class Step:
    id: str
    place: Term
    ends: list[SceneObject]
    """Poses at that place, the best first."""


def next_step(
    plan: Plan, first: Scene, now: Scene, pinned: Collection[str] = (), limits: Limits = NO_LIMITS
) -> Step | None:
    """None if every goal holds `now`. Selectors, offsets and spots refer to the `first` picture.

    The `pinned` objects are where the person wants them. Raises `Fault` if no step can be made.
    """
    first = first | {id_: thing for id_, thing in now.items() if id_ not in first}
    if limits:
        check_bases(goals_of(plan, first), first, limits)
    step = _next_step(plan, first, limits.about(now) | _fence(limits), pinned)
    if step and step.id in kept_by(plan, first):
        raise kept_fault(step.id)
    if step and limits:
        check_allowed(thing := now[step.id], limits)
        end, over = step.ends[0], max(other.top for other in now.values())
        action = PickPlace((thing.x, thing.y, thing.top), (end.x, end.y, end.top), end.yaw - thing.yaw, over)
        cleared(action, thing, limits)
    return step


def _fence(limits: Limits) -> Scene:
    """The table beyond the workspace, as four objects."""
    if not limits.workspace:
        return {}
    (near, far), (right, left), _ = limits.workspace
    centres = (near - 1, 0), (far + 1, 0), (0.5, right - 1), (0.5, left + 1)
    names = (f"what is beyond the workspace's {edge} edge" for edge in ("near", "far", "right", "left"))
    return {n: SceneObject(n, UNKNOWN, ("gray",), (*at, 1), 0, (2, 2, 2)) for n, at in zip(names, centres, strict=True)}


def _next_step(plan: Plan, first: Scene, now: Scene, pinned: Collection[str]) -> Step | None:
    wanted = {id_: (place, goal) for goal in goals_of(plan, first) for id_, place in _places(goal, first)}
    if lost := [id_ for id_, (place, _) in wanted.items() if id_ not in now or _names(place, first) - set(now)]:
        raise Fault(f"{lost[0]} or its place is no longer in view. Decline.")
    left = [i for i, (place, _) in wanted.items() if i not in pinned and not _holds(now[i], place, first[i], now)]
    faults = []
    for id_ in left:
        place, goal = wanted[id_]
        if id_ == left[0] or _names(place, now).isdisjoint(left):
            try:
                later = [now[other] for other in left if other != id_ and wanted[other] == (place, goal)]
                return _move(now[id_], place, now, later, len(goal.ids) > 1 and place.name != "at")
            except Fault as fault:
                faults.append(fault)
    if not faults:
        return None
    return _park(left, {id_: place for id_, (place, _) in wanted.items()}, now, faults[0])


def _names(place: Term, scene: Scene) -> set[str]:
    return {arg.name for arg in place.args if arg.name in scene}


def _places(goal: Goal, first: Scene) -> Iterator[tuple[str, Term]]:
    """Each object's place, in a form that does not change as the objects move."""
    where, things = goal.where, [first[id_] for id_ in goal.ids]
    if where.name in SHAPES:
        others = [thing for thing in first.values() if thing.id not in goal.ids]
        if (points := next(arrangements(things, where.name, bool(where.args), others), None)) is None:
            raise Fault(f"there is no room for a {where.name} of {len(things)} objects. Decline.")
        yield from ((thing.id, point(x, y)) for thing, (x, y) in zip(things, points, strict=True))
        return
    for thing in things if where.name != OFF else ():
        if where.name == "offset":
            x, y = np.multiply(HEADINGS[where.args[0].name], where.args[1].value if where.args[1:] else NUDGE)
            yield thing.id, point(thing.x + x, thing.y + y)
        elif where.name == "spot_of":
            yield thing.id, point(*first[where.args[0].name].position[:2])
        elif where.name == "other_side":
            yield thing.id, read(f"side({'right' if thing.y >= 0 else 'left'})")[0]
        elif where.name == "at" and len(things) > 1:
            raise Fault("only one object fits at a point. Name a side or a container, or decline.")
        else:
            yield thing.id, where


def _holds(thing: SceneObject, place: Term, was: SceneObject, now: Scene) -> bool:
    if place == TABLE and was.bottom < 0.002:
        return math.dist(thing.position, was.position) > 0.05
    if place.name == "at":  # Closer than the final check asks, so that a small offset is made.
        return math.dist(thing.position[:2], [arg.value for arg in place.args]) < 0.0095
    return is_at(thing, place, now)


def _move(thing: SceneObject, place: Term, now: Scene, later: Sequence[SceneObject] = (), crowd: bool = False) -> Step:
    """The step for the object, or for what lies on top of it."""
    if riders := [other for other in now.values() if covers(other, thing)]:
        top = max(riders, key=lambda rider: rider.top)
        if type_of(thing).floor is not None or top.type == UNKNOWN:
            raise Fault(f"{thing.id} carries {top.id}, and the cup lifts one object at a time. Decline.")
        return Step(top.id, TABLE, spots(top, TABLE, now))
    ends = spots(thing, place, now, later, crowd)
    if place.name == "in":
        base = next(arg for arg in place.args if is_at(ends[0], Term("in", (arg,)), now))
        place = Term("in", (base,))
        ends = [end for end in ends if is_at(end, place, now)]
    return Step(thing.id, place, ends)


def _park(left: list[str], places: dict[str, Term], now: Scene, fault: Fault) -> Step:
    """Break a cycle: set aside an object that has to move anyway and is in another's way."""
    for id_ in left:
        place = places[id_]
        if place.name == "at":
            blockers = in_the_way(now[id_].resting(place.args[0].value, place.args[1].value, 0.0), now, 0.004)
        else:
            blockers = [o.id for o in now.values() if o.id != id_ and place.name == "in" and is_at(o, place, now)]
        if blocker := next((other for other in blockers if other in left), None):
            ends = {
                i: now[i].resting(p.args[0].value, p.args[1].value, 0.0) for i, p in places.items() if p.name == "at"
            }
            ghosts = {f"{i} later": end for i, end in ends.items() if i != blocker}
            return _move(now[blocker], TABLE, now | ghosts)
    raise fault
