"""CLIPort's two tasks, drawn from a seed: blocks in bowls, and packing a group of objects."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import shapely

from premotor.core.errors import InputError
from premotor.core.footprints import footprint, gap
from premotor.core.objects.catalogue import ObjectType, catalogue, open_box
from premotor.core.objects.library import entries
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import REACH

COLOR_SPLITS = {
    "seen": ("blue", "red", "green", "yellow", "brown", "gray", "cyan"),
    "unseen": ("blue", "red", "green", "orange", "purple", "pink", "white"),
}
TYPE_SPLITS = {
    "seen": ("apple", "soup can", "sugar box", "wooden cube", "sponge"),
    "unseen": ("orange", "mustard bottle", "mug"),
}
"""Of the built-in objects."""

_TABLE = shapely.box(REACH.x[0], REACH.y[0], REACH.x[1], REACH.y[1])
_SPACING = 0.01


@dataclass(frozen=True)
class Task:
    """`targets` are to end in `zones`; both are indices of `things`."""

    request: str
    things: list[SceneObject]
    targets: range
    zones: range


def bowls(rng: Random, split: str, horizon: int | None = None, blocks: int | None = None) -> Task:
    """`horizon` fixes the number of target blocks and bowls, and `blocks` that of all blocks."""
    block, bowl = catalogue()["block"], catalogue()["bowl"]
    block_color, bowl_color, *others = rng.sample(COLOR_SPLITS[split], 7)
    zones = horizon or rng.randint(1, 3)
    targets = horizon or rng.randint(1, zones)
    distractors = [rng.choice([block, bowl]) for _ in range(6)]
    if blocks:
        distractors = [bowl] * distractors.count(bowl) + [block] * (blocks - targets)
    things = [bowl.at(0, 0, color=bowl_color)] * zones + [block.at(0, 0, color=block_color)] * targets
    things += [model.at(0, 0, color=rng.choice(others)) for model in distractors]
    request = f"put the {block_color} blocks in a {bowl_color} bowl"
    return Task(request, strew(things, rng), range(zones, zones + targets), range(zones))


def packing(rng: Random, types: Mapping[str, ObjectType], names: Sequence[str]) -> Task:
    """Four to nine objects of those names, two or three of them targets. Meshes are scaled by 0.38 to 0.8."""
    target, *others = rng.sample(list(names), len(names))
    count = rng.choice([2, 2, 3])
    things = [open_box(*(round(rng.uniform(0.2, 0.35), 3) for _ in range(2))).at(0, 0)]
    for name in [target] * count + rng.choices(others or [target], k=(rng.randint(4, 9) - count) * bool(others)):
        things.append(_scaled(types[name].at(0, 0), rng.uniform(0.38, 0.8) if types[name].mesh else 1.0))
    return Task(f"pack all the {target} objects in the brown box", strew(things, rng), range(1, 1 + count), range(1))


def split_of(folder: str | None, split: str) -> list[str]:
    """The names for packing. In a folder, `objects.json` marks the unseen ones; with no mark, every third is."""
    if not folder:
        return list(TYPE_SPLITS[split])
    found = [entry for entry in entries(Path(folder)) if entry.mesh]
    unseen = [entry.name for entry in found if entry.split == "unseen"] or sorted(entry.name for entry in found)[::3]
    if not (names := [entry.name for entry in found if (entry.name in unseen) == (split == "unseen")]):
        raise InputError(f"{folder} has no {split} objects")
    return names


def seeded_table(seed: int, meshes: Sequence[ObjectType] = ()) -> list[SceneObject]:
    """Blocks, bowls, a box and a few objects, which are the user's if there are any."""
    rng, types = Random(seed), catalogue()
    things = [open_box(0.24, 0.22).at(0, 0)]
    things += [types["block"].at(0, 0, color=color) for color in ("white", "white", "red", "blue", "green")]
    things += [types["bowl"].at(0, 0, color=color) for color in ("brown", "brown", "blue", "green")]
    for model in rng.sample(list(meshes), min(len(meshes), 4)) or [types[n] for n in ("apple", "soup can", "sponge")]:
        things.append(_scaled(model.at(0, 0), min(max(0.12 / max(model.size[:2]), 0.38), 1.0)))
    return strew(things, rng)


def _scaled(thing: SceneObject, scale: float) -> SceneObject:
    return replace(thing, size=(thing.size[0] * scale, thing.size[1] * scale, thing.size[2] * scale))


def strew(things: Sequence[SceneObject], rng: Random) -> list[SceneObject]:
    """Each wholly in the workspace, at a pose that is uniform over the free space. The largest choose first."""
    order = sorted(range(len(things)), key=lambda index: -things[index].size[0] * things[index].size[1])
    for _ in range(100):
        placed: dict[int, SceneObject] = {}
        for index in order:
            for _ in range(300):
                x, y, yaw = rng.uniform(*REACH.x), rng.uniform(*REACH.y), rng.uniform(-math.pi, math.pi)
                thing = things[index].resting(x, y, 0.0, yaw)
                if _TABLE.contains(footprint(thing)) and all(gap(thing, o) >= _SPACING for o in placed.values()):
                    placed[index] = thing
                    break
        if len(placed) == len(things):
            return [placed[index] for index in range(len(things))]
    raise ValueError(f"the table has no room for {len(things)} objects")
