"""The conversations that a server has open, and the one worker that runs them in turn."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from pathlib import Path
from weakref import WeakSet

from premotor.core.errors import InputError, suggest
from premotor.envs.scene_file import SceneFile
from premotor.robots.arms.names import BUILTIN_ARMS
from premotor.session.options import MULTITALK, PLAN_DIFFUSER, RunOptions, uses_suction
from premotor.session.robot_folders import stop_robots
from premotor.session.store import open_store
from premotor.web.conversation import Conversation

_MAX_PREVIEWS = 8
_MAX_LISTED_THREADS = 200


class Workbench:
    """Gives every tab on one thread the same `Conversation`.

    Attributes:
        options: Those that the server was started with.
    """

    def __init__(self, options: RunOptions, database: str | None) -> None:
        self.options, self._database = options, database
        self._worker = ThreadPoolExecutor(1, "premotor-workbench")  # A run takes the whole processor.
        self._conversations: WeakSet[Conversation] = WeakSet()
        self._previews: dict[tuple[str, str], Conversation] = {}
        self.open_preview("", "")

    def open_thread(self, thread: str) -> Conversation:
        """Return a stored thread's conversation. It lasts as long as a tab or a run refers to it."""
        found = next((other for other in self._conversations if other.thread == thread), None)
        return found or self._add(thread, self.options)

    def open_preview(self, setup: str, capture: str) -> Conversation:
        """Return the preview of a new thread, which its tabs share and never run.

        Args:
            setup: A built-in arm's name, "plan-diffuser", or "" for the server's own options.
            capture: The folder of a capture to plan on, or "".
        """
        preview = self._previews.pop((setup, capture), None)
        if preview is None or preview.problem or capture:  # A capture's files may have changed.
            preview = self._add("", self.options)
            preview.load_preview(lambda: adapt_options(self.options, setup, capture))
        self._previews[setup, capture] = preview
        if len(self._previews) > _MAX_PREVIEWS:
            del self._previews[next(iter(self._previews))]
        return preview

    def start_from(self, preview: Conversation) -> Conversation:
        """Return the conversation of a new thread, which shows the preview until it has looked for itself."""
        conversation = self._add("", preview.options)
        conversation.view = preview.view
        return conversation

    def list_threads(self) -> list[dict[str, object]]:
        """List the stored threads, the latest first."""
        records = sorted(open_store(self._database).records().items(), key=lambda item: -item[1].updated)
        return [
            {"thread": thread, "request": record.request, "outcome": record.outcome, "updated": record.updated}
            for thread, record in records[:_MAX_LISTED_THREADS]
        ]

    def report_path(self, thread: str, number: int) -> Path:
        """Return the path of one of a thread's reports, or raise `InputError` if there is none."""
        file = open_store(self._database).record(thread).report_path(thread, number)
        if number < 1 or not file.is_file():
            raise InputError(f"request {number} of thread {thread} has no report")
        return file

    def stop(self) -> bool:
        """Stop every arm, as `premotor stop` does, and return whether anything was running."""
        had_runs = self.stop_own_runs()
        return bool(stop_robots(None)) or had_runs

    def stop_own_runs(self) -> bool:
        """Stop this server's runs, also those that have not begun, and return whether there was one."""
        runs = [run for conversation in list(self._conversations) if (run := conversation.run)]
        for run in runs:
            run.stop()
        return bool(runs)

    def close(self) -> None:
        """Stop this server's runs, and wait until the one in progress has stored its state."""
        self.stop_own_runs()
        self._worker.shutdown(cancel_futures=True)

    def _add(self, thread: str, options: RunOptions) -> Conversation:
        self._conversations.add(conversation := Conversation(thread, options, self._database, self._worker))
        return conversation


def adapt_options(options: RunOptions, setup: str, capture: str) -> RunOptions:
    """Return the server's options, without those that do not go with another arm or with a capture."""
    if setup == PLAN_DIFFUSER and not uses_suction(options.method, options.arm, options.is_simulated):
        kept = ("out", "scene", "objects", "seed", "model", "base_url", "timeout", "model_options", "camera")
        options = RunOptions(PLAN_DIFFUSER, **{name: getattr(options, name) for name in kept})
    elif setup in BUILTIN_ARMS or (capture and not setup):
        options = replace(options, arm=setup or options.arm, generator=None, policy=None, robot=None)
        if uses_suction(options.method, options.arm, is_simulated=not capture):  # That arm has its own entry.
            options = replace(options, method=MULTITALK)
    elif setup not in ("", PLAN_DIFFUSER):
        raise InputError(f'no arm "{setup}"; {suggest(setup, BUILTIN_ARMS)}')
    if capture:
        scene = options.scene if options.scene and not SceneFile(Path(options.scene)).lists_objects else None
        options = replace(options, capture=capture, scene=scene, camera=None)
    return options
