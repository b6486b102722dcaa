"""Keeps each object's id from one look to the next, by its appearance and its position."""

import math
from dataclasses import replace

import numpy as np
from scipy.optimize import linear_sum_assignment

from premotor.core.footprints import covers
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, UNNAMED, Scene, SceneObject, make_id
from premotor.tools.perception.naming import appearance, matching

_MIN_SIMILARITY_IN_PLACE = 0.62  # Two objects are the same at this similarity if it is where it was expected,
_MIN_SIMILARITY_ELSEWHERE = 0.86  # and at this one wherever it is.
_MIN_SIMILARITY_INSIDE = 0.45  # In a deep container it shows only its top, in shadow, so this is enough there
_MAX_GROWTH_INSIDE = 1.3  # if it is no longer than it was by this factor.
_MIN_DEEP_HEIGHT = 0.06  # m. A container is deep from this height.
_IN_PLACE_DISTANCE = 0.04  # m, plus half of the object's length, which is how far its centre moves when it falls over.
_DISTANCE_COST = 1.5  # The similarity that one metre of distance costs,
_MAX_COSTED_DISTANCE = 0.2  # up to this many metres.
_NO_MATCH_COST = 100.0

_SIZE_ALLOWANCE = 0.03  # m. It is added to the length in a relative size error, for the noise on small objects.
# Comparing two objects that both have an embedding.
_SIZE_PENALTY = 0.15
_COLOR_PENALTY = 0.06
# Comparing a segmented object with a fitted model.
_MODEL_BASE_SIMILARITY = 0.62
_MODEL_NAME_BONUS = 0.15
_MODEL_COLOR_BONUS = 0.15
_MODEL_SIZE_PENALTY = 0.3


def assign_ids(objects: list[SceneObject], expected: Scene) -> Scene:
    """Give each object the id that it had before, or a new one such as "red_block_2".

    An object that the detector registered against its earlier surface has its id already. One with a certain name
    takes the id of the nearest expected object of that name. The rest are matched by appearance and distance.

    Args:
        objects: What was just detected.
        expected: The scene as it was last known. A new id never repeats one of its ids.

    Returns:
        The objects by id, in the order given. A segmented object that is matched also retains its earlier name.
    """
    objects = list(objects)
    ids = {index: obj.id for index, obj in enumerate(objects) if obj.surface and obj.id in expected}
    ids |= _match_by_name(objects, expected)

    new = [index for index, obj in enumerate(objects) if index not in ids and obj.type != UNKNOWN]
    old = [obj for obj in expected.values() if obj.id not in ids.values() and obj.type != UNKNOWN]
    inside = {obj.id for obj in old if _is_in_deep_container(obj, expected)}
    pair_costs = [_compute_cost(before, objects[index], before.id in inside) for index in new for before in old]
    costs = np.reshape(pair_costs, (len(new), len(old)))
    for row, column in zip(*linear_sum_assignment(costs), strict=True):
        if costs[row, column] < _NO_MATCH_COST:
            index, before = new[row], old[column]
            ids[index] = before.id
            objects[index] = _inherit_name(objects[index], before)

    for index, obj in enumerate(objects):
        if index not in ids:
            ids[index] = make_id(_get_id_stem(obj), taken={*expected, *ids.values()})
    return {ids[index]: replace(obj, id=ids[index]) for index, obj in enumerate(objects)}


def _get_id_stem(obj: SceneObject) -> str:
    name = f"{obj.colors[0]} {obj.type}" if type_of(obj).colored or obj.type == UNNAMED else obj.type
    return name.replace(" ", "_")


def _is_segmented(obj: SceneObject) -> bool:
    """Whether its shape was measured and its name comes from its appearance, so that either may change."""
    return bool(obj.hulls and obj.appearance)


def _match_by_name(objects: list[SceneObject], expected: Scene) -> dict[int, str]:
    """Pair the objects of each certain name with the expected ones, by least total distance. Return ids by index."""
    ids: dict[int, str] = {}
    for stem in {_get_id_stem(obj) for obj in objects if not _is_segmented(obj)}:
        new = [index for index, obj in enumerate(objects) if not _is_segmented(obj) and _get_id_stem(obj) == stem]
        old = [obj for obj in expected.values() if not _is_segmented(obj) and _get_id_stem(obj) == stem]
        distances = [math.dist(objects[index].position, before.position) for index in new for before in old]
        rows, columns = linear_sum_assignment(np.reshape(distances, (len(new), -1)))
        ids |= {new[row]: old[column].id for row, column in zip(rows, columns, strict=True)}
    return ids


def _is_in_deep_container(obj: SceneObject, scene: Scene) -> bool:
    containers = (other for other in scene.values() if other is not obj and type_of(other).floor is not None)
    return any(other.top - obj.bottom > _MIN_DEEP_HEIGHT and covers(obj, other) for other in containers)


def _compute_cost(before: SceneObject, current: SceneObject, is_inside: bool) -> float:
    """The cost of taking two objects to be the same one."""
    if not (_is_segmented(before) or _is_segmented(current)):
        return _NO_MATCH_COST
    distance = math.dist(before.position, current.position)
    in_place = distance < _IN_PLACE_DISTANCE + max(before.size) / 2
    similarity = _compute_similarity(before, current)
    is_shaded = is_inside and max(current.size) < _MAX_GROWTH_INSIDE * max(before.size)
    limit_in_place = _MIN_SIMILARITY_INSIDE if is_shaded else _MIN_SIMILARITY_IN_PLACE
    if similarity < (limit_in_place if in_place else _MIN_SIMILARITY_ELSEWHERE):
        return _NO_MATCH_COST
    return 1 - similarity + _DISTANCE_COST * min(distance, _MAX_COSTED_DISTANCE)


def _compute_similarity(first: SceneObject, second: SceneObject) -> float:
    """Compare embeddings, sizes and colours. A fitted model may have no embedding, so its name is compared instead."""
    size_difference = np.abs(np.sort(first.size) - np.sort(second.size)).max()
    size_error = float(size_difference / (max(first.size) + _SIZE_ALLOWANCE))
    shares_color = bool(set(first.colors) & set(second.colors))
    if first.appearance and second.appearance:
        similarity = appearance.compare_appearances(first, second) - _SIZE_PENALTY * size_error
        return similarity if shares_color else similarity - _COLOR_PENALTY

    segmented, fitted = (first, second) if _is_segmented(first) else (second, first)
    similarity = _MODEL_BASE_SIMILARITY
    if segmented.type == fitted.type or matching.could_be_named(segmented, fitted.type):
        similarity += _MODEL_NAME_BONUS
    if shares_color:
        similarity += _MODEL_COLOR_BONUS
    return similarity - _MODEL_SIZE_PENALTY * size_error


def _inherit_name(current: SceneObject, before: SceneObject) -> SceneObject:
    """Give a segmented object its earlier name, kinds and colours."""
    if not _is_segmented(current):
        return current
    is_known = before.is_known or not _is_segmented(before)
    return replace(current, type=before.type, kinds=before.kinds, colors=before.colors, is_known=is_known)
