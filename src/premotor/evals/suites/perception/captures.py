"""Scores a folder of labelled captures: the objects that are found, picked out by name, and planned for."""

import math
from collections import Counter
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from random import Random
from typing import Any

import shapely
import yaml

from premotor.core.errors import InputError
from premotor.core.names import name_words
from premotor.core.scene import Scene
from premotor.evals.dialogues import Approver, scratch
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.evals.suites.perception.labels import Label, labelled_captures, owners, read_labels
from premotor.graphs.runner import converse
from premotor.graphs.state import Settings
from premotor.graphs.workcells import CaptureCell
from premotor.robots.cameras.capture import read_capture
from premotor.robots.interface import Frame
from premotor.tools.perception.detector_factory import Remembering, fr3_detector
from premotor.tools.perception.lookup import find_names
from premotor.tools.perception.perceptor import sighted

REQUEST = "Move the {} to a free spot on the table"
TASKS = ("found", "named", "absent", "planned")

_ABSENT_NAMES = 20
"""For each capture."""
_AMONG = 0.1
"""A detection this near to the labelled objects, in metres, is among them."""


@dataclass(frozen=True)
class _Sample:
    """`refusal` is the message for a capture that could not be read, which then has no frames."""

    task: str
    name: str
    labels: list[Label]
    frames: list[Frame]
    refusal: str
    absent: list[str]


@dataclass(frozen=True)
class _Attempt:
    scene: Scene
    found: dict[str, list[str]]
    plans: dict[str, dict[str, Any]]
    """For each name, the outcome and the message of its request, and the plan's moves."""


def suite_for(name: str, options: dict[str, Any]) -> Suite:
    if "capture" not in options:
        raise InputError("the captures suite needs --capture DIR, a folder of labelled captures")
    captures = labelled_captures(Path(options["capture"]))
    labels = {capture: read_labels(capture) for capture in captures}

    def dataset(episode: Episode) -> _Sample:
        capture = captures[episode.index]
        try:
            frames, refusal = [view.frame for view in read_capture(capture)], ""
        except InputError as error:
            frames, refusal = [], str(error)
        absent = _absent_names(labels[capture], Random(f"{capture.name}/{episode.settings.seed}"))
        return _Sample(episode.task, capture.name, labels[capture], frames, refusal, absent)

    count, details = len(captures), {"capture": options["capture"]}
    return Suite(name, TASKS, count, Play(dataset, _method, _scorer), count, ("objects", "detector"), details)


@cache
def _ordinary_names() -> list[str]:
    return list(yaml.safe_load(files(__package__).joinpath("absent_names.yaml").read_text(encoding="utf-8")))


def _absent_names(labels: list[Label], rng: Random) -> list[str]:
    """Names whose noun is in no label, so that "coffee mug" is not asked for beside a "white mug"."""
    present = {word for label in labels for word in name_words(label.name)}
    present |= {"cup", "mug"} if present & {"cup", "mug"} else set()
    names = [name for name in _ordinary_names() if name.split()[-1] not in present]
    return rng.sample(names, min(_ABSENT_NAMES, len(names)))


@lru_cache(maxsize=1)
def _detector(name: str, objects: str | None) -> Remembering:
    """A capture's four tasks follow each other, and share one detection."""
    return Remembering(fr3_detector(name, objects))


def _method(sample: _Sample, episode: Episode) -> _Attempt:
    if sample.refusal:
        return _Attempt({}, {}, {})
    settings, present = episode.settings, list(dict.fromkeys(label.name for label in sample.labels))
    names = {"named": present, "absent": sample.absent}.get(sample.task, [])
    detector = _detector(settings.detector, settings.objects)
    sighting = sighted(sample.frames, detector, {}, names if settings.detector.startswith("grounded") else ())
    wanted = [label.name for label in sample.labels if label.graspable and sample.task == "planned"]
    plans = {name: _plan(name, sample, episode, settings) for name in dict.fromkeys(wanted)}
    return _Attempt(sighting.scene, find_names(names, sighting, settings.detector), plans)


