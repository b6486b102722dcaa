"""HTML reports, pictures and videos of runs and evaluations."""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from premotor.session.finished_run import FinishedRun


def write_run_report(run: FinishedRun) -> None:
    """Write a run's HTML report to the path in its result. Pass this as a request's `on_finish`.

    The renderer is imported only when it is called, so that naming this function costs nothing.
    """
    from premotor.reports import run_report

    run_report.write_report(run)
