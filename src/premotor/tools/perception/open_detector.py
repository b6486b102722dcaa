"""The default detector for RGB-D frames. It fits the models that it has, and reconstructs everything else."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

import numpy as np
import shapely
from scipy.spatial import KDTree

from premotor.core.footprints import cavity_footprints, covers, footprint, observed_support_height
from premotor.core.geometry import convex_outline
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.entry import ObjectEntry
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.core.work_area import active_area
from premotor.robots.interface import Frame
from premotor.tools.perception.assembly import detect_obstacles, settle_detections
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.model_fitting.catalogue_detector import CatalogueDetector
from premotor.tools.perception.naming import appearance, siglip
from premotor.tools.perception.naming.colors import estimate_white_point, name_colors
from premotor.tools.perception.naming.known_objects import KnownObjects
from premotor.tools.perception.naming.recognition import Recognized, recognize
from premotor.tools.perception.preprocessing.masks import Mask, close_mask, dilate, fill_convex_hull, merge_masks
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.preprocessing.tabletop import TableView
from premotor.tools.perception.reconstruction.bins import BIN, find_bins
from premotor.tools.perception.reconstruction.completion import build_hull_object, reconstruct_shape, trim_against
from premotor.tools.perception.reconstruction.registration import (
    STRAY_SPACING,
    attach_surface,
    compute_object_mask,
    find_stray_points,
    register_object,
)
from premotor.tools.perception.reconstruction.support import OVERHEAD_CLEARANCE, find_support_height, hangs_in_air
from premotor.tools.perception.segmentation.candidates import Segment
from premotor.tools.perception.segmentation.fusion import add_unmasked_sides, fuse_segments
from premotor.tools.perception.segmentation.instances import Instance
from premotor.tools.perception.segmentation.prompting import segment_view

NO_DEPTH_UNCERTAINTY = 0.03
"""The uncertainty, in metres, of an object on which the sensor gave no depth. The hand has no grasp for it."""

# Lengths are in metres.
_MAX_SIZE = (0.6, 0.6, 0.45)  # Anything larger is furniture.
_MIN_LENGTH = 0.012
_MAX_OVERHANG = 0.03  # An object's centre may lie this far beyond the table's visible edge.
_TRACKED_FRINGE = 10  # px. Holes and flying pixels this near to a tracked object are its own.
_MIN_STRAY_SHARE = 0.7  # So is an instance with this share near to its stray points:
_STRAY_REACH_RATIO, _STRAY_REACH_RANGE = 2, (0.008, 0.022)  # within so many times their spacing, clipped to this range.
_MAX_FLOOR_ERROR = 0.012  # A soft or uneven floor may carry something this far above its measured height.
_BIN_WALL_MARGIN = 0.008
_FLOOR_TOLERANCE = 0.002
_FLOOR_COLOR_TOLERANCE = 25  # Out of 255, from the nearest shade of the container's colour.
_WIDTH_ALLOWANCE = 0.1  # A wide object counts as lower by this share of its width.
_SILHOUETTE_HEIGHTS = (0.01, 0.25)  # The least and the greatest height given to an object with no depth.
_SILHOUETTE_TOLERANCE = 0.001

# Clusters that no mask took.
_MIN_LEFTOVER_HEIGHT = 0.02
_MASK_FRINGE, _MASK_FRINGE_REACH = 6, 0.07  # Points within so many pixels of a mask, and this near, are its object's.
_OBJECT_MARGIN = 0.012  # So are all the points this near to its shape.
_MIN_DISTINCT_PIXELS, _MIN_SMOOTH_PIXELS = 250, 2500  # The smooth area that it needs: unlike the table, or in all.


class OpenDetector:
    """A `Detector` that needs no mesh, photo or list of names.

    It works in five stages, each on the points that the earlier ones left unexplained:

    1. Expected objects are registered by their stored surfaces.
    2. Known models are fitted. If they explain all of a noise-free scene, SAM and SigLIP are never loaded.
    3. Large or divided bins are found by their walls.
    4. SAM segments the rest, SigLIP names each object, and its shape is reconstructed from its points.
    5. Clusters that SAM missed are treated likewise, with masks from the depth. What is left becomes an obstacle.

    Args:
        models: The types whose shapes are known, by name. It may be empty.
        photographed: The user's objects that are known from photos.
    """

    def __init__(self, models: Mapping[str, ObjectType], photographed: Sequence[ObjectEntry] = ()) -> None:
        self._model_detector = CatalogueDetector(list(models.values())) if models else None
        self._known = KnownObjects([model for model in models.values() if model.mesh], photographed)

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Find all objects on the table. `wanted` is ignored, since phrases are matched to appearances afterwards."""
        cloud = PointCloud(frames)
        tracked = _track_expected(cloud, expected)
        fitted, unexplained = self._fit_models(cloud, tracked, expected)
        if cloud.is_exact and not tracked:
            obstacles = detect_obstacles(cloud, unexplained, fitted)
            if all(obstacle.obj.is_speck for obstacle in obstacles):
                return settle_detections(fitted + obstacles)

        siglip.unload_text_model()  # Segmentation is when a run takes the most memory.
        bins = _detect_bins(cloud, tracked + fitted)
        tracked += bins
        for detection in bins:
            unexplained[cloud.select_by_masks(detection.masks)] = False
        explained = _mask_explained_pixels(cloud, unexplained, tracked)
        explained = [
            mask | _mask_floors(view, fitted + bins) for view, mask in zip(cloud.views, explained, strict=True)
        ]
        segments = [segment for view in cloud.views for segment in segment_view(view, explained[view.index])]
        instances = add_unmasked_sides(fuse_segments(segments), cloud.views, explained)
        detections = self._add_instances(cloud, _drop_parts_of_tracked(instances, tracked), tracked + fitted)

        missed = [_make_instance(cloud, leftover) for leftover in _find_leftovers(cloud, unexplained, detections)]
        detections = settle_detections(self._add_instances(cloud, missed, detections))
        if any(detection.obj.appearance for detection in detections):
            detections = add_appearances(cloud.frames, detections)  # A phrase must be able to prefer a fitted object.
        if missed:
            detections = detections + _find_leftovers(cloud, unexplained, detections)
        return detections

    def _fit_models(
        self, cloud: PointCloud, tracked: list[Detection], expected: Sequence[SceneObject]
    ) -> tuple[list[Detection], Mask]:
        """Return the objects that a model fits, and which points neither they nor the tracked objects explain."""
        available = np.ones(len(cloud.points), bool)
        for detection in tracked:
            available[cloud.select_by_masks(detection.masks)] = False
            if len(strays := find_stray_points(detection.obj)):
                available &= np.isinf(KDTree(strays).query(cloud.points, distance_upper_bound=STRAY_SPACING)[0])
        if not self._model_detector:
            return [], available
        fitted, unexplained = self._model_detector.fit(cloud, available, expected)
        objects = [detection.obj for detection in tracked + fitted]
        for detection in [detection for detection in fitted if _floats_in_container(detection.obj, objects)]:
            fitted.remove(detection)
            unexplained[cloud.select_by_masks(detection.masks)] = True
        return fitted, unexplained & available

    def _add_instances(self, cloud: PointCloud, instances: list[Instance], found: list[Detection]) -> list[Detection]:
        """Return the objects found so far, and these too. Each is built on what is under it, so the lowest go first."""
        detections = list(found)
        for recognized in sorted(recognize(cloud.frames, instances), key=lambda r: _estimate_foot(r.instance)):
            if detection := self._make_detection(cloud, recognized, [other.obj for other in detections]):
                detections.append(detection)
        return detections

    def _make_detection(self, cloud: PointCloud, recognized: Recognized, others: list[SceneObject]) -> Detection | None:
        """Give an instance its shape, colours and name. Return None if it is no object on the table."""
        instance = recognized.instance
        obj = _reconstruct(cloud, instance, others)
        if obj is None or max(obj.size[:2]) < _MIN_LENGTH:
            return None
        if not cloud.views[0].is_over_table(np.array([obj.position]), _MAX_OVERHANG)[0]:
            return None
        masks = [instance.masks.get(view.index, np.zeros_like(view.table)) for view in cloud.views]
        obj = replace(obj, colors=_name_colors(cloud, masks))
        if any(np.greater(obj.size, _MAX_SIZE)):
            return Detection(replace(obj, type=UNKNOWN), masks, 0.0) if _is_in_bounds(obj) else None
        obj = appearance.assign_best_name(replace(obj, appearance=appearance.encode(recognized.embedding)))
        return self._known.apply_known_name(Detection(obj, masks, recognized.logit), cloud.frames)