def _plan(name: str, sample: _Sample, episode: Episode, settings: Settings) -> dict[str, Any]:
    with scratch() as folder:
        cell = CaptureCell(None, episode.client, folder, None, sample.frames, settings=settings)  # type: ignore[arg-type]
        cell.detector = _detector(settings.detector, settings.objects)
        state = converse(cell, Approver(), REQUEST.format(name), settings)
        moves = cell.motion(state)["moves"] if state["outcome"] == "planned" else []
    return {"outcome": state["outcome"], "message": state["message"], "moves": moves}


def _scorer(sample: _Sample, attempt: _Attempt) -> Record:
    ids = owners(sample.labels, attempt.scene)
    judge = {"found": _found, "named": _named, "absent": _absent, "planned": _planned}[sample.task]
    verdicts, extras = judge(sample, attempt, ids)
    misses = [f"{name}: {verdict}" for name, verdict in verdicts if verdict]
    return {
        "success": not misses,
        "share": 1 - len(misses) / max(len(verdicts), 1),
        "weight": len(verdicts),
        "request": sample.name,
        "message": f"{sample.name}: {sample.refusal or '; '.join(misses)}" if misses else "",
        "cause": "refused" if sample.refusal else "",
        **extras,
    }


_Verdicts = tuple[list[tuple[str, str]], dict[str, Any]]
"""Each name with what went wrong, or with nothing; and further fields for the record."""


def _found(sample: _Sample, attempt: _Attempt, ids: list[str | None]) -> _Verdicts:
    counts = Counter(ids)
    verdicts = [
        (label.name, "missed" if id_ is None else "merged" if counts[id_] > 1 else "")
        for label, id_ in zip(sample.labels, ids, strict=True)
    ]
    among = shapely.MultiPoint([label.point[:2] for label in sample.labels]).convex_hull.buffer(_AMONG)
    extra = [id_ for id_, t in attempt.scene.items() if id_ not in counts and among.contains(shapely.Point(t.x, t.y))]
    return verdicts, {"extra": extra, "measures": {"extra_a_scene": len(extra), "refused": int(bool(sample.refusal))}}


def _bearers(name: str, sample: _Sample, ids: list[str | None]) -> set[str]:
    return {id_ for label, id_ in zip(sample.labels, ids, strict=True) if label.name == name and id_}


def _named(sample: _Sample, attempt: _Attempt, ids: list[str | None]) -> _Verdicts:
    """Right is the object alone; or, for a name that two objects share, a question between those two."""
    verdicts = []
    for label, id_ in zip(sample.labels, ids, strict=True):
        found, bearers = attempt.found.get(label.name, []), _bearers(label.name, sample, ids)
        if id_ in found and set(found) <= bearers:
            verdicts.append((label.name, ""))
        elif len(found) == 1 and found[0] not in bearers:
            verdicts.append((label.name, "wrong"))
        else:
            verdicts.append((label.name, "a question" if len(found) > 1 else "not found"))
    wrong = sum(verdict == "wrong" for _, verdict in verdicts)
    return verdicts, {"found": attempt.found, "rates": {"wrong": 100 * wrong / len(verdicts)}}


def _absent(sample: _Sample, attempt: _Attempt, ids: list[str | None]) -> _Verdicts:
    return [(name, ", ".join(attempt.found.get(name, ["refused"]))) for name in sample.absent], {}


def _planned(sample: _Sample, attempt: _Attempt, ids: list[str | None]) -> _Verdicts:
    verdicts = []
    for label, id_ in zip(sample.labels, ids, strict=True):
        plan = attempt.plans.get(label.name, {"outcome": "refused", "message": "", "moves": []})
        if not label.graspable:
            continue
        if plan["outcome"] != "planned":
            verdicts.append((label.name, f"{plan['outcome']} ({plan['message']})"))
        else:
            is_right = (
                id_ is not None and ids.count(id_) == 1 and _ends_elsewhere(attempt.scene[id_].position, plan["moves"])
            )
            verdicts.append((label.name, "" if is_right else "another object moves"))
    return verdicts, {}


def _ends_elsewhere(position: tuple[float, ...], moves: list[dict[str, Any]]) -> bool:
    """Whether the object at that position is moved, and not merely parked and put back."""
    mover = next((move["object"] for move in moves if math.dist(move["from"], position) < 0.002), None)
    return (
        any(move["object"] == mover for move in moves)
        and math.dist([move["to"] for move in moves if move["object"] == mover][-1], position) > 0.02
    )
