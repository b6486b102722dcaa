"""Cuts an object out of a picture and pastes it at another pose. Every sub-goal generator starts from these layers."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray
from scipy import ndimage

from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import HeightMap, Mask, to_pixel
from premotor.tools.subgoals.generation.interface import MoveLayers

_FRINGE_HEIGHTS = (0.0005, 0.0025)
"""A pixel beside the mask whose height above the support is in this range, in metres, belongs to the object too.

It is too low for the detector's mask.
"""
_MAX_FILL_HEIGHT = 0.003
"""The hole is filled only from pixels that are no higher than this above the object's support, in metres."""
_MIN_COVER = 0.05
"""A pixel of which the moved object covers more than this share is part of the region that may change."""
_NEAREST, _BILINEAR = 0, 1


class CutAndPaste:
    """The baseline generator, which learns nothing."""

    def imagine(self, layers: MoveLayers, name: str, seed: int) -> HeightMap:
        """Return the pasted picture."""
        return layers.pasted


def compose_layers(picture: HeightMap, mask: Mask, start: SceneObject, end: SceneObject) -> MoveLayers:
    """Prepare a generator's input for one move.

    Args:
        picture: The table before the move.
        mask: The object's pixels in it.
        start: The object before the move.
        end: The object after it.
    """
    above_support = picture.height - start.bottom
    is_fringe = dilate(mask, 1) & (above_support > _FRINGE_HEIGHTS[0]) & (above_support < _FRINGE_HEIGHTS[1])
    hole = mask | is_fringe
    unusable = hole | (above_support > _MAX_FILL_HEIGHT)
    nearest = tuple(ndimage.distance_transform_edt(unusable, return_distances=False, return_indices=True))
    background = picture.patched(HeightMap(picture.rgb[nearest], picture.height[nearest]), hole)

    def move_object(order: int) -> tuple[NDArray[np.float32], HeightMap]:
        """Return the object's cover and its picture at the new pose."""
        layers = [mask, *(picture.rgb.transpose(2, 0, 1) * mask), (above_support + end.bottom) * mask]
        turn = end.yaw - start.yaw
        cover, *rgb, height = (move_layer(layer, start.position, end.position, turn, order) for layer in layers)
        return cover, HeightMap(np.stack(rgb, axis=-1).round().astype(np.uint8), height)

    soft_cover, control = move_object(_BILINEAR)
    hard_cover, cutout = move_object(_NEAREST)
    pasted = background.patched(cutout, hard_cover > 0.5)
    region = dilate(hole | (soft_cover > _MIN_COVER), 1)
    return MoveLayers(background, hole, control, soft_cover, pasted, region)


def dilate(mask: Mask, pixels: int) -> Mask:
    """Return a mask that is grown by so many pixels in every direction, diagonals included."""
    return np.asarray(ndimage.maximum_filter(mask, 2 * pixels + 1))


def move_layer(
    layer: NDArray[np.generic], start: Sequence[float], end: Sequence[float], turn: float, order: int = _NEAREST
) -> NDArray[np.float32]:
    """Rotate one channel of a picture about a point of the table, and shift that point to another.

    Args:
        layer: The channel, shape (H, W).
        start: The point's x and y, in metres. Any z is ignored.
        end: Where it goes.
        turn: The rotation, in radians.
        order: That of the interpolation: 0 for the nearest pixel, and 1 for bilinear.
    """
    inverse_rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    offset = to_pixel(start[0], start[1]) - inverse_rotation @ to_pixel(end[0], end[1])
    return ndimage.affine_transform(layer.astype(np.float32), inverse_rotation, offset, order=order)
