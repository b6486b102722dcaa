"""Keeps each object's id from one look to the next, by its appearance and its position."""

import math
from dataclasses import replace
from itertools import count

import numpy as np
from scipy.optimize import linear_sum_assignment

from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, UNNAMED, Scene, SceneObject
from premotor.tools.perception.naming import matching

_SAME_ANYWHERE = 0.86
_SAME_IN_PLACE = 0.62
"""The similarity of two embeddings at which they are one object: wherever it is, and where it was expected."""
_IN_PLACE = 0.04
"""In metres, besides half of the object's length, which is how far its centre moves when it falls over."""
_DISTANCE_COST = 1.5
"""Similarity that is worth a metre."""
_NO_MATCH = 100.0


def identify(things: list[SceneObject], expected: Scene) -> Scene:
    """The objects in their order, each with the id that it had in `expected`, or with a new one."""
    ids = {index: thing.id for index, thing in enumerate(things) if thing.surface and thing.id in expected}
    ids |= _by_name(things, expected)
    new = [index for index, thing in enumerate(things) if index not in ids and thing.type != UNKNOWN]
    old = [thing for thing in expected.values() if thing.id not in ids.values() and thing.type != UNKNOWN]
    costs = np.reshape([_cost(before, things[index]) for index in new for before in old], (len(new), len(old)))
    things = list(things)
    for row, column in zip(*linear_sum_assignment(costs), strict=True):
        if costs[row, column] < _NO_MATCH:
            ids[new[row]], things[new[row]] = old[column].id, _named_as(things[new[row]], old[column])
    for index, thing in enumerate(things):
        taken = {*expected, *ids.values()}
        ids.setdefault(index, next(id_ for number in count(1) if (id_ := f"{_stem(thing)}_{number}") not in taken))
    return {ids[index]: replace(thing, id=ids[index]) for index, thing in enumerate(things)}


def _stem(thing: SceneObject) -> str:
    name = f"{thing.colors[0]} {thing.type}" if type_of(thing).colored or thing.type == UNNAMED else thing.type
    return name.replace(" ", "_")


def _is_segmented(thing: SceneObject) -> bool:
    return bool(thing.hulls and thing.appearance)


def _by_name(things: list[SceneObject], expected: Scene) -> dict[int, str]:
    """An object whose name is certain takes the id of the nearest one of that name."""
    ids: dict[int, str] = {}
    for stem in {_stem(thing) for thing in things if not _is_segmented(thing)}:
        new = [index for index, thing in enumerate(things) if not _is_segmented(thing) and _stem(thing) == stem]
        old = [thing for thing in expected.values() if not _is_segmented(thing) and _stem(thing) == stem]
        distances = np.reshape([math.dist(things[i].position, o.position) for i in new for o in old], (len(new), -1))
        ids |= {new[row]: old[column].id for row, column in zip(*linear_sum_assignment(distances), strict=True)}
    return ids


def _cost(before: SceneObject, now: SceneObject) -> float:
    if not (_is_segmented(before) or _is_segmented(now)):
        return _NO_MATCH
    distance = math.dist(before.position, now.position)
    in_place = distance < _IN_PLACE + max(before.size) / 2
    similarity = _similarity(before, now)
    if similarity < (_SAME_IN_PLACE if in_place else _SAME_ANYWHERE):
        return _NO_MATCH
    return 1 - similarity + _DISTANCE_COST * min(distance, 0.2)


def _similarity(first: SceneObject, second: SceneObject) -> float:
    """Of the embeddings. A fitted model has none, so its size, colour and name are compared instead."""
    size_error = float(np.abs(np.sort(first.size) - np.sort(second.size)).max() / (max(first.size) + 0.03))
    shares_color = bool(set(first.colors) & set(second.colors))
    if first.appearance and second.appearance:
        return matching.similarity(first, second) - 0.15 * size_error - 0.06 * (not shares_color)
    segmented, fitted = (first, second) if _is_segmented(first) else (second, first)
    has_name = segmented.type == fitted.type or matching.fits(segmented, fitted.type)
    return 0.62 + 0.15 * has_name + 0.15 * shares_color - 0.3 * size_error


def _named_as(now: SceneObject, before: SceneObject) -> SceneObject:
    if not _is_segmented(now):
        return now
    is_known = before.is_known or not _is_segmented(before)
    return replace(now, type=before.type, kinds=before.kinds, colors=before.colors, is_known=is_known)
