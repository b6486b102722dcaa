"""Points for lines, circles, squares and triangles, at every size and position that the workspace allows."""

import math
from collections.abc import Iterator

import numpy as np
from scipy.optimize import linear_sum_assignment

from premotor.core.arrays import Array
from premotor.core.faults import Fault
from premotor.core.footprints import radius
from premotor.core.scene import CENTER, WORKSPACE, SceneObject

SHAPES = ("line", "triangle", "circle", "square")

_CORNERS = {"line": 2, "triangle": 3, "circle": 3, "square": 4}
_MAX_TRIES = 150


def arrangements(things: list[SceneObject], shape: str, ordered: bool, others: list[SceneObject]) -> Iterator[Array]:
    """A point for each object, roomy and central patterns first. An ordered line runs from left to right."""
    if len(things) < _CORNERS[shape]:
        raise Fault(f"a {shape} needs at least {_CORNERS[shape]} objects, and the plan has {len(things)}. Decline.")
    widest = sorted(map(radius, things))[-2:]
    narrowest = sum(sorted(min(thing.size[:2]) for thing in things)[-2:]) / 2
    here = np.array([thing.position[:2] for thing in things])
    obstacles = np.array([(other.x, other.y, min(other.size[:2]) / 2) for other in others]).reshape(-1, 3)
    centres = [(x, y) for x in np.linspace(0.34, 0.66, 9) for y in np.linspace(-0.24, 0.24, 9)]
    options = []
    for rank, pitch in enumerate(
        [*(sum(widest) + gap for gap in (0.07, 0.045, 0.025)), narrowest + 0.03, narrowest + 0.015]
    ):
        for angle in (0.0, math.pi / 2, math.pi / 6, -math.pi / 6) if shape == "line" else (0.0, math.pi / 4):
            pattern = (
                pitch
                * _pattern(shape, len(things))
                @ [[math.cos(angle), math.sin(angle)], [-math.sin(angle), math.cos(angle)]]
            )
            for centre in centres:
                points = pattern + centre
                room = np.linalg.norm(points[:, None] - obstacles[:, :2], axis=2) - obstacles[:, 2]
                if all(WORKSPACE.contains(x, y) for x, y in points) and (room > narrowest / 2 + 0.01).all():
                    options.append((0.1 * rank + 0.3 * bool(angle) + math.dist(centre, CENTER), points))
    for _, points in sorted(options, key=lambda option: option[0])[:_MAX_TRIES]:
        cost = np.linalg.norm(here[:, None] - points, axis=2) ** 2
        yield points if ordered else points[linear_sum_assignment(cost)[1]]


def _pattern(shape: str, count: int) -> Array:
    """Points about the origin, with neighbours at least 1 apart."""
    if shape == "line":
        return np.c_[np.zeros(count), (count - 1) / 2 - np.arange(count)]
    sides = count if shape == "circle" else _CORNERS[shape]
    angles = (np.arange(sides + 1) + 0.5) * math.tau / sides
    corners = np.c_[np.cos(angles), np.sin(angles)] / (2 * math.sin(math.pi / sides))
    shares = [len(range(side, count, sides)) for side in range(sides)]
    points = [np.linspace(corners[side], corners[side + 1], n, endpoint=False) for side, n in enumerate(shares)]
    return np.concatenate(points) * max(shares)
