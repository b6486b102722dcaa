"""The `subgoals` suite: a sub-goal generator's picture against the simulator's true next frame.

The colours and the objects are unseen ones. The generator is given the object's true mask and pose, so that it alone
is measured. An episode succeeds if the detector finds the same scene in both pictures.
"""

import math
from functools import partial
from typing import NamedTuple

import numpy as np

from premotor.core.objects.library import ur5e_types
from premotor.core.objects.object_type import ObjectType
from premotor.envs.ravens import tasks
from premotor.envs.ravens.demonstrations import Demonstration, demonstrate
from premotor.evals.records import EpisodeResult
from premotor.evals.suite import Episode, JobOptions, Pipeline, Suite
from premotor.evals.suites.plan_diffuser.cliport_tasks import draw_packing_task
from premotor.robots.cameras.heightmap import HeightMap
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.subgoals.checks import describe_differences
from premotor.tools.subgoals.generation.compositing import compose_layers, dilate
from premotor.tools.subgoals.generation.factory import load_generator
from premotor.tools.subgoals.view import perceive_view

TASKS = ("bowls", "packing", "unpacking")

_EPISODES = 100
_GENERATOR_SEED = 0
_REGION_MARGIN = 1
"""The pictures are compared where the object left and arrived, and this many pixels around."""
_POSITION_TOLERANCE = 0.005
"""How far an object in the imagined picture may be from its place in the true one, in metres."""
_MAX_PSNR = 60.0
"""The cap on the peak signal-to-noise ratio, in decibels, so that one exact picture does not decide the mean."""
_MIN_SQUARED_ERROR = 1e-12
"""Keeps the logarithm finite for an exact picture."""


class _Sample(NamedTuple):
    demonstration: Demonstration
    types: dict[str, ObjectType]


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite, for the generator that the options name, or else the diffusion model."""
    generator = options.get("generator", "diffusion")
    pipeline = Pipeline(_draw_sample, partial(_imagine, generator), _score)
    return Suite(
        name,
        TASKS,
        _EPISODES,
        pipeline,
        options=("objects",),
        own_settings={"generator": generator},
        uses_chat_model=False,
    )


def _draw_sample(episode: Episode) -> _Sample:
    """Draw one of the oracle's moves. For `unpacking`, it is a packing move in reverse."""
    types = ur5e_types(episode.settings.objects)
    demonstrations: list[Demonstration] = []
    while not demonstrations:
        task = (
            tasks.sample_bowls_task(episode.rng, "unseen")
            if episode.task == "bowls"
            else draw_packing_task("unseen", episode)
        )
        demonstrations = list(demonstrate(task, types, episode.rng))
    demonstration = episode.rng.choice(demonstrations)
    return _Sample(demonstration.backwards() if episode.task == "unpacking" else demonstration, types)


def _imagine(generator: str, sample: _Sample, episode: Episode) -> HeightMap:
    move = sample.demonstration
    draft = compose_layers(move.before, move.mask_before, move.start, move.end)
    object_name = f"{move.start.colors[0]} {move.start.type}"
    return load_generator(generator).imagine(draft, object_name, _GENERATOR_SEED)


def _score(sample: _Sample, imagined: HeightMap) -> EpisodeResult:
    move = sample.demonstration
    detector = TopDownDetector(sample.types)
    true_scene = perceive_view(detector, move.after, {}).scene
    imagined_scene = perceive_view(detector, imagined, true_scene).scene
    differences = describe_differences(true_scene, imagined_scene, tolerance=_POSITION_TOLERANCE)

    region = dilate(move.mask_before | move.mask_after, _REGION_MARGIN)
    color_errors = (imagined.rgb[region].astype(float) - move.after.rgb[region]) / 255
    mean_squared_error = max(float(np.mean(color_errors**2)), _MIN_SQUARED_ERROR)
    height_errors = np.abs(imagined.height - move.after.height)[region]
    measures = {
        "psnr_db": min(-10 * math.log10(mean_squared_error), _MAX_PSNR),
        "height_error_mm": 1000 * float(height_errors.mean()),
    }
    return {"success": not differences, "measures": measures, "message": "; ".join(differences)}
