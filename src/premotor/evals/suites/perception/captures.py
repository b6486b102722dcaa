"""The `captures` suite: perception and planning on a folder of labelled real captures.

Each capture is one episode of each task, and is weighted by the number of objects or names that it judges:

- `found`: each labelled object has a detection of its own.
- `named`: its name picks out that detection.
- `absent`: the names of objects that are not there pick out nothing.
- `planned`: a request to move it by name gives a plan that moves it.
"""

import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, lru_cache, partial
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import NamedTuple, NotRequired

import shapely
import yaml

from premotor.core.errors import InputError
from premotor.core.names import name_words
from premotor.core.outcomes import Outcome
from premotor.core.scene import Scene, SceneObject
from premotor.evals.graph_episodes import temporary_folder
from premotor.evals.records import EpisodeResult
from premotor.evals.simulated_person import SimulatedPerson
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.evals.suites.perception.labels import Label, find_labelled_captures, match_labels, read_labels
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.runner import run_request
from premotor.graphs.workcells.gripper import CaptureWorkcell
from premotor.robots.cameras.capture import read_capture
from premotor.robots.interface import Frame
from premotor.tools.perception.detector_factory import CachingDetector, create_rgbd_detector, is_open_vocabulary
from premotor.tools.perception.lookup import find_names
from premotor.tools.perception.perceptor import perceive_frames
from premotor.tools.rehearsal.record import Move

REQUEST = "Move the {} to a free spot on the table"
TASKS = ("found", "named", "absent", "planned")

_ABSENT_NAMES = 20
"""How many absent names are asked for in each capture."""
_SYNONYMS = frozenset({"cup", "mug"})
"""If one of these is on the table, none of them is absent."""
_LABELLED_AREA_MARGIN = 0.1
"""A detection with no label counts as extra if it is this near to the hull of the labelled points, in metres."""
_SAME_POSITION = 0.002
"""A move that starts this near to an object's centre, in metres, is a move of that object."""
_MIN_MOVE = 0.02
"""An object that ends farther than this from where it began, in metres, has been moved."""


@dataclass(frozen=True)
class _Sample:
    """`refusal` says why the capture could not be read, if it could not. There are then no frames."""

    task: str
    capture_name: str
    labels: list[Label]
    absent_names: list[str]
    frames: list[Frame]
    refusal: str


class _PlanAttempt(NamedTuple):
    outcome: str
    message: str
    moves: Sequence[Move]


@dataclass(frozen=True)
class _Attempt:
    """The detections, the ids that each name picks out, and what came of the request to move each name."""

    scene: Scene = field(default_factory=dict)
    ids_by_name: dict[str, list[str]] = field(default_factory=dict)
    plans: dict[str, _PlanAttempt] = field(default_factory=dict)


class _Verdict(NamedTuple):
    """`mistake` says what went wrong for a name, and is empty if nothing did."""

    name: str
    mistake: str


class _Result(EpisodeResult):
    extra: NotRequired[list[str]]
    found: NotRequired[dict[str, list[str]]]


_Matches = Sequence[tuple[Label, str | None]]
"""Each label, with the id of the detection that it lies on."""
_NOT_PLANNED = _PlanAttempt("refused", "", ())
"""Stands for every request on a capture that could not be read."""


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite from the folder that the option `capture` names.

    Raises:
        InputError: If no folder is given, or if its labels cannot be read.
    """
    if "capture" not in options:
        raise InputError("the captures suite needs --capture DIR, a folder of labelled captures")
    captures = [(folder, read_labels(folder)) for folder in find_labelled_captures(Path(options["capture"]))]
    return Suite(
        name,
        TASKS,
        len(captures),
        Pipeline(partial(_load_sample, captures), _perceive_and_plan, _score),
        max_episodes=len(captures),
        options=("objects", "detector"),
        own_settings={"capture": options["capture"]},
    )


def _load_sample(captures: Sequence[tuple[Path, list[Label]]], episode: Episode) -> _Sample:
    folder, labels = captures[episode.index]
    absent_names = _draw_absent_names(labels, Random(f"{folder.name}/{episode.settings.seed}"))
    try:
        frames = [view.frame for view in read_capture(folder)]
    except InputError as error:
        return _Sample(episode.task, folder.name, labels, absent_names, frames=[], refusal=str(error))
    return _Sample(episode.task, folder.name, labels, absent_names, frames, refusal="")


def _draw_absent_names(labels: Sequence[Label], rng: Random) -> list[str]:
    """Draw names whose noun is in no label, so that "coffee mug" is not asked for beside a "white mug"."""
    present_words = {word for label in labels for word in name_words(label.name)}
    if present_words & _SYNONYMS:
        present_words |= _SYNONYMS
    names = [name for name in _load_ordinary_names() if name.split()[-1] not in present_words]
    return rng.sample(names, min(_ABSENT_NAMES, len(names)))


@cache
def _load_ordinary_names() -> list[str]:
    return list(yaml.safe_load(files(__package__).joinpath("absent_names.yaml").read_text(encoding="utf-8")))


@lru_cache(maxsize=1)
def _shared_detector(name: str, objects: str | None) -> CachingDetector:
    """Return a detector that remembers its result, since a capture's four tasks run one after another."""
    return CachingDetector(create_rgbd_detector(name, objects))


