"""Guesses the poses at which a model might explain a patch of points, as starts for `pose_fitting`."""

import math
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.geometry import yaw_matrix
from premotor.core.objects.object_type import ObjectType
from premotor.tools.perception.model_fitting.reference_views import Reference
from premotor.tools.perception.preprocessing.point_sets import cluster_points, limit_count

PATCH_THICKNESS = 0.008
"""The thickness of a patch at the top of an object, in metres."""

# Built-in types, which are made of primitives.
_YAW_STEP = math.pi / 12
_MAX_CENTRED_MARGIN = 0.004  # m. If the patch and the model's top differ by more on a side, its corners are tried.
_CORNERS_AND_ENDS = ((1, 1), (1, -1), (-1, 1), (-1, -1), (1, 0), (-1, 0))

# Meshes.
_YAW_ARC = 0.012  # m. Neighbouring yaws move the mesh's tip by about this much.
_MIN_YAWS, _MAX_YAWS = 12, 72
_MAX_PEAKS = 3  # How many of the mesh's highest patches are tried on the observed one.
_MAX_MESH_POSES = 8
_SCORING_POINTS = 150  # At most this many of the cluster's points score a pose,
_CENTRING_POINTS = 600  # and this many give its bounding box.
_FIELD_CELL = 0.004  # m. The resolution of the distance field,
_FIELD_RANGE = 0.012  # m. and the distance at which it is clipped.
_FIELD_PADDING = 4  # Cells beyond the last occupied one, which cover that range.

_Planar = NDArray[np.complex128]
"""Points or rotations in the table's plane, as x + iy."""


class Pose(NamedTuple):
    """An upright pose: the position of the model's centre in the base frame, in metres, and its yaw in radians."""

    position: Array
    yaw: float


def guess_primitive_poses(model: ObjectType, centre: Array, sides: Array, yaw: float, z: float) -> Iterator[Pose]:
    """Put a built-in type's top on a patch: in its middle, or in its corners when their sizes differ.

    Args:
        model: The type.
        centre: The centre (x, y) of the patch's bounding rectangle, in metres.
        sides: That rectangle's two sides, in metres.
        yaw: The direction of its first side, in radians.
        z: The height of the model's centre, in metres.
    """
    if model.is_symmetric:
        yaws = [0.0]
    elif model.round or not model.flat:
        yaws = list(np.arange(0, math.tau if model.round else math.pi, _YAW_STEP))
    else:
        yaws = [yaw] if model.size[0] == model.size[1] else [yaw, yaw + math.pi / 2]

    for model_yaw in yaws:
        model_sides = np.array(model.size[:2] if model_yaw == yaw else model.size[1::-1])
        margins = (sides - model_sides) / 2
        try_corners = np.abs(margins).max() > _MAX_CENTRED_MARGIN and (model.flat or model.is_symmetric)
        # The middle of a much larger patch would straddle two objects.
        if not try_corners or (margins < model_sides / 4).all():
            yield Pose(np.array([*centre, z]), float(model_yaw))
        if try_corners:
            for signs in _CORNERS_AND_ENDS:
                corner = centre + yaw_matrix(yaw)[:2, :2] @ (margins * signs)
                yield Pose(np.array([*corner, z]), float(model_yaw))


def guess_mesh_poses(reference: Reference, patch: Array, cluster: Array, z: float) -> list[Pose]:
    """Find the few best poses for a mesh, whose top need not be over its centre.

    At every yaw, the mesh is tried with each of its peaks on the patch, and with its centre at the cluster's.

    Args:
        reference: The mesh's surface.
        patch: The points at the top of the object, shape (N, 3), in metres.
        cluster: All the unexplained points that are connected with the patch.
        z: The height of the mesh's centre, in metres.

    Returns:
        The poses that put the cluster's points nearest to the surface, best first.
    """
    count = int(np.clip(math.pi * max(reference.model.size[:2]) / _YAW_ARC, _MIN_YAWS, _MAX_YAWS))
    yaws = np.arange(count) * math.tau / count
    rotations = np.exp(1j * yaws)
    on_peaks = [_compute_centroid(patch) - peak * rotations for peak in _find_peaks(reference)]
    origins = np.concatenate([*on_peaks, _find_box_centres(cluster, rotations)])
    yaws = np.resize(yaws, len(origins))

    sample = limit_count(cluster, _SCORING_POINTS)
    planar = (sample[:, 0] + 1j * sample[:, 1] - origins[:, None]) * np.exp(-1j * yaws)[:, None]
    local = np.stack([planar.real, planar.imag, np.broadcast_to(sample[:, 2] - z, planar.shape)], axis=-1)
    corner, field = _build_distance_field(reference)
    cells = np.clip(np.rint((local - corner) / _FIELD_CELL).astype(int), 0, np.subtract(field.shape, 1))
    errors = field[tuple(cells.transpose(2, 0, 1))].mean(axis=1)
    return [
        Pose(np.array([origins[index].real, origins[index].imag, z]), float(yaws[index]))
        for index in np.argsort(errors)[:_MAX_MESH_POSES]
    ]


def _compute_centroid(points: Array) -> complex:
    return complex(*points[:, :2].mean(axis=0))


def _find_box_centres(cluster: Array, rotations: _Planar) -> _Planar:
    """Return the centre of the cluster's bounding box, for a box at each rotation."""
    sample = limit_count(cluster, _CENTRING_POINTS)
    planar = (sample[:, 0] + 1j * sample[:, 1]) / rotations[:, None]
    x, y = planar.real, planar.imag
    return (x.min(1) + x.max(1) + 1j * (y.min(1) + y.max(1))) / 2 * rotations


@cache
def _find_peaks(reference: Reference) -> list[complex]:
    """Return the centroids of the largest patches at the mesh's top, in its own frame."""
    top = reference.points[reference.points[:, 2] > reference.points[:, 2].max() - PATCH_THICKNESS]
    labels = cluster_points(top, PATCH_THICKNESS)
    return [_compute_centroid(top[labels == label]) for label in np.argsort(-np.bincount(labels))[:_MAX_PEAKS]]


@cache
def _build_distance_field(reference: Reference) -> tuple[Array, Array]:
    """Return the centre of a grid's first cell, and each cell's clipped distance from the mesh's surface."""
    corner = reference.points.min(axis=0) - _FIELD_RANGE
    cells = np.rint((reference.points - corner) / _FIELD_CELL).astype(int)
    empty = np.ones(cells.max(axis=0) + _FIELD_PADDING, bool)
    empty[tuple(cells.T)] = False
    return corner, np.minimum(ndimage.distance_transform_edt(empty) * _FIELD_CELL, _FIELD_RANGE).astype(np.float32)
