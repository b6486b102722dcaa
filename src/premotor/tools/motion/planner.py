"""Turns transfers into actions: up, across and down, over or round whatever the limits forbid."""

import math
from collections.abc import Iterable, Iterator
from itertools import islice, pairwise, permutations

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.faults import Fault
from premotor.core.footprints import footprint, radius
from premotor.core.limits import MARGIN, NO_LIMITS, Limits
from premotor.core.scene import SceneObject
from premotor.robots.fr3.kinematics import (
    UPRIGHT,
    Kinematics,
    Tilt,
    guess,
    pointing_down,
    stretch,
    within_stretch,
    wrist_shift,
)
from premotor.robots.fr3.model import HOME
from premotor.robots.interface import Trajectory
from premotor.tools.motion.actions import Action, time_parameterize
from premotor.tools.motion.limit_guard import FrankaGuard, carried
from premotor.tools.motion.transfer import Transfer

MAX_CONDITION = 35.0
"""Of the tool's Jacobian. The workspace's far corners need 33."""

_CLEARANCE = 0.035
_HAND_RADIUS = 0.125
_EASY_STRETCH = (0.216, 0.69)
_TILT_ROOM = 0.04
"""The stretch of a tilted hand is only estimated, so its path keeps this much farther from the elbow's limit."""
_WAYPOINT_SPACING = 0.04
_HIGHEST = 0.6
_APPROACH = 0.05
"""How far a tilted hand moves along its own axis to reach an object or to leave it, in metres."""
_MAX_DETOURS = 24
_TURNING_POINTS = [np.array([x, y]) for x in np.linspace(0.25, 0.7, 10) for y in np.linspace(-0.45, 0.45, 13)]


