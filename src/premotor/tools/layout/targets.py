"""Turns goals into a final pose for every object, and into checks of the form `put(id, place)`."""

import math
from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from scipy.optimize import linear_sum_assignment

from premotor.envs.catalogue import type_of
from premotor.envs.footprints import covers, footprint, hollow, radius, rest_height, rests_on
from premotor.plan.terms import Plan, Term, read
from premotor.plan.words import describe, listed
from premotor.scene import BOUNDS, CENTER, UNKNOWN, Scene, SceneObject
from premotor.tools.layout.board import Board, Caution
from premotor.tools.layout.patterns import arrangements
from premotor.tools.layout.places import poses, turns
from premotor.tools.layout.relations import HEADINGS, is_at
from premotor.tools.layout.selectors import ground, select_one, select_some
from premotor.tools.transfer import Fault

_NUDGE = 0.05
_QUADRANTS = read("quadrant(near, left); quadrant(near, right); quadrant(far, left); quadrant(far, right)")
_TABLE = Term("table")


@dataclass(frozen=True)
class _Goal:
    """Objects, and the place or shape for them. All selectors are resolved."""

    ids: tuple[str, ...]
    where: Term

    @property
    def references(self) -> set[str]:
        """The objects whose final position it depends on."""
        return set() if self.where.name == "spot_of" else {arg.name for arg in self.where.args}


def point(x: float, y: float) -> Term:
    return read(f"at({round(x, 4) + 0.0:g}, {round(y, 4) + 0.0:g})")[0]


def check_bounds(id_: str, x: float, y: float) -> None:
    if not BOUNDS.contains(x, y):
        raise Fault(f"({x:.3g}, {y:.3g}) for {id_} is out of bounds. Stay within {BOUNDS}, in metres.", "bounds")


def targets(plan: Plan, scene: Scene, caution: Caution) -> tuple[Scene, Plan]:
    goals = _in_order(_goals(plan, scene))
    placer = _Placer(Board(scene, caution, dict(scene), {id_ for goal in goals for id_ in goal.ids}))
    for goal in goals:
        placer.meet(goal)
    return placer.board.things, tuple(Term("put", (Term(id_), place)) for id_, place in placer.checks.items())


def _goals(plan: Plan, scene: Scene) -> list[_Goal]:
    goals: list[_Goal] = []
    spots = {id_: id_ for id_ in scene}  # Whose first spot each object is in, after the swaps so far.
    for statement in plan:
        if any(term.name in ("undo", "previous") for term in statement.walk()):
            raise Fault("nothing has been moved yet, so there is nothing to put back. Decline.")
        taken = frozenset(id_ for goal in goals for id_ in goal.ids)
        subject, how = statement.args
        if statement.name == "swap":
            a = select_one(subject, scene, taken).id
            b = select_one(how, scene, taken | {a}).id
            if a == b:
                raise Fault(f"{a} cannot be swapped with itself. Name two different objects.")
            spots[a], spots[b] = spots[b], spots[a]
            goals += [_Goal((id_,), Term("spot_of", (Term(spots[id_]),))) for id_ in (a, b)]
            continue
        things = select_some(subject, scene, taken)
        if statement.name == "put":
            goals += _put(things, ground(how, scene, frozenset(thing.id for thing in things)), scene)
        elif statement.name == "group":
            goals += _group(things, how.name)
        else:
            goals += _arrange(things, how, ordered=subject.name in ("and", "by_size"))
    if unknown := [id_ for goal in goals for id_ in goal.ids if scene[id_].type == UNKNOWN]:
        raise Fault(f"{unknown[0]} is not a known object, so the arm has no grasp for it. Leave it where it is.")
    return goals


def _put(things: list[SceneObject], place: Term, scene: Scene) -> list[_Goal]:
    ids = tuple(thing.id for thing in sorted(things, key=radius, reverse=True) if Term(thing.id) not in place.args)
    if not ids:
        raise Fault(f"{things[0].id} cannot be put {describe(place)}, which is itself. Name another object.")
    if place.name == "under":
        return [_Goal(ids[:1], Term("spot_of", place.args)), *_tower([*ids, place.args[0].name])]
    if place.name == "in" and (solid := [a.name for a in place.args if type_of(scene[a.name]).floor is None]):
        raise Fault(f"{solid[0]} is not a container. Use on, or decline.")
    return [_Goal(ids, place)]


def _tower(ids: list[str]) -> list[_Goal]:
    return [_Goal((top,), Term("on", (Term(base),))) for base, top in pairwise(ids)]


