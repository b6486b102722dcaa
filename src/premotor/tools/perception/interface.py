"""The interface of a detector, which turns RGB-D frames into objects.

To supply your own, write a class that takes no arguments and has the `detect` method of `Detector`. Choose it with
`detector="package.module:Class"` or `detector="FILE.py:Class"`, or with the same text after `--detector`. It works
with both arms. If your model gives a mask and a name for each object, `detections_from_masks` does the rest::

    class MyDetector:
        def detect(self, frames, wanted=(), expected=()):
            masks = [
                InstanceMask(index, mask, name)
                for index, frame in enumerate(frames)
                for mask, name in my_model(frame.rgb)
            ]
            return detections_from_masks(frames, masks)
"""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame


@dataclass(frozen=True, eq=False)
class Detection:
    """One object that a detector found.

    Attributes:
        obj: Its name (`type`), colours, pose and shape, in the robot's base frame and in metres, with the table top at
            z = 0. Leave its `id` empty: ids are assigned afterwards, so that they stay the same from look to look.
            The type "unknown" marks an obstacle, which the arm avoids and never moves.
        masks: Its pixels in each frame, in the order of the frames. Each is a boolean array with the shape (H, W) of
            that frame's depth, and is all false if the frame does not show the object.
        score: The detector's confidence, on a scale of its own. Higher is surer.
        scale: Its measured width divided by its model's, if it was recognised as an object of known size. Several
            values that are far from 1 cause a warning about the camera's calibration.
    """

    obj: SceneObject
    masks: list[NDArray[np.bool_]]
    score: float
    scale: float | None = None


class Detector(Protocol):
    """Finds the objects on the table. A class needs only this method, and does not have to inherit from anything."""

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Find the objects that the frames show.

        Args:
            frames: Calibrated RGB-D views of the same still scene, which must not be modified. A wrist camera or a
                capture gives one or more perspective views. The suction arm gives one view from straight above, and
                Plan Diffuser calls this on a generator's sub-goal pictures too.
            wanted: Names to look for, such as "stapler": what the planner asks for, and what was found before. A
                detector with a fixed vocabulary ignores them.
            expected: The objects as they were last known. A detector may ignore them, or return one that the frames
                confirm, with its id.

        Returns:
            Each object once, however many frames show it. The planner and the rehearsal know only what is returned,
            so anything else that stands on the table should be returned as an obstacle.
        """
        ...


class OpenVocabularyDetector(ABC):
    """A `Detector` whose result may depend on the `wanted` names, and so cannot be reused for other names."""

    @abstractmethod
    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Find the objects that the frames show, as `Detector.detect` does."""
