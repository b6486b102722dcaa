"""The default detector on seeded tables: every object named, with its colour, within 5 mm, and nothing besides."""

import math
from random import Random

from premotor.core.footprints import rest_height
from premotor.core.objects.catalogue import catalogue
from premotor.core.scene import COLORS, Scene, SceneObject
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import scatter
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.tools.perception.detector import CatalogueDetector
from premotor.tools.perception.perceptor import look

_NEAR = 0.005
_BASES = {"stacks": ["block", "wooden cube", "sponge"], "containers": ["bowl", "bowl", "tray"]}
_LOADS = {
    "stacks": ["block", "block", "wooden cube"],
    "containers": ["block", "apple", "orange", "soup can", "wooden cube"],
}


def table(task: str, rng: Random) -> list[SceneObject]:
    def colored(type_: str) -> str:
        return f"{rng.choice(list(COLORS))} {type_}" if catalogue()[type_].colored else type_

    bases = rng.sample(_BASES[task], 2) if task in _BASES else []
    others = rng.choices([type_ for type_ in catalogue() if type_ != "tray"], k=3 if bases else 7)
    things = scatter([colored(type_) for type_ in bases + others], rng, 0.003 if task == "crowded" else 0.03)
    for base in things[: len(bases)]:
        for _ in range(rng.randint(1, 2) if task == "stacks" else 1):
            model = catalogue()[rng.choice(_LOADS[task])]
            color = rng.choice([rng.choice(list(COLORS)), base.colors[0]]) if model.colored else ""
            load = model.at(
                base.x + rng.uniform(-0.003, 0.003), base.y, 0, rng.choice([base.yaw, rng.uniform(0, 3)]), color
            )
            things.append(load.resting(load.x, load.y, rest_height(load, things)))
    return things


def _detector(things: list[SceneObject], episode: Episode) -> Scene:
    return look(FrankaWorld(things), CatalogueDetector(), {}).scene


def _scorer(things: list[SceneObject], scene: Scene) -> Record:
    seen, missed, errors = list(scene.values()), [], []
    for thing in things:
        alike = [other for other in seen if (other.type, other.colors[0]) == (thing.type, thing.colors[0])]
        if match := next((other for other in alike if math.dist(other.position, thing.position) < _NEAR), None):
            seen.remove(match)
            errors.append(round(math.dist(match.position, thing.position), 4))
        else:
            missed.append(thing.to_dict())
    return {
        "success": not missed and not seen,
        "errors": errors,
        "missed": missed,
        "extra": [thing.to_dict() for thing in seen],
    }


_PLAY = Play(lambda episode: table(episode.task, episode.rng), _detector, _scorer)
SUITE = Suite("perception", ("apart", "crowded", "stacks", "containers"), 10, _PLAY)
