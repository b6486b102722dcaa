"""Finds an order of transfers from one scene to another, parking whatever is in the way."""

import math
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from premotor.core.faults import Fault
from premotor.core.footprints import clash, covers, gap, is_sunk, rests_on
from premotor.core.scene import Scene, SceneObject
from premotor.language.places import anywhere, turns
from premotor.language.wording import listed
from premotor.tools.motion.transfer import Grasp, Transfer
from premotor.tools.placement.assignment import SolverOptions, grasp_candidates, hindering, in_reach, seen_grasps
from premotor.tools.placement.grasping.candidates import is_graspable
from premotor.tools.placement.hidden_space import grasp_fault, has_room


def sequence(start: Scene, final: Scene, caution: SolverOptions, pinned: Iterable[str] = ()) -> list[Transfer]:
    """An object that has to make way is put back afterwards, unless it is `pinned`, which rules out touching it."""
    sunk = {
        id_: base
        for id_ in start
        for base in start
        if is_sunk(start[id_], start[base]) and is_sunk(final[id_], final[base])
    }
    loose = [{id_: thing for id_, thing in scene.items() if id_ not in sunk} for scene in (start, final)]
    search = _Search(loose[0], loose[1], caution, {*pinned, *(id_ for id_ in start if not is_graspable(start[id_]))})
    return [
        _laden(transfer, [start[i] for i in sunk if sunk[i] == transfer.end.id], start) for transfer in search.run()
    ]


def _laden(transfer: Transfer, inside: list[SceneObject], start: Scene) -> Transfer:
    """What the fingers cannot take out of a container goes with it."""
    end, was = transfer.end, start[transfer.end.id]
    return replace(transfer, cargo=tuple(t.resting(end.x, end.y, end.bottom + t.bottom - was.bottom) for t in inside))


def _same(a: SceneObject, b: SceneObject) -> bool:
    return math.dist(a.position, b.position) < 0.001 and abs(a.yaw - b.yaw) < 0.02


