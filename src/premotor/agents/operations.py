"""Look, plan, answer, execute and stop, on one thread, for one calling agent."""

import math
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any

from premotor.agents.pictures import draw_result
from premotor.core.errors import InputError
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject
from premotor.graphs.decisions import Decision
from premotor.graphs.state import State
from premotor.prompts.dialogue import check_words
from premotor.reports import write_run_report
from premotor.reports.stages import describe_stage
from premotor.reports.stills import encode_jpeg
from premotor.session import requests
from premotor.session.finished_run import FinishedRun
from premotor.session.options import RunOptions
from premotor.session.result import Result
from premotor.session.robot_folders import is_driving, stop_robots
from premotor.session.single_reply import SingleReply, count_steps
from premotor.session.snapshot import Snapshot, WaitingAction, read_snapshot
from premotor.session.storage.thread import ThreadBusyError
from premotor.session.store import open_store

_POLL_INTERVAL = 0.2
"""Seconds between two checks of whether the workbench has finished a plan that was approved there."""
_UNLOCK_TIMEOUT = 30.0
"""Seconds for another process to write its report and release the thread."""


@dataclass(frozen=True)
class Reply:
    """An operation's result: JSON values, and a JPEG picture if there is one."""

    fields: dict[str, Any]
    picture: bytes | None = None


class Call(SingleReply):
    """One operation in progress, which reports its stages. `stop` ends it even if it has not begun."""

    def __init__(
        self,
        on_progress: Callable[[str], None] = lambda _: None,
        *,
        answer: str | None = None,
        decision: Decision | None = None,
    ) -> None:
        super().__init__(answer, decision)
        self.on_progress = on_progress

    def watch(self, node: str, state: State) -> None:
        """Report the stage that is starting."""
        if node == "execute":
            self.on_progress("moving: step {} of {}".format(*count_steps(state)))
        elif node not in ("begin", "approve"):
            self.on_progress(describe_stage(node))


class Operations:
    """One agent's use of one table. Its calls take turns, apart from `stop`. Nothing is stored before the first.

    Each operation raises `InputError` for bad input, and `RobotError` if the robot cannot be reached.

    Args:
        options: Those of a new thread.
        thread: The id of a stored thread to continue instead.
        database: A PostgreSQL URL, if threads are kept there.
    """

    def __init__(self, options: RunOptions, thread: str | None = None, database: str | None = None) -> None:
        if thread:
            requests.check_same_options(thread, options, database)
        else:
            requests.check_run_options(options)
        self._options, self._thread, self._database = options, thread or "", database
        self._turn = threading.Lock()
        self._calls: set[Call] = set()
        self._offered: tuple[str, int] | None = None
        """The id of the plan that this agent was last given, and the number of its request."""

    def look(self, call: Call) -> Reply:
        """Look at the table. A plan or a question that waits goes on waiting."""
        with self._taking_turn(call):
            call.on_progress(describe_stage("perceive"))
            message, picture, scene = requests.describe_table(self._ensure_thread(), self._database, call)
        objects = [_describe_object(obj) for obj in scene.values()]
        return Reply({"message": message, "thread": self._thread, "objects": objects}, encode_jpeg(picture))

    def plan(self, request: str, call: Call) -> Reply:
        """Plan and rehearse a request, up to its question or its approval."""
        request = check_words(request, "the request")
        with self._taking_turn(call):
            return self._run(call, request)

    def answer(self, call: Call) -> Reply:
        """Give the call's answer to the question that waits."""
        with self._taking_turn(call):
            if not (self._thread and self._read().question):
                raise InputError("no question is waiting; send a request to plan")
            return self._run(call)

    def find_waiting(self, plan_id: str) -> WaitingAction | None:
        """Return the plan with this id, if it was given to this agent and still waits for a person's decision."""
        waiting = self._read().waiting if self._offered and self._offered[0] == plan_id else None
        return waiting if waiting and waiting.plan_id == plan_id else None

    def execute(self, plan_id: str, call: Call) -> Reply:
        """Apply the person's decision, which the call carries. With none, nothing moves.

        If the person has decided in the workbench instead, wait for that run, and return its result.
        """
        with self._taking_turn(call):
            if not (self._offered and self._offered[0] == plan_id):
                return self._refuse(plan_id)
            if self.find_waiting(plan_id):
                return self._run(call)
            call.on_progress("waiting for the workbench")
            call.begin(self._thread)
            while is_driving(self._thread):
                time.sleep(_POLL_INTERVAL)
            if self._read().record.number != self._offered[1]:
                return self._refuse(plan_id)
            return self._repeat_result()

    def stop(self) -> Reply:
        """Stop this table's arm, whichever process is driving it, and every call that has not ended."""
        had_calls = self.stop_own_calls()
        was_running = bool(self._thread and stop_robots(self._thread)) or had_calls
        message = "The arm has been told to stop." if was_running else "Nothing is running."
        return Reply({"message": message, "stopped": was_running})

    def stop_own_calls(self) -> bool:
        """Stop every call that has not ended, and return whether there was one."""
        calls = list(self._calls)
        for call in calls:
            call.stop()
        return bool(calls)

    @contextmanager
    def _taking_turn(self, call: Call) -> Iterator[None]:
        self._calls.add(call)
        try:
            with self._turn:
                yield
        finally:
            self._calls.discard(call)

    def _ensure_thread(self) -> str:
        self._thread = self._thread or requests.create_thread(self._options, self._database)
        return self._thread

    def _read(self) -> Snapshot:
        with open_store(self._database).read(self._thread) as thread:
            return read_snapshot(thread)

    def _run(self, call: Call, request: str = "") -> Reply:
        pictures: list[bytes | None] = [None]

        def finish(run: FinishedRun) -> None:
            write_run_report(run)
            pictures.append(draw_result(run))

        model = None if isinstance(self._options.model, str) else self._options.model
        thread = self._ensure_thread()
        result = requests.continue_thread(
            call, thread, request=request, model=model, database=self._database, on_finish=finish
        )
        self._offered = None
        if result.outcome == Outcome.NEEDS_APPROVAL and result.plan_id:
            self._offered = result.plan_id, open_store(self._database).record(thread).number
        return Reply(result.to_dict(), pictures[-1])

    def _repeat_result(self) -> Reply:
        """With no decision, this only reports how the thread stands. The other process may still hold it."""
        deadline = time.monotonic() + _UNLOCK_TIMEOUT
        while True:
            try:
                return self._run(Call())
            except ThreadBusyError:
                if time.monotonic() > deadline:
                    raise
                time.sleep(_POLL_INTERVAL)

    def _refuse(self, plan_id: str) -> Reply:
        message = f"Plan {plan_id[:40]} is not one of yours that is waiting, so nothing was moved. Call plan again."
        result = Result(Outcome.REJECTED.value, message, self._thread, False, [], [], [], [], {}, {}, report="")
        return Reply(result.to_dict())


def _describe_object(obj: SceneObject) -> dict[str, object]:
    return {
        "id": obj.id,
        "type": obj.type,
        "colors": list(obj.colors),
        "position": [round(float(value), 3) for value in obj.position],
        "yaw": round(math.degrees(obj.yaw), 1),
        "size": [round(float(value), 3) for value in obj.size],
    }