def add_appearances(frames: Sequence[Frame], detections: list[Detection]) -> list[Detection]:
    """Return the detections with a SigLIP embedding for each named object that lacks one and shows in some frame."""
    lacking = [
        detection
        for detection in detections
        if not detection.obj.appearance and detection.obj.type != UNKNOWN and any(map(np.any, detection.masks))
    ]
    embeddings = appearance.embed_objects(frames, [dict(enumerate(detection.masks)) for detection in lacking])
    updated = {
        detection: replace(detection, obj=replace(detection.obj, appearance=appearance.encode(embedding)))
        for detection, embedding in zip(lacking, embeddings, strict=True)
    }
    return [updated.get(detection, detection) for detection in detections]


def _track_expected(cloud: PointCloud, expected: Sequence[SceneObject]) -> list[Detection]:
    confirmed = filter(None, (register_object(obj, cloud.views) for obj in expected if obj.surface))
    return [Detection(obj, [compute_object_mask(obj, view) for view in cloud.views], 1.0) for obj in confirmed]


def _detect_bins(cloud: PointCloud, found: list[Detection]) -> list[Detection]:
    """Find and name the large or divided bins. Their masks leave out the floor, where something flat may lie."""
    detections = []
    for obj in find_bins(cloud.views, [detection.obj for detection in found]):
        floor = shapely.union_all(cavity_footprints(obj)).buffer(-_BIN_WALL_MARGIN)
        masks = [compute_object_mask(obj, view) for view in cloud.views]
        for mask, view in zip(masks, cloud.views, strict=True):
            mask[mask] = ~shapely.contains_xy(floor, *view.points[mask, :2].T)
        (embedding,) = appearance.embed_objects(cloud.frames, [dict(enumerate(map(fill_convex_hull, masks)))])
        obj = replace(obj, colors=_name_colors(cloud, masks), appearance=appearance.encode(embedding))
        detections.append(Detection(appearance.assign_name(obj, BIN), masks, 1.0))
    return detections


