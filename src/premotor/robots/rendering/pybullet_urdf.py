"""Writes an object type as a URDF, with one textured mesh to see and simple shapes to touch."""

import hashlib
import tempfile
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import trimesh
from PIL import Image

from premotor.core.objects.catalogue import ObjectType, Part
from premotor.core.objects.convex_decomposition import pieces
from premotor.core.objects.meshes import palette, resting, skin
from premotor.core.scene import COLORS


@cache
def _folder() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="premotor-")


@cache
def urdf(model: ObjectType, color: str) -> str:
    """The file, which lasts as long as the process. No word of the user's is in it or in its name."""
    stem = Path(_folder().name) / hashlib.sha256(repr((model, color)).encode()).hexdigest()[:20]
    if model.mesh:
        surface, hull = resting(model.mesh)
        _write_surface(stem, surface, *skin(surface, 256))
        hulls = map(trimesh.convex.convex_hull, pieces(model.mesh)) if model.floor else [hull]
        shapes = [_hull(stem, index, each) for index, each in enumerate(hulls)]
    else:
        _write_surface(stem, *_painted([part for part in model.parts if part.seen], COLORS.get(color, (40, 40, 40))))
        shapes = [_shape(stem, index, part) for index, part in enumerate(model.parts) if part.felt]
    collisions = "".join(f"<collision>{shape}</collision>" for shape in shapes)
    stem.with_suffix(".urdf").write_text(
        f'<robot name="object"><link name="body"><inertial><origin xyz="{_numbers(centre_of_mass(model))}"/>'
        f'<mass value="{model.mass}"/><inertia ixx="1" iyy="1" izz="1" ixy="0" ixz="0" iyz="0"/></inertial>'
        f'<visual><geometry><mesh filename="{stem.name}.obj"/></geometry></visual>{collisions}</link></robot>'
    )
    return str(stem.with_suffix(".urdf"))


def centre_of_mass(model: ObjectType) -> Any:
    """From the middle of its box."""
    return resting(model.mesh)[1].center_mass if model.mesh else np.array([0, 0, -model.size[2] / 5])


def _numbers(values: Any) -> str:
    return " ".join(f"{value:.6f}" for value in values)


def _solid(part: Part) -> Any:
    if part.shape == "box":
        unit = trimesh.creation.box()
    elif part.shape == "cylinder":
        unit = trimesh.creation.cylinder(0.5, 1, sections=24)
    else:
        unit = trimesh.creation.icosphere(2, 0.5)
    pose = trimesh.transformations.compose_matrix(part.size, angles=(0, part.pitch, part.yaw), translate=part.at)
    return unit.apply_transform(pose)


def _shape(stem: Path, index: int, part: Part) -> str:
    if part.shape == "ellipsoid":
        return _hull(stem, index, _solid(part))
    origin = f'<origin xyz="{_numbers(part.at)}" rpy="0 {part.pitch} {part.yaw}"/>'
    box, cylinder = f'box size="{_numbers(part.size)}"', f'cylinder radius="{part.size[0] / 2}" length="{part.size[2]}"'
    return f"{origin}<geometry><{box if part.shape == 'box' else cylinder}/></geometry>"


def _hull(stem: Path, index: int, hull: Any) -> str:
    file = stem.with_name(f"{stem.name}-{index}.stl")
    hull.export(file)
    return f'<geometry><mesh filename="{file.name}"/></geometry>'


def _painted(parts: list[Part], own: tuple[int, ...]) -> tuple[Any, Any, Image.Image]:
    solids = [_solid(part) for part in parts]
    colors = [part.rgb or own for part, solid in zip(parts, solids, strict=True) for _ in solid.faces]
    return trimesh.util.concatenate(solids), *palette(np.array(colors))


def _write_surface(stem: Path, surface: Any, uv: Any, texture: Image.Image) -> None:
    texture.save(stem.with_suffix(".png"))
    stem.with_suffix(".mtl").write_text(f"newmtl skin\nKd 1 1 1\nmap_Kd {stem.name}.png\n")
    with stem.with_suffix(".obj").open("w") as file:
        file.write(f"mtllib {stem.name}.mtl\nusemtl skin\n")
        np.savetxt(file, surface.vertices, "v %.6f %.6f %.6f")
        np.savetxt(file, uv.reshape(-1, 2), "vt %.5f %.5f")
        np.savetxt(file, surface.face_normals, "vn %.4f %.4f %.4f")
        face = np.arange(len(surface.faces))[:, None]
        corners = np.stack([surface.faces, 3 * face + np.arange(3), face.repeat(3, axis=1)], axis=2) + 1
        np.savetxt(file, corners.reshape(-1, 9), "f" + " %d/%d/%d" * 3)
