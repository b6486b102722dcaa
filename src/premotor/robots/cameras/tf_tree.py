"""Chain TF transforms from the robot's base frame to the camera's optical frame."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import numpy as np

from premotor.core.arrays import Array
from premotor.core.errors import InputError

_SAME_POSE = 1e-3
"""Repeats of one transform may differ by this much, in metres and roughly in radians."""
_ADVICE = "keep only the transform from the robot's base to the colour camera's optical frame"


class Transform(NamedTuple):
    """The pose of a child frame in its parent frame. A name that the file does not give is empty."""

    parent: str
    child: str
    matrix: Array


def camera_in_base(transforms: Sequence[Transform], camera_frame: str, where: str) -> Array:
    """Return the camera's pose. `camera_frame` is the optical frame's name, or "" to find it by its usual name."""
    links: dict[str, Transform] = {}
    for transform in transforms:
        first = links.setdefault(transform.child, transform)
        if first.parent != transform.parent or np.abs(first.matrix - transform.matrix).max() > _SAME_POSE:
            frame = transform.child or "the camera"
            raise InputError(f"{where}: the messages give {frame} different poses; keep the one of the picture's time")
    if len(links) == 1:
        (only,) = links.values()
        if "depth" in only.child and camera_frame and "depth" not in camera_frame:
            raise InputError(f"{where}: the transform is to {only.child}, and the intrinsics are for {camera_frame}")
        is_reversed = only.child and "optical" in only.parent and "optical" not in only.child
        return np.linalg.inv(only.matrix).astype(float) if is_reversed else only.matrix
    if "" in links or not all(link.parent for link in links.values()):
        raise InputError(f"{where}: there are several transforms, and not all name their frames; {_ADVICE}")

    frames = set(links) | {link.parent for link in links.values()}
    camera = camera_frame if camera_frame in frames else _optical_frame(frames, where)
    root, camera_pose = _pose_in_root(camera, links, where)
    base = _base_frame(frames, where) or root
    base_root, base_pose = _pose_in_root(base, links, where)
    if base_root != root or base == camera:
        raise InputError(f"{where}: no chain of transforms joins {camera} to the robot's base; {_ADVICE}")
    return np.linalg.inv(base_pose) @ camera_pose


def _optical_frame(frames: Collection[str], where: str) -> str:
    optical = [frame for frame in frames if "optical" in frame]
    candidates = [frame for frame in optical if "color" in frame or "rgb" in frame] or optical
    if len(candidates) != 1:
        raise InputError(f"{where}: cannot tell which of {len(frames)} frames is the camera's; {_ADVICE}")
    return candidates[0]


def _base_frame(frames: Collection[str], where: str) -> str:
    """Find the arm's base by the names that Franka's and ROS's conventions give it, or return ""."""
    candidates = sorted(frame for frame in frames if frame.endswith("link0"))
    if len(candidates) > 1:
        raise InputError(f"{where}: both {candidates[0]} and {candidates[1]} may be the robot's base; {_ADVICE}")
    if candidates:
        return candidates[0]
    return "base_link" if "base_link" in frames else ""


def _pose_in_root(frame: str, links: dict[str, Transform], where: str) -> tuple[str, Array]:
    """Return the root of a frame's tree, and the frame's pose in it."""
    pose = np.eye(4)
    for _ in range(len(links) + 1):
        if frame not in links:
            return frame, pose
        frame, pose = links[frame].parent, links[frame].matrix @ pose
    raise InputError(f"{where}: the transforms form a loop through {frame}; {_ADVICE}")
