"""Reads a capture: a colour image, a depth image and a camera file; or a subfolder of those for each viewpoint."""

import re
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from premotor.envs.camera_file import read_camera
from premotor.envs.table_plane import EmptyDepthError, Levelled, disagree, levelled
from premotor.errors import InputError
from premotor.robot import Frame

FORMAT = 1
STORED = "capture-frames.npz"
MAX_SIDE = 4096
MAX_VIEWS = 8

_WORKING_WIDTH = 1000
"""A wider picture is thinned, since the detector keeps a point every 3 mm."""
_FILES = {
    "colour image": (("color", "colour", "rgb", "image"), (".png", ".jpg", ".jpeg")),
    "depth image": (("depth",), (".png", ".npy")),
    "camera file": (("camera",), (".yaml", ".yml", ".json")),
}


def read_capture(folder: Path) -> list[Levelled]:
    if not folder.is_dir():
        raise InputError(f"{folder} is not a capture folder")
    views = [child for child in sorted(folder.iterdir()) if child.is_dir() and _named(child, "depth image")]
    if len(views) > MAX_VIEWS:
        raise InputError(f"{folder} has more than the limit of {MAX_VIEWS} viewpoints")
    found = {view: _view(view) for view in ([folder] if _named(folder, "depth image") or not views else views)}
    for a, b in combinations(found, 2):
        if disagree(found[a].frame, found[b].frame):
            raise InputError(f"{a} and {b.name} disagree on where things stand: a pose is off, or something has moved")
    return list(found.values())


def _named(folder: Path, what: str) -> list[Path]:
    """The file of that very name, or else all that have the word in their names."""
    words, suffixes = _FILES[what]
    files = [file for file in sorted(folder.iterdir()) if file.suffix.lower() in suffixes and file.name[0] != "."]
    files = [file for file in files if what == "depth image" or "depth" not in file.stem.lower()]
    exact = [file for file in files if file.stem.lower() in words]
    return exact[:1] or [file for file in files if set(re.findall(r"[a-z]+", file.stem.lower())) & set(words)]


def _file(folder: Path, what: str) -> Path:
    if len(found := _named(folder, what)) != 1:
        words, suffixes = _FILES[what]
        raise InputError(f"{folder} needs one {what}, named {' or '.join(words[0] + suffix for suffix in suffixes)}")
    return found[0]


def _view(folder: Path) -> Levelled:
    color_file, depth_file, camera_file = (_file(folder, what) for what in _FILES)
    camera = read_camera(camera_file)
    rgb, raw = _pixels(color_file, "RGB"), _depth(depth_file)
    if rgb.shape[:2] != raw.shape:
        sizes = f"{_size(raw)}, and the colour image is {_size(rgb)}"
        raise InputError(f"{depth_file} is {sizes}; save the depth aligned to the colour")
    camera.check_size(raw.shape[1], raw.shape[0], camera_file)
    depth = np.nan_to_num(raw * np.float32(camera.depth_scale), posinf=0, neginf=0).clip(0)
    step = -(-raw.shape[1] // _WORKING_WIDTH)
    thinned = rgb[::step, ::step].copy(), depth[::step, ::step].astype(np.float32)
    try:
        return levelled(Frame(*thinned, camera.intrinsics / [[step], [step], [1]], camera.pose), camera.depth_scale)
    except InputError as error:
        raise InputError(f"{depth_file if isinstance(error, EmptyDepthError) else camera_file}: {error}") from error


def _size(picture: Any) -> str:
    return f"{picture.shape[1]} x {picture.shape[0]}"


def _pixels(file: Path, mode: str = "") -> Any:
    too_large = InputError(f"{file}: larger than the limit of {MAX_SIDE} pixels a side")
    try:
        with Image.open(file) as picture:
            if max(picture.size) > MAX_SIDE:
                raise too_large
            return np.asarray(picture.convert(mode) if mode else picture)
    except (Image.DecompressionBombError, Image.DecompressionBombWarning) as error:
        raise too_large from error
    except (OSError, SyntaxError) as error:
        raise InputError(f"{file}: cannot be read as a picture") from error


def _depth(file: Path) -> Any:
    try:
        raw = np.load(file, mmap_mode="r").squeeze() if file.suffix.lower() == ".npy" else _pixels(file)
    except InputError:
        raise
    except (OSError, ValueError, EOFError, AttributeError) as error:
        raise InputError(f"{file}: cannot be read as an array of numbers") from error
    if raw.ndim != 2 or raw.dtype.kind not in "uif" or raw.dtype.itemsize < 2:
        raise InputError(f"{file}: needs one channel of 16 bits or more; a coloured or 8-bit preview has no distances")
    if max(raw.shape) > MAX_SIDE:
        raise InputError(f"{file}: larger than the limit of {MAX_SIDE} pixels a side")
    return np.where((raw == 65535) if raw.dtype == np.uint16 else False, 0, raw).astype(np.float32)


def store(frames: Sequence[Frame], folder: Path) -> None:
    """A thread keeps its own copy, so that it can be resumed after the capture has changed."""
    arrays = {f"{name}{index}": value for index, frame in enumerate(frames) for name, value in vars(frame).items()}
    arrays = {name: value for name, value in arrays.items() if value is not None}
    np.savez_compressed(folder / STORED, format=FORMAT, count=len(frames), **arrays)


def stored(folder: Path) -> list[Frame]:
    with np.load(folder / STORED) as saved:
        if saved["format"] != FORMAT:
            raise InputError(f"{folder / STORED} has format {saved['format']}; this version reads format {FORMAT}")
        names = ("rgb", "depth", "intrinsics", "pose", "joints")
        return [Frame(*(saved.get(f"{name}{index}") for name in names)) for index in range(saved["count"])]
