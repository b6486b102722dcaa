"""Finds an order of transfers from one scene to another, parking whatever is in the way."""

import math
from collections.abc import Collection, Iterator, Mapping
from dataclasses import replace

import numpy as np

from premotor.core.faults import Fault
from premotor.core.footprints import collides, covers, gap, is_below_rim, rests_on
from premotor.core.objects.catalogue import type_of
from premotor.core.orientations import angle_between, has_same_posture, symmetry_period
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import candidate_yaws, grid_points_near
from premotor.language.wording import join_words
from premotor.tools.motion.transfer import Motion, Transfer
from premotor.tools.placement.hidden_space import hidden_grasp_fault, is_on_visible_table
from premotor.tools.placement.making_room import generate_short_pushes
from premotor.tools.placement.options import SolverOptions

_SAME_POSITION, _SAME_YAW = 0.001, 0.02
"""Poses that differ by less than these, in metres and radians, need no transfer."""
_MAX_TRANSFERS_PER_OBJECT = 4
"""The search gives up when it has made more transfers than this for each object on the table."""
_FINGER_CLEARANCE = 0.006
"""How far an open finger stands from its load, in metres."""
_END_CLEARANCE = 0.0025
"""An object this near to another's final pose has to leave first, in metres."""

# What a blocker costs, in extra transfers.
_PENDING_COST = 1
"""An object that has to move anyway is parked on its way."""
_BYSTANDER_COST = 2
"""Any other is parked and put back."""
_IMMOVABLE_COST = 99

_PARKING_GAPS = (0.085, 0.05, 0.015)
"""The room to leave between a parked object and the work that remains, in metres, the widest first."""
_TALL_HEIGHT, _TALL_PARKING_GAP = 0.18, 0.13
"""An object of this height or more is first tried with this wider gap. Both are in metres."""
_PARKING_YAW_COUNT = 3
"""A parked object keeps its yaw or is squared with the table. These are the first of its candidate yaws."""


def order_transfers(
    start: Scene, final: Scene, options: SolverOptions, pinned: Collection[str], ranks: Mapping[str, int]
) -> list[Motion]:
    """Find transfers that lead from one scene to the other. An object that has to make way is put back afterwards.

    Args:
        start: The objects as they stand.
        final: The same objects at their final poses.
        options: The constraints and the end effector.
        pinned: The ids of objects that may not be touched, even to make way.
        ranks: The stated order, by id. Lower ranks go first, unless that would take extra transfers or cannot be done.

    Raises:
        Fault: If no order works, the end effector has no room, or there is nowhere to park an object.
    """
    # What lies below a narrow container's rim cannot be taken out, so it travels with the container.
    container_of = {
        id_: container
        for id_ in start
        for container in start
        if is_below_rim(start[id_], start[container]) and is_below_rim(final[id_], final[container])
    }
    loose_start = {id_: obj for id_, obj in start.items() if id_ not in container_of}
    loose_final = {id_: obj for id_, obj in final.items() if id_ not in container_of}
    try:
        found = _OrderSearch(loose_start, loose_final, options, set(pinned), ranks).run()
    except Fault:
        if len(set(ranks.values())) < 2:
            raise
        found = _OrderSearch(loose_start, loose_final, options, set(pinned), {}).run()
    transfers = []
    for transfer in found:
        contents = [start[id_] for id_, container in container_of.items() if container == transfer.end.id]
        transfers.append(_add_contents(transfer, contents, start[transfer.end.id]))
    return transfers


def _add_contents(transfer: Motion, contents: list[SceneObject], container_at_start: SceneObject) -> Motion:
    """Return a container's transfer with its contents, which are given at the start, at their poses after it."""
    end = transfer.end
    moved = (obj.resting(end.x, end.y, end.bottom + obj.bottom - container_at_start.bottom) for obj in contents)
    return replace(transfer, contents=tuple(moved))


