"""Object types from a user's folder of meshes."""

import json
import math
import re
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import shapely

from premotor.envs.catalogue import BOX, ObjectType, catalogue, open_box, solid
from premotor.errors import InputError
from premotor.scene import UNKNOWN

_SUFFIXES = (".obj", ".glb", ".ply", ".stl")
_PREFERRED = ("visual", "textured", "model")
_DENSITY = 300.0
_MAX_SIDE = 0.6


@cache
def library(folder: str | None = None) -> dict[str, ObjectType]:
    """All that may lie on the UR5e's table. A mesh replaces a built-in type of its name."""
    meshes = {name: _object_type(name, file) for name, file in find(Path(folder)).items()} if folder else {}
    return {**catalogue(), BOX: open_box(), **meshes}


def find(folder: Path) -> dict[str, Path]:
    """The mesh for each name: a file in the folder, or the best one anywhere in a subfolder."""
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of meshes")
    found: dict[str, Path] = {}
    for entry in sorted(folder.iterdir()):
        files = [file for file in (entry, *sorted(entry.rglob("*"))) if file.suffix.lower() in _SUFFIXES]
        if files := [file for file in files if file.is_file() and not file.name.startswith(".")]:
            name = name_for(entry.name if entry.is_dir() else entry.stem)
            if not name or name in (*found, BOX, UNKNOWN):
                raise InputError(f'{entry}: rename it; "{name}" is empty or taken')
            found[name] = min(files, key=lambda f: (f.stem not in _PREFERRED, _SUFFIXES.index(f.suffix.lower())))
    if not found:
        raise InputError(f"{folder} holds no mesh ({', '.join(_SUFFIXES)})")
    return found


def name_for(stem: str) -> str:
    """`011_Banana` is a "banana"."""
    return " ".join(re.findall(r"[a-z0-9]+", re.sub(r"^[^a-z]+", "", stem.lower())))


def unseen_names(folder: str) -> list[str]:
    """Those that `objects.json` marks with the split "unseen"; with no such mark, every third by name."""
    names, file = list(find(Path(folder))), Path(folder) / "objects.json"
    try:
        entries = json.loads(file.read_bytes()) if file.exists() else {}
        marked = {name_for(key) for key, entry in entries.items() if entry.get("split") == "unseen"}
    except (ValueError, AttributeError) as error:
        raise InputError(f'{file}: expected JSON such as {{"banana": {{"split": "unseen"}}}}') from error
    return [name for name in names if name in marked] or sorted(names)[::3]


def _object_type(name: str, file: Path) -> ObjectType:
    surface, hull = resting(str(file))
    size = tuple(round(float(side), 5) for side in surface.extents)
    return replace(solid(name, size), mass=min(hull.volume * _DENSITY, 1.5), mesh=str(file))


@cache
def resting(file: str) -> tuple[Any, Any]:
    """The mesh and a coarse convex hull, about their centre and as near upright as they can rest."""
    import trimesh

    surface = _read(Path(file))
    index = np.arange(150) + 0.5
    up, around = 1 - 2 * index / len(index), index * math.pi * (1 + math.sqrt(5))
    directions = np.c_[np.sqrt(1 - up**2) * np.cos(around), np.sqrt(1 - up**2) * np.sin(around), up]
    directions = np.r_[directions / surface.extents, np.eye(3), -np.eye(3)]
    hull = trimesh.convex.convex_hull(surface.vertices[np.unique((surface.vertices @ directions.T).argmax(axis=0))])
    poses, chances = hull.compute_stable_poses()
    pose = max(poses[chances >= min(0.06, chances[0])], key=lambda pose: pose[2, 2])
    corners = trimesh.transform_points(hull.vertices, pose)[:, :2]
    edge = np.diff(shapely.get_coordinates(shapely.oriented_envelope(shapely.MultiPoint(corners)))[:2], axis=0)[0]
    yaw = math.remainder(math.atan2(edge[1], edge[0]), math.pi / 2)
    for mesh in (surface, hull):
        mesh.apply_transform(trimesh.transformations.rotation_matrix(-yaw, (0, 0, 1)) @ pose)
    centre = surface.bounds.mean(axis=0)
    return surface.apply_translation(-centre), hull.apply_translation(-centre)


def _read(file: Path) -> Any:
    import trimesh
    from PIL import Image

    try:
        surface: Any = trimesh.load_mesh(file)
        uv, texture = getattr(surface.visual, "uv", None), file.with_name("texture.png")
        if uv is not None and texture.exists():  # Scans often name no material.
            surface.visual = trimesh.visual.TextureVisuals(uv, image=Image.open(texture).convert("RGB"))
    except Exception as error:  # Each of trimesh's readers fails in its own way.
        raise InputError(f"{file}: cannot be read as a mesh ({type(error).__name__})") from error
    if len(surface.faces) < 4 or not np.isfinite(surface.vertices).all() or surface.extents.min() < 0.001:
        raise InputError(f"{file}: holds no solid that is 1 mm thick or more")
    if (side := surface.extents.max()) > _MAX_SIDE:
        raise InputError(f"{file}: is {side:.3g} m long; meshes are in metres, so scale one that is in millimetres")
    return surface
