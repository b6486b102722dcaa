"""`premotor report`: evaluations side by side, as one HTML page and as Markdown tables."""

import io
import os
import re
import shlex
import textwrap
from collections import defaultdict
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

from premotor.cli.commands.replay import replay_file
from premotor.evals import comparison_tables
from premotor.evals.comparison_tables import Run, Table
from premotor.evals.summary import Prices, cause_of
from premotor.reports import templating
from premotor.session import store

_MAX_SHOWN = 40
"""Of a run's failures that have one cause. They go by index, so that no task crowds out the others."""


def write_comparison(folders: Sequence[Path], out: Path, prices: Prices | None) -> tuple[Path, Path]:
    groups = comparison_tables.by_suite(comparison_tables.find_runs(folders))
    out = store.writable(out)
    suites = []
    for name, runs in groups.items():
        shown = {"Score": comparison_tables.scores(name, runs)}
        if name == "safeguards":
            shown |= {f"Each safeguard: {run.label}": comparison_tables.safeguards(run) for run in runs}
        if any(run.records for run in runs):
            shown["For an episode"] = comparison_tables.costs(runs, prices)
        failures = [{"run": run, "causes": causes} for run in runs if (causes := _failures(run, out))]
        suites.append({"name": name, "tables": shown, "plot": _plot(name, runs), "failures": failures})
    templating.write(html := out / "report.html", "comparison.html", suites=suites)
    (markdown := out / "tables.md").write_text("\n".join(map(_section, suites)), encoding="utf-8", errors="replace")
    return html, markdown


def _failures(run: Run, out: Path) -> list[tuple[str, int, list[dict[str, Any]]]]:
    causes = defaultdict(list)
    for record in sorted((r for r in run.records if not r["success"]), key=lambda r: (r["index"], str(r["task"]))):
        replayed = replay_file(run.folder, record["task"], record["index"])
        command = shlex.join(["premotor", "replay", str(run.folder), str(record["task"]), str(record["index"])])
        link = quote(os.path.relpath(replayed, out)) if replayed.exists() else ""
        causes[cause_of(record)].append({**record, "command": command, "link": link})
    return sorted(((cause, len(each), each[:_MAX_SHOWN]) for cause, each in causes.items()), key=lambda row: -row[1])


def _plot(suite: str, runs: Sequence[Run]) -> str:
    """Each run's score with its interval, above the paper's."""
    from matplotlib.figure import Figure

    found = [(run.label, each) for run in runs if run.records and (each := run.summary())["episodes"] > each["errors"]]
    bars = [(label, each["score"], each["ci95"]) for label, each in found]
    if not bars or suite == "logic":
        return ""
    tasks = {"all", *(task for run in runs for task in run.tasks)}
    bars += [
        (f"quoted: {name}", row["all"], None)
        for name, row in comparison_tables.quoted().get(suite, {}).items()
        if "all" in row and set(row) <= tasks
    ]
    axes = (figure := Figure((8, 0.75 + 0.3 * len(bars)), layout="constrained")).subplots()
    for row, (_, score, interval) in enumerate(bars):
        spread = [[max(score - interval[0], 0)], [max(interval[1] - score, 0)]] if interval else None
        axes.barh(row, score, 0.62, color="#2f6f9f" if interval else "#b8c0c8", xerr=spread, capsize=3)
    axes.set_yticks(
        range(len(bars)), [textwrap.shorten(label, 64, placeholder=" ...") for label, *_ in bars], parse_math=False
    )
    axes.set(xlim=(0, 101), ylim=(len(bars) - 0.5, -0.5), xlabel="Score, with its 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    figure.savefig(buffer := io.BytesIO(), format="png", dpi=130)
    return templating.embedded(buffer.getvalue(), "png")


def _section(suite: dict[str, Any]) -> str:
    parts = [f"## {_escaped(suite['name'])}\n"]
    parts += [f"{_escaped(title)}:\n\n{_markdown(table)}" for title, table in suite["tables"].items()]
    if rows := [[each["run"].label, cause, str(n)] for each in suite["failures"] for cause, n, _ in each["causes"]]:
        parts.append(f"Failures:\n\n{_markdown([['Run', 'Cause', 'Episodes'], *rows])}")
    return "\n".join(parts)


def _markdown(table: Table) -> str:
    heading, *rows = (f"| {' | '.join(map(_escaped, row))} |\n" for row in table)
    return "".join([heading, "|---" * len(table[0]) + "|\n", *rows])


def _escaped(text: str) -> str:
    return re.sub(r"[\\`*|<>\[\]&]", r"\\\g<0>", " ".join(text.split()))
