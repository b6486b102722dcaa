"""Joint trajectories and finger commands, the same ones for the twin and for the robot."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.interpolate import CubicSpline

from premotor.core.arrays import Array
from premotor.robots.fr3.model import MAX_ACCELERATION, MAX_SPEED
from premotor.robots.interface import Trajectory

EMPTY = 0.001
"""Fingers that are no further apart hold nothing."""

_PACE = 0.4
"""The share of the FR3's speed and acceleration limits that motions use."""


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


def time_parameterize(waypoints: Array) -> Trajectory:
    """A smooth motion through joint waypoints, as fast as `_PACE` allows."""
    along = np.r_[0, np.cumsum(np.linalg.norm(np.diff(waypoints, axis=0), axis=1) + 1e-6)]
    phase = np.linspace(0, 1, 12 + 2 * len(waypoints))
    positions = CubicSpline(along / along[-1], waypoints)(10 * phase**3 - 15 * phase**4 + 6 * phase**5)
    path, dense = CubicSpline(phase, positions, bc_type="clamped"), np.linspace(0, 1, 200)
    by_speed = np.abs(path(dense, 1) / MAX_SPEED).max() / _PACE
    by_acceleration = math.sqrt(np.abs(path(dense, 2)).max() / MAX_ACCELERATION / _PACE)
    return Trajectory(phase * max(by_speed, by_acceleration, 0.3), positions)