class _Search:
    def __init__(self, start: Scene, final: Scene, caution: SolverOptions, pinned: set[str]) -> None:
        self.now, self.final, self.caution, self.pinned = dict(start), final, caution, pinned
        self.made_way_for: dict[str, set[str]] = {}

    def run(self) -> list[Transfer]:
        transfers: list[Transfer] = []
        while pending := [id_ for id_ in self.now if not _same(self.now[id_], self.final[id_])]:
            # Low objects go first, while the hand still has room beside their places.
            due = sorted((id_ for id_ in pending if self._is_due(id_, pending)), key=lambda id_: self.final[id_].top)
            if not due or len(transfers) > 4 * len(self.now):
                raise Fault(f"no order of moves gets {listed(pending)} into place. Ask for less at once, or decline.")
            options = [(id_, *self._best_way(id_)) for id_ in due]
            id_, blockers, transfer = min(options, key=lambda o: self._cost(o[1], pending) + self._harm(o[0], pending))
            if blockers:
                transfer = self._make_way(blockers, [id_], transfer)
            self.now[transfer.end.id] = transfer.end
            transfers.append(transfer)
        return transfers

    def _others(self, id_: str) -> list[SceneObject]:
        return [thing for thing in self.now.values() if thing.id != id_]

    def _grasps(self, thing: SceneObject) -> list[Grasp]:
        if not (found := seen_grasps(thing, self.caution)) and self.caution.table:
            raise grasp_fault(self.caution.table, thing)
        return found

    def _cost(self, blockers: set[str], pending: Iterable[str]) -> int:
        """Extra transfers: one to park what has to move anyway, two for a bystander."""
        return sum(99 if id_ in self.pinned else 1 if id_ in pending else 2 for id_ in blockers)

    def _harm(self, id_: str, pending: list[str]) -> int:
        """Extra transfers later, if this object in its place leaves the hand no room at another's."""
        placed = [self.final[id_]]
        for other in set(pending) - {id_}:
            options = grasp_candidates(self.now[other], self.final[other], placed, self.caution, picking=False)
            if options and options[0][0] and not covers(self.final[other], placed[0]):
                return 2
        return 0

    def _is_due(self, id_: str, pending: list[str]) -> bool:
        unsupported = any(rests_on(self.final[id_], self.final[other]) for other in pending)
        awaited = self.made_way_for.get(id_, set()).intersection(pending)
        return not unsupported and all(covers(self.final[other], self.final[id_]) for other in awaited)

    def _best_way(self, id_: str) -> tuple[set[str], Transfer]:
        thing, end, others = self.now[id_], self.final[id_], self._others(id_)
        fixed = {o.id for o in others if covers(o, thing) or clash(end, o, 0.0025) or covers(o, end)}
        options = grasp_candidates(thing, end, [other for other in others if other.id not in fixed], self.caution)
        if not options:
            raise Fault(f"the wrist cannot turn {id_} that far. Use a smaller turn.")
        walls = {other.id for other in others if covers(thing, other) or covers(end, other)}
        blockers, transfer = min(options, key=lambda option: (len(option[0] & walls), self._cost(option[0], ())))
        if hit := blockers & walls:
            raise Fault(f"the hand has no room to hold {id_} inside {min(hit)}. Choose another place, or decline.")
        return blockers | fixed, transfer

    def _make_way(self, blockers: set[str], chain: list[str], wanted: Transfer) -> Transfer:
        """Park the highest blocker of the chain's last object, or first whatever blocks that one."""
        if stuck := sorted(blockers & {*self.pinned, *chain[1:]}):
            raise Fault(f"the hand has no room at {chain[-1]}: {stuck[0]} is in the way. Move that first, or decline.")
        thing = max((self.now[id_] for id_ in sorted(blockers)), key=lambda thing: thing.top)
        others = self._others(thing.id)
        on_top = {other.id for other in others if covers(other, thing)}
        picks = [Transfer(thing, thing, grasp) for grasp in self._grasps(thing)]
        crowding = [hindering(pick, others, self.caution.margin) for pick in picks]
        if further := on_top or min(crowding, key=lambda ids: self._cost(ids, ()) + 99 * len(ids & set(chain[1:]))):
            return self._make_way(further, [*chain, thing.id], wanted)
        waits = {chain[0], chain[-1]} - {thing.id}
        for id_ in waits:
            self.made_way_for.get(id_, set()).discard(thing.id)
        self.made_way_for[thing.id] = waits
        return self._park(thing, others, waits, wanted)

    def _park(self, thing: SceneObject, others: list[SceneObject], waits: set[str], wanted: Transfer) -> Transfer:
        """Clear of everything and of the `wanted` transfer; with room for the hand at other work if there is any."""
        unsettled = [other for other in others if other.id in waits or not _same(other, self.final[other.id])]
        busy = unsettled + [self.final[other.id] for other in unsettled]
        for room in (0.13, 0.085, 0.05, 0.015)[thing.size[2] < 0.18 :]:
            for x, y in anywhere(thing.position):
                if not self.caution.limits.holds(np.array([x, y])):
                    continue
                if any(math.hypot(x - other.x, y - other.y) < room + min(other.size[:2]) / 2 for other in busy):
                    continue
                for spot in (thing.resting(x, y, 0.0, yaw) for yaw in turns(thing)[:3]):
                    cramped = any(gap(spot, other) < (room if other in busy else 0.015) for other in busy + others)
                    if cramped or _same(spot, thing) or self.caution.failed_at(spot):
                        continue
                    if not has_room(self.caution.table, spot):
                        continue
                    if spot.id != wanted.end.id and hindering(wanted, [spot], self.caution.margin):
                        continue
                    options = grasp_candidates(thing, spot, others, self.caution)
                    if options and not options[0][0] and in_reach(options[0][1]):
                        return options[0][1]
        raise Fault(f"the table has no free spot to park {thing.id}. Clear some objects away, or decline.")