def _name_colors(cloud: PointCloud, masks: list[Mask]) -> tuple[str, ...]:
    pixels = np.concatenate([frame.rgb[mask] for frame, mask in zip(cloud.frames, masks, strict=True)])
    return name_colors(pixels, estimate_white_point(cloud.frames[0].rgb))


def _floats_in_container(obj: SceneObject, others: list[SceneObject]) -> bool:
    """Whether a fitted model has no support inside a container, as when it was fitted to a fold in the lining."""
    under = [other for other in others if other is not obj and covers(obj, other)]
    if not any(other.hulls and type_of(other).floor is not None and obj.bottom < other.top for other in under):
        return False
    return obj.bottom - max(observed_support_height(other, obj) for other in under) > _MAX_FLOOR_ERROR


def _drop_parts_of_tracked(instances: list[Instance], tracked: list[Detection]) -> list[Instance]:
    """Leave out what was a part of a tracked object when that was measured, although its shape does not cover it."""
    strays = np.array([point for detection in tracked for point in find_stray_points(detection.obj)])
    if not len(strays):
        return instances
    tree = KDTree(strays)
    spacing = np.median(tree.query(strays, 2)[0][:, 1])
    reach = np.clip(_STRAY_REACH_RATIO * spacing, *_STRAY_REACH_RANGE)
    return [
        instance
        for instance in instances
        if not len(instance.points) or (tree.query(instance.points)[0] < reach).mean() < _MIN_STRAY_SHARE
    ]


def _mask_explained_pixels(cloud: PointCloud, unexplained: Mask, tracked: list[Detection]) -> list[Mask]:
    """For each view, select the pixels of the explained points, and the unreliable pixels around tracked objects."""
    explained = []
    for view, point_mask in zip(cloud.views, cloud.make_masks(np.flatnonzero(~unexplained)), strict=True):
        masks, is_reliable = [point_mask], view.raised & (view.smooth | cloud.is_exact)
        for detection in tracked:
            mask = detection.masks[view.index]
            masks.append(mask | (dilate(mask, _TRACKED_FRINGE) & ~is_reliable))
        explained.append(merge_masks(masks, point_mask))
    return explained


def _mask_floors(view: TableView, fitted: list[Detection]) -> Mask:
    """Select the floors of the fitted containers, by their height and their colour.

    Noise hides a thin floor from the depth, and its colour alone would make it a flat object of its own.
    """
    floors = np.zeros_like(view.table)
    for detection in fitted:
        obj, own_pixels = detection.obj, detection.masks[view.index]
        if (floor := type_of(obj).floor) is None or not own_pixels.any():
            continue
        is_low = ~view.valid | (view.points[..., 2] < obj.bottom + floor + _FLOOR_TOLERANCE + 2 * view.noise)
        is_inside = shapely.contains_xy(footprint(obj), view.on_plane[..., 0], view.on_plane[..., 1])
        candidates = is_low & is_inside
        color = np.median(view.frame.rgb[own_pixels], axis=0)
        pixels = view.frame.rgb[candidates].astype(float)
        shading = (pixels @ color / (color @ color))[:, None]
        candidates[candidates] = np.linalg.norm(pixels - shading * color, axis=1) < _FLOOR_COLOR_TOLERANCE
        floors |= candidates
    return floors


