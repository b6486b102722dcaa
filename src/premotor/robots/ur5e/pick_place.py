"""The UR5e's one primitive: lift what is at one point, turn it, and set it down at another.

A pose here is the x, y, z and yaw of the cup's tip, in the base frame. Lengths are in metres.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise
from typing import ClassVar, NotRequired

import numpy as np
from scipy.interpolate import CubicSpline
from typing_extensions import TypedDict

from premotor.core.arrays import Array
from premotor.robots.interface import SuctionRobot, Trajectory
from premotor.robots.ur5e.kinematics import MAX_SPEED, PARKED, forward_kinematics, inverse_kinematics

_PARKED_POSE = np.r_[PARKED, 0.0]
_APPROACH_DISTANCE = 0.015
"""A descent slows down this far above the expected contact."""
_APPROACH_SPEED = 0.08
"""The mean speed of the slow part, in m/s. It aims at the table, and ends at contact."""
_CLEARANCE = 0.04
"""Between the bottom of the load and the tallest obstacle."""
_MAX_TRAVEL_HEIGHT = 0.55
_SPEED_SHARE = 0.8
"""The share of the joints' speed limit that motions use."""
_MIN_DURATION = 0.25
"""The least time that a trajectory takes, in seconds."""
_MIN_WRITTEN_TURN = 0.01
"""A turn of no more than this, in radians, is left out of the action's text."""
_TRAJECTORY_SAMPLES, _SWING_WAYPOINTS, _VERTICAL_WAYPOINTS = 25, 6, 9


class PickPlaceRecord(TypedDict):
    """A `PickPlace` as plain JSON values, which is how graph state holds it. Older threads may lack `inside`."""

    pick: list[float]
    place: list[float]
    turn: float
    over: float
    inside: NotRequired[float]


@dataclass(frozen=True)
class PickPlace:
    """One pick and place, from home and back.

    Attributes:
        pick: The x, y and z at which the cup is expected to touch the object.
        place: The x, y and z at which it is expected to let go.
        turn: The object's rotation about the vertical, in radians. The cup starts half of it from yaw 0.
        over: The height of the tallest obstacle that the load passes over.
        inside: If not 0, each swing draws the cup in to this distance from the base, to pass a zone on its near side.
    """

    pick: tuple[float, ...]
    place: tuple[float, ...]
    turn: float
    over: float
    inside: float = 0.0

    @property
    def text(self) -> str:
        """The action as the person sees it, with any turn in degrees."""
        turn = f", {round(math.degrees(self.turn))}" if abs(self.turn) > _MIN_WRITTEN_TURN else ""
        return f"pick({self.pick[0]:.3f}, {self.pick[1]:.3f}); place({self.place[0]:.3f}, {self.place[1]:.3f}{turn})"

    def to_dict(self) -> PickPlaceRecord:
        """Return plain JSON values, with no NumPy scalar among them."""
        return {
            "pick": [float(value) for value in self.pick],
            "place": [float(value) for value in self.place],
            "turn": float(self.turn),
            "over": float(self.over),
            "inside": float(self.inside),
        }

    @classmethod
    def from_dict(cls, fields: PickPlaceRecord) -> "PickPlace":
        """Read a stored action."""
        pick, place = tuple(fields["pick"]), tuple(fields["place"])
        return cls(pick, place, fields["turn"], fields["over"], fields.get("inside", 0.0))

    def perform(self, robot: SuctionRobot) -> None:
        """Drive the robot. A cup that seals on nothing, or loses its load, does not go down to the place."""
        above_pick, above_place = self.hover_poses()
        self._swing(robot, _PARKED_POSE, above_pick)
        _descend_to_contact(robot, above_pick, self.pick[2])
        holding = robot.suck(True)
        _rise(robot, above_pick, self.pick[2])
        if holding:
            self._swing(robot, above_pick, above_place)
        if holding and robot.suck(True):
            _descend_to_contact(robot, above_place, self.place[2])
            robot.suck(False)
            _rise(robot, above_place, self.place[2])
        else:
            robot.suck(False)
        self._swing(robot, above_place if holding else above_pick, _PARKED_POSE)

    def paths(self) -> tuple[list[Trajectory], list[Trajectory]]:
        """Return every path that the arm may take, for the limit guard: those without the load, and those with it."""
        above_pick, above_place = self.hover_poses()
        unloaded = [
            *self.swing_legs(_PARKED_POSE, above_pick),
            *self.swing_legs(above_pick, _PARKED_POSE),
            *self.swing_legs(above_place, _PARKED_POSE),
        ]
        loaded = [
            _time_parameterize(_vertical_waypoints(above_pick, above_pick[2], self.pick[2])),
            _time_parameterize(_vertical_waypoints(above_place, above_place[2], self.place[2])),
            *self.swing_legs(above_pick, above_place),
        ]
        return unloaded, loaded

    def hover_poses(self) -> tuple[Array, Array]:
        """Return the poses above the pick and above the place, at the height of travel."""
        height = min(self.over + self.pick[2] + _CLEARANCE, _MAX_TRAVEL_HEIGHT)
        return np.r_[self.pick[:2], height, -self.turn / 2], np.r_[self.place[:2], height, self.turn / 2]

    def swing_legs(self, start: Array, end: Array) -> list[Trajectory]:
        """Return the way across between two poses, drawn in towards the base if `inside` says so."""
        poses = [start, self._drawn_in(start), self._drawn_in(end), end] if self.inside else [start, end]
        return [_arc(first, second) for first, second in pairwise(poses)]

    def _drawn_in(self, pose: Array) -> Array:
        scale = min(self.inside / math.hypot(*pose[:2]), 1)
        return np.r_[pose[:2] * scale, pose[2:]]

    def _swing(self, robot: SuctionRobot, start: Array, end: Array) -> None:
        for leg in self.swing_legs(start, end):
            robot.follow(leg)


