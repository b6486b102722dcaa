"""What a detector is, and the one that fits known shapes."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, Protocol

import numpy as np

from premotor.core.colors import color_indices, color_names, color_shares
from premotor.core.footprints import TOUCH, covers, level, overlap, seat
from premotor.core.geometry import yaw_matrix
from premotor.core.objects.catalogue import ObjectType, catalogue
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.model_fitting.proposals import Fit, Proposal, propose
from premotor.tools.perception.model_fitting.reference_views import Reference, reference, thin
from premotor.tools.perception.preprocessing.point_cloud import Cloud, clusters
from premotor.tools.perception.reconstruction.prisms import from_points

MIN_SIMILARITY = 0.65
_MAX_FOREIGN_COLOR = 0.35
_MAX_RUN_ON = 0.08
_MIN_UNKNOWN_POINTS = 30


@dataclass(frozen=True, eq=False)
class Detection:
    """An object with no id yet, its mask in each frame, and how like its type's views it looks.

    `scale` is its measured width over its model's, if it was recognised as a known object.
    """

    thing: SceneObject
    masks: list[Any]
    score: float
    scale: float | None = None


class Detector(Protocol):
    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """The objects that the frames show together, each once. An open vocabulary gains the `wanted` names.

        An object of `expected` that the frames confirm may be returned with its id.
        """
        ...


class CatalogueDetector:
    """Fits the known shapes to the points, and names each fit by DINOv2 against rendered views."""

    def __init__(self, models: Sequence[ObjectType] = ()) -> None:
        self._references = [reference(model) for model in models or catalogue().values()]

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """What no shape explains is an obstacle."""
        cloud = Cloud(frames)
        found, unexplained = self.fit(cloud, np.ones(len(cloud.points), bool))
        return settled(found + obstacles(cloud, unexplained, found))

    def fit(self, cloud: Cloud, free: Any) -> tuple[list[Detection], Any]:
        """The objects whose shapes fit the `free` points, and for each point whether it is still unexplained."""
        proposals = propose(cloud, self._references, free)
        named = {proposal: each for proposal in proposals if (each := _name(cloud, proposal))}
        while True:
            unexplained = free.copy()
            for proposal in named:
                unexplained[proposal.fringe] = False
            things = [each.thing for each in named.values()]
            parts = [p for p in named if _is_part(cloud, p, unexplained) or _is_doubtful(cloud, named[p].thing, things)]
            if not parts:
                return list(named.values()), unexplained
            named = {proposal: each for proposal, each in named.items() if proposal not in parts}


def _is_doubtful(cloud: Cloud, thing: SceneObject, fitted: list[SceneObject]) -> bool:
    """In noisy depth, a plain block fits the end of many things. So a fit must stand on the table or on another fit."""
    return (
        not cloud.is_exact
        and thing.bottom > 2 * TOUCH
        and not any(overlap(thing, o) and o.bottom < thing.bottom - 0.002 for o in fitted)
    )


def _is_part(cloud: Cloud, proposal: Proposal, unexplained: Any) -> bool:
    """Whether its surface runs on into points that nothing explains: a plum fits the end of a red drill."""
    fit, rest = proposal.fits[0], unexplained & np.isin(cloud.clumps, cloud.clumps[proposal.points])
    if not fit.reference.model.mesh and rest.any():  # It may well carry something unknown, of another colour.
        rest[rest] = color_shares(cloud.rgb[proposal.points])[color_indices(cloud.rgb[rest])] > 0.2
    return bool((fit.distances(cloud.points[rest]) < 0.016).sum() > _MAX_RUN_ON * len(proposal.points))


def _name(cloud: Cloud, proposal: Proposal) -> Detection | None:
    """Of the shapes that fit, the one whose views look most like the object, if any looks enough like it."""
    masks = cloud.masks(proposal.points)
    pixels = np.concatenate([frame.rgb[mask] for frame, mask in zip(cloud.frames, masks, strict=True)])
    shares = color_shares(pixels)
    fits = [fit for fit in proposal.fits if fit.reference.model.mesh or _colored_like(fit.reference, shares)]
    views = sorted(zip(cloud.frames, masks, strict=True), key=lambda view: -view[1].sum())
    for frame, mask in views[:3]:
        if not fits or mask.sum() < 20:
            break
        vector = dinov2.embed([dinov2.crop(frame.rgb, mask)])[0]
        scores = [float((fit.reference.embeddings @ vector).max()) for fit in fits]
        if max(scores) >= MIN_SIMILARITY:
            best = fits[int(np.argmax(scores))]
            return Detection(
                _thing(best, pixels),
                masks,
                max(scores),
                None if cloud.is_exact else _scale(best, cloud.points[proposal.fringe]),
            )
    return None


def _scale(fit: Fit, points: Any) -> float:
    """How wide the points are against the model, along its longer side."""
    local = (points - fit.position) @ yaw_matrix(fit.yaw)
    shadows = (each[thin(each * (1, 1, 0), 0.004), :2] for each in (local, fit.reference.points))
    seen, true = (np.ptp(np.percentile(each, (2, 98), axis=0), axis=0) for each in shadows)
    return float((seen / true)[np.argmax(true)])


def _colored_like(known: Reference, shares: Any) -> bool:
    """Little of a colour that no view of the type has, and some of each that all its views have."""
    foreign, always = known.colors.max(axis=0) < 0.01, known.colors.min(axis=0) > 0.05
    return bool(shares[foreign].sum() < _MAX_FOREIGN_COLOR and (shares[always] > 0.005).all())


def _thing(fit: Fit, pixels: Any) -> SceneObject:
    model, colors = fit.reference.model, color_names(pixels)
    if not model.colored and not model.mesh:
        colors = tuple(dict.fromkeys((model.color, *colors)))
    return replace(fit.thing, colors=colors[:1] if model.colored else colors)


def obstacles(cloud: Cloud, unexplained: Any, found: list[Detection]) -> list[Detection]:
    """A shape round each clump of points that nothing named explains."""
    rest = np.flatnonzero(unexplained)
    labels = clusters(cloud.points[rest], 0.012) if len(rest) else np.zeros(0, int)
    clumps = (rest[labels == label] for label in np.flatnonzero(np.bincount(labels) >= _MIN_UNKNOWN_POINTS))
    return [
        shaped(cloud, clump, UNKNOWN, 0.0, found)
        for clump in clumps
        if np.percentile(cloud.points[clump, 2], 80) > 0.003 + cloud.slack
    ]


def shaped(cloud: Cloud, indices: Any, name: str, score: float, found: list[Detection]) -> Detection:
    """The object that some points make, standing on the table or on one that was found."""
    points, colors = cloud.points[indices], color_names(cloud.rgb[indices])
    whole = from_points(points, 0.0, UNKNOWN, colors)
    levels = [level(other.thing, whole) for other in found if overlap(whole, other.thing)]
    bottom = max((height for height in levels if height < points[:, 2].min() + TOUCH / 2), default=0.0)
    thing = from_points(points, bottom, name, colors) if bottom or name != UNKNOWN else whole
    return Detection(thing, cloud.masks(indices), score)


def settled(found: list[Detection]) -> list[Detection]:
    """Rest each object exactly on what is under it. Under one that seems to float, something must be hidden."""
    rested: list[Detection] = []
    for detection in sorted(found, key=lambda detection: detection.thing.bottom):
        thing = detection.thing
        if thing.hulls:  # It was built on its support.
            rested.append(detection)
            continue
        under = [other.thing for other in rested if covers(thing, other.thing)]
        bottom = max(((seat if other.hulls else level)(other, thing) for other in under), default=0.0)
        if thing.bottom - bottom > TOUCH:
            size = (0.8 * thing.size[0], 0.8 * thing.size[1], thing.bottom - bottom)
            prop = SceneObject("", UNKNOWN, ("gray",), thing.position, thing.yaw, size).resting(
                thing.x, thing.y, bottom
            )
            rested.append(Detection(prop, [np.zeros_like(mask) for mask in detection.masks], 0.0))
            bottom = thing.bottom
        rested.append(replace(detection, thing=thing.resting(thing.x, thing.y, bottom)))
    return rested
