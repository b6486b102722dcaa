"""The calls that every interface makes: start a thread, send it a request, and go on with it.

They check their input first, and only then import the simulators and the models.
"""

from __future__ import annotations

import os
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError
from premotor.core.plugins import is_import_path, resolve_import_path
from premotor.prompts.dialogue import check_words
from premotor.robots.arms.names import DEFAULT, DEFAULT_SPEED, resolve_arm_name
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.extras import naming_missing_packages
from premotor.session.options import (
    PLAN_DIFFUSER_ARM,
    RunOptions,
    check_types,
    resolve_options,
    resolve_skills,
    uses_suction,
)
from premotor.session.paths import ensure_writable
from premotor.session.store import open_store

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel
    from PIL.Image import Image

    from premotor.core.scene import Scene
    from premotor.session.finished_run import OnFinish
    from premotor.session.result import Result
    from premotor.session.table_setup import TableSetup
    from premotor.session.thread_record import ThreadRecord

_DEFAULT_REPORTS = "runs"
_IMPORT_PATH_OPTIONS = ("method", "robot", "detector", "generator")


def start_request(
    person: ApprovalPolicy,
    request: str,
    options: RunOptions,
    *,
    thread: str | None = None,
    database: str | None = None,
    on_finish: OnFinish,
) -> Result:
    """Run a request on a new thread, or after the earlier requests of `thread`.

    Args:
        person: Answers questions and reviews plans.
        request: The person's words.
        options: The options of a new thread. For an existing one they must be its own, or be left out.
        thread: The id of an existing thread.
        database: A PostgreSQL URL, if threads are kept there.
        on_finish: Called once the run has ended or paused, while its world is still open. It writes the report.
    """
    request = check_words(request, "the request")
    if thread is None:
        thread = create_thread(options, database)
    else:
        check_same_options(thread, options, database)
    model = None if isinstance(options.model, str) else options.model
    return continue_thread(person, thread, request=request, model=model, database=database, on_finish=on_finish)


def continue_thread(
    person: ApprovalPolicy,
    thread: str,
    *,
    request: str = "",
    model: BaseChatModel | None = None,
    database: str | None = None,
    on_finish: OnFinish,
) -> Result:
    """Go on with a thread's latest request, or with a new `request`, which takes the place of any that is waiting.

    `model` is needed only if the thread was started with a model object. The other arguments are those of
    `start_request`.
    """
    store = open_store(database)
    record = store.record(thread)
    if request:
        request = check_words(request, "the request")
    _warm_up(record.uses_suction)
    from premotor.session import lifecycle

    with naming_missing_packages(), store.open(thread) as opened:
        return lifecycle.run_thread(opened, person, request, model, on_finish, memory=store.memory())


def create_thread(options: RunOptions, database: str | None = None) -> str:
    """Store a thread with its table and no request yet, and return its id."""
    options, table = _prepare(options)
    store = open_store(database)
    reports = ensure_writable(Path(options.out or _DEFAULT_REPORTS))
    _warm_up(uses_suction(options.method, options.arm, options.is_simulated))
    from premotor.session import lifecycle

    with naming_missing_packages():
        return lifecycle.create_thread(store, options, table, reports)


def check_run_options(options: RunOptions) -> None:
    """Raise `InputError` if the options, or the files that they name, could not start a thread."""
    _prepare(options)


def check_same_options(thread: str, options: RunOptions, database: str | None = None) -> None:
    """Raise `InputError` unless each option is the thread's own, or is left out. A model object is not compared.

    The objects folder may be at a new place, which the thread then remembers. So may the scene file, if it or the
    thread's copy of its limits has been lost.
    """
    check_types(options)
    store = open_store(database)
    if options.scene is not None:
        from premotor.session.live_limits import name_limits_file

        store.record(thread)
        with store.open(thread) as opened:
            if name_limits_file(opened, Path(options.scene)):
                options = replace(options, scene=None)
    _check_against_record(store.record(thread), replace(options, objects=None))
    if options.objects is not None:
        from premotor.session.objects_folder import move_objects

        with store.open(thread) as opened:
            move_objects(opened, options.objects)


def describe_table(
    thread: str, database: str | None = None, person: ApprovalPolicy | None = None
) -> tuple[str, Image, Scene]:
    """Look at a thread's table between requests, and return its objects in words, as a picture and as data."""
    from premotor.session import lifecycle

    with open_store(database).open(thread) as opened:
        return lifecycle.describe_table(opened, person)


def _prepare(options: RunOptions) -> tuple[RunOptions, TableSetup]:
    options = resolve_options(options)
    from premotor.session.table_setup import set_up_table

    with naming_missing_packages():
        return options, set_up_table(options)


def _warm_up(has_suction: bool) -> None:
    """Start the slow preparation that can go on while the graphs are imported."""
    if not has_suction:
        from premotor.robots.rendering.mujoco_renderer import start_probing

        start_probing()


def _check_against_record(record: ThreadRecord, options: RunOptions) -> None:
    stored = {
        **record.settings,
        "arm": record.settings.get("arm") or (PLAN_DIFFUSER_ARM if record.uses_suction else DEFAULT),
        "speed": record.settings.get("speed") or DEFAULT_SPEED,
        "method": record.method,
        "out": record.reports,
        "capture": record.capture,
        "robot": record.robot,
    }
    for name, value in options.given().items():
        if name == "model" and not isinstance(value, str):
            continue
        if isinstance(value, dict) and value == (stored.get(name) or {}):
            continue
        spellings = {str(value), os.path.realpath(str(value))}
        if name == "arm":
            spellings.add(resolve_arm_name(str(value)))
        elif name == "skills":
            spellings.add(str(resolve_skills(value)))
        elif name in _IMPORT_PATH_OPTIONS and "://" not in str(value) and is_import_path(str(value)):
            spellings.add(resolve_import_path(str(value), name))
        if str(stored.get(name)) not in spellings:
            raise InputError(f"a thread keeps the {name.replace('_', ' ')} that it was started with; leave that out")
