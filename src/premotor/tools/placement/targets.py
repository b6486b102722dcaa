"""Turns goals into a final pose for every object, and into checks of the form `put(id, place)`."""

import math

import numpy as np

from premotor.core.faults import Fault
from premotor.core.footprints import covers, footprint, hollow, rest_height, rests_on
from premotor.core.limits import Limits
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import BOUNDS, CENTER, UNKNOWN, Scene, SceneObject
from premotor.language.goals import OFF, TABLE, Goal, goals_of, supported_objects
from premotor.language.patterns import SHAPES, arrangements
from premotor.language.places import poses, turns
from premotor.language.relations import HEADINGS, NUDGE, is_at, point
from premotor.language.terms import Plan, Term, read
from premotor.language.wording import describe, listed
from premotor.tools.placement.assignment import Assignment, SolverOptions, seen_grasps
from premotor.tools.placement.grasping.candidates import check_graspable
from premotor.tools.placement.hidden_space import grasp_fault, has_room, place_fault
from premotor.tools.placement.limit_checks import check_allowed, check_bases


def check_bounds(id_: str, x: float, y: float, limits: Limits) -> None:
    if not limits.holds((x, y)):
        where = f"({x:.3g}, {y:.3g}) for {id_} is outside the workspace"
        raise Fault(f"{where}, which is {limits.workspace_text()}. Stay within it.", "bounds")
    if not BOUNDS.contains(x, y):
        raise Fault(f"({x:.3g}, {y:.3g}) for {id_} is out of bounds. Stay within {BOUNDS}, in metres.", "bounds")


def targets(plan: Plan, scene: Scene, caution: SolverOptions) -> tuple[Scene, Plan]:
    goals = goals_of(plan, scene)
    subjects = tuple(id_ for goal in goals for id_ in goal.ids)
    for goal in goals:
        may_stay = goal.where.name in ("side", "quadrant", "in", "on")
        for thing in (scene[id_] for id_ in goal.ids if goal.where.name != OFF):
            if not (may_stay and is_at(thing, goal.where, scene)):
                check_graspable(thing)
                check_allowed(thing, caution.limits)
                if caution.table and thing.type != UNKNOWN and not seen_grasps(thing, caution):
                    raise grasp_fault(caution.table, thing)
    check_bases(goals, scene, caution.limits)
    scene = caution.limits.about(scene)
    cargo = supported_objects(subjects, scene) - set(subjects)
    placer = _Placer(Assignment(scene, caution, dict(scene), {*subjects, *cargo}), cargo)
    for goal in goals:
        placer.meet(goal, crowd=any(_shares_base(goal, other) for other in goals if other is not goal))
    return placer.board.things, tuple(Term("put", (Term(id_), place)) for id_, place in placer.checks.items())


def _shares_base(a: Goal, b: Goal) -> bool:
    return {a.where.name, b.where.name} <= {"on", "in"} and a.where.args == b.where.args


class _Placer:
    def __init__(self, board: Assignment, cargo: set[str]) -> None:
        """`cargo` is what has no goal of its own, and is lifted with something that has."""
        self.board, self.cargo = board, cargo
        self.checks: dict[str, Term] = {}

    def meet(self, goal: Goal, crowd: bool = False) -> None:
        """`crowd` says that another goal needs room at the same place."""
        board = self.board
        riders = {id_: self._lift(id_) for id_ in goal.ids}
        if goal.where.name in SHAPES:
            self._arrange(goal)
        else:
            staying = [id_ for id_ in goal.ids if self._stays(board.things[id_], goal.where)]
            for id_ in staying + [id_ for id_ in goal.ids if id_ not in staying]:
                self._put(board.things[id_], goal.where, crowd=crowd or len(goal.ids) > 1)
        for id_, (was, carried) in riders.items():
            self._set_down_riders(was, board.things[id_], carried)

    def _lift(self, id_: str) -> tuple[SceneObject, list[SceneObject]]:
        """Take an object off the board with all that stands on it, which is returned from the bottom up."""
        board, was = self.board, self.board.things[id_]
        others = board.standing(id_) + [board.things[other] for other in sorted(self.cargo)]
        riders = sorted((other for other in others if covers(other, was)), key=lambda other: other.bottom)
        if unknown := [rider.id for rider in riders if rider.type == UNKNOWN]:
            raise Fault(f"{unknown[0]} lies on {id_}, and the arm has no grasp for it. Decline.")
        board.lifted |= {id_, *(rider.id for rider in riders)}
        return was, riders

    def _set_down_riders(self, was: SceneObject, now: SceneObject, riders: list[SceneObject]) -> None:
        """A container keeps its contents. What merely lay on top is cleared to the table."""
        for rider in riders:
            self.cargo.discard(rider.id)
            if rider.id not in self.board.lifted:
                continue
            if now == was:
                self.board.set(rider)
            elif type_of(was).floor is None and rider.id not in self.checks:
                self._put(rider, TABLE, crowd=False)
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
        return place.name == OFF or (place.name in ("in", "on") and is_at(thing, place, board.things))

    def _put(self, thing: SceneObject, place: Term, crowd: bool) -> None:
        board, check = self.board, place
        if place.name == OFF and self._stays(thing, place):
            board.set(thing)
            return
        if place.name == OFF:
            place = check = TABLE
        elif place.name == "offset":
            x, y = np.multiply(HEADINGS[place.args[0].name], place.args[1].value if place.args[1:] else NUDGE)
            place, crowd = point(thing.x + x, thing.y + y), False
        elif place.name == "spot_of":
            place = point(*board.start[place.args[0].name].position[:2])
        if place.name == "at":
            check_bounds(thing.id, place.args[0].value, place.args[1].value, board.caution.limits)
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
            check_bounds(thing.id, first.x, first.y, board.caution.limits)
        if not blockers and board.caution.table and not has_room(board.caution.table, first):
            raise place_fault(board.caution.table, first)
        cause = f": {listed(blockers)} would be in the way" if blockers else ""
        raise Fault(
            f"there is no room for {thing.id} {describe(asked)}{cause}. Move that first, or choose another place."
        )

    def _floor(self, pose: SceneObject, asked: Term) -> float:
        """A point over a container means in it. Another object's spot is on whatever that one stands on."""
        owner = self.board.start.get(asked.args[0].name) if asked.name == "spot_of" else None
        others, start = self.board.standing(pose.id), self.board.start
        stacked = owner and owner.bottom > 0.01
        under = [o for o in others if owner and (o.top < owner.bottom + 0.006 or (stacked and o != start[o.id]))]
        containers = [other for other in others if rest_height(pose, [other]) < other.top]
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
            self.meet(Goal(tuple(other.id for other in there), TABLE))
            return self._upon(thing, place, crowd)
        for other in sorted(there, key=lambda other: other.top):
            if type_of(other).flat and (
                pose := board.choose(poses(thing, Term("on", (Term(other.id),)), board.things, False))
            ):
                return pose
        cause = f": it holds {listed([other.id for other in there])}" if there else ""
        raise Fault(f"there is no room for {thing.id} {describe(place)}{cause}. Choose another place, or decline.")

    def _arrange(self, goal: Goal) -> None:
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
