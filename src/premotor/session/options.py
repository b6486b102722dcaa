"""The options that start a thread, and their checks. Nothing heavy is imported, so that bad input fails at once."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, fields, replace
from os import PathLike, fspath
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError, suggest
from premotor.core.plugins import display_name, is_import_path, resolve_import_path
from premotor.llm.options import check_model_options
from premotor.robots.arms.names import HARDWARE_SPEED, check_speed, resolve_arm_name
from premotor.robots.drivers.addresses import resolve_driver, scheme_of
from premotor.tools.perception.detector_factory import resolve_detector_name
from premotor.tools.subgoals.generation.factory import NO_GENERATOR, resolve_generator, resolve_weights_folder

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

MULTITALK = "multitalk"
PLAN_DIFFUSER = "plan-diffuser"
PLAN_DIFFUSER_ARM = "ur5e"
METHODS = (MULTITALK, PLAN_DIFFUSER)
BASELINE_POLICIES = ("transporter", "cliport")
"""The methods of Plan Diffuser's suites that are one trained network, and no graph."""
STYLES = ("goals", "primitives")
CAMERAS = ("exact", "realistic")
DIFFUSER_OPTIONS = ("generator", "policy")
"""The options that only Plan Diffuser's suction arm takes."""
GRIPPER_OPTIONS = ("hide_meshes", "speed")
"""The options that it does not take."""

_PATH_OPTIONS = ("out", "scene", "objects", "policy", "capture", "generator", "detector", "robot", "arm")
_TEXT_OPTIONS = ("method", "base_url", "style", "camera", "analyzer_model", "analyzer_base_url")
_MAX_TIMEOUT = 86400
"""One day, in seconds."""


@dataclass(frozen=True)
class RunOptions:
    """All that a thread is started with. `premotor.run` describes the fields."""

    method: str = MULTITALK
    out: str | PathLike[str] | None = None
    scene: str | PathLike[str] | None = None
    objects: str | PathLike[str] | None = None
    seed: int = 0
    model: str | BaseChatModel | None = None
    base_url: str | None = None
    timeout: float | None = None
    style: str = "goals"
    generator: str | None = None
    policy: str | PathLike[str] | None = None
    detector: str | None = None
    capture: str | PathLike[str] | None = None
    robot: str | None = None
    camera: str | None = None
    hide_meshes: bool = False
    camera_moves: bool = True
    arm: str | PathLike[str] | None = None
    speed: float | None = None
    model_options: dict[str, object] | None = None
    analyzer_model: str | None = None
    analyzer_base_url: str | None = None
    analyzer_options: dict[str, object] | None = None
    skills: Sequence[str] = ()
    guess_names: bool = False

    @property
    def is_simulated(self) -> bool:
        """Whether the table is simulated, and not that of a capture or a robot."""
        return self.capture is None and self.robot is None

    def given(self) -> dict[str, object]:
        """Return the options that differ from their defaults. None always counts as left out."""
        values = {field.name: (getattr(self, field.name), field.default) for field in fields(self)}
        return {
            name: value
            for name, (value, default) in values.items()
            if value is not None and not _equals(value, default)
        }


def resolve_options(options: RunOptions) -> RunOptions:
    """Check the options, and make their paths absolute. No scene or capture is read.

    Raises:
        InputError: If a value is invalid, or does not go with the method or with another option.
    """
    check_types(options)
    if isinstance(options.method, str) and is_import_path(options.method):
        options = replace(options, method=resolve_import_path(options.method, "method"))
    else:
        _check_choice("method", options.method, METHODS)
    _check_choice("style", options.style, STYLES)
    check_seed(options.seed)
    check_timeout(options.timeout)
    check_speed(options.speed)
    if options.method != MULTITALK and "style" in options.given():
        raise InputError("the style applies to the method multitalk alone")
    if options.method != MULTITALK and options.analyzer_model:
        raise InputError("the analyzer model applies to the method multitalk alone")
    if options.method != MULTITALK and options.guess_names:
        raise InputError("guessing names applies to the method multitalk alone")
    if options.method == PLAN_DIFFUSER and options.skills:
        raise InputError("plan-diffuser only picks and places, and takes no skills")
    _refuse_other_arms_options(options)
    if options.camera is not None:
        check_camera(options.camera)
        if options.capture is not None or options.robot is not None:
            raise InputError("the camera option is for a simulated table; a capture or a robot has a camera of its own")
    if options.capture is not None and options.robot is not None:
        raise InputError("give a capture or a robot, not both: a robot's driver has its own camera")
    options = replace(options, **resolve_paths(options.given()))  # type: ignore[arg-type]
    options = replace(options, skills=resolve_skills(options.skills))
    if scheme := scheme_of(options.robot):
        return replace(options, arm=options.arm or scheme.arm, speed=options.speed or HARDWARE_SPEED)
    return options


