"""Joins a stored thread to its simulated world and its model, runs the graph, and writes the report."""

import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from langchain_core.language_models import BaseChatModel

from premotor.app import store, worlds
from premotor.app.people import Scripted
from premotor.app.report import write_report
from premotor.app.result import Result
from premotor.envs import rendering
from premotor.errors import InputError
from premotor.graphs.state import Settings
from premotor.graphs.thread import converse
from premotor.models.client import Client
from premotor.models.embedded import EmbeddedModel
from premotor.models.factory import chat_model
from premotor.scene import SceneObject
from premotor.tools.executor import has_moved

_OBJECT = "a model object"


def start(
    person: Scripted, request: str, method: str, things: list[SceneObject], reports: Path, options: dict[str, Any]
) -> Result:
    given = options.get("model")
    if not isinstance(given, str | BaseChatModel | None):
        raise InputError(f"model must be a name or a LangChain chat model, not {type(given).__name__}")
    if "scene" in options:
        options["scene"] = str(options["scene"])
    if isinstance(given, BaseChatModel):
        model, options["model"] = given, _OBJECT
    else:
        model = _named(Settings(**options))
        if given and isinstance(model, EmbeddedModel) and ":" in given:
            options["model"] = f"embedded:{model.adapter}"  # A later resume may start in another folder.
    if method == "multitalk":
        rendering.backend()
    settings = Settings(**options)
    folder = store.create({"request": request, "method": method, "settings": asdict(settings), "reports": str(reports)})
    worlds.create(method, things, settings, folder)
    return proceed(person, folder, model)


def proceed(person: Scripted, folder: Path, model: BaseChatModel | None) -> Result:
    record = store.record(folder)
    settings = Settings(**record["settings"])
    if model is None and settings.model == _OBJECT:
        raise InputError(f"thread {folder.name} was started with {_OBJECT}; pass it to premotor.resume as model=")
    if person.is_editing and record["method"] == "multitalk":
        raise InputError("only a plan-diffuser plan has steps to edit; reject this one with a reason instead")
    client = Client(model or _named(settings), settings.timeout)
    reports = store.writable(Path(record["reports"]))
    try:
        with FileLock(folder / "lock", timeout=0):
            person.begin(folder.name)
            cell, truth = worlds.reopen(record["method"], settings, client, folder)
            state = converse(cell, person, record["request"], settings)
    except Timeout as error:
        raise InputError(f"thread {folder.name} is running in another process") from error
    outcome, message = state["outcome"], state["message"]
    result = Result(
        outcome,
        f"{message} {person.how_to_resume(folder.name, outcome)}" if outcome.startswith("needs_") else message,
        folder.name,
        has_moved(cell.ledger),
        state["plan"],
        [{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]],
        truth.before(cell.robot),
        truth.after(cell.robot),
        state["usage"],
        state["seconds"],
        str(reports / f"{folder.name}.html"),
    )
    person.watch("report", state)
    started = time.perf_counter()
    write_report(result, state, cell)
    result.seconds["report"] = round(time.perf_counter() - started, 3)
    return result


def _named(settings: Settings) -> BaseChatModel:
    return chat_model(settings.model, settings.base_url, settings.timeout)
