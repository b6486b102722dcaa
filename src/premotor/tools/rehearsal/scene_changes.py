"""How the table differs from the one that a plan was rehearsed on."""

import math

import shapely

from premotor.core.footprints import covers, footprint, gap, piece_footprints
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.terms import Term

_SHIFT = 0.006
"""About the room that the open fingers leave on each side of an object."""
_SWING = 0.015
_OBSTACLE_SHIFT = 0.02
_MAX_DISTURBANCE = 0.025
_MIN_COVERED_SHARE = 0.95
_SAME_HEIGHT = 0.01
_THIN_PART = 0.018
"""In metres. A part that is both lower and narrower than this may be missed by one look."""


def changes(planned: Scene, seen: Scene) -> list[str]:
    """An object that one look names and the other does not is no change, if it fills the same space."""
    new, gone = ([thing for id_, thing in a.items() if id_ not in b] for a, b in ((seen, planned), (planned, seen)))
    found = [f"{Term(a.id).text} is new" for a in new if not _is_accounted_for(a, gone, planned)]
    found += [f"{Term(a.id).text} is gone" for a in gone if not _is_accounted_for(a, new, seen)]
    moved = [id_ for id_ in planned if id_ in seen and _has_moved(planned[id_], seen[id_])]
    moved = [id_ for id_ in moved if not _is_only_resegmented(id_, planned, seen)]
    return found + [f"{Term(id_).text} has moved" for id_ in moved]


def disturbed(bystanders: Scene, seen: Scene) -> list[str]:
    """In words, each object that the motion should have left alone and that is not where it was."""
    return [
        f"{Term(id_).text} is not where it should be"
        for id_, thing in bystanders.items()
        if thing.type != UNKNOWN
        and (id_ not in seen or math.dist(thing.position, seen[id_].position) > _MAX_DISTURBANCE)
        and not (_is_filled(thing, seen) and (id_ not in seen or seen[id_].hulls != thing.hulls))
    ]


def fallen(expected: Scene, seen: Scene) -> list[str]:
    """In words, each object that has lost a third of its height. What lies in a container may settle as it likes."""
    return [
        f"{Term(id_).text} has fallen over"
        for id_, thing in seen.items()
        if id_ in expected
        and thing.hulls
        and thing.size[2] < min(0.67 * expected[id_].size[2], expected[id_].size[2] - 0.02)
        and not any(type_of(other).floor and covers(thing, other) for other in seen.values())
    ]


def _is_only_resegmented(id_: str, planned: Scene, seen: Scene) -> bool:
    """Whether its centre differs only because it was segmented again, with other borders."""
    was, now = planned[id_], seen[id_]
    return was.hulls != now.hulls and _is_filled(was, seen) and _is_filled(now, planned)


def _is_accounted_for(thing: SceneObject, unmatched: list[SceneObject], other_look: Scene) -> bool:
    if any(_is_same_bulk(thing, other) for other in unmatched):
        return True
    is_thin = thing.top < 1.5 * _THIN_PART and max(thing.size[1:]) < _THIN_PART
    if thing.hulls and is_thin and any(gap(thing, other) < _SHIFT for other in other_look.values()):
        return True  # A thin part, such as a screwdriver's shaft, shows in one look and not in the next.
    is_replaced = any(other.hulls and _fills(other, thing) and _fills(thing, other) for other in unmatched)
    return not is_replaced and _is_filled(thing, other_look)


def _fills(other: SceneObject, thing: SceneObject) -> bool:
    return _is_filled(thing, {other.id: other})


def _is_filled(thing: SceneObject, other_look: Scene) -> bool:
    """Whether a measured shape's space is taken in another look too, which may have cut it into other pieces."""
    if not thing.hulls and not any(other.hulls for other in other_look.values()):
        return False
    margin = _SHIFT + thing.uncertainty
    pieces = [
        piece
        for other in other_look.values()
        if not covers(thing, other)
        for piece in piece_footprints(other) or [(other.top, footprint(other))]
    ]
    own = shapely.union_all([outline for _, outline in piece_footprints(thing)] or [footprint(thing)])
    taken = shapely.union_all([outline for top, outline in pieces if top > thing.top - _SAME_HEIGHT]).buffer(margin)
    return bool(own.intersection(taken).area > _MIN_COVERED_SHARE * own.area)


def _is_same_bulk(a: SceneObject, b: SceneObject) -> bool:
    alike = shapely.hausdorff_distance(footprint(a), footprint(b)) < _OBSTACLE_SHIFT and abs(a.top - b.top) < _SHIFT
    return UNKNOWN in (a.type, b.type) and bool(alike) and math.dist(a.position, b.position) < _SHIFT


def _has_moved(was: SceneObject, now: SceneObject) -> bool:
    if was.type == UNKNOWN:
        return math.dist(was.position, now.position) > _OBSTACLE_SHIFT
    noise = 0.0 if was.hulls == now.hulls else max(was.uncertainty, now.uncertainty)
    turned = shapely.hausdorff_distance(footprint(was), footprint(now)) > _SWING + noise
    return math.dist(was.position, now.position) > _SHIFT + noise or bool(turned)
