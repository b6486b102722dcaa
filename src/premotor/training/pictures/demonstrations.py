"""Demonstrations for the inpainter and the policy, on the seen colours and objects and on randomly made shapes."""

from functools import lru_cache
from random import Random

from premotor.core.objects.library import ur5e_types
from premotor.core.objects.object_type import ObjectType, Part
from premotor.core.scene import COLORS
from premotor.envs.ravens import tasks
from premotor.envs.ravens.demonstrations import Demonstration, demonstrate

_SHAPE_COUNT = 60
"""How many random shapes are made."""

_SCENE_CYCLE = ("bowls", "packing objects", "packing shapes", "packing shapes")
"""The scenes' tasks, in rotation."""

_EXTRA_MOVES_IN_BOWLS = 5
_EXTRA_MOVES_IN_PACKING = 3
"""Random moves that are tried in a scene after the oracle's."""

# The ranges of a random shape's bounding box, in metres.
_LENGTH_RANGE = (0.03, 0.17)
_WIDTH_RANGE = (0.02, 0.07)
_HEIGHT_RANGE = (0.008, 0.09)

_SLAB_HEIGHT_RANGE = (0.15, 0.9)
"""The height of its slab, as a fraction of the bounding box's."""

_LUMP_SIZE_RANGE = (0.3, 1.0)
"""Each side of a lump, as a fraction of the bounding box's."""

_LUMP_BRIGHTNESS_RANGE = (0.25, 1.0)
"""The factor by which a lump's colour is darkened."""

_SHAPE_MASS = 0.1
"""In kilograms."""


@lru_cache(maxsize=1)
def generate_demonstrations(seed: int, scenes: int) -> list[Demonstration]:
    """Simulate the moves of `scenes` scenes. Each is also given in reverse, so that objects come out of containers."""
    rng = Random(f"demonstrations/{seed}")
    shape_names = [f"shape {number}" for number in range(_SHAPE_COUNT)]
    types = ur5e_types() | {name: _make_random_shape(name, rng) for name in shape_names}
    demonstrations: list[Demonstration] = []
    for number in range(scenes):
        kind = _SCENE_CYCLE[number % len(_SCENE_CYCLE)]
        if kind == "bowls":
            task, extra = tasks.sample_bowls_task(rng, "seen"), _EXTRA_MOVES_IN_BOWLS
        else:
            names = tasks.TYPE_SPLITS["seen"] if kind == "packing objects" else shape_names
            task, extra = tasks.sample_packing_task(rng, types, list(names)), _EXTRA_MOVES_IN_PACKING
        demonstrations += demonstrate(task, types, rng, extra)
    return demonstrations + [demonstration.backwards() for demonstration in demonstrations]


def _make_random_shape(name: str, rng: Random) -> ObjectType:
    """Make a slab with lumps of other shapes and colours on it, as scans of toys and tools have."""
    length, width, height = (rng.uniform(*limits) for limits in (_LENGTH_RANGE, _WIDTH_RANGE, _HEIGHT_RANGE))
    colors = [COLORS[color] for color in tasks.COLOR_SPLITS["seen"]]
    slab_height = height * rng.uniform(*_SLAB_HEIGHT_RANGE)
    slab_size = length * rng.choice([1, 1, 0.6]), width * rng.choice([1, 1, 0.5]), slab_height
    parts = [Part("box", slab_size, (0, 0, (slab_height - height) / 2), rng.choice(colors))]

    for _ in range(rng.randint(1, 5)):
        kind = rng.choice(["box", "cylinder", "ellipsoid", "ellipsoid"])
        x, y, z = (side * rng.uniform(*_LUMP_SIZE_RANGE) for side in (length, width, height))
        if kind == "cylinder":
            x = y = min(x, y)
        # The lump stands on the table, anywhere within the bounding box.
        position = (rng.uniform(-0.5, 0.5) * (length - x), rng.uniform(-0.5, 0.5) * (width - y), (z - height) / 2)
        brightness = rng.uniform(*_LUMP_BRIGHTNESS_RANGE)
        color = tuple(round(channel * brightness) for channel in rng.choice(colors))
        parts.append(Part(kind, (x, y, z), position, color))
    return ObjectType(name, (length, width, height), _SHAPE_MASS, tuple(parts), flat=False)
