"""The MultiTalk paper's eight tasks, in its words, on seeded scenes of its five object types."""

import math
import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any

import numpy as np
import yaml

from premotor.core.errors import InputError
from premotor.core.objects.catalogue import ObjectType, catalogue
from premotor.core.objects.library import fr3_types
from premotor.core.scene import SceneObject
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import PAPER_TYPES, Types, scatter
from premotor.evals.dialogues import Approver, record_of, scratch
from premotor.evals.scorers import paper_tasks
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.graphs.runner import converse
from premotor.graphs.workcells import FrankaCell

REQUESTS = {
    "T1": "Give me the {}",
    "T2": "Give me something to eat",
    "T3": "Move the objects to the other side of the table",
    "T4": (
        "The objects of the same category must be in the same quadrant "
        "and the objects of different categories in different quadrants"
    ),
    "T5": "Arrange the objects to form a square",
    "T6": "Interchange the locations of two objects",
    "T7": "Interchange the locations of two object pairs",
    "T8": "Arrange the objects on the table such that they form a straight line",
}
_OBJECTS = {"T4": (4, 6), "T5": (4, 4), "T7": (4, 6), "T8": (4, 6)}
_EDIBLE = ("apple", "soup can")
_SPACING = 0.03


@dataclass
class SimulatedUser(Approver):
    """Knows what it wants from the true scene, and says nothing until asked."""

    request: str
    which: str = ""
    where: str = ""

    def answer(self, question: str) -> str:
        asked = set(re.findall(r"which|where", question.lower()))
        known = {"which": self.which, "where": self.where}
        parts = [words for topic, words in known.items() if words and topic in asked] or list(
            filter(None, known.values())
        )
        return ". ".join(part.rstrip(".") for part in parts) or self.request


@dataclass(frozen=True)
class Sample:
    things: list[SceneObject]
    user: SimulatedUser
    succeeded: Callable[[paper_tasks.Table], bool]


@cache
def _wording() -> dict[str, list[str]]:
    return dict(yaml.safe_load(files(__package__).joinpath("user_wording.yaml").read_text(encoding="utf-8")))


def _say(rng: Random, key: str, **slots: Any) -> str:
    return rng.choice(_wording()[key]).format(**slots)


def _descriptions(things: list[SceneObject], rng: Random) -> dict[int, str]:
    """Words for each object that a person could single out: it is alone of its type, or clearly the outermost."""
    words = {}
    for index, thing in enumerate(things):
        twins = [other for other in things if other.type == thing.type and other is not thing]
        leads = {
            "leftmost": [thing.y - twin.y for twin in twins],
            "rightmost": [twin.y - thing.y for twin in twins],
            "nearest": [math.hypot(twin.x, twin.y) - math.hypot(thing.x, thing.y) for twin in twins],
            "farthest": [math.hypot(thing.x, thing.y) - math.hypot(twin.x, twin.y) for twin in twins],
        }
        if not twins:
            words[index] = f"the {thing.type}"
        elif ranks := [rank for rank, lead in leads.items() if min(lead) > 0.03]:
            words[index] = _say(rng, rng.choice(ranks), name=thing.type)
    return words


def _free_point(things: list[SceneObject], rng: Random) -> tuple[float, float]:
    while True:
        point = round(rng.uniform(0.32, 0.68), 2), round(rng.uniform(-0.33, 0.33), 2) + 0.0
        if all(math.dist(point, thing.position[:2]) > 0.13 for thing in things):
            return point


def paper_types(folder: str | None) -> dict[str, ObjectType]:
    """A folder's meshes stand in for the paper's objects, under the paper's names. YCB has others for two of them."""
    types = fr3_types(folder, {"tomato soup can": "soup can", "b colored wood blocks": "wooden cube"})
    if folder and (absent := [name for name in PAPER_TYPES if not types[name].mesh]):
        raise InputError(f'{folder} has no "{absent[0]}"; the suite needs the paper\'s {", ".join(PAPER_TYPES)}')
    return {name: replace(t, kinds=catalogue()[name].kinds) if name in PAPER_TYPES else t for name, t in types.items()}


def sample(task: str, rng: Random, types: Types | None = None) -> Sample:
    """Scenes on which the task is impossible, cannot be put into words or is done already are drawn again."""
    while True:
        things = scatter(rng.choices(PAPER_TYPES, k=rng.randint(*_OBJECTS.get(task, (3, 5)))), rng, _SPACING, types)
        drawn = _pose(task, things, rng)
        start = np.array([thing.position for thing in things])
        if drawn and not drawn.succeeded(paper_tasks.Table([thing.type for thing in things], start, start, [])):
            return drawn


def _pose(task: str, things: list[SceneObject], rng: Random) -> Sample | None:
    request, words = REQUESTS[task], _descriptions(things, rng)
    if task in ("T1", "T2"):
        x, y = point = _free_point(things, rng)
        edible = [index for index, thing in enumerate(things) if thing.type in _EDIBLE]
        if not (choices := [index for index in words if task == "T1" or index in edible]):
            return None
        wanted = rng.choice(choices)
        user = SimulatedUser(
            request.format(things[wanted].type), _say(rng, "one", a=words[wanted]), _say(rng, "point", x=x, y=y)
        )
        return Sample(
            things,
            user,
            lambda t: any(paper_tasks.placed(t, {i: point}) for i in (edible if task == "T2" else [wanted])),
        )
    if task in ("T6", "T7"):
        if len(words) < (count := 2 if task == "T6" else 4):
            return None
        chosen = rng.sample(list(words), count)
        which = _say(
            rng,
            "pair" if task == "T6" else "pairs",
            **{slot: words[i] for slot, i in zip("abcd", chosen, strict=False)},
        )
        return Sample(
            things,
            SimulatedUser(request, which),
            lambda t: paper_tasks.swapped(t, list(zip(chosen[::2], chosen[1::2], strict=True))),
        )
    if task == "T4" and len({thing.type for thing in things}) > 4:
        return None
    scorer = {"T3": paper_tasks.crossed, "T4": paper_tasks.grouped, "T5": paper_tasks.square, "T8": paper_tasks.line}[
        task
    ]
    return Sample(things, SimulatedUser(request), scorer)


def dataset(episode: Episode) -> Sample:
    return sample(episode.task, episode.rng, paper_types(episode.settings.objects))


def _multitalk(drawn: Sample, episode: Episode) -> tuple[FrankaWorld, Any]:
    world, settings = FrankaWorld(drawn.things), episode.settings
    with scratch() as folder:
        cell = FrankaCell(world, episode.client, folder, paper_types(settings.objects), settings=settings)
        episode.on_end(state := converse(cell, drawn.user, drawn.user.request, settings), cell)
    return world, state


def _scorer(drawn: Sample, attempt: tuple[FrankaWorld, Any]) -> Record:
    world, state = attempt
    before, after = truth.before(world), truth.after(world)
    positions = (np.array([thing["position"] for thing in things]) for things in (before, after))
    table = paper_tasks.Table(
        [thing["type"] for thing in before], next(positions), next(positions), truth.upright(world)
    )
    wanted = ". ".join(part.rstrip(".") for part in (drawn.user.which, drawn.user.where) if part)
    return record_of(state, table.is_tidy() and drawn.succeeded(table), before, after) | {"wanted": wanted}


_OPTIONS = ("objects", "detector", "analyzer", "simulator", "style")
SUITE = Suite("multitalk", tuple(REQUESTS), 10, Play(dataset, _multitalk, _scorer), options=_OPTIONS)
