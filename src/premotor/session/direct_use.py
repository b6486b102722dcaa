"""A supervisor for a robot object that a caller hands over, with no thread: for `premotor.parts` and `conform`."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import cast
from weakref import WeakKeyDictionary

from premotor.core.errors import InputError
from premotor.core.limits import NO_LIMITS, Limits
from premotor.envs.mujoco.world import FrankaWorld
from premotor.robots.drivers.checked_robot import CheckedRobot
from premotor.robots.drivers.loading import ROBOT_METHODS
from premotor.robots.interface import Robot
from premotor.session.robot_folders import folder_of_driver
from premotor.tools.motion.actions import Action
from premotor.tools.supervision.arm_rules import GripperRules
from premotor.tools.supervision.supervisor import RobotSite, Supervisor

_SIMULATORS: WeakKeyDictionary[FrankaWorld, TemporaryDirectory[str]] = WeakKeyDictionary()
"""Each simulator is a robot of its own, whose folder lasts as long as it does."""


@contextmanager
def supervise(
    robot: object, client: str, limits: Callable[[], Limits] = lambda: NO_LIMITS
) -> Iterator[Supervisor[Action]]:
    """Hold a robot under a supervisor. It has the lock and the state that any thread on the same driver has.

    Args:
        robot: An instance of a driver.
        client: What others are told holds the robot.
        limits: Returns the safety limits as they are now.

    Raises:
        InputError: If the object is not a robot, or is in use.
    """
    if absent := [method for method in ROBOT_METHODS if not callable(getattr(robot, method, None))]:
        raise InputError(f"{type(robot).__name__} is not a robot: it lacks {', '.join(absent)}")
    with TemporaryDirectory() as scratch:
        site = RobotSite(_folder_of(robot), Path(scratch) / "ledger.sqlite", client)
        supervisor = Supervisor(CheckedRobot(cast(Robot, robot)), GripperRules(), site, limits)
        with supervisor.hold():
            yield supervisor


def _folder_of(robot: object) -> Path:
    if not isinstance(robot, FrankaWorld):
        return folder_of_driver(robot)
    if robot not in _SIMULATORS:
        _SIMULATORS[robot] = TemporaryDirectory()
    return Path(_SIMULATORS[robot].name)
