"""Read a user's mesh, stand it on the table, and find its texture and colour. Metres."""

from __future__ import annotations

import math
from functools import cache
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import shapely
from numpy.typing import NDArray
from PIL import Image

from premotor.core.arrays import Array
from premotor.core.colors import color_names
from premotor.core.errors import InputError
from premotor.core.objects.object_type import Mesh

if TYPE_CHECKING:
    import trimesh

_MIN_SIDE = 0.001
_MAX_SIDE = 0.6
"""A mesh outside these sizes is most likely in other units than metres."""
_HULL_DIRECTIONS = 150
"""The coarse hull joins the mesh's farthest vertices in this many directions, and along the axes."""

_MIN_UPRIGHT_COSINE = 0.97
_MIN_UPRIGHT_PROBABILITY = 0.004
"""A stable pose is upright if the file's up axis is this near the vertical, and a drop ends in it this often."""
_MIN_STEADY_PROBABILITY = 0.06
"""With no upright pose, one is chosen from those in which a drop ends this often, as they are hard to topple."""
_MIN_LEVEL_COSINE = 0.995
_MIN_TALL_RATIO = 0.9
"""A mesh gets a flat foot if it rests this near to level, and its height is over this share of its width."""
_FOOT_SHARE = 0.04
_MAX_FOOT_HEIGHT = 0.005
"""How much of the hull is flattened into that foot: a share of its height, and a limit."""

_DEFAULT_RGB = (200, 200, 200)
_TEXTURE_FILES = ("texture.png", "texture_map.png", "../materials/textures/texture.png")
"""Where YCB's and Google's scans keep a texture that their material does not name correctly."""
_PLACEHOLDER_TEXTURE_SIDE = 2
"""trimesh gives a mesh with no texture an image of this many pixels a side."""
_COLOR_TEXTURE_SIDE = 128
_COLOR_SAMPLES = 1000
"""The main colour is found from this many faces, on a texture of this many pixels a side."""


@cache
def load_resting_mesh(mesh: Mesh) -> tuple[trimesh.Trimesh, trimesh.Trimesh]:
    """Read a mesh, and turn it to rest on the table as nearly upright as it can.

    Returns:
        The mesh and a coarse convex hull of it. Both are centred on the mesh's bounding box, whose sides lie along
        the axes. They are shared between callers, and must not be changed.

    Raises:
        InputError: The file is not a mesh, or its size is implausible.
    """
    import trimesh

    surface = _read_mesh(Path(mesh.file), mesh.scale)
    hull = _coarse_hull(surface)
    poses, probabilities = hull.compute_stable_poses()
    pose = _choose_stable_pose(poses, probabilities, mesh.up)
    if mesh.up:
        pose, hull = _level_on_flat_foot(pose, hull)
    corners = trimesh.transform_points(hull.vertices, pose)[:, :2]
    rectangle = shapely.get_coordinates(shapely.oriented_envelope(shapely.MultiPoint(corners)))
    edge = rectangle[1] - rectangle[0]
    yaw = math.remainder(math.atan2(edge[1], edge[0]), math.pi / 2)
    for solid in (surface, hull):
        solid.apply_transform(trimesh.transformations.rotation_matrix(-yaw, (0, 0, 1)) @ pose)
    centre = surface.bounds.mean(axis=0)
    return surface.apply_translation(-centre), hull.apply_translation(-centre)


def mesh_texture(surface: trimesh.Trimesh, side: int) -> tuple[Array, Image.Image]:
    """Return a mesh's colours as a texture, whether it has one, coloured faces or a plain material.

    Args:
        surface: The mesh.
        side: The most pixels a side to which its own texture is reduced.

    Returns:
        The texture coordinates of each face's corners, shape (F, 3, 2), and the texture.
    """
    visual = surface.visual
    if visual.kind in ("vertex", "face"):
        return palette_texture(visual.face_colors[:, :3] & 0xF0 | 8)  # 16 levels a channel keep the palette small.
    if image := _texture_image(surface):
        texture = image.convert("RGB")
        texture.thumbnail((side, side))
        return visual.uv[surface.faces], texture
    material = getattr(visual, "material", None)
    rgb = tuple(getattr(material, "main_color", _DEFAULT_RGB)[:3])
    is_gray = len(set(rgb)) == 1
    return palette_texture(np.tile(_DEFAULT_RGB if is_gray else rgb, (len(surface.faces), 1)))


def palette_texture(colors: NDArray[np.number]) -> tuple[Array, Image.Image]:
    """Build a texture with one stripe for each distinct colour.

    Args:
        colors: The RGB colour of each face, from 0 to 255, shape (F, 3).

    Returns:
        The texture coordinates of each face's corners, shape (F, 3, 2), and the texture.
    """
    stripes, index = np.unique(colors.astype(np.uint8), axis=0, return_inverse=True)
    uv = np.c_[(index + 0.5) / len(stripes), np.full(len(index), 0.5)]
    return uv[:, None].repeat(3, axis=1), Image.fromarray(stripes[None].repeat(2, axis=0).repeat(2, axis=1))