def _is_same_pose(a: SceneObject, b: SceneObject) -> bool:
    is_near = math.dist(a.position, b.position) < _SAME_POSITION and abs(a.yaw - b.yaw) < _SAME_YAW
    return is_near and has_same_posture(a, b)


def _has_arrived(motion: Motion, final: SceneObject) -> bool:
    """Return whether a motion leaves its object at its final pose, but for a yaw that cannot be seen."""
    period = 0.0 if type_of(final).round and not final.hulls else symmetry_period(final)
    is_turned = angle_between(motion.end.yaw, final.yaw, period) >= _SAME_YAW
    return _is_same_pose(replace(motion.end, yaw=final.yaw), final) and not is_turned


class _OrderSearch:
    """A greedy search: it makes the transfer that costs the fewest extra ones, or parks what blocks that transfer.

    Attributes:
        now: The scene after the transfers so far.
        immovable: The ids of the objects that cannot be parked: those that are pinned, and those that are not lifted.
        waits_for: For each parked object, the ids of the objects that it made way for.
    """

    def __init__(
        self, start: Scene, final: Scene, options: SolverOptions, pinned: set[str], ranks: Mapping[str, int]
    ) -> None:
        self.ranks = ranks
        self.now = dict(start)
        self.final = dict(final)
        self.options = options
        self.end_effector = options.end_effector
        self.pinned = pinned
        unliftable = {id_ for id_, obj in start.items() if not self.end_effector.can_lift(obj)}
        self.immovable = pinned | unliftable | options.pushed
        self.waits_for: dict[str, set[str]] = {}

    def run(self) -> list[Motion]:
        """Return the transfers in order."""
        transfers: list[Motion] = []
        while pending := [id_ for id_ in self.now if not _is_same_pose(self.now[id_], self.final[id_])]:
            # Low objects go first, while the hand still has room beside their places.
            due = sorted((id_ for id_ in pending if self._is_due(id_, pending)), key=lambda id_: self.final[id_].top)
            if not due or len(transfers) > _MAX_TRANSFERS_PER_OBJECT * len(self.now):
                description = (
                    f"no order of moves gets {join_words(pending)} into place{self._explain_crowding(pending)}"
                )
                raise Fault(description, objects=pending, suggestion="Ask for less at once, or decline.")
            direct = {id_: self._plan_direct_transfer(id_) for id_ in due}
            chosen = self._choose({id_: blockers for id_, (_, blockers) in direct.items()}, pending)
            transfer, blockers = direct[chosen]
            if blockers:
                transfer = self._make_way(blockers, [chosen], transfer)
            elif any(transfer.grasp.tilt) and _has_arrived(transfer, self.final[chosen]):
                self.final[chosen] = transfer.end  # A leaning hand may turn a round object.
            self.now[transfer.end.id] = transfer.end
            transfers.append(transfer)
        return transfers

    def _explain_crowding(self, pending: list[str]) -> str:
        """Return a clause with a leading semicolon, if final poses stand too close together for the fingers."""
        room = self.options.arm.gripper.finger_thickness[1] + _FINGER_CLEARANCE + self.options.hand_margin
        ends = [(self.final[id_], other) for id_ in pending for other in self.final.values() if other.id != id_]
        if self.options.tool or not any(0 < gap(end, other) < room for end, other in ends):
            return ""
        return f"; the fingers need gaps of about {math.ceil(100 * room)} cm between objects"

    def _choose(self, blockers: dict[str, set[str]], pending: list[str]) -> str:
        """Return the cheapest due object of the first rank that need not wait for a later one.

        `blockers` gives the ids in the way of each due object. One with no rank may go at any time.
        """
        costs = {id_: self._cost(ids, pending) + self._later_cost(id_, pending) for id_, ids in blockers.items()}
        for rank in sorted({self.ranks[id_] for id_ in costs if id_ in self.ranks}):
            cheapest = min((id_ for id_ in costs if self.ranks.get(id_, rank) == rank), key=costs.__getitem__)
            later = [id_ for id_ in pending if self.ranks.get(id_, rank) > rank]
            if blockers[cheapest].isdisjoint([*later, *self.immovable]) and not self._later_cost(cheapest, later):
                return cheapest
        return min(costs, key=costs.__getitem__)

    def _list_others(self, id_: str) -> list[SceneObject]:
        return [obj for obj in self.now.values() if obj.id != id_]

    def _cost(self, blockers: set[str], pending: Collection[str] = ()) -> int:
        """Return the extra transfers that it takes to get these objects out of the way."""
        movable = blockers - self.immovable
        cost = sum(_PENDING_COST if id_ in pending else _BYSTANDER_COST for id_ in movable)
        return cost + _IMMOVABLE_COST * len(blockers & self.immovable)

    def _later_cost(self, id_: str, pending: list[str]) -> int:
        """Return the extra transfers later on, if this object in its place leaves the hand no room at another's."""
        placed = self.final[id_]
        for other in pending:
            if other == id_ or covers(self.final[other], placed):
                continue
            start, end = self.now[other], self.final[other]
            choice = self.end_effector.choose_grasp(start, end, [placed], self.options, check_pick=False)
            if choice and choice.blockers:
                return _BYSTANDER_COST
        return 0

    def _is_due(self, id_: str, pending: list[str]) -> bool:
        """Return whether the object's support is in place, and all that it made way for, unless that goes on it."""
        end = self.final[id_]
        if any(rests_on(end, self.final[other]) for other in pending):
            return False
        awaited = self.waits_for.get(id_, set()).intersection(pending)
        return all(covers(self.final[other], end) for other in awaited)

    def _plan_direct_transfer(self, id_: str) -> tuple[Motion, set[str]]:
        """Return the transfer straight to the object's final pose, and the ids that have to make way for it."""
        start, end, others = self.now[id_], self.final[id_], self._list_others(id_)
        # These have to go whatever the grasp: they lie on the object, or where it is going.
        occupants = {
            other.id
            for other in others
            if covers(other, start) or collides(end, other, _END_CLEARANCE) or covers(other, end)
        }
        supports = {other.id for other in others if covers(start, other) or covers(end, other)}
        choice = self.end_effector.choose_grasp(
            start,
            end,
            [other for other in others if other.id not in occupants],
            self.options,
            cost=lambda blockers: (len(blockers & supports), self._cost(blockers)),
        )
        if choice is None and id_ in self.options.pushed:
            raise Fault(
                f"the fingers have no way to push {id_} there", objects=[id_], suggestion="Choose another place."
            )
        if choice is None:
            raise Fault(f"the wrist cannot turn {id_} that far", objects=[id_], suggestion="Use a smaller turn.")
        if walls := choice.blockers & supports:
            where = "on" if type_of(self.now[min(walls)]).floor is None else "inside"
            description = f"the {self.end_effector.name} has no room to hold {id_} {where} {min(walls)}"
            raise Fault(description, objects=[id_, min(walls)], suggestion="Choose another place, or decline.")
        return choice.transfer, choice.blockers | occupants

    def _make_way(self, blockers: set[str], chain: list[str], wanted: Motion) -> Motion:
        """Return the transfer that parks the highest blocker, or first whatever blocks that one.

        Args:
            blockers: The ids in the way of the last object of the chain.
            chain: The object of the wanted transfer, the one that blocks it, the one that blocks that, and so on.
            wanted: The transfer for which room is being made.
        """
        if stuck := sorted(blockers & {*self.immovable, *chain[1:]}):
            if len(chain) == 1 and (push := self._push_apart(self.now[stuck[0]], wanted)):
                return push
            description = f"the {self.end_effector.name} has no room at {chain[-1]}: {stuck[0]} is in the way"
            raise Fault(description, objects=[chain[-1], stuck[0]], suggestion="Move that first, or decline.")
        obj = max((self.now[id_] for id_ in sorted(blockers)), key=lambda blocker: blocker.top)
        if next_blockers := self._find_pick_blockers(obj, waiting=set(chain[1:])):
            return self._make_way(next_blockers, [*chain, obj.id], wanted)
        awaited = {chain[0], chain[-1]} - {obj.id}
        for id_ in awaited:
            self.waits_for.get(id_, set()).discard(obj.id)
        self.waits_for[obj.id] = awaited
        return self._park(obj, awaited, wanted)

    def _push_apart(self, blocker: SceneObject, wanted: Motion) -> Motion | None:
        """Return a push that gives the fingers room: of the blocker, which stays there, or of the wanted object."""
        if self.options.tool or not isinstance(wanted, Transfer):
            return None
        for obj in (blocker, wanted.start):
            if obj.id in self.pinned:
                continue
            reserved = [other for other in self.final.values() if other.id != obj.id]
            for push in generate_short_pushes(obj, self._list_others(obj.id), reserved, self.options):
                start, neighbour = (wanted.start, push.end) if obj is blocker else (push.end, blocker)
                choice = self.end_effector.choose_grasp(start, wanted.end, [neighbour], self.options)
                if choice and not choice.blockers and choice.is_in_reach:
                    if _is_same_pose(obj, self.final[obj.id]):
                        self.final[obj.id] = push.end
                    return push
        return None

    def _find_pick_blockers(self, obj: SceneObject, waiting: set[str]) -> set[str]:
        """Return the ids that must go before the object can be picked up. Those `waiting` for it cannot go first."""
        grasps = self.end_effector.list_grasps(obj, self.options)
        if not grasps and self.options.table:
            raise hidden_grasp_fault(obj, self.options.table)
        others = self._list_others(obj.id)
        if on_top := {other.id for other in others if covers(other, obj)}:
            return on_top
        picks = (Transfer(obj, obj, grasp) for grasp in grasps)
        blocker_sets = (self.end_effector.find_blockers(pick, others, self.options.hand_margin) for pick in picks)
        return min(blocker_sets, key=lambda ids: self._cost(ids) + _IMMOVABLE_COST * len(ids & waiting))

    def _park(self, obj: SceneObject, awaited: set[str], wanted: Motion) -> Motion:
        """Return a transfer to a spot that is clear of everything, and of the hand during the `wanted` transfer."""
        others = self._list_others(obj.id)
        for spot in self._generate_parking_spots(obj, others, awaited):
            if spot.id != wanted.end.id and self.end_effector.find_blockers(wanted, [spot], self.options.hand_margin):
                continue
            choice = self.end_effector.choose_grasp(obj, spot, others, self.options)
            if choice and not choice.blockers and choice.is_in_reach:
                return choice.transfer
        description = f"the table has no free spot to park {obj.id}"
        raise Fault(description, objects=[obj.id], suggestion="Clear some objects away, or decline.")

    def _generate_parking_spots(
        self, obj: SceneObject, others: list[SceneObject], awaited: set[str]
    ) -> Iterator[SceneObject]:
        """Yield free poses on the table: first those that leave the hand most room for the work that remains."""
        unsettled = [other for other in others if other.id in awaited or not _is_same_pose(other, self.final[other.id])]
        busy = unsettled + [self.final[other.id] for other in unsettled]
        gaps = (_TALL_PARKING_GAP, *_PARKING_GAPS) if obj.size[2] >= _TALL_HEIGHT else _PARKING_GAPS
        for room in gaps:
            for x, y in grid_points_near(obj.position):
                if not self.options.limits.in_workspace(np.array([x, y])):
                    continue
                if any(math.hypot(x - other.x, y - other.y) < room + min(other.size[:2]) / 2 for other in busy):
                    continue
                for yaw in candidate_yaws(obj)[:_PARKING_YAW_COUNT]:
                    spot = obj.resting(x, y, 0.0, yaw)
                    if any(gap(spot, other) < room for other in busy):
                        continue
                    if any(gap(spot, other) < _PARKING_GAPS[-1] for other in others):
                        continue
                    if _is_same_pose(spot, obj) or self.options.has_failed_at(spot):
                        continue
                    if is_on_visible_table(spot, self.options.table):
                        yield spot
