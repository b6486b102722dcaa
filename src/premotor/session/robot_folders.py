"""Where each robot's lock and state are kept, and stop requests to the clients that hold those locks."""

import hashlib
import inspect
import os
import time
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError
from premotor.core.files import write_atomically
from premotor.core.plugins import load_object
from premotor.robots.arms.names import HARDWARE_SPEED, check_speed, resolve_arm_name
from premotor.robots.drivers.addresses import scheme_of
from premotor.session.paths import ensure_writable, home
from premotor.session.storage.thread import is_thread_id
from premotor.tools.supervision.robot_lock import HOLDER_FILE, RobotLock, read_holder, request_stop

if TYPE_CHECKING:
    from premotor.robots.arms.model import ArmModel
    from premotor.robots.drivers.checked_robot import CheckedRobot

_STOP_FILE = "last-stop"
"""Under `PREMOTOR_HOME`: the time of the latest request to stop, in nanoseconds, and any thread that it named."""
_CLOCK_SLACK = 2.0
"""Seconds by which the system may misreport when a process began."""


def folder_of_driver(driver: object) -> Path:
    """Return the folder of the robot behind a driver's class or instance.

    It follows from the driver's attribute `robot_id` if it has one, and otherwise from the class's file and name.
    """
    if isinstance(robot_id := getattr(driver, "robot_id", None), str):
        return ensure_writable(home() / "robots" / f"id-{hashlib.sha256(robot_id.encode()).hexdigest()[:12]}")
    driver_class = driver if isinstance(driver, type) else type(driver)
    name = driver_class.__qualname__
    methods = (getattr(driver_class, method, None) for method in ("__init__", "follow"))
    code = next((inspect.unwrap(method).__code__ for method in methods if inspect.isfunction(method)), None)
    source = Path(code.co_filename).resolve() if code else getattr(driver_class, "__module__", "")
    digest = hashlib.sha256(f"{source}:{name}".encode()).hexdigest()[:12]
    return ensure_writable(home() / "robots" / f"{name.rpartition('.')[2]}-{digest}")


def folder_of_path(driver_path: str) -> Path:
    """Return the folder of the robot whose driver has this import path or address. Options do not count."""
    if scheme_of(driver_path):
        scheme, _, address = driver_path.partition("?")[0].partition("://")
        address = os.path.realpath(address) if scheme == "so101" else address  # A serial port has several names.
        digest = hashlib.sha256(address.strip("/").lower().encode()).hexdigest()[:12]
        return ensure_writable(home() / "robots" / f"{scheme}-{digest}")
    return folder_of_driver(load_object(driver_path, "robot"))


def open_driver(path: str, arm: "ArmModel | None" = None, calibrated: bool = True) -> "CheckedRobot":
    """Return a running driver. It is not started while another client is using the robot.

    Args:
        path: Its import path or its address.
        arm: The arm that it drives. By default it is `load_robot_arm(path)`.
        calibrated: Whether the cameras must have their calibrations.

    Raises:
        InputError: If it cannot be loaded, or the robot is in use.
        RobotError: If it does not start.
    """
    from premotor.robots.drivers.loading import connect_driver

    arm, folder = arm or load_robot_arm(path), folder_of_path(path)
    with RobotLock(folder, "a client that is connecting"):
        return connect_driver(path, arm, folder, calibrated)


def load_robot_arm(robot: str | None, arm: str | None = None, speed: float | None = None) -> "ArmModel":
    """Load the arm that the options `--robot`, `--arm` and `--speed` select, with the defaults of a built-in driver.

    Raises:
        InputError: If an option or the arm's file is wrong.
    """
    check_speed(speed)
    if scheme := scheme_of(robot):
        arm, speed = arm or scheme.arm, speed or HARDWARE_SPEED
    name = arm and resolve_arm_name(arm)
    from premotor.robots.arms.loading import load_arm

    return load_arm(name).with_speed(speed)


def stop_robots(thread: str | None) -> list[str]:
    """Ask one thread, or all clients, to stop their arms. Return a description of each that was running.

    Raises:
        InputError: If `thread` cannot be a thread's id.
    """
    if thread is not None and not is_thread_id(thread):
        raise InputError(f"{thread!r} is not a thread's id")
    if home().is_dir():
        with suppress(InputError):  # The arms that are moving must still be stopped.
            write_atomically(home() / _STOP_FILE, f"{time.time_ns()} {thread or ''}", durable=False)
    # A driver's folder is under `robots`. A simulated robot uses its thread's, wherever that is kept.
    holders = {file.parent: read_holder(file.parent) for file in home().glob(f"*/*/{HOLDER_FILE}")}
    return [
        holder
        for folder, holder in holders.items()
        if (thread is None or holder.startswith(f"thread {thread} ")) and request_stop(folder)
    ]


def was_stopped_since(thread: str, time_ns: int) -> bool:
    """Return whether any process has asked a thread to stop since a time, even while that held no robot."""
    try:
        stamp, _, named = (home() / _STOP_FILE).read_text(encoding="utf-8", errors="replace").partition(" ")
    except OSError:
        return False
    return stamp.isdecimal() and int(stamp) >= time_ns and named in ("", thread)


def is_driving(thread: str) -> bool:
    """Return whether a live process on this machine holds a robot for a thread."""
    import psutil

    for file in home().glob(f"*/*/{HOLDER_FILE}"):
        if (holder := read_holder(file.parent)).startswith(f"thread {thread} "):
            # A killed process leaves its file behind, and a later one may get its id.
            with suppress(psutil.Error, OSError, ValueError):
                process = psutil.Process(int(holder.rpartition(" ")[2]))
                if (
                    process.status() != psutil.STATUS_ZOMBIE
                    and process.create_time() < file.stat().st_mtime + _CLOCK_SLACK
                ):
                    return True
    return False
