"""Tries a layout in the twin: a MuJoCo model built from perception alone, driven by the world's own controller."""

import math
from dataclasses import dataclass, field, replace
from typing import Any

import numpy as np

from premotor.core.arrays import Array
from premotor.core.faults import Fault
from premotor.core.footprints import covers, rests_on
from premotor.core.limits import NO_LIMITS, Limits
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, dump_scene
from premotor.core.table import TableMap
from premotor.language.relations import TOLERANCE, unmet
from premotor.language.terms import Plan, write
from premotor.robots.fr3.model import build
from premotor.robots.fr3.simulation import Simulation
from premotor.tools.motion.actions import EMPTY, Action
from premotor.tools.motion.planner import Mover
from premotor.tools.motion.transfer import Transfer
from premotor.tools.placement.assignment import SolverOptions
from premotor.tools.placement.solver import Layout, solve
from premotor.tools.rehearsal.record import MotionRecord

ATTEMPTS = 4
MEASURED_ATTEMPTS = 8
"""For an object whose shape is from points: it has many grasps, and rehearsal chooses among them."""
_MAX_LEAN = math.radians(8)
_MAX_DRIFT = 0.008
_SHAKE = 0.9
"""Sideways acceleration, in m/s², that a stack must bear: that of a table tilted by 5 degrees."""
_TABLE, _ARM, _FINGERS = "the table", "the arm", "the fingers"


@dataclass
class Rehearsal:
    """`stills` holds the twin's joint positions after each action, and `film` all through. `scene` is the end."""

    layout: Layout
    scene: Scene
    actions: list[Action] = field(default_factory=list)
    stills: list[Array] = field(default_factory=list)
    film: list[Array] = field(default_factory=list)
    seconds: float = 0.0
    fault: Fault | None = None
    failed: Transfer | None = None
    fixed: list[str] = field(default_factory=list)
    """The ids that could not move in the twin."""

    def to_record(self) -> MotionRecord:
        """Return what execution, verification and the report need, in the form in which it is stored."""
        return MotionRecord(
            actions=[action.to_dict() for action in self.actions],
            moves=[transfer.to_move() for transfer in self.layout.transfers],
            fixed=self.fixed,
            goals=write(self.layout.goals),
            scene=dump_scene(self.scene),
            stills=np.round(self.stills, 4).tolist(),
            film=np.round(self.film, 4).tolist(),
        )

    def to_dict(self) -> dict[str, Any]:  # TRANSITIONAL: to_record
        return self.to_record().model_dump(exclude={"format"})


def rehearse_plan(plan: Plan, scene: Scene, limits: Limits = NO_LIMITS, table: TableMap | None = None) -> Rehearsal:
    """Rehearse a plan's layout; after a fault, other placements and grasps. If all fail, the first fault stands."""
    caution = SolverOptions(limits=limits, table=table)
    first = latest = rehearse(solve(plan, scene, caution), scene, limits)
    is_measured = any(transfer.start.hulls for transfer in first.layout.transfers)
    for _ in range((MEASURED_ATTEMPTS if is_measured else ATTEMPTS) - 1):
        if not latest.fault or not latest.failed:
            break
        caution = SolverOptions(
            caution.margin + (0.0005 if is_measured else 0.002), (*caution.failed, latest.failed), limits, table
        )
        try:
            layout = solve(plan, scene, caution)
        except Fault:
            break
        if layout == latest.layout:
            break
        latest = rehearse(layout, scene, limits)
    return first if latest.fault else latest


def unrehearsed(plan: Plan, scene: Scene, limits: Limits = NO_LIMITS, table: TableMap | None = None) -> Rehearsal:
    """The first layout's motion, with no twin: the ablation that has no simulator."""
    result, mover = Rehearsal(solve(plan, scene, SolverOptions(limits=limits, table=table)), dict(scene)), Mover(limits)
    for transfer in result.layout.transfers:
        others = [thing for thing in result.scene.values() if thing.id != transfer.start.id]
        result.actions += [mover.grasp(transfer, result.scene.values()), mover.move(transfer, others)]
        result.scene |= {thing.id: thing for thing in (transfer.end, *transfer.cargo)}
    result.actions.append(mover.home(result.scene.values()))
    return result


