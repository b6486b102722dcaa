"""CLIPort's two tasks, drawn from a seed: putting blocks in bowls, and packing a group of objects in a box."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import shapely

from premotor.core.errors import InputError
from premotor.core.footprints import footprint, gap
from premotor.core.objects.catalogue import catalogue, open_box
from premotor.core.objects.folder import find_objects
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import REACH

COLOR_SPLITS = {
    "seen": ("blue", "red", "green", "yellow", "brown", "gray", "cyan"),
    "unseen": ("blue", "red", "green", "orange", "purple", "pink", "white"),
}
"""The colours of training, and those of the test for generalisation."""
TYPE_SPLITS = {
    "seen": ("apple", "soup can", "sugar box", "wooden cube", "sponge"),
    "unseen": ("orange", "mustard bottle", "mug"),
}
"""The same for the built-in objects."""

_MAX_TARGET_BOWLS = 3
_DISTRACTORS = 6
_PACKING_OBJECTS = (4, 9)
"""The least and the most objects beside the box."""
_BOX_SIDE_RANGE = (0.2, 0.35)
"""In metres."""
_MESH_SCALE_RANGE = (0.38, 0.8)
_SEEDED_BOX_SIZE = (0.24, 0.22)
_SEEDED_MESHES = 4
_SEEDED_LENGTH = 0.12
"""On a seeded table, longer objects are scaled down towards this length, in metres."""

_WORKSPACE = shapely.box(REACH.x[0], REACH.y[0], REACH.x[1], REACH.y[1])
_MIN_GAP = 0.01
"""Between scattered objects, in metres."""
_MAX_LAYOUTS, _MAX_POSES = 100, 300
"""How often scattering starts afresh, and how many poses it draws for one object."""


@dataclass(frozen=True)
class Task:
    """A table and its goal.

    Attributes:
        request: The goal in words.
        objects: All the objects, at their initial poses.
        targets: The indices of the objects to move.
        zones: The indices of the containers that they are to end in.
    """

    request: str
    objects: list[SceneObject]
    targets: range
    zones: range


def sample_bowls_task(rng: Random, split: str, horizon: int | None = None, blocks: int | None = None) -> Task:
    """Draw a task of putting the blocks of one colour in the bowls of another, among distractors.

    Args:
        rng: The source of every choice.
        split: "seen" or "unseen", which selects the colours.
        horizon: The number of target blocks, and of target bowls. By default there are one to three.
        blocks: The number of all blocks. By default each of six distractors is a block or a bowl.
    """
    block, bowl = catalogue()["block"], catalogue()["bowl"]
    block_color, bowl_color, *other_colors = rng.sample(COLOR_SPLITS[split], len(COLOR_SPLITS[split]))
    bowl_count = horizon or rng.randint(1, _MAX_TARGET_BOWLS)
    target_count = horizon or rng.randint(1, bowl_count)
    distractors = [rng.choice([block, bowl]) for _ in range(_DISTRACTORS)]
    if blocks:
        distractors = [bowl] * distractors.count(bowl) + [block] * (blocks - target_count)
    objects = [bowl.at(0, 0, color=bowl_color)] * bowl_count + [block.at(0, 0, color=block_color)] * target_count
    objects += [model.at(0, 0, color=rng.choice(other_colors)) for model in distractors]
    return Task(
        f"put the {block_color} blocks in a {bowl_color} bowl",
        _scatter(objects, rng),
        targets=range(bowl_count, bowl_count + target_count),
        zones=range(bowl_count),
    )


def sample_packing_task(rng: Random, types: Mapping[str, ObjectType], names: Sequence[str]) -> Task:
    """Draw a task of packing all the objects of one type in a box. Two or three of four to nine objects are targets.

    Args:
        rng: The source of every choice.
        types: The objects' models, by name. Meshes are scaled by 0.38 to 0.8.
        names: The types to draw from. With only one there are no distractors.
    """
    target, *other_names = rng.sample(list(names), len(names))
    target_count = rng.choice([2, 2, 3])
    length, width = (round(rng.uniform(*_BOX_SIDE_RANGE), 3) for _ in range(2))
    total = rng.randint(*_PACKING_OBJECTS)
    distractors = rng.choices(other_names, k=total - target_count) if other_names else []
    objects = [open_box(length, width).at(0, 0)]
    for name in [target] * target_count + distractors:
        scale = rng.uniform(*_MESH_SCALE_RANGE) if types[name].mesh else 1.0
        objects.append(_scaled(types[name].at(0, 0), scale))
    return Task(
        f"pack all the {target} objects in the brown box",
        _scatter(objects, rng),
        targets=range(1, 1 + target_count),
        zones=range(1),
    )


def names_in_split(folder: str | None, split: str) -> list[str]:
    """Return the names of the types that the packing task draws from.

    Args:
        folder: A folder of meshes, or None for the built-in objects. Its `objects.json` marks the unseen ones; if it
            marks none, every third is unseen.
        split: "seen" or "unseen".

    Raises:
        InputError: If the folder has no mesh in that split.
    """
    if not folder:
        return list(TYPE_SPLITS[split])
    meshes = [entry for entry in find_objects(Path(folder)) if entry.mesh]
    all_names = [entry.name for entry in meshes]
    unseen = [entry.name for entry in meshes if entry.split == "unseen"] or sorted(all_names)[::3]
    names = [name for name in all_names if (name in unseen) == (split == "unseen")]
    if not names:
        raise InputError(f"{folder} has no {split} objects")
    return names


def seeded_table(seed: int, meshes: Sequence[ObjectType] = ()) -> list[SceneObject]:
    """Return the default table for a seed: blocks, bowls, a box, and a few of the user's meshes or built-in objects."""
    rng, types = Random(seed), catalogue()
    objects = [open_box(*_SEEDED_BOX_SIZE).at(0, 0)]
    objects += [types["block"].at(0, 0, color=color) for color in ("white", "white", "red", "blue", "green")]
    objects += [types["bowl"].at(0, 0, color=color) for color in ("brown", "brown", "blue", "green")]
    extras = rng.sample(list(meshes), min(len(meshes), _SEEDED_MESHES))
    for model in extras or [types[name] for name in ("apple", "soup can", "sponge")]:
        scale = min(max(_SEEDED_LENGTH / max(model.size[:2]), _MESH_SCALE_RANGE[0]), 1.0)
        objects.append(_scaled(model.at(0, 0), scale))
    return _scatter(objects, rng)


