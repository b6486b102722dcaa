"""`premotor chat`: a conversation at the terminal, on one thread and so on one table."""

import importlib
import sys
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from premotor.cli.terminal import Terminal, printable
from premotor.core.errors import InputError
from premotor.session import lifecycle, options, store
from premotor.session.result import Result

_HELP = """\
Say what to do, or ask about the table. "Now the other one", "a bit further" and "undo" refer to what came before.
Ctrl-C stops the arm and keeps the thread. /resume goes on from there, and /quit or Ctrl-D leaves."""
_STOPPED = "Stopped. The arm holds still, and the thread is kept. Type /resume, or a new request."


class _Chatter(Terminal):
    """Reads its answers from standard input even when that is a pipe, and leaves a report only for a motion."""

    def __init__(self, approve: bool) -> None:
        super().__init__(approve, [])
        self.interactive, self.ended = True, False

    def begin(self, thread: str) -> None:
        self.thread = thread

    def hear(self, turn: Any) -> None:
        ending = turn["source"] == "planner" and turn["brief"].startswith(("say", "decline"))  # The outcome repeats it.
        if turn["source"] != "user" and not ending:
            super().hear(turn)

    def how_to_resume(self, thread: str, outcome: str) -> str:
        return ""

    def wants_report(self, result: Result, state: Any, cell: Any) -> bool:
        """The outcome is printed first, since the report takes some seconds."""
        self.ended = True
        self._status.stop()
        print(f"{result.outcome}: {printable(result.message)}", flush=True)
        return result.moved or result.outcome == "planned"


def chat(thread: str, database: str | None, approve: bool) -> None:
    """A new thread opens with what is on its table. One that stands at a question or an approval puts it again."""
    record = (kept := store.at(database)).record(thread)
    with suppress(ImportError):  # Importing it gives `input` line editing and a history. Windows has none.
        importlib.import_module("readline")
    print(f"Thread {thread}.\n{_HELP}")

    def job(request: str) -> Callable[[Terminal], Result]:
        return lambda person: options.proceed(person, thread, None, database, request)

    if not record["request"]:
        print(lifecycle.glance(kept, thread)[0])
    else:
        print(f"The last request was: {printable(record['request'])}")
    if record.get("outcome", "").startswith("needs_"):
        _exchange(job(""), approve)
    while (line := _prompt()) not in (None, "/quit", "/exit", "quit", "exit"):
        if line == "/resume" and not kept.record(thread).get("outcome", "").startswith(("unfinished", "needs_")):
            print("There is nothing to resume.")
        elif line == "/resume" or (line and not line.startswith("/")):
            _exchange(job("" if line == "/resume" else line), approve)
        elif line:
            print(_HELP)
    print(f"To go on later: premotor chat --thread {thread}")


def _prompt() -> str | None:
    try:
        return input("\n> ").strip()
    except KeyboardInterrupt:
        return ""
    except UnicodeDecodeError:
        print("That line is not UTF-8 text.", file=sys.stderr)
        return ""
    except EOFError:
        print()
        return None


def _exchange(job: Callable[[Terminal], Result], approve: bool) -> None:
    person = _Chatter(approve)
    try:
        with person:
            result = job(person)
    except KeyboardInterrupt:
        print(f"\n{'No report was written.' if person.ended else _STOPPED}")
    except InputError as error:
        print("premotor:", *str(error).split(), file=sys.stderr)
    else:
        if result.moved or result.outcome == "planned":
            print(f"report: {result.report}", flush=True)
