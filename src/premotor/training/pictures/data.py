"""Demonstrations on seen colours and seen objects, and on shapes made up at random."""

from functools import lru_cache
from random import Random

import torch

from premotor.core.objects.catalogue import ObjectType, Part
from premotor.core.objects.library import ur5e_types
from premotor.core.scene import COLORS
from premotor.envs.ravens import tasks
from premotor.envs.ravens.demonstrations import Demo, demonstrate

_SHAPES = 60


@lru_cache(maxsize=1)
def demonstrations(seed: int, scenes: int) -> list[Demo]:
    """Each move both ways, so that objects also come out of containers."""
    rng = Random(f"demonstrations/{seed}")
    shapes = {f"shape {number}": _shape(f"shape {number}", rng) for number in range(_SHAPES)}
    types, demos = ur5e_types() | shapes, list[Demo]()
    for number in range(scenes):
        names = list(tasks.TYPE_SPLITS["seen"] if number % 4 == 1 else shapes)
        task = tasks.packing(rng, types, names) if number % 4 else tasks.bowls(rng, "seen")
        demos += demonstrate(task, types, rng, extra=3 if number % 4 else 5)
    return demos + [demo.backwards() for demo in demos]


def _shape(name: str, rng: Random) -> ObjectType:
    """A slab with lumps of other shapes and colours on it, as scans of toys and tools have."""
    length, width, height = rng.uniform(0.03, 0.17), rng.uniform(0.02, 0.07), rng.uniform(0.008, 0.09)
    slab, colors = height * rng.uniform(0.15, 0.9), [COLORS[color] for color in tasks.COLOR_SPLITS["seen"]]
    base = length * rng.choice([1, 1, 0.6]), width * rng.choice([1, 1, 0.5]), slab
    parts = [Part("box", base, (0, 0, (slab - height) / 2), rng.choice(colors))]
    for _ in range(rng.randint(1, 5)):
        kind = rng.choice(["box", "cylinder", "ellipsoid", "ellipsoid"])
        x, y, z = (side * rng.uniform(0.3, 1) for side in (length, width, height))
        x, y = (min(x, y),) * 2 if kind == "cylinder" else (x, y)
        at = (rng.uniform(-0.5, 0.5) * (length - x), rng.uniform(-0.5, 0.5) * (width - y), (z - height) / 2)
        shade = rng.uniform(0.25, 1)
        parts.append(Part(kind, (x, y, z), at, tuple(round(value * shade) for value in rng.choice(colors))))
    return ObjectType(name, (length, width, height), 0.1, tuple(parts), flat=False)


def jitter(pictures: torch.Tensor) -> torch.Tensor:
    """Samples x pictures x 4 x H x W. A sample's colour channels are shuffled and scaled alike in its pictures."""
    order = torch.rand(len(pictures), 3).argsort(1)[:, None, :, None, None].expand_as(pictures[:, :, :3])
    gain = (0.7 + 0.7 * torch.rand(len(pictures), 1, 1, 1, 1)) * (0.9 + 0.2 * torch.rand(len(pictures), 1, 3, 1, 1))
    colors = ((pictures[:, :, :3].gather(2, order) + 1) * gain - 1).clamp(max=1)
    return torch.cat([colors, pictures[:, :, 3:]], 2)