@dataclass(frozen=True)
class Retreat:
    """The way home from wherever a pick and place was stopped. A load first goes back to its pick.

    Attributes:
        start: The joint positions of the stopped arm.
        action: The pick and place. If it is not known, a load is set down on whatever is below it.
    """

    start: tuple[float, ...]
    action: PickPlace | None = None
    text: ClassVar[str] = "retreat"

    def to_dict(self) -> dict[str, object]:
        """Return plain JSON values."""
        return {"start": list(self.start), "action": self.action.to_dict() if self.action else None}

    def way_back(self) -> list[Trajectory]:
        """Return the path of a load: up, across to its pick, and down."""
        assert self.action, "only a known action has a pick"
        pose = forward_kinematics(np.array(self.start))
        above_pick, _ = self.action.hover_poses()
        above = np.r_[pose[:2], max(pose[2], above_pick[2]), pose[3]]
        rise = _time_parameterize([np.array(self.start), *_vertical_waypoints(above, pose[2], above[2])[1:]])
        descent = _time_parameterize(_vertical_waypoints(above_pick, above_pick[2], self.action.pick[2]))
        return [rise, *self.action.swing_legs(above, above_pick), descent]

    def paths(self) -> list[Trajectory]:
        """Return every path that the arm may take, for the limit guard."""
        ends = [forward_kinematics(np.array(self.start))]
        paths = []
        if self.action:
            paths = self.way_back()
            ends.append(forward_kinematics(paths[-1].positions[-1]))
        for pose in ends:
            above = self._raised(pose)
            paths += [_time_parameterize(_vertical_waypoints(above, pose[2], above[2])), *self._legs_home(above)]
        return paths

    def perform(self, robot: SuctionRobot) -> None:
        """Drive the robot."""
        if robot.suck(True):
            self._set_down(robot)
        robot.suck(False)
        pose = forward_kinematics(robot.joints())
        above = self._raised(pose)
        _rise(robot, above, pose[2])
        for leg in self._legs_home(above):
            robot.follow(leg)

    def _set_down(self, robot: SuctionRobot) -> None:
        if self.action:
            for leg in self.way_back()[:-1]:
                robot.follow(leg)
            _descend_to_contact(robot, self.action.hover_poses()[0], self.action.pick[2])
        else:
            pose = forward_kinematics(robot.joints())
            waypoints = [robot.joints(), *_vertical_waypoints(pose, pose[2], 0.0)[1:]]
            robot.press(_time_parameterize(waypoints, min_duration=pose[2] / _APPROACH_SPEED))

    def _raised(self, pose: Array) -> Array:
        travel_height = self.action.hover_poses()[0][2] if self.action else 0.0
        return np.r_[pose[:2], max(pose[2], PARKED[2], travel_height), pose[3]]

    def _legs_home(self, above: Array) -> list[Trajectory]:
        return self.action.swing_legs(above, _PARKED_POSE) if self.action else [_arc(above, _PARKED_POSE)]


def _time_parameterize(waypoints: Sequence[Array], min_duration: float = _MIN_DURATION) -> Trajectory:
    """Fit a smooth trajectory from rest to rest through joint waypoints, within the share of the speed limit."""
    phase = np.linspace(0, 1, _TRAJECTORY_SAMPLES)
    smoothstep = 3 * phase**2 - 2 * phase**3
    positions = CubicSpline(np.linspace(0, 1, len(waypoints)), waypoints)(smoothstep)
    peak_speed_in_unit_time = np.abs(np.diff(positions, axis=0)).max() / phase[1]
    duration = max(peak_speed_in_unit_time / (_SPEED_SHARE * MAX_SPEED), min_duration)
    return Trajectory(phase * duration, positions)


def _arc(start: Array, end: Array) -> Trajectory:
    """Interpolate between two poses in polar coordinates, so that the cup goes round the base and not past it."""
    polar_start, polar_end = ((math.hypot(x, y), math.atan2(y, x), z, yaw) for x, y, z, yaw in (start, end))
    waypoints = [
        inverse_kinematics(radius * math.cos(bearing), radius * math.sin(bearing), z, yaw)
        for radius, bearing, z, yaw in np.linspace(polar_start, polar_end, _SWING_WAYPOINTS)
    ]
    return _time_parameterize(waypoints)


def _vertical_waypoints(pose: Array, start_height: float, end_height: float) -> list[Array]:
    """Return joint waypoints between two heights, at the x, y and yaw of a pose."""
    x, y, _, yaw = pose
    return [inverse_kinematics(x, y, z, yaw) for z in np.linspace(start_height, end_height, _VERTICAL_WAYPOINTS)]


def _descend_to_contact(robot: SuctionRobot, above: Array, contact_height: float) -> None:
    """Go down fast to just above the expected contact, and then slowly until the cup or its load touches."""
    slow_from = contact_height + _APPROACH_DISTANCE
    fast = _time_parameterize(_vertical_waypoints(above, above[2], slow_from))
    slow = _time_parameterize(_vertical_waypoints(above, slow_from, 0.0), min_duration=slow_from / _APPROACH_SPEED)
    times = np.r_[fast.times, fast.times[-1] + slow.times[1:]]
    robot.press(Trajectory(times, np.r_[fast.positions, slow.positions[1:]]))


def _rise(robot: SuctionRobot, above: Array, start_height: float) -> None:
    """Go straight up from wherever the descent stopped, which is near `start_height`."""
    robot.follow(_time_parameterize([robot.joints(), *_vertical_waypoints(above, start_height, above[2])[1:]]))
