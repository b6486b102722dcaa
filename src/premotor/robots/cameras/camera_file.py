"""Read a capture's camera file and pose file: the intrinsics, distortion, depth scale, pose and joint angles.

This module finds each value wherever the file's format keeps it, and `CameraFile` validates the result.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from pathlib import Path

import numpy as np

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.core.validation import validate
from premotor.robots.cameras import bop
from premotor.robots.cameras.camera_model import FORMAT, CameraFile
from premotor.robots.cameras.distortion import (
    COEFFICIENT_KEYS,
    Distortion,
    find_coefficients,
    find_model_name,
    read_model_name,
)
from premotor.robots.cameras.intrinsics import MATRIX_KEYS, Intrinsics, PinholeIntrinsics, read_intrinsics, read_size
from premotor.robots.cameras.messages import Section, compact_key, flatten_matrix, read_messages, read_square_matrix
from premotor.robots.cameras.poses import WRAPPER_KEYS, frame_id, invert_extrinsic, read_pose

_SCALE_KEYS = ("depth_scale", "depth_units")
_ADDED_KEYS = ("pose", *_SCALE_KEYS, "joints")
"""What a user may add to another tool's file."""
_DISTORTION_KEYS = (*COEFFICIENT_KEYS, "k1", "distortion_model")
_TYPO_SIMILARITY = 0.85
"""An unknown key that is this similar to one that matters is taken for a misspelling of it."""


@dataclass(frozen=True, eq=False)
class Camera:
    """All that a viewpoint's camera file and pose file say."""

    intrinsics: Intrinsics
    distortion: Distortion
    depth_scale: float | None
    """Metres in one unit of the depth image, if a file gives it."""
    pose: Array
    """The 4 x 4 transform from the camera's optical frame to the robot's base frame."""
    joints: Array | None
    """The arm's joint angles in radians, if a file gives them."""
    pose_file: Path | None
    """The separate file that the pose came from, if it did."""


def read_camera(file: Path, pose_files: Sequence[Path] = (), picture_number: int | None = None) -> Camera:
    """Read a camera file in Premotor's format or another tool's; docs/captures.md lists them.

    Args:
        file: The camera file.
        pose_files: The pose files beside it. They are ignored if the camera file has a `pose` key.
        picture_number: Selects the entry in a file that describes several pictures.

    Raises:
        InputError: A file cannot be read, or lacks or misstates a value.
    """
    messages = [_section(message, file) for message in read_messages(file)]
    top = _camera_message(messages)
    lens = _lens_section(top, picture_number)
    _check_keys(messages, top, lens)
    values = _translate_intrinsics(top, lens)
    lens = lens or top

    # What the user wrote comes before what a tool wrote, and the camera file before the pose file.
    pose_file = None
    poses: list[object] = [message.entries for message in messages if message.key(*WRAPPER_KEYS)]
    if not poses and lens.key("pose"):
        poses = [lens.get("pose")]
    if not poses and pose_files:
        pose_file = _only_pose_file(pose_files)
        poses, additions = _read_pose_file(pose_file)
        messages += additions
    if poses:
        pose = read_pose(poses, str(pose_file or file), frame_id(lens))
    else:
        pose, pose_file = _extrinsic_pose(top, lens), None

    distortion_section = _distortion_section([*messages, lens])
    values |= {"pose": pose.tolist(), **_translate_distortion(distortion_section)}
    origins = {"distortion": distortion_section.where}
    sections = [*(message for message in messages if message is not lens), lens]
    scale_section = _first_with(sections, *_SCALE_KEYS)
    for section, keys in ((scale_section, _SCALE_KEYS), (_first_with(sections, "joints"), ("joints",))):
        if section and (key := section.key(*keys)):
            values[key], origins[key] = section.get(key), section.where

    camera = validate(CameraFile, values, file, origins=origins)
    size = None if camera.width is None or camera.height is None else (camera.width, camera.height)
    depth_scale = camera.depth_scale or camera.depth_units
    if depth_scale and scale_section and scale_section.key("cam_K"):
        depth_scale = bop.scale_in_metres(depth_scale)
    distortion = camera.distortion or Distortion()
    return Camera(Intrinsics(camera.intrinsics, size), distortion, depth_scale, pose, camera.joints, pose_file)


def has_own_format(file: Path) -> bool:
    """Return whether a file has Premotor's `intrinsics` key."""
    mappings = (message for message in read_messages(file) if isinstance(message, dict))
    return any(Section(mapping, str(file)).key("intrinsics") for mapping in mappings)


def _section(message: object, file: Path) -> Section:
    if not isinstance(message, dict):
        raise InputError(f"{file}: expected keys and values, such as {{intrinsics: ...}}")
    return Section(message, str(file))


def _is_open3d_parameters(section: Section) -> bool:
    inner = section.get("intrinsic")
    return isinstance(inner, dict) and "intrinsic_matrix" in inner


def _has_lens(section: Section) -> bool:
    has_values = section.key("intrinsics", *MATRIX_KEYS, "fx", "ppx")
    return bool(has_values or _is_open3d_parameters(section) or bop.entry_keys(section))


def _camera_message(messages: Sequence[Section]) -> Section:
    """Return the message that has the intrinsics. An echoed topic repeats it, and the repeats must agree."""
    candidates = [message for message in messages if _has_lens(message)]
    if not candidates:
        for key in messages[0].entries:
            if get_close_matches(compact_key(key), ["intrinsics"]):
                raise InputError(f'{messages[0].where}: no key "{key}"; did you mean "intrinsics"?')
        raise InputError(f'{messages[0].where}: needs "intrinsics", or a camera matrix under "K" or "camera_matrix"')
    first, *others = candidates
    for other in others:
        if not np.array_equal(read_intrinsics(first).matrix, read_intrinsics(other).matrix):
            raise InputError(f"{first.where}: the messages give different intrinsics; keep the colour camera's")
    return first


