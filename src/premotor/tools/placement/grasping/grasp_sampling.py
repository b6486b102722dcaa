"""Samples antipodal grasps on an object whose shape was measured from points."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import Vec3
from premotor.robots.fr3.model import MAX_OPENING

MAX_UNCERTAINTY = 0.015
"""An outline that is known less well than this, in metres, gets no grasp."""

_PAD = 0.009
"""Half the side of a finger's pad, in metres."""
_PALM = (0.104, 0.032, 0.035)
"""Its half-lengths along and across the closing direction, and its height above the tool point."""
_FINGER_ROOM = 0.03
"""A gap in the object that is wider than this takes a finger."""
_DEPTHS = (0.029, 0.02, 0.012)
"""From the highest point between the fingers down to the tool point."""
_RIM_DEPTH = 0.003
_FRICTION_ANGLE = math.radians(24)
_RIM_ANGLE, _MAX_RIM_WIDTH = math.radians(65), 0.045
"""A thin, sloping wall wedges between the fingers far outside the friction cone. Rehearsal shows whether it holds."""
_SPACING = 0.0025
_ANGLES = 18
_PITCH, _RIM_ROLLS = math.radians(30), (math.radians(15), math.radians(30))
_KEPT_UPRIGHT, _KEPT_TILTED = 20, 10
_MAX_EXTRA_COST = 0.9
_RANK_STEP = 0.12


class SampledGrasp(NamedTuple):
    """A grasp in the object's own frame.

    Attributes:
        offset: The tool point, from the object's centre.
        angle: The direction in which the fingers close, before the hand is tilted.
        width: The object's width between the fingers.
        tilt: The x and y of the rotation vector that tilts the hand from pointing straight down.
        rank: 0 for the best grasps, and higher for worse ones.
    """

    offset: Vec3
    angle: float
    width: float
    tilt: tuple[float, float]
    rank: int


class _Surface(NamedTuple):
    points: Array
    normals: Array
    centre_of_mass: Array


@lru_cache(maxsize=256)
def sample_grasps(model: ObjectType, uncertainty: float, tilted: bool = True) -> tuple[SampledGrasp, ...]:
    """Antipodal grasps on the object's surface, best first: on opposite faces, on a rim or on a handle.

    Args:
        model: An object that is made of convex hulls.
        uncertainty: Of its outline, in metres. The fingers must open wider than the object by about as much.
        tilted: Whether to try a tilted hand too, which takes several times as long.
    """
    if uncertainty > MAX_UNCERTAINTY:
        return ()
    surface, widest = _surface(model), MAX_OPENING - 0.001 - uncertainty / 4
    angles = np.arange(_ANGLES) * math.pi / _ANGLES
    upright = [each for angle in angles for each in _along(surface, model, angle, (0.0, 0.0), widest)]
    options = _distinct(upright, _KEPT_UPRIGHT)
    if tilted:
        promising = list(dict.fromkeys(grasp.angle for _, grasp in options))[:4] or angles[::2]
        leaning = [
            each
            for angle in (angles[::2] if model.floor else promising)
            for tilt in _tilts(angle, is_vessel=model.floor is not None)
            for each in _along(surface, model, angle, tilt, widest)
        ]
        options = sorted(options + _distinct(leaning, _KEPT_TILTED), key=lambda option: option[0])
    best = options[0][0] if options else 0.0
    ranked = (grasp._replace(rank=int((cost - best) / _RANK_STEP)) for cost, grasp in options)
    return tuple(grasp for grasp in ranked if grasp.rank * _RANK_STEP < _MAX_EXTRA_COST)


@lru_cache(maxsize=64)
def _surface(model: ObjectType) -> _Surface:
    import trimesh

    pieces = [trimesh.convex.convex_hull(np.array(part.corners)) for part in model.parts]
    whole = trimesh.util.concatenate(pieces)
    points, faces = trimesh.sample.sample_surface(whole, int(np.clip(whole.area / _SPACING**2, 500, 14_000)), seed=0)
    centre = np.average([piece.center_mass for piece in pieces], axis=0, weights=[piece.volume for piece in pieces])
    reachable = points[:, 2] > points[:, 2].max() - 0.11
    return _Surface(np.array(points[reachable]), np.array(whole.face_normals[faces[reachable]]), centre)


def _tilts(angle: float, is_vessel: bool) -> list[tuple[float, float]]:
    """For a solid the hand swings about the line between its fingers; for a rim it leans with the wall."""
    axis = angle + math.pi / 2 * is_vessel
    turns = [sign * turn for turn in (_RIM_ROLLS if is_vessel else (_PITCH,)) for sign in (1, -1)]
    return [(turn * math.cos(axis), turn * math.sin(axis)) for turn in turns]


