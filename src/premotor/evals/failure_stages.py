"""Sorts a failed episode by the stage at which it went wrong. The rules read what the run recorded, so they can err."""

import math
from collections.abc import Sequence
from enum import StrEnum

from premotor.core.faults import FaultKind
from premotor.core.outcomes import Outcome
from premotor.core.scene import UNKNOWN, load_scene
from premotor.envs.object_state import ObjectState
from premotor.graphs.state import State
from premotor.language.terms import Term, read

_MAX_DETECTION_ERROR = 0.05
"""An object was found if a detection's centre is within this many metres of its own, seen from above."""
_MIN_MOVE = 0.02
"""In metres."""


class Stage(StrEnum):
    """The stages of a request, in order. Logs store these values."""

    PERCEPTION = "perception"
    """An object was not found, or the space that the plan needs was not seen."""
    NAMING = "naming"
    """The objects were found, and the person's words for one fitted none, several or the wrong one."""
    LANGUAGE = "language"
    """The request was misread, or was not understood."""
    GRASP = "grasp"
    """No grasp was found, or none held in the rehearsal."""
    MOTION = "motion"
    """No layout or path passed the checks."""
    EXECUTION = "execution"
    """The arm moved, and the goal was not reached."""
    VERIFICATION = "verification"
    """The run reported `done`, although the right object, or none, ended in the wrong place."""


_STAGES_OF_FAULTS: dict[str, Stage] = {
    FaultKind.UNSEEN: Stage.PERCEPTION,
    FaultKind.CHANGED: Stage.PERCEPTION,
    FaultKind.NO_GRASP: Stage.GRASP,
    FaultKind.DROPPED: Stage.GRASP,
}
"""Any other fault is one of motion."""


def find_stage(
    state: State,
    before: Sequence[ObjectState],
    after: Sequence[ObjectState],
    target: int | None = None,
) -> Stage:
    """Name the stage at which a failed run of an arm graph went wrong.

    Args:
        state: The graph's final state.
        before: The true objects at the start.
        after: The true objects at the end.
        target: The index of the object that was to be moved, if the suite knows one.
    """
    needed = before if target is None else [before[target]]
    stage_of_confusion = Stage.NAMING if all(_was_found(obj, state) for obj in needed) else Stage.PERCEPTION
    moved = [index for index, (old, new) in enumerate(zip(before, after, strict=True)) if _has_moved(old, new)]
    if target is not None and moved and target not in moved:
        return stage_of_confusion
    if state["outcome"] in (Outcome.DONE, Outcome.ANSWERED):
        if state.get("moved") and (target in moved or not moved):
            return Stage.VERIFICATION
        return Stage.LANGUAGE if stage_of_confusion is Stage.NAMING else Stage.PERCEPTION
    if state.get("moved") or state.get("stopped"):
        return Stage.EXECUTION
    match read(state["reply"])[0] if state.get("reply") else None:
        case Term("ask", (Term("which"), _)) | Term("decline", (Term("missing"), _)):
            return stage_of_confusion
        case Term("ask"):
            return Stage.LANGUAGE
    if fault := state.get("fault"):
        return _STAGES_OF_FAULTS.get(fault["kind"], Stage.MOTION)
    return Stage.PERCEPTION if state.get("replans") else Stage.LANGUAGE


def _was_found(obj: ObjectState, state: State) -> bool:
    detections = load_scene(state.get("first") or state.get("scene", [])).values()
    distances = (math.dist(obj["position"][:2], other.position[:2]) for other in detections if other.type != UNKNOWN)
    return min(distances, default=math.inf) < _MAX_DETECTION_ERROR


def _has_moved(before: ObjectState, after: ObjectState) -> bool:
    return math.dist(before["position"], after["position"]) > _MIN_MOVE
