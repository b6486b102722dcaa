"""Loads and starts a user's driver. This module is light, so that a wrong name is reported at once."""

import inspect
from functools import cache

from premotor.core.errors import InputError, RobotError
from premotor.core.plugins import describe_exception, display_name, load_object, resolve_import_path
from premotor.robots.drivers.checked_robot import CheckedRobot

ROBOT_METHODS = ("joints", "observe", "follow", "stop", "grip", "fingers")
"""The methods of `Robot`, all of which a driver must have."""


def resolve_driver(name: str) -> str:
    """Check the form of a driver's name, and make it independent of the working folder. Nothing is imported.

    Args:
        name: `package.module:Class` or `FILE.py:Class`.

    Raises:
        InputError: If the name has neither form, or the file does not exist.
    """
    return resolve_import_path(name, "robot")


@cache
def connect_driver(path: str) -> CheckedRobot:
    """Import a driver and instantiate it with no arguments. A process makes one instance of each driver.

    Args:
        path: The result of `resolve_driver`.

    Raises:
        InputError: If the class cannot be imported, lacks one of the methods, or has one that is async.
        RobotError: If its constructor fails.
    """
    driver_class, name = load_object(path, "robot"), display_name(path)
    if missing := [method for method in ROBOT_METHODS if not callable(getattr(driver_class, method, None))]:
        raise InputError(f"the robot {name} lacks {', '.join(missing)}; docs/own-table.md lists the methods")
    for method in ROBOT_METHODS:
        if inspect.iscoroutinefunction(getattr(driver_class, method)):
            raise InputError(f"the robot {name} has an async {method}(); each method must block until it has finished")
    if not callable(driver_class):
        raise InputError(f"the robot {name} is an instance; name its class")
    try:
        return CheckedRobot(driver_class())
    except (Exception, SystemExit) as error:  # The user's constructor may fail in any way.
        raise RobotError(f"the robot {name} did not start: {describe_exception(error)}") from error
