"""Rendered views of each type from above, and how like them an object looks at any turn and scale."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import numpy as np
from scipy import ndimage

from premotor.core.colors import color_names
from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import PIXEL, HeightMap, Mask, to_point
from premotor.robots.rendering.pybullet_scene import Stage
from premotor.tools.perception.topdown.containers import color_of

MAX_ERROR = 0.2

_TURNS = 72
_RADII = np.array([0.1, 0.25, 0.38, 0.5, 0.62, 0.75, 0.9, 1.1, 1.35, 1.7, 2.1])
"""Of the rings on which an object is sampled, in units of the root of its area."""
_SCALES = (0.33, 1.15)
_COARSE = (4.5, 6.5, 9.5)
"""Breadths, in pixels, at which an object is too small to look like its sharp view, and so gets a view of its own."""


@dataclass(frozen=True, eq=False)
class Glimpse:
    """Outline, relief and colour on rings round an object's middle. Turning the object only rolls them."""

    rings: Any
    middle: tuple[float, float]
    breadth: float
    """The root of its area, in metres."""
    top: float


def glimpse(picture: HeightMap, mask: Mask, corner: tuple[int, int] = (0, 0)) -> Glimpse:
    """The picture may be a window of the table's, which starts at `corner`."""
    rows, columns = np.nonzero(mask)
    breadth, top = math.sqrt(len(rows)), float(np.percentile(picture.height[mask], 97))
    relief = ((top - picture.height) / (breadth * PIXEL)).clip(0, 1)
    layers = np.stack([np.ones(mask.shape), relief, *picture.rgb.transpose(2, 0, 1) / 255]) * mask
    layers = ndimage.gaussian_filter(layers, (0, *[max(0.05 * breadth, 0.7)] * 2), mode="constant")
    angles = np.arange(_TURNS) * math.tau / _TURNS
    at = [middle.mean() - np.outer(_RADII * breadth, f(angles)) for middle, f in ((rows, np.cos), (columns, np.sin))]
    rings = np.stack([ndimage.map_coordinates(layer, at, order=1) for layer in layers])
    return Glimpse(rings, to_point(rows.mean() + corner[0], columns.mean() + corner[1]), breadth * PIXEL, top)


@cache
def _views(model: ObjectType) -> list[Glimpse]:
    sharp = _view(model, min(0.25 / max(model.size), 3.0))
    scales = [pixels * PIXEL / sharp.breadth for pixels in _COARSE if model.mesh]
    return [sharp, *(_view(model, scale) for scale in scales if _SCALES[0] < scale < _SCALES[1])]


def _view(model: ObjectType, scale: float) -> Glimpse:
    stage, thing = Stage(), model.at(0.5, 0.0)
    size = (model.size[0] * scale, model.size[1] * scale, model.size[2] * scale)
    body = stage.add(replace(thing, size=size).resting(0.5, 0.0, 0.0), model)
    picture, bodies = stage.look()
    window = np.s_[30:162, 110:242]
    seen = glimpse(HeightMap(picture.rgb[window], picture.height[window]), bodies[window] == body, (30, 110))
    middle = ((seen.middle[0] - 0.5) / scale, seen.middle[1] / scale)
    return Glimpse(seen.rings, middle, seen.breadth / scale, seen.top / scale)


class Views:
    def __init__(self, types: Mapping[str, ObjectType]) -> None:
        models = [model for model in types.values() if model.mesh or model.floor is None or model.size[0] < 0.1]
        self._models, self._views = zip(*((model, view) for model in models for view in _views(model)), strict=True)
        self._weights = np.array([[1, 1.5, *[0 if model.colored else 1.5] * 3] for model in self._models])
        rings = np.stack([view.rings for view in self._views])
        self._energy, self._spectra = (rings**2).sum(axis=(2, 3)), np.fft.rfft(rings).conj()

    def name(self, seen: Glimpse, pixels: Any, ground: float) -> tuple[SceneObject, float]:
        """The likest type in its pose, and how far it is from the view. `ground` is the height of what is round it."""
        overlaps = np.fft.irfft(np.einsum("mcrf,crf,mc->mf", self._spectra, np.fft.rfft(seen.rings), self._weights))
        energy = ((self._energy + (seen.rings**2).sum(axis=(1, 2))) * self._weights).sum(axis=1)
        squares = (energy - 2 * overlaps.max(axis=1)).clip(0) / (4 * max(seen.rings[0].sum(), 1e-6))
        sizes = [_sized(model, view, seen, ground) for model, view in zip(self._models, self._views, strict=True)]
        errors = np.sqrt(squares + np.array([misfit for _, _, misfit in sizes]) ** 2)
        errors *= min(1.0, seen.breadth / (_COARSE[-1] * PIXEL)) ** 0.5  # So few pixels fit no view closely.
        best = int(errors.argmin())
        model, view, (scale, bottom, _) = self._models[best], self._views[best], sizes[best]
        yaw = math.remainder(overlaps[best].argmax() * math.tau / _TURNS, math.tau)
        centre = complex(*seen.middle) - complex(*view.middle) * scale * np.exp(1j * yaw)
        thing = model.at(0, 0, color=color_of(pixels) if model.colored else "")
        if model.mesh:
            size = (model.size[0] * scale, model.size[1] * scale, model.size[2] * scale)
            thing = replace(thing, size=size, colors=color_names(pixels))
        return thing.resting(centre.real, centre.imag, bottom, yaw), float(errors[best])


def _sized(model: ObjectType, view: Glimpse, seen: Glimpse, ground: float) -> tuple[float, float, float]:
    """The scale and the bottom that this type would have, and how ill its breadth and height then fit."""
    scale = float(np.clip(seen.breadth / view.breadth, *_SCALES)) if model.mesh else 1.0
    misfit = abs(math.log(seen.breadth / (view.breadth * scale)))
    lift = seen.top - view.top * scale - ground
    wrong = abs(lift) / max(view.top * scale, 0.02)
    if lift > 0.015 and not model.mesh:  # It may stand on something that it hides.
        return scale, ground + lift, math.hypot(misfit, min(wrong, 0.08))
    return scale, ground, math.hypot(misfit, 0.6 * wrong)
