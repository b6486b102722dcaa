"""Upright objects as prisms: what overlaps, what rests on what, and at which height a thing comes to rest."""

import cmath
import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import numpy as np
import shapely

from premotor.core.geometry import yaw_matrix
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import SceneObject

CONTACT_TOLERANCE = 0.006
"""Heights that differ by less than this are the same level."""


def transform_outline(shape: Any, x: float, y: float, yaw: float) -> Any:
    cos, sin = math.cos(yaw), math.sin(yaw)
    return shapely.transform(shape, lambda points: points @ [[cos, sin], [-sin, cos]] + (x, y))


@lru_cache(maxsize=4096)
def footprint(thing: SceneObject) -> Any:
    return placed(type_of(thing).outline, thing.x, thing.y, thing.yaw)


def hull_corners(thing: SceneObject) -> list[Any]:
    """The corners of each convex piece of a measured shape, in the base frame."""
    return [np.reshape(hull, (-1, 3)) @ yaw_matrix(thing.yaw).T + thing.position for hull in thing.hulls]


@lru_cache(maxsize=256)
def piece_footprints(thing: SceneObject) -> list[tuple[float, Any]]:
    """The top and the footprint of each of those pieces."""
    return [(piece[:, 2].max(), shapely.multipoints(piece[:, :2]).convex_hull) for piece in hull_corners(thing)]


@lru_cache(maxsize=256)
def cavity_footprint(thing: SceneObject) -> Any:
    """The room on a container's floor; empty for a solid."""
    model = type_of(thing)
    if model.floor is None:
        return shapely.Polygon()
    x, y = model.inside[0] / 2, model.inside[1] / 2
    room = shapely.Point(0, 0).buffer(x) if model.round else shapely.box(-x, -y, x, y)
    return placed(room, *middle(thing), thing.yaw)


def cavity_centre(thing: SceneObject) -> tuple[float, float]:
    """Of a container's hollow, which a handle puts off the centre; the centre of anything else."""
    at = complex(thing.x, thing.y) + complex(*type_of(thing).middle) * cmath.exp(1j * thing.yaw)
    return at.real, at.imag


def poses_in_container(thing: SceneObject, holder: SceneObject, margin: float) -> Iterator[SceneObject]:
    """The middle of a bowl; or rows across a box from one corner, turned so that most copies would fit."""
    model = type_of(holder)
    floor = holder.bottom + (model.floor or 0.0)
    if model.round:
        yield thing.resting(*middle(holder), floor)
        return
    room = np.array(model.inside) - margin
    ways = [(0.0, np.array(thing.size[:2])), (math.pi / 2, np.array(thing.size[1::-1]))]
    for turn, sides in sorted(ways, key=lambda way: -np.prod(room // (way[1] + margin))):
        slack = (room - margin - sides) / 2
        yaw = thing.yaw + math.remainder(holder.yaw + turn - thing.yaw, math.pi) * (not type_of(thing).round)
        for along in np.arange(-slack[0], slack[0], 0.006):
            for across in np.arange(-slack[1], slack[1], 0.006):
                at = complex(*middle(holder)) + complex(along, across) * np.exp(1j * holder.yaw)
                yield thing.resting(at.real, at.imag, floor, yaw)


def footprint_radius(thing: SceneObject) -> float:
    """How far the object reaches from its centre."""
    return float(shapely.hausdorff_distance(shapely.Point(0, 0), type_of(thing).outline))


def gap(a: SceneObject, b: SceneObject) -> float:
    return float(footprint(a).distance(footprint(b)))


def overlap(a: SceneObject, b: SceneObject) -> bool:
    """Whether the footprints share more than a sliver."""
    return footprint(a).intersects(footprint(b)) and footprint(a).buffer(-0.002).intersects(footprint(b))


def support_height(base: SceneObject, thing: SceneObject) -> float:
    """The height at which `base` stops `thing` coming down: its floor if the thing fits inside, or else its top."""
    floor = type_of(base).floor
    if floor is not None and hollow(base).buffer(0.006).contains(footprint(thing)):
        return base.bottom + floor
    return base.top


def rest_height(thing: SceneObject, others: Iterable[SceneObject]) -> float:
    return max((level(other, thing) for other in others if overlap(thing, other)), default=0.0)


def _is_within(thing: SceneObject, base: SceneObject) -> bool:
    return thing.bottom > base.bottom + 0.002 and bool(shapely.contains_xy(footprint(base), thing.x, thing.y))


def observed_support_height(base: SceneObject, thing: SceneObject) -> float:
    """As `level`, but what is seen down on a container's floor is in it, even if its box overhangs the wall."""
    floor = type_of(base).floor
    if floor and base.hulls and thing.bottom < base.top - CONTACT_TOLERANCE and _is_within(thing, base):
        return base.bottom + floor  # A measured vessel's walls slope, and what is in it may lean on them.
    if (
        floor
        and abs(thing.bottom - base.bottom - floor) < 0.002
        and hollow(base).contains(shapely.Point(thing.x, thing.y))
    ):
        return base.bottom + floor
    return level(base, thing)


def rests_on(thing: SceneObject, base: SceneObject) -> bool:
    above = thing.bottom > base.bottom + 0.002
    return above and overlap(thing, base) and abs(thing.bottom - seat(base, thing)) < CONTACT_TOLERANCE


def covers(thing: SceneObject, base: SceneObject) -> bool:
    """Whether `thing` is somewhere above `base`, or in it."""
    return (
        thing.bottom > base.bottom + 0.002
        and overlap(thing, base)
        and thing.bottom > seat(base, thing) - CONTACT_TOLERANCE
    )


def is_below_rim(thing: SceneObject, base: SceneObject) -> bool:
    """Whether it lies wholly below the rim of a container that is deeper than it is wide, as in a mug."""
    return base.size[2] > base.size[0] and thing.top < base.top and covers(thing, base)


def collides(a: SceneObject, b: SceneObject, margin: float = 0.0) -> bool:
    """Whether the two would be in each other, or side by side with less than `margin` between them."""
    low, high = sorted((a, b), key=lambda thing: thing.bottom)
    above = high.bottom > max(low.top - CONTACT_TOLERANCE, low.bottom + 0.002)
    if above or not (gap(a, b) < margin if margin else overlap(a, b)):
        return False
    return (
        high.bottom < (seat if low.hulls else level)(low, high) - CONTACT_TOLERANCE or high.bottom < low.bottom + 0.002
    )


TOUCH = CONTACT_TOLERANCE  # TRANSITIONAL
placed = transform_outline  # TRANSITIONAL
hollow = cavity_footprint  # TRANSITIONAL
middle = cavity_centre  # TRANSITIONAL
poses_in = poses_in_container  # TRANSITIONAL
radius = footprint_radius  # TRANSITIONAL
level = support_height  # TRANSITIONAL
seat = observed_support_height  # TRANSITIONAL
clash = collides  # TRANSITIONAL
is_sunk = is_below_rim  # TRANSITIONAL
