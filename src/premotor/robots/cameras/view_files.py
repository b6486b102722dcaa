"""Find the files of one viewpoint in a folder, by the words in their names."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from pathlib import Path

from premotor.core.errors import InputError
from premotor.robots.cameras.camera_file import has_own_format
from premotor.robots.cameras.images import TIFF_SUFFIXES, is_preview

_COLOR_WORDS = ("color", "colour", "rgb", "image")
_CALIBRATION_WORDS = ("intrinsics", "intrinsic", "calibration", "calib", "camerainfo", "cam", "ost")
_POSE_WORDS = ("pose", "tf", "transform", "extrinsics", "extrinsic")
_COLOR_SUFFIXES = (".png", ".jpg", ".jpeg")
_DEPTH_SUFFIXES = (".png", ".npy")
_TEXT_SUFFIXES = (".yaml", ".yml", ".json")


@dataclass(frozen=True)
class ViewFiles:
    """The files of one viewpoint."""

    color: Path
    depth: Path
    camera: Path
    poses: list[Path]
    """The files that are named like a pose file."""

    @property
    def picture_number(self) -> int | None:
        """The number in the colour image's name, unless the depth image has another; or else the folder's name."""
        color, depth = (re.findall(r"\d+", file.stem) for file in (self.color, self.depth))
        if color:
            return int(color[-1]) if not depth or int(color[-1]) == int(depth[-1]) else None
        folder = self.color.absolute().parent.name
        return int(folder) if folder.isdecimal() else None


def has_depth_image(folder: Path) -> bool:
    """Return whether a folder holds a viewpoint."""
    return bool(_files_named(_files(folder, (*_DEPTH_SUFFIXES, *TIFF_SUFFIXES)), ["depth"]))


def find_view_files(folder: Path) -> ViewFiles:
    """Find a viewpoint's files, or raise `InputError` if one is missing or several could be it."""
    color = _files_named(_without_depth(_files(folder, _COLOR_SUFFIXES)), _COLOR_WORDS)
    color = color or _files_named(_without_depth(_files(folder, TIFF_SUFFIXES)), _COLOR_WORDS)
    color_file = _require_one(color, folder, "colour image", "color.png or color.jpg")
    depth_file = _require_one(_depth_images(folder), folder, "depth image", "depth.png, depth.tiff or depth.npy")
    texts = _without_depth(_files(folder, _TEXT_SUFFIXES))
    camera_file = _require_one(_camera_files(texts), folder, "camera file", "camera.yaml or camera.json")
    others = [file for file in texts if file != camera_file]
    poses = [file for file in others if file.stem.lower() == "pose"]
    poses = poses or [file for file in others if _has_word(file, _POSE_WORDS)]
    return ViewFiles(color_file, depth_file, camera_file, poses)


def _depth_images(folder: Path) -> list[Path]:
    """Prefer PNG and NumPy files to TIFF, unless they only show what the TIFF holds."""
    usual = _files_named(_files(folder, _DEPTH_SUFFIXES), ["depth"])
    tiffs = _files_named(_files(folder, TIFF_SUFFIXES), ["depth"])
    return tiffs if tiffs and all(is_preview(file) for file in usual) else usual


def _camera_files(files: Sequence[Path]) -> list[Path]:
    """Prefer "camera" to the other words. A name like camera_pose.yaml counts only if the file has intrinsics."""
    named = _files_named(files, ["camera"])
    return (
        [file for file in named if not _has_word(file, _POSE_WORDS)]
        or [file for file in named if has_own_format(file)]
        or _files_named([file for file in files if not _has_word(file, _POSE_WORDS)], _CALIBRATION_WORDS)
    )


def _files(folder: Path, suffixes: Collection[str]) -> list[Path]:
    try:
        children = sorted(folder.iterdir())
    except OSError as error:
        raise InputError(f"{folder}: {error.strerror}") from error
    return [file for file in children if file.suffix.lower() in suffixes and not file.name.startswith(".")]


def _without_depth(files: Sequence[Path]) -> list[Path]:
    return [file for file in files if "depth" not in file.stem.lower()]


def _has_word(file: Path, words: Collection[str]) -> bool:
    return any(word in words for word in re.findall(r"[a-z]+", file.stem.lower()))


def _files_named(files: Sequence[Path], words: Collection[str]) -> list[Path]:
    """Return the first file named exactly as one of the words, or else all that have one in their names."""
    exact = [file for file in files if file.stem.lower() in words]
    return exact[:1] or [file for file in files if _has_word(file, words)]


def _require_one(candidates: Sequence[Path], folder: Path, what: str, names: str) -> Path:
    if len(candidates) != 1:
        several = f"; it has both {candidates[0].name} and {candidates[1].name}" if candidates else ""
        raise InputError(f"{folder} needs one {what}, named {names}{several}")
    return candidates[0]
