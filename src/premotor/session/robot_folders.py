"""Where each robot's lock and state are kept, and stop requests to the clients that hold those locks."""

import hashlib
import inspect
from pathlib import Path

from premotor.core.errors import InputError
from premotor.core.plugins import load_object
from premotor.robots.drivers.checked_robot import CheckedRobot
from premotor.robots.drivers.loading import connect_driver
from premotor.session.paths import ensure_writable, home
from premotor.session.storage.thread import is_thread_id
from premotor.tools.supervision.robot_lock import HOLDER_FILE, RobotLock, read_holder, request_stop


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
    """Return the folder of the robot whose driver has this import path."""
    return folder_of_driver(load_object(driver_path, "robot"))


def open_driver(path: str) -> CheckedRobot:
    """Return the driver at an import path. It is not started while another client is using the robot.

    Raises:
        InputError: If it cannot be loaded, or the robot is in use.
        RobotError: If it does not start.
    """
    with RobotLock(folder_of_path(path), "a client that is connecting"):
        return connect_driver(path)


def stop_robots(thread: str | None) -> list[str]:
    """Ask one thread, or all clients, to stop their arms. Return a description of each that was running.

    Raises:
        InputError: If `thread` cannot be a thread's id.
    """
    if thread is not None and not is_thread_id(thread):
        raise InputError(f"{thread!r} is not a thread's id")
    # A driver's folder is under `robots`. A simulated robot uses its thread's, wherever that is kept.
    holders = {file.parent: read_holder(file.parent) for file in home().glob(f"*/*/{HOLDER_FILE}")}
    return [
        holder
        for folder, holder in holders.items()
        if (thread is None or holder.startswith(f"thread {thread} ")) and request_stop(folder)
    ]
