"""Names an object in a height map by matching it with rendered templates of each type, at any yaw and scale."""

import math
from collections.abc import Collection, Mapping
from copy import copy
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.colors import color_names
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject, Vec3
from premotor.robots.cameras.heightmap import PIXEL, HeightMap, to_point
from premotor.robots.rendering.pybullet_scene import BulletScene
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.topdown.pixels import find_nearest_color

MAX_ERROR = 0.2
"""An object whose best match has this error or more is unknown."""
MIN_SCALE, MAX_SCALE = 0.33, 1.15
"""The range of scales at which a user's mesh is recognised."""

_PREFERENCE = 0.03  # A wanted mesh wins if its error is this near to the least. Resampling changes an error as much.
_MAX_LOOKALIKE_ERROR = 0.07  # A mesh whose own template matches another this well may be taken for it.

# The descriptor. An object's breadth is the square root of its area.
_ANGLE_COUNT = 72
_RING_RADII = np.array([0.1, 0.25, 0.38, 0.5, 0.62, 0.75, 0.9, 1.1, 1.35, 1.7, 2.1])  # In breadths.
_TOP_PERCENTILE = 97
_BLUR_SHARE, _MIN_BLUR = 0.05, 0.7  # The blur before sampling, as a share of the breadth and at least in pixels.
_OUTLINE_WEIGHT, _RELIEF_WEIGHT, _COLOR_WEIGHT = 1, 1.5, 1.5

# The templates.
_TEMPLATE_XY = (0.5, 0.0)  # m. Where the object stands,
_TEMPLATE_WINDOW = np.s_[30:162, 110:242]  # and the pixels around it.
_SHARP_LENGTH, _MAX_SHARP_SCALE = 0.25, 3.0  # The sharp template is enlarged to this many metres, up to this scale.
_COARSE_BREADTHS = (4.5, 6.5, 9.5)  # px. A mesh this small does not look like its sharp template, and gets its own.
_MIN_CONTAINER_LENGTH = 0.1  # m. Built-in containers this long get no template: they are found by their rims.

# The error in size.
_MIN_HEIGHT_UNIT = 0.02  # m. A height error is relative to the object's height, or to this if that is less.
_HEIGHT_WEIGHT = 0.6
_MIN_STACK_LIFT = 0.015  # m. A built-in type that is this much too high may stand on something that it hides,
_MAX_STACK_ERROR = 0.08  # which costs at most this.


@dataclass(frozen=True, eq=False)
class PolarDescriptor:
    """An object's outline, relief and colour, sampled on rings around its centroid. A rotation only shifts them.

    Attributes:
        rings: Shape (5, rings, angles). The channels are outline, relief, red, green and blue.
        centroid: Its (x, y), in metres.
        breadth: The square root of its area, in metres.
        top: Its height above the table, in metres.
    """

    rings: Array
    centroid: tuple[float, float]
    breadth: float
    top: float


class _SizeFit(NamedTuple):
    scale: float
    bottom: float
    error: float


def describe_region(picture: HeightMap, mask: Mask, origin: tuple[int, int] = (0, 0)) -> PolarDescriptor:
    """Compute the descriptor of the pixels under a mask.

    Args:
        picture: The table's height map, or a window of it.
        mask: The object's pixels in `picture`.
        origin: The row and column at which the window starts.
    """
    rows, columns = np.nonzero(mask)
    breadth = math.sqrt(len(rows))
    top = float(np.percentile(picture.height[mask], _TOP_PERCENTILE))
    relief = ((top - picture.height) / (breadth * PIXEL)).clip(0, 1)
    channels = np.stack([np.ones(mask.shape), relief, *picture.rgb.transpose(2, 0, 1) / 255]) * mask
    blur = max(_BLUR_SHARE * breadth, _MIN_BLUR)
    channels = ndimage.gaussian_filter(channels, (0, blur, blur), mode="constant")

    angles, radii = np.arange(_ANGLE_COUNT) * math.tau / _ANGLE_COUNT, _RING_RADII * breadth
    samples = [rows.mean() - np.outer(radii, np.cos(angles)), columns.mean() - np.outer(radii, np.sin(angles))]
    rings = np.stack([ndimage.map_coordinates(channel, samples, order=1) for channel in channels])
    centroid = to_point(rows.mean() + origin[0], columns.mean() + origin[1])
    return PolarDescriptor(rings, centroid, breadth * PIXEL, top)


def scale_size(model: ObjectType, scale: float) -> Vec3:
    """Return the size of the model at a scale."""
    return model.size[0] * scale, model.size[1] * scale, model.size[2] * scale


