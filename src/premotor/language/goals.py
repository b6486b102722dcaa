"""Turns a plan's statements into goals for named objects, in the order in which to lay them out."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.optimize import linear_sum_assignment

from premotor.core.faults import Fault
from premotor.core.footprints import covers, gap, radius, rests_on
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import CENTER, UNKNOWN, Scene, SceneObject
from premotor.language.relations import HEADINGS, NUDGE, point
from premotor.language.selectors import ground, select, select_one, select_some
from premotor.language.terms import Plan, Term, read
from premotor.language.wording import describe, listed

TABLE = Term("table")
OFF = "off"
"""The place of what lies on a solid with a goal: where it is if that one stays, and otherwise on the table."""

_QUADRANTS = read("quadrant(near, left); quadrant(near, right); quadrant(far, left); quadrant(far, right)")


@dataclass(frozen=True)
class Goal:
    """Objects, and the place or shape for them. All selectors are resolved."""

    ids: tuple[str, ...]
    where: Term

    @property
    def references(self) -> set[str]:
        """The objects whose final position it depends on."""
        return set() if self.where.name == "spot_of" else {arg.name for arg in self.where.args}


def goals_of(plan: Plan, scene: Scene) -> list[Goal]:
    stated = _stated(plan, scene)
    return _in_order([*stated, *_clearing(stated, scene)], scene)


def supported_objects(ids: tuple[str, ...], scene: Scene) -> set[str]:
    """All that stands on or in these objects."""
    return {other.id for other in scene.values() if any(covers(other, scene[id_]) for id_ in ids)}


def kept_by(plan: Plan, scene: Scene) -> frozenset[str]:
    """What the person said not to touch."""
    return frozenset(thing.id for goal in plan if goal.name == "keep" for thing in select(goal.args[0], scene))


def kept_fault(id_: str) -> Fault:
    return Fault(f"{id_} would have to move, and the person said to leave it. Decline.")


def _stated(plan: Plan, scene: Scene) -> list[Goal]:
    goals: list[Goal] = []
    spots = {id_: id_ for id_ in scene}  # Whose first spot each object is in, after the swaps so far.
    kept = kept_by(plan, scene)
    for statement in (statement for statement in plan if statement.name != "keep"):
        if any(term.name in ("undo", "previous", "original") for term in statement.walk()):
            raise Fault("nothing has been moved yet, so there is nothing to put back. Decline.")
        taken = frozenset(id_ for goal in goals for id_ in goal.ids) | kept
        subject, how = statement.args
        if statement.name == "swap":
            a, b = _pair(subject, how, scene, taken)
            if a == b:
                raise Fault(f"{a} cannot be swapped with itself. Name two different objects.")
            spots[a], spots[b] = spots[b], spots[a]
            goals += [Goal((id_,), Term("spot_of", (Term(spots[id_]),))) for id_ in (a, b)]
            continue
        things = select_some(subject, scene, taken)
        if statement.name != "arrange" or how.name != "stack":  # What is kept may still be the foot of a stack.
            things = [thing for thing in things if thing.id not in kept] or things
        if statement.name == "put":
            goals += _put(things, ground(how, scene, frozenset(thing.id for thing in things)), scene)
        elif statement.name == "group":
            goals += _group(things, how.name)
        else:
            goals += _arrange(things, how, ordered=subject.name in ("and", "by_size"))
    if unknown := [id_ for goal in goals for id_ in goal.ids if scene[id_].type == UNKNOWN]:
        raise Fault(f"{unknown[0]} is not a known object, so the arm has no grasp for it. Leave it where it is.")
    return goals


def _pair(first: Term, second: Term, scene: Scene, taken: frozenset[str]) -> tuple[str, str]:
    """The leftmost and the rightmost of two are those two, even if they stand in line."""
    if {first.name, second.name} == {"leftmost", "rightmost"} and first.args == second.args:
        both = select(first.args[0], scene)
        if len(both) == 2:
            return both[0].id, both[1].id
    one = select_one(first, scene, taken).id
    return one, select_one(second, scene, taken | {one}).id


def _put(things: list[SceneObject], place: Term, scene: Scene) -> list[Goal]:
    ids = tuple(thing.id for thing in sorted(things, key=radius, reverse=True) if Term(thing.id) not in place.args)
    if not ids:
        raise Fault(f"{things[0].id} cannot be put {describe(place)}, which is itself. Name another object.")
    if place == TABLE and (raised := tuple(id_ for id_ in ids if scene[id_].bottom > 0.002)):
        return [Goal(raised, place)]  # When a stack is taken apart, what stands on the table stays.
    if place.name in ("toward", "further_from"):
        return [Goal((id_,), _along(scene[id_], place, scene)) for id_ in ids]
    if place.name == "in_matching":
        return _matching(things, place.args[0], scene)
    if place.name == "under":
        return [Goal(ids[:1], Term("spot_of", place.args)), *_tower([*ids, place.args[0].name])]
    if place.name == "in" and (solid := [a.name for a in place.args if type_of(scene[a.name]).floor is None]):
        raise Fault(f"{solid[0]} is not a container. Use on, or decline.")
    return [Goal(ids, place)]


def _along(thing: SceneObject, place: Term, scene: Scene) -> Term:
    """A point on the line through the two. "A bit" nearer stops short of touching."""
    other = scene[place.args[0].name]
    way = complex(other.x - thing.x, other.y - thing.y)
    length = place.args[1].value if place.args[1:] else NUDGE
    if place.name == "toward" and not place.args[1:]:
        length = min(length, gap(thing, other) / 2)
    end = complex(thing.x, thing.y) + way / (abs(way) or 1) * (length if place.name == "toward" else -length)
    return point(end.real, end.imag)


def _matching(things: list[SceneObject], holders: Term, scene: Scene) -> list[Goal]:
    """An object with no container of its colour stays where it is."""
    goals = []
    for thing in things:
        if same := [Term(other.id) for other in select_some(holders, scene) if other.colors[0] == thing.colors[0]]:
            goals += _put([thing], Term("in", tuple(same)), scene)
    if not goals:
        raise Fault(f"none of {describe(holders)} has the colour of {listed([t.id for t in things])}. Decline.")
    return goals


def _tower(ids: list[str]) -> list[Goal]:
    return [Goal((top,), Term("on", (Term(base),))) for base, top in pairwise(ids)]


def _arrange(things: list[SceneObject], shape: Term, ordered: bool) -> list[Goal]:
    if shape.name != "stack":
        return [Goal(tuple(thing.id for thing in things), Term(shape.name, (Term("ordered"),) * ordered))]
    if len(things) < 2:
        raise Fault("a stack needs at least 2 objects. Decline.")
    if not ordered:
        things = sorted(things, key=lambda thing: (not type_of(thing).flat, -round(radius(thing), 3), thing.bottom))
    return [Goal((things[0].id,), TABLE)] * (things[0].bottom > 0.01) + _tower([thing.id for thing in things])


def _group(things: list[SceneObject], trait: str) -> list[Goal]:
    """A quadrant for each group, chosen so that the objects travel least."""
    groups = defaultdict(list)
    for thing in things:
        groups[{"type": thing.type, "color": thing.colors[0], "kind": (*thing.kinds, "other")[0]}[trait]].append(thing)
    if len(groups) > len(_QUADRANTS):
        raise Fault(f"the table has 4 quadrants, too few for {listed(list(groups))}. Decline, or leave some out.")
    middles = [CENTER + np.sum([HEADINGS[arg.name] for arg in q.args], axis=0) * (0.1, 0.18) for q in _QUADRANTS]
    members = list(groups.values())
    cost = [[sum(math.dist(thing.position[:2], middle) for thing in group) for middle in middles] for group in members]
    pairs = zip(*linear_sum_assignment(cost), strict=True)
    return [Goal(tuple(thing.id for thing in members[row]), _QUADRANTS[column]) for row, column in pairs]


def _clearing(stated: list[Goal], scene: Scene) -> list[Goal]:
    subjects = {id_ for goal in stated for id_ in goal.ids}
    clearing = []
    for thing in sorted(scene.values(), key=lambda thing: thing.bottom):
        solids = [id_ for id_ in sorted(subjects) if rests_on(thing, scene[id_]) and type_of(scene[id_]).floor is None]
        if solids and thing.id not in subjects and thing.type != UNKNOWN:
            clearing.append(Goal((thing.id,), Term(OFF, tuple(map(Term, solids)))))
            subjects.add(thing.id)
    return clearing


def _in_order(goals: list[Goal], scene: Scene) -> list[Goal]:
    """Goals describe the end, so one that refers to an object waits for the goals that move it."""
    loose = set(scene).difference(*(goal.ids for goal in goals))
    moves = {goal: {*goal.ids, *supported_objects(goal.ids, scene) & loose} for goal in goals}
    ordered, waiting = [], list(goals)
    while waiting:
        free = [g for at, g in enumerate(waiting) if all(set(g.ids).isdisjoint(other.ids) for other in waiting[:at])]
        ready = [g for g in free if all(g.references.isdisjoint(moves[other]) for other in waiting if other != g)]
        stuck = [goal for goal in free if goal.where.name == OFF] or free
        ordered.append(min(ready, key=lambda goal: _freedom(goal, scene)) if ready else stuck[0])
        waiting.remove(ordered[-1])
    return ordered


def _freedom(goal: Goal, scene: Scene) -> tuple[int, float]:
    """Goals with one right point choose first, from the bottom of a stack up; what is only cleared away, last."""
    if goal.where.name == "spot_of":
        return 0, round(scene[goal.where.args[0].name].bottom, 2)
    exact = goal.where.name == "offset" or (goal.where.name == "at" and len(goal.ids) == 1)
    return 0 if exact else 2 if goal.where.name == OFF else 1, 0.0
