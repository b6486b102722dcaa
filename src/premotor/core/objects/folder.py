"""Finds each object's files in a folder, and reads what `objects.json` says of it."""

import logging
import re
from collections import Counter
from collections.abc import Collection
from dataclasses import dataclass, replace
from difflib import get_close_matches
from functools import cache
from pathlib import Path
from typing import Any

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.names import ascii_spellings, fold, name_words
from premotor.core.objects.catalogue import BOX
from premotor.core.objects.kinds import usual_kinds
from premotor.core.scene import KINDS, UNKNOWN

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
_SHEET_FORM = 'expected an entry for each name, such as {"banana": {"mass_kg": 0.12}}'
_MASS_KEYS = ("mass_kg", "mass", "weight_kg", "weight")
_KEYS = ("name", *_MASS_KEYS, "scale", "kind", "kinds", "up", "split")
_REMARKS = (
    *("extents", "extents_m", "faces", "vertices", "uv"),
    *("description", "comment", "note", "notes", "source", "url", "author", "license", "licence", "version"),
)
"""Keys that describe a scan and set nothing. Any key that starts with an underscore is a remark too."""

_CATALOGUE_NUMBER = re.compile(r"[\W\d_]*(?:[^\w.,]|_|[.,](?!\d))(?=[^\W_])|0\d+(?=[^\W\d_])")
"""Digits that start a file's name and stand apart from it, or are padded with zeros."""
_MEASURE = re.compile(r"(?<![\d.,])(?:[1-9]\d*|\d+[.,]\d+)[-_ ](?:mm|cm|inch|ml|cl|kg|oz)(?![^\W_])")
"""A number with its unit. One letter is no unit here, because of YCB's `073-m_lego_duplo`."""


@dataclass(frozen=True)
class ObjectEntry:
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
    label: str = ""
    """All the words of its file's or folder's name, with any catalogue number."""


def name_for(stem: str) -> str:
    """Name an object after its file, without a catalogue number: `011_Banana` is "banana", and `7up` stays "7up"."""
    stem = fold(stem)
    start = number.end() if (number := _CATALOGUE_NUMBER.match(stem)) else 0
    if measure := _MEASURE.search(stem):
        start = min(start, measure.start())
    if not any(map(str.isalpha, stem)):
        start = 0
    return _label(stem[start:])


def _label(text: str) -> str:
    return " ".join(name_words(text))


def find_objects(folder: Path) -> list[ObjectEntry]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a folder of meshes")
    try:
        found = _described(_keep_telling_numbers(_found(folder)), folder)
    except OSError as error:
        raise InputError(f"{error.filename}: {error.strerror}") from error
    meshed = {"", *(entry.name for entry in found if entry.mesh)}
    found, names = [entry for entry in found if entry.mesh or entry.name not in meshed], set[str]()
    for entry in found:
        if not entry.name or entry.name in (*names, BOX, UNKNOWN):
            raise InputError(f'{entry.mesh or entry.photos[0]}: rename it; "{entry.name}" is empty or taken')
        names.add(entry.name)
    return [replace(entry, kinds=entry.kinds or usual_kinds(entry.name)) for entry in found]


def _found(folder: Path) -> list[ObjectEntry]:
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


def _keep_telling_numbers(found: list[ObjectEntry]) -> list[ObjectEntry]:
    """Keep the leading numbers where nothing else tells objects apart, as in `1_euro_coin` and `2_euro_coin`."""
    counts = Counter((entry.name, bool(entry.mesh)) for entry in found)
    return [replace(entry, name=entry.label) if counts[entry.name, bool(entry.mesh)] > 1 else entry for entry in found]


@cache
def _warn(file: Path) -> None:
    logging.getLogger("premotor").warning("premotor: %s is left out; save it as OBJ, GLB, PLY, STL, PNG or JPEG", file)


def _with(files: list[Path], suffixes: tuple[str, ...]) -> list[Path]:
    return [f for f in files if f.suffix.lower() in suffixes and not f.name.startswith(".") and f.is_file()]


def _entry(stem: str, files: list[Path]) -> ObjectEntry | None:
    meshes = sorted(_with(files, _MESHES), key=lambda f: (f.stem not in _PREFERRED, _MESHES.index(f.suffix.lower())))
    if not (used := meshes[:1] or _with(files, _PHOTOS)[:MAX_PHOTOS]):
        for file in _with(files, _UNREAD)[:1]:
            _warn(file)
        return None
    if large := [file for file in used if file.stat().st_size > MAX_FILE_BYTES]:
        raise InputError(f"{large[0]}: larger than the limit of {MAX_FILE_BYTES // 10**6} MB")
    stamp = repr([(file.stat().st_size, file.stat().st_mtime_ns) for file in used])
    return ObjectEntry(
        name_for(stem), meshes[0] if meshes else None, () if meshes else tuple(used), stamp, label=_label(stem)
    )


