"""The analyzer on held-out requests: it should accept the right plan, and object to one that only physics passes."""

from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

import yaml

from premotor.core.errors import ReplyError
from premotor.core.faults import Fault
from premotor.core.scene import Scene
from premotor.envs.scene_file import scatter
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.language import responses
from premotor.language.terms import Term, read
from premotor.prompts import roles
from premotor.prompts.dialogue import Turn, turn
from premotor.tools.perception.tracking import identify
from premotor.tools.rehearsal.twin import rehearse_plan


@cache
def cases() -> list[dict[str, Any]]:
    return list(yaml.safe_load(files(__package__).joinpath("analyzer_cases.yaml").read_text(encoding="utf-8")))


def stage(table: list[str], plan: str, rng: Random) -> Scene:
    """A scene of those objects in which the plan moves something and passes rehearsal."""
    for _ in range(60):
        scene = identify(sorted(scatter(table, rng, 0.06), key=lambda thing: -thing.y), {})
        try:
            rehearsal = rehearse_plan(read(plan), scene)
        except Fault:
            continue
        if rehearsal.layout.transfers and not rehearsal.fault:
            return scene
    raise ValueError(f"{plan} is not physically fine on any table of {table}")


def dialogue(case: dict[str, Any], which: str, scene: Scene) -> list[Turn]:
    """The case's dialogue up to its `right` or `wrong` plan."""
    turns = [turn("user", case["request"])]
    if which == "right" and "answer" in case:
        question = responses.question(read(case["question"])[0], scene)
        turns += [turn("planner", question, case["question"]), turn("user", case["answer"])]
    return [*turns, turn("planner", case[which], case[which])]


class Case(NamedTuple):
    """`fault` says what is wrong with the dialogue's last plan, if anything is."""

    scene: Scene
    dialogue: list[Turn]
    fault: str | None


def case_at(index: int, which: str, rng: Random) -> Case:
    """With its `right` or its `wrong` plan."""
    case = cases()[index]
    scene = stage(case["table"], case[which], rng)
    return Case(scene, dialogue(case, which, scene), case["fault"] if which == "wrong" else None)


def _analyzer(case: Case, episode: Episode) -> Term | ReplyError:
    try:
        return roles.analyzer(episode.client, case.scene, case.dialogue, "goals").plan[0]
    except ReplyError as error:
        return error


def _scorer(case: Case, verdict: Term | ReplyError) -> Record:
    record = {"request": case.dialogue[0]["text"], "plan": case.dialogue[-1]["brief"], "fault": case.fault}
    if isinstance(verdict, ReplyError):
        return {"success": False, **record, "message": str(verdict)}
    return {"success": (verdict.name == "accept") == (case.fault is None), **record, "verdict": str(verdict)}


_PLAY = Play(lambda episode: case_at(episode.index, episode.task, episode.rng), _analyzer, _scorer)
SUITE = Suite("analyzer", ("wrong", "right"), 100, _PLAY, most=100)
