"""The UR5e's one primitive: lift what is at one point, turn it, and set it down at another."""

import math
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.robots.interface import SuctionRobot, Trajectory
from premotor.robots.ur5e.kinematics import MAX_SPEED, PARKED, joints_at, tip_at

_APPROACH = 0.015
"""The last stretch of a descent, which is slow. It ends at contact."""
_CLEARANCE = 0.04


@dataclass(frozen=True)
class PickPlace:
    """Where the cup is expected to touch and to let go, the turn between, and the height of the tallest obstacle.

    With `inside`, each swing draws the cup in to that distance from the base, to pass on the near side of a zone.
    """

    pick: tuple[float, ...]
    place: tuple[float, ...]
    turn: float
    over: float
    inside: float = 0.0

    @property
    def text(self) -> str:
        turn = f", {round(math.degrees(self.turn))}" if abs(self.turn) > 0.01 else ""
        return f"pick({self.pick[0]:.3f}, {self.pick[1]:.3f}); place({self.place[0]:.3f}, {self.place[1]:.3f}{turn})"

    def perform(self, robot: SuctionRobot) -> None:
        """From home and back. If the cup seals on nothing, it skips the place."""
        home, above, there = self._poses()
        self._go(robot, home, above)
        _touch(robot, above, self.pick[2])
        holding = robot.suck(True)
        _rise(robot, above, self.pick[2])
        if holding:
            self._go(robot, above, above := there)
            _touch(robot, above, self.place[2])
            robot.suck(False)
            _rise(robot, above, self.place[2])
        self._go(robot, above, home)

    def paths(self) -> tuple[list[Trajectory], list[Trajectory]]:
        """All that the arm may follow: with nothing on the cup, and with the load."""
        home, above, there = self._poses()
        columns = [_timed(_column(at, at[2], low[2])) for at, low in ((above, self.pick), (there, self.place))]
        empty = [leg for ends in ((home, above), (above, home), (there, home)) for leg in self._swings(*ends)]
        return empty, [*columns, *self._swings(above, there)]

    def _poses(self) -> tuple[Array, Array, Array]:
        height = min(self.over + self.pick[2] + _CLEARANCE, 0.55)
        return (
            np.r_[PARKED, 0.0],
            np.r_[self.pick[:2], height, -self.turn / 2],
            np.r_[self.place[:2], height, self.turn / 2],
        )

    def _swings(self, start: Array, end: Array) -> list[Trajectory]:
        near = [np.r_[at[:2] * min(self.inside / math.hypot(*at[:2]), 1), at[2:]] for at in (start, end)]
        return [_swing(a, b) for a, b in pairwise([start, *near * bool(self.inside), end])]

    def _go(self, robot: SuctionRobot, start: Array, end: Array) -> None:
        for leg in self._swings(start, end):
            robot.follow(leg)


class Retreat:
    """Home from wherever a pick and place was stopped. A load is first set down on what is below it."""

    text = "retreat"

    def paths(self, joints: Array) -> list[Trajectory]:
        here = tip_at(joints)
        above = np.r_[here[:2], max(here[2], PARKED[2]), here[3]]
        return [_timed(_column(above, here[2], above[2])), _swing(above, np.r_[PARKED, 0.0])]

    def perform(self, robot: SuctionRobot) -> None:
        here = tip_at(robot.joints())
        above = np.r_[here[:2], max(here[2], PARKED[2]), here[3]]
        if robot.suck(True):
            robot.press(_timed([robot.joints(), *_column(here, here[2], 0.0)[1:]], least=here[2] / 0.08))
        robot.suck(False)
        _rise(robot, above, tip_at(robot.joints())[2])
        robot.follow(_swing(above, np.r_[PARKED, 0.0]))


def _timed(waypoints: Any, least: float = 0.25) -> Trajectory:
    """A smooth motion through joint waypoints, at up to 80% of the joints' speed."""
    phase = np.linspace(0, 1, 25)
    positions = CubicSpline(np.linspace(0, 1, len(waypoints)), waypoints)(3 * phase**2 - 2 * phase**3)
    fastest = np.abs(np.diff(positions, axis=0)).max() / phase[1]
    return Trajectory(phase * max(fastest / (0.8 * MAX_SPEED), least), positions)


def _swing(start: Array, end: Array) -> Trajectory:
    """Round the base rather than past it. The poses are x, y, z and yaw."""
    polar = [(math.hypot(x, y), math.atan2(y, x), z, yaw) for x, y, z, yaw in (start, end)]
    poses = np.linspace(polar[0], polar[1], 6)
    return _timed([joints_at(r * math.cos(a), r * math.sin(a), z, yaw) for r, a, z, yaw in poses])


def _column(above: Array, start: float, end: float) -> list[Array]:
    return [joints_at(above[0], above[1], z, above[3]) for z in np.linspace(start, end, 9)]


def _touch(robot: SuctionRobot, above: Array, expected: float) -> None:
    fast = _timed(_column(above, above[2], expected + _APPROACH))
    slow = _timed(_column(above, expected + _APPROACH, 0.0), least=(expected + _APPROACH) / 0.08)
    times = np.r_[fast.times, fast.times[-1] + slow.times[1:]]
    robot.press(Trajectory(times, np.r_[fast.positions, slow.positions[1:]]))


def _rise(robot: SuctionRobot, above: Array, start: float) -> None:
    robot.follow(_timed([robot.joints(), *_column(above, start, above[2])[1:]]))
