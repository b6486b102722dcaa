"""Read a capture's camera file and pose file: the intrinsics, distortion, depth scale, pose and joint angles."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from difflib import get_close_matches
from pathlib import Path
from typing import Any

import numpy as np

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.robots.cameras import bop
from premotor.robots.cameras.distortion import COEFFICIENT_KEYS, Distortion, read_distortion
from premotor.robots.cameras.intrinsics import MATRIX_KEYS, Intrinsics, read_bare_matrix, read_intrinsics, read_size
from premotor.robots.cameras.messages import Section, flattened, normalized, read_messages, square_matrix
from premotor.robots.cameras.poses import WRAPPER_KEYS, frame_id, inverted_extrinsic, read_pose

FORMAT = 1
JOINT_COUNT = 7

_SCALE_KEYS = ("depth_scale", "depth_units")
_ADDED_KEYS = ("pose", *_SCALE_KEYS, "joints")
"""What a user may add to another tool's file."""
_OWN_KEYS = ("intrinsics", *_ADDED_KEYS, "width", "height", "distortion", "distortion_model", "format")
_OWN_INTRINSICS = ("fx", "fy", "cx", "cy")
_DISTORTION_KEYS = (*COEFFICIENT_KEYS, "k1", "distortion_model")
_TYPO_SIMILARITY = 0.85


@dataclass(frozen=True, eq=False)
class Camera:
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
    """
    messages = [_section(message, file) for message in read_messages(file)]
    top = _camera_message(messages)
    lens = _lens_section(top, picture_number)
    _check_keys(messages, top, lens)
    intrinsics = read_intrinsics(lens) if lens else read_bare_matrix(top.get("intrinsics"), top.where)
    if lens is not top and (size := read_size(top)):
        intrinsics = replace(intrinsics, size=size)
    lens = lens or top

    # What the user wrote comes before what a tool wrote, and the camera file before the pose file.
    pose_file = None
    poses: list[Any] = [message.entries for message in messages if message.key(*WRAPPER_KEYS)]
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
    sections = [*(message for message in messages if message is not lens), lens]
    distortion = _distortion([*messages, lens])
    return Camera(intrinsics, distortion, _depth_scale(sections), pose, _joints(sections), pose_file)


def has_own_format(file: Path) -> bool:
    """Return whether a file has Premotor's `intrinsics` key."""
    return any(isinstance(each, dict) and Section(each, str(file)).key("intrinsics") for each in read_messages(file))


def _section(message: Any, file: Path) -> Section:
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
            if get_close_matches(normalized(key), ["intrinsics"]):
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
        if not isinstance(flattened(top.get("intrinsics")), dict):
            return None
        section = top.child("intrinsics")
    if bop.entry_keys(section):
        return bop.select_entry(section, picture_number)
    return section.child("intrinsic") if _is_open3d_parameters(section) else section


def _check_keys(messages: Sequence[Section], top: Section, lens: Section | None) -> None:
    """Refuse every unknown key in Premotor's own format. In other formats, refuse only those that seem to matter."""
    is_foreign = lens and (lens is top or lens.key(*MATRIX_KEYS, *_DISTORTION_KEYS, *_SCALE_KEYS, "ppx", "ppy"))
    if not is_foreign:
        documents.fields(top.entries, _OWN_KEYS, top.where)
        if lens:
            documents.fields(lens.entries, (*_OWN_INTRINSICS, "width", "height"), lens.where, needed=_OWN_INTRINSICS)
    if top.key("intrinsics") and top.key("format"):
        documents.check_format({"format": top.get("format")}, FORMAT, Path(top.where))
    for section in (*messages, lens or top):
        _check_for_typos(section)


def _check_for_typos(section: Section) -> None:
    known = {normalized(name): name for name in (*_ADDED_KEYS, *_DISTORTION_KEYS)}
    for key in section.entries:
        name = normalized(key)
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


def _read_pose_file(file: Path) -> tuple[list[Any], list[Section]]:
    """Split a pose file into its poses, and the sections that may hold a depth scale and joint angles."""
    poses, additions = [], []
    addition_names = {normalized(name) for name in (*_SCALE_KEYS, "joints")}
    for message in read_messages(file):
        if isinstance(message, dict):
            additions.append(Section(message, str(file)))
            _check_for_typos(additions[-1])
            message = {key: value for key, value in message.items() if normalized(key) not in addition_names}
        if message:
            poses.append(message)
    return poses, additions


def _extrinsic_pose(top: Section, lens: Section) -> Array:
    """Return the pose that BOP or Open3D stores with the intrinsics."""
    if lens.key("cam_R_w2c", "cam_t_w2c"):
        return bop.read_entry_pose(lens)
    outer = top.child("intrinsics") if isinstance(top.get("intrinsics"), dict) else top
    if _is_open3d_parameters(outer) and outer.key("extrinsic"):
        extrinsic = square_matrix(outer.get("extrinsic"), 4, "extrinsic", outer.where).T
        if not np.array_equal(extrinsic, np.eye(4)):  # The identity is Open3D's default, and says nothing.
            return inverted_extrinsic(extrinsic, f"{outer.where}, extrinsic")
    raise InputError(
        f"{top.where}: needs \"pose\", the camera's optical frame in the robot's base frame; add "
        '"pose: {position: [x, y, z], quaternion: [x, y, z, w]}" to it, or to a pose.yaml beside it'
    )


def _distortion(sections: Sequence[Section]) -> Distortion:
    """Read the first coefficients, with their own section's model or else the first that is named."""
    section = next((each for each in sections if each.key(*COEFFICIENT_KEYS, "k1")), sections[-1])
    model = next((each.get("distortion_model") for each in sections if each.key("distortion_model")), None)
    if model and not section.key("distortion_model"):
        section = Section({**section.entries, "distortion_model": model}, section.where)
    return read_distortion(section)


def _depth_scale(sections: Sequence[Section]) -> float | None:
    for section in sections:
        if section.key(*_SCALE_KEYS):
            if (scale := section.number(*_SCALE_KEYS)) <= 0:
                raise InputError(f"{section.where}: depth_scale is the metres in one unit of depth, such as 0.001")
            return bop.scale_in_metres(scale) if section.key("cam_K") else scale
    return None


def _joints(sections: Sequence[Section]) -> Array | None:
    for section in sections:
        if section.key("joints"):
            form = f"a list of the arm's {JOINT_COUNT} angles in radians"
            angles = documents.numbers(flattened(section.get("joints")), (JOINT_COUNT,), "joints", form, section.where)
            if abs(largest := max(angles, key=abs)) > 2 * np.pi:
                raise InputError(f"{section.where}: a joint angle is {largest:g}; joints are in radians, not degrees")
            return np.array(angles)
    return None
