"""The report of one run: a single HTML page that holds its own pictures and its 3D replay."""

import io
import json
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from enum import StrEnum
from pathlib import Path
from typing import cast

from PIL.Image import Image
from PIL.Image import open as open_image

from premotor.core.errors import StorageError
from premotor.core.outcomes import Outcome
from premotor.core.scene import SceneObject
from premotor.evals.records import EpisodeRecord, LogSettings
from premotor.graphs.plan_diffuser.state import DiffuserState
from premotor.graphs.plan_diffuser.storyboard import describe_subgoal
from premotor.graphs.settings import Settings, read_settings
from premotor.graphs.state import Picture, State, scene_of
from premotor.graphs.workcells.base import Workcell
from premotor.graphs.workcells.suction import SuctionWorkcell
from premotor.language.wording import to_sentence
from premotor.prompts.dialogue import Source, is_objection
from premotor.reports.motion.selection import Replay, choose_replay, describe_failure, find_failure
from premotor.reports.stills import WHOLE_ARM_VIEW, encode_jpeg
from premotor.reports.storyboard import draw_imagined_step, find_camera_storyboard
from premotor.reports.templating import to_data_url, write_page
from premotor.session.finished_run import FinishedRun
from premotor.tools.subgoals import drawing

_TEMPLATE = "run_report.html"
_STILL_WIDTH = 480
"""In pixels."""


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
    """A motion that the page replays in 3D.

    Attributes:
        replay: Its title, caption and events.
        still_url: A picture of its last moment, which stays if the browser has no WebGL.
        viewer_data: All that `viewer.js` needs.
    """

    replay: Replay
    still_url: str
    viewer_data: Mapping[str, object]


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
        failure: The fault for which the request was declined, if it was.
        storyboard: Plan Diffuser's steps on an arm with fingers, painted into the camera's picture.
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
    failure: str = ""
    subgoals: Sequence[SubgoalRow] = ()
    storyboard: Figure | None = None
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
    subgoals = _draw_subgoals(cast(DiffuserState, state), workcell) if isinstance(workcell, SuctionWorkcell) else []
    replay, failure = choose_replay(run), find_failure(run)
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
        motion=_prepare_motion(replay) if replay else None,
        failure=to_sentence(describe_failure(failure)) if failure else "",
        subgoals=subgoals,
        storyboard=_embed_storyboard(state, workcell),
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


def _prepare_motion(replay: Replay) -> Motion:
    recording = replay.recording
    still = _embed(recording.draw(recording.length - 1, _STILL_WIDTH), replay.caption)
    viewer_data = {
        **asdict(recording.to_clip()),
        "rate": recording.rate,
        "seconds": recording.seconds,
        "startsAtEnd": replay.is_failure,
        "eye": WHOLE_ARM_VIEW.scaled(recording.scale).pose[:3, 3].tolist(),
        "scale": recording.scale,
    }
    return Motion(replay, still.url, viewer_data)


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


def _embed_storyboard(state: State, workcell: Workcell) -> Figure | None:
    file = find_camera_storyboard(state, workcell)
    return _embed_look(workcell.folder, {"file": file.name, "caption": "Each step, imagined"}) if file else None


def _embed_look(folder: Path, look: Picture) -> Figure | None:
    """Return None if the picture's file is missing or cut."""
    try:
        content = (folder / look["file"]).read_bytes()
        open_image(io.BytesIO(content)).load()
    except OSError:
        return None
    return Figure(to_data_url(content, "jpeg"), look["caption"])


def _embed(picture: Image, caption: str) -> Figure:
    return Figure(to_data_url(encode_jpeg(picture), "jpeg"), caption)


def _group_into_rounds(dialogue: Iterable[DialogueLine]) -> list[list[DialogueLine]]:
    rounds: list[list[DialogueLine]] = [[]]
    for line in dialogue:
        if line.source == Source.PLANNER:
            rounds.append([])
        rounds[-1].append(line)
    return rounds
