"""The default detector. It fits the models that it has, and segments, shapes and names everything else."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely

from premotor.core.arrays import Array
from premotor.core.footprints import footprint
from premotor.core.geometry import convex_outline
from premotor.core.objects.catalogue import ObjectType, type_of
from premotor.core.objects.library import Entry
from premotor.core.scene import BOUNDS, UNKNOWN, SceneObject
from premotor.robots.interface import Frame
from premotor.tools.perception.detector import CatalogueDetector, Detection, obstacles, settled
from premotor.tools.perception.naming import matching
from premotor.tools.perception.naming.colors import color_words, white_point
from premotor.tools.perception.naming.known_objects import KnownObjects
from premotor.tools.perception.naming.recognition import Recognized, appearances, recognize
from premotor.tools.perception.preprocessing.masks import Mask, dilated, eroded, union
from premotor.tools.perception.preprocessing.point_cloud import Cloud
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.reconstruction.completion import clear_of, from_pieces, shape_from_points
from premotor.tools.perception.reconstruction.registration import mask_of, register, with_surface
from premotor.tools.perception.segmentation.candidates import Segment
from premotor.tools.perception.segmentation.fusion import Instance, fuse, with_unmasked_sides
from premotor.tools.perception.segmentation.prompting import segment

UNMEASURED = 0.03
"""The uncertainty, in metres, of an object on which the sensor gave no depth. The hand has no grasp for it."""

_MAX_SIZE = (0.6, 0.6, 0.45)
"""Anything larger is furniture, in metres."""
_MIN_LENGTH = 0.012
_OVERHEAD = 0.15
"""What is this far above anything that could carry it hangs over the table, as an arm or a lamp does."""
_MAX_GAP = 0.03


class OpenDetector:
    """Needs no mesh, photo or list of names. Where the models explain every point, SAM and SigLIP are not loaded."""

    def __init__(self, models: Mapping[str, ObjectType], photographed: Sequence[Entry] = ()) -> None:
        self._fitter = CatalogueDetector(list(models.values())) if models else None
        self._known = KnownObjects([model for model in models.values() if model.mesh], photographed)

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        cloud = Cloud(frames)
        tracked = _tracked(cloud, expected)
        fitted, unexplained = self._fitted(cloud, tracked)
        if cloud.is_exact and not tracked:
            rest = obstacles(cloud, unexplained, fitted)
            if all(each.thing.is_speck for each in rest):
                return settled(fitted + rest)
        explained = [
            union([mask, *(_with_fringe(each.masks[view.index], view) for each in tracked)], mask)
            for view, mask in zip(cloud.views, cloud.masks(np.flatnonzero(~unexplained)), strict=True)
        ]
        segments = [each for view in cloud.views for each in segment(view, explained[view.index])]
        instances = with_unmasked_sides(fuse(segments), cloud.views, explained)
        found = self._with_shapes(cloud, instances, tracked + fitted)
        missed = [_as_instance(cloud, clump) for clump in _leftovers(cloud, unexplained, found)]
        found = settled(self._with_shapes(cloud, missed, found))
        if any(each.thing.appearance for each in found):  # A phrase must be able to prefer a fitted object.
            found = with_appearances(cloud.frames, found)
        return found + (_leftovers(cloud, unexplained, found) if missed else [])

    def _with_shapes(self, cloud: Cloud, instances: list[Instance], found: list[Detection]) -> list[Detection]:
        """The objects found so far, and these too. Each is built on what is under it, so the lowest come first."""
        found = list(found)
        for each in sorted(recognize(cloud.frames, instances), key=lambda each: _foot(each.instance)):
            if detection := self._shaped(cloud, each, [other.thing for other in found]):
                found.append(detection)
        return found

    def _fitted(self, cloud: Cloud, tracked: list[Detection]) -> tuple[list[Detection], Mask]:
        """The objects that a model fits, and which points neither they nor the tracked objects explain."""
        free = np.ones(len(cloud.points), bool)
        for each in tracked:
            free[cloud.within(each.masks)] = False
        return self._fitter.fit(cloud, free) if self._fitter else ([], free)

    def _shaped(self, cloud: Cloud, seen: Recognized, others: list[SceneObject]) -> Detection | None:
        instance, noise = seen.instance, max(view.noise for view in cloud.views)
        if len(instance.points):
            bottom = _support_height(instance.points, others)
            if _foot(instance) > bottom + _OVERHEAD and _hangs(instance.points, bottom, cloud):
                return None
            thing = clear_of(shape_from_points(instance.points, bottom, noise, cloud.seen_through), others)
            thing = with_surface(thing, instance.points, cloud.views)
        else:
            thing = _from_silhouette(instance)
        if max(thing.size[:2]) < _MIN_LENGTH or not cloud.views[0].is_over_table(np.array([thing.position]), 0.03)[0]:
            return None
        masks = [instance.masks.get(view.index, np.zeros_like(view.table)) for view in cloud.views]
        pixels = np.concatenate([frame.rgb[mask] for frame, mask in zip(cloud.frames, masks, strict=True)])
        thing = replace(thing, colors=color_words(pixels, white_point(cloud.frames[0].rgb)))
        if any(np.greater(thing.size, _MAX_SIZE)):
            return Detection(replace(thing, type=UNKNOWN), masks, 0.0) if _is_in_bounds(thing) else None
        thing = matching.with_best_name(replace(thing, appearance=matching.encode(seen.vector)))
        return self._known.with_known_name(Detection(thing, masks, seen.logit), cloud.frames)


def _tracked(cloud: Cloud, expected: Sequence[SceneObject]) -> list[Detection]:
    confirmed = filter(None, (register(thing, cloud.views) for thing in expected if thing.surface))
    return [Detection(thing, [mask_of(thing, view) for view in cloud.views], 1.0) for thing in confirmed]


def _with_fringe(mask: Mask, view: TableView) -> Mask:
    """A tracked object's pixels, with the holes and the flying pixels round them."""
    return mask | (dilated(mask, 10) & ~(view.raised & view.smooth))


