"""Finds the user's hollow meshes by their rims and floors, so that their contents are detected apart from them."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.colors import color_names
from premotor.core.objects.meshes import load_resting_mesh
from premotor.core.objects.object_type import ObjectType
from premotor.core.objects.shape_analysis import CELL, height_grid, surface_points
from premotor.robots.cameras.heightmap import PIXEL, SHAPE, HeightMap
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.topdown.containers import Container
from premotor.tools.perception.topdown.pixels import EIGHT_CONNECTED, PIXEL_X, PIXEL_Y
from premotor.tools.perception.topdown.templates import (
    MAX_ERROR,
    MAX_SCALE,
    MIN_SCALE,
    TemplateMatcher,
    describe_region,
    scale_size,
)

_MIN_HEIGHT = 0.001  # m. Lower pixels are the table's.
_MIN_PIXELS = 150
_MIN_AGREEMENT = 0.9
_UNIT_SCALE_TOLERANCE = 0.03  # A scale this near to 1 is taken to be 1.
_HEIGHT_TOLERANCE = 0.002  # m. A pixel this near to the mesh's height shows the mesh.
_INTERIOR_HEIGHT_SHARE = 0.75  # The interior is where the mesh is lower than this share of its height,
_RIM_HEIGHT_SHARE = 0.85  # and the rim is where it is higher than this one.
_MIN_VISIBLE_SHARE = 0.15  # Contents must leave this share of the interior and of the rim in view.
_VISIBLE_BONUS = 0.01  # Of yaws that agree equally, the one that shows more of the mesh itself wins,
_YAW_PENALTY = 2e-6  # and then the smallest. This is for each degree.
_COARSE_STEP, _FINE_STEP, _FINE_RANGE = 10, 2, 8  # degrees.


class _Relief(NamedTuple):
    """A mesh from above, in its own frame: a grid of heights, its first cell, and its outline's centroid and area."""

    heights: Array
    origin: Array
    centroid: complex
    area: float


class _YawFit(NamedTuple):
    """A mesh at one yaw. The arrays give, for each pixel of the region, its greatest height and whether it shows."""

    agreement: float
    degrees: int
    max_heights: Array
    visible: Mask


def find_hollow_meshes(
    picture: HeightMap, models: Sequence[ObjectType], taken: Mask, matcher: TemplateMatcher
) -> Iterator[Container]:
    """Find the regions that stand alone on the table and are one of the hollow meshes, at any scale.

    Contents may have any shape, so much would pass for a filled container: a ladle would pass for a cup with something
    long in it. A region that looks like one object of another type is therefore left to be that object.

    Args:
        picture: The table's height map.
        models: The hollow meshes.
        taken: The pixels of the containers that were already found.
        matcher: The templates of all types.
    """
    if not models:
        return
    labels, count = ndimage.label(ndimage.binary_fill_holes((picture.height > _MIN_HEIGHT) & ~taken), EIGHT_CONNECTED)
    for label in range(1, count + 1):
        region = labels == label
        if region.sum() <= _MIN_PIXELS:
            continue
        whole, error = matcher.match(describe_region(picture, region), picture.rgb[region], 0.0)
        possible = [model for model in models if error >= MAX_ERROR or model.name == whole.type]
        fits = [fit for model in possible if (fit := _fit_mesh(picture, region, model))]
        if fits:
            agreement, container = max(fits, key=lambda fit: fit[0])
            if agreement > _MIN_AGREEMENT:
                yield container


@cache
def _compute_relief(model: ObjectType) -> _Relief:
    assert model.mesh
    origin, heights = height_grid(
        surface_points([load_resting_mesh(model.mesh)[0]]) + np.array([0, 0, model.size[2] / 2])
    )
    outline = ndimage.binary_fill_holes(heights > 0)
    cells = np.argwhere(outline)
    edge_count = (outline & ~ndimage.binary_erosion(outline)).sum()  # A cell on the edge is half empty.
    centroid = complex(*cells.mean(axis=0) * CELL + origin)
    return _Relief(heights, origin, centroid, (len(cells) - edge_count / 2) * CELL**2)


def _fit_mesh(picture: HeightMap, region: Mask, model: ObjectType) -> tuple[float, Container] | None:
    """Fit the mesh's scale and yaw. The agreement is the share of pixels that show the mesh or lie in its interior."""
    mesh = _compute_relief(model)
    scale = math.sqrt(region.sum() * PIXEL**2 / mesh.area)
    if not MIN_SCALE < scale < MAX_SCALE:
        return None
    if abs(scale - 1) < _UNIT_SCALE_TOLERANCE:
        scale = 1.0
    positions, observed = PIXEL_X[region] + 1j * PIXEL_Y[region], picture.height[region]
    lowest, highest = scale * ndimage.minimum_filter(mesh.heights, 3), scale * ndimage.maximum_filter(mesh.heights, 3)

    def fit_yaw(degrees: int) -> _YawFit:
        local = (positions - positions.mean()) / np.exp(1j * math.radians(degrees)) / scale + mesh.centroid
        cells = (np.array([local.real, local.imag]) - mesh.origin[:, None]) / CELL
        low, high = (ndimage.map_coordinates(bound, cells, order=0) for bound in (lowest, highest))
        visible = (observed > low - _HEIGHT_TOLERANCE) & (observed < high + _HEIGHT_TOLERANCE)
        interior = high < _INTERIOR_HEIGHT_SHARE * highest.max()
        wall = ~interior & visible
        shows_rim = wall.any() and (observed[wall] > _RIM_HEIGHT_SHARE * highest.max()).mean() > _MIN_VISIBLE_SHARE
        shows_floor = interior.any() and visible[interior].mean() > _MIN_VISIBLE_SHARE
        if not (shows_rim and shows_floor):
            return _YawFit(0.0, degrees, high, visible)
        explained = float((visible | (interior & (observed > high))).mean())
        agreement = explained + _VISIBLE_BONUS * visible.mean() - _YAW_PENALTY * abs(degrees)
        return _YawFit(agreement, degrees, high, visible)

    coarse = max(map(fit_yaw, range(-180, 180, _COARSE_STEP)), key=lambda fit: fit.agreement)
    if not coarse.agreement:
        return None
    # A few degrees off, the end of a handle would be taken for contents.
    fine_yaws = range(coarse.degrees - _FINE_RANGE, coarse.degrees + _FINE_RANGE + 1, _FINE_STEP)
    fine = max(map(fit_yaw, fine_yaws), key=lambda fit: fit.visible.sum())

    yaw = math.radians(fine.degrees)
    centre = positions.mean() - mesh.centroid * scale * np.exp(1j * yaw)
    surface = np.zeros(SHAPE)
    surface[region] = fine.max_heights
    obj = replace(model.at(0, 0), size=scale_size(model, scale), colors=color_names(picture.rgb[region][fine.visible]))
    return coarse.agreement, Container(obj.resting(centre.real, centre.imag, 0.0, yaw), region, surface)
