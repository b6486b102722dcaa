"""Turns transfers into joint trajectories and finger commands, the same ones for the twin and for the robot."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import pairwise
from typing import Any

import numpy as np
import shapely
from scipy.interpolate import CubicSpline

from premotor.envs.footprints import footprint, radius
from premotor.envs.franka.kinematics import Kinematics, guess, pointing_down, stretch, within_stretch
from premotor.envs.franka.model import HOME, MAX_ACCELERATION, MAX_SPEED
from premotor.robot import Array, Trajectory
from premotor.scene import SceneObject
from premotor.tools.transfer import Fault, Transfer

MAX_CONDITION = 35.0
"""Of the tool's Jacobian. The workspace's far corners need 33."""
EMPTY = 0.001
"""Fingers that are no further apart hold nothing."""

_PACE = 0.4
"""The share of the FR3's speed and acceleration limits that motions use."""
_CLEARANCE = 0.035
_HAND_RADIUS = 0.125
_EASY_STRETCH = (0.216, 0.69)
_WAYPOINT_SPACING = 0.04


@dataclass(frozen=True)
class Action:
    """One primitive: trajectories, and widths for the fingers, in order."""

    text: str
    commands: list[Trajectory | float]

    def to_dict(self) -> dict[str, Any]:
        def plain(command: Trajectory | float) -> Any:
            if isinstance(command, Trajectory):
                return {"times": command.times.round(4).tolist(), "positions": command.positions.round(5).tolist()}
            return {"width": command}

        return {"text": self.text, "commands": list(map(plain, self.commands))}

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Action":
        commands = [
            command["width"]
            if "width" in command
            else Trajectory(np.array(command["times"]), np.array(command["positions"]))
            for command in fields["commands"]
        ]
        return cls(fields["text"], commands)

    @property
    def carries(self) -> bool:
        return self.text.startswith("move")

    def perform(self, robot: Any, wary: bool = True) -> float | None:
        """Run it on a `Robot` or a `Simulation`. Returns the fingers' width after their last command.

        If `wary`, a move ends at once, with a width of 0, when its load is no longer between the fingers.
        """
        width = None
        for command in self.commands:
            if wary and self.carries and robot.fingers() <= EMPTY:
                return 0.0
            if isinstance(command, Trajectory):
                robot.follow(command)
            else:
                width = robot.grip(command)
        return width


def timed(waypoints: Array) -> Trajectory:
    """A smooth motion through joint waypoints, as fast as `_PACE` allows."""
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(waypoints, axis=0), axis=1) + 1e-6)]
    phase = np.linspace(0, 1, 12 + 2 * len(waypoints))
    positions = CubicSpline(along / along[-1], waypoints)(10 * phase**3 - 15 * phase**4 + 6 * phase**5)
    path, dense = CubicSpline(phase, positions, bc_type="clamped"), np.linspace(0, 1, 200)
    by_speed = np.abs(path(dense, 1) / MAX_SPEED).max() / _PACE
    by_acceleration = math.sqrt(np.abs(path(dense, 2)).max() / MAX_ACCELERATION / _PACE)
    return Trajectory(phase * max(by_speed, by_acceleration, 0.3), positions)


class Mover:
    """Plans each action from where the last one left the arm. Raises `Fault` for a path that the arm cannot take."""

    def __init__(self) -> None:
        self._kinematics = Kinematics()
        self._joints = HOME
        self._home = self._tool = self._kinematics.pose(HOME)[:3, 3]
        self._yaw = 0.0

    def grasp(self, transfer: Transfer, things: Iterable[SceneObject]) -> Action:
        grasp = transfer.grasp
        travel = self._travel(transfer.pick, grasp.yaw, list(things), hang=0.012, reach=0.0)
        return Action(transfer.primitives()[0], [*travel[:-1], grasp.opening, travel[-1], 0.0])

    def move(self, transfer: Transfer, others: Iterable[SceneObject]) -> Action:
        hang = transfer.pick[2] - transfer.start.bottom
        reach = radius(transfer.start) + math.hypot(*transfer.grasp.offset[:2])
        # It is let go half a millimetre up, so that an error in height does not press it into its support.
        place = transfer.place + (0, 0, 0.0005)  # noqa: RUF005
        travel = self._travel(place, transfer.grasp.yaw + transfer.turn, list(others), hang, reach)
        return Action(transfer.primitives()[1], [*travel, transfer.grasp.opening])

    def home(self, things: Iterable[SceneObject]) -> Action:
        commands: list[Trajectory | float] = []
        if self._joints is not HOME:
            commands += self._travel(self._home, 0.0, list(things), hang=0.012, reach=0.0)
        return Action("home", [*commands, timed(np.array([self._joints, HOME]))])

    def _travel(
        self, goal: Array, yaw: float, things: list[SceneObject], hang: float, reach: float
    ) -> list[Trajectory]:
        """Up, across and down, high enough for a load that hangs that far below the tool and reaches that far out."""
        start = self._tool
        corridor = shapely.LineString([start[:2], goal[:2]])
        tops = [thing.top for thing in things if footprint(thing).distance(corridor) < max(_HAND_RADIUS, reach + 0.03)]
        height = max(max(tops, default=0.0) + hang + _CLEARANCE, min(start[2], goal[2]) + 0.05)
        corners = [start, np.r_[start[:2], max(height, start[2])], np.r_[goal[:2], max(height, goal[2])], goal]
        ends = stretch(start), stretch(goal)
        limits = min(_EASY_STRETCH[0], *ends), max(_EASY_STRETCH[1], *ends)
        self._solve(goal, yaw, guess(goal, yaw), "the target")
        trajectories = []
        for leg, (a, b) in enumerate(pairwise(corners)):
            if np.linalg.norm(b - a) + (leg == 1) * abs(yaw - self._yaw) > 1e-3:
                turn = abs(yaw - self._yaw) * (leg == 1)
                count = 2 + int(np.linalg.norm(b - a) / _WAYPOINT_SPACING + turn / 0.5)
                yaws = np.linspace(self._yaw, yaw if leg else self._yaw, count)
                waypoints = [self._joints]
                for point, angle in zip(np.linspace(a, b, count)[1:], yaws[1:], strict=True):
                    waypoints.append(
                        self._solve(within_stretch(point, *limits), angle, waypoints[-1], "the path through")
                    )
                trajectories.append(timed(np.array(waypoints)))
                self._joints, self._yaw = waypoints[-1], float(yaws[-1])
        self._tool = goal
        return trajectories

    def _solve(self, point: Array, yaw: float, start: Array, what: str) -> Array:
        joints, reached = self._kinematics.solve(pointing_down(point, yaw), start)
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
