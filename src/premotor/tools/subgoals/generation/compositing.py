"""Cuts an object out of a picture and lays it at another pose. Every sub-goal generator starts from these layers."""

from dataclasses import dataclass
from typing import Any, Protocol

import numpy as np
from scipy import ndimage

from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_pixel


@dataclass(frozen=True, eq=False)
class Sketch:
    background: HeightMap
    """The picture without the object, its hole filled from the nearest pixels at the level that it stood on."""
    hole: Mask
    control: HeightMap
    """The object alone on black, at its new pose and height."""
    cover: Any
    """The share of each pixel that it covers there."""
    pasted: HeightMap

    @property
    def region(self) -> Mask:
        """All that a generator may change."""
        return grown(self.hole | (self.cover > 0.05), 1)


class Generator(Protocol):
    def imagine(self, sketch: Sketch, name: str, seed: int) -> HeightMap:
        """The table after the move. `name` is the object's, such as "red block"."""
        ...


class CutAndPaste:
    """The baseline."""

    def imagine(self, sketch: Sketch, name: str, seed: int) -> HeightMap:
        return sketch.pasted


def grown(mask: Mask, pixels: int) -> Mask:
    return np.asarray(ndimage.maximum_filter(mask, 2 * pixels + 1))


def carried(layer: Any, start: tuple[float, ...], end: tuple[float, ...], turn: float, order: int = 0) -> Any:
    """A layer of the picture, turned about the point `start` and shifted so that this comes to `end`."""
    back = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    offset = to_pixel(*start[:2]) - back @ to_pixel(*end[:2])
    return ndimage.affine_transform(layer.astype(np.float32), back, offset, order=order)


def sketch(picture: HeightMap, mask: Mask, start: SceneObject, end: SceneObject) -> Sketch:
    rise = picture.height - start.bottom
    hole = mask | (grown(mask, 1) & (rise > 0.0005) & (rise < 0.0025))  # Too low for the detector's mask.
    nearest = tuple(ndimage.distance_transform_edt(hole | (rise > 0.003), return_distances=False, return_indices=True))
    background = picture.patched(HeightMap(picture.rgb[nearest], picture.height[nearest]), hole)
    layers = [mask, *(picture.rgb.transpose(2, 0, 1) * mask), (rise + end.bottom) * mask]
    soft, hard = (
        np.stack([carried(layer, start.position, end.position, end.yaw - start.yaw, order) for layer in layers])
        for order in (1, 0)
    )
    pasted = background.patched(_picture(hard), hard[0] > 0.5)
    return Sketch(background, hole, _picture(soft), soft[0], pasted)


def _picture(layers: Any) -> HeightMap:
    return HeightMap(layers[1:4].transpose(1, 2, 0).round().astype(np.uint8), layers[4])
