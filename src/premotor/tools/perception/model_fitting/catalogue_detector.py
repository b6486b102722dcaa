"""The detector for known objects: it fits their shapes to the points, and names each fit with DINOv2."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from premotor.core.arrays import Array
from premotor.core.colors import color_indices, color_names, color_shares
from premotor.core.footprints import CONTACT_TOLERANCE, collides, overlap
from premotor.core.geometry import yaw_matrix
from premotor.core.objects.catalogue import catalogue, type_of
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import COLORS, SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.assembly import detect_obstacles, settle_detections
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.model_fitting import dinov2
from premotor.tools.perception.model_fitting.pose_fitting import Fit
from premotor.tools.perception.model_fitting.proposals import Proposal, propose_at, propose_objects
from premotor.tools.perception.model_fitting.reference_views import Reference, is_ruled_out_by_color, load_reference
from premotor.tools.perception.model_fitting.tipped_models import list_tipped_candidates, orient_by_color
from premotor.tools.perception.preprocessing.images import Rgb
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.preprocessing.point_sets import select_voxel_samples

MIN_SIMILARITY = 0.65
"""The cosine similarity to one of a model's rendered views that an object needs, to get the model's name."""

_MAX_VIEWS = 3  # An object is compared in this many of its views, the largest first,
_MIN_VIEW_PIXELS = 20  # as long as they show this much of it.

_MAX_FOREIGN_COLOR_SHARE = 0.35  # The share of an object's pixels that may have colours which its model lacks.
_USUAL_COLOR_SHARE = 0.05  # A colour that has this share in every view of the model
_MIN_USUAL_COLOR_SHARE = 0.005  # must have this share of the object's pixels.

_CONTINUATION_DISTANCE = 0.016  # m. Unexplained points this near to a fit continue its surface,
_OWN_COLOR_SHARE = 0.2  # if they have a colour that covers this share of the fit.
_MAX_CONTINUATION_SHARE = 0.08  # More of them than this share of the fit's points make it a part of something.
_MIN_SUPPORT_DROP = 0.002  # m. A support's bottom is at least this far under the bottom of what it carries.

_WIDTH_SPACING = 0.004  # m. Points are evened out on this grid before a width is measured,
_WIDTH_PERCENTILES = (2, 98)  # between these percentiles.


class CatalogueDetector:
    """A `Detector` that fits known shapes to the points, and names each fit by DINOv2 against rendered views.

    Args:
        models: The types to look for. By default they are the built-in ones.
    """

    def __init__(self, models: Sequence[ObjectType] = ()) -> None:
        self._references = [load_reference(model) for model in models or catalogue().values()]

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Find the known objects. Whatever no model explains is returned as an obstacle."""
        cloud = PointCloud(frames)
        detections, unexplained = self.fit(cloud, np.ones(len(cloud.points), bool), expected)
        return settle_detections(detections + detect_obstacles(cloud, unexplained, detections))

    def fit(
        self, cloud: PointCloud, available: Mask, expected: Sequence[SceneObject] = ()
    ) -> tuple[list[Detection], Mask]:
        """Fit the models to a part of the cloud.

        Args:
            cloud: The points above the table.
            available: For each point, whether it may be used.
            expected: The objects as they were last known. One that is unchanged keeps its name. In noisy depth, one
                that the search misses is also fitted from that pose, so that it does not come and go between looks.

        Returns:
            The objects that a model fits, and for each point whether it is available and still unexplained.
        """
        detections = _name_proposals(
            cloud, self._references, propose_objects(cloud, self._references, available, expected)
        )
        if not cloud.is_exact:
            self._fit_missed(cloud, available, expected, detections)
        unexplained = _reject_doubtful(cloud, available, detections)

        # In real depth, a built-in type is tried on its side only if it has been on the table. Few real things are one.
        present = {obj.type for obj in expected if not obj.hulls}
        models = [
            ref.model for ref in self._references if cloud.is_exact or ref.model.mesh or ref.model.name in present
        ]
        found = [detection.obj for detection in detections.values()]
        if tipped := list_tipped_candidates(cloud, unexplained, models, found):
            detections |= _name_proposals(
                cloud, self._references, propose_objects(cloud, list(map(load_reference, tipped)), unexplained)
            )
            unexplained = _reject_doubtful(cloud, available, detections)
        return list(detections.values()), unexplained

    def _fit_missed(
        self, cloud: PointCloud, available: Mask, expected: Sequence[SceneObject], detections: dict[Proposal, Detection]
    ) -> None:
        """Add each expected object that fits the points which no detection explains."""
        for obj in expected:
            reference = next((reference for reference in self._references if reference.model == type_of(obj)), None)
            if reference is None or any(collides(obj, found.obj) for found in detections.values()):
                continue
            free = available.copy()
            for proposal in detections:
                free[proposal.indices] = False
            if refitted := propose_at(cloud, reference, obj, free):
                detections |= _name_proposals(cloud, self._references, [refitted])