def _along(
    surface: _Surface, model: ObjectType, angle: float, tilt: tuple[float, float], widest: float
) -> Iterator[tuple[float, SampledGrasp]]:
    """Each grasp for one orientation of the hand, with its cost. In the hand's axes x closes and z points back up."""
    axes = (Rotation.from_rotvec([*tilt, 0]) * Rotation.from_rotvec([0, 0, angle])).as_matrix()
    points, normals = (surface.points - surface.centre_of_mass) @ axes, surface.normals @ axes
    order = np.argsort(points[:, 0])
    points, normals = points[order], normals[order]
    floor = -model.size[2] / 2 - surface.centre_of_mass[2]
    # A squat convex shape narrows towards its edge, where it was seen worst: it is held near its middle or not at all.
    is_squat = len(model.parts) == 1 and model.size[0] < 1.3 * model.size[1]
    for shift in (0.0,) if model.floor else _shifts(points[:, 1])[: 3 if is_squat else None]:
        in_strip = np.abs(points[:, 1] - shift) < _PAD
        under_palm = points[np.abs(points[:, 1] - shift) < _PALM[1]]
        for middle, height, width, flaw in _pinches(
            points[in_strip], normals[in_strip], widest, model.floor is not None
        ):
            tool = axes @ (middle, shift, height)
            if (lift := floor + _lowest_reach(axes, width) + 0.002 - tool[2]) > 0:  # It keeps clear of the support.
                if lift > 0.012 or any(tilt):
                    continue
                tool[2], height = tool[2] + lift, height + lift
            if (under_palm[np.abs(under_palm[:, 0] - middle) < _PALM[0], 2] > height + _PALM[2]).any():
                continue
            lever = 11 * abs(tool[:2] @ (-math.sin(angle), math.cos(angle))) + 3 * abs(middle)
            cost = flaw + lever + 0.55 * math.hypot(*tilt) + 25 * max(width - 0.066, 0)
            x, y, z = (tool + surface.centre_of_mass).tolist()
            yield cost, SampledGrasp((x, y, z), float(angle), width, tilt, 0)


def _shifts(across: Array) -> list[float]:
    """Positions along the object, from its centre of mass outwards."""
    steps = (0.0, 0.012, -0.012, 0.025, -0.025, 0.04, -0.04, 0.06, -0.06)
    return [step for step in steps if across.min() + _PAD / 2 < step < across.max() - _PAD / 2]


def _lowest_reach(axes: Array, width: float) -> float:
    """How far the fingertips or the palm reach below the tool point."""
    along, across, up = np.abs(axes[2])
    fingers = (width / 2 + 0.025) * along + _PAD * (across + up)
    return float(max(fingers, _PALM[0] * along + _PALM[1] * across - _PALM[2] * up))


def _pinches(
    points: Array, normals: Array, widest: float, is_vessel: bool
) -> Iterator[tuple[float, float, float, float]]:
    """The middle, height, width and flaw of each antipodal pair of contacts in a strip that is sorted along x."""
    if len(points) < 12:
        return
    top, bottom = points[:, 2].max(), points[:, 2].min()
    depths = (*_DEPTHS, _RIM_DEPTH) if is_vessel else _DEPTHS
    for depth in dict.fromkeys(min(depth, max(top - bottom - _PAD, 0.002)) for depth in depths):
        height = top - depth
        swept = np.flatnonzero(points[:, 2] > height - _PAD)
        for part in np.split(swept, np.flatnonzero(np.diff(points[swept, 0]) > _FINGER_ROOM) + 1):
            pad = part[points[part, 2] < height + _PAD]
            if len(pad) < 10 or (width := float(points[part[-1], 0] - points[part[0], 0])) > widest:
                continue
            first, last = points[pad[0], 0], points[pad[-1], 0]
            if width - (last - first) > 0.005:  # The fingers would close on an overhang, and not their pads.
                continue
            contacts = ((points[pad, 0] - first, -1), (last - points[pad, 0], 1))
            error = max(_contact_error(normals[pad], distances, side) for distances, side in contacts)
            if error < (_RIM_ANGLE if is_vessel and width < _MAX_RIM_WIDTH else _FRICTION_ANGLE):
                yield float(first + last) / 2, float(height), width, 1.6 * error + 16 * (_DEPTHS[0] - depth)


def _contact_error(normals: Array, distances: Array, side: int) -> float:
    """The angle between a finger's push and the surface that it meets first. An edge counts as worse than a face."""
    touched = normals[(distances < 0.002) & (side * normals[:, 0] > 0.3)]
    if len(touched) < 3:
        return math.inf
    mean = touched.mean(axis=0)
    off_axis = math.acos(min(abs(mean[0]) / np.linalg.norm(mean), 1.0))
    roundness = math.acos(min(float(np.abs(touched[:, 0]).mean()), 1.0))
    return (off_axis + roundness) / 2


def _distinct(options: list[tuple[float, SampledGrasp]], count: int) -> list[tuple[float, SampledGrasp]]:
    kept: list[tuple[float, SampledGrasp]] = []
    for cost, grasp in sorted(options, key=lambda option: option[0]):
        if len(kept) < count and not any(_are_alike(grasp, other) for _, other in kept):
            kept.append((cost, grasp))
    return kept


def _are_alike(first: SampledGrasp, second: SampledGrasp) -> bool:
    near = math.dist(first.offset[:2], second.offset[:2]) < 0.02 and abs(first.offset[2] - second.offset[2]) < 0.012
    return near and abs(math.sin(first.angle - second.angle)) < 0.3 and math.dist(first.tilt, second.tilt) < 0.3
