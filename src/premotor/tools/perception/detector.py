"""Detectors turn frames into objects. The default one names shapes that it fitted by DINOv2."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from premotor.envs.catalogue import ObjectType, catalogue
from premotor.envs.footprints import TOUCH, covers, level, overlap
from premotor.robot import Frame
from premotor.scene import UNKNOWN, SceneObject
from premotor.tools.perception import appearance
from premotor.tools.perception.cloud import Cloud, clusters
from premotor.tools.perception.proposals import Fit, Proposal, propose, rectangle
from premotor.tools.perception.references import Reference, reference

MIN_SIMILARITY = 0.65
_MAX_FOREIGN_COLOR = 0.35
_MIN_UNKNOWN_POINTS = 30


@dataclass(frozen=True, eq=False)
class Detection:
    """An object with no id yet, its mask in each frame, and how like its type's views it looks."""

    thing: SceneObject
    masks: list[Any]
    score: float


class Detector(Protocol):
    def detect(self, frames: Sequence[Frame]) -> list[Detection]:
        """The objects that the frames show together, each once."""
        ...


class CatalogueDetector:
    """Proposes objects from depth and colour, and names them by DINOv2 against rendered views of the catalogue."""

    def __init__(self, models: Sequence[ObjectType] = ()) -> None:
        self._references = [reference(model) for model in models or catalogue().values()]

    def detect(self, frames: Sequence[Frame]) -> list[Detection]:
        cloud = Cloud(frames)
        if not len(cloud.points):
            return []
        found, unexplained = [], np.ones(len(cloud.points), bool)
        for proposal in propose(cloud, self._references):
            if detection := _name(cloud, proposal):
                found.append(detection)
                unexplained[proposal.fringe] = False
        return _settle(found + _obstacles(cloud, unexplained, found))


def _name(cloud: Cloud, proposal: Proposal) -> Detection | None:
    """Of the shapes that fit, the one whose views look most like the object, if any looks enough like it."""
    masks = cloud.masks(proposal.points)
    pixels = np.concatenate([frame.rgb[mask] for frame, mask in zip(cloud.frames, masks, strict=True)])
    shares = appearance.color_shares(pixels)
    fits = [fit for fit in proposal.fits if _colored_like(fit.reference, shares)]
    views = sorted(zip(cloud.frames, masks, strict=True), key=lambda view: -view[1].sum())
    for frame, mask in views[:3]:
        if not fits or mask.sum() < 20:
            break
        vector = appearance.embed([appearance.crop(frame.rgb, mask)])[0]
        scores = [float((fit.reference.embeddings @ vector).max()) for fit in fits]
        if max(scores) >= MIN_SIMILARITY:
            return Detection(_thing(fits[int(np.argmax(scores))], pixels), masks, max(scores))
    return None


def _colored_like(known: Reference, shares: Any) -> bool:
    """Little of a colour that no view of the type has, and some of each that all its views have."""
    foreign, always = known.colors.max(axis=0) < 0.01, known.colors.min(axis=0) > 0.05
    return bool(shares[foreign].sum() < _MAX_FOREIGN_COLOR and (shares[always] > 0.005).all())


def _thing(fit: Fit, pixels: Any) -> SceneObject:
    model, colors = fit.reference.model, appearance.color_names(pixels)
    if not model.colored:
        colors = tuple(dict.fromkeys((model.color, *colors)))
    return replace(fit.thing, colors=colors[:1] if model.colored else colors)


def _obstacles(cloud: Cloud, unexplained: Any, found: list[Detection]) -> list[Detection]:
    """A box round each clump of points that nothing named explains."""
    rest = np.flatnonzero(unexplained)
    labels = clusters(cloud.points[rest], 0.012) if len(rest) else np.zeros(0, int)
    obstacles = []
    for label in np.flatnonzero(np.bincount(labels) >= _MIN_UNKNOWN_POINTS):
        indices = rest[labels == label]
        points = cloud.points[indices]
        (x, y), sides, yaw = rectangle(points)
        top, lowest = float(points[:, 2].max()), float(points[:, 2].min())
        size = (max(float(sides[0]), 0.01), max(float(sides[1]), 0.01), top)
        box = SceneObject(
            "", UNKNOWN, appearance.color_names(cloud.rgb[indices]), (float(x), float(y), top / 2), yaw, size
        )
        levels = [level(other.thing, box) for other in found if overlap(box, other.thing)]
        bottom = max((height for height in levels if height < lowest + TOUCH / 2), default=0.0)
        box = replace(box, size=(*size[:2], max(top - bottom, 0.004))).resting(x, y, bottom)
        obstacles.append(Detection(box, cloud.masks(indices), 0.0))
    return obstacles


def _settle(found: list[Detection]) -> list[Detection]:
    """Rest each object exactly on what is under it. Under one that seems to float, something must be hidden."""
    settled: list[Detection] = []
    for detection in sorted(found, key=lambda detection: detection.thing.bottom):
        thing = detection.thing
        under = [other.thing for other in settled if covers(thing, other.thing)]
        bottom = max((level(other, thing) for other in under), default=0.0)
        if thing.bottom - bottom > TOUCH:
            size = (0.8 * thing.size[0], 0.8 * thing.size[1], thing.bottom - bottom)
            prop = SceneObject("", UNKNOWN, ("gray",), thing.position, thing.yaw, size).resting(
                thing.x, thing.y, bottom
            )
            settled.append(Detection(prop, [np.zeros_like(mask) for mask in detection.masks], 0.0))
            bottom = thing.bottom
        settled.append(replace(detection, thing=thing.resting(thing.x, thing.y, bottom)))
    return settled