def _arrange(things: list[SceneObject], shape: Term, ordered: bool) -> list[_Goal]:
    if shape.name != "stack":
        return [_Goal(tuple(thing.id for thing in things), Term(shape.name, (Term("ordered"),) * ordered))]
    if len(things) < 2:
        raise Fault("a stack needs at least 2 objects. Decline.")
    if not ordered:
        things = sorted(things, key=lambda thing: (not type_of(thing).flat, -round(radius(thing), 3), thing.bottom))
    return [_Goal((things[0].id,), _TABLE)] * (things[0].bottom > 0.01) + _tower([thing.id for thing in things])


def _group(things: list[SceneObject], trait: str) -> list[_Goal]:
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
    return [_Goal(tuple(thing.id for thing in members[row]), _QUADRANTS[column]) for row, column in pairs]


def _in_order(goals: list[_Goal]) -> list[_Goal]:
    """Goals describe the end, so one that refers to an object waits for the goals that move it."""
    ordered, waiting = [], list(goals)
    while waiting:

        def is_ready(index: int) -> bool:
            goal, before, after = waiting[index], waiting[:index], waiting[index + 1 :]
            overtakes = any(set(goal.ids) & set(other.ids) for other in before)
            return not overtakes and not any(goal.references & set(other.ids) for other in before + after)

        ordered.append(waiting.pop(next(filter(is_ready, range(len(waiting))), 0)))
    return ordered


