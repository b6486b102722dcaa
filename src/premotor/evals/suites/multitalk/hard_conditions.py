"""The `multitalk-hard` suite: tables on which a first plan may not work, to measure what each kind of feedback adds.

No table is redrawn for being too hard, so a refusal may be the best reply. It counts as a failure, but not as a mishap.
"""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import pairwise
from random import Random
from typing import Any

from premotor.evals.records import EpisodeResult
from premotor.evals.scorers.workcell_checks import Check
from premotor.evals.suite import JobOptions, Suite
from premotor.evals.suites.user.table_suite import Attempt, Sample, table_suite

_EPISODES = 15
_SMALL_OBJECTS = ("apple", "soup can", "wooden cube", "sponge", "orange", "red block", "blue block")
_TALL_OBJECTS = ("sugar box", "mustard bottle")
_FLAT_OBJECTS = ("soup can", "wooden cube", "sponge", "sugar box", "red block", "blue block")
_RADII = {"sugar box": 0.053, "mustard bottle": 0.056, "sponge": 0.055, "red block": 0.029, "blue block": 0.029}
_DEFAULT_RADIUS = 0.038
"""Of the circle round each object's footprint, in metres."""

_WHOLE_TABLE = ((0.33, 0.67), (-0.32, 0.32))
_CROWDED_PATCH = ((0.37, 0.63), (-0.15, 0.15))
_LEFT_SIDE, _RIGHT_SIDE = ((0.35, 0.65), (0.16, 0.3)), ((0.35, 0.65), (-0.3, -0.16))
_TIGHT_GAP, _WIDE_GAP = 0.0, 0.04
"""The least distance between those circles, in metres."""
_MAX_POSES = 200

_Patch = tuple[tuple[float, float], tuple[float, float]]
_Object = dict[str, Any]


def build_suite(name: str, options: JobOptions) -> Suite:
    """Build the suite, with a task for each condition."""
    build = table_suite(lambda episode: _CONDITIONS[episode.task](episode.rng), _score, tuple(_CONDITIONS), _EPISODES)
    suite = build(name, options)
    return replace(suite, options=(*suite.options, "closer_look"))


def _draw_clutter(rng: Random) -> Sample:
    """Two of nine objects are swapped. They stand so close that the fingers seldom fit between them."""
    first, second = rng.sample(_SMALL_OBJECTS, 2)
    objects = _scatter([*_TALL_OBJECTS, *_SMALL_OBJECTS], _CROWDED_PATCH, _TIGHT_GAP, rng)
    checks = [[first, "spot_of", second], [second, "spot_of", first]]
    return Sample(f"swap the {first} and the {second}", objects, expected=checks)


def _draw_hidden(rng: Random) -> Sample:
    """A block stands between two tall boxes, which hide it from the two usual viewpoints."""
    x, y = rng.uniform(0.48, 0.62), rng.uniform(-0.04, 0.04)
    boxes = [_place("sugar box", x, y + side * rng.uniform(0.052, 0.066), 0.0) for side in (1, -1)]
    objects = [_place("red block", x, y, 0.0), *boxes, *_scatter(["bowl"], _LEFT_SIDE, _WIDE_GAP, rng)]
    objects += _scatter(rng.sample(("apple", "sponge", "blue block"), 2), _RIGHT_SIDE, _WIDE_GAP, rng)
    return Sample("put the red block in the bowl", objects, expected=[["red block", "in", "bowl"]])


def _draw_ambiguous(rng: Random) -> Sample:
    """The request fits two objects. The person says which one only when asked."""
    name, other = rng.sample(("apple", "soup can", "wooden cube", "orange"), 2)
    objects = [*_scatter([name], _LEFT_SIDE, _WIDE_GAP, rng), *_scatter([name, other], _RIGHT_SIDE, _WIDE_GAP, rng)]
    objects.append(_place("bowl", rng.uniform(0.4, 0.6), 0.0, 0.0))
    number, side = rng.choice([(1, "left"), (2, "right")])
    answers = [f"the {name} on the {side}"] * 2
    return Sample(f"put the {name} in the bowl", objects, answers, [[f"{name} {number}", "in", "bowl"]])


def _draw_limits(rng: Random) -> Sample:
    """Two objects are swapped across a wall, each near it, in a workspace that ends just beyond them."""
    names = rng.sample((*_SMALL_OBJECTS, *_TALL_OBJECTS), 2)
    objects = [
        _place(name, rng.uniform(0.4, 0.6), side * rng.uniform(0.09, 0.2), rng.uniform(-180, 180))
        for name, side in zip(names, (1, -1), strict=True)
    ]
    wall = {"name": "wall", "position": [0.52, 0.0], "size": [0.3, 0.02, round(rng.uniform(0.1, 0.25), 2)]}
    scene = {"objects": objects, "obstacles": [wall], "workspace": {"x": [0.2, 0.68], "y": [-0.3, 0.3]}}
    checks = [[names[0], "spot_of", names[1]], [names[1], "spot_of", names[0]]]
    return Sample(f"swap the {names[0]} and the {names[1]}", scene, expected=checks)


def _draw_stack(rng: Random) -> Sample:
    """Four objects are stacked in a random order, in which they may not stand."""
    names = rng.sample(_FLAT_OBJECTS, 3)
    names.append(rng.choice([name for name in (*_SMALL_OBJECTS, *_TALL_OBJECTS) if name not in names]))
    request = ", then ".join(f"put the {upper} on the {lower}" for lower, upper in pairwise(names))
    return Sample(request, _scatter(names, _WHOLE_TABLE, 2 * _WIDE_GAP, rng), expected=[["stack", *names]])


_CONDITIONS: dict[str, Callable[[Random], Sample]] = {
    "clutter": _draw_clutter,
    "hidden": _draw_hidden,
    "ambiguous": _draw_ambiguous,
    "limits": _draw_limits,
    "stacks": _draw_stack,
}


def _place(name: str, x: float, y: float, degrees: float) -> _Object:
    color, _, type_name = name.partition(" ")
    named = {"type": type_name, "color": color} if type_name == "block" else {"type": name}
    return {**named, "position": [round(x, 3), round(y, 3)], "yaw": round(degrees)}


def _scatter(names: Sequence[str], patch: _Patch, gap: float, rng: Random) -> list[_Object]:
    """Place objects at random with their centres in a patch, starting again whenever one finds no room."""
    circles: list[tuple[float, float, float]] = []
    while len(circles) < len(names):
        radius = _RADII.get(names[len(circles)], _DEFAULT_RADIUS)
        for _ in range(_MAX_POSES):
            x, y = rng.uniform(*patch[0]), rng.uniform(*patch[1])
            if all(math.dist((x, y), other[:2]) > radius + other[2] + gap for other in circles):
                circles.append((x, y, radius))
                break
        else:
            circles.clear()
    return [_place(name, x, y, rng.uniform(-180, 180)) for name, (x, y, _) in zip(names, circles, strict=True)]


def _score(sample: Sample, attempt: Attempt) -> EpisodeResult:
    """Any object may be moved aside, but none may fall. A mishap leaves the table changed, and not as asked."""
    checks: list[Check] = sample.expected
    problems = attempt.problems(checks, free=attempt._table.record.after)
    has_changed = bool(attempt.problems([]))
    return {
        "success": not problems,
        "problems": problems,
        "measures": {"mishaps": 100.0 * (has_changed and bool(problems))},
    }