def main_color(surface: trimesh.Trimesh) -> str:
    """Name the colour that covers most of a mesh's area."""
    uv, texture = mesh_texture(surface, _COLOR_TEXTURE_SIDE)
    faces = np.random.default_rng(0).choice(len(uv), _COLOR_SAMPLES, p=surface.area_faces / surface.area)
    u, v = uv[faces].mean(axis=1).T % 1
    rows, columns = ((1 - v) * (texture.height - 1)).astype(int), (u * texture.width).astype(int)
    return color_names(np.asarray(texture)[rows, columns])[0]


def _read_mesh(file: Path, scale: float) -> trimesh.Trimesh:
    import trimesh

    try:
        surface = trimesh.load_mesh(file)
        uv = getattr(surface.visual, "uv", None)
        textures = [file.parent / name for name in _TEXTURE_FILES if (file.parent / name).exists()]
        if uv is not None and textures and (textures[0].parent == file.parent or not _texture_image(surface)):
            surface.visual = trimesh.visual.TextureVisuals(uv, image=Image.open(textures[0]).convert("RGB"))
    except Exception as error:  # Each of trimesh's readers fails in its own way.
        raise InputError(f"{file}: cannot be read as a mesh ({type(error).__name__})") from error
    if len(surface.faces) < 4 or not np.isfinite(surface.vertices).all():
        raise InputError(f"{file}: holds no solid; a mesh needs faces, and a point cloud has none")
    if surface.extents.min() * scale < _MIN_SIDE:
        at_scale = "" if scale == 1 else f" at the scale of {scale:g}"
        raise InputError(f"{file}: is under 1 mm thick{at_scale}")
    if (side := surface.extents.max() * scale) > _MAX_SIDE:
        raise InputError(
            f"{file}: is {side:.3g} m long, and the limit is {_MAX_SIDE}; if it is in millimetres, give it "
            '{"scale": 0.001} in objects.json, or 0.01 for centimetres and 0.0254 for inches'
        )
    return surface.apply_scale(scale)


def _texture_image(surface: trimesh.Trimesh) -> Image.Image | None:
    material = getattr(surface.visual, "material", None)
    image = getattr(material, "image", None) or getattr(material, "baseColorTexture", None)
    is_usable = image and image.width > _PLACEHOLDER_TEXTURE_SIDE and surface.visual.uv is not None
    return image if is_usable else None


def _coarse_hull(surface: trimesh.Trimesh) -> trimesh.Trimesh:
    """Return the convex hull of the farthest vertices along the directions of a Fibonacci sphere."""
    import trimesh

    index = np.arange(_HULL_DIRECTIONS) + 0.5
    z, azimuth = 1 - 2 * index / len(index), index * math.pi * (1 + math.sqrt(5))
    directions = np.c_[np.sqrt(1 - z**2) * np.cos(azimuth), np.sqrt(1 - z**2) * np.sin(azimuth), z]
    directions = np.r_[directions / surface.extents, np.eye(3), -np.eye(3)]
    farthest = np.unique((surface.vertices @ directions.T).argmax(axis=0))
    return trimesh.convex.convex_hull(surface.vertices[farthest])


def _choose_stable_pose(poses: Array, probabilities: Array, up_axes: str) -> Array:
    """Choose the likeliest pose in which one of `up_axes` points up, or else the most upright of the steady ones.

    Args:
        poses: The stable poses, the likeliest first, shape (N, 4, 4).
        probabilities: How often a drop ends in each.
        up_axes: The file's axes that may point up, the likeliest first.
    """
    for axis in map("xyz".index, up_axes):
        for pose, probability in zip(poses, probabilities, strict=True):
            if pose[2, axis] > _MIN_UPRIGHT_COSINE and probability > _MIN_UPRIGHT_PROBABILITY:
                return pose
    steady_poses = poses[probabilities >= min(_MIN_STEADY_PROBABILITY, probabilities[0])]
    preferred_axis = "xyz".index(up_axes[:1] or "z")
    return max(steady_poses, key=lambda pose: pose[2, preferred_axis])


def _level_on_flat_foot(pose: Array, hull: trimesh.Trimesh) -> tuple[Array, trimesh.Trimesh]:
    """Stand a tall, nearly level mesh exactly as its file has it, and flatten the underside of its hull.

    A scan's underside bulges, so that it would otherwise lean. Any other mesh keeps its pose and hull.
    """
    import trimesh

    axis = np.abs(pose[2, :3]).argmax()
    level_pose = trimesh.geometry.align_vectors(np.eye(3)[axis] * np.sign(pose[2, axis]), (0, 0, 1))
    corners = trimesh.transform_points(hull.vertices, level_pose)
    sides = np.ptp(corners, axis=0)
    is_nearly_level = pose[2, :3] @ level_pose[2, :3] > _MIN_LEVEL_COSINE
    if not (is_nearly_level and sides[2] > _MIN_TALL_RATIO * sides[:2].min()):
        return pose, hull
    lowest = corners[:, 2].min()
    corners[corners[:, 2] < lowest + min(_FOOT_SHARE * sides[2], _MAX_FOOT_HEIGHT), 2] = lowest
    return level_pose, trimesh.convex.convex_hull(trimesh.transform_points(corners, np.linalg.inv(level_pose)))
