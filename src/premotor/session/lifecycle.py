"""Joins a stored thread to its simulated world and its model, runs the graph, and writes the report."""

import time
from dataclasses import asdict
from pathlib import Path
from typing import Any

from langchain_core.language_models import BaseChatModel
from PIL.Image import Image

from premotor.core.errors import InputError
from premotor.graphs.runner import converse
from premotor.graphs.state import Settings
from premotor.graphs.workcells import FrankaCell
from premotor.language.responses import inventory
from premotor.llm.client import Client
from premotor.llm.embedded import EmbeddedModel
from premotor.llm.factory import chat_model
from premotor.reports.run_report import write_report
from premotor.robots.drivers.loading import connected
from premotor.robots.rendering import mujoco_renderer
from premotor.session import assembly, store
from premotor.session.approval_policy import ApprovalPolicy
from premotor.session.result import Result
from premotor.session.table_setup import Table
from premotor.tools.motion.executor import count_sent
from premotor.tools.motion.export import export

_OBJECT = "a model object"


def create(kept: store.Store, method: str, table: Table, reports: Path, options: dict[str, Any]) -> str:
    """A thread with its table, and no request yet."""
    rig = {name: options.pop(name) for name in ("capture", "robot") if name in options}
    given = options.get("model")
    if not isinstance(given, str | BaseChatModel | None):
        raise InputError(f"model must be a name or a LangChain chat model, not {type(given).__name__}")
    if "scene" in options:
        options["scene"] = str(options["scene"])
    if isinstance(given, BaseChatModel):
        options["model"] = _OBJECT
    elif isinstance(model := _named(Settings(**options)), EmbeddedModel) and given and ":" in given:
        options["model"] = f"embedded:{model.adapter}"  # A later resume may start in another folder.
    if method == "multitalk":
        mujoco_renderer.backend()
    if "robot" in rig:
        connected(rig["robot"])
    settings = Settings(**options)
    with kept.open(store.new_id()) as thread:
        assembly.create(method, table, settings, thread.folder)
        thread.note(request="", number=0, method=method, settings=asdict(settings), reports=str(reports), **rig)
        return str(thread.folder.name)


def glance(kept: store.Store, name: str) -> tuple[str, Image]:
    """What a new thread's table holds, in words and as a picture, for a person who has yet to speak."""
    with kept.open(name) as thread:
        record = thread.record()
        cell, _ = assembly.reopen(record, Client(EmbeddedModel()), thread)
        look = cell.look({}, False)
    return inventory(look.scene), look.picture


def proceed(
    person: ApprovalPolicy, kept: store.Store, name: str, model: BaseChatModel | None, request: str = ""
) -> Result:
    """Go on with the thread's latest request, or with a new one, which takes the place of any that is waiting."""
    with kept.open(name) as thread:
        record = thread.record()
        settings = Settings(**record["settings"])
        if model is None and settings.model == _OBJECT:
            raise InputError(f"thread {name} was started with {_OBJECT}; pass it again as model=")
        if person.is_editing and record["method"] == "multitalk":
            raise InputError("only a plan-diffuser plan has steps to edit; reject this one with a reason instead")
        if not (request or record["request"]):
            raise InputError(f"thread {name} has had no request yet; give it one with run --thread or chat --thread")
        client = Client(model or _named(settings), settings.timeout)
        reports = store.writable(Path(record["reports"]))
        cell, truth = assembly.reopen(record, client, thread)
        if request and truth:
            cell.robot.restart()
        if request:
            thread.note(request=request, number=record.get("number", 1) + 1, sent=count_sent(cell.ledger))
        thread.note(outcome="unfinished")
        record = thread.record()
        person.begin(name)
        state = converse(cell, person, record["request"], settings, number := record.get("number", 1), thread.saver)
        thread.note(outcome=(outcome := state["outcome"]))
        message, waiting = state["message"], outcome.startswith("needs_")
        stem = reports / f"{name}{f'-{number}' * (number > 1)}"
        result = Result(
            outcome,
            f"{message} {person.how_to_resume(name, outcome)}".strip() if waiting else message,
            name,
            count_sent(cell.ledger) > record.get("sent", 0),
            state["plan"],
            [{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]],
            truth.before(cell.robot) if truth else [],
            truth.after(cell.robot) if truth else [],
            state["usage"],
            state["seconds"],
            f"{stem}.html",
            export(cell.motion(state)["actions"], stem) if state["motion"] and isinstance(cell, FrankaCell) else {},
            cell.motion(state).get("moves", []) if state["motion"] else [],
        )
        person.watch("report", state)
        if person.wants_report(result, state, cell):
            started = time.perf_counter()
            write_report(result, state, cell)
            result.seconds["report"] = round(time.perf_counter() - started, 3)
        return result


def _named(settings: Settings) -> BaseChatModel:
    return chat_model(settings.model, settings.base_url, settings.timeout)
