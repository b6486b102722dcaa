"""A sub-goal generator against the simulator's true next frame, on unseen colours and unseen objects.

The object's mask and pose are the true ones, so that the generator alone is measured.
"""

import math
from typing import NamedTuple

import numpy as np

from premotor.core.objects.catalogue import ObjectType
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import tasks
from premotor.envs.ravens.demonstrations import Demo, demonstrate
from premotor.evals.suite import Episode, Play, Record, Suite
from premotor.evals.suites.plan_diffuser.cliport_tasks import packing_task
from premotor.robots.cameras.heightmap import HeightMap
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.subgoals.checks import surprises
from premotor.tools.subgoals.generation.compositing import grown, sketch
from premotor.tools.subgoals.generation.factory import generator
from premotor.tools.subgoals.view import see

_MAX_PSNR = 60.0


class _Sample(NamedTuple):
    demo: Demo
    types: dict[str, ObjectType]


def _dataset(episode: Episode) -> _Sample:
    """One of the oracle's moves; in `unpacking`, the same backwards."""
    types, demos = ur5e_types(episode.settings.objects), list[Demo]()
    while not demos:
        task = tasks.bowls(episode.rng, "unseen") if episode.task == "bowls" else packing_task("unseen", episode)
        demos = list(demonstrate(task, types, episode.rng))
    demo = episode.rng.choice(demos)
    return _Sample(demo.backwards() if episode.task == "unpacking" else demo, types)


def _generator(sample: _Sample, episode: Episode) -> HeightMap:
    demo, painter = sample.demo, generator(episode.settings.generator)
    name = f"{demo.start.colors[0]} {demo.start.type}"
    return painter.imagine(sketch(demo.before, demo.leaving, demo.start, demo.end), name, 0)


def _scorer(sample: _Sample, imagined: HeightMap) -> Record:
    """Success is the detector's agreement."""
    demo, types = sample
    region = grown(demo.leaving | demo.arrived, 1)
    error = float(np.mean(((imagined.rgb[region].astype(float) - demo.after.rgb[region]) / 255) ** 2))
    detector = TopDownDetector(types)
    true = see(detector, demo.after, {}).scene
    differences = surprises(true, see(detector, imagined, true).scene, tolerance=0.005)
    measures = {
        "psnr_db": min(-10 * math.log10(max(error, 1e-12)), _MAX_PSNR),
        "height_error_mm": 1000 * float(np.abs(imagined.height - demo.after.height)[region].mean()),
    }
    return {"success": not differences, "measures": measures, "message": "; ".join(differences)}


_PLAY = Play(_dataset, _generator, _scorer)
SUITE = Suite("subgoals", ("bowls", "packing", "unpacking"), 100, _PLAY, options=("objects", "generator"))
