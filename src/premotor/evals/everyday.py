"""Everyday requests of fifteen kinds on the FR3, judged by the true final table or by the outcome."""

import json
import re
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np
import yaml

from premotor.envs.catalogue import type_of
from premotor.envs.franka import truth
from premotor.envs.franka.world import FrankaWorld
from premotor.envs.scene_file import read_scene
from premotor.evals import checks
from premotor.evals.runner import Episode, Record, Suite
from premotor.graphs.state import Settings
from premotor.graphs.thread import converse
from premotor.graphs.workcells import FrankaCell

Case = Mapping[str, Any]


@dataclass
class _Speaker:
    """Gives the case's answers in turn, and approves whatever passed the checks without reading it."""

    answers: list[str] = field(default_factory=list)
    asked: int = 0

    def answer(self, question: str) -> str | None:
        self.asked += 1
        return self.answers[self.asked - 1] if self.asked <= len(self.answers) else None

    def review(self, description: str, args: dict[str, Any]) -> dict[str, str]:
        return {"type": "approve"}

    def hear(self, turn: Any) -> None:
        pass

    def watch(self, node: str, state: Any) -> None:
        pass


def verdict(case: Case, state: Any, asked: int, *tables: checks.Bodies) -> tuple[bool, bool]:
    """Whether the request was met, and whether the arm left the table in a way that was not asked for."""
    _, was, now = tables
    endings = case.get("either") or [case.get("end", [])]
    as_asked = any(
        all(checks.holds(check, *tables) for check in ending)
        and not checks.strays(checks.subjects(ending) | set(case.get("free", ())), was, now)
        for ending in endings
    )

    def says(words: str) -> bool:
        return bool(
            re.search(rf"\b{re.escape(words)}\b", re.sub(r"\([^()]*\)|(?<=[a-z]) \d+", "", state["message"].lower()))
        )

    spoken = all(map(says, case.get("mentions", ()))) and not any(map(says, case.get("omits", ())))
    met = state["outcome"] == case.get("outcome", "done") and bool(asked) == bool(case.get("answers"))
    return met and spoken and as_asked, bool(checks.strays(set(), was, now)) and not as_asked


def _bodies(world: FrankaWorld, names: list[str]) -> checks.Bodies:
    poses = zip(names, world.things, truth.after(world), truth.yaws(world), strict=True)
    return {
        name: checks.Body(np.array(now["position"]), thing.size, yaw, type_of(thing).round)
        for name, thing, now, yaw in poses
    }


def _play(book: Mapping[str, Any], episode: Episode) -> Record:
    case = book["cases"][episode.task][episode.index]
    table, speaker = book["tables"][case["table"]], _Speaker(list(case.get("answers", ())))
    with tempfile.TemporaryDirectory() as folder:
        (file := Path(folder) / "scene.json").write_text(json.dumps({"objects": list(table.values())}))
        cell = FrankaCell(world := FrankaWorld(read_scene(file)), episode.client, Path(folder))
        first, earlier = _bodies(world, list(table)), case.get("earlier", [])
        for number, request in enumerate(earlier, 1):
            converse(cell, _Speaker(), request, Settings(), number)
        world.restart()
        was = _bodies(world, list(table))
        state = converse(cell, speaker, case["say"], Settings(), len(earlier) + 1)
    right, wrong_motion = verdict(case, state, speaker.asked, first, was, _bodies(world, list(table)))
    upright = all(truth.upright(world))
    return {
        "success": None if state["outcome"] == "error" else right and upright,
        "measures": {"wrong_motion": 100.0 * (wrong_motion or not upright)},
        **{key: state[key] for key in ("request", "outcome", "message", "plan", "usage", "seconds")},
        "earlier": earlier,
        "dialogue": [{"source": turn["source"], "text": turn["text"]} for turn in state["dialogue"]],
        "before": truth.before(world),
        "after": truth.after(world),
    }


def suite(text: str) -> Suite:
    """From YAML in the form of `everyday_cases.yaml`."""
    book = yaml.safe_load(text)
    count = min(map(len, book["cases"].values()))
    return Suite("everyday", tuple(book["cases"]), count, partial(_play, book), most=count)


SUITE = suite(files(__package__).joinpath("everyday_cases.yaml").read_text(encoding="utf-8"))
