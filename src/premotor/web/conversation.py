"""One thread as all its tabs share it: what it looks like now, and the run that this server has in progress on it."""

import logging
import threading
from collections.abc import Callable
from concurrent.futures import Executor
from dataclasses import dataclass

from premotor.core.errors import InputError, ModelError, RobotError
from premotor.graphs.decisions import Decision
from premotor.graphs.memory_store import read_entries
from premotor.graphs.state import State
from premotor.graphs.workcells.base import Workcell
from premotor.prompts.dialogue import Source, Turn
from premotor.reports import write_run_report
from premotor.reports.stages import STARTING, describe_stage
from premotor.session import lifecycle, requests
from premotor.session.finished_run import FinishedRun
from premotor.session.options import RunOptions
from premotor.session.preview import preview_thread
from premotor.session.rigs import Simulation
from premotor.session.robot_folders import is_driving
from premotor.session.single_reply import SingleReply, count_steps
from premotor.session.store import open_store
from premotor.session.thread_record import UNFINISHED
from premotor.web.scene.live_motion import LiveMotion
from premotor.web.thread_view import ThreadView, read_view

_LOG = logging.getLogger(__name__)
_REAL_TIME_NODES = ("execute", "recover", "slipped")
"""In these nodes a simulated arm moves at its real speed. The camera's moves run as fast as they can."""
_NODES_AFTER_NEWS = ("planner", "recheck", "execute", "verify")
"""By the time that one of these starts, there may be a new look or a new motion to show."""


@dataclass(frozen=True)
class Problem:
    """Why something could not be done, and the person's words that were not used because of it."""

    text: str
    unsent: str = ""


class Conversation:
    """A stored thread; or, until its first request, a preview of the table that some options would give.

    Attributes:
        thread: The thread's id, or "" for a preview.
        options: Those of the thread that a preview becomes.
        view: What it looks like; None until it has been read.
        run: The run in progress, if this server has one on it.
        live: Follows the arm.
        problem: Why the latest run failed, if it did.
        reading_problem: Why the thread cannot be read, for as long as it cannot.
        is_run_elsewhere: Whether another process is driving its arm.
        version: Grows with each change, so that tabs know when to draw.
    """

    def __init__(self, thread: str, options: RunOptions, database: str | None, worker: Executor) -> None:
        self.thread, self.options = thread, options
        self.view: ThreadView | None = None
        self.run: Run | None = None
        self.live = LiveMotion()
        self.problem: Problem | None = None
        self.reading_problem: Problem | None = None
        self.is_run_elsewhere = False
        self.version = 0
        self._database, self._worker = database, worker
        self._reading, self._starting = threading.RLock(), threading.Lock()
        self._read_at: object = None

    @property
    def is_busy(self) -> bool:
        """Whether a run is in progress, here or elsewhere."""
        return self.run is not None or self.is_run_elsewhere

    def touch(self) -> None:
        """Note a change that tabs must show."""
        self.version += 1

    def load_preview(self, choose_options: Callable[[], RunOptions]) -> None:
        """Have the worker set up and look at a temporary table. A mistake in its options becomes the `problem`."""

        def preview() -> None:
            self.options = choose_options()
            with preview_thread(self.options) as thread:
                self.view = read_view(thread)

        self._worker.submit(self._attempt, preview)

    def refresh(self) -> None:
        """Read the stored thread again."""
        store = open_store(self._database)
        with self._reading, store.read(self.thread) as thread:
            self.view = read_view(thread, read_entries(store.memory()), self.view)
        self.touch()

    def poll(self) -> None:
        """Read the thread if it is new, or if another process has changed it or is running it."""
        if not self.thread or self.run:
            return
        try:
            record = open_store(self._database).record(self.thread)
            is_running = record.outcome == UNFINISHED and is_driving(self.thread)
            if is_running or (record.updated, is_running) != self._read_at:
                self.refresh()
                self.is_run_elsewhere = is_running and not self.run
                if self.is_run_elsewhere:
                    self.live = LiveMotion()  # This server no longer knows where the arm is.
                self._read_at, self.reading_problem = (record.updated, is_running), None
                self.touch()
        except Exception as error:  # noqa: BLE001 - the page shows it
            self._read_at = None
            if self.reading_problem is None:
                self.reading_problem, self.view = Problem(describe_error(error)), None
                self.touch()

    def send(
        self, request: str = "", answer: str | None = None, decision: Decision | None = None, typed: str = ""
    ) -> None:
        """Start a run with a new request, an answer or a decision; or with none, resume an interrupted one.

        `typed` holds the person's words, which are given back if the run fails before it has stored them.
        """
        run = Run(self, answer, decision, typed)

        def continue_thread() -> None:
            thread = self._ensure_thread()
            requests.continue_thread(run, thread, request=request, database=self._database, on_finish=run.finish)

        self._start(run, continue_thread)

    def rename(self, id_: str, name: str) -> None:
        """Give an object another name. A preview becomes a thread, which keeps the name."""

        run = Run(self)

        def rename() -> None:
            if not self.thread:
                requests.describe_table(self._ensure_thread(), self._database, run)
            with open_store(self._database).open(self.thread) as thread:
                lifecycle.rename_object(thread, id_, name)

        self._start(run, rename)

    def _ensure_thread(self) -> str:
        self.thread = self.thread or requests.create_thread(self.options, self._database)
        self.touch()
        return self.thread

    def _start(self, run: "Run", work: Callable[[], None]) -> None:
        with self._starting:
            if self.is_busy:
                raise InputError("a run is in progress; wait for it, or stop it")
            self.run, self.problem = run, None
        self.touch()

        def work_and_read() -> None:
            run.stage = STARTING
            self.touch()
            self._attempt(work, run)
            if self.thread:
                self._attempt(self.refresh)
            self.run = None
            self.touch()

        self._worker.submit(work_and_read)

    def _attempt(self, work: Callable[[], None], run: "Run | None" = None) -> None:
        try:
            work()
        except Exception as error:  # noqa: BLE001 - the page shows it, and must not wait for ever
            self.problem = Problem(describe_error(error), run.typed if run else "")
        self.touch()


