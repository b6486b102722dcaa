"""Runs a logged episode again with the model's logged replies, in order to write its run report."""

from __future__ import annotations

import json
import re
from collections import deque
from pathlib import Path
from typing import TYPE_CHECKING

from langchain_core.messages import AIMessage

from premotor.core.errors import InputError, ModelError, suggest
from premotor.evals import log
from premotor.evals.jobs import Job
from premotor.evals.records import EpisodeRecord, EpisodeResult, LogSettings
from premotor.llm.client import Client
from premotor.llm.completions import read_logged_reply
from premotor.session.options import BASELINE_POLICIES

if TYPE_CHECKING:
    from premotor.envs.mujoco.world import SimulatedWorld
    from premotor.envs.ravens.world import RavensWorld
    from premotor.graphs.state import State
    from premotor.graphs.workcells.base import Workcell


class _LoggedReplies(Client):
    """A client that gives an episode's logged replies in turn, and calls no model."""

    def __init__(self, replies: deque[str], is_compact: bool) -> None:
        super().__init__(None)  # type: ignore[arg-type]
        self._remaining = replies
        self._is_compact = is_compact
        self._copies_phrases = is_compact and bool(replies) and replies[0].startswith("{")  # Format 1 logged plans.

    @property
    def copies_phrases(self) -> bool:
        return self._copies_phrases

    @property
    def is_compact(self) -> bool:
        return self._is_compact

    def call(self, *_: object, **__: object) -> AIMessage:
        if not self._remaining:
            raise ModelError("the log has no further reply from the model")
        return AIMessage(read_logged_reply(self._remaining.popleft()))


def replay_path(folder: Path, task: str, index: int) -> Path:
    """Return where the report of an episode goes in its evaluation's folder."""
    name = re.sub(r"[^A-Za-z0-9]+", "-", f"{task}-{index}")
    return folder / f"replay-{name}.html"


def replay_episode(folder: Path, task: str, index: int) -> tuple[Path, bool]:
    """Write the run report of a logged episode. One that did not run an arm's graph is reported from its record.

    Args:
        folder: The evaluation's folder.
        task: The task's name, in any case.
        index: The number of the episode in its task, from 0.

    Returns:
        The path of the report, and whether the episode ended as it did in the log.

    Raises:
        InputError: If the log has no such episode.
        ModelError: If the replay ended in an error before it could be reported.
    """
    record = _find_record(folder, task, index)
    from premotor.reports.run_report import write_record_report  # It loads the simulator, so bad input comes first.

    file = replay_path(folder, record["task"], index)
    settings = log.settings_of(record)
    if "before" not in record or "replies" not in record or settings.get("method") in BASELINE_POLICIES:
        write_record_report(record, settings, file)
        return file, True
    replayed = _run_again(record, settings, file)
    if replayed["success"] is None and not file.exists():
        raise ModelError(replayed["message"])
    return file, _serialize_ending(replayed) == _serialize_ending(record)


def _find_record(folder: Path, task: str, index: int) -> EpisodeRecord:
    records = log.read_log(folder / log.LOG_FILE)
    tasks = {record["task"].lower(): record["task"] for record in records}
    if task.lower() not in tasks:
        raise InputError(f'{folder} has no task "{task}"; {suggest(task, tasks.values())}')
    task = tasks[task.lower()]
    for record in records:
        if (record["task"], record["index"]) == (task, index):
            return record
    raise InputError(f"{folder} has no episode {index} of {task}; they count from 0")


def _run_again(record: EpisodeRecord, settings: LogSettings, file: Path) -> EpisodeResult:
    """Run the episode, and write its report to `file` as it ends, while its world is still open."""
    from premotor.evals.episode_runner import EpisodeRunner
    from premotor.reports import run_report
    from premotor.session.finished_run import FinishedRun
    from premotor.session.result import Result

    def on_end(state: State, workcell: Workcell, world: SimulatedWorld | RavensWorld | None) -> None:
        result = Result(
            outcome=state["outcome"],
            message=state["message"],
            thread=run_report.name_episode(record, settings),
            moved=state["moved"],
            plan=state["plan"],
            dialogue=[],
            before=[],
            after=[],
            usage=record["usage"],
            seconds=record.get("seconds", {}),
            report=str(file),
        )
        run_report.write_report(FinishedRun(result, state, workcell, world), scored=record)

    job = Job.from_log_settings(settings)
    replies = deque(record["replies"])
    client = _LoggedReplies(replies, job.is_embedded)
    if "analyzer_model" in settings:
        is_embedded = settings["analyzer_model"].partition(":")[0] == "embedded"
        client.set_analyzer(_LoggedReplies(replies, is_embedded))
    return EpisodeRunner(job, client=client).run(record["task"], record["index"], on_end)


def _serialize_ending(result: EpisodeResult) -> str:
    """Write how an episode ended as JSON, so that a fresh result compares equal to one that was read from a log."""
    return json.dumps([result.get("success"), result.get("outcome"), result.get("plan")])
