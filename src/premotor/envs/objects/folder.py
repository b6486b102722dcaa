"""Finds each object's files in a folder, and reads what `objects.json` says of it."""

import logging
import re
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from premotor.core import documents
from premotor.envs.catalogue import BOX
from premotor.envs.objects.kinds import usual_kinds
from premotor.errors import InputError
from premotor.scene import KINDS, UNKNOWN

FORMAT = 1
MAX_OBJECTS = 200
MAX_FILE_BYTES = 200_000_000
MAX_PHOTOS = 24

_MESHES = (".obj", ".glb", ".ply", ".stl")
_PHOTOS = (".png", ".jpg", ".jpeg", ".webp")
_UNREAD = (
    ".step",
    ".stp",
    ".iges",
    ".fbx",
    ".dae",
    ".gltf",
    ".3mf",
    ".blend",
    ".usd",
    ".usdz",
    ".heic",
    ".tif",
    ".tiff",
)
_PREFERRED = ("visual", "textured", "model")
_INNER = ("meshes", "google_16k", "google_64k", "google_512k", "poisson", "tsdf")
"""Subfolders that show a folder to be one scan, and not a collection."""
_SPARE = ("hull", "nontextured", "collision", "clouds")
_NOT_OBJECTS = ("textures", "materials", "thumbnails", "__macosx")
_SHEETS = ("objects.json", "objects.yaml", "objects.yml")
_KEYS = ("name", "mass_kg", "mass", "scale", "kind", "kinds", "up", "split")


@dataclass(frozen=True)
class Entry:
    """One object: a mesh, or else photos. `stamp` changes with the files."""

    name: str
    mesh: Path | None
    photos: tuple[Path, ...]
    stamp: str
    mass: float = 0.0
    scale: float = 1.0
    up: str = ""
    kinds: tuple[str, ...] = ()
    split: str = ""


def name_for(stem: str) -> str:
    """`011_Banana` is a "banana"."""
    return " ".join(re.findall(r"[a-z0-9]+", re.sub(r"^[^a-z]+", "", stem.lower())))


def entries(folder: Path) -> list[Entry]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of meshes")
    try:
        found = _described(_found(folder), folder)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    meshed = {"", *(entry.name for entry in found if entry.mesh)}
    found, names = [entry for entry in found if entry.mesh or entry.name not in meshed], set[str]()
    for entry in found:
        if not entry.name or entry.name in (*names, BOX, UNKNOWN):
            raise InputError(f'{entry.mesh or entry.photos[0]}: rename it; "{entry.name}" is empty or taken')
        names.add(entry.name)
    return [replace(entry, kinds=entry.kinds or usual_kinds(entry.name)) for entry in found]


def _found(folder: Path) -> list[Entry]:
    children = [child for child in sorted(folder.iterdir()) if not child.name.startswith(".")]
    holding = {child.stem for child in children if _with([child, *child.glob("*")], _MESHES)}
    if holding & {*_INNER, *_PREFERRED} and holding <= {*_INNER, *_PREFERRED, *_SPARE}:
        return [entry] if (entry := _entry(folder.resolve().name, sorted(folder.rglob("*")))) else []
    loose = (_with(children, _MESHES) or _with(children, _PHOTOS)) + _with(children, _UNREAD)
    folders = [child for child in children if child.is_dir() and child.name.lower() not in _NOT_OBJECTS]
    if len(stems := sorted({file.stem for file in loose})) + len(folders) > MAX_OBJECTS:
        raise InputError(f"{folder} has more than the limit of {MAX_OBJECTS} objects")
    groups = [(stem, [file for file in loose if file.stem == stem]) for stem in stems]
    groups += [(child.name, sorted(child.rglob("*"))) for child in folders]
    if not (found := [entry for group in sorted(groups) if (entry := _entry(*group))]):
        raise InputError(f"{folder} holds no mesh ({', '.join(_MESHES)}) and no photo ({', '.join(_PHOTOS)})")
    return found


@cache
def _warn(file: Path) -> None:
    logging.getLogger("premotor").warning("premotor: %s is left out; save it as OBJ, GLB, PLY, STL, PNG or JPEG", file)


def _with(files: list[Path], suffixes: tuple[str, ...]) -> list[Path]:
    return [f for f in files if f.suffix.lower() in suffixes and not f.name.startswith(".") and f.is_file()]


def _entry(stem: str, files: list[Path]) -> Entry | None:
    meshes = sorted(_with(files, _MESHES), key=lambda f: (f.stem not in _PREFERRED, _MESHES.index(f.suffix.lower())))
    if not (used := meshes[:1] or _with(files, _PHOTOS)[:MAX_PHOTOS]):
        for file in _with(files, _UNREAD)[:1]:
            _warn(file)
        return None
    if large := [file for file in used if file.stat().st_size > MAX_FILE_BYTES]:
        raise InputError(f"{large[0]}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    stamp = repr([(file.stat().st_size, file.stat().st_mtime_ns) for file in used])
    return Entry(name_for(stem), meshes[0] if meshes else None, () if meshes else tuple(used), stamp)


def _described(found: list[Entry], folder: Path) -> list[Entry]:
    if not (file := next((folder / name for name in _SHEETS if (folder / name).is_file()), None)):
        return found
    if not isinstance(document := documents.read_document(file), dict):
        raise InputError(f'{file}: expected an entry for each name, such as {{"banana": {{"mass_kg": 0.12}}}}')
    documents.check_format(document, FORMAT, file)
    sheet = {name_for(documents.text(key)): value for key, value in document.items() if key != "format"}
    bare = [entry.name for entry in found if entry.name not in sheet]
    for name in sheet.keys() - {entry.name for entry in found}:  # A sheet may list more than the folder holds.
        if close := get_close_matches(name, bare, 1, 0.8):
            raise InputError(f'{file}: no object "{name}"; did you mean "{close[0]}"?')
    return [_noted(entry, sheet.get(entry.name) or {}, f"{file}, {entry.name}") for entry in found]


def _noted(entry: Entry, given: Any, where: str) -> Entry:
    """Keys that are like none of ours are the scan's own, such as its extents."""
    if isinstance(given, dict):
        given = {key: value for key, value in given.items() if get_close_matches(documents.plain(key), _KEYS, 1, 0.7)}
    noted = documents.fields(given, _KEYS, where)
    mass = documents.number(noted.get("mass_kg", noted.get("mass", "0")), "the mass", where)
    scale = documents.number(noted.get("scale", "1"), "scale", where)
    if not 0 <= mass <= 3:
        raise InputError(f"{where}: the mass is in kilograms, and the arm lifts 3 at most, not {mass:g}")
    if scale <= 0:
        raise InputError(f"{where}: scale must be above 0")
    kinds = noted.get("kinds", noted.get("kind", []))
    kinds = [documents.word(kind, KINDS, "kind", where) for kind in (kinds if isinstance(kinds, list) else [kinds])]
    return replace(
        entry,
        name=name_for(documents.text(noted.get("name", entry.name))),
        mass=mass,
        scale=scale,
        up=documents.word(noted["up"], ("x", "y", "z"), "axis", where) if "up" in noted else "",
        kinds=tuple(dict.fromkeys((*kinds, *("food", "snack") * ("fruit" in kinds)))),
        split=documents.plain(noted.get("split", "")),
    )
