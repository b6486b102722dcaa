"""One browser tab: its thread, and what its page shows."""

import queue
import tempfile
import threading
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from PIL import Image

from premotor.cli.terminal import DOING
from premotor.core.errors import InputError, ModelError
from premotor.prompts.dialogue import Turn
from premotor.reports import run_report
from premotor.reports import video as films
from premotor.session import lifecycle, store
from premotor.session import options as api
from premotor.session.approval_policy import ApprovalPolicy, edit_decision, typed_decision
from premotor.session.result import Result


@dataclass(frozen=True)
class Setup:
    """What the command line chose for every tab."""

    method: str
    out: str | None
    database: str | None
    options: dict[str, Any]
    videos: Path


@dataclass
class Tab:
    thread: str = ""
    method: str = ""
    lines: list[tuple[str, str]] = field(default_factory=list)
    """Each one's source and text."""
    status: str = ""
    outcome: str = ""
    table: Image.Image | None = None
    storyboard: list[tuple[Image.Image, str]] = field(default_factory=list)
    video: str | None = None

    def open(self, setup: Setup, method: str) -> Iterator[None]:
        """Start a thread, and show its table."""
        self.method, self.status = method, DOING["perceive"]
        yield
        try:
            self.thread = _create(method, setup)
            words, self.table = lifecycle.glance(store.at(setup.database), self.thread)
            self.lines.append(("perceptor", words))
        except (InputError, ModelError) as error:
            self.lines.append(("problem", str(error)))
        finally:
            self.status = ""
        yield

    def say(self, text: str, setup: Setup) -> Iterator[None]:
        """An answer, a reply to the plan, or a new request, as the thread stands."""
        if self.outcome == "needs_answer":
            return self._work(lambda: _Visitor(False, [text]), setup)
        if self.outcome == "needs_approval":
            decision = typed_decision(text)
            return self.approve(setup) if decision["type"] == "approve" else self.reject(decision["message"], setup)
        return self._work(lambda: _Visitor(False, []), setup, text)

    def approve(self, setup: Setup) -> Iterator[None]:
        return self._work(lambda: _Visitor(True, []), setup)

    def reject(self, reason: str, setup: Setup) -> Iterator[None]:
        return self._work(lambda: _Visitor(False, [], reject=reason), setup)

    def edit(self, text: str, setup: Setup) -> Iterator[None]:
        """Words after a step's number change that step of Plan Diffuser's. Other words amend the whole plan."""
        if self.method == "plan-diffuser" and edit_decision(text):
            return self._work(lambda: _Visitor(False, [], edit=text), setup)
        return self._work(lambda: _Visitor(False, [], reject=text or " "), setup)

    def _work(self, visitor: Callable[[], "_Visitor"], setup: Setup, request: str = "") -> Iterator[None]:
        """Yields whenever there is more to show. The run has a thread of its own, so a closed tab does not stop it."""
        changes: queue.SimpleQueue[bool] = queue.SimpleQueue()

        def run() -> None:
            try:
                person = visitor()
                person.tab, person.setup, person.changed = self, setup, lambda: changes.put(True)
                result = api.proceed(person, self.thread, None, setup.database, request)
                self.outcome = result.outcome
                if (line := ("planner", result.message)) != self.lines[-1]:
                    self.lines.append((result.outcome.replace("_", " "), line[1]))
            except InputError as error:
                self.lines.append(("problem", str(error)))
            finally:
                self.status = ""
                changes.put(False)

        self.status = "starting"
        threading.Thread(target=run, daemon=True).start()
        yield
        while changes.get():
            yield
        yield


def _create(method: str, setup: Setup) -> str:
    """The options of one arm do not apply when a tab chooses the other."""
    other = {} if method == setup.method else {"style": "goals", **dict.fromkeys((*api.DIFFUSER_OPTIONS, "capture"))}
    return api.create(method, setup.out, setup.database, **setup.options | other)


class _Visitor(ApprovalPolicy):
    """A click approves the plan on the page, and no later one."""

    tab: Tab
    setup: Setup
    changed: Callable[[], None]

    def review(self, description: str, args: dict[str, Any]) -> dict[str, Any] | None:
        decision, self._approve = super().review(description, args), False
        return decision

    def hear(self, turn: Turn) -> None:
        self.tab.lines.append((turn["source"], turn["text"]))
        self.changed()

    def watch(self, node: str, state: Any) -> None:
        self.tab.status = "drawing" if node == "report" else DOING.get(node, "working")
        self.changed()

    def how_to_resume(self, thread: str, outcome: str) -> str:
        return ""

    def wants_report(self, result: Result, state: Any, cell: Any) -> bool:
        tab = self.tab
        if state["pictures"]:
            with Image.open(cell.folder / state["pictures"][-1]["file"]) as picture:
                tab.table = picture.copy()
        tab.storyboard = run_report.storyboard(state, cell)
        if result.moved and result.after:
            with tempfile.NamedTemporaryFile(suffix=".mp4", dir=self.setup.videos, delete=False) as file:
                tab.video = str(films.save_video(cell, Path(file.name)))
        return False
