"""The person at the terminal: live progress and the dialogue on standard error, and questions if it is interactive."""

import re
import sys
from collections.abc import Sequence
from typing import Any

from rich.console import Console
from rich.table import Table
from rich.text import Text

from premotor.core.errors import InputError
from premotor.prompts.dialogue import Turn, check_words
from premotor.session.approval_policy import ApprovalPolicy, edit_decision, typed_decision

_COLORS = {"user": "bold", "perceptor": "cyan", "planner": "green", "analyzer": "magenta", "simulator": "yellow"}
DOING = {
    "perceive": "looking at the table",
    "planner": "planning",
    "layout": "laying out the goals",
    "analyzer": "criticising the plan",
    "rehearse": "rehearsing in the twin",
    "imagine": "imagining the step",
    "detect": "checking the imagined picture",
    "policy": "choosing the pick and the place",
    "recheck": "looking at the table again",
    "slipped": "going home to look again",
    "execute": "moving",
    "verify": "checking the result",
    "report": "writing the report",
}


def printable(text: str) -> str:
    """Without control characters, so that no one's words can steer the terminal."""
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", " ", text)


class Terminal(ApprovalPolicy):
    """Flags come first; what they leave open is asked at the keyboard."""

    def __init__(
        self, approve: bool, answers: Sequence[str], reject: str | None = None, edit: str | None = None
    ) -> None:
        super().__init__(approve, answers, reject, edit)
        self.thread, self.interactive = "", bool(sys.stdin and sys.stdin.isatty())
        self._console = Console(stderr=True, highlight=False)
        self._status = self._console.status("starting")

    def __enter__(self) -> "Terminal":
        self._status.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._status.stop()

    def begin(self, thread: str) -> None:
        self.thread = thread
        self._line("thread", thread)

    def hear(self, turn: Turn) -> None:
        self._line(turn["source"], turn["text"])

    def watch(self, node: str, state: Any) -> None:
        if node == "execute":
            self._line("arm", f"{state['step'] + 1}/{len(state['plan'])} {state['plan'][state['step']]}")
        self._status.update(DOING.get(node, "working"))

    def answer(self, question: str) -> str | None:
        return super().answer(question) or self._ask("Your answer: ")

    def review(self, description: str, args: dict[str, Any]) -> dict[str, Any] | None:
        strip = args.get("subgoals")
        self._line("plan", description if strip else f"{description} Steps: {'; '.join(args['plan'])}")
        if strip:
            self._console.print(Text(f"pictures  {printable(strip)}"), soft_wrap=True)
        if decision := super().review(description, args):
            return decision
        change = 'what to change ("2: ..." for one step)' if strip else "what to change"
        if (typed := self._ask(f"Move the arm? Type yes, no, or {change}: ")) is None:
            return None
        if strip and (edit := edit_decision(typed)):
            return edit
        return typed_decision(typed)

    def how_to_resume(self, thread: str, outcome: str) -> str:
        flags = "--yes" if outcome == "needs_approval" else '--answer "..."'
        return f"To go on: premotor resume {thread} {flags}"

    def _line(self, source: str, text: str) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_column(width=9, style=_COLORS.get(source, "dim"))
        row.add_column(overflow="fold")
        row.add_row(source, Text(printable(text)))
        self._console.print(row)

    def _ask(self, prompt: str) -> str | None:
        if not self.interactive:
            return None
        self._status.stop()
        try:
            while True:
                try:
                    return check_words(self._console.input(prompt), "that")
                except InputError as error:
                    self._console.print(Text(str(error)))
        except EOFError:
            return None
        finally:
            self._status.start()
