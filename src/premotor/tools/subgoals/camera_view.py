"""`camera-view.npz`: the frames and masks of a thread's latest look, into which its storyboards are painted."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from premotor.core.archives import load_archive, save_archive
from premotor.core.arrays import Array
from premotor.core.scene import Scene
from premotor.robots.interface import Frame
from premotor.tools.perception.preprocessing.masks import Mask

FORMAT = 1
FILE = "camera-view.npz"

_FRAME_FIELDS = ("rgb", "depth", "intrinsics", "pose")
_MAX_DISTANCE = 0.02
"""A mask belongs to the object that is within this many metres of where it was detected."""

ObjectMasks = Mapping[str, Sequence[Mask]]
"""For each id, the object's mask in each frame."""


@dataclass(frozen=True, eq=False)
class CameraView:
    """One look. Its objects go by their positions, since they may be renamed afterwards.

    Attributes:
        frames: In the table's frame.
        labels: For each frame, the number from 1 of the object that each pixel shows, or 0.
        positions: The objects' centres, in that order, shape (N, 3).
    """

    frames: Sequence[Frame]
    labels: Sequence[NDArray[np.uint16]]
    positions: Array

    @classmethod
    def of(cls, frames: Sequence[Frame], scene: Scene, masks: ObjectMasks) -> "CameraView":
        """Take a look's frames, with its objects and their masks."""
        labels = [np.zeros(frame.depth.shape, np.uint16) for frame in frames]
        for number, own_masks in enumerate(masks.values(), 1):
            for label, mask in zip(labels, own_masks, strict=False):
                label[mask] = number
        return cls(frames, labels, np.reshape([scene[id_].position for id_ in masks], (-1, 3)))

    def masks_of(self, scene: Scene) -> ObjectMasks:
        """Return the masks of those objects of a scene that the look showed."""
        masks = {}
        for id_, obj in scene.items():
            distances = [math.dist(obj.position, position) for position in self.positions]
            if distances and min(distances) < _MAX_DISTANCE:
                masks[id_] = [label == 1 + np.argmin(distances) for label in self.labels]
        return masks

    def save(self, folder: Path) -> None:
        """Write it to a thread's folder, in place of the last one."""
        arrays = {"positions": self.positions, "count": len(self.frames)}
        for index, (frame, label) in enumerate(zip(self.frames, self.labels, strict=True)):
            arrays |= {f"{name}{index}": getattr(frame, name) for name in _FRAME_FIELDS} | {f"labels{index}": label}
        save_archive(folder / FILE, FORMAT, arrays)

    @classmethod
    def load(cls, folder: Path) -> "CameraView":
        """Read it. Raises `StorageError` if it is missing or damaged, or has another format."""
        saved = load_archive(folder / FILE, FORMAT)
        indices = range(int(saved["count"]))
        frames = [Frame(*(saved[f"{name}{index}"] for name in _FRAME_FIELDS)) for index in indices]
        return cls(frames, [saved[f"labels{index}"] for index in indices], saved["positions"])
