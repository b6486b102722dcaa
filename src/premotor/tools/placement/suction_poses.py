"""Where on the UR5e's table an object can be set down at a place. Places here name objects by id."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice

from premotor.core.faults import Fault
from premotor.core.footprints import clash, covers, footprint, gap, hollow, level, poses_in, radius, rest_height
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import poses
from premotor.language.relations import is_at
from premotor.language.terms import Term
from premotor.language.wording import describe, listed
from premotor.robots.cameras.heightmap import REACH
from premotor.robots.ur5e.kinematics import can_reach

_MARGINS = (0.012, 0.007, 0.004)
"""The room to leave round an object, the widest first. The policy sets it down within a few millimetres."""
_FROM_WALLS = 0.025
"""In a roomy box. A scan's size is only estimated, and it may roll."""
_SPOTS = 3


def spots(
    thing: SceneObject, place: Term, scene: Scene, later: Sequence[SceneObject] = (), crowd: bool = False
) -> list[SceneObject]:
    """A few free poses that lie apart, the best first. Raises `Fault` if there is none.

    `later` are the objects that will follow it to the place. In a container, it leaves them room if it can.
    """
    check_reach(thing.id, thing.x, thing.y, thing.top)
    if place.name == "at":
        check_reach(thing.id, place.args[0].value, place.args[1].value, thing.size[2])
    tight: list[SceneObject] = []
    for margin in (_FROM_WALLS,) * (place.name == "in") + _MARGINS:
        found = list(islice(_apart(islice(_free(thing, place, scene, crowd, margin), 40)), _SPOTS))
        if found and (place.name != "in" or _all_fit(later, place, scene | {thing.id: found[0]}, margin)):
            return found
        tight = found or tight
    if tight:
        return tight
    raise Fault(f"there is no room for {thing.id} {describe(place)}{_cause(thing, place, scene)}. Decline.")


def _free(thing: SceneObject, place: Term, scene: Scene, crowd: bool, margin: float) -> Iterator[SceneObject]:
    for pose in _candidates(thing, place, scene, crowd, margin):
        if (
            REACH.contains(pose.x, pose.y)
            and can_reach(pose.x, pose.y, pose.top)
            and not in_the_way(pose, scene, margin)
        ):
            yield pose


def _all_fit(things: Sequence[SceneObject], place: Term, scene: Scene, margin: float) -> bool:
    for thing in things:
        if not (pose := next(_free(thing, place, scene, True, margin), None)):
            return False
        scene = scene | {thing.id: pose}
    return True


def check_reach(id_: str, x: float, y: float, z: float) -> None:
    if not (REACH.contains(round(x, 2), round(y, 2)) and can_reach(x, y, z)):
        raise Fault(f"the arm cannot reach ({x:.3g}, {y:.3g}) for {id_}. It works within {REACH}, in metres.", "bounds")


def in_the_way(pose: SceneObject, scene: Scene, margin: float = 0.0) -> list[str]:
    others = (other for other in scene.values() if other.id != pose.id and gap(pose, other) <= margin)
    return [other.id for other in others if clash(pose, other, margin) or covers(other, pose)]


def _candidates(thing: SceneObject, place: Term, scene: Scene, crowd: bool, margin: float) -> Iterator[SceneObject]:
    if place.name == "at":  # A point over a container means in it.
        others = [other for other in scene.values() if other.id != thing.id]
        for pose in poses(thing, place, scene, False):
            holders = [other for other in others if level(other, pose) < other.top]
            yield pose.resting(pose.x, pose.y, rest_height(pose, holders))
    elif place.name in ("in", "on"):
        yield from _upon(thing, place, scene, margin)
    else:
        yield from (pose for pose in poses(thing, place, scene, crowd) if is_at(pose, place, scene))


def _upon(thing: SceneObject, place: Term, scene: Scene, margin: float) -> Iterator[SceneObject]:
    for base in sorted((scene[arg.name] for arg in place.args), key=lambda b: math.dist(b.position, thing.position)):
        load = [other for other in scene.values() if other.id != thing.id and covers(other, base)]
        model = type_of(base)
        if model.floor is None:
            top = max([base, *load], key=lambda other: other.top)
            if type_of(top).flat and radius(thing) < 2.5 * radius(top):
                yield thing.resting(top.x, top.y, top.top, thing.yaw + math.remainder(top.yaw - thing.yaw, math.pi / 2))
        elif not (model.round and load):  # A bowl holds one object.
            room = hollow(base).buffer(0.006)
            yield from (pose for pose in poses_in(thing, base, margin) if room.contains(footprint(pose)))


def _apart(candidates: Iterable[SceneObject]) -> Iterator[SceneObject]:
    kept: list[SceneObject] = []
    for pose in candidates:
        if all(math.dist(pose.position, other.position) > 0.02 for other in kept):
            kept.append(pose)
            yield pose


def _cause(thing: SceneObject, place: Term, scene: Scene) -> str:
    if place.name not in ("in", "on"):
        blockers = in_the_way(next(poses(thing, place, scene, False), thing), scene, _MARGINS[-1])
        return f": {listed(blockers)} would be in the way" if blockers else ""
    bases = [scene[arg.name] for arg in place.args]
    if type_of(bases[0]).floor is None:
        return ": it would not stand there"
    if all(type_of(base).round and any(covers(other, base) for other in scene.values()) for base in bases):
        return f": a {bases[0].type} holds one object"
    return ": it does not fit"