def rehearse(layout: Layout, scene: Scene, limits: Limits = NO_LIMITS) -> Rehearsal:
    return _Twin(layout, scene).run(Mover(limits))


class _Twin:
    def __init__(self, layout: Layout, scene: Scene) -> None:
        self.result = Rehearsal(layout, dict(scene))
        self.expected = self.result.scene
        # Measured shapes may overlap a little, and would push each other about. Any contact with them still shows.
        carried = {thing.id for transfer in layout.transfers for thing in (transfer.start, *transfer.cargo)}
        self.result.fixed = [id_ for id_, thing in scene.items() if thing.hulls and id_ not in carried]
        self.simulation = Simulation(build(list(scene.values()), fixed=self.result.fixed))
        model = self.simulation.model
        self.bodies = {id_: model.nbody - len(scene) + index for index, id_ in enumerate(scene)}
        names = {0: _TABLE} | {model.body(f"{side}_finger").id: _FINGERS for side in ("left", "right")}
        names |= {body: id_ for id_, body in self.bodies.items()}
        self.names = list(dict.fromkeys([_ARM, *names.values()]))
        self.owners = np.array([self.names.index(names.get(body, _ARM)) for body in model.geom_bodyid])
        self.allowed = np.zeros((len(self.names),) * 2, bool)
        self.load = ""
        self.step = "before the first step"

    def run(self, mover: Mover) -> Rehearsal:
        result = self.result
        self.simulation.wait(0.1)
        self.simulation.on_tick = self._watch
        try:
            for transfer in result.layout.transfers:
                result.failed = transfer
                self._carry(transfer, mover)
            last_move = self.step
            self._begin("home", None)
            self._perform(mover.home(self.expected.values()))
            self.step = last_move  # A load that leans on the open fingers falls only as they leave.
            self._check_positions()
            self._shake()
            if failures := unmet(result.layout.goals, self._seen()):
                raise Fault(f"the goal does not hold at the end: {failures[0]}. Choose another place.", "goal")
            result.failed = None
        except Fault as fault:
            result.fault = Fault(f"{self.step}: {fault}", fault.kind)
        result.film, result.seconds = self.simulation.film, self.simulation.data.time
        return result

    def _carry(self, transfer: Transfer, mover: Mover) -> None:
        id_, (grasp, move) = transfer.start.id, transfer.primitives()
        self._begin(grasp, transfer)
        cargo = {thing.id: thing for thing in transfer.cargo}
        if on_top := [o.id for o in self.expected.values() if covers(o, transfer.start) and o.id not in cargo]:
            raise Fault(f"{on_top[0]} lies on {id_} and would fall. Move it off first.", "unstable")
        if not self._perform(mover.grasp(transfer, self.expected.values())):
            raise Fault(f"the fingers close on nothing at {id_}. Clear the space round it.", "dropped")
        self._begin(move, transfer)
        self._perform(mover.move(transfer, [thing for thing in self.expected.values() if thing.id != id_]))
        self.expected |= {id_: transfer.end, **cargo}
        self.simulation.wait(0.5 if transfer.drop else 0.2)
        self._check_positions()

    def _begin(self, text: str, transfer: Transfer | None) -> None:
        """Allow only the contacts that this step needs: between resting objects, and on the load."""
        self.step = f"step {len(self.result.actions) + 1}, {text}"
        resting = [self.names.index(name) for name in (_TABLE, *self.bodies)]
        fingers = self.names.index(_FINGERS)
        self.allowed[:] = False
        self.allowed[np.ix_(resting, resting)] = True
        if transfer:
            self.load, load = transfer.start.id, self.names.index(transfer.start.id)
            touching = self._touching(load)
            ends = (transfer.start, transfer.end) if transfer.start.hulls else (transfer.end,)
            supports = [self.names.index(o.id) for o in self.expected.values() if any(rests_on(end, o) for end in ends)]
            self.allowed[load] = False
            self.allowed[load, [*touching, *supports, fingers, self.names.index(_TABLE)]] = True
            self.allowed[:, load] = self.allowed[load]
        elif self.load:
            load = self.names.index(self.load)
            self.allowed[load, fingers] = self.allowed[fingers, load] = True
        if transfer and text.startswith("grasp") and self.result.actions:
            # The fingers may still brush the last load as they leave it.
            last = self.names.index(self.result.layout.transfers[len(self.result.actions) // 2 - 1].end.id)
            self.allowed[last, fingers] = self.allowed[fingers, last] = True

    def _contacts(self) -> Any:
        return self.owners[self.simulation.data.contact.geom]

    def _touching(self, owner: int) -> list[int]:
        """The objects in contact with one."""
        pairs = self._contacts()
        return [other for other in np.unique(pairs[(pairs == owner).any(axis=1)]) if self.names[other] in self.bodies]

    def _perform(self, action: Action) -> bool:
        """Whether the fingers end up apart."""
        width = action.perform(self.simulation, stop_on_slip=False)
        self.result.actions.append(action)
        self.result.stills.append(self.simulation.data.qpos.copy())
        return width is not None and width > EMPTY

    def _watch(self) -> None:
        pairs = self._contacts()
        allowed = self.allowed[pairs[:, 0], pairs[:, 1]]
        if allowed.all():
            return
        for pair in pairs[~allowed]:
            a, b = sorted(
                (self.names[owner] for owner in pair), key=lambda n: (n not in (_ARM, _FINGERS), n != self.load)
            )
            if a == b == _FINGERS:
                continue
            what = f"{a} {'hit' if a == _FINGERS else 'hits'} {'itself' if b in (_ARM, _FINGERS) else b}"
            way = f"Move {b} out of the way first, or choose" if b in self.bodies else "Choose"
            raise Fault(f"{what}. {way} a spot with more room.", "collision")

    def _lean(self, id_: str) -> float:
        """A ball is the same way up however it rolls."""
        model = type_of(self.expected[id_])
        if not model.grip and model.round and not model.flat and model.size[2] < 1.15 * model.size[0]:
            return 0.0
        return math.acos(min(1.0, self.simulation.data.xmat[self.bodies[id_], 8]))

    def _seen(self) -> Scene:
        positions = self.simulation.data.xpos
        return {
            id_: replace(t, position=tuple(positions[self.bodies[id_]].tolist())) for id_, t in self.expected.items()
        }

    def _check_positions(self) -> None:
        for id_, seen in sorted(self._seen().items(), key=lambda item: item[0] != self.load):
            expected = self.expected[id_]
            miss = math.dist(seen.position, expected.position)
            if self._lean(id_) > _MAX_LEAN:
                raise Fault(f"{id_} topples. Set it down on a flat support that is wide enough.", "unstable")
            if seen.bottom < expected.bottom - _MAX_DRIFT:
                raise Fault(
                    f"{id_} drops {_cm(expected.bottom - seen.bottom)}. Set it down on a firm support.", "dropped"
                )
            if miss - expected.uncertainty > (
                TOLERANCE if any(t.end.id == id_ for t in self.result.layout.transfers) else _MAX_DRIFT
            ):
                raise Fault(
                    f"{id_} ends {_cm(miss)} from where it should be. Choose a spot with more room.", "misplaced"
                )

    def _shake(self) -> None:
        """A stack that only balances in a perfect world must not pass."""
        moved = {transfer.end.id: transfer for transfer in self.result.layout.transfers}
        things = self.expected.values()
        stacked = [
            (id_, o)
            for id_ in moved
            for o in things
            if rests_on(self.expected[id_], o) and self.expected[id_].bottom > 0.01
        ]
        self.step = "at the end"
        for id_, base in stacked:
            if not type_of(base).flat:
                self.result.failed = None
                raise Fault(
                    f"{id_} would only balance on {base.id}, whose top is not flat. Choose another support.", "unstable"
                )
        gravity, frames = self.simulation.model.opt.gravity, len(self.simulation.film)
        for x, y in ((1, 0), (-1, 0), (0, 1), (0, -1)) if stacked else ():
            gravity[:2] = x * _SHAKE, y * _SHAKE
            self.simulation.wait(0.3)
            for id_, base in stacked:
                if self._lean(id_) > _MAX_LEAN / 4:
                    self.result.failed = moved[id_]
                    raise Fault(f"{id_} is not steady on {base.id}. Centre it on a wider support.", "unstable")
        del self.simulation.film[frames:]


def _cm(metres: float) -> str:
    return f"{100 * metres:.1f} cm"