def _estimate_foot(instance: Instance) -> float:
    """Return its lowest height, less a little for a wide object, so that a bowl comes before what lies in it."""
    points = instance.points
    if not len(points):
        return 0.0
    return float(np.percentile(points[:, 2], 3) - _WIDTH_ALLOWANCE * np.ptp(points[:, :2], axis=0).min())


def _reconstruct(cloud: PointCloud, instance: Instance, others: list[SceneObject]) -> SceneObject | None:
    """Build an instance's shape on its support. Return None if it hangs over the table."""
    points = instance.points
    if not len(points):
        return _reconstruct_from_silhouette(instance)
    bottom = find_support_height(points, others)
    if _estimate_foot(instance) > bottom + OVERHEAD_CLEARANCE and hangs_in_air(points, bottom, cloud.is_free_space):
        return None
    noise = max(view.noise for view in cloud.views)
    obj = trim_against(reconstruct_shape(points, bottom, noise, cloud.is_free_space), others)
    return attach_surface(obj, points, cloud.views)


def _reconstruct_from_silhouette(instance: Instance) -> SceneObject:
    """Bound an object that gave no depth: all the table that it hides, as high as it could be if it stood upright."""
    segment = max(instance.segments, key=lambda segment: segment.area)
    hidden, eye = segment.view.on_plane[segment.mask], segment.view.frame.pose[:3, 3]
    distances = np.linalg.norm(hidden[:, :2] - eye[:2], axis=1)
    height = float(np.clip(eye[2] * (1 - distances.min() / distances.max()), *_SILHOUETTE_HEIGHTS))
    outline = shapely.get_coordinates(convex_outline(hidden).simplify(_SILHOUETTE_TOLERANCE))
    corners = np.concatenate([np.c_[outline, np.full(len(outline), z)] for z in (0, height)])
    return build_hull_object([corners], NO_DEPTH_UNCERTAINTY)


def _is_in_bounds(obj: SceneObject) -> bool:
    return bool(footprint(obj).intersects(shapely.box(*active_area().bounds.corners)))


def _find_leftovers(cloud: PointCloud, unexplained: Mask, detections: list[Detection]) -> list[Detection]:
    """Make obstacles of the solid clusters within reach that no mask took, so that the twin lacks nothing."""
    x, y, z = cloud.points.T
    remaining = unexplained & (z > _MIN_LEFTOVER_HEIGHT + cloud.noise_margin)
    for detection in detections:
        outline = footprint(detection.obj)
        in_mask = np.zeros_like(remaining)
        in_mask[cloud.select_by_masks([dilate(mask, _MASK_FRINGE) for mask in detection.masks])] = True
        in_mask &= shapely.contains_xy(outline.buffer(_MASK_FRINGE_REACH), x, y)
        in_shape = shapely.contains_xy(outline.buffer(_OBJECT_MARGIN), x, y) & (z < detection.obj.top + _OBJECT_MARGIN)
        remaining &= ~in_mask & ~in_shape
    return [
        obstacle
        for obstacle in detect_obstacles(cloud, remaining, detections)
        if _is_in_bounds(obstacle.obj) and not obstacle.obj.is_speck and _is_solid(cloud, obstacle)
    ]


def _make_instance(cloud: PointCloud, leftover: Detection) -> Instance:
    """Make an instance of a cluster that SAM missed, with masks from the depth alone."""
    masks = [close_mask(mask, 2) for mask in leftover.masks]
    segments = [Segment(view, mask, 0.0) for view, mask in zip(cloud.views, masks, strict=True) if mask.any()]
    return Instance(tuple(segments))


def _is_solid(cloud: PointCloud, leftover: Detection) -> bool:
    """Whether it is a surface that stands on the table, and not the streak that a sensor draws behind an edge."""
    views = [(view, mask) for view, mask in zip(cloud.views, leftover.masks, strict=True) if mask.any()]
    distinct_pixels = sum(int((view.smooth & view.unlike_table)[mask].sum()) for view, mask in views)
    smooth_pixels = sum(int(view.smooth[mask].sum()) for view, mask in views)
    if distinct_pixels <= _MIN_DISTINCT_PIXELS and smooth_pixels <= _MIN_SMOOTH_PIXELS:
        return False
    points = cloud.points[cloud.select_by_masks(leftover.masks)]
    return not (points[:, 2].min() > OVERHEAD_CLEARANCE and hangs_in_air(points, 0.0, cloud.is_free_space))
