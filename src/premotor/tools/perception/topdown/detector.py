"""Detects objects in a height map: containers by their rims, and then what stands above them by template matching."""

from collections.abc import Mapping, Sequence

import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.objects.object_type import ObjectType
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import SHAPE, HeightMap
from premotor.robots.interface import Frame
from premotor.tools.perception.interface import Detection
from premotor.tools.perception.preprocessing.masks import Mask, merge_masks
from premotor.tools.perception.topdown.containers import Container, find_bowls, find_boxes_and_trays
from premotor.tools.perception.topdown.hollow_meshes import find_hollow_meshes
from premotor.tools.perception.topdown.pixels import EIGHT_CONNECTED
from premotor.tools.perception.topdown.splitting import MIN_PIXELS, RegionSplitter
from premotor.tools.perception.topdown.templates import MAX_ERROR, TemplateMatcher, describe_region

_MIN_HEIGHT = 0.002  # m. An object's pixels are this far above the table or the empty container,
_MIN_ENCLOSED_HEIGHT = 0.0004  # m. or only this far if others enclose them, as with a small bowl's thin floor.
_MIN_CONTAINER_HEIGHT = 0.001  # m. Lower pixels within a container's outline are the table's.
_WINDOW_MARGIN = 6  # px, around each region.
_MAX_PART_GAP = 12  # px. A thin part of one object, such as a cable, may be lost from the picture for this far.
_DOUBTFUL_ERROR = 0.1  # A match that is worse may be of only a part of an object.


class TopDownDetector:
    """A `Detector` for frames that look straight down. Its masks lie on the height map's grid.

    The UR5e's camera gives frames on that same grid, so for them the masks lie on the frame itself.

    Args:
        types: The object types to look for, by name.
    """

    def __init__(self, types: Mapping[str, ObjectType]) -> None:
        self._matcher = TemplateMatcher(types)
        self._hollow_meshes = [model for model in types.values() if model.mesh and model.floor]

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        """Find the objects and then the containers. Whatever matches no template is returned as an obstacle.

        Of meshes that fit about equally well, one whose name is `wanted` is chosen.
        """
        picture = HeightMap.fuse(frames)
        containers = self._find_containers(picture)
        surface = np.max([np.zeros(SHAPE), *(container.surface for container in containers)], axis=0)
        detections, taken = _detect_objects(self._matcher.preferring(wanted), picture, surface)
        for container in reversed(containers):
            mask = container.outline & ~taken & (picture.height > _MIN_CONTAINER_HEIGHT)
            detections.append(Detection(container.obj, [mask], 1.0))
            taken |= container.outline
        return detections

    def _find_containers(self, picture: HeightMap) -> list[Container]:
        built_in = find_boxes_and_trays(picture) + find_bowls(picture)
        taken = merge_masks([container.outline for container in built_in], np.zeros(SHAPE, bool))
        return [*built_in, *find_hollow_meshes(picture, self._hollow_meshes, taken, self._matcher)]


def _detect_objects(matcher: TemplateMatcher, picture: HeightMap, surface: Array) -> tuple[list[Detection], Mask]:
    """Detect what rises above `surface`, the table and the empty containers. Return its pixels too."""
    raised = picture.height > surface + _MIN_HEIGHT
    raised |= ndimage.binary_fill_holes(raised) & (picture.height > surface + _MIN_ENCLOSED_HEIGHT)
    labels, _ = ndimage.label(ndimage.binary_closing(raised, EIGHT_CONNECTED) | raised, EIGHT_CONNECTED)
    detections, taken = [], np.zeros(SHAPE, bool)
    for label, bounds in enumerate(ndimage.find_objects(labels), 1):
        rows, columns = (slice(max(span.start - _WINDOW_MARGIN, 0), span.stop + _WINDOW_MARGIN) for span in bounds)
        window = rows, columns
        region = (labels[window] == label) & raised[window]
        if region.sum() < MIN_PIXELS:
            continue
        for match in RegionSplitter(matcher, picture, surface, window).split(region):
            mask = np.zeros(SHAPE, bool)
            mask[window] = match.mask
            detections.append(Detection(match.obj, [mask], max(1 - match.error, 0.0)))
        taken[window] |= region
    return _join_parts(matcher, picture, surface, raised, detections), taken


def _join_parts(
    matcher: TemplateMatcher, picture: HeightMap, surface: Array, raised: Mask, detections: list[Detection]
) -> list[Detection]:
    """Replace doubtful detections that lie close together by one, if with the specks among them they match better."""
    doubtful = [detection for detection in detections if detection.score < 1 - _DOUBTFUL_ERROR]
    if not doubtful:
        return detections
    joined = [detection for detection in detections if detection.score >= 1 - _DOUBTFUL_ERROR]
    loose = raised & ~merge_masks([detection.masks[0] for detection in joined], raised)
    labels, count = ndimage.label(ndimage.maximum_filter(loose, _MAX_PART_GAP + 1))
    for group in (loose & (labels == label) for label in range(1, count + 1)):
        parts = [detection for detection in doubtful if (detection.masks[0] & group).any()]
        if parts and ndimage.label(group, EIGHT_CONNECTED)[1] > 1:
            ground = float(surface[group].min())
            obj, error = matcher.match(describe_region(picture, group), picture.rgb[group], ground)
            if error < min(MAX_ERROR, *(1 - part.score for part in parts)):
                parts = [Detection(obj, [group], 1 - error)]
        joined += [part for part in parts if all(part is not other for other in joined)]
    return joined
