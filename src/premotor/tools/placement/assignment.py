"""The table as it will be when the plan is done, built one placement at a time."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import islice

import numpy as np

from premotor.core.footprints import TOUCH, clash, covers, is_sunk
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.scene import BOUNDS, Scene, SceneObject
from premotor.core.table import TableMap
from premotor.robots.fr3.kinematics import STRETCH, stretch, wrist_shift
from premotor.tools.motion.transfer import Grasp, Transfer
from premotor.tools.placement.grasping.candidates import grasps, in_the_way, is_graspable, wrist_allows
from premotor.tools.placement.hidden_space import fingers_are_seen, has_room

_OVER_RIM = 0.013
"""From the tool to the fingertips, and a little more."""
_DROPS = (0.006, 0.015, 0.025, 0.04)


@dataclass(frozen=True)
class SolverOptions:
    """The room to leave round objects and round the hand, transfers that have failed in rehearsal, and the limits.

    `table` is what the cameras have seen; with none, all of the table counts as seen.
    """

    margin: float = 0.004
    failed: tuple[Transfer, ...] = ()
    limits: Limits = NO_LIMITS
    table: TableMap | None = None

    def failed_at(self, pose: SceneObject) -> bool:
        near = 0.045 if pose.hulls else 0.02
        return any(t.end.id == pose.id and math.dist(t.end.position, pose.position) < near for t in self.failed)

    def failed_with(self, transfer: Transfer) -> bool:
        failed = [t.grasp for t in self.failed if t.start == transfer.start]
        if transfer.start.hulls:  # It has many grasps, and the same one with the hand turned round is no new try.
            return any((each.offset, each.tilt) == (transfer.grasp.offset, transfer.grasp.tilt) for each in failed)
        return transfer.grasp in failed


def grasp_candidates(
    start: SceneObject,
    end: SceneObject,
    others: list[SceneObject],
    caution: SolverOptions,
    picking: bool = True,
    among: Sequence[Grasp] = (),
) -> list[tuple[set[str], Transfer]]:
    """Each grasp that the wrist allows at both ends, with the ids in its way: the freest first.

    With `among`, only those grasps are tried.
    """
    options, rim = [], max((other.top for other in others if is_sunk(end, other)), default=0.0)
    vessel = next(
        (other for other in others if other.hulls and covers(end, other) and other.top > end.bottom + TOUCH), None
    )
    for grasp in among or seen_grasps(start, caution):
        transfer = Transfer(
            start, end, grasp, max(rim + _OVER_RIM - end.position[2] - grasp.offset[2], 0.0) * bool(rim)
        )
        is_seen = fingers_are_seen(caution.table, transfer.place, grasp.yaw + transfer.turn, grasp.opening)
        if is_seen and wrist_allows(end, grasp.yaw + transfer.turn):
            if vessel and not rim:
                transfer = _released_in(vessel, transfer, caution.margin)
            blockers = hindering(transfer, others, caution.margin, picking)
            options.append((blockers, transfer))
            if not blockers and in_reach(transfer) and not caution.failed_with(transfer):
                break
    options = [option for option in options if in_reach(option[1])] or options
    return sorted(options, key=lambda option: (len(option[0]), caution.failed_with(option[1])))


def seen_grasps(thing: SceneObject, caution: SolverOptions) -> list[Grasp]:
    """The grasps whose fingers stay in space that the cameras have seen."""
    return _seen_grasps(thing, caution.table)


@lru_cache(maxsize=64)
def _seen_grasps(thing: SceneObject, table: TableMap | None) -> list[Grasp]:
    options = grasps(thing)
    return [
        each for each in options if fingers_are_seen(table, np.add(thing.position, each.offset), each.yaw, each.opening)
    ]


def _released_in(vessel: SceneObject, transfer: Transfer, margin: float) -> Transfer:
    """Let go a little above a measured floor, whose height is uncertain; higher if the walls leave the hand no room."""
    for drop in _DROPS:
        if not hindering(raised := replace(transfer, drop=drop), [vessel], margin, picking=False):
            return raised
    return transfer


def hindering(transfer: Transfer, others: list[SceneObject], margin: float, picking: bool = True) -> set[str]:
    """The ids in the hand's way at the place, and at the pick."""
    grasp = transfer.grasp
    blockers = in_the_way(transfer.place, grasp.yaw + transfer.turn, grasp.opening, others, margin, transfer.place_tilt)
    if picking:
        blockers |= in_the_way(transfer.pick, grasp.yaw, grasp.opening, others, margin, grasp.tilt)
    return blockers


