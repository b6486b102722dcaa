"""`premotor.run` and `premotor.resume`. They check their input before anything heavy is imported."""

from __future__ import annotations

import math
import os
from collections.abc import Callable, Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from premotor.core.errors import InputError, suggest
from premotor.prompts.dialogue import check_words
from premotor.robots.drivers.loading import checked_driver
from premotor.session import store
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.result import Result
from premotor.tools.perception.detector_factory import checked_detector
from premotor.tools.subgoals.generation.factory import checked_folder, checked_generator

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

    from premotor.session.table_setup import Table

METHODS = ("multitalk", "plan-diffuser")
STYLES = ("goals", "primitives")
CAMERAS = ("exact", "realistic")
DIFFUSER_OPTIONS = ("generator", "policy")
PART_OPTIONS = ("objects", "detector", *DIFFUSER_OPTIONS)


def run(
    request: str,
    method: str = "multitalk",
    *,
    scene: str | PathLike[str] | None = None,
    objects: str | PathLike[str] | None = None,
    seed: int = 0,
    model: str | BaseChatModel | None = None,
    base_url: str | None = None,
    timeout: float | None = None,
    style: str = "goals",
    generator: str | None = None,
    policy: str | PathLike[str] | None = None,
    approve: bool = False,
    answers: Sequence[str] = (),
    out: str | PathLike[str] | None = None,
    thread: str | None = None,
    database: str | None = None,
    detector: str | None = None,
    capture: str | PathLike[str] | None = None,
    robot: str | None = None,
    camera: str | None = None,
    hide_meshes: bool = False,
) -> Result:
    """Plan a request and, if `approve` is true and the plan passes every check, carry it out.

    `answers` serve the planner's questions in turn. A run that lacks an answer or the approval stops with
    `needs_answer` or `needs_approval`, and `resume` continues it. Raises `InputError` for bad input.

    With `thread`, the request follows that thread's earlier ones, on its table and with its settings. `database` is a
    PostgreSQL URL, for threads that are kept there.

    The table is simulated, unless it is the `capture` folder's or that of the `robot` driver, "package.module:Class".
    A simulated FR3's `camera` is "exact" or "realistic". With `hide_meshes`, perception and the twin use no model of
    any object.
    """
    options = {"scene": scene, "seed": seed, "model": model, "base_url": base_url, "timeout": timeout, "style": style}
    options |= {"objects": objects, "generator": generator, "policy": policy, "detector": detector}
    options |= {"capture": capture, "robot": robot, "camera": camera, "hide_meshes": hide_meshes or None}
    return start(ApprovalPolicy(approve, answers), request, method, out, thread, database, **options)


def resume(
    thread: str,
    *,
    approve: bool = False,
    answers: Sequence[str] = (),
    reject: str | None = None,
    edit: str | None = None,
    model: BaseChatModel | None = None,
    database: str | None = None,
) -> Result:
    """Continue a thread. `reject` turns down the waiting plan: with a reason the planner tries again, with "" it ends.

    `edit` changes one of Plan Diffuser's steps, as in "2: use the blue bowl" or "2: 0.4, 0.1 -> 0.6, -0.2".
    `model` is needed only if the run was given a model object, which cannot be stored.
    """
    return proceed(ApprovalPolicy(approve, answers, reject, edit), thread, model, database)


def start(
    person: ApprovalPolicy,
    request: str,
    method: str,
    out: Any,
    thread: str | None,
    database: str | None,
    **options: Any,
) -> Result:
    request, model = check_words(request, "the request"), options["model"]
    if thread is None:
        thread = create(method, out, database, **options)
    else:
        refuse_changes(store.at(database).record(thread), {**options, "method": method, "out": out})
    return proceed(person, thread, None if isinstance(model, str) else model, database, request)


