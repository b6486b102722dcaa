"""Loads a user's driver, and checks all that it returns."""

from __future__ import annotations

import importlib
import inspect
import sys
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from premotor.core.errors import InputError, RobotError

if TYPE_CHECKING:
    from premotor.core.arrays import Array
    from premotor.robots.interface import Frame, Trajectory

METHODS = ("joints", "observe", "follow", "stop", "grip", "fingers")
ARRIVED = 0.03
"""Radians from a trajectory's ends, within which the arm must start and finish."""


def checked_driver(name: str) -> str:
    """`package.module:Class`, or `FILE.py:Class`. A module under the working folder is stored with that folder."""
    module, _, class_ = str(name).rpartition(":")
    is_file = module.endswith(".py")
    if not class_.isidentifier() or not (is_file or all(part.isidentifier() for part in module.split("."))):
        raise InputError(f'the robot "{name}" must look like package.module:Class')
    if is_file and not Path(module).is_file():
        raise InputError(f"{module}: no such file")
    if is_file:
        return f"{Path(module).resolve().parent}|{Path(module).stem}:{class_}"
    top = module.partition(".")[0]
    return f"{Path.cwd()}|{name}" if Path(top).is_dir() or Path(f"{top}.py").is_file() else name


@cache
def connected(name: str) -> Checked:
    """A process makes one instance of each driver, with no arguments."""
    folder, _, rest = name.rpartition("|")
    module, _, class_ = rest.partition(":")
    if folder and folder not in sys.path:
        sys.path.append(folder)
    try:
        driver = getattr(importlib.import_module(module), class_)
    except (Exception, SystemExit) as error:  # The user's module may fail in any way.
        raise InputError(f"cannot load the robot {rest}: {_cause(error)}") from error
    if absent := [method for method in METHODS if not callable(getattr(driver, method, None))]:
        raise InputError(f"the robot {rest} lacks {', '.join(absent)}; docs/own-table.md lists the methods")
    if waiting := [method for method in METHODS if inspect.iscoroutinefunction(getattr(driver, method))]:
        raise InputError(f"the robot {rest} has an async {waiting[0]}(); each method must block until it has finished")
    try:
        return Checked(driver())
    except (Exception, SystemExit) as error:
        raise RobotError(f"the robot {rest} did not start: {_cause(error)}") from error


def _cause(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:300]


class Checked:
    """A `Robot` that raises `RobotError` for any fault of its driver, and for any answer that cannot be right."""

    def __init__(self, driver: Any) -> None:
        self.driver = driver

    def joints(self) -> Array:
        import numpy as np

        found = self._call("joints", convert=lambda joints: np.array(joints, float))
        if found.shape != (7,) or not (np.abs(found) < 4.6).all():
            raise RobotError(
                f"the driver's joints() must give 7 angles in radians, not {found.round(2).tolist()}"[:200]
            )
        return np.array(found)

    def observe(self) -> Frame:
        from premotor.robots.calibration.table_plane import levelled

        try:
            return levelled(self._call("observe", convert=_frame)).frame
        except InputError as error:
            raise RobotError(f"the driver's observe() gave a frame that cannot be right: {error}") from error

    def follow(self, trajectory: Trajectory) -> None:
        if abs(self.joints() - trajectory.positions[0]).max() > ARRIVED:
            raise RobotError("the arm is not where the trajectory starts")
        self._call("follow", trajectory)
        if (miss := abs(self.joints() - trajectory.positions[-1]).max()) > ARRIVED:
            self.stop()
            raise RobotError(
                f"the driver's follow() returned with a joint {miss:.2f} rad from the trajectory's end; "
                "it must wait for the arm, or else the arm has hit something"
            )

    def stop(self) -> None:
        self._call("stop")

    def grip(self, width: float) -> float:
        return self._width("grip", width)

    def fingers(self) -> float:
        return self._width("fingers")

    def _width(self, method: str, *args: float) -> float:
        width: Any = self._call(method, *args, convert=lambda found: None if found is None else float(found))
        if width is None or not -0.002 <= width <= 0.085:
            raise RobotError(f"the driver's {method}() must give the fingers' width, 0 to 0.08 metres, not {width}")
        return float(width)

    def _call(self, method: str, *args: Any, convert: Any = lambda value: value) -> Any:
        try:
            return convert(getattr(self.driver, method)(*args))
        except (Exception, SystemExit) as error:  # Any failure must end the run with the arm stopped.
            if method == "follow":
                self.stop()
            raise RobotError(f"the driver's {method}() failed: {_cause(error)}") from error


def _frame(given: Any) -> Frame:
    import numpy as np

    from premotor.robots.cameras.poses import pose_fault
    from premotor.robots.interface import Frame

    rgb, depth = np.asarray(given.rgb), np.nan_to_num(np.asarray(given.depth, np.float32), posinf=0, neginf=0)
    if rgb.dtype != np.uint8 or depth.ndim != 2 or rgb.shape != (*depth.shape, 3):
        raise ValueError("rgb must be H x W x 3 in uint8, and depth H x W")
    frame = Frame(
        rgb, depth, np.array(given.intrinsics, float).reshape(3, 3), np.array(given.pose, float).reshape(4, 4)
    )
    if fault := pose_fault(frame.pose) if np.isfinite(frame.pose).all() else "the pose is not finite":
        raise ValueError(fault)
    return frame