class Mover:
    """Plans each action from where the last one left the arm. Raises `Fault` for a path that the arm cannot take."""

    def __init__(self, limits: Limits = NO_LIMITS) -> None:
        self._kinematics, self._limits = Kinematics(), limits
        self._guard = FrankaGuard(limits)
        self._joints = HOME
        self._home = self._tool = self._kinematics.pose(HOME)[:3, 3]
        self._yaw, self._tilt = 0.0, UPRIGHT

    def grasp(self, transfer: Transfer, things: Iterable[SceneObject]) -> Action:
        grasp, things = transfer.grasp, list(things)
        leaving = self._withdraw()
        approach = _APPROACH * any(grasp.tilt) * pointing_down(transfer.pick, grasp.yaw, grasp.tilt)[:3, 2]
        travel = self._travel(transfer.pick - approach, grasp.yaw, grasp.tilt, things, hang=0.012, reach=0.0)
        descent = [travel[-1], *self._slide(approach)]
        return Action(transfer.primitives()[0], [*leaving, *travel[:-1], grasp.opening, *descent, 0.0])

    def move(self, transfer: Transfer, others: Iterable[SceneObject]) -> Action:
        grasp = transfer.grasp
        hang = transfer.pick[2] - transfer.start.bottom + 2 * transfer.start.uncertainty
        reach = radius(transfer.start) + math.hypot(*grasp.offset[:2])
        # It is let go half a millimetre up, so that an error in height does not press it into its support.
        place = transfer.place + (0, 0, 0.0005)  # noqa: RUF005
        load = carried(transfer.start, pointing_down(transfer.pick, grasp.yaw, grasp.tilt)) if self._limits else None
        travel = self._travel(place, grasp.yaw + transfer.turn, transfer.place_tilt, list(others), hang, reach, load)
        return Action(transfer.primitives()[1], [*travel, grasp.opening], carries=True)

    def home(self, things: Iterable[SceneObject]) -> Action:
        commands: list[Trajectory | float] = []
        if self._joints is not HOME:
            commands += self._withdraw()
            commands += self._travel(self._home, 0.0, UPRIGHT, list(things), hang=0.012, reach=0.0)
        if breach := self._guard.breach([last := time_parameterize(np.array([self._joints, HOME]))]):
            raise Fault(f"{breach} on the way home. Decline.", "limits")
        return Action("home", [*commands, last])

    def _withdraw(self) -> list[Trajectory]:
        """Take a tilted, open hand back along its axis, since straight up would drag what it has let go of."""
        return self._slide(-_APPROACH * any(self._tilt) * pointing_down(self._tool, self._yaw, self._tilt)[:3, 2])

    def _slide(self, offset: Array) -> list[Trajectory]:
        """A straight move with the hand's orientation fixed; none for an offset of zero."""
        if not offset.any():
            return []
        waypoints = [self._joints]
        for point in np.linspace(self._tool, self._tool + offset, 4)[1:]:
            waypoints.append(self._solve(point, self._yaw, self._tilt, waypoints[-1], "the path through"))
        if breach := self._guard.breach(legs := [time_parameterize(np.array(waypoints))]):
            raise Fault(f"{breach} at ({self._tool[0]:.2f}, {self._tool[1]:.2f}). Choose another spot.", "limits")
        self._joints, self._tool = waypoints[-1], self._tool + offset
        return legs

    def _travel(
        self,
        goal: Array,
        yaw: float,
        tilt: Tilt,
        things: list[SceneObject],
        hang: float,
        reach: float,
        load: Array | None = None,
    ) -> list[Trajectory]:
        """By the first route that is clear, for a load that hangs that far below the tool and reaches that far out."""
        there = self._solve(goal, yaw, tilt, guess(goal, yaw), "the target")
        if breach := self._guard.breach_at(there, load):
            raise Fault(f"{breach} at ({goal[0]:.2f}, {goal[1]:.2f}). Choose another spot.", "limits")
        faults = []
        for corners in islice(self._routes(goal, things, hang, max(_HAND_RADIUS, reach + 0.03)), _MAX_DETOURS):
            try:
                legs = self._legs(corners, yaw, tilt)
            except Fault as fault:
                faults.append(fault)
                continue
            if not (breach := self._guard.breach(legs, load)):
                self._joints, self._yaw, self._tool = legs[-1].positions[-1] if legs else self._joints, yaw, goal
                self._tilt = tilt
                return legs
            faults.append(Fault(f"{breach}, and no way leads round or over. Choose another spot.", "limits"))
        raise next((fault for fault in faults if fault.kind == "limits"), faults[0])

    def _routes(self, goal: Array, things: list[SceneObject], hang: float, room: float) -> Iterator[list[Array]]:
        """Straight across; then over the zones; then round them, the shortest way first."""
        start, zones = self._tool, [zone.as_object() for zone in self._limits.zones]

        def route(turns: Iterable[Array], under: list[SceneObject]) -> list[Array]:
            corridor = shapely.LineString([start[:2], *turns, goal[:2]])
            tops = [thing.top for thing in under if footprint(thing).distance(corridor) < room]
            height = max(max(tops, default=0.0) + hang + _CLEARANCE, min(start[2], goal[2]) + 0.05)
            height = min(height, max(self._limits.ceiling - 0.002, max(tops, default=0.0) + hang + _CLEARANCE))
            across = [np.r_[start[:2], max(height, start[2])], *(np.r_[turn, height] for turn in turns)]
            return [start, *across, np.r_[goal[:2], max(height, goal[2])], goal]

        yield route((), things)
        if not zones:
            return
        low = [zone for zone in zones if zone.top + hang + _CLEARANCE < min(_HIGHEST, self._limits.ceiling)]
        yield route((), things + low)
        for walls in ([zone for zone in zones if zone not in low], zones)[: 1 + bool(low)]:
            detours = self._detours(start[:2], goal[:2], walls, room) if walls else []
            yield from (route(turns, things + low) for turns in detours[: _MAX_DETOURS // 2 - 1])

    def _detours(self, start: Array, goal: Array, walls: list[SceneObject], room: float) -> list[tuple[Array, ...]]:
        """One or two points to turn at. An end may be nearer to a wall than the way between needs to be."""
        solid = shapely.union_all([footprint(wall) for wall in walls])
        room = min(room, *(solid.distance(shapely.Point(end)) - MARGIN for end in (start, goal)))
        corners = shapely.get_coordinates(solid.buffer(max(room, 0.0) + 2 * MARGIN, join_style="mitre"))
        options = [*((point,) for point in _TURNING_POINTS), *permutations(np.unique(corners, axis=0)[:24], 2)]
        options = [turns for turns in options if all(0.3 < math.hypot(*turn) < 0.75 for turn in turns)]
        lines = [(shapely.LineString([start, *turns, goal]), turns) for turns in options]
        clear = [(line.length, turns) for line, turns in lines if line.distance(solid) >= max(room, MARGIN)]
        ordered = [turns for _, turns in sorted(clear, key=lambda option: option[0]) if self._limits.holds(turns)]
        return ordered[:4] + ordered[4 :: 1 + len(ordered) // 8]

    def _legs(self, corners: list[Array], yaw: float, tilt: Tilt) -> list[Trajectory]:
        """The wrist turns and tilts on the first leg across."""
        ends = stretch(corners[0] + wrist_shift(self._tilt)), stretch(corners[-1] + wrist_shift(tilt))
        least = _EASY_STRETCH[0] + _TILT_ROOM * any((*tilt, *self._tilt))
        limits = min(least, *ends), max(_EASY_STRETCH[1], *ends)
        legs, joints = [], self._joints
        for leg, (a, b) in enumerate(pairwise(corners)):
            turn = (abs(yaw - self._yaw) + math.dist(tilt, self._tilt)) * (leg == 1)
            if np.linalg.norm(b - a) + turn > 1e-3:
                count = 2 + int(np.linalg.norm(b - a) / _WAYPOINT_SPACING + turn / 0.5)
                yaws = np.linspace(yaw if leg > 1 else self._yaw, yaw if leg else self._yaw, count)
                tilts = np.linspace(tilt if leg > 1 else self._tilt, tilt if leg else self._tilt, count)
                waypoints = [joints]
                for point, angle, (x, y) in zip(np.linspace(a, b, count)[1:], yaws[1:], tilts[1:], strict=True):
                    shift = wrist_shift((x, y))
                    point = within_stretch(point + shift, *limits) - shift
                    waypoints.append(self._solve(point, angle, (x, y), waypoints[-1], "the path through"))
                legs.append(time_parameterize(np.array(waypoints)))
                joints = waypoints[-1]
        return legs

    def _solve(self, point: Array, yaw: float, tilt: Tilt, start: Array, what: str) -> Array:
        joints, reached = self._kinematics.solve(pointing_down(point, yaw, tilt), start)
        where = f"{what} ({point[0]:.2f}, {point[1]:.2f}, {point[2]:.2f})"
        way = "nearer to" if stretch(point) > 0.5 else "farther from"
        if not reached and stretch(point) < 0.71 and (joint := self._kinematics.at_limit(joints)):
            raise Fault(f"joint {joint} meets its limit at {where}. Choose a spot {way} the base.", "joint limit")
        if not reached:
            raise Fault(f"{where} is out of reach. Choose a spot {way} the base.", "out of reach")
        if (condition := self._kinematics.condition(joints)) > MAX_CONDITION:
            raise Fault(
                f"the arm is nearly singular at {where} (condition number {condition:.0f}, limit {MAX_CONDITION:.0f}). "
                f"Choose a spot {way} the base.",
                "singularity",
            )
        return joints
