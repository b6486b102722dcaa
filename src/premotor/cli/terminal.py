"""The person at the terminal: the dialogue and live progress on standard error, and questions at the keyboard."""

from __future__ import annotations

import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

from rich.console import Console
from rich.table import Table
from rich.text import Text

from premotor.cli.output import strip_control_characters
from premotor.core.errors import InputError
from premotor.core.outcomes import Outcome
from premotor.prompts.dialogue import Source, Turn, check_words
from premotor.reports.stages import STARTING, describe_stage
from premotor.session.approval_policy import ApprovalPolicy, parse_decision, parse_edit

if TYPE_CHECKING:
    from premotor.graphs.decisions import Decision, ReviewArgs
    from premotor.graphs.state import State

_LABEL_STYLES: dict[str, str] = {
    Source.USER: "bold",
    Source.PERCEPTOR: "cyan",
    Source.PLANNER: "green",
    Source.ANALYZER: "magenta",
    Source.SIMULATOR: "yellow",
}
_LABEL_WIDTH = max(len(label) for label in _LABEL_STYLES)


class Terminal(ApprovalPolicy):
    """Answers and decides from the command line's flags first, and then asks at the keyboard if there is one.

    As a context manager, it shows a spinner that names the current stage.

    Attributes:
        thread: The id of the thread, or "" until it exists.
        interactive: Whether questions are asked on standard input.
    """

    def __init__(
        self, approve: bool | str, answers: Sequence[str], reject: str | None = None, edit: str | None = None
    ) -> None:
        super().__init__(approve, answers, reject, edit)
        self.thread = ""
        self.interactive = bool(sys.stdin and sys.stdin.isatty())
        self._console = Console(stderr=True, highlight=False)
        self._spinner = self._console.status(STARTING)

    def __enter__(self) -> Self:
        self._spinner.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._spinner.stop()

    def begin(self, thread: str) -> None:
        """Show the thread's id, with which the run can be resumed."""
        self.thread = thread
        self._print_row("thread", thread)

    def hear(self, turn: Turn) -> None:
        """Show a new turn of the dialogue."""
        self._print_row(turn["source"], turn["text"])

    def watch(self, node: str, state: State) -> None:
        """Name the stage that is starting, and show each action as it is sent to the arm."""
        if node == "execute":
            step, plan = state["step"], state["plan"]
            self._print_row("arm", f"{step + 1}/{len(plan)} {plan[step]}")
        self._spinner.update(describe_stage(node))

    def answer(self, question: str) -> str | None:
        """Return the next `--answer`, or else what the person types; None if neither is available."""
        return super().answer(question) or self._ask("Your answer: ")

    def review(self, description: str, args: ReviewArgs) -> Decision | None:
        """Show the plan, and return the flags' decision or else the person's; None if neither is available."""
        storyboard_file = args.get("subgoals")  # Only Plan Diffuser has one, and only its steps can be edited.
        if storyboard_file:
            self._print_row("plan", description)
            self._console.print(Text(f"pictures  {strip_control_characters(storyboard_file)}"), soft_wrap=True)
        else:
            self._print_row("plan", f"{description} Steps: {'; '.join(args['plan'])}")
        if decision := super().review(description, args):
            return decision
        change = 'what to change ("2: ..." for one step)' if storyboard_file else "what to change"
        reply = self._ask(f"Move the arm? Type yes, no, or {change}: ")
        if reply is None:
            return None
        if storyboard_file and (edit := parse_edit(reply)):
            return edit
        return parse_decision(reply)

    def how_to_resume(self, thread: str, outcome: str, plan_id: str | None) -> str:
        """Give the command that continues a thread which waits for an approval or an answer."""
        if outcome != Outcome.NEEDS_APPROVAL:
            return f'To go on: premotor resume {thread} --answer "..."'
        return f"Its id is {plan_id}. To go on: premotor resume {thread} --yes"

    def _print_row(self, label: str, text: str) -> None:
        row = Table.grid(padding=(0, 1))
        row.add_column(width=_LABEL_WIDTH, style=_LABEL_STYLES.get(label, "dim"))
        row.add_column(overflow="fold")
        row.add_row(label, Text(strip_control_characters(text)))
        self._console.print(row)

    def _ask(self, prompt: str) -> str | None:
        """Ask until the reply is usable. Return None if there is no keyboard, or its input has ended."""
        if not self.interactive:
            return None
        self._spinner.stop()
        try:
            while True:
                try:
                    return check_words(self._console.input(prompt), "that")
                except InputError as error:
                    self._console.print(Text(str(error)))
        except EOFError:
            return None
        finally:
            self._spinner.start()
