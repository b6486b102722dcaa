"""Reads a user's mesh, stands it on the table, and gives its texture."""

import math
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely
from PIL import Image

from premotor.core.colors import color_names
from premotor.core.errors import InputError
from premotor.core.objects.catalogue import Mesh

_MAX_SIDE = 0.6
_PLAIN = (200, 200, 200)
_TEXTURES = ("texture.png", "texture_map.png", "../materials/textures/texture.png")
"""Where YCB's and Google's scans keep a texture that their material does not find."""


@cache
def load_resting_mesh(mesh: Mesh) -> tuple[Any, Any]:
    """The mesh and a coarse convex hull, about their centre and as near upright as they can rest."""
    import trimesh

    surface = _read(Path(mesh.file), mesh.scale)
    index = np.arange(150) + 0.5
    up, around = 1 - 2 * index / len(index), index * math.pi * (1 + math.sqrt(5))
    directions = np.c_[np.sqrt(1 - up**2) * np.cos(around), np.sqrt(1 - up**2) * np.sin(around), up]
    directions = np.r_[directions / surface.extents, np.eye(3), -np.eye(3)]
    hull = trimesh.convex.convex_hull(surface.vertices[np.unique((surface.vertices @ directions.T).argmax(axis=0))])
    poses, chances = hull.compute_stable_poses()
    pose = _pose(poses, chances, mesh.up)
    standing = trimesh.transform_points(hull.vertices, level := _levelled(pose))
    sides = np.ptp(standing, axis=0)
    if mesh.up and (pose[2, :3] @ level[2, :3]) > 0.995 and sides[2] > 0.9 * sides[:2].min():
        # A scan's underside bulges. It stands as its file has it, on a foot that is cut flat.
        lowest = standing[:, 2].min()
        standing[standing[:, 2] < lowest + min(0.04 * sides[2], 0.005), 2] = lowest
        pose, hull = level, trimesh.convex.convex_hull(trimesh.transform_points(standing, np.linalg.inv(level)))
    corners = trimesh.transform_points(hull.vertices, pose)[:, :2]
    edge = np.diff(shapely.get_coordinates(shapely.oriented_envelope(shapely.MultiPoint(corners)))[:2], axis=0)[0]
    yaw = math.remainder(math.atan2(edge[1], edge[0]), math.pi / 2)
    for each in (surface, hull):
        each.apply_transform(trimesh.transformations.rotation_matrix(-yaw, (0, 0, 1)) @ pose)
    centre = surface.bounds.mean(axis=0)
    return surface.apply_translation(-centre), hull.apply_translation(-centre)


def _pose(poses: Any, chances: Any, ups: str) -> Any:
    for axis in map("xyz".index, ups):
        if upright := [index for index, pose in enumerate(poses) if pose[2, axis] > 0.97 and chances[index] > 0.004]:
            return poses[upright[0]]
    return max(poses[chances >= min(0.06, chances[0])], key=lambda pose: pose[2, "xyz".index(ups[:1] or "z")])


def _levelled(pose: Any) -> Any:
    """The rotation that points the file's nearest axis straight up."""
    import trimesh

    axis = np.abs(pose[2, :3]).argmax()
    return trimesh.geometry.align_vectors(np.eye(3)[axis] * np.sign(pose[2, axis]), (0, 0, 1))


def _read(file: Path, scale: float) -> Any:
    import trimesh

    try:
        surface: Any = trimesh.load_mesh(file)
        uv = getattr(surface.visual, "uv", None)
        beside = [file.parent / name for name in _TEXTURES if (file.parent / name).exists()]
        if uv is not None and beside and (beside[0].parent == file.parent or not _image(surface)):
            surface.visual = trimesh.visual.TextureVisuals(uv, image=Image.open(beside[0]).convert("RGB"))
    except Exception as error:  # Each of trimesh's readers fails in its own way.
        raise InputError(f"{file}: cannot be read as a mesh ({type(error).__name__})") from error
    if len(surface.faces) < 4 or not np.isfinite(surface.vertices).all():
        raise InputError(f"{file}: holds no solid; a mesh needs faces, and a point cloud has none")
    if surface.extents.min() * scale < 0.001:
        raise InputError(f"{file}: is under 1 mm thick" + f" at the scale of {scale:g}" * (scale != 1))
    if (side := surface.extents.max() * scale) > _MAX_SIDE:
        raise InputError(
            f"{file}: is {side:.3g} m long, and the limit is {_MAX_SIDE}; if it is in millimetres, give it "
            '{"scale": 0.001} in objects.json, or 0.01 for centimetres and 0.0254 for inches'
        )
    return surface.apply_scale(scale)


def _image(surface: Any) -> Any:
    material = getattr(surface.visual, "material", None)
    image = getattr(material, "image", None) or getattr(material, "baseColorTexture", None)
    return image if image and image.width > 2 and surface.visual.uv is not None else None  # 2 x 2 stands for none.


def mesh_texture(surface: Any, side: int) -> tuple[Any, Image.Image]:
    """Texture coordinates for each face's corners, and a texture that is at most `side` pixels high."""
    visual = surface.visual
    if visual.kind in ("vertex", "face"):
        return palette(visual.face_colors[:, :3] & 0xF0 | 8)
    if image := _image(surface):
        (texture := image.convert("RGB")).thumbnail((side, side))
        return visual.uv[surface.faces], texture
    paint = tuple(getattr(getattr(visual, "material", None), "main_color", _PLAIN)[:3])
    return palette(np.tile(_PLAIN if len(set(paint)) == 1 else paint, (len(surface.faces), 1)))


def palette_texture(colors: Any) -> tuple[Any, Image.Image]:
    """The same for faces that each have one colour: a texture with a stripe for each."""
    stripes, index = np.unique(colors.astype(np.uint8), axis=0, return_inverse=True)
    uv = np.c_[(index + 0.5) / len(stripes), np.full(len(index), 0.5)]
    return uv[:, None].repeat(3, axis=1), Image.fromarray(stripes[None].repeat(2, axis=0).repeat(2, axis=1))


def main_color(surface: Any) -> str:
    uv, texture = skin(surface, 128)
    faces = np.random.default_rng(0).choice(len(uv), 1000, p=surface.area_faces / surface.area)
    u, v = uv[faces].mean(axis=1).T % 1
    rows, columns = ((1 - v) * (texture.height - 1)).astype(int), (u * texture.width).astype(int)
    return color_names(np.asarray(texture)[rows, columns])[0]


resting = load_resting_mesh  # TRANSITIONAL
skin = mesh_texture  # TRANSITIONAL
palette = palette_texture  # TRANSITIONAL
