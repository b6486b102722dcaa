"""Paints moved objects into a camera's own picture, at any viewpoint, and fills in what they had covered.

Rays are cast at the objects' perceived shapes. A ray that meets a moved object takes the colour that the same point
had in the picture, so a side that the camera never saw repeats the one that it did.
"""

from collections.abc import Mapping, Sequence

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw
from scipy import ndimage
from scipy.spatial import ConvexHull
from scipy.spatial.transform import Rotation

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject
from premotor.robots.interface import Frame, ray_planes
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.subgoals.camera_view import ObjectMasks
from premotor.tools.subgoals.drawing import MOVE_COLOR
from premotor.tools.subgoals.generation.compositing import dilate

_WIDTH = 640
"""Of a finished picture, in pixels."""
_FRINGE = 0.01
"""A hole is widened by this share of the picture's width, to take in the object's edge and its nearest shadow."""
_INPAINT_RADIUS, _MEDIAN_SIDE, _EDGE_BLUR = 5, 15, 0.7
"""In pixels."""
_DEPTH_TOLERANCE = 0.015
"""A surface hides another only if it is nearer to the camera by more than this, in metres."""
_TABLE_TOLERANCE = 0.01
"""A point within this many metres of the table's plane lends its colour to the table in a hole."""
_MIN_DEPTH = 0.01