def _reject_doubtful(cloud: PointCloud, available: Mask, detections: dict[Proposal, Detection]) -> Mask:
    """Delete the fits that are only part of something or that float, and return which points are left unexplained."""
    while True:  # Rejecting one fit frees its points, which may cast doubt on another.
        unexplained = available.copy()
        for proposal in detections:
            unexplained[proposal.nearby_indices] = False
        objects = [detection.obj for detection in detections.values()]
        rejected = [
            proposal
            for proposal, detection in detections.items()
            if _is_part_of_larger(cloud, proposal, unexplained) or _lacks_support(cloud, detection.obj, objects)
        ]
        if not rejected:
            return unexplained
        for proposal in rejected:
            del detections[proposal]


def _lacks_support(cloud: PointCloud, obj: SceneObject, fitted: list[SceneObject]) -> bool:
    """Whether a fit in noisy depth stands neither on the table nor on another fit.

    In noisy depth a plain block fits the end of many objects, so such a fit is not believed.
    """
    if cloud.is_exact or obj.bottom <= 2 * CONTACT_TOLERANCE:
        return False
    return not any(overlap(obj, other) and other.bottom < obj.bottom - _MIN_SUPPORT_DROP for other in fitted)


def _is_part_of_larger(cloud: PointCloud, proposal: Proposal, unexplained: Mask) -> bool:
    """Whether the fit's surface continues into unexplained points, as when a plum fits the end of a red drill."""
    fit = proposal.fits[0]
    rest = unexplained & np.isin(cloud.cluster_labels, cloud.cluster_labels[proposal.indices])
    if not fit.reference.model.mesh and rest.any():  # It may well carry something unknown, of another colour.
        rest[rest] = color_shares(cloud.rgb[proposal.indices])[color_indices(cloud.rgb[rest])] > _OWN_COLOR_SHARE
    continuing = (fit.measure_distances(cloud.points[rest]) < _CONTINUATION_DISTANCE).sum()
    return bool(continuing > _MAX_CONTINUATION_SHARE * len(proposal.indices))


@dataclass(frozen=True, eq=False)
class _Sighting:
    """What the frames show of a proposal.

    Attributes:
        masks: One for each frame.
        pixels: The colours under them.
        fits: Those of its fits that have these colours.
        views: The indices of the frames in which to compare it, the one that shows most of it first.
    """

    masks: list[Mask]
    pixels: Rgb
    fits: list[Fit]
    views: list[int]


