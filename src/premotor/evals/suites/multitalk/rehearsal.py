"""Seeded plans that are bad or good by construction, from the true scene. The twin is built from perception."""

import math
from random import Random
from typing import NamedTuple

from premotor.core.faults import Fault
from premotor.core.scene import Scene, SceneObject
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import PAPER_TYPES, scatter
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.language.terms import Plan, read
from premotor.tools.perception.detector import CatalogueDetector
from premotor.tools.perception.perceptor import look
from premotor.tools.placement.assignment import SolverOptions
from premotor.tools.placement.primitives import literal
from premotor.tools.placement.solver import Layout
from premotor.tools.rehearsal.twin import rehearse, rehearse_plan

BAD = ("collision", "out of reach", "singular", "unstable")
GOOD = ("free spot", "stack", "into a bowl", "swap")

_CAST = {
    "unstable": (["red block", "wooden cube", "soup can"], ["blue block", "wooden cube", "sponge", "apple"]),
    "stack": (["red block", "wooden cube"], ["wooden cube", "sponge", "soup can"]),
    "into a bowl": (["red block", "apple", "orange", "wooden cube", "soup can"], ["green bowl"]),
}


def _polar(distance: float, rng: Random) -> tuple[float, float]:
    bearing = rng.uniform(-0.55, 0.55)
    return distance * math.cos(bearing), distance * math.sin(bearing)


def _target(task: str, things: list[SceneObject], rng: Random) -> tuple[float, float, float]:
    """Where the first object's base is to go. The second object is the one that it hits or stands on."""
    load, other = things[:2]
    match task:
        case "collision":
            reach, angle = (
                rng.uniform(0, 0.8) * (min(load.size[:2]) + min(other.size[:2])) / 2,
                rng.uniform(0, math.tau),
            )
            return other.x + reach * math.cos(angle), other.y + reach * math.sin(angle), 0.0
        case "out of reach":
            return *_polar(
                rng.choice([rng.uniform(0.83, 1.1), rng.uniform(0.83, 1.1), rng.uniform(0.1, 0.17)]), rng
            ), 0.0
        case "singular":
            # The wrist is 713 to 717 mm from the shoulder, and the arm is straight at 719.
            rise = load.size[2] - 0.026 + 0.2104 - 0.333
            return *_polar(0.088 + math.sqrt(rng.uniform(0.713, 0.717) ** 2 - rise**2), rng), 0.0
        case "unstable":
            # From just inside the support's edge to well past it; anywhere on an apple.
            out = rng.uniform(0, 0.02) if other.type == "apple" else other.size[0] / 2 + rng.uniform(-0.001, 0.012)
            return other.x + out * math.cos(other.yaw), other.y + out * math.sin(other.yaw), other.top
        case "stack":
            return other.x + rng.uniform(-0.005, 0.005), other.y + rng.uniform(-0.005, 0.005), other.top
        case "into a bowl":
            return other.x, other.y, 0.004
    while True:
        x, y = rng.uniform(0.3, 0.7), rng.uniform(-0.35, 0.35)
        if all(math.hypot(x - thing.x, y - thing.y) > 0.17 for thing in things[1:]):
            return x, y, 0.0


def _seen(thing: SceneObject, scene: Scene) -> str:
    return min(scene.values(), key=lambda seen: math.dist(seen.position, thing.position)).id


class Staged(NamedTuple):
    scene: Scene
    plan: str
    is_bad: bool


def dataset(episode: Episode) -> Staged:
    task, rng = episode.task, episode.rng
    names = [rng.choice(list(names)) for names in _CAST.get(task, (PAPER_TYPES,) * 2)] + rng.choices(PAPER_TYPES, k=2)
    things = scatter(names, rng, 0.03 if task == "swap" else 0.09)
    scene = look(FrankaWorld(things), CatalogueDetector(), {}).scene
    if task == "swap":
        return Staged(scene, f"swap({_seen(things[0], scene)}, {_seen(things[1], scene)})", False)
    x, y, bottom = _target(task, things, rng)
    plan = f"grasp({_seen(things[0], scene)}); move({x:.4f}, {y:.4f}, {bottom + things[0].size[2] / 2:.4f}); home"
    return Staged(scene, plan, task in BAD)


def fault_of(plan: Plan, scene: Scene) -> Fault | None:
    """Primitives are rehearsed with no bounds check first."""
    if plan[0].name != "grasp":
        return rehearse_plan(plan, scene).fault
    return rehearse(Layout(*literal(plan, scene, SolverOptions())), scene).fault


def _scorer(staged: Staged, fault: Fault | None) -> Record:
    found = {"fault": fault.kind, "message": str(fault)} if fault else {}
    objects = [thing.type for thing in staged.scene.values()]
    return {"success": bool(fault) == staged.is_bad, "objects": objects, "plan": staged.plan, **found}


_PLAY = Play(dataset, lambda staged, _: fault_of(read(staged.plan), staged.scene), _scorer)
SUITE = Suite("rehearsal", BAD + GOOD, 25, _PLAY)