def _described(found: list[ObjectEntry], folder: Path) -> list[ObjectEntry]:
    """Apply the folder's sheet, if it has one. The sheet may list more objects than the folder holds."""
    if not (file := next((folder / name for name in _SHEETS if (folder / name).is_file()), None)):
        return found
    sheet = _read_sheet(file, found)
    keys = {entry: _key_for(entry, sheet, found) for entry in found}
    undescribed = [entry.name for entry, key in keys.items() if key is None]
    for key, given in sheet.items():
        if key in keys.values() or _is_remark(key):
            continue
        if close := get_close_matches(name_for(key), undescribed, 1, 0.8):
            raise InputError(f'{file}: no object "{name_for(key)}"; did you mean "{close[0]}"?')
        if given and (not isinstance(given, dict) or any(_key_for(entry, given, found) for entry in found)):
            raise InputError(f'{file}: "{key}" is no object in this folder; {_SHEET_FORM}')
    return [_noted(entry, sheet[key] or {}, f"{file}, {entry.name}") if key else entry for entry, key in keys.items()]


def _read_sheet(file: Path, found: list[ObjectEntry]) -> dict[str, Any]:
    """Read a sheet's entries, from its top level and from under `objects`."""
    if not isinstance(document := documents.read_document(file), dict):
        raise InputError(f"{file}: {_SHEET_FORM}")
    documents.check_format(document, FORMAT, file)
    sheet: dict[str, Any] = {}
    for key, value in document.items():
        is_nested = documents.plain(key) == "objects" and all(entry.name != "objects" for entry in found)
        if is_nested and not isinstance(value, dict | None):
            raise InputError(f'{file}, under "objects": {_SHEET_FORM}')
        for name, given in (value or {}).items() if is_nested else [(key, value)]:
            if _label(documents.text(name)) in map(_label, sheet):
                raise InputError(f'{file}: "{name}" is given twice')
            sheet[documents.text(name)] = given
    sheet.pop("format", None)
    return sheet


def _key_for(entry: ObjectEntry, keys: Collection[str], found: list[ObjectEntry]) -> str | None:
    """Find an object's key in a sheet: its file's whole name, or else a shorter one that is not another object's."""
    if exact := [key for key in keys if _label(key) == entry.label]:
        return exact[0]
    others = {other.label for other in found if other.name != entry.name}
    free = [key for key in keys if _label(key) not in others]
    matches = [key for key in free if name_for(key) == entry.name]
    matches = matches or [key for key in free if name_for(key) in ascii_spellings(entry.name)]
    return matches[0] if matches else None


def _given_name(text: str) -> str:
    """Read a sheet's `name`. It keeps a leading number, as in "7 up", unless that is padded like `011_banana`'s."""
    return name_for(text) if re.match(r"0\d", text) else _label(text)


def _is_remark(key: Any) -> bool:
    return documents.text(key).startswith("_") or documents.plain(key).replace(" ", "_") in _REMARKS


def _noted(entry: ObjectEntry, given: Any, where: str) -> ObjectEntry:
    """Apply an object's settings. A key that is neither a setting nor a remark is refused."""
    if isinstance(given, dict):
        given = {key: value for key, value in given.items() if not _is_remark(key)}
    noted = documents.fields(given, _KEYS, where)
    masses = {key: documents.number(noted[key], "the mass", where) for key in _MASS_KEYS if key in noted}
    if len(set(masses.values())) > 1:
        raise InputError(f"{where}: {' and '.join(masses)} disagree; give only mass_kg")
    mass = next(iter(masses.values()), 0.0)
    scale = documents.number(noted.get("scale", "1"), "scale", where)
    if not 0 <= mass <= 3:
        raise InputError(f"{where}: the mass is in kilograms, and the arm lifts 3 at most, not {mass:g}")
    if scale <= 0:
        raise InputError(f"{where}: scale must be above 0")
    kinds = noted.get("kinds", noted.get("kind", []))
    kinds = [documents.word(kind, KINDS, "kind", where) for kind in (kinds if isinstance(kinds, list) else [kinds])]
    return replace(
        entry,
        name=_given_name(documents.text(noted["name"])) if "name" in noted else entry.name,
        mass=mass,
        scale=scale,
        up=documents.word(noted["up"], ("x", "y", "z"), "axis", where) if "up" in noted else "",
        kinds=tuple(dict.fromkeys((*kinds, *("food", "snack") * ("fruit" in kinds)))),
        split=documents.plain(noted.get("split", "")),
    )


Entry = ObjectEntry  # TRANSITIONAL
entries = find_objects  # TRANSITIONAL
