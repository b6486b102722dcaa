"""`premotor threads`: list the stored threads."""

from __future__ import annotations

import json
from dataclasses import asdict, dataclass
from datetime import datetime
from typing import TYPE_CHECKING

import click

from premotor.cli.output import EXIT_SUCCESS, strip_control_characters
from premotor.cli.parsing import Command
from premotor.cli.shared_options import database_option, json_option

if TYPE_CHECKING:
    from premotor.session.thread_record import ThreadRecord

_REQUEST_WIDTH = 56
"""The most characters of a request in the table, which then fits 120 columns."""
_ELLIPSIS = "..."


@dataclass(frozen=True)
class ThreadSummary:
    """One row of the list. Its fields are those of the JSON output.

    Attributes:
        thread: The id.
        updated: The local time of the latest change, in ISO 8601 with its offset.
        method: The planning method.
        requests: How many requests the thread has had.
        outcome: That of the latest request: `unfinished` if it is running or was interrupted, `new` if there is none.
        request: The latest request.
    """

    thread: str
    updated: str
    method: str
    requests: int
    outcome: str
    request: str


@click.command("threads", cls=Command)
@database_option
@json_option
def command(database: str | None, as_json: bool) -> int:
    """List the threads, the latest first."""
    from premotor.session.store import open_store

    records = open_store(database).records()
    latest_first = sorted(records, key=lambda thread: records[thread].updated, reverse=True)
    summaries = [_summarize(thread, records[thread]) for thread in latest_first]
    print(json.dumps([asdict(summary) for summary in summaries]) if as_json else _format_table(summaries))
    return EXIT_SUCCESS


def _summarize(thread: str, record: ThreadRecord) -> ThreadSummary:
    return ThreadSummary(
        thread=thread,
        updated=datetime.fromtimestamp(record.updated).astimezone().isoformat(timespec="seconds"),
        method=record.method,
        requests=record.number,
        outcome=record.outcome or ("unknown" if record.request else "new"),
        request=record.request,
    )


def _format_table(summaries: list[ThreadSummary]) -> str:
    if not summaries:
        return "No threads yet. `premotor run` and `premotor chat` start one."
    lines = [f"{'thread':<14}{'updated':<18}{'method':<15}{'outcome':<16}latest request"]
    for summary in summaries:
        updated = datetime.fromisoformat(summary.updated).strftime("%Y-%m-%d %H:%M")
        request = strip_control_characters(summary.request)
        if len(request) > _REQUEST_WIDTH:
            request = request[: _REQUEST_WIDTH - len(_ELLIPSIS)] + _ELLIPSIS
        lines.append(f"{summary.thread:<14}{updated:<18}{summary.method:<15}{summary.outcome:<16}{request}")
    return "\n".join(lines)
