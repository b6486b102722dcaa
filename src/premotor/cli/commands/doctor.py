"""`premotor doctor`: try everything that a run needs, and say how to fix what fails."""

import json
import shutil
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from enum import StrEnum
from functools import partial
from pathlib import Path

import click

from premotor.cli.output import EXIT_FAILURE, EXIT_SUCCESS
from premotor.cli.parsing import Command
from premotor.cli.shared_options import base_url_option, json_option, model_option, model_settings_option
from premotor.core.errors import InputError, ModelError, ReplyError
from premotor.tools.model_hub import BYTES_PER_MEGABYTE, PINNED, REVISIONS, find_cached

_PACKAGE = Path(__file__).parents[2]
_SHIPPED_WEIGHTS = (
    "llm/adapter/adapter_model.safetensors",
    "llm/analyzer/adapter/adapter_model.safetensors",
    "llm/grid/adapter/adapter_model.safetensors",
    "tools/subgoals/weights/inpainter.safetensors",
    "tools/subgoals/weights/policy.safetensors",
    "tools/perception/naming/vocabulary.safetensors",
)
_PLANNER_BASE = "google/flan-t5-base"
_MODEL_TIMEOUT = 60
"""The seconds that the trial call to the model may take."""
_MAX_PLAN_CHARACTERS = 100
"""How much of the trial plan is shown."""


class Status(StrEnum):
    """How a check ended. A note is something worth knowing that does not stop a run."""

    OK = "ok"
    NOTE = "note"
    FAILED = "failed"


_Verdict = tuple[Status, str]


@dataclass(frozen=True)
class Finding:
    """The result of one check. Its fields are those of the JSON output."""

    check: str
    status: Status
    message: str


@click.command("doctor", cls=Command)
@model_option
@base_url_option
@model_settings_option
@json_option
def command(model: str | None, base_url: str | None, model_options: dict[str, object] | None, as_json: bool) -> int:
    """Check rendering, the weights, the thread storage and the model, and say how to fix what fails."""
    findings = []
    for finding in run_checks(model, base_url, model_options):
        findings.append(finding)
        if not as_json:
            print(f"{finding.status:<8}{finding.check:<18}{finding.message}", flush=True)
    if as_json:
        print(json.dumps([asdict(finding) for finding in findings]))
    return EXIT_FAILURE if any(finding.status == Status.FAILED for finding in findings) else EXIT_SUCCESS


def run_checks(
    model: str | None, base_url: str | None, model_options: dict[str, object] | None = None
) -> Iterator[Finding]:
    """Run every check, and yield each result as soon as it is known. A failure does not stop the later checks."""
    checks: dict[str, Callable[[], _Verdict]] = {
        "rendering": _check_rendering,
        "shipped weights": _check_shipped_weights,
        "base models": _check_base_models,
        "threads": _check_thread_storage,
        "model": partial(_check_model, model, base_url, model_options),
    }
    for name, check in checks.items():
        try:
            status, message = check()
        except (InputError, ModelError) as error:
            status, message = Status.FAILED, " ".join(str(error).split())
        yield Finding(name, status, message)


def _check_rendering() -> _Verdict:
    from premotor.robots.rendering.mujoco_renderer import choose_backend

    name = choose_backend()
    if name != "software":
        return Status.OK, f"OpenGL works, through {name}"
    fix = "on Debian or Ubuntu, apt install libegl1 libgl1-mesa-dri, and unset PREMOTOR_RENDER and MUJOCO_GL"
    return Status.NOTE, f"pictures are ray-cast, which works but is slower; for OpenGL {fix}"


def _check_shipped_weights() -> _Verdict:
    from safetensors import SafetensorError, safe_open

    for name in _SHIPPED_WEIGHTS:
        try:
            with safe_open(_PACKAGE / name, "numpy"):
                pass
        except (OSError, SafetensorError):
            return Status.FAILED, f"{_PACKAGE / name} is missing or damaged; install Premotor again"
    return Status.OK, f"all {len(_SHIPPED_WEIGHTS)} can be read"


def _check_base_models() -> _Verdict:
    from huggingface_hub import constants

    missing = [name for name in PINNED if not find_cached(name)]
    if not missing:
        return Status.OK, f"all are in {constants.HF_HUB_CACHE}"
    megabytes = sum(PINNED[name].megabytes for name in missing)
    cache = Path(constants.HF_HUB_CACHE).absolute()
    existing = next(folder for folder in (cache, *cache.parents) if folder.exists())
    if shutil.disk_usage(existing).free < megabytes * BYTES_PER_MEGABYTE:
        return Status.FAILED, f"{existing} has no room for {megabytes} MB of models; free some, or set HF_HOME"
    if constants.HF_HUB_OFFLINE:
        fix = "unset HF_HUB_OFFLINE, or copy them into HF_HOME"
        return Status.FAILED, f"{', '.join(missing)} must be downloaded; {fix}"
    commands = "; ".join(f"hf download {name} --revision {REVISIONS[name]}" for name in missing)
    return Status.NOTE, f"first use downloads {megabytes} MB; to do that now: {commands}"


def _check_thread_storage() -> _Verdict:
    from premotor.session.paths import ensure_writable, threads_folder
    from premotor.session.storage.folders import FolderStore
    from premotor.session.store import open_store

    store = open_store(None)
    if not isinstance(store, FolderStore):
        return Status.OK, f"the database answers, and has {len(store.records())}"
    try:
        return Status.OK, f"stored in {ensure_writable(threads_folder())}"
    except InputError as error:
        return Status.FAILED, f"{error}; set PREMOTOR_HOME to a folder of yours"


def _check_model(name: str | None, base_url: str | None, options: dict[str, object] | None) -> _Verdict:
    """Make one real call to the planner, on a table with one apple."""
    from premotor.core.objects.catalogue import catalogue
    from premotor.language.terms import write
    from premotor.llm.client import Client
    from premotor.llm.factory import create_chat_model
    from premotor.prompts import roles
    from premotor.prompts.dialogue import Source, turn

    client = Client(create_chat_model(name, base_url, _MODEL_TIMEOUT, options), _MODEL_TIMEOUT, options=options)
    if client.is_compact and not find_cached(_PLANNER_BASE):
        return Status.NOTE, "the embedded model is not tried until its base is downloaded"
    scene = {"apple_1": catalogue()["apple"].at(0.5, 0.2, id_="apple_1")}
    try:
        reply = roles.planner(client, scene, [turn(Source.USER, "move the apple to the middle")], "goals")
    except ReplyError as error:
        return Status.FAILED, f"the server answers, but {error}; choose a stronger model"
    except ModelError as error:
        fix = "check that the server runs, that --base-url ends in /v1, and the model's name and key"
        return Status.FAILED, f"{error}; {fix}" if name else str(error)
    plan = ascii(write(reply.plan))[:_MAX_PLAN_CHARACTERS]
    return Status.OK, f"{name or 'the embedded model'} planned {plan}"