def uses_suction(method: str, arm: object, is_simulated: bool = True) -> bool:
    """Return whether a run is on the simulated UR5e with a suction cup, which is Plan Diffuser's own arm.

    On any other arm, on a capture and on a robot, Plan Diffuser uses the arm's fingers.
    """
    return method == PLAN_DIFFUSER and is_simulated and (arm is None or resolve_arm_name(str(arm)) == PLAN_DIFFUSER_ARM)


def check_types(options: RunOptions) -> None:
    """Raise `InputError` if an option that names a file or a choice has a value of another type."""
    check_model_options(options.model_options)
    check_model_options(options.analyzer_options, "the analyzer options")
    for name, value in options.given().items():
        text = fspath(value) if name in _PATH_OPTIONS and isinstance(value, PathLike) else value
        if name in (*_PATH_OPTIONS, *_TEXT_OPTIONS) and not isinstance(text, str):
            expected = "a path" if name in _PATH_OPTIONS else "a string"
            raise InputError(f"{name} must be {expected}, not {type(value).__name__}")
        if isinstance(text, str) and "\0" in text:
            raise InputError(f"{name} must not hold a null character")


def resolve_paths(options: Mapping[str, object]) -> dict[str, str]:
    """Check the options that name files or code, and return them in a form that works from any folder.

    Args:
        options: Values by option name. Those that are absent or None are left out of the result.

    Raises:
        InputError: If one names something that does not exist, or a policy is given with the generator "none".
    """
    if options.get("policy") is not None and options.get("generator") == NO_GENERATOR:
        raise InputError("a policy follows a generator's pictures; name a generator, or leave that option out")
    weights = str(options["method"]) if options.get("method") in BASELINE_POLICIES else "policy"
    resolvers: dict[str, Callable[[str], str]] = {
        "objects": _absolute_path,
        "capture": _absolute_path,
        "detector": resolve_detector_name,
        "generator": resolve_generator,
        "policy": lambda folder: resolve_weights_folder(folder, weights),
        "robot": resolve_driver,
        "arm": resolve_arm_name,
    }
    return {name: resolve(str(options[name])) for name, resolve in resolvers.items() if options.get(name) is not None}


def resolve_skills(skills: object) -> list[str]:
    """Return the import paths of a user's skills in a form that works from any folder. Nothing is imported.

    Raises:
        InputError: If they are not a list of import paths.
    """
    if not isinstance(skills, list | tuple | None):
        raise InputError(
            f'skills must be a list of import paths, such as ["press.py:Press"], not {type(skills).__name__}'
        )
    return [resolve_import_path(path, "skill") for path in skills or ()]


def check_seed(seed: object) -> None:
    """Raise `InputError` unless the seed is a whole number from 0 up."""
    if not isinstance(seed, int) or seed < 0:
        raise InputError(f"the seed must be a whole number from 0 up, not {seed!r}")


def check_timeout(timeout: object) -> None:
    """Raise `InputError` unless the time-out is None, or a positive number of seconds up to one day."""
    if timeout is None:
        return
    if not (isinstance(timeout, int | float) and math.isfinite(timeout) and 0 < timeout <= _MAX_TIMEOUT):
        raise InputError(f"the time-out must be from above 0 to {_MAX_TIMEOUT} seconds, not {timeout!r}")


def check_camera(camera: object) -> None:
    """Raise `InputError` unless the value names one of the simulated cameras."""
    _check_choice("camera", camera, CAMERAS)


def _equals(value: object, default: object) -> bool:
    """Only plain values are compared, since an array's `==` gives no single answer."""
    if isinstance(value, tuple | list):
        return not value and default == ()
    return isinstance(value, str | int | float) and value == default


def _check_choice(name: str, value: object, choices: Sequence[str]) -> None:
    if value not in choices:
        raise InputError(f'no {name} "{value}"; {suggest(str(value), choices)}')


def _refuse_other_arms_options(options: RunOptions) -> None:
    has_suction = uses_suction(options.method, options.arm, options.is_simulated)
    for name in GRIPPER_OPTIONS if has_suction else DIFFUSER_OPTIONS:
        if name not in options.given():
            continue
        refusal = f"the method {display_name(options.method)} takes no {name.replace('_', ' ')} option"
        if options.method != PLAN_DIFFUSER:
            raise InputError(f"{refusal}, which is for Plan Diffuser")
        if has_suction:
            raise InputError(f"{refusal} on its own arm, which has a suction cup; choose another arm")
        raise InputError(f"{refusal} on an arm with fingers; its networks know only the simulated suction arm")


def _absolute_path(path: str) -> str:
    return str(Path(path).expanduser().resolve())
