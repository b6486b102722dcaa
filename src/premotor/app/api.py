"""`premotor.run` and `premotor.resume`. They check their input before anything heavy is imported."""

from __future__ import annotations

import math
from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING, Any

from premotor.app import store
from premotor.app.people import Scripted
from premotor.app.result import Result
from premotor.errors import InputError, suggest
from premotor.prompts.dialogue import check_words

if TYPE_CHECKING:
    from langchain_core.language_models import BaseChatModel

METHODS = ("multitalk",)
STYLES = ("goals", "primitives")


def run(
    request: str,
    method: str = "multitalk",
    *,
    scene: str | PathLike[str] | None = None,
    seed: int = 0,
    model: str | BaseChatModel | None = None,
    base_url: str | None = None,
    timeout: float | None = None,
    style: str = "goals",
    approve: bool = False,
    answers: Sequence[str] = (),
    out: str | PathLike[str] | None = None,
) -> Result:
    """Plan a request on a simulated table and, if `approve` is true and the plan passes every check, carry it out.

    `answers` serve the planner's questions in turn. A run that lacks an answer or the approval stops with
    `needs_answer` or `needs_approval`, and `resume` continues it. Raises `InputError` for bad input.
    """
    options = {"scene": scene, "seed": seed, "model": model, "base_url": base_url, "timeout": timeout, "style": style}
    return start(Scripted(approve, answers), request, method, out, **options)


def resume(
    thread: str,
    *,
    approve: bool = False,
    answers: Sequence[str] = (),
    reject: str | None = None,
    model: BaseChatModel | None = None,
) -> Result:
    """Continue a thread. `reject` turns down the waiting plan: with a reason the planner tries again, with "" it ends.

    `model` is needed only if the run was given a model object, which cannot be stored.
    """
    return proceed(Scripted(approve, answers, reject), thread, model)


def start(person: Scripted, request: str, method: str, out: str | PathLike[str] | None, **options: Any) -> Result:
    request = check_words(request, "the request")
    for what, value, valid in (("method", method, METHODS), ("style", options["style"], STYLES)):
        if value not in valid:
            raise InputError(f'no {what} "{value}"; {suggest(str(value), valid)}')
    check_options(options["seed"], options["timeout"])
    from premotor.envs.scene_file import read_scene, seeded_scene

    things = seeded_scene(options["seed"]) if options["scene"] is None else read_scene(Path(options["scene"]))
    reports = store.writable(Path(out or "runs"))
    from premotor.app import session

    return session.start(person, request, things, reports, {k: v for k, v in options.items() if v is not None})


def proceed(person: Scripted, thread: str, model: BaseChatModel | None = None) -> Result:
    folder = store.find(thread)
    from premotor.app import session

    return session.proceed(person, folder, model)


def check_options(seed: Any, timeout: Any) -> None:
    if not isinstance(seed, int) or seed < 0:
        raise InputError(f"the seed must be a whole number from 0 up, not {seed!r}")
    if timeout is not None and not (
        isinstance(timeout, int | float) and math.isfinite(timeout) and 0 < timeout <= 86400
    ):
        raise InputError(f"the time-out must be from above 0 to 86400 seconds, not {timeout!r}")
