"""Read a capture: a colour image, a depth image and a camera file; or a subfolder of those for each viewpoint."""

import math
from collections.abc import Sequence
from itertools import combinations
from pathlib import Path

from premotor.core.archives import load_archive, save_archive
from premotor.core.errors import InputError
from premotor.robots.calibration.table_plane import EmptyDepthError, LevelledFrame, level_frame, views_disagree
from premotor.robots.calibration.view_alignment import align_views
from premotor.robots.cameras.camera_file import read_camera
from premotor.robots.cameras.distortion import undistort
from premotor.robots.cameras.images import default_depth_scale, depth_in_metres, read_images
from premotor.robots.cameras.view_files import find_view_files, has_depth_image
from premotor.robots.interface import Frame

FORMAT = 1
FILE = "capture-frames.npz"
"""The file in a thread's folder that holds its capture."""
MAX_VIEWS = 8

_WORKING_WIDTH = 1000
"""A wider picture, in pixels, is subsampled, since the detector keeps a point every 3 mm. Only naming uses it whole."""


def read_capture(folder: Path) -> list[LevelledFrame]:
    """Read each viewpoint of a capture as an undistorted frame whose table is at z = 0.

    Raises:
        InputError: A file is missing or wrong, a pose does not suit its depth image, or two viewpoints disagree.
    """
    if not folder.is_dir():
        raise InputError(f"{folder} is not a capture folder")
    views = [child for child in sorted(folder.iterdir()) if child.is_dir() and has_depth_image(child)]
    if len(views) > MAX_VIEWS:
        raise InputError(f"{folder} has more than the limit of {MAX_VIEWS} viewpoints")
    if has_depth_image(folder) or not views:
        views = [folder]
    frames = {view: _read_view(view) for view in views}
    for a, b in combinations(frames, 2):
        if views_disagree(*align_views([frames[a].frame, frames[b].frame]).frames):
            raise InputError(f"{a} and {b.name} disagree on where things stand: a pose is off, or something has moved")
    return list(frames.values())


def _read_view(folder: Path) -> LevelledFrame:
    files = find_view_files(folder)
    camera = read_camera(files.camera, files.poses, files.picture_number)
    rgb, raw_depth = read_images(files.color, files.depth)
    height, width = raw_depth.shape
    camera.intrinsics.check_size(width, height, files.camera)
    scale = camera.depth_scale or default_depth_scale(raw_depth)
    try:
        rgb, depth = undistort(rgb, depth_in_metres(raw_depth, scale), camera.intrinsics.matrix, camera.distortion)
    except InputError as error:
        raise InputError(f"{files.camera}: {error}") from error

    step = math.ceil(width / _WORKING_WIDTH)
    images = rgb[::step, ::step].copy(), depth[::step, ::step].copy()
    intrinsics = camera.intrinsics.matrix / [[step], [step], [1]]
    frame = Frame(*images, intrinsics, camera.pose, camera.joints, full_rgb=rgb if step > 1 else None)
    try:
        return level_frame(frame, scale)
    except EmptyDepthError as error:
        raise InputError(f"{files.depth}: {error}") from error
    except InputError as error:
        source = f"{files.camera} and {camera.pose_file.name}" if camera.pose_file else files.camera
        raise InputError(f"{source}: {error}") from error


def save_capture(frames: Sequence[Frame], folder: Path) -> None:
    """Store a copy of a capture in a thread's folder, so that the thread can be resumed after the capture changes."""
    arrays = {f"{name}{index}": value for index, frame in enumerate(frames) for name, value in vars(frame).items()}
    arrays = {name: value for name, value in arrays.items() if value is not None}
    save_archive(folder / FILE, FORMAT, {"count": len(frames), **arrays})


def load_capture(folder: Path) -> list[Frame]:
    """Load the frames that `save_capture` stored. Raises `StorageError` if they are lost or have another format."""
    saved = load_archive(folder / FILE, FORMAT)
    return [
        Frame(
            saved[f"rgb{index}"],
            saved[f"depth{index}"],
            saved[f"intrinsics{index}"],
            saved[f"pose{index}"],
            saved.get(f"joints{index}"),
            float(saved.get(f"table_height{index}", 0.0)),
            saved.get(f"full_rgb{index}"),
        )
        for index in range(saved["count"])
    ]
