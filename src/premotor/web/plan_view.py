"""A thread's plan, and the objection to its latest one, as the workbench shows them."""

from dataclasses import dataclass
from pathlib import Path
from typing import cast

from premotor.core.faults import Fault
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject
from premotor.core.timeline import Event, EventKind
from premotor.graphs.edits import was_edit_refused
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.plan_diffuser.subgoals import describe_subgoal
from premotor.graphs.state import State, scene_of
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, is_objection
from premotor.reports.stills import encode_jpeg
from premotor.robots.arms.model import ArmModel
from premotor.session.snapshot import Snapshot
from premotor.tools.placement.summary import describe_move
from premotor.tools.rehearsal.record import ACTIONS_PER_TRANSFER, MotionRecord
from premotor.tools.subgoals.drawing import draw_subgoal
from premotor.tools.subgoals.view import View
from premotor.web.scene.animation import Animation, Target, pose_of, rehearsal, still_table


@dataclass(frozen=True)
class Step:
    """One step in words, with Plan Diffuser's imagined picture of it as a JPEG."""

    text: str
    picture: bytes | None = None


@dataclass(frozen=True, eq=False)
class PlanView:
    """A plan's steps and its animation. `motion` is the name of its file."""

    motion: str
    steps: list[Step]
    animation: Animation


@dataclass(frozen=True, eq=False)
class Objection:
    """What a check found, in words, and the rehearsal up to that moment. `motion` is that rehearsal's file, if any."""

    text: str
    motion: str
    animation: Animation


def read_plan(snapshot: Snapshot, folder: Path, arm: ArmModel | None, previous: PlanView | None) -> PlanView | None:
    """Return the plan that waits, is being carried out, was stopped, or was rehearsed with no robot.

    Args:
        snapshot: The thread.
        folder: Holds its files.
        arm: Its arm, or None for the one with a suction cup.
        previous: It is returned if it is still the plan.
    """
    state = snapshot.state
    is_current = state.get("outcome") in ("", Outcome.PLANNED) or state.get("stopped")
    is_recovery = snapshot.waiting and "recovery" in snapshot.waiting.args
    is_superseded = snapshot.interim and not snapshot.waiting and state.get("outcome")
    if not (state.get("motion") and is_current) or is_recovery or is_superseded:
        return None
    if previous and previous.motion == state["motion"]:
        return previous
    return _read_rehearsed(state, folder, arm) if arm else _read_imagined(cast(DiffuserState, state), folder)


def find_objection(
    snapshot: Snapshot, folder: Path, arm: ArmModel | None, previous: Objection | None
) -> Objection | None:
    """Return the objection that has ended the request, refused an edit, or led to the question that waits."""
    state = snapshot.state
    if not state.get("dialogue") or (snapshot.interim and state["outcome"]):
        return None
    fault, before_last = state.get("fault"), state["dialogue"][-2:][0]
    if fault and (state["outcome"] in (Outcome.DECLINED, Outcome.NO_PLAN) or was_edit_refused(state)):
        text = to_sentence(Fault(fault["description"]).for_person().replace("_", " "))
        name, ids = fault.get("rehearsal", ""), fault["objects"]
    elif state["question"] and before_last["source"] == Source.ANALYZER and is_objection(before_last):
        text, name, ids = before_last["text"], state.get("objected_motion", ""), None
    else:
        return None
    if previous and name and (previous.text, previous.motion) == (text, name):
        return previous

    motion = MotionRecord.load(folder / name) if name else None
    animation = rehearsal(motion, name, arm) if motion and motion.qpos_log and arm else still_table(scene_of(state))
    if motion and motion.failed_target:
        target = SceneObject.from_dict(motion.failed_target)
        animation.targets = [Target(max(len(animation.events), 1), target.id, pose_of(target), is_final=False)]
    animation.highlighted = [target.id for target in animation.targets] if ids is None else ids
    animation.events.append(Event(animation.seconds, EventKind.FAULT, text))
    animation.start = animation.seconds
    return Objection(text, name, animation)


def _read_rehearsed(state: State, folder: Path, arm: ArmModel) -> PlanView:
    motion, start = MotionRecord.load(folder / state["motion"]), scene_of(state)
    steps = [
        Step(describe_move(move, motion.scene_before(ACTIONS_PER_TRANSFER * number, start)))
        for number, move in enumerate(motion.moves, 1)
    ]
    if not motion.qpos_log:  # The simulator was left out.
        return PlanView(state["motion"], steps, still_table(start))
    animation = rehearsal(motion, state["motion"], arm)
    if made := state.get("step", 0) // ACTIONS_PER_TRANSFER:
        animation.start = animation.events[made].time if made < len(animation.events) else animation.seconds
    animation.events = [event._replace(text=step.text) for event, step in zip(animation.events, steps, strict=False)]
    return PlanView(state["motion"], steps, animation)


def _read_imagined(state: DiffuserState, folder: Path) -> PlanView:
    animation, steps = still_table(View.load(folder / state["origin"]).scene), []
    for number, subgoal in enumerate(state["subgoals"], 1):
        id_, end = subgoal["id"], SceneObject.from_dict(subgoal["end"])
        start = View.load(folder / subgoal["before"]).scene[id_]
        picture = draw_subgoal(View.load(folder / subgoal["after"]), start, end)
        steps.append(Step(f"Put {describe_subgoal(subgoal)}", encode_jpeg(picture)))
        animation.targets.append(Target(number, id_, pose_of(end), is_final=True))
    return PlanView(state["motion"], steps, animation)
