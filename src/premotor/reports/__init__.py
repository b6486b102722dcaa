"""HTML reports, pictures and videos of runs and evaluations."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from premotor.core.errors import InputError

if TYPE_CHECKING:
    from premotor.session.finished_run import FinishedRun


def write_run_report(run: FinishedRun) -> None:
    """Write a run's HTML report to the path in its result. Pass this as a request's `on_finish`.

    The renderer is imported only when it is called, so that naming this function costs nothing.
    """
    from premotor.reports import run_report

    run_report.write_report(run)


def choose_outputs(video: object) -> Callable[[FinishedRun], str | None]:
    """Return the `on_finish` that writes the report, and a video of its motion unless `video` is None.

    Raises:
        InputError: If `video` is not the path of a video that can be written.
    """
    if video is None:
        return write_run_report
    from premotor.reports.video import check_video_file

    return partial(_write_report_and_video, video=check_video_file(video))


def _write_report_and_video(run: FinishedRun, video: Path) -> str | None:
    from premotor.reports.motion.selection import choose_replay
    from premotor.reports.video import save_video

    write_run_report(run)
    if (replay := choose_replay(run)) is None:
        return "No video was written, since there is no motion to show."
    try:
        save_video(replay.recording, video)
    except InputError as error:
        return f"The video was not written: {error}."
    return None
