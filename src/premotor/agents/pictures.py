"""The one picture that shows a calling agent how its request stands."""

from premotor.graphs.observations import latest_picture
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.reports.motion.selection import choose_replay, find_failure
from premotor.reports.stills import encode_jpeg
from premotor.reports.storyboard import draw_storyboard, find_camera_storyboard
from premotor.session.finished_run import FinishedRun
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER
from premotor.tools.subgoals.drawing import draw_strip

_FAILURE_WIDTH = 640
"""In pixels."""


def draw_result(run: FinishedRun) -> bytes | None:
    """Return a JPEG of the table after each step of a new plan; or of the step that failed; or of the latest look."""
    is_new_plan = run.result.plan_id and not run.result.moved
    if is_new_plan and (file := find_camera_storyboard(run.state, run.workcell)):
        return file.read_bytes()
    if is_new_plan and (steps := draw_storyboard(run.state, run.workcell)):
        if not isinstance(run.workcell, SuctionWorkcell):
            after_moves = zip(steps[1::ACTIONS_PER_TRANSFER], run.result.moves, strict=False)
            steps = [(still, f"{n}. {move['object']}") for n, ((still, _), move) in enumerate(after_moves, 1)]
        return encode_jpeg(draw_strip([(caption, still) for still, caption in steps]))
    if find_failure(run) and (replay := choose_replay(run)):
        return encode_jpeg(replay.recording.draw(replay.recording.length - 1, _FAILURE_WIDTH))
    file = latest_picture(run.state, run.workcell)
    return file.read_bytes() if file and file.exists() else None