def _lens_section(top: Section, picture_number: int | None) -> Section | None:
    """Return the section that has the camera matrix's key or fx, or None if `intrinsics` is the matrix itself."""
    section = top
    if top.key("intrinsics"):
        if not isinstance(flatten_matrix(top.get("intrinsics")), dict):
            return None
        section = top.child("intrinsics")
    if bop.entry_keys(section):
        return bop.select_entry(section, picture_number)
    return section.child("intrinsic") if _is_open3d_parameters(section) else section


def _check_keys(messages: Sequence[Section], top: Section, lens: Section | None) -> None:
    """Refuse every unknown key in Premotor's own format. In other formats, refuse only those that seem to matter."""
    is_foreign = lens and (lens is top or lens.key(*MATRIX_KEYS, *_DISTORTION_KEYS, *_SCALE_KEYS, "ppx", "ppy"))
    if not is_foreign:
        documents.read_fields(top.entries, list(CameraFile.model_fields), top.where)
        if lens:
            fields = PinholeIntrinsics.model_fields
            needed = [name for name, field in fields.items() if field.is_required()]
            documents.read_fields(lens.entries, list(fields), lens.where, needed)
    if top.key("intrinsics") and top.key("format"):
        documents.check_format({"format": top.get("format")}, FORMAT, top.where)
    for section in (*messages, lens or top):
        _check_for_typos(section)


def _check_for_typos(section: Section) -> None:
    known = {compact_key(name): name for name in (*_ADDED_KEYS, *_DISTORTION_KEYS)}
    for key in section.entries:
        name = compact_key(key)
        if name in known:
            continue
        if close := get_close_matches(name, known, n=1, cutoff=_TYPO_SIMILARITY):
            raise InputError(f'{section.where}: no key "{key}"; did you mean "{known[close[0]]}"?')
        if ("distort" in name or "coef" in name) and not section.key(*COEFFICIENT_KEYS):
            raise InputError(f'{section.where}: no key "{key}"; give the coefficients as "distortion: [k1, k2, ...]"')


def _only_pose_file(files: Sequence[Path]) -> Path:
    if len(files) > 1:
        raise InputError(f"{files[0]} and {files[1].name} may both be the pose file; keep one, or name it pose.yaml")
    return files[0]


def _read_pose_file(file: Path) -> tuple[list[object], list[Section]]:
    """Split a pose file into its poses, and the sections that may hold a depth scale and joint angles."""
    poses: list[object] = []
    additions = []
    addition_names = {compact_key(name) for name in (*_SCALE_KEYS, "joints")}
    for message in read_messages(file):
        if isinstance(message, dict):
            additions.append(Section(message, str(file)))
            _check_for_typos(additions[-1])
            message = {key: value for key, value in message.items() if compact_key(key) not in addition_names}
        if message:
            poses.append(message)
    return poses, additions


def _extrinsic_pose(top: Section, lens: Section) -> Array:
    """Return the pose that BOP or Open3D stores with the intrinsics."""
    if lens.key("cam_R_w2c", "cam_t_w2c"):
        return bop.read_entry_pose(lens)
    outer = top.child("intrinsics") if isinstance(top.get("intrinsics"), dict) else top
    if _is_open3d_parameters(outer) and outer.key("extrinsic"):
        extrinsic = read_square_matrix(outer.get("extrinsic"), 4, "extrinsic", outer.where).T
        if not np.array_equal(extrinsic, np.eye(4)):  # The identity is Open3D's default, and says nothing.
            return invert_extrinsic(extrinsic, f"{outer.where}, extrinsic")
    raise InputError(
        f"{top.where}: needs \"pose\", the camera's optical frame in the robot's base frame; add "
        '"pose: {position: [x, y, z], quaternion: [x, y, z, w]}" to it, or to a pose.yaml beside it'
    )


def _first_with(sections: Sequence[Section], *keys: str) -> Section | None:
    return next((section for section in sections if section.key(*keys)), None)


def _translate_intrinsics(top: Section, lens: Section | None) -> dict[str, object]:
    """Return the camera matrix and the image size under the keys of `CameraFile`. The user's size comes first."""
    if lens:
        intrinsics = read_intrinsics(lens)
        matrix: object = intrinsics.matrix.tolist()
        size = intrinsics.size if lens is top else read_size(top) or intrinsics.size
    else:
        matrix, size = top.get("intrinsics"), read_size(top)
    width, height = size or (None, None)
    return {"intrinsics": matrix, "width": width, "height": height}


def _distortion_section(sections: Sequence[Section]) -> Section:
    """Return the first section with coefficients, with its own model or else the first that any section names."""
    section = _first_with(sections, *COEFFICIENT_KEYS, "k1") or sections[-1]
    named = _first_with(sections, "distortion_model")
    if named and named.get("distortion_model") and not section.key("distortion_model"):
        return Section({**section.entries, "distortion_model": named.get("distortion_model")}, section.where)
    return section


def _translate_distortion(section: Section) -> dict[str, object]:
    """Return the distortion's model and coefficients under the keys of `CameraFile`."""
    name = find_model_name(section)
    return {"distortion_model": name, "distortion": find_coefficients(section, read_model_name(name, section.where))}
