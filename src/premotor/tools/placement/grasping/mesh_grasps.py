"""Where two fingers that come from above can hold a shape that is not in the catalogue."""

import cmath
import math
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import ObjectType
from premotor.core.objects.convex_decomposition import pieces
from premotor.core.objects.meshes import resting
from premotor.core.objects.shape_analysis import surface_points
from premotor.core.scene import Vec3
from premotor.robots.fr3.model import MAX_OPENING

_PAD = 0.009
"""Half the side of a finger's pad."""
_DEPTHS = (0.027, 0.018, 0.011)
_FINGER_ROOM = 0.026
_MAX_SLOPE = 0.45
_KEPT = 10
_MAX_WORSE = 0.45


class Hold(NamedTuple):
    """The tool's offset from the centre, the direction and width on which the fingers close, and a rank from 0."""

    offset: Vec3
    angle: float
    width: float
    rank: int

    def turned(self, yaw: float) -> "Hold":
        at = complex(*self.offset[:2]) * cmath.exp(1j * yaw)
        return self._replace(offset=(at.real, at.imag, self.offset[2]), angle=self.angle + yaw)


@lru_cache(maxsize=256)
def holds(model: ObjectType) -> list[Hold]:
    """The best few: on faces that are opposite and upright, and near the centre of mass."""
    points = surface_points(pieces(model.mesh) if model.mesh else [part.corners for part in model.parts])
    points = points[:: 1 + len(points) // 25_000]
    centre, options = (resting(model.mesh)[1].center_mass if model.mesh else points.mean(axis=0))[:2], []
    depths = _DEPTHS[: 1 if model.mass > 0.25 and model.size[2] > 0.06 else 3]  # A heavy one slips from the tips.
    for angle in np.arange(24) * math.pi / 24:
        way, side = np.array([math.cos(angle), math.sin(angle)]), np.array([-math.sin(angle), math.cos(angle)])
        local = np.c_[(points[:, :2] - centre) @ way, (points[:, :2] - centre) @ side, points[:, 2]]
        for shift in (0.0, 0.012, -0.012, 0.025, -0.025, 0.04, -0.04):
            strip = local[np.abs(local[:, 1] - shift) < _PAD] - (0, shift, 0)
            for middle, z, width, flaw in _pinches(strip, -model.size[2] / 2, depths):
                x, y = centre + middle * way + shift * side
                cost = flaw + 12 * abs(shift) + 5 * abs(middle)
                options.append((cost, Hold((float(x), float(y), z), float(angle), width, 0)))
    kept: list[Hold] = []
    options.sort(key=lambda option: option[0])
    for cost, hold in options:
        alike = (abs(math.sin(hold.angle - o.angle)) < 0.35 and math.dist(hold.offset, o.offset) < 0.02 for o in kept)
        if len(kept) < _KEPT and cost < options[0][0] + _MAX_WORSE and not any(alike):
            kept.append(hold._replace(rank=int((cost - options[0][0]) / 0.15)))
    return kept


def _pinches(strip: Array, bottom: float, depths: tuple[float, ...]) -> list[tuple[float, float, float, float]]:
    """The middle, height, width and flaw of each pinch on the points in one finger's width."""
    found = []
    for depth in depths if len(strip) > 20 else ():
        z = max(float(strip[:, 2].max()) - depth, bottom + _PAD + 0.002)
        above = strip[strip[:, 2] > z - _PAD]
        above = above[np.argsort(above[:, 0])]
        for piece in np.split(above, np.flatnonzero(np.diff(above[:, 0]) > _FINGER_ROOM) + 1):
            pad = piece[piece[:, 2] < z + _PAD]
            if len(pad) < 12 or np.ptp(piece[:, 0]) > MAX_OPENING - 0.004 or np.ptp(pad[:, 2]) < 0.005:
                continue
            slope, overhang = _slope(pad), np.ptp(piece[:, 0]) - np.ptp(pad[:, 0])
            if slope < _MAX_SLOPE and overhang < 0.006:
                width = float(np.ptp(piece[:, 0]))
                flaw = slope + 8 * (_DEPTHS[0] - depth) + 0.3 * _taper(pad) + 15 * max(width - 0.068, 0)
                found.append((float(piece[0, 0]) + width / 2, z, width, flaw))
    return found


def _slope(pad: Array) -> float:
    """How fast the faces fall away from the pads, seen from above: as at a corner, or at a slant."""
    halves = pad[pad[:, 1] < -0.004, 0], pad[pad[:, 1] > 0.004, 0]
    if not all(map(len, halves)):
        return math.inf
    falls = [[half.min() - pad[:, 0].min(), pad[:, 0].max() - half.max()] for half in halves]
    return float(np.mean(falls, axis=0).max() / 0.005)


def _taper(pad: Array) -> float:
    """How fast it narrows upwards, which squeezes it out of the fingers."""
    upper = pad[pad[:, 2] > pad[:, 2].min() + 0.004, 0]
    return float((np.ptp(pad[:, 0]) - np.ptp(upper)) / 0.004)