class _Placer:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.checks: dict[str, Term] = {}

    def meet(self, goal: _Goal) -> None:
        board = self.board
        riders = {id_: self._lift(id_) for id_ in goal.ids}
        if goal.where.name in ("line", "square", "circle", "triangle"):
            self._arrange(goal)
        else:
            staying = [id_ for id_ in goal.ids if self._stays(board.things[id_], goal.where)]
            for id_ in staying + [id_ for id_ in goal.ids if id_ not in staying]:
                self._put(board.things[id_], goal.where, crowd=len(goal.ids) > 1)
        for id_, (was, carried) in riders.items():
            self._set_down_riders(was, board.things[id_], carried)

    def _lift(self, id_: str) -> tuple[SceneObject, list[SceneObject]]:
        """Take an object off the board with all that stands on it, which is returned from the bottom up."""
        board, was = self.board, self.board.things[id_]
        riders = sorted((other for other in board.standing(id_) if covers(other, was)), key=lambda other: other.bottom)
        if unknown := [rider.id for rider in riders if rider.type == UNKNOWN]:
            raise Fault(f"{unknown[0]} lies on {id_}, and the arm has no grasp for it. Decline.")
        board.lifted |= {id_, *(rider.id for rider in riders)}
        return was, riders

    def _set_down_riders(self, was: SceneObject, now: SceneObject, riders: list[SceneObject]) -> None:
        """A container keeps its contents. What merely lay on top is cleared to the table."""
        for rider in riders:
            if rider.id not in self.board.lifted:
                continue
            if now == was:
                self.board.set(rider)
            elif type_of(was).floor is None and rider.id not in self.checks:
                self._put(rider, _TABLE, crowd=False)
            else:
                offset = complex(rider.x - was.x, rider.y - was.y) * np.exp(1j * (now.yaw - was.yaw))
                bottom, yaw = rider.bottom + now.bottom - was.bottom, rider.yaw + now.yaw - was.yaw
                self.board.set(rider.resting(now.x + offset.real, now.y + offset.imag, bottom, yaw))
                self.checks[rider.id] = Term("on", (Term(now.id),))

    def _stays(self, thing: SceneObject, place: Term) -> bool:
        """Whether it is clearly there already, on something that is staying too."""
        board = self.board
        supports = [other for other in board.start.values() if rests_on(thing, other)]
        if board.occupants(thing) or any(o.id in board.lifted or board.things[o.id] != o for o in supports):
            return False
        if place.name in ("side", "quadrant"):
            return all(np.subtract(thing.position[:2], CENTER) @ HEADINGS[arg.name] > 0.04 for arg in place.args)
        return place.name in ("in", "on") and is_at(thing, place, board.things)

    def _put(self, thing: SceneObject, place: Term, crowd: bool) -> None:
        board, check = self.board, place
        if place.name == "offset":
            x, y = np.multiply(HEADINGS[place.args[0].name], place.args[1].value if place.args[1:] else _NUDGE)
            place, crowd = point(thing.x + x, thing.y + y), False
        elif place.name == "spot_of":
            place = point(*board.start[place.args[0].name].position[:2])
        if place.name == "at":
            check_bounds(thing.id, *(arg.value for arg in place.args))
        if self._stays(thing, place):
            pose = thing
        elif place.name in ("on", "in"):
            pose = self._upon(thing, place, crowd)
        else:
            pose = self._on_table(thing, place, crowd, check)
        board.set(pose)
        if place.name == "other_side":
            self.checks[thing.id] = read(f"side({'right' if thing.y >= 0 else 'left'})")[0]
        else:
            self.checks[thing.id] = point(pose.x, pose.y) if place.name == "at" and crowd else place
        for id_, earlier in self.checks.items():
            if Term(thing.id) in earlier.args and not is_at(board.things[id_], earlier, board.things):
                self.checks[id_] = point(*board.things[id_].position[:2])

    def _on_table(self, thing: SceneObject, place: Term, crowd: bool, asked: Term) -> SceneObject:
        board = self.board
        exact = (place.name == "at" and not crowd) or any(arg.is_number for arg in place.args[1:] if place.name != "at")
        candidates = poses(thing, place, board.things, crowd)
        if place.name == "at" and not crowd:
            candidates = (pose.resting(pose.x, pose.y, self._floor(pose, asked)) for pose in candidates)
        elif place.name not in ("at", "other_side"):
            candidates = (pose for pose in candidates if is_at(pose, place, board.things))
        if pose := board.choose(candidates, exact):
            return pose
        first = next(poses(thing, place, board.things, crowd), thing)
        blockers = [other.id for other in board.occupants(first, 0.004)]
        if not blockers:
            check_bounds(thing.id, first.x, first.y)
        cause = f": {listed(blockers)} would be in the way" if blockers else ""
        raise Fault(
            f"there is no room for {thing.id} {describe(asked)}{cause}. Move that first, or choose another place."
        )

    def _floor(self, pose: SceneObject, asked: Term) -> float:
        """A point over a container means in it. Another object's spot is on whatever that one stands on."""
        owner = self.board.start.get(asked.args[0].name) if asked.name == "spot_of" else None
        under = [other for other in self.board.standing(pose.id) if owner and other.top < owner.bottom + 0.006]
        containers = [other for other in self.board.standing(pose.id) if rest_height(pose, [other]) < other.top]
        return rest_height(pose, under + containers)

    def _upon(self, thing: SceneObject, place: Term, crowd: bool) -> SceneObject:
        """In the first free place on one of the bases. Failing that, on top of what is there, or instead of it."""
        board = self.board
        bases = sorted(
            (board.things[arg.name] for arg in place.args), key=lambda base: math.dist(base.position, thing.position)
        )
        for base in bases:
            candidates = list(poses(thing, Term("on", (Term(base.id),)), board.things, crowd))
            room = hollow(base).buffer(0.006 if type_of(base).round else -0.004)
            inside = [pose for pose in candidates if room.contains(footprint(pose))]
            if place.name == "in" and not inside:
                raise Fault(f"{thing.id} is too wide to go in {base.id}. Decline, or choose another place.")
            if pose := board.choose(inside or candidates):
                return pose
        base = bases[0]
        there = [other for other in board.standing(thing.id) if covers(other, base)]
        if there and type_of(base).floor is None and not any(other.id in self.checks for other in there):
            self.meet(_Goal(tuple(other.id for other in there), _TABLE))
            return self._upon(thing, place, crowd)
        for other in sorted(there, key=lambda other: other.top):
            if type_of(other).flat and (
                pose := board.choose(poses(thing, Term("on", (Term(other.id),)), board.things, False))
            ):
                return pose
        cause = f": it holds {listed([other.id for other in there])}" if there else ""
        raise Fault(f"there is no room for {thing.id} {describe(place)}{cause}. Choose another place, or decline.")

    def _arrange(self, goal: _Goal) -> None:
        board = self.board
        things = [board.things[id_] for id_ in goal.ids]
        for points in arrangements(things, goal.where.name, bool(goal.where.args), board.standing()):
            for thing, (x, y) in zip(things, points, strict=True):
                yaws = turns(thing)
                tidy = sorted(yaws[1:3], key=lambda yaw: abs(math.sin(yaw))) + yaws  # Narrow side along the row first.
                pose = board.choose(thing.resting(x, y, 0.0, yaw) for yaw in tidy)
                if not pose or board.caution.failed_at(pose):
                    break
                board.set(pose)
            else:
                self.checks |= {thing.id: point(x, y) for thing, (x, y) in zip(things, points, strict=True)}
                return
            board.things |= {thing.id: thing for thing in things}
            board.lifted |= set(goal.ids)
        raise Fault(f"there is no room for a {goal.where.name} of {len(things)} objects. Use fewer, or decline.")
