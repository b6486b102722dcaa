"""Find each object's mesh or photos in a user's folder."""

import logging
from collections import Counter
from dataclasses import replace
from functools import cache
from pathlib import Path

from premotor.core.errors import InputError
from premotor.core.objects.catalogue import BOX
from premotor.core.objects.entry import ObjectEntry, label_from_stem, name_from_stem
from premotor.core.objects.kinds import usual_kinds
from premotor.core.objects.sheet import apply_sheet
from premotor.core.scene import UNKNOWN

MAX_OBJECTS = 200
MAX_FILE_BYTES = 200_000_000
MAX_PHOTOS = 24
"""The most photos of one object that are used."""

_MESH_SUFFIXES = (".obj", ".glb", ".ply", ".stl")
"""In order of preference."""
_PHOTO_SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
_UNSUPPORTED_SUFFIXES = (
    *(".step", ".stp", ".iges", ".fbx", ".dae", ".gltf", ".3mf", ".blend", ".usd", ".usdz"),
    *(".heic", ".tif", ".tiff"),
)
"""Meshes and photos that cannot be read. An object that has nothing else is left out with a warning."""

_MAIN_MESH_STEMS = ("visual", "textured", "model")
"""What datasets call the mesh to use, when an object has several."""
_SCAN_SUBFOLDERS = ("meshes", "google_16k", "google_64k", "google_512k", "poisson", "tsdf")
"""Subfolders that show a folder to be one scan, and not a collection."""
_AUXILIARY_STEMS = ("hull", "nontextured", "collision", "clouds")
"""Other meshes that one scan may have."""
_IGNORED_SUBFOLDERS = ("textures", "materials", "thumbnails", "__macosx")


def find_objects(folder: Path) -> list[ObjectEntry]:
    """List the objects in a folder, with the settings from its objects sheet. No mesh or photo is read.

    Each mesh, photo or subfolder is an object, unless the whole folder is one scan. A mesh takes the place of photos
    of the same name.

    Raises:
        InputError: The folder has no objects or too many, two have the same name, or the sheet is wrong.
    """
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of meshes")
    try:
        objects = apply_sheet(folder, _keep_distinguishing_numbers(_scan_folder(folder)))
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    mesh_names = {entry.name for entry in objects if entry.mesh}
    objects = [entry for entry in objects if entry.mesh or (entry.name and entry.name not in mesh_names)]
    taken_names = {BOX, UNKNOWN}
    for entry in objects:
        if not entry.name or entry.name in taken_names:
            raise InputError(f'{entry.mesh or entry.photos[0]}: rename it; "{entry.name}" is empty or taken')
        taken_names.add(entry.name)
    return [replace(entry, kinds=entry.kinds or usual_kinds(entry.name)) for entry in objects]


def _scan_folder(folder: Path) -> list[ObjectEntry]:
    children = [child for child in sorted(folder.iterdir()) if not child.name.startswith(".")]
    if _is_one_scan(children):
        entry = _make_entry(folder.resolve().name, sorted(folder.rglob("*")))
        return [entry] if entry else []

    # Pictures that lie beside meshes are their textures.
    files = _files_with(children, _MESH_SUFFIXES) or _files_with(children, _PHOTO_SUFFIXES)
    files += _files_with(children, _UNSUPPORTED_SUFFIXES)
    stems = sorted({file.stem for file in files})
    subfolders = [child for child in children if child.is_dir() and child.name.lower() not in _IGNORED_SUBFOLDERS]
    if len(stems) + len(subfolders) > MAX_OBJECTS:
        raise InputError(f"{folder} has more than the limit of {MAX_OBJECTS} objects")
    groups = [(stem, [file for file in files if file.stem == stem]) for stem in stems]
    groups += [(subfolder.name, sorted(subfolder.rglob("*"))) for subfolder in subfolders]
    objects = [entry for stem, group in sorted(groups) if (entry := _make_entry(stem, group))]
    if not objects:
        meshes, photos = ", ".join(_MESH_SUFFIXES), ", ".join(_PHOTO_SUFFIXES)
        raise InputError(f"{folder} holds no mesh ({meshes}) and no photo ({photos})")
    return objects


def _is_one_scan(children: list[Path]) -> bool:
    """Return whether all of a folder's meshes have the names that datasets give to the files of one object."""
    stems = {child.stem for child in children if _files_with([child, *child.glob("*")], _MESH_SUFFIXES)}
    scan_stems = {*_SCAN_SUBFOLDERS, *_MAIN_MESH_STEMS}
    return bool(stems & scan_stems) and stems <= {*scan_stems, *_AUXILIARY_STEMS}


def _keep_distinguishing_numbers(objects: list[ObjectEntry]) -> list[ObjectEntry]:
    """Keep the leading numbers where nothing else tells objects apart, as in `1_euro_coin` and `2_euro_coin`."""
    counts = Counter((entry.name, bool(entry.mesh)) for entry in objects)
    return [
        replace(entry, name=entry.label) if counts[entry.name, bool(entry.mesh)] > 1 else entry for entry in objects
    ]


def _make_entry(stem: str, files: list[Path]) -> ObjectEntry | None:
    """Choose an object's best mesh, or else its photos. Return None if it has neither."""
    mesh = min(_files_with(files, _MESH_SUFFIXES), key=_mesh_rank, default=None)
    photos = [] if mesh else _files_with(files, _PHOTO_SUFFIXES)[:MAX_PHOTOS]
    used = [mesh] if mesh else photos
    if not used:
        if unsupported := _files_with(files, _UNSUPPORTED_SUFFIXES):
            _warn_once(unsupported[0])
        return None
    for file in used:
        if file.stat().st_size > MAX_FILE_BYTES:
            raise InputError(f"{file}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    stamp = repr([(file.stat().st_size, file.stat().st_mtime_ns) for file in used])
    return ObjectEntry(name_from_stem(stem), mesh, tuple(photos), stamp, label=label_from_stem(stem))


def _mesh_rank(file: Path) -> tuple[bool, int]:
    return file.stem not in _MAIN_MESH_STEMS, _MESH_SUFFIXES.index(file.suffix.lower())


def _files_with(paths: list[Path], suffixes: tuple[str, ...]) -> list[Path]:
    """Return the paths that are files with one of the suffixes, and are not hidden."""
    return [
        path for path in paths if path.suffix.lower() in suffixes and not path.name.startswith(".") and path.is_file()
    ]


@cache
def _warn_once(file: Path) -> None:
    logging.getLogger("premotor").warning("premotor: %s is left out; save it as OBJ, GLB, PLY, STL, PNG or JPEG", file)
