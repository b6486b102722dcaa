"""The detectors that use SAM: Grounded SAM, with its open vocabulary, and the default one with refined masks."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np

from premotor.core.scene import SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.grounded_sam.interfaces import BoxDetector, Segmenter
from premotor.tools.perception.instance_masks import InstanceMask, assemble_detections
from premotor.tools.perception.interface import Detection, Detector, OpenVocabularyDetector
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_cloud import PointCloud

_MAX_BOXES = 60  # In each frame.
_MIN_REFINED_PIXELS = 20  # A smaller mask is not refined.
_MIN_REFINED_IOU = 0.7  # If SAM's mask overlaps the first one less, it has drawn something else.


@dataclass
class SamRefinedDetector:
    """Wraps a detector, and has SAM draw each of its masks again from the mask's bounding box."""

    detector: Detector
    segmenter: Segmenter

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Detect and refine. A mask that SAM takes for something else stays as it was."""
        originals = self.detector.detect(frames, wanted, expected)
        detections = [replace(detection, masks=list(detection.masks)) for detection in originals]
        for index, frame in enumerate(frames):
            visible = [detection for detection in detections if detection.masks[index].sum() >= _MIN_REFINED_PIXELS]
            if not visible:
                continue
            boxes = [_find_bounding_box(detection.masks[index]) for detection in visible]
            for detection, refined in zip(visible, self.segmenter.segment_boxes(frame.rgb, boxes), strict=True):
                mask = detection.masks[index]
                if (refined & mask).sum() > _MIN_REFINED_IOU * (refined | mask).sum():
                    detection.masks[index] = refined
        return detections


@dataclass
class GroundedSamDetector(OpenVocabularyDetector):
    """Names objects with Grounding DINO, masks them with SAM, and takes their shapes from the depth.

    Attributes:
        box_detector: Grounding DINO. Every name comes from it.
        segmenter: SAM.
        model_detector: Fits known models. An object that it finds under the same name gets the model's exact shape.
        kinds: The names that are always looked for, each with its kinds.
    """

    box_detector: BoxDetector
    segmenter: Segmenter
    model_detector: Detector | None
    kinds: Mapping[str, tuple[str, ...]]

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Find the objects with the known and the `wanted` names. Everything else is returned as an obstacle."""
        cloud = PointCloud(frames)
        if not len(cloud.points):
            return []
        fitted = self.model_detector.detect(frames) if self.model_detector else []
        names = list(dict.fromkeys([*self.kinds, *wanted]))
        return assemble_detections(cloud, self._find_masks(cloud.frames, names), fitted, self.kinds)

    def _find_masks(self, frames: Sequence[Frame], names: list[str]) -> Iterator[InstanceMask]:
        for index, frame in enumerate(frames):
            if boxes := self.box_detector.detect_boxes(frame.rgb, names)[:_MAX_BOXES]:
                masks = self.segmenter.segment_boxes(frame.rgb, [box.corners for box in boxes])
                for box, mask in zip(boxes, masks, strict=True):
                    yield InstanceMask(index, mask, box.name, box.score)


def _find_bounding_box(mask: Mask) -> tuple[int, int, int, int]:
    """Return the mask's left, top, right and bottom, in pixels."""
    rows, columns = np.nonzero(mask)
    return columns.min(), rows.min(), columns.max() + 1, rows.max() + 1
