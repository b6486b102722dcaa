"""Read the BOP datasets' scene_camera.json, which has an entry for each picture and uses millimetres."""

import numpy as np

from premotor.core import documents
from premotor.core.arrays import Array
from premotor.core.errors import InputError
from premotor.robots.cameras.messages import Section, flatten_matrix, read_square_matrix
from premotor.robots.cameras.poses import invert_extrinsic

_MILLIMETRE = 0.001
_MAX_DIGITS = 19
"""A longer key is not taken for a picture's number."""
_MIN_SCALE = 0.01
"""At fewer millimetres a unit, 16 bits would not reach the table. Such a scale was added by hand, in metres."""


def entry_keys(section: Section) -> dict[int, str]:
    """Return the key of each picture's entry, by the picture's number. Other formats have none."""
    keys = (key for key, value in section.entries.items() if isinstance(value, dict))
    return {int(key): key for key in keys if isinstance(key, str) and key.isdecimal() and len(key) <= _MAX_DIGITS}


def select_entry(section: Section, picture_number: int | None) -> Section:
    """Return the only entry, or else that of the picture."""
    keys = entry_keys(section)
    if len(keys) == 1:
        (picture_number,) = keys
    if picture_number is None:
        raise InputError(
            f"{section.where}: has entries for {len(keys)} pictures; keep one, or give both pictures its number, "
            f"as in color_{min(keys):06}.png and depth_{min(keys):06}.png"
        )
    if picture_number not in keys:
        raise InputError(
            f"{section.where}: no entry for picture {picture_number}; its entries run from {min(keys)} to {max(keys)}"
        )
    return Section(section.entries[keys[picture_number]], f"{section.where}, entry {picture_number}")


def scale_in_metres(depth_scale: float) -> float:
    """Convert the `depth_scale` that stands beside `cam_K` to metres a unit."""
    return depth_scale * _MILLIMETRE if depth_scale >= _MIN_SCALE else depth_scale


def read_entry_pose(entry: Section) -> Array:
    """Return the camera's pose in the scene's world frame, in metres."""
    world_to_camera = np.eye(4)
    world_to_camera[:3, :3] = read_square_matrix(entry.require("cam_R_w2c"), 3, "cam_R_w2c", entry.where)
    translation = documents.read_numbers(
        flatten_matrix(entry.require("cam_t_w2c")), (3,), "cam_t_w2c", "[x, y, z]", entry.where
    )
    world_to_camera[:3, 3] = np.array(translation) * _MILLIMETRE
    return invert_extrinsic(world_to_camera, entry.where)
