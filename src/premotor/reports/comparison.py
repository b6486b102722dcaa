"""Evaluations side by side and beside the papers' figures, as one HTML page and as Markdown tables."""

import os
import re
import shlex
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from urllib.parse import quote

from premotor.core.files import write_atomically
from premotor.evals import comparison_tables
from premotor.evals.comparison_tables import Run, Table
from premotor.evals.records import EpisodeRecord
from premotor.evals.summary import Prices, failure_cause
from premotor.reports.replay import replay_path
from premotor.reports.score_chart import draw_score_chart
from premotor.reports.templating import to_data_url, write_page
from premotor.session.paths import ensure_writable

_MAX_EPISODES_PER_CAUSE = 40
"""How many of a run's failures with one cause are shown. They go by index, so that no task crowds out the others."""
_MARKDOWN_SPECIAL = re.compile(r"[\\`*|<>\[\]&]")


@dataclass(frozen=True)
class TitledTable:
    """A table of text. `quoted_rows` come last, and hold a paper's figures."""

    title: str
    heading: list[str]
    rows: list[list[str]]
    quoted_rows: list[list[str]] = field(default_factory=list)


@dataclass(frozen=True)
class FailedEpisode:
    """A failure, with the relative URL of its replay ("" if there is none yet) and the command that writes one."""

    record: EpisodeRecord
    replay_url: str
    replay_command: str


@dataclass(frozen=True)
class FailureGroup:
    """A run's failures that have one cause: how many there are, and the first few."""

    cause: str
    count: int
    episodes: list[FailedEpisode]


@dataclass(frozen=True)
class RunFailures:
    """A run's failures, the most frequent cause first."""

    label: str
    groups: list[FailureGroup]


@dataclass(frozen=True)
class SuiteSection:
    """All that is shown of one suite. `chart_url` is a data URL, or "" if there is no chart."""

    name: str
    chart_url: str
    tables: list[TitledTable]
    failures: list[RunFailures]


def write_comparison(folders: Sequence[Path], out: Path, prices: Prices | None) -> tuple[Path, Path]:
    """Compare the evaluations that are in some folders, or below them.

    Args:
        folders: Where to look for logs.
        out: The folder to write to.
        prices: Those of a million input and a million output tokens, or None to leave the cost out.

    Returns:
        The paths of the HTML page and of the Markdown tables.

    Raises:
        InputError: If a folder holds no log, or `out` cannot be written to.
    """
    runs_by_suite = comparison_tables.group_by_suite(comparison_tables.find_runs(folders))
    out = ensure_writable(out)
    sections = [_build_section(suite, runs, prices, out) for suite, runs in runs_by_suite.items()]
    page, tables = out / "report.html", out / "tables.md"
    write_page(page, "comparison.html", sections=sections)
    write_atomically(tables, "\n".join(map(_format_section, sections)).encode(errors="replace"))
    return page, tables


def _build_section(suite: str, runs: Sequence[Run], prices: Prices | None, out: Path) -> SuiteSection:
    heading, *rows = comparison_tables.score_table(suite, runs)
    tables = [TitledTable("Score", heading, rows[: len(runs)], quoted_rows=rows[len(runs) :])]
    if suite == "safeguards":
        tables += [_add_title(f"Each safeguard: {run.label}", comparison_tables.safeguard_table(run)) for run in runs]
    if any(run.records for run in runs):
        tables.append(_add_title("For an episode", comparison_tables.cost_table(runs, prices)))
    logged = [run for run in runs if run.records]
    if any(record["success"] is False for run in logged for record in run.records):
        tables.append(_add_title("Failures by stage", comparison_tables.stage_table(logged)))
    for run in logged[1:]:
        if (difference := comparison_tables.compare_runs(logged[0], run)) and (difference.won or difference.lost):
            title = f"Episodes that differ between {logged[0].folder.name} and {run.folder.name}"
            tables.append(_add_title(title, comparison_tables.difference_table(difference)))
    failures = [RunFailures(run.label, groups) for run in runs if (groups := _group_failures(run, out))]
    chart = draw_score_chart(suite, runs)
    return SuiteSection(suite, to_data_url(chart, "png") if chart else "", tables, failures)


def _add_title(title: str, table: Table) -> TitledTable:
    heading, *rows = table
    return TitledTable(title, heading, rows)


def _group_failures(run: Run, out: Path) -> list[FailureGroup]:
    records_by_cause = defaultdict(list)
    for record in sorted(run.records, key=lambda record: (record["index"], record["task"])):
        if not record["success"]:
            records_by_cause[failure_cause(record)].append(record)
    groups = []
    for cause, records in records_by_cause.items():
        episodes = [_link_to_replay(record, run.folder, out) for record in records[:_MAX_EPISODES_PER_CAUSE]]
        groups.append(FailureGroup(cause, len(records), episodes))
    return sorted(groups, key=lambda group: group.count, reverse=True)


def _link_to_replay(record: EpisodeRecord, folder: Path, out: Path) -> FailedEpisode:
    replay = replay_path(folder, record["task"], record["index"])
    url = quote(os.path.relpath(replay, out)) if replay.exists() else ""
    command = shlex.join(["premotor", "replay", str(folder), record["task"], str(record["index"])])
    return FailedEpisode(record, url, command)


def _format_section(section: SuiteSection) -> str:
    """Write a suite's tables as Markdown, and then the number of failures with each cause."""
    tables = list(section.tables)
    counts = [[run.label, group.cause, str(group.count)] for run in section.failures for group in run.groups]
    if counts:
        tables.append(TitledTable("Failures", ["Run", "Cause", "Episodes"], counts))
    return "\n".join([f"## {_escape_markdown(section.name)}\n", *map(_format_table, tables)])


def _format_table(table: TitledTable) -> str:
    lines = [f"{_escape_markdown(table.title)}:", "", _format_row(table.heading), "|---" * len(table.heading) + "|"]
    lines += [_format_row(row) for row in table.rows + table.quoted_rows]
    return "\n".join(lines) + "\n"


def _format_row(cells: list[str]) -> str:
    return f"| {' | '.join(map(_escape_markdown, cells))} |"


def _escape_markdown(text: str) -> str:
    """Put text on one line, with a backslash before each character that would be markup."""
    return _MARKDOWN_SPECIAL.sub(r"\\\g<0>", " ".join(text.split()))
