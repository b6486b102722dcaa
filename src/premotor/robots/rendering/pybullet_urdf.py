"""Writes an object type as a URDF for PyBullet, with one textured visual mesh and simple collision shapes."""

import hashlib
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
import trimesh
from PIL import Image

from premotor.core.arrays import Array
from premotor.core.objects.convex_decomposition import convex_pieces
from premotor.core.objects.meshes import load_resting_mesh, mesh_texture, palette_texture
from premotor.core.objects.object_type import ObjectType, Part
from premotor.core.scene import COLORS

_TEXTURE_SIDE = 256
_CYLINDER_SECTIONS = 24
_SPHERE_SUBDIVISIONS = 2
_FALLBACK_RGB = (40, 40, 40)
"""For a colour that is not one of `COLORS`."""


@cache
def write_urdf(model: ObjectType, color: str) -> str:
    """Write a URDF and its meshes to a folder that lasts as long as the process, and return the URDF's path.

    No text of the user's goes into the files or their names. A mesh collides as its convex hull, unless it is a
    container, which is decomposed into convex pieces.

    Args:
        model: The object's type.
        color: The name of the colour for those of its parts that have none of their own.
    """
    stem = Path(_temporary_folder().name) / hashlib.sha256(repr((model, color)).encode()).hexdigest()[:20]
    if model.mesh:
        surface, hull = load_resting_mesh(model.mesh)
        _write_visual_mesh(stem, surface, *mesh_texture(surface, _TEXTURE_SIDE))
        hulls = map(trimesh.convex.convex_hull, convex_pieces(model.mesh)) if model.floor else [hull]
        shapes = [_write_hull(stem, index, piece) for index, piece in enumerate(hulls)]
    else:
        visual_parts = [part for part in model.parts if part.visual]
        _write_visual_mesh(stem, *_merge_parts(visual_parts, COLORS.get(color, _FALLBACK_RGB)))
        shapes = [_collision_shape(stem, index, part) for index, part in enumerate(model.parts) if part.collision]
    collisions = "".join(f"<collision>{shape}</collision>" for shape in shapes)
    path = stem.with_suffix(".urdf")
    path.write_text(
        f'<robot name="object"><link name="body"><inertial><origin xyz="{_format_vector(centre_of_mass(model))}"/>'
        f'<mass value="{model.mass}"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>'
        f'<visual><geometry><mesh filename="{stem.name}.obj"/></geometry></visual>{collisions}</link></robot>'
    )
    return str(path)


def centre_of_mass(model: ObjectType) -> Array:
    """Return the offset of a type's centre of mass from the middle of its bounding box, in metres.

    A mesh has that of its convex hull. For any other type it lies a fifth of the height below the middle.
    """
    if model.mesh:
        _, hull = load_resting_mesh(model.mesh)
        return hull.center_mass
    return np.array([0, 0, -model.size[2] / 5])


@cache
def _temporary_folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="premotor-")


def _format_vector(values: Iterable[float]) -> str:
    return " ".join(f"{value:.6f}" for value in values)


def _part_mesh(part: Part) -> trimesh.Trimesh:
    """Return a part as a mesh in its object's frame."""
    if part.shape == "box":
        unit_mesh = trimesh.creation.box()
    elif part.shape == "cylinder":
        unit_mesh = trimesh.creation.cylinder(0.5, 1, sections=_CYLINDER_SECTIONS)
    else:
        unit_mesh = trimesh.creation.icosphere(_SPHERE_SUBDIVISIONS, 0.5)
    transform = trimesh.transformations.compose_matrix(part.size, angles=(0, part.pitch, part.yaw), translate=part.at)
    return unit_mesh.apply_transform(transform)


def _collision_shape(stem: Path, index: int, part: Part) -> str:
    """Return the content of a part's `<collision>`. URDF has no ellipsoid, so that is written as a mesh."""
    if part.shape == "ellipsoid":
        return _write_hull(stem, index, _part_mesh(part))
    if part.shape == "box":
        shape = f'<box size="{_format_vector(part.size)}"/>'
    else:
        shape = f'<cylinder radius="{part.size[0] / 2}" length="{part.size[2]}"/>'
    return f'<origin xyz="{_format_vector(part.at)}" rpy="0 {part.pitch} {part.yaw}"/><geometry>{shape}</geometry>'


def _write_hull(stem: Path, index: int, hull: trimesh.Trimesh) -> str:
    """Write a convex mesh, and return the `<geometry>` that refers to it."""
    path = stem.with_name(f"{stem.name}-{index}.stl")
    hull.export(path)
    return f'<geometry><mesh filename="{path.name}"/></geometry>'


def _merge_parts(parts: list[Part], default_rgb: tuple[int, ...]) -> tuple[trimesh.Trimesh, Array, Image.Image]:
    """Return the parts as one mesh, with the texture coordinates and the texture that give each its colour."""
    meshes = [_part_mesh(part) for part in parts]
    face_colors = [part.rgb or default_rgb for part, mesh in zip(parts, meshes, strict=True) for _ in mesh.faces]
    uv, texture = palette_texture(np.array(face_colors))
    return trimesh.util.concatenate(meshes), uv, texture


def _write_visual_mesh(stem: Path, surface: trimesh.Trimesh, uv: Array, texture: Image.Image) -> None:
    """Write an OBJ file with flat shading, and its material and texture. `uv` has an entry for each face's corner."""
    texture.save(stem.with_suffix(".png"))
    stem.with_suffix(".mtl").write_text(f"newmtl skin\nKd 1 1 1\nmap_Kd {stem.name}.png\n")
    face_indices = np.arange(len(surface.faces))[:, None]
    uv_indices, normal_indices = 3 * face_indices + np.arange(3), face_indices.repeat(3, axis=1)
    corners = np.stack([surface.faces, uv_indices, normal_indices], axis=2) + 1  # OBJ counts from 1.
    with stem.with_suffix(".obj").open("w") as file:
        file.write(f"mtllib {stem.name}.mtl\nusemtl skin\n")
        np.savetxt(file, surface.vertices, "v %.6f %.6f %.6f")
        np.savetxt(file, uv.reshape(-1, 2), "vt %.5f %.5f")
        np.savetxt(file, surface.face_normals, "vn %.4f %.4f %.4f")
        np.savetxt(file, corners.reshape(-1, 9), "f %d/%d/%d %d/%d/%d %d/%d/%d")
