"""The report of one run: a single HTML page that holds its own pictures."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import cast

from PIL.Image import Image
from PIL.Image import open as open_image

from premotor.core.errors import StorageError
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.evals.records import EpisodeRecord, LogSettings
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.plan_diffuser.storyboard import describe_subgoal
from premotor.graphs.settings import Settings, read_settings
from premotor.graphs.state import Picture, scene_of
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.prompts.dialogue import Source, is_objection
from premotor.reports.stills import render_animation
from premotor.reports.storyboard import build_twin, draw_imagined_step, draw_storyboard
from premotor.reports.templating import to_data_url, write_page
from premotor.session.finished_run import FinishedRun
from premotor.tools.subgoals import drawing

_TEMPLATE = "run_report.html"
_JPEG_QUALITY = 88


class Tone(StrEnum):
    """The colour of an outcome's badge. The values are the template's CSS classes."""

    GOOD = "good"
    WAITING = "waiting"
    BAD = "bad"


_TONES: dict[str, Tone] = {
    Outcome.DONE: Tone.GOOD,
    Outcome.ANSWERED: Tone.GOOD,
    Outcome.PLANNED: Tone.GOOD,
    Outcome.NEEDS_ANSWER: Tone.WAITING,
    Outcome.NEEDS_APPROVAL: Tone.WAITING,
}
"""Every other outcome is bad."""
_VERDICTS = {True: "passed", False: "missed", None: "error"}
"""The word for each value of an episode's `success`."""


@dataclass(frozen=True)
class Figure:
    """A picture, as a data URL, with its caption."""

    url: str
    caption: str


@dataclass(frozen=True)
class DialogueLine:
    """A turn of the dialogue. An objection is highlighted."""

    source: str
    text: str
    is_objection: bool = False


@dataclass(frozen=True)
class Motion:
    """A gripper's motion. `is_simulated` is true if the animation shows the simulated robot, and not the twin."""

    animation_url: str
    is_simulated: bool
    steps: list[Figure]


@dataclass(frozen=True)
class SubgoalRow:
    """A step of Plan Diffuser's: its imagined picture and, once the step has been made, the real one."""

    description: str
    figures: list[Figure]


@dataclass(frozen=True)
class RunPage:
    """All that the template shows. It leaves out the parts that are empty.

    Attributes:
        rounds: The opening of the dialogue, and then each of the planner's turns with the replies to it.
        seconds: The time that each stage took.
        scored: The record of the evaluation's episode that the run replays, for the scorer's verdict.
        detections: What each look at the table detected.
        objects: The objects that the plan starts from.
        record_fields: For an episode in which no arm moved, the fields of its record, each as JSON.
    """

    request: str
    outcome: str
    tone: Tone
    message: str
    thread: str
    model: str | None
    usage: Mapping[str, int]
    rounds: list[list[DialogueLine]]
    seconds: Mapping[str, float] = field(default_factory=dict)
    moved: bool = False
    scored: EpisodeRecord | None = None
    motion: Motion | None = None
    subgoals: Sequence[SubgoalRow] = ()
    detections: Sequence[Figure] = ()
    objects: Sequence[SceneObject] = ()
    record_fields: Mapping[str, str] = field(default_factory=dict)


def write_report(run: FinishedRun, scored: EpisodeRecord | None = None) -> None:
    """Write a run's report to the path in its result. A stored picture that is lost leaves a gap.

    Args:
        run: A run that has ended or paused, and whose workcell's files still exist.
        scored: The record of the evaluation's episode that this run replays, if it does.
    """
    result, state, workcell = run.result, run.state, run.workcell
    motion, subgoals = None, []
    if isinstance(workcell, SuctionWorkcell):
        subgoals = _draw_subgoals(cast(DiffuserState, state), workcell)
    else:
        with suppress(StorageError):
            motion = _draw_motion(run)
    dialogue = [DialogueLine(turn["source"], turn["text"], is_objection(turn)) for turn in state["dialogue"]]
    detections = [figure for look in state["pictures"] if (figure := _embed_look(workcell.folder, look))]
    page = RunPage(
        request=state["request"],
        outcome=result.outcome,
        tone=_TONES.get(result.outcome, Tone.BAD),
        message=result.message,
        thread=result.thread,
        model=read_settings(Settings, state["settings"]).model,
        usage=result.usage,
        rounds=_group_into_rounds(dialogue),
        seconds=result.seconds,
        moved=result.moved,
        scored=scored,
        motion=motion,
        subgoals=subgoals,
        detections=detections,
        objects=list(scene_of(state).values()),
    )
    write_page(Path(result.report), _TEMPLATE, page=page)


