"""`premotor replay`: plays a logged episode again with the model's logged replies, and writes its run report."""

import json
import re
from pathlib import Path
from typing import Any

from langchain_core.messages import AIMessage

from premotor.core.errors import InputError, ModelError, suggest
from premotor.evals import log
from premotor.evals.jobs import Job
from premotor.evals.suite import Record
from premotor.llm.client import Client


class _Recording(Client):
    """Calls no model."""

    def __init__(self, replies: list[str], compact: bool) -> None:
        super().__init__(None)  # type: ignore[arg-type]
        self._left, self._compact = list(replies), compact

    @property
    def is_compact(self) -> bool:
        return self._compact

    def call(self, *_: Any, **__: Any) -> AIMessage:
        if not self._left:
            raise ModelError("the log has no further reply of the model's")
        return AIMessage(self._left.pop(0))


def replay_file(folder: Path, task: str, index: int) -> Path:
    return folder / f"replay-{re.sub(r'[^A-Za-z0-9]+', '-', f'{task}-{index}')}.html"


def replay(folder: Path, task: str, index: int) -> tuple[Path, bool]:
    """The report, and whether the episode ended as it did in the log. One with no arm is reported from its record."""
    records = log.read_log(folder / log.NAME)
    tasks = {str(record["task"]).lower(): str(record["task"]) for record in records}
    if task.lower() not in tasks:
        raise InputError(f'{folder} has no task "{task}"; {suggest(task, tasks.values())}')
    task = tasks[task.lower()]
    if not (logged := next((r for r in records if (r["task"], r["index"]) == (task, index)), None)):
        raise InputError(f"{folder} has no episode {index} of {task}; they count from 0")
    from premotor.evals.episode_runner import EpisodeRunner
    from premotor.reports.run_report import write_record, write_report
    from premotor.session.result import Result

    file, settings = replay_file(folder, task, index), log.settings_of(logged)

    def on_end(state: Any, cell: Any) -> None:
        ending = (
            state["outcome"],
            state["message"],
            f"{settings['suite']} {task} {index}",
            state["moved"],
            state["plan"],
        )
        result = Result(*ending, [], [], [], logged["usage"], logged.get("seconds", {}), str(file))
        write_report(result, state, cell, logged)

    if "before" not in logged or "replies" not in logged or settings.get("method") == "transporter":
        write_record(logged, settings, file)
        return file, True
    job = _job(settings)
    again = EpisodeRunner(job, client=_Recording(logged["replies"], job.is_embedded)).play(task, index, on_end)
    if again["success"] is None and not file.exists():
        raise ModelError(again["message"])
    return file, _ending(again) == _ending(logged)


def _job(settings: dict[str, Any]) -> Job:
    derived = ("suite", "weights", "analyzer", "simulator", "style", "feedback", *log.PART_WEIGHTS)
    options = {key: value for key, value in settings.items() if key not in derived and value not in (None, "full")}
    return Job(settings["suite"], options)


def _ending(record: Record) -> str:
    return json.dumps([record.get(key) for key in ("success", "outcome", "plan")])
