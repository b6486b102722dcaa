"""Everyday requests of fifteen kinds on the FR3, judged by the true final table or by the outcome."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib.resources import files
from typing import Any

import numpy as np
import yaml

from premotor.core.errors import ModelError
from premotor.core.objects.catalogue import type_of
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import SceneFile
from premotor.evals.dialogues import Approver, record_of, scratch
from premotor.evals.scorers import everyday_checks
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.graphs.runner import converse
from premotor.graphs.workcells import FrankaCell

Case = Mapping[str, Any]

_OPTIONS = ("analyzer", "simulator")


@dataclass
class _Speaker(Approver):
    """Gives the case's answers in turn."""

    answers: list[str] = field(default_factory=list)
    asked: int = 0

    def answer(self, question: str) -> str | None:
        self.asked += 1
        return self.answers[self.asked - 1] if self.asked <= len(self.answers) else None


def verdict(case: Case, state: Any, asked: int, *tables: everyday_checks.Bodies) -> tuple[bool, bool]:
    """Whether the request was met, and whether the arm left the table in a way that was not asked for."""
    _, was, now = tables
    endings = case.get("either") or [case.get("end", [])]
    as_asked = any(
        all(everyday_checks.holds(check, *tables) for check in ending)
        and not everyday_checks.strays(everyday_checks.subjects(ending) | set(case.get("free", ())), was, now)
        for ending in endings
    )

    def says(words: str) -> bool:
        return bool(
            re.search(rf"\b{re.escape(words)}\b", re.sub(r"\([^()]*\)|(?<=[a-z]) \d+", "", state["message"].lower()))
        )

    spoken = all(map(says, case.get("mentions", ()))) and not any(map(says, case.get("omits", ())))
    met = state["outcome"] == case.get("outcome", "done") and bool(asked) == bool(case.get("answers"))
    return met and spoken and as_asked, bool(everyday_checks.strays(set(), was, now)) and not as_asked


def _bodies(world: FrankaWorld, names: list[str]) -> everyday_checks.Bodies:
    poses = zip(names, world.things, truth.after(world), truth.yaws(world), strict=True)
    return {
        name: everyday_checks.Body(np.array(now["position"]), thing.size, yaw, type_of(thing).round)
        for name, thing, now, yaw in poses
    }


def _dataset(book: Mapping[str, Any], episode: Episode) -> Case:
    case = book["cases"][episode.task][episode.index]
    return {**case, "table": book["tables"][case["table"]]}


def _multitalk(case: Case, episode: Episode) -> tuple[FrankaWorld, Any, int, list[everyday_checks.Bodies]]:
    """The world, the last state, the number of questions, and the table at first and before the last request."""
    names, speaker, earlier = list(case["table"]), _Speaker(list(case.get("answers", ()))), case.get("earlier", [])
    with scratch() as folder:
        (file := folder / "scene.json").write_text(json.dumps({"objects": list(case["table"].values())}))
        cell = FrankaCell(world := FrankaWorld(SceneFile(file).things()), episode.client, folder)
        tables = [_bodies(world, names)]
        for number, request in enumerate(earlier, 1):
            if (state := converse(cell, Approver(), request, episode.settings, number))["outcome"] == "error":
                raise ModelError(state["message"])
        world.restart()
        tables.append(_bodies(world, names))
        episode.on_end(state := converse(cell, speaker, case["say"], episode.settings, len(earlier) + 1), cell)
    return world, state, speaker.asked, tables


def _scorer(case: Case, attempt: tuple[FrankaWorld, Any, int, list[everyday_checks.Bodies]]) -> Record:
    world, state, asked, tables = attempt
    right, wrong_motion = verdict(case, state, asked, *tables, _bodies(world, list(case["table"])))
    upright = all(truth.upright(world))
    record = record_of(state, right and upright, truth.before(world), truth.after(world))
    measures = {"wrong_motion": 100.0 * (wrong_motion or not upright)}
    cause = "wrong motion" if measures["wrong_motion"] else record["cause"]
    return record | {"measures": measures, "cause": cause, "earlier": case.get("earlier", [])}


def suite(text: str) -> Suite:
    """From YAML in the form of `everyday_cases.yaml`."""
    book = yaml.safe_load(text)
    count = min(map(len, book["cases"].values()))
    return Suite(
        "everyday", tuple(book["cases"]), count, Play(partial(_dataset, book), _multitalk, _scorer), count, _OPTIONS
    )


SUITE = suite(files(__package__).joinpath("everyday_cases.yaml").read_text(encoding="utf-8"))