def _scaled(obj: SceneObject, scale: float) -> SceneObject:
    length, width, height = obj.size
    return replace(obj, size=(length * scale, width * scale, height * scale))


def _scatter(objects: Sequence[SceneObject], rng: Random) -> list[SceneObject]:
    """Place each object wholly in the workspace, at a pose that is uniform over the free space, largest first."""
    order = sorted(range(len(objects)), key=lambda index: -objects[index].size[0] * objects[index].size[1])
    for _ in range(_MAX_LAYOUTS):
        placed: dict[int, SceneObject] = {}
        for index in order:
            if pose := draw_free_pose(objects[index], list(placed.values()), rng):
                placed[index] = pose
        if len(placed) == len(objects):
            return [placed[index] for index in range(len(objects))]
    raise ValueError(f"the table has no room for {len(objects)} objects")


def draw_free_pose(obj: SceneObject, others: list[SceneObject], rng: Random) -> SceneObject | None:
    """Return the object at a random pose on the table that is clear of the others, or None if no draw gives one."""
    for _ in range(_MAX_POSES):
        x, y, yaw = rng.uniform(*REACH.x), rng.uniform(*REACH.y), rng.uniform(-math.pi, math.pi)
        pose = obj.resting(x, y, 0.0, yaw)
        if _WORKSPACE.contains(footprint(pose)) and all(gap(pose, other) >= _MIN_GAP for other in others):
            return pose
    return None