def _perceive_and_plan(sample: _Sample, episode: Episode) -> _Attempt:
    if sample.refusal:
        return _Attempt()
    settings = episode.settings
    present_names = list(dict.fromkeys(label.name for label in sample.labels))
    names = {"named": present_names, "absent": sample.absent_names}.get(sample.task, [])
    prompts = names if is_open_vocabulary(settings.detector) else []
    perceived = perceive_frames(sample.frames, _shared_detector(settings.detector, settings.objects), {}, prompts)
    plans = {}
    if sample.task == "planned":
        graspable_names = dict.fromkeys(label.name for label in sample.labels if label.graspable)
        plans = {name: _plan_move(name, sample.frames, episode) for name in graspable_names}
    return _Attempt(perceived.scene, find_names(names, perceived, settings.detector), plans)


def _plan_move(name: str, frames: Sequence[Frame], episode: Episode) -> _PlanAttempt:
    settings = episode.settings
    with temporary_folder() as folder:
        workcell = CaptureWorkcell(frames, episode.client, folder, settings=settings)
        workcell.detector = _shared_detector(settings.detector, settings.objects)
        state = run_request(multitalk.build, workcell, SimulatedPerson(), REQUEST.format(name), settings)
        moves = workcell.load_motion(state["motion"]).moves if state["outcome"] == Outcome.PLANNED else []
    return _PlanAttempt(state["outcome"], state["message"], moves)


def _score(sample: _Sample, attempt: _Attempt) -> _Result:
    matches = list(zip(sample.labels, match_labels(sample.labels, attempt.scene), strict=True))
    score_task = {"found": _score_found, "named": _score_named, "absent": _score_absent, "planned": _score_planned}
    return score_task[sample.task](sample, attempt, matches)


def _score_found(sample: _Sample, attempt: _Attempt, matches: _Matches) -> _Result:
    labels_on = Counter(id_ for _, id_ in matches)
    verdicts = []
    for label, id_ in matches:
        if id_ is None:
            verdicts.append(_Verdict(label.name, "missed"))
        else:
            verdicts.append(_Verdict(label.name, "merged" if labels_on[id_] > 1 else ""))
    points = shapely.MultiPoint([label.surface_point[:2] for label in sample.labels])
    labelled_area = points.convex_hull.buffer(_LABELLED_AREA_MARGIN)
    extra = [
        id_
        for id_, obj in attempt.scene.items()
        if id_ not in labels_on and labelled_area.contains(shapely.Point(obj.x, obj.y))
    ]
    result = _sum_up(sample, verdicts)
    result["extra"] = extra
    result["measures"] = {"extra_a_scene": len(extra), "refused": int(bool(sample.refusal))}
    return result


def _score_named(sample: _Sample, attempt: _Attempt, matches: _Matches) -> _Result:
    """A name must pick out its object alone; or, if two objects share it, lead to a question between those two."""
    verdicts = []
    for label, id_ in matches:
        picked = attempt.ids_by_name.get(label.name, [])
        ids_with_name = {other_id for other, other_id in matches if other.name == label.name and other_id}
        if id_ in picked and set(picked) <= ids_with_name:
            mistake = ""
        elif len(picked) > 1:
            mistake = "a question"
        elif picked and picked[0] not in ids_with_name:
            mistake = "wrong"
        else:
            mistake = "not found"
        verdicts.append(_Verdict(label.name, mistake))
    result = _sum_up(sample, verdicts)
    result["found"] = attempt.ids_by_name
    result["rates"] = {"wrong": 100 * sum(verdict.mistake == "wrong" for verdict in verdicts) / len(verdicts)}
    return result


def _score_absent(sample: _Sample, attempt: _Attempt, matches: _Matches) -> _Result:
    """The mistake is the ids that a name picks out. A capture that could not be read earns no credit."""
    verdicts = [_Verdict(name, ", ".join(attempt.ids_by_name.get(name, ["refused"]))) for name in sample.absent_names]
    return _sum_up(sample, verdicts)


def _score_planned(sample: _Sample, attempt: _Attempt, matches: _Matches) -> _Result:
    labels_on = Counter(id_ for _, id_ in matches)
    verdicts = []
    for label, id_ in matches:
        if not label.graspable:
            continue
        plan = attempt.plans.get(label.name, _NOT_PLANNED)
        if plan.outcome != Outcome.PLANNED:
            mistake = f"{plan.outcome} ({plan.message})"
        elif id_ is not None and labels_on[id_] == 1 and _ends_elsewhere(attempt.scene[id_], plan.moves):
            mistake = ""
        else:
            mistake = "another object moves"
        verdicts.append(_Verdict(label.name, mistake))
    return _sum_up(sample, verdicts)


def _ends_elsewhere(obj: SceneObject, moves: Sequence[Move]) -> bool:
    """Return whether the object is moved, and not merely parked and put back. The plan may know it by another id."""
    moved_id = next((move["object"] for move in moves if math.dist(move["from"], obj.position) < _SAME_POSITION), None)
    ends = [move["to"] for move in moves if move["object"] == moved_id]
    return bool(ends) and math.dist(ends[-1], obj.position) > _MIN_MOVE


def _sum_up(sample: _Sample, verdicts: Sequence[_Verdict]) -> _Result:
    mistakes = [f"{verdict.name}: {verdict.mistake}" for verdict in verdicts if verdict.mistake]
    return {
        "success": not mistakes,
        "share": 1 - len(mistakes) / max(len(verdicts), 1),
        "weight": len(verdicts),
        "request": sample.capture_name,
        "message": f"{sample.capture_name}: {sample.refusal or '; '.join(mistakes)}" if mistakes else "",
        "cause": "refused" if sample.refusal else "",
    }
