"""Takes the FR3 home from wherever an action left it."""

import numpy as np

from premotor.core.arrays import Array
from premotor.robots.fr3.kinematics import STRETCH, Kinematics, within_stretch
from premotor.robots.fr3.model import HOME
from premotor.robots.interface import Robot, Trajectory
from premotor.tools.motion.actions import EMPTY, Action, time_parameterize

_SAFE_HEIGHT = 0.36
_CARRYING_MARGIN = 0.002


def retreat(robot: Robot, action: Action, holding: bool) -> Action:
    """A load goes back to its pick along the rehearsed path. Then the hand opens, rises and goes home."""
    joints, commands = robot.joints(), list[Trajectory | float]()
    opening = max((command for command in action.commands if isinstance(command, float)), default=0.0)
    if holding and action.carries and EMPTY < robot.fingers() < opening - _CARRYING_MARGIN:
        commands += _retraced(joints, [command for command in action.commands if isinstance(command, Trajectory)])
        joints = commands[-1].positions[-1] if commands else joints  # type: ignore[union-attr]
    risen = _rising(joints)
    return Action(
        "retreat",
        [
            *commands,
            max(opening, robot.fingers()),
            time_parameterize(risen),
            time_parameterize(np.array([risen[-1], HOME])),
        ],
    )


def _retraced(joints: Array, legs: list[Trajectory]) -> list[Trajectory]:
    distances = [np.abs(leg.positions - joints).max(axis=1) for leg in legs]
    at = int(np.argmin([each.min() for each in distances]))
    passed = legs[at].positions[: distances[at].argmin()][::-2]
    back = [time_parameterize(np.array([joints, *passed[:-1], legs[at].positions[0]]))]
    return back + [Trajectory(leg.times, leg.positions[::-1]) for leg in reversed(legs[:at])]


def _rising(joints: Array) -> Array:
    kinematics, waypoints = Kinematics(), [joints]
    pose = kinematics.pose(joints)
    start = pose[:3, 3].copy()
    for height in np.linspace(start[2], max(start[2], _SAFE_HEIGHT), 9)[1:]:
        pose[:3, 3] = within_stretch(np.r_[start[:2], height], *STRETCH)
        waypoints.append(kinematics.solve(pose, waypoints[-1])[0])
    return np.array(waypoints)
