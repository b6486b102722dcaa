"""Closed loop on objects that Premotor has no model of: a realistic camera, hidden meshes, and requests by name."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from random import Random
from typing import Any

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.objects.catalogue import ObjectType
from premotor.core.objects.library import fr3_types
from premotor.core.scene import SceneObject
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import scatter
from premotor.evals.dialogues import Approver, record_of, scratch
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.graphs.runner import converse
from premotor.graphs.workcells import FrankaCell
from premotor.tools.placement.grasping.candidates import is_graspable

TASKS = ("free", "point", "side", "beside", "into")

_SPACING = 0.03
_MAX_AREA = 0.13
"""Of the objects' footprints together, in m². It leaves room to move one."""
_POINT_TOLERANCE = 0.025
_STILL = 0.015
"""What was not asked to move may shift by this much, in metres."""


@dataclass
class _User(Approver):
    """Says where the object is when asked which one it means. It knows the true table."""

    request: str
    places: dict[str, SceneObject]

    def answer(self, question: str) -> str | None:
        meant = [thing for name, thing in self.places.items() if name.split()[-1] in question.split(":")[0]]
        if not question.startswith("Which") or len(meant) != 1:
            return None
        return f"the one at {meant[0].x:.2f}, {meant[0].y:.2f}"


@dataclass(frozen=True)
class _Sample:
    """The first of the `things` is to move. `holds` judges the true centres at the end."""

    things: list[SceneObject]
    user: _User
    holds: Callable[[Array], bool]
    may_tumble: bool
    camera_seed: int


def _dataset(episode: Episode) -> _Sample:
    """A table on which the request is impossible, or met already, is drawn again."""
    rng = episode.rng
    types = {name: model for name, model in fr3_types(episode.settings.objects).items() if model.mesh}
    if len(types) < 5:
        raise InputError("the unseen suite needs --objects DIR with five meshes or more")
    for _ in range(2000):
        names = rng.sample(list(types), min(rng.randint(5, 8), len(types)))
        if episode.task == "into" and not _fits_in(types[names[0]], types[names[1]]):
            continue
        if sum(types[name].outline.area for name in names) > _MAX_AREA or not is_graspable(types[names[0]].at(0.5, 0)):
            continue
        things = scatter(names, rng, _SPACING, types)
        request, holds = _request(episode.task, things, rng)
        if request and not holds(np.array([thing.position for thing in things])):
            user = _User(request, {thing.type: thing for thing in things[:2] if thing.type in request})
            may_tumble = episode.task == "into" or _is_ball(types[names[0]])
            return _Sample(things, user, holds, may_tumble, rng.getrandbits(31))
    raise InputError(f'these objects allow no "{episode.task}" task; leave it out with --task')


def _is_ball(model: ObjectType) -> bool:
    return model.round and not model.flat and model.size[2] < 1.15 * model.size[0]


def _fits_in(thing: ObjectType, vessel: ObjectType) -> bool:
    return vessel.floor is not None and math.hypot(*thing.size[:2]) < min(vessel.inside) + 0.01


def _clearance(point: tuple[float, float], others: list[SceneObject]) -> float:
    return min(math.dist(point, other.position[:2]) - math.hypot(*other.size[:2]) / 2 for other in others)


def _request(task: str, things: list[SceneObject], rng: Random) -> tuple[str, Callable[[Array], bool]]:
    """The words, which are empty if the table has no room for them, and their test."""
    first, second = things[:2]
    start, reach = np.array(first.position), math.hypot(*first.size[:2]) / 2
    side, sign = rng.choice((("left", 1), ("right", -1)))
    spots = [(x, y) for x in np.linspace(0.3, 0.7, 9) for y in np.linspace(-0.35, 0.35, 15)]
    free = [spot for spot in spots if _clearance(spot, things[1:]) > reach and math.dist(spot, start[:2]) > 0.1]
    if task in ("free", "side") and not any(task == "free" or sign * y > 0.04 for _, y in free):
        return "", lambda at: False
    if task == "free":
        return f"move the {first.type} to a free spot on the table", lambda at: math.dist(at[0], start) > 0.05
    if task == "side":
        return f"put the {first.type} on the {side} side of the table", lambda at: sign * at[0, 1] > 0
    if task == "point":
        x, y = point = round(rng.uniform(0.35, 0.65), 2), round(rng.uniform(-0.3, 0.3), 2) + 0.0
        words = f"move the {first.type} to {x:g}, {y:g}" if _clearance(point, things[1:]) > reach + 0.02 else ""
        return words, lambda at: math.dist(at[0, :2], point) < _POINT_TOLERANCE
    if task == "into":
        inside = min(second.size[:2]) / 2
        return f"put the {first.type} in the {second.type}", lambda at: math.dist(at[0, :2], at[1, :2]) < inside
    apart = reach + math.hypot(*second.size[:2]) / 2
    spot = second.x, second.y + sign * (apart + 0.02)
    is_free = abs(spot[1]) < 0.38 and _clearance(spot, things[2:]) > reach + 0.01

    def is_beside(at: Array) -> bool:
        ahead, aside = at[0, :2] - at[1, :2]
        return bool(abs(ahead) < sign * aside < apart + 0.12)

    return f"put the {first.type} to the {side} of the {second.type}" if is_free else "", is_beside


def _method(sample: _Sample, episode: Episode) -> tuple[FrankaWorld, Any]:
    world = FrankaWorld(sample.things, camera_seed=sample.camera_seed)
    settings = replace(episode.settings, camera="realistic", hide_meshes=True)
    with scratch() as folder:
        cell = FrankaCell(world, episode.client, folder, settings=settings)
        episode.on_end(state := converse(cell, sample.user, sample.user.request, settings), cell)
    return world, state


def _scorer(sample: _Sample, attempt: tuple[FrankaWorld, Any]) -> Record:
    world, state = attempt
    before, after = truth.before(world), truth.after(world)
    start, end = (np.array([thing["position"] for thing in things]) for things in (before, after))
    stands = sample.may_tumble or truth.upright(world)[0]
    is_right = bool(sample.holds(end) and stands and np.linalg.norm(end - start, axis=1)[1:].max() < _STILL)
    is_done = state["outcome"] == "done"
    asked = any(turn["source"] == "user" for turn in state["dialogue"][1:])
    rates = {"falsely_done": 100.0 * (is_done and not is_right), "asked": 100.0 * asked}
    return record_of(state, is_done and is_right, before, after) | {"rates": rates, "is_right": is_right}


SUITE = Suite("unseen", TASKS, 10, Play(_dataset, _method, _scorer), options=("objects", "detector"))
