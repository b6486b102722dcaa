"""A detector on tables of five to ten of the user's meshes: the share that it finds and names, within 1 cm."""

import math
import time
from random import Random
from typing import Any, NamedTuple

from premotor.core.errors import InputError
from premotor.core.objects.library import fr3_types
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.envs.mujoco import sensor_noise, truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import Types, scatter
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.robots.interface import Frame
from premotor.tools.perception.detector_factory import fr3_detector
from premotor.tools.perception.perceptor import sighted, survey

_NEAR = 0.01


def table(types: Types, rng: Random) -> list[SceneObject]:
    """With no meshes, the built-in types. A draw for which the table has no room is made again."""
    names = [name for name, model in types.items() if model.mesh] or list(types)
    for count in [rng.randint(5, 10)] * 30:
        chosen = rng.sample(names, count) if count <= len(names) else rng.choices(names, k=count)
        if sum(types[name].outline.buffer(0.01).area for name in chosen) < 0.2:
            return scatter(sorted(chosen, key=lambda name: -types[name].outline.area), rng, 0.02, types)
    raise InputError("the table has no room for five to ten of these objects")


class _Sample(NamedTuple):
    things: list[dict[str, Any]]
    frames: list[Frame]


def _dataset(episode: Episode) -> _Sample:
    """Both tasks have the same tables."""
    rng = Random(f"objects/{episode.settings.seed}/{episode.index}")
    world = FrankaWorld(table(fr3_types(episode.settings.objects), rng))
    if episode.task == "noisy":
        sensor_noise.relight(world.simulation.model, rng)
    frames = survey(world, thorough=False)
    if episode.task == "noisy":
        frames = [sensor_noise.noisy(frame, rng.getrandbits(32)) for frame in frames]
    return _Sample(truth.after(world), frames)


def _detector(sample: _Sample, episode: Episode) -> tuple[Scene, float]:
    """What it sees, and in how many seconds."""
    detector = fr3_detector(episode.settings.detector, episode.settings.objects)
    started = time.perf_counter()
    return sighted(sample.frames, detector, {}).scene, time.perf_counter() - started


def _scorer(sample: _Sample, attempt: tuple[Scene, float]) -> Record:
    (scene, seconds), missed, errors = attempt, [], []
    seen = list(scene.values())
    for thing in sample.things:
        distances = {
            other: math.dist(other.position, thing["position"]) for other in seen if other.type == thing["type"]
        }
        if distances and distances[match := min(distances, key=distances.__getitem__)] < _NEAR:
            seen.remove(match)
            errors.append(distances[match])
        else:
            missed.append(thing)
    extra = [{"type": thing.type, "position": [round(value, 3) for value in thing.position]} for thing in seen]
    return {
        "success": not missed,
        "share": len(errors) / len(sample.things),
        "measures": {
            "error_mm": 1000 * sum(errors) / max(len(errors), 1),
            "wrong_names": sum(thing.type != UNKNOWN for thing in seen),
        },
        "message": f"missed: {', '.join(thing['type'] for thing in missed)}" * bool(missed),
        **{"count": len(sample.things), "missed": missed, "extra": extra},
        "seconds": {"perceive": round(seconds, 3)},
    }


SUITE = Suite("objects", ("clean", "noisy"), 50, Play(_dataset, _detector, _scorer), options=("objects", "detector"))
