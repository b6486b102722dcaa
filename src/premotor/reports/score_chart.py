"""The bar chart of a suite's scores, for the comparison of evaluations."""

import io
import textwrap
from collections.abc import Sequence
from dataclasses import dataclass

from premotor.evals.comparison_tables import Run, paper_results

_RUN_COLOR = "#2f6f9f"
_PAPER_COLOR = "#b8c0c8"
_WIDTH_INCHES = 8
_AXIS_INCHES = 0.75
"""The height of the chart without its bars."""
_ROW_INCHES = 0.3
_BAR_THICKNESS = 0.62
"""As a share of a row."""
_ERROR_CAP_POINTS = 3
_MAX_LABEL_CHARACTERS = 64
_AXIS_END = 101
"""Just past the best score, so that an error bar at 100 is not cut off."""
_DOTS_PER_INCH = 130


@dataclass(frozen=True)
class _Bar:
    """A score from 0 to 100. A figure that is quoted from a paper has no interval."""

    label: str
    score: float
    interval: Sequence[float] | None = None


def draw_score_chart(suite: str, runs: Sequence[Run]) -> bytes | None:
    """Draw each run's score with its 95% interval, above the paper's scores for the same tasks.

    Returns:
        A PNG file's bytes. None if no run has a score, and for the logic suite, whose table gives yes or no instead.
    """
    bars = _list_run_bars(runs)
    if not bars or suite == "logic":
        return None
    bars += _list_paper_bars(suite, runs)
    from matplotlib.figure import Figure

    figure = Figure((_WIDTH_INCHES, _AXIS_INCHES + _ROW_INCHES * len(bars)), layout="constrained")
    axes = figure.subplots()
    for row, bar in enumerate(bars):
        color, error = _PAPER_COLOR, None
        if bar.interval:
            low, high = bar.interval
            color, error = _RUN_COLOR, [[max(bar.score - low, 0)], [max(high - bar.score, 0)]]
        axes.barh(row, bar.score, _BAR_THICKNESS, color=color, xerr=error, capsize=_ERROR_CAP_POINTS)
    labels = [textwrap.shorten(bar.label, _MAX_LABEL_CHARACTERS, placeholder=" ...") for bar in bars]
    axes.set_yticks(range(len(bars)), labels, parse_math=False)  # A model's name may hold a dollar sign.
    axes.set(xlim=(0, _AXIS_END), ylim=(len(bars) - 0.5, -0.5), xlabel="Score, with its 95% interval")
    axes.spines[["top", "right"]].set_visible(False)
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png", dpi=_DOTS_PER_INCH)
    return buffer.getvalue()


def _list_run_bars(runs: Sequence[Run]) -> list[_Bar]:
    bars = []
    for run in runs:
        if not run.records:
            continue
        summary = run.summary()
        if summary["episodes"] > summary["errors"]:
            bars.append(_Bar(run.label, summary["score"], summary["ci95"]))
    return bars


def _list_paper_bars(suite: str, runs: Sequence[Run]) -> list[_Bar]:
    """List the paper's overall scores, but not one that includes a task which no run has."""
    covered = {"all", *(task for run in runs for task in run.tasks)}
    return [
        _Bar(f"quoted: {name}", float(scores["all"]))
        for name, scores in paper_results().get(suite, {}).items()
        if "all" in scores and set(scores) <= covered
    ]
