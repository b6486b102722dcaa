"""The `analyzer` suite: MultiTalk's analyzer on held-out requests.

It should accept the right plan, and object to a plan that is physically sound but is not what was asked for.
"""

from functools import cache
from importlib.resources import files
from random import Random
from typing import Literal, NamedTuple, NotRequired

import yaml
from typing_extensions import TypedDict

from premotor.core.errors import ReplyError
from premotor.core.faults import Fault
from premotor.core.scene import Scene
from premotor.envs.scene_file import scatter_objects
from premotor.evals.records import EpisodeResult
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.language import responses
from premotor.language.terms import Term, read
from premotor.prompts import roles
from premotor.prompts.dialogue import Source, Turn, turn
from premotor.tools.account.measurement import give_account
from premotor.tools.account.record import Account
from premotor.tools.perception.tracking import assign_ids
from premotor.tools.rehearsal.twin import rehearse_plan

_SPACING = 0.06
"""The least gap between objects, in metres."""
_MAX_DRAWS = 60
"""How many tables are drawn in search of one on which a plan passes rehearsal."""

PlanChoice = Literal["right", "wrong"]


class Case(TypedDict):
    """An entry of `analyzer_cases.yaml`, which describes the keys."""

    table: list[str]
    request: str
    right: str
    wrong: str
    fault: str
    question: NotRequired[str]
    answer: NotRequired[str]


class Sample(NamedTuple):
    """A dialogue that ends with a plan, and what that plan did. `fault` is its kind of mistake, if it has one."""

    scene: Scene
    dialogue: list[Turn]
    account: Account
    fault: str | None


class _Result(EpisodeResult):
    fault: str | None
    verdict: NotRequired[str]


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite. Its two tasks give each case's wrong plan and its right one."""
    count = len(load_cases())
    return Suite(name, ("wrong", "right"), count, Pipeline(_draw_sample, _ask_analyzer, _score), max_episodes=count)


@cache
def load_cases() -> list[Case]:
    """Read the suite's cases."""
    return list(yaml.safe_load(files(__package__).joinpath("analyzer_cases.yaml").read_text(encoding="utf-8")))


def stage_case(index: int, choice: PlanChoice, rng: Random) -> Sample:
    """Draw a scene for the case at an index, and write its dialogue up to its right or its wrong plan."""
    return stage(load_cases()[index], choice, rng)


def stage(case: Case, choice: PlanChoice, rng: Random) -> Sample:
    """As `stage_case`, for any case."""
    plan = case[choice]
    scene, account = _draw_scene(case["table"], plan, rng)
    dialogue = [turn(Source.USER, case["request"])]
    if choice == "right" and "answer" in case:
        question = responses.phrase_question(read(case["question"])[0], scene)
        dialogue += [turn(Source.PLANNER, question, case["question"]), turn(Source.USER, case["answer"])]
    dialogue.append(turn(Source.PLANNER, plan, plan))
    return Sample(scene, dialogue, account, case["fault"] if choice == "wrong" else None)


def _draw_scene(names: list[str], plan: str, rng: Random) -> tuple[Scene, Account]:
    """Scatter the named objects so that the plan moves something and passes rehearsal, and say what it did."""
    for _ in range(_MAX_DRAWS):
        left_to_right = sorted(scatter_objects(names, rng, _SPACING), key=lambda obj: -obj.y)
        scene = assign_ids(left_to_right, {})
        try:
            rehearsal = rehearse_plan(read(plan), scene)
        except Fault:
            continue
        if rehearsal.layout.transfers and not rehearsal.fault:
            return scene, give_account(read(plan), scene, rehearsal.scene, rehearsal.layout)
    raise ValueError(f"{plan} does not pass rehearsal on any table of {names}")


def _draw_sample(episode: Episode) -> Sample:
    return stage_case(episode.index, "right" if episode.task == "right" else "wrong", episode.rng)


def _ask_analyzer(sample: Sample, episode: Episode) -> Term | ReplyError:
    try:
        return roles.analyzer(episode.client, sample.scene, sample.dialogue, sample.account, "goals").plan[0]
    except ReplyError as error:
        return error


def _score(sample: Sample, verdict: Term | ReplyError) -> _Result:
    result = _Result(
        success=False, request=sample.dialogue[0]["text"], plan=sample.dialogue[-1]["brief"], fault=sample.fault
    )
    if isinstance(verdict, ReplyError):
        result["message"] = str(verdict)
    else:
        result["success"] = (verdict.name == "accept") == (sample.fault is None)
        result["verdict"] = str(verdict)
    return result