def describe_error(error: Exception) -> str:
    """Word an error for the page. One that nobody foresaw is logged too."""
    if isinstance(error, InputError | ModelError | RobotError):
        return str(error)
    _LOG.error("The workbench failed.", exc_info=error)
    return f"an unexpected {type(error).__name__}; the server's terminal has the details"


class Run(SingleReply):
    """Gives the person's one reply to the graph, and passes its progress on to the conversation.

    Attributes:
        typed: The person's words, until the thread's own dialogue shows them.
        stage: What the run is doing.
        steps: While the arm carries out a plan, the number of its step and how many there are.
    """

    def __init__(
        self, conversation: Conversation, answer: str | None = None, decision: Decision | None = None, typed: str = ""
    ) -> None:
        super().__init__(answer, decision)
        self.typed, self.stage = typed, "waiting for another thread's run"
        self.steps: tuple[int, int] | None = None
        self._conversation, self._has_stored_words = conversation, False
        self._simulation: Simulation | None = None

    def attach(self, workcell: Workcell, simulation: Simulation | None) -> None:
        """Follow the arm."""
        self._simulation = simulation
        if workcell.can_move:
            workcell.supervisor.report_motion_to(self._conversation.live)

    def watch(self, node: str, state: State) -> None:
        """Show the stage that is starting. This is called before the node runs, and holds it up."""
        conversation = self._conversation
        self.stage = describe_stage(node)
        if self._simulation:
            self._simulation.world.interlock.is_real_time = node in _REAL_TIME_NODES
        if node == "execute":
            self.steps = count_steps(state)
        elif node in ("planner", "rehearse", "approve", "verify", "report"):
            self.steps = None
        view = conversation.view
        is_motion_shown = node == "execute" and view and view.plan and view.plan.motion == state["motion"]
        if node in _NODES_AFTER_NEWS and not is_motion_shown:
            self._refresh()
        if self.steps and conversation.view:
            conversation.live.begin_step(conversation.view.table, self.steps[0])
        conversation.touch()

    def finish(self, run: FinishedRun) -> None:
        """Show the result, and then write the report."""
        if run.world:
            self._conversation.live.correct(run.world.joints())
        self._refresh()
        if self.typed:  # A change that failed, or a run that was stopped first.
            self._conversation.problem = Problem("your words were not used, and are back in the box", self.typed)
            self.typed = ""
        write_run_report(run)

    def hear(self, turn: Turn) -> None:
        """Note that the thread has stored the person's words."""
        self._has_stored_words |= turn["source"] == Source.USER

    def _refresh(self) -> None:
        try:
            self._conversation.refresh()
        except Exception as error:  # noqa: BLE001 - a picture that cannot be drawn must not end the run
            self._conversation.problem = Problem(describe_error(error))
        if self._has_stored_words:
            self.typed = ""
