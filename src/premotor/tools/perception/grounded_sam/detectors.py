"""Detectors that use SAM: Grounded SAM, with its open vocabulary, and the default one with refined masks."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from premotor.core.objects.kinds import usual_kinds
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.detector import Detection, Detector, obstacles, settled, shaped
from premotor.tools.perception.grounded_sam.models import Grounder, Segmenter
from premotor.tools.perception.preprocessing.point_cloud import Cloud, clusters

_MAX_BOXES = 60
_MIN_POINTS = 20
_SAME = 0.5
"""The share of their points or pixels that two readings of one object have in common."""


@dataclass
class Refined:
    """SAM draws each mask again from its box. One that SAM takes for something else stays as it was."""

    detector: Detector
    segmenter: Segmenter

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        found = [replace(each, masks=list(each.masks)) for each in self.detector.detect(frames, wanted, expected)]
        for view, frame in enumerate(frames):
            shown = [each.masks for each in found if each.masks[view].sum() >= _MIN_POINTS]
            boxes = [(*at.min(axis=0)[::-1], *at.max(axis=0)[::-1] + 1) for at in (np.argwhere(m[view]) for m in shown)]
            for masks, drawn in zip(shown, self.segmenter.masks(frame.rgb, boxes) if shown else (), strict=True):
                if (drawn & masks[view]).sum() > 0.7 * (drawn | masks[view]).sum():
                    masks[view] = drawn
        return found


@dataclass
class _Named:
    name: str
    score: float
    points: Any


@dataclass
class GroundedSam:
    """Every name is Grounding DINO's. An object that `fitter` finds under that name has its model's shape."""

    grounder: Grounder
    segmenter: Segmenter
    fitter: Detector | None
    kinds: Mapping[str, tuple[str, ...]]
    """For each name that is always looked for."""

    needs_names = True
    """What it finds depends on the `wanted` names."""

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        cloud = Cloud(frames)
        if not len(cloud.points):
            return []
        known = self.fitter.detect(frames) if self.fitter else []
        fitted = [(each, cloud.within(each.masks)) for each in known if each.thing.type != UNKNOWN]
        found, unexplained = list[Detection](), np.ones(len(cloud.points), bool)
        named = self._named(cloud, list(dict.fromkeys([*self.kinds, *wanted])))
        for each in sorted(named, key=lambda each: cloud.points[each.points, 2].min()):
            alike = [
                pair for pair in fitted if pair[0].thing.type == each.name and _shared(pair[1], each.points) > _SAME
            ]
            if alike and unexplained[alike[0][1]].mean() > _SAME:
                found.append(replace(alike[0][0], score=each.score))
                unexplained[alike[0][1]] = False
            elif not alike:
                made = shaped(cloud, each.points, each.name, each.score, found)
                kinds = self.kinds.get(each.name) or usual_kinds(each.name)
                found.append(replace(made, thing=replace(made.thing, kinds=kinds)))
            unexplained[cloud.around(each.points)] = False
        return settled(found + obstacles(cloud, unexplained, found))

    def _named(self, cloud: Cloud, names: list[str]) -> list[_Named]:
        """Each object once, under its surest name in any view."""
        readings = []
        for view, frame in enumerate(cloud.frames):
            boxes = self.grounder.boxes(frame.rgb, names)[:_MAX_BOXES]
            masks = self.segmenter.masks(frame.rgb, [box.corners for box in boxes]) if boxes else []
            for box, mask in zip(boxes, masks, strict=True):
                if (
                    len(points := cloud.under(view, mask)) >= _MIN_POINTS
                    and cloud.masks(points)[view].sum() > 0.2 * mask.sum()
                ):
                    labels = clusters(cloud.points[points], 0.012)  # A mask's edge spills onto what is behind.
                    readings.append(_Named(box.name, box.score, points[labels == np.bincount(labels).argmax()]))
        kept: list[_Named] = []
        for reading in sorted(readings, key=lambda reading: -reading.score):
            same = next((each for each in kept if _shared(cloud.around(each.points), reading.points) > 0.3), None)
            if same is None:
                kept.append(reading)
            elif same.name == reading.name:
                same.points = np.union1d(same.points, reading.points)
        return kept


def _shared(a: Any, b: Any) -> float:
    return len(np.intersect1d(a, b)) / max(min(len(a), len(b)), 1)
