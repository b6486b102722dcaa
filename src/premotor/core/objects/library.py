"""Object types from a user's folder of meshes and photos."""

from collections.abc import Mapping
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Any

from premotor.core.objects.catalogue import BOX, DENSITY, Mesh, ObjectType, catalogue, hull, open_box, register, solid
from premotor.core.objects.folder import ObjectEntry, find_objects
from premotor.core.objects.meshes import main_color, resting
from premotor.core.objects.shape_analysis import surface_points, traits


def fr3_types(folder: str | None, names: Mapping[str, str] | None = None) -> dict[str, ObjectType]:
    """All that may stand on the FR3's table. A mesh replaces a built-in type of its name, or of its name in `names`."""
    found = [replace(entry, name=(names or {}).get(entry.name, entry.name)) for entry in _meshes(folder)]
    return catalogue() | {entry.name: _object_type(entry, upright=True) for entry in found}


def ur5e_types(folder: str | None = None) -> dict[str, ObjectType]:
    """The same for the UR5e, whose table may have a box too."""
    meshes = {entry.name: _object_type(entry, upright=False) for entry in _meshes(folder)}
    return {**catalogue(), BOX: open_box(), **meshes}


def photographed_objects(folder: str | None) -> tuple[ObjectEntry, ...]:
    return tuple(entry for entry in find_objects(Path(folder)) if entry.photos) if folder else ()


def _meshes(folder: str | None) -> list[ObjectEntry]:
    return [entry for entry in find_objects(Path(folder)) if entry.mesh] if folder else []


@lru_cache(maxsize=1024)
def _object_type(entry: ObjectEntry, upright: bool) -> ObjectType:
    """The UR5e's cup needs no shape but a container's, and lets go from where a tall scan might topple."""
    assert entry.mesh
    up = entry.up or ("yz" if entry.mesh.suffix.lower() == ".glb" else "z") * upright
    mesh = Mesh(str(entry.mesh), entry.scale, up, entry.stamp)
    surface, coarse = resting(mesh)
    size: Any = tuple(round(float(side), 5) for side in surface.extents)
    shape = traits(surface_points([surface]))
    kinds = tuple(dict.fromkeys((*entry.kinds, *["container"] * ("floor" in shape))))
    mass = entry.mass or min(coarse.volume * DENSITY, 1.5)
    if not upright and "floor" not in shape:
        return replace(solid(entry.name, size), mass=mass, mesh=mesh, kinds=kinds)
    parts, color = (hull(coarse.vertices.round(5)),), main_color(surface)
    return register(ObjectType(entry.name, size, max(mass, 0.01), parts, color, kinds=kinds, mesh=mesh, **shape))


from premotor.core.objects.folder import ObjectEntry as Entry  # TRANSITIONAL  # noqa
from premotor.core.objects.folder import find_objects as entries  # TRANSITIONAL  # noqa

photographed = photographed_objects  # TRANSITIONAL