def _name_proposals(
    cloud: PointCloud, references: Sequence[Reference], proposals: list[Proposal]
) -> dict[Proposal, Detection]:
    """Of the shapes that fit each proposal, choose the one whose views look most like it, if any is similar enough.

    All are compared in their best view, in one batch; then those that are left in their next, and so on.
    """
    sightings = {proposal: _sight(cloud, references, proposal) for proposal in proposals}
    sightings = {proposal: seen for proposal, seen in sightings.items() if seen.fits and seen.views}
    chosen = {proposal: (seen.fits[0], 1.0) for proposal, seen in sightings.items() if proposal.is_unchanged}
    for rank in range(_MAX_VIEWS):
        crops = {
            proposal: dinov2.crop(cloud.frames[seen.views[rank]].rgb, seen.masks[seen.views[rank]])
            for proposal, seen in sightings.items()
            if proposal not in chosen and rank < len(seen.views)
        }
        for proposal, embedding in zip(crops, dinov2.embed(list(crops.values())) if crops else (), strict=True):
            scored = [(fit, float((fit.reference.embeddings @ embedding).max())) for fit in sightings[proposal].fits]
            if (best := max(scored, key=lambda pair: pair[1]))[1] >= MIN_SIMILARITY:
                chosen[proposal] = best

    detections = {}
    for proposal in filter(chosen.__contains__, proposals):
        (fit, score), seen = chosen[proposal], sightings[proposal]
        scale = None if cloud.is_exact else _measure_scale(fit, cloud.points[proposal.nearby_indices])
        obj = _make_colored_object(orient_by_color(cloud, fit), seen.pixels)
        detections[proposal] = Detection(obj, seen.masks, score, scale)
    return detections


def _sight(cloud: PointCloud, references: Sequence[Reference], proposal: Proposal) -> _Sighting:
    masks = cloud.make_masks(proposal.indices)
    by_frame = [frame.rgb.reshape(-1, 3)[np.flatnonzero(mask)] for frame, mask in zip(cloud.frames, masks, strict=True)]
    pixels = np.concatenate(by_frame)
    shares = color_shares(pixels)
    readings = [shares] if cloud.is_exact else [shares, _count_white_as_gray(shares)]

    def has_its_colors(reference: Reference) -> bool:
        if (reference.model.upright or reference.model).mesh:
            return not is_ruled_out_by_color(reference, references, shares)
        return any(_has_colors_of(reference, reading) for reading in readings)

    fits = [fit for fit in proposal.fits if has_its_colors(fit.reference)]
    views = [index for index, own in enumerate(by_frame) if len(own) >= _MIN_VIEW_PIXELS]
    return _Sighting(masks, pixels, fits, sorted(views, key=lambda index: -len(by_frame[index])))


def _measure_scale(fit: Fit, points: Array) -> float:
    """Divide the points' width by the model's, along the model's longer side."""
    measured = _measure_extent((points - fit.position) @ yaw_matrix(fit.yaw))
    modelled = _measure_extent(fit.reference.points)
    return float((measured / modelled)[np.argmax(modelled)])


def _measure_extent(points: Array) -> Array:
    """The points' extent along x and y, without outliers."""
    from_above = points[select_voxel_samples(points * (1, 1, 0), _WIDTH_SPACING), :2]
    return np.ptp(np.percentile(from_above, _WIDTH_PERCENTILES, axis=0), axis=0)


def _count_white_as_gray(shares: Array) -> Array:
    """Under a real light of unknown brightness, a gray object may well look white."""
    gray, white = (list(COLORS).index(name) for name in ("gray", "white"))
    merged = shares.copy()
    merged[gray], merged[white] = shares[gray] + shares[white], 0
    return merged


def _has_colors_of(reference: Reference, shares: Array) -> bool:
    """Whether an object has little of the colours that the model lacks, and some of each that it always shows."""
    usual = reference.colors.min(axis=0) > _USUAL_COLOR_SHARE
    has_few_foreign = shares[reference.foreign_colors].sum() < _MAX_FOREIGN_COLOR_SHARE
    return bool(has_few_foreign and (shares[usual] > _MIN_USUAL_COLOR_SHARE).all())


def _make_colored_object(fit: Fit, pixels: Rgb) -> SceneObject:
    model, colors = fit.reference.model, color_names(pixels)
    if model.colored:  # The type comes in several plain colours.
        colors = colors[:1]
    elif not (model.upright or model).mesh:  # A built-in type's own colour comes first.
        colors = tuple(dict.fromkeys((model.color, *colors)))
    return replace(fit.obj, colors=colors)