def draw_steps(
    frames: Sequence[Frame], masks: ObjectMasks, scenes: Sequence[Scene], moved: Sequence[str]
) -> list[Image.Image]:
    """Return the picture as it is, and one after each step, all from the frame that shows the steps best.

    Args:
        frames: One look at the table, in the table's frame.
        masks: The objects in it. One that has no mask cannot be painted, and is only marked.
        scenes: The objects at the start, and after each step.
        moved: The id of the object that each step moves.
    """
    stops = np.array([scene[id_].position for step, id_ in enumerate(moved) for scene in scenes[step : step + 2]])

    def rate(index: int) -> tuple[int, int]:
        pixels = sum(int(masks[id_][index].sum()) for id_ in moved if id_ in masks)
        return int(_to_pixels(frames[index], stops)[2].sum()), pixels

    best = max(range(len(frames)), key=rate)
    frame, visible = frames[best], {id_: each[best] for id_, each in masks.items() if each[best].any()}
    pictures = [Image.fromarray(paint(frame, visible, scenes[0], scene)) for scene in scenes]
    for picture, ends in zip(pictures[1:], stops.reshape(-1, 2, 3), strict=True):
        start, end = (tuple(pixel) for pixel in frame.project(ends)[0].tolist())
        pen = ImageDraw.Draw(picture)
        pen.line([start, end], fill=MOVE_COLOR, width=2)
        pen.circle(start, 4, outline=MOVE_COLOR, width=2)
    return [picture.resize((_WIDTH, _WIDTH * picture.height // picture.width)) for picture in pictures]


def paint(frame: Frame, masks: Mapping[str, Mask], start: Scene, end: Scene) -> Rgb:
    """Return the frame's colour as it would be, were its objects, which are at `start`, at their poses in `end`."""
    moved = [id_ for id_ in masks if (start[id_].position, start[id_].yaw) != (end[id_].position, end[id_].yaw)]
    if not moved:
        return frame.rgb
    rays = ray_planes(frame).transpose(1, 2, 0)
    silhouettes = {id_: _cast_rays(frame, rays, start[id_]) for id_ in masks}
    rgb, depth = _remove_objects(frame, rays, masks, silhouettes, moved)
    for id_ in moved:
        hits = _cast_rays(frame, rays, end[id_])
        rows, columns = np.nonzero(hits < depth + _DEPTH_TOLERANCE)
        points = frame.pose[:3, 3] + rays[rows, columns] * hits[rows, columns, None]
        own_pixels = _complete_mask(frame, masks, id_, silhouettes[id_])
        unturn = Rotation.from_euler("z", start[id_].yaw - end[id_].yaw)
        colors, is_solid = _look_up(frame, own_pixels, unturn.apply(points - end[id_].position) + start[id_].position)

        layer, cover = rgb.copy(), np.zeros(depth.shape, np.float32)
        layer[rows, columns], cover[rows, columns] = colors, is_solid
        alpha = (cv2.GaussianBlur(cover, (0, 0), _EDGE_BLUR) * cover)[..., None]
        rgb = (alpha * layer + (1 - alpha) * rgb).round().astype(np.uint8)
        depth = np.where(cover > 0, hits - _DEPTH_TOLERANCE, depth)
    return rgb


def _complete_mask(frame: Frame, masks: Mapping[str, Mask], id_: str, silhouette: Array) -> Mask:
    """Add the pixels at an object's foot, which a detector may leave to the table."""
    is_on_shape = (np.abs(frame.depth - silhouette) < _DEPTH_TOLERANCE) & ~np.any(list(masks.values()), axis=0)
    return np.asarray(masks[id_] | is_on_shape)


def _remove_objects(
    frame: Frame, rays: Array, masks: Mapping[str, Mask], silhouettes: Mapping[str, Array], removed: Sequence[str]
) -> tuple[Rgb, Array]:
    """Return the colour and the depth without some objects. Each surface in a hole is inpainted from its own pixels.

    `silhouettes` has the result of `_cast_rays` for each object.
    """
    fringe = round(_FRINGE * frame.depth.shape[1])
    staying = {id_: mask for id_, mask in masks.items() if id_ not in removed}
    cut_out = np.any([masks[id_] | np.isfinite(silhouettes[id_]) for id_ in removed], axis=0)
    hole = dilate(cut_out, fringe)
    is_object = hole | dilate(np.any(list(masks.values()), axis=0), fringe)

    with np.errstate(divide="ignore"):
        nearest = np.where(rays[..., 2] < 0, -frame.pose[2, 3] / rays[..., 2], np.inf)
    is_table = (np.abs(frame.points()[..., 2]) < _TABLE_TOLERANCE) & (frame.depth > 0)
    rgb = _inpaint(frame.rgb, hole, known=(is_table if is_table.any() else ~hole) & ~is_object)
    was_covered = dilate(np.any([masks[id_] for id_ in removed], axis=0), 1)
    for id_, mask in staying.items():
        hits = silhouettes[id_]
        uncovered, known = hole & (mask | (hits < nearest)), mask & ~was_covered
        if uncovered.any() and known.any():
            rgb[uncovered] = _inpaint(frame.rgb, uncovered & ~known, known)[uncovered]
            nearest = np.where(uncovered, np.minimum(hits, nearest), nearest)
    return rgb, np.where(hole | (frame.depth == 0), nearest, frame.depth)


def _inpaint(rgb: Rgb, hole: Mask, known: Mask) -> Rgb:
    """Fill a hole from the known pixels alone, which may lie at a distance from it.

    Their median is used, or a line of the table's grain would be drawn out across the hole.
    """
    source = rgb[tuple(ndimage.distance_transform_edt(~known, return_distances=False, return_indices=True))]
    filled = cv2.inpaint(
        cv2.medianBlur(source, _MEDIAN_SIDE), hole.astype(np.uint8), _INPAINT_RADIUS, cv2.INPAINT_TELEA
    )
    return np.where(hole[..., None], filled, rgb)


def _cast_rays(frame: Frame, rays: Array, obj: SceneObject) -> Array:
    """Return the depth at which each pixel's ray meets an object's shape, or infinity."""
    depth, eye, turn = np.full(frame.depth.shape, np.inf), frame.pose[:3, 3], Rotation.from_euler("z", obj.yaw)
    for hull in type_of(obj).collision_hulls():
        corners = turn.apply(hull) + obj.position
        pixels, corner_depths = frame.project(corners)
        if corner_depths.min() < _MIN_DEPTH:
            continue
        (left, top), (right, bottom) = pixels.min(0).clip(0).astype(int), (pixels.max(0) + 2).clip(0).astype(int)
        window, planes = np.s_[top:bottom, left:right], ConvexHull(corners, qhull_options="QJ").equations
        slopes = rays[window] @ planes[:, :3].T
        with np.errstate(divide="ignore", invalid="ignore"):
            crossings = -(planes[:, :3] @ eye + planes[:, 3]) / slopes
        entry = np.where(slopes < 0, crossings, -np.inf).max(-1)
        departure = np.where(slopes > 0, crossings, np.inf).min(-1)
        depth[window] = np.minimum(depth[window], np.where(entry <= departure, entry, np.inf))
    return depth


def _look_up(frame: Frame, mask: Mask, points: Array) -> tuple[Rgb, Mask]:
    """Return the colours of points of an object's shape, and whether each is solid.

    One is not if the camera saw past it, as through a mug's handle. A hidden one takes the nearest visible colour.
    """
    rows, columns, is_in_view = _to_pixels(frame, points)
    seen_depth = frame.depth[rows, columns]
    is_hidden = (seen_depth > 0) & (seen_depth < frame.project(points)[1] - _DEPTH_TOLERANCE)
    nearest = ndimage.distance_transform_edt(~mask, return_distances=False, return_indices=True)
    return frame.rgb[tuple(nearest[:, rows, columns])], mask[rows, columns] | is_hidden | ~is_in_view


def _to_pixels(frame: Frame, points: Array) -> tuple[NDArray[np.int_], NDArray[np.int_], Mask]:
    """Return the points' rows and columns, clipped to the image, and whether each point is in view."""
    pixels, depths = frame.project(points)
    rounded = pixels.round().astype(int)[:, ::-1]
    clipped = rounded.clip(0, np.subtract(frame.depth.shape, 1))
    return clipped[:, 0], clipped[:, 1], (clipped == rounded).all(axis=1) & (depths > 0)