def in_reach(transfer: Transfer) -> bool:
    tools = transfer.pick + wrist_shift(transfer.grasp.tilt), transfer.place + wrist_shift(transfer.place_tilt)
    return all(STRETCH[0] < stretch(tool) < STRETCH[1] for tool in tools)


@dataclass
class Assignment:
    """`lifted` holds the ids that the plan has yet to place; they are in nobody's way."""

    start: Scene
    caution: SolverOptions
    things: Scene = field(default_factory=dict)
    lifted: set[str] = field(default_factory=set)
    _grasps: dict[str, list[Grasp]] = field(default_factory=dict)

    def standing(self, but: str = "") -> list[SceneObject]:
        return [thing for id_, thing in self.things.items() if id_ not in self.lifted and id_ != but]

    def occupants(self, pose: SceneObject, margin: float = 0.0) -> list[SceneObject]:
        """What stands where the pose is, or over it."""
        return [
            other
            for other in self.standing(pose.id)
            if clash(pose, other, margin and margin + (pose.uncertainty + other.uncertainty) / 2) or covers(other, pose)
        ]

    def choose(self, poses: Iterable[SceneObject], exact: bool = False) -> SceneObject | None:
        """The first free pose that the hand can reach with all else in place; failing that, the least hindered.

        With `exact`, a pose may come as close to its neighbours as it has to.
        """
        free = (pose for pose in poses if BOUNDS.contains(pose.x, pose.y))
        free = (pose for pose in free if not self.caution.limits.workspace or self.caution.limits.holds(pose.position))
        free = (pose for pose in free if not self.occupants(pose, 0.003 if exact else 2.5 * self.caution.margin))
        free = (pose for pose in free if has_room(self.caution.table, pose))
        hindered = []
        for pose in islice(free, 300):
            if options := grasp_candidates(
                self.start[pose.id],
                pose,
                self.standing(pose.id),
                self.caution,
                False,
                self._least_obstructed_grasps(pose.id),
            ):
                blockers = [self.things[id_] for id_ in options[0][0]]
                trouble = sum(9 if covers(pose, o) else 3 if o == self.start[o.id] else 1 for o in blockers)
                trouble += 20 * (not in_reach(options[0][1])) + 2 * (not exact and self.caution.failed_at(pose))
                if not trouble:
                    return pose
                hindered.append((trouble, pose))
        return min(hindered, key=lambda option: option[0])[1] if hindered else None

    def _least_obstructed_grasps(self, id_: str) -> list[Grasp]:
        """A measured shape has many grasps. Its place must suit one of those that have most room at the pick."""
        if not (thing := self.start[id_]).hulls:
            return []
        if id_ not in self._grasps:
            others = [other for other in self.start.values() if other.id != id_ and other.id not in self.lifted]
            costs = {}
            for grasp in seen_grasps(thing, self.caution):
                pick = Transfer(thing, thing, grasp)
                blockers = [self.start[other] for other in hindering(pick, others, self.caution.margin, picking=False)]
                fixed = sum(not is_graspable(other) for other in blockers)
                costs[grasp] = not in_reach(pick), fixed, len(blockers), self.caution.failed_with(pick)
            self._grasps[id_] = [grasp for grasp, cost in costs.items() if cost == min(costs.values())]
        return self._grasps[id_]

    def set(self, pose: SceneObject) -> None:
        self.things[pose.id] = pose
        self.lifted.discard(pose.id)
