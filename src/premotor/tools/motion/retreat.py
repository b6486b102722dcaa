"""Plans the FR3's way home from wherever an interrupted action left it."""

import numpy as np

from premotor.core.arrays import Array
from premotor.robots.fr3.kinematics import EXTENSION_RANGE, Kinematics, clamp_extension
from premotor.robots.fr3.model import HOME
from premotor.robots.interface import Robot, Trajectory
from premotor.tools.motion.actions import EMPTY_WIDTH, Action, time_parameterize

_SAFE_HEIGHT = 0.36
"""The height to which the tool rises before it heads for home, in metres."""
_RISE_STEPS = 8
_RELEASE_MARGIN = 0.002
"""Fingers that are within this of the action's widest opening have let go of their load, in metres."""


def plan_retreat(robot: Robot, action: Action, holding: bool) -> Action:
    """Plan the way home. A load first goes back to its pick along the rehearsed path; then the hand opens and rises.

    Args:
        robot: The stopped arm. Its joints and fingers are read, and it is not moved.
        action: The action that was interrupted.
        holding: False if the hand is known to be empty.
    """
    joints = robot.joints()
    opening = max((command for command in action.commands if isinstance(command, float)), default=0.0)
    way_back: list[Trajectory] = []
    if holding and action.carries and EMPTY_WIDTH < robot.fingers() < opening - _RELEASE_MARGIN:
        way_back = _retrace(joints, action.trajectories)
        joints = way_back[-1].positions[-1]
    rise = _rise_waypoints(joints)
    release = max(opening, robot.fingers())
    go_home = time_parameterize(np.array([rise[-1], HOME]))
    return Action("retreat", [*way_back, release, time_parameterize(rise), go_home])


def _retrace(joints: Array, legs: list[Trajectory]) -> list[Trajectory]:
    """Return trajectories that lead from `joints`, which lie somewhere on the legs, back to the first leg's start."""
    distances = [np.abs(leg.positions - joints).max(axis=1) for leg in legs]
    current = int(np.argmin([leg_distances.min() for leg_distances in distances]))
    passed = legs[current].positions[: distances[current].argmin()]
    every_other_backwards = passed[::-2]
    to_leg_start = time_parameterize(np.array([joints, *every_other_backwards[:-1], legs[current].positions[0]]))
    earlier_legs = [Trajectory(leg.times, leg.positions[::-1]) for leg in reversed(legs[:current])]
    return [to_leg_start, *earlier_legs]


def _rise_waypoints(joints: Array) -> Array:
    """Return joint waypoints that lift the tool to the safe height, as nearly straight up as the arm's reach allows."""
    kinematics, waypoints = Kinematics(), [joints]
    pose = kinematics.pose(joints)
    x, y, z = pose[:3, 3]
    for height in np.linspace(z, max(z, _SAFE_HEIGHT), _RISE_STEPS + 1)[1:]:
        pose[:3, 3] = clamp_extension(np.array([x, y, height]), *EXTENSION_RANGE)
        solution, _ = kinematics.solve(pose, waypoints[-1])
        waypoints.append(solution)
    return np.array(waypoints)