def write_record_report(record: EpisodeRecord, settings: LogSettings, file: Path) -> None:
    """Write the same page for an episode that cannot be run again: its dialogue, and the rest of its record."""
    name = name_episode(record, settings)
    page = RunPage(
        request=record.get("request", name),
        outcome=_VERDICTS[record["success"]],
        tone=Tone.GOOD if record["success"] else Tone.BAD,
        message=record.get("message", ""),
        thread=name,
        model=settings.get("model"),
        usage=record.get("usage", {}),
        rounds=_group_into_rounds(DialogueLine(turn["source"], turn["text"]) for turn in record.get("dialogue", [])),
        record_fields={key: json.dumps(value) for key, value in record.items() if key not in ("dialogue", "replies")},
    )
    write_page(file, _TEMPLATE, page=page)


def name_episode(record: EpisodeRecord, settings: LogSettings) -> str:
    """Name an episode by its suite, task and index. Its report shows this in place of a thread's id."""
    return f"{settings['suite']} {record['task']} {record['index']}"


def _draw_motion(run: FinishedRun) -> Motion | None:
    """Animate the simulated robot if it moved, or else the rehearsal. Return None if there is neither."""
    state, workcell, world = run.state, run.workcell, run.world
    if not state["motion"]:
        return None
    if run.result.moved and isinstance(world, FrankaWorld):
        is_simulated = True
        model, qpos_log = truth.recorded_motion(world)
        animation = render_animation(model, qpos_log)
    elif rehearsal_log := workcell.load_motion(state["motion"]).qpos_log:
        is_simulated = False
        animation = render_animation(build_twin(state, workcell), rehearsal_log)
    else:
        return None
    steps = [_embed(picture, caption) for picture, caption in draw_storyboard(state, workcell)]
    return Motion(to_data_url(animation, "gif"), is_simulated, steps)


def _draw_subgoals(state: DiffuserState, workcell: SuctionWorkcell) -> list[SubgoalRow]:
    rows = []
    for subgoal in state["made"] + state["subgoals"]:
        figures = []
        with suppress(StorageError):
            figures.append(_embed(draw_imagined_step(subgoal, workcell), "Imagined"))
        if subgoal["real"]:
            with suppress(StorageError):
                figures.append(_embed(drawing.draw_view(workcell.load_view(subgoal["real"])), "Real"))
        rows.append(SubgoalRow(describe_subgoal(subgoal), figures))
    return rows


def _embed_look(folder: Path, look: Picture) -> Figure | None:
    """Return None if the picture's file is missing or cut."""
    try:
        content = (folder / look["file"]).read_bytes()
        open_image(io.BytesIO(content)).load()
    except OSError:
        return None
    return Figure(to_data_url(content, "jpeg"), look["caption"])


def _embed(picture: Image, caption: str) -> Figure:
    buffer = io.BytesIO()
    picture.save(buffer, "JPEG", quality=_JPEG_QUALITY)
    return Figure(to_data_url(buffer.getvalue(), "jpeg"), caption)


def _group_into_rounds(dialogue: Iterable[DialogueLine]) -> list[list[DialogueLine]]:
    rounds: list[list[DialogueLine]] = [[]]
    for line in dialogue:
        if line.source == Source.PLANNER:
            rounds.append([])
        rounds[-1].append(line)
    return rounds