class TemplateMatcher:
    """Holds the templates of some object types, and compares a descriptor with all of them at every yaw at once."""

    def __init__(self, types: Mapping[str, ObjectType]) -> None:
        self._models: list[ObjectType] = []
        self._templates: list[PolarDescriptor] = []
        weights = []
        for model in types.values():
            if model.mesh or model.floor is None or model.size[0] < _MIN_CONTAINER_LENGTH:
                color_weight = 0 if model.colored else _COLOR_WEIGHT  # A type that comes in any colour.
                for template in _render_templates(model):
                    self._models.append(model)
                    self._templates.append(template)
                    weights.append([_OUTLINE_WEIGHT, _RELIEF_WEIGHT, color_weight, color_weight, color_weight])
        self._weights = np.array(weights)
        rings = np.stack([template.rings for template in self._templates])
        self._energies = (rings**2).sum(axis=(2, 3))
        self._spectra = np.fft.rfft(rings).conj()
        self._bonuses = np.zeros(len(self._models))

    def preferring(self, names: Collection[str]) -> "TemplateMatcher":
        """Return a matcher that settles a near tie between meshes in favour of these types."""
        matcher = copy(self)
        matcher._bonuses = np.array([_PREFERENCE if m.mesh and m.name in names else 0.0 for m in self._models])
        return matcher

    def match(self, observed: PolarDescriptor, pixels: Rgb, ground: float) -> tuple[SceneObject, float]:
        """Find the most similar type.

        Args:
            observed: The object's descriptor.
            pixels: Its colours, shape (N, 3).
            ground: The height of the surface around it, in metres.

        Returns:
            An object of that type in the matched pose, and the error of the match, to compare with `MAX_ERROR`.
        """
        # The circular correlation over the angle gives the squared difference at every yaw.
        spectrum = np.fft.rfft(observed.rings)
        correlations = np.fft.irfft(np.einsum("mcrf,crf,mc->mf", self._spectra, spectrum, self._weights))
        energies = ((self._energies + (observed.rings**2).sum(axis=(1, 2))) * self._weights).sum(axis=1)
        squares = (energies - 2 * correlations.max(axis=1)).clip(0) / (4 * max(observed.rings[0].sum(), 1e-6))
        sizes = [
            _fit_size(model, template, observed, ground)
            for model, template in zip(self._models, self._templates, strict=True)
        ]
        errors = np.sqrt(squares + np.array([size.error for size in sizes]) ** 2)
        # An object of very few pixels fits no template closely, so its errors are discounted.
        errors *= min(1.0, observed.breadth / (_COARSE_BREADTHS[-1] * PIXEL)) ** 0.5

        best = int((errors - self._bonuses).argmin())
        model, template, size = self._models[best], self._templates[best], sizes[best]
        yaw = math.remainder(correlations[best].argmax() * math.tau / _ANGLE_COUNT, math.tau)
        centre = complex(*observed.centroid) - complex(*template.centroid) * size.scale * np.exp(1j * yaw)
        obj = model.at(0, 0, color=find_nearest_color(pixels) if model.colored else "")
        if model.mesh:
            obj = replace(obj, size=scale_size(model, size.scale), colors=color_names(pixels))
        return obj.resting(centre.real, centre.imag, size.bottom, yaw), float(errors[best])


def find_lookalikes(model: ObjectType, types: Mapping[str, ObjectType]) -> list[str]:
    """List the other meshes that cannot be told from a mesh by their shape and colour from above."""
    own = _render_templates(model)[0]
    colors = np.zeros((1, 3), np.uint8)  # They would only name the match's colour.
    return [
        other.name
        for other in types.values()
        if other.mesh
        and other.name != model.name
        and TemplateMatcher({other.name: other}).match(own, colors, 0.0)[1] < _MAX_LOOKALIKE_ERROR
    ]


@cache
def _render_templates(model: ObjectType) -> list[PolarDescriptor]:
    sharp = _render_template(model, min(_SHARP_LENGTH / max(model.size), _MAX_SHARP_SCALE))
    if not model.mesh:
        return [sharp]
    scales = [breadth * PIXEL / sharp.breadth for breadth in _COARSE_BREADTHS]
    return [sharp, *(_render_template(model, scale) for scale in scales if MIN_SCALE < scale < MAX_SCALE)]


def _render_template(model: ObjectType, scale: float) -> PolarDescriptor:
    """Render the model at a scale, and describe it in its own frame and at its own size."""
    stage = BulletScene()
    obj = replace(model.at(*_TEMPLATE_XY), size=scale_size(model, scale)).resting(*_TEMPLATE_XY, 0.0)
    body = stage.add(obj, model)
    picture, bodies = stage.render()
    window = _TEMPLATE_WINDOW
    cropped = HeightMap(picture.rgb[window], picture.height[window])
    rendered = describe_region(cropped, bodies[window] == body, (window[0].start, window[1].start))
    centroid = ((rendered.centroid[0] - _TEMPLATE_XY[0]) / scale, (rendered.centroid[1] - _TEMPLATE_XY[1]) / scale)
    return PolarDescriptor(rendered.rings, centroid, rendered.breadth / scale, rendered.top / scale)


def _fit_size(model: ObjectType, template: PolarDescriptor, observed: PolarDescriptor, ground: float) -> _SizeFit:
    """Find the scale and the bottom that this type would have, and how badly its breadth and height then fit."""
    scale = float(np.clip(observed.breadth / template.breadth, MIN_SCALE, MAX_SCALE)) if model.mesh else 1.0
    breadth_error = abs(math.log(observed.breadth / (template.breadth * scale)))
    lift = observed.top - template.top * scale - ground
    height_error = abs(lift) / max(template.top * scale, _MIN_HEIGHT_UNIT)
    if lift > _MIN_STACK_LIFT and not model.mesh:
        return _SizeFit(scale, ground + lift, math.hypot(breadth_error, min(height_error, _MAX_STACK_ERROR)))
    return _SizeFit(scale, ground, math.hypot(breadth_error, _HEIGHT_WEIGHT * height_error))
