"""Finds the user's hollow meshes by their rims and floors, so that what lies in one is seen apart from it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from scipy import ndimage

from premotor.core.colors import color_names
from premotor.core.objects.catalogue import ObjectType
from premotor.core.objects.meshes import resting
from premotor.core.objects.shape_analysis import CELL, relief, surface_points
from premotor.robots.cameras.heightmap import PIXEL, SHAPE, HeightMap, Mask
from premotor.tools.perception.topdown.containers import EIGHT, Container, X, Y
from premotor.tools.perception.topdown.views import MAX_ERROR, Views, glimpse

_SCALES = (0.33, 1.15)
_MIN_AGREEMENT = 0.9
_MIN_PIXELS = 150


class _Reading(NamedTuple):
    """The model at one yaw: for each of the clump's pixels, its greatest height there and whether that is seen."""

    share: float
    degrees: int
    high: Any
    own: Any


def vessels(picture: HeightMap, models: Sequence[ObjectType], taken: Mask, views: Views) -> Iterator[Container]:
    """Each clump that stands alone on the table and is one of them, at any scale.

    A load may be of any shape, so much would pass for a loaded vessel: a ladle for a cup with something long in it. A
    clump that looks like one object of another type is that object.
    """
    labels, count = ndimage.label(ndimage.binary_fill_holes((picture.height > 0.001) & ~taken), EIGHT)
    for clump in (labels == label for label in range(1, count + 1) if models):
        if clump.sum() <= _MIN_PIXELS:
            continue
        whole, error = views.name(glimpse(picture, clump), picture.rgb[clump], 0.0)
        possible = [model for model in models if error >= MAX_ERROR or model.name == whole.type]
        fits = [fit for model in possible if (fit := _fit(picture, clump, model))]
        if fits and (best := max(fits, key=lambda fit: fit[0]))[0] > _MIN_AGREEMENT:
            yield best[1]


@cache
def _template(model: ObjectType) -> tuple[Any, Any, complex, float]:
    """Its heights and their first cell, and the middle and area of its shadow."""
    assert model.mesh
    corner, heights = relief(surface_points([resting(model.mesh)[0]]) + np.array([0, 0, model.size[2] / 2]))
    cells = np.argwhere(shadow := ndimage.binary_fill_holes(heights > 0))
    rim = (shadow & ~ndimage.binary_erosion(shadow)).sum()  # A cell on the edge is half empty.
    return heights, corner, complex(*cells.mean(axis=0) * CELL + corner), (len(cells) - rim / 2) * CELL**2


def _fit(picture: HeightMap, clump: Mask, model: ObjectType) -> tuple[float, Container] | None:
    """The share of the pixels that are as the model has them or under a load, which leaves its rim and some floor."""
    heights, corner, middle, area = _template(model)
    scale = math.sqrt(clump.sum() * PIXEL**2 / area)
    if not _SCALES[0] < scale < _SCALES[1]:
        return None
    scale = 1.0 if abs(scale - 1) < 0.03 else scale
    at, seen = X[clump] + 1j * Y[clump], picture.height[clump]
    lowest, highest = (scale * extreme(heights, 3) for extreme in (ndimage.minimum_filter, ndimage.maximum_filter))

    def turned(degrees: int) -> _Reading:
        local = (at - at.mean()) / np.exp(1j * math.radians(degrees)) / scale + middle
        cells = (np.array([local.real, local.imag]) - corner[:, None]) / CELL
        low, high = (ndimage.map_coordinates(bound, cells, order=0) for bound in (lowest, highest))
        own, inner = (seen > low - 0.002) & (seen < high + 0.002), high < 0.75 * highest.max()
        rim_seen = (seen[~inner & own] > 0.85 * highest.max()).mean() if (~inner & own).any() else 0.0
        if not (inner.any() and own[inner].mean() > 0.15 and rim_seen > 0.15):
            return _Reading(0.0, degrees, high, own)
        share = float((own | (inner & (seen > high))).mean()) + 0.01 * own.mean() - 2e-6 * abs(degrees)
        return _Reading(share, degrees, high, own)

    rough = max(map(turned, range(-180, 180, 10)), key=lambda reading: reading.share)
    if not rough.share:
        return None
    # A few degrees off, the end of a handle would be taken for a load.
    _, degrees, high, own = max(map(turned, range(rough.degrees - 8, rough.degrees + 9, 2)), key=lambda r: r.own.sum())
    share, yaw = rough.share, math.radians(degrees)
    centre, surface = at.mean() - middle * scale * np.exp(1j * yaw), np.zeros(SHAPE)
    surface[clump] = high
    size = (model.size[0] * scale, model.size[1] * scale, model.size[2] * scale)
    thing = replace(model.at(0, 0), size=size, colors=color_names(picture.rgb[clump][own]))
    return share, Container(thing.resting(centre.real, centre.imag, 0.0, yaw), clump, surface)
