"""Trains a baseline policy on the oracle's demonstrations of one task's seen split, and records its learning curve."""

import json
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from math import ceil
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np
import shapely
import torch
from numpy.typing import NDArray

from premotor.core.files import write_atomically
from premotor.core.footprints import footprint
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import tasks, truth
from premotor.envs.ravens.demonstrations import demonstrate
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, to_pixel
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.pick_point import plan_action
from premotor.tools.subgoals.policy import transport
from premotor.tools.subgoals.transporter import KERNEL, STRIDE, TURNS, choose_action
from premotor.training import checkpoints
from premotor.training.pictures import loop

CURVE_FORMAT = 1
"""The version of `NAME-curve.json`."""

_MIRROR_PROBABILITY = 0.5
"""The chance that a picture is mirrored along each of its two axes."""
_CURVE_POINTS = 8
_MAX_VALIDATION_SCENES = 100

Encoder = Callable[[HeightMap, str], tuple[torch.Tensor, ...]]
"""Gives a network's inputs after the picture itself, from the picture and the request.

One with three dimensions is a map of the table, and is mirrored with the picture.
"""


@dataclass(frozen=True)
class Recipe(loop.Recipe):
    """The settings of a run.

    Attributes:
        task: "bowls" or "packing".
        objects: The folder of the objects to pack; None for the built-in ones.
    """

    steps: int = 1500
    scenes: int = 100
    learning_rate: float = 2e-3
    task: str = "bowls"
    objects: str | None = None


@dataclass(frozen=True)
class _Observation:
    """A picture of a task's table, with the network's other inputs."""

    task: tasks.Task
    picture: HeightMap
    encoded: tuple[torch.Tensor, ...]


def fit(
    name: str, network: torch.nn.Module, encode: Encoder, recipe: Recipe, out: Path, on_step: checkpoints.StepCallback
) -> None:
    """Train a network on one demonstrated action a step. The other arguments are those of `loop.fit`.

    `NAME-curve.json` gets the per cent of right first actions, on new tables of the seen split, at eight steps.
    """
    types, curve_file = ur5e_types(recipe.objects), out / f"{name}-curve.json"
    interval = checkpoints.SAVE_INTERVAL * ceil(recipe.steps / (_CURVE_POINTS * checkpoints.SAVE_INTERVAL))

    @cache  # Lazy, since a finished run needs none.
    def demonstrations() -> list[tuple[_Observation, PickPlace]]:
        return [
            (
                _Observation(task, demo.before, encode(demo.before, task.request)),
                plan_action(demo.before, demo.mask_before, demo.start, demo.end),
            )
            for task in draw_tasks(recipe)
            for demo in demonstrate(task, types, Random(0))
        ]

    @cache
    def validation_tables() -> list[_Observation]:
        drawn = draw_tasks(recipe, is_validation=True)
        pictures = ((task, truth.render_with_masks(RavensWorld(task.objects, types))[0]) for task in drawn)
        return [_Observation(task, picture, encode(picture, task.request)) for task, picture in pictures]

    def compute_loss() -> torch.Tensor:
        return _demonstration_loss(network, *demonstrations()[torch.randint(len(demonstrations()), ())])

    def after_step(step: int, loss: float) -> None:
        if step % interval == 0 or step == recipe.steps:
            _extend_curve(curve_file, step, _measure_first_actions(network, validation_tables()))
        on_step(step, loss)

    loop.fit(name, network, compute_loss, recipe, out, after_step)


def draw_tasks(recipe: Recipe, is_validation: bool = False) -> list[tasks.Task]:
    """Draw the tasks that are demonstrated, or those of the learning curve. Both baselines get the same."""
    rng = Random(f"{'validation' if is_validation else 'transporter'}/{recipe.seed}")
    count = min(recipe.scenes, _MAX_VALIDATION_SCENES) if is_validation else recipe.scenes
    if recipe.task == "bowls":
        return [tasks.sample_bowls_task(rng, "seen") for _ in range(count)]
    types, names = ur5e_types(recipe.objects), tasks.names_in_split(recipe.objects, "seen")
    return [tasks.sample_packing_task(rng, types, names) for _ in range(count)]


@torch.no_grad()
def _measure_first_actions(network: torch.nn.Module, tables: Sequence[_Observation]) -> float:
    """Return the per cent of tables on which the pick is on a target, and the place is in one of its containers."""

    def is_right(table: _Observation) -> bool:
        action = choose_action(table.picture, network(torch.from_numpy(table.picture.channels()), *table.encoded))
        return all(
            any(footprint(table.task.objects[index]).contains(shapely.Point(point[:2])) for index in indices)
            for point, indices in ((action.pick, table.task.targets), (action.place, table.task.zones))
        )

    return round(100 * fmean(map(is_right, tables)), 1)


def _extend_curve(file: Path, step: int, score: float) -> None:
    """Add a point to the curve. Any later ones are from an earlier run into the same folder, and are dropped."""
    points = json.loads(file.read_bytes())["points"] if file.exists() else []
    points = [*(point for point in points if point["step"] < step), {"step": step, "right_first_actions": score}]
    write_atomically(file, json.dumps({"format": CURVE_FORMAT, "points": points}) + "\n")


def _demonstration_loss(network: torch.nn.Module, observation: _Observation, action: PickPlace) -> torch.Tensor:
    """Score the network's pick and place on the picture before the move, mirrored at random."""
    is_mirrored = (torch.rand(2) < _MIRROR_PROBABILITY).numpy()  # For the rows and for the columns.
    mirrored_axes = (1 + np.flatnonzero(is_mirrored)).tolist()  # Axis 0 holds the channels.
    inputs = [
        tensor.flip(mirrored_axes) if tensor.ndim == 3 else tensor
        for tensor in (torch.from_numpy(observation.picture.channels()), *observation.encoded)
    ]

    pixels = np.array([to_pixel(*action.pick[:2]), to_pixel(*action.place[:2])])
    pixels = np.where(is_mirrored, np.subtract(SHAPE, 1) - pixels, pixels)
    pick, place = (pixels - (STRIDE - 1) / 2) / STRIDE  # At the network's resolution.
    turn = action.turn * (-1) ** is_mirrored.sum()  # Each mirroring reverses it.
    turn_index = int(torch.sin(TURNS - turn).abs().argmin())  # The nearest, up to half a turn.

    pick_logits, query, key = network(*inputs)
    place_logits = transport(query, pick.round().astype(int).tolist(), key[None], TURNS, KERNEL)[0]
    return _cross_entropy(pick_logits[None], 0, pick) + _cross_entropy(place_logits, turn_index, place)


def _cross_entropy(logits: torch.Tensor, plane: int, centre: NDArray[np.float64]) -> torch.Tensor:
    """Compute the cross entropy of one softmax over all the logits, against a Gaussian with a sigma of one pixel.

    Args:
        logits: Shape (planes, H, W).
        plane: The plane that holds the Gaussian.
        centre: Its (row, column), in pixels.
    """
    height, width = logits.shape[1:]
    rows = torch.arange(height) - float(centre[0])
    columns = torch.arange(width) - float(centre[1])
    target = torch.exp(-(rows[:, None] ** 2 + columns**2) / 2)
    log_probabilities = logits[plane] - logits.logsumexp((0, 1, 2))
    return -(target * log_probabilities).sum() / target.sum()
