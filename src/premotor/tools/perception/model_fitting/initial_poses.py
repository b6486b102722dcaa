"""Poses at which a user's mesh might explain a patch, whose top need not be over its centre."""

import math
from functools import cache
from typing import Any

import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.tools.perception.model_fitting.reference_views import Reference
from premotor.tools.perception.preprocessing.point_cloud import clusters

SLAB = 0.008
"""The depth of a patch at the top of something."""

_CELL = 0.004
_NEAR = 0.012


def starts(reference: Reference, slab: Array, clump: Array, z: float) -> list[tuple[Array, float]]:
    """The few best of every yaw, with one of the mesh's tops on the slab or its centre at the clump's."""
    count = int(np.clip(math.pi * max(reference.model.size[:2]) / 0.012, 12, 72))
    yaws = np.arange(count) * math.tau / count
    turns, middle = np.exp(1j * yaws), _middle(slab)
    origins = np.concatenate([*(middle - top * turns for top in _tops(reference)), _centres(reference, clump, turns)])
    yaws = np.resize(yaws, len(origins))
    sample = clump[:: 1 + len(clump) // 150]
    flat = (sample[:, 0] + 1j * sample[:, 1] - origins[:, None]) * np.exp(-1j * yaws)[:, None]
    corner, distances = _distances(reference)
    local = np.stack([flat.real, flat.imag, np.broadcast_to(sample[:, 2] - z, flat.shape)], axis=-1)
    cells = np.clip(np.rint((local - corner) / _CELL).astype(int), 0, np.subtract(distances.shape, 1))
    misses = distances[tuple(cells.transpose(2, 0, 1))].mean(axis=1)
    return [(np.array([origins[at].real, origins[at].imag, z]), float(yaws[at])) for at in np.argsort(misses)[:8]]


def _middle(points: Array) -> complex:
    return complex(*points[:, :2].mean(axis=0))


def _centres(reference: Reference, clump: Array, turns: Any) -> Any:
    """The middle of the clump's box at each yaw."""
    flat = (clump[:, 0] + 1j * clump[:, 1])[:: 1 + len(clump) // 600] / turns[:, None]
    return (flat.real.min(1) + flat.real.max(1) + 1j * (flat.imag.min(1) + flat.imag.max(1))) / 2 * turns


@cache
def _tops(reference: Reference) -> list[complex]:
    top = reference.points[reference.points[:, 2] > reference.points[:, 2].max() - SLAB]
    labels = clusters(top, SLAB)
    return [_middle(top[labels == label]) for label in np.argsort(-np.bincount(labels))[:3]]


@cache
def _distances(reference: Reference) -> tuple[Array, Array]:
    """A grid of distances from the surface, up to `_NEAR`, and the middle of its first cell."""
    corner = reference.points.min(axis=0) - _NEAR
    cells = np.rint((reference.points - corner) / _CELL).astype(int)
    empty = np.ones(cells.max(axis=0) + 4, bool)
    empty[tuple(cells.T)] = False
    return corner, np.minimum(ndimage.distance_transform_edt(empty) * _CELL, _NEAR).astype(np.float32)
