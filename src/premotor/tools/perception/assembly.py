"""Completes a detector's result: builds shapes from points, adds obstacles, and rests each object on its support."""

from dataclasses import replace

import numpy as np

from premotor.core.colors import color_names
from premotor.core.footprints import CONTACT_TOLERANCE, covers, observed_support_height, overlap, support_height
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.preprocessing.masks import Mask
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.preprocessing.point_sets import Indices, cluster_points
from premotor.tools.perception.reconstruction.prisms import build_prism_object

_OBSTACLE_GAP = 0.012  # m. Unexplained points that are nearer to each other form one obstacle.
_MIN_OBSTACLE_POINTS = 30
_MIN_OBSTACLE_HEIGHT = 0.003  # m, beyond the noise margin,
_HEIGHT_PERCENTILE = 80  # measured at this percentile of its points.
_HIDDEN_SUPPORT_SCALE = 0.8  # The width of an assumed support, as a share of the width of what it carries.


def detect_obstacles(cloud: PointCloud, unexplained: Mask, detections: list[Detection]) -> list[Detection]:
    """Build an obstacle around each cluster of points that no named object explains.

    Args:
        cloud: The points above the table.
        unexplained: For each point, whether it belongs to no detection.
        detections: The objects found so far, on which an obstacle may stand.
    """
    indices = np.flatnonzero(unexplained)
    if not len(indices):
        return []
    labels = cluster_points(cloud.points[indices], _OBSTACLE_GAP)
    obstacles = []
    for label in np.flatnonzero(np.bincount(labels) >= _MIN_OBSTACLE_POINTS):
        cluster = indices[labels == label]
        if np.percentile(cloud.points[cluster, 2], _HEIGHT_PERCENTILE) > _MIN_OBSTACLE_HEIGHT + cloud.noise_margin:
            obstacles.append(build_detection(cloud, cluster, UNKNOWN, 0.0, detections))
    return obstacles


def build_detection(
    cloud: PointCloud, indices: Indices, name: str, score: float, supports: list[Detection], foot_percentile: float = 0
) -> Detection:
    """Build an object of upright prisms around some of the cloud's points.

    Args:
        cloud: The points above the table.
        indices: The object's points.
        name: Its type.
        score: The detection's score.
        supports: Objects that it may stand on or in. If none is under it, it stands on the table.
        foot_percentile: The percentile of its heights that is compared with the top of a support.
    """
    points, colors = cloud.points[indices], color_names(cloud.rgb[indices])
    obj = build_prism_object(points, 0.0, UNKNOWN, colors)
    heights = [support_height(support.obj, obj) for support in supports if overlap(obj, support.obj)]
    foot = np.percentile(points[:, 2], foot_percentile)
    bottom = max((height for height in heights if height < foot + CONTACT_TOLERANCE / 2), default=0.0)
    if bottom or name != UNKNOWN:
        obj = build_prism_object(points, bottom, name, colors)
    return Detection(obj, cloud.make_masks(indices), score)


def settle_detections(detections: list[Detection]) -> list[Detection]:
    """Rest each object exactly on what is under it, and return them from the lowest up.

    An object that seems to float must stand on something hidden, so an obstacle is added under it.
    """
    settled: list[Detection] = []
    for detection in sorted(detections, key=lambda detection: detection.obj.bottom):
        obj = detection.obj
        if obj.hulls:  # It was built on its support.
            settled.append(detection)
            continue
        supports = [other.obj for other in settled if covers(obj, other.obj)]
        bottom = max(
            (observed_support_height(other, obj) if other.hulls else support_height(other, obj) for other in supports),
            default=0.0,
        )
        if obj.bottom - bottom > CONTACT_TOLERANCE:
            settled.append(_make_hidden_support(detection, bottom))
            bottom = obj.bottom
        settled.append(replace(detection, obj=obj.resting(obj.x, obj.y, bottom)))
    return settled


def _make_hidden_support(floating: Detection, bottom: float) -> Detection:
    """Make an obstacle that fills the gap from the height `bottom` up to the object."""
    obj = floating.obj
    size = (_HIDDEN_SUPPORT_SCALE * obj.size[0], _HIDDEN_SUPPORT_SCALE * obj.size[1], obj.bottom - bottom)
    support = SceneObject("", UNKNOWN, ("gray",), obj.position, obj.yaw, size).resting(obj.x, obj.y, bottom)
    return Detection(support, [np.zeros_like(mask) for mask in floating.masks], 0.0)