def _foot(instance: Instance) -> float:
    """Its lowest height, less a little for a wide object, so that a bowl comes before what lies in it."""
    if not len(points := instance.points):
        return 0.0
    return float(np.percentile(points[:, 2], 3) - 0.1 * np.ptp(points[:, :2], axis=0).min())


def _support_height(points: Array, others: list[SceneObject]) -> float:
    """The height of the container's floor or the object's top that the points stand on; 0 for the table."""
    foot, top = np.percentile(points[:, 2], (3, 97))
    middle = convex_outline(points[points[:, 2] < foot + 0.6 * (top - foot) + 0.003]).centroid
    heights, length = [0.0], np.ptp(points[:, :2], axis=0).max()
    for other in (other for other in others if footprint(other).contains(middle)):
        floor = type_of(other).floor
        # From above, the lower half of a round thing is out of sight.
        in_opening = length < min(other.size[:2]) and foot < other.top + length / 2
        if floor is not None and (foot < other.top + 0.005 or in_opening) and top > other.bottom + floor:
            heights.append(other.bottom + floor)
        elif other.top - 0.012 < foot < other.top + max(_MAX_GAP, 0.5 * (top - other.top)) and top > other.top + 0.004:
            heights.append(other.top)
    return max(heights)


def _hangs(points: Array, bottom: float, cloud: Cloud) -> bool:
    """Whether the cameras saw empty space between the lowest points and what is under them."""
    lowest = points[np.argsort(points[:, 2])[:20]]
    return bool(cloud.seen_through(np.c_[lowest[:, :2], (lowest[:, 2] + bottom) / 2]).mean() > 0.6)


def _from_silhouette(instance: Instance) -> SceneObject:
    """An object that gave no depth: all the table that it hides, as high as it could be if it stood upright."""
    seen = max(instance.segments, key=lambda each: each.area)
    shadow, eye = seen.view.on_plane[seen.mask], seen.view.frame.pose[:3, 3]
    distances = np.linalg.norm(shadow[:, :2] - eye[:2], axis=1)
    height = float(np.clip(eye[2] * (1 - distances.min() / distances.max()), 0.01, 0.25))
    corners = shapely.get_coordinates(convex_outline(shadow).simplify(0.001))
    return from_pieces([np.concatenate([np.c_[corners, np.full(len(corners), z)] for z in (0, height)])], UNMEASURED)


def _is_in_bounds(thing: SceneObject) -> bool:
    return bool(footprint(thing).intersects(shapely.box(BOUNDS.x[0], BOUNDS.y[0], BOUNDS.x[1], BOUNDS.y[1])))


def with_appearances(frames: Sequence[Frame], found: list[Detection]) -> list[Detection]:
    """The detections, with an appearance for each object that shows in some view."""
    lacking = [each for each in found if not each.thing.appearance and each.thing.type != UNKNOWN]
    lacking = [each for each in lacking if any(mask.any() for mask in each.masks)]
    vectors = dict(zip(lacking, appearances(frames, [dict(enumerate(each.masks)) for each in lacking]), strict=True))
    return [
        replace(each, thing=replace(each.thing, appearance=matching.encode(vectors[each]))) if each in vectors else each
        for each in found
    ]


def _leftovers(cloud: Cloud, unexplained: Mask, found: list[Detection]) -> list[Detection]:
    """Obstacles round the solid clumps within reach that no mask took, so that the twin lacks nothing."""
    left = unexplained & (cloud.points[:, 2] > 0.02 + cloud.slack)
    for each in found:
        masked = np.zeros_like(left)
        masked[cloud.within([dilated(mask, 6) for mask in each.masks])] = True
        near, beside = (
            shapely.contains_xy(footprint(each.thing).buffer(gap), *cloud.points[:, :2].T) for gap in (0.07, 0.012)
        )
        left &= ~(masked & near) & ~(beside & (cloud.points[:, 2] < each.thing.top + 0.012))
    clumps = [each for each in obstacles(cloud, left, found) if _is_in_bounds(each.thing) and not each.thing.is_speck]
    return [each for each in clumps if _is_solid(cloud, each)]


def _as_instance(cloud: Cloud, clump: Detection) -> Instance:
    """A clump that SAM missed, with masks from the depth alone."""
    masks = [eroded(dilated(mask, 2), 2) for mask in clump.masks]
    return Instance(
        tuple(Segment(view, mask, 0.0) for view, mask in zip(cloud.views, masks, strict=True) if mask.any())
    )


def _is_solid(cloud: Cloud, clump: Detection) -> bool:
    """Whether it is a surface that stands on the table, and not the streak that a sensor draws behind an edge."""
    views = [(view, mask) for view, mask in zip(cloud.views, clump.masks, strict=True) if mask.any()]
    reliable = sum(int((view.smooth & view.unlike_table)[mask].sum()) for view, mask in views)
    points = cloud.points[cloud.within(clump.masks)]
    is_large = reliable > 250 or sum(int(view.smooth[mask].sum()) for view, mask in views) > 2500
    return is_large and not (points[:, 2].min() > _OVERHEAD and _hangs(points, 0.0, cloud))