def refuse_changes(record: store.Record, options: dict[str, Any]) -> None:
    """A thread's options may be given again, or left at their defaults. A model object is not compared."""
    defaults = {"method": "multitalk", "seed": 0, "style": "goals"}
    stored = {**record["settings"], "method": record["method"], "out": record["reports"]}
    for name, value in options.items():
        if value in (None, defaults.get(name)) or (name == "model" and not isinstance(value, str)):
            continue
        if name == "robot":
            value = checked_driver(value)
        if str(stored.get(name)) not in (str(value), os.path.realpath(str(value))):
            raise InputError(f"a thread keeps the {name.replace('_', ' ')} that it was started with; leave that out")


def checked(method: str, **options: Any) -> tuple[Table, dict[str, Any]]:
    """The table, and the options that were given."""
    options = {"camera": None, "hide_meshes": None} | options
    for what, value, valid in (("method", method, METHODS), ("style", options["style"], STYLES)):
        if value not in valid:
            raise InputError(f'no {what} "{value}"; {suggest(str(value), valid)}')
    check_options(options["seed"], options["timeout"])
    if method == "multitalk":
        refuse_options(options, DIFFUSER_OPTIONS, "the method multitalk")
    elif options["style"] != "goals":
        raise InputError("the style applies to the method multitalk alone")
    else:
        refuse_options(options, ("capture", "robot", "camera", "hide_meshes"), "the method plan-diffuser")
    check_camera(options["camera"] or CAMERAS[0])
    if options["camera"] is not None and (options["capture"] is not None or options["robot"] is not None):
        raise InputError("the camera option is for a simulated table; a capture or a robot has a camera of its own")
    if options["capture"] is not None and options["robot"] is not None:
        raise InputError("give a capture or a robot, not both: a robot's driver has its own camera")
    options |= checked_options(options)
    from premotor.session.table_setup import table

    found = table(method, *(options[name] for name in ("scene", "seed", "objects", "capture", "robot")))
    return found, {name: value for name, value in options.items() if value is not None}


def create(method: str, out: str | PathLike[str] | None, database: str | None, **options: Any) -> str:
    """A new thread's id."""
    table, given = checked(method, **options)
    kept, reports = store.at(database), store.writable(Path(out or "runs"))
    from premotor.session import lifecycle

    return lifecycle.create(kept, method, table, reports, given)


def refuse_options(options: dict[str, Any], names: Sequence[str], user: str) -> None:
    if given := [name for name in names if options[name] is not None]:
        owner = ", which is for Plan Diffuser" * (given[0] in DIFFUSER_OPTIONS)
        raise InputError(f"{user} takes no {given[0].replace('_', ' ')} option{owner}")


def checked_options(options: dict[str, Any]) -> dict[str, Any]:
    """Those that name files, made absolute, since a later resume may start elsewhere."""
    checks: dict[str, Callable[[str], str]] = {
        **dict.fromkeys(("objects", "capture"), lambda folder: str(Path(folder).expanduser().resolve())),
        "detector": checked_detector,
        "generator": checked_generator,
        "policy": lambda folder: checked_folder(folder, "policy"),
        "robot": checked_driver,
    }
    if options.get("method") == "transporter":
        checks["policy"] = lambda folder: checked_folder(folder, "transporter")
    return {name: check(str(options[name])) for name, check in checks.items() if options.get(name) is not None}


def proceed(
    person: ApprovalPolicy, thread: str, model: Any = None, database: str | None = None, request: str = ""
) -> Result:
    (kept := store.at(database)).record(thread)
    request = request and check_words(request, "the request")
    from premotor.session import lifecycle

    return lifecycle.proceed(person, kept, thread, model, request)


def check_camera(camera: Any) -> None:
    if camera not in CAMERAS:
        raise InputError(f'no camera "{camera}"; {suggest(str(camera), CAMERAS)}')


def check_options(seed: Any, timeout: Any) -> None:
    if not isinstance(seed, int) or seed < 0:
        raise InputError(f"the seed must be a whole number from 0 up, not {seed!r}")
    if timeout is not None and not (
        isinstance(timeout, int | float) and math.isfinite(timeout) and 0 < timeout <= 86400
    ):
        raise InputError(f"the time-out must be from above 0 to 86400 seconds, not {timeout!r}")
