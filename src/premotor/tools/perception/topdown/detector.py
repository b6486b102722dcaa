"""Finds containers by their rims, cuts what stands above them into objects, and names those against rendered views."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from scipy import ndimage

from premotor.core.colors import color_names
from premotor.core.objects.catalogue import ObjectType
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.cameras.heightmap import PIXEL, SHAPE, HeightMap, Mask
from premotor.robots.interface import Frame
from premotor.tools.perception.detector import Detection
from premotor.tools.perception.model_fitting.proposals import rectangle
from premotor.tools.perception.topdown.containers import EIGHT, X, Y, bowls, boxes
from premotor.tools.perception.topdown.vessels import vessels
from premotor.tools.perception.topdown.views import MAX_ERROR, Views, glimpse

_MIN_PIXELS = 9
_CLEARLY = 0.075
"""An error under which a clump is taken for one object, with no attempt to cut it."""
_MAX_PIECES = 6

_Named = tuple[SceneObject, Mask, float]


class TopDownDetector:
    """A `Detector` whose masks lie on the height map, which for the UR5e's camera is the frame itself."""

    def __init__(self, types: Mapping[str, ObjectType]) -> None:
        self._views = Views(types)
        self._hollow = [model for model in types.values() if model.mesh and model.floor]

    def detect(
        self, frames: Sequence[Frame], wanted: Sequence[str] = (), expected: Sequence[SceneObject] = ()
    ) -> list[Detection]:
        picture = HeightMap.fuse(frames)
        containers = boxes(picture) + bowls(picture)
        known = np.any([np.zeros(SHAPE, bool), *(container.outline for container in containers)], axis=0)
        containers += vessels(picture, self._hollow, known, self._views)
        surface = np.max([np.zeros(SHAPE), *(container.surface for container in containers)], axis=0)
        raised = picture.height > surface + 0.002
        raised |= ndimage.binary_fill_holes(raised) & (picture.height > surface + 0.0004)  # A small bowl's thin floor.
        labels, _ = ndimage.label(ndimage.binary_closing(raised, EIGHT) | raised, EIGHT)
        found, taken = [], np.zeros(SHAPE, bool)
        for label, (rows, columns) in enumerate(ndimage.find_objects(labels), 1):
            window = np.s_[max(rows.start - 6, 0) : rows.stop + 6, max(columns.start - 6, 0) : columns.stop + 6]
            if (clump := (labels[window] == label) & raised[window]).sum() >= _MIN_PIXELS:
                for thing, part, error in _Clump(self._views, picture, surface, window).objects(clump):
                    mask = np.zeros(SHAPE, bool)
                    mask[window] = part
                    found.append(Detection(thing, [mask], max(1 - error, 0.0)))
                taken[window] |= clump
        for container in reversed(containers):
            found.append(Detection(container.thing, [container.outline & ~taken & (picture.height > 0.001)], 1.0))
            taken |= container.outline
        return found


class _Clump:
    """Raised pixels that hang together: one object, or several that touch or are stacked."""

    def __init__(self, views: Views, picture: HeightMap, surface: Any, window: Any) -> None:
        self.views, self.window, self.surface = views, window, surface[window]
        self.picture = HeightMap(picture.rgb[window], picture.height[window])

    def objects(self, clump: Mask) -> list[_Named]:
        whole = self._name(clump)
        if whole[2] < _CLEARLY:
            return [whole]
        readings = [[whole], *(self._grouped(pieces) for pieces in self._cuts(clump) if 1 < len(pieces) <= _MAX_PIECES)]
        best = min(readings, key=lambda reading: _cost(reading) + 0.015 * len(reading))
        unknown = np.any([mask for _, mask, error in best if error >= MAX_ERROR], axis=0)
        named = [(thing, mask, error) for thing, mask, error in best if error < MAX_ERROR]
        return named + ([self._obstacle(unknown)] if unknown.sum() >= _MIN_PIXELS else [])

    def _name(self, mask: Mask, over: Mask | None = None) -> _Named:
        """What `over` hides of its outline is filled in from the nearest pixel in view."""
        picture, outline = self.picture, mask
        if over is not None and (hidden := over & _hull(mask)).any():
            nearest = tuple(ndimage.distance_transform_edt(~mask, return_distances=False, return_indices=True))
            picture, outline = HeightMap(picture.rgb[nearest], picture.height[nearest]), mask | hidden
        seen = glimpse(picture, outline, (self.window[0].start, self.window[1].start))
        thing, error = self.views.name(seen, self.picture.rgb[mask], float(self.surface[outline].min()))
        return thing, mask, error

    def _cuts(self, clump: Mask) -> Iterator[list[Mask]]:
        """Along steps in height, along steps in colour too, and into a row of equal parts."""
        height, rgb = self.picture.height, self.picture.rgb
        steep = ndimage.morphological_gradient(height, footprint=ndimage.generate_binary_structure(2, 1)) > 0.008
        changing = ndimage.morphological_gradient(rgb, (3, 3, 1)).max(axis=2) > 40
        for edges in (steep, steep | changing):
            labels, _ = ndimage.label(clump & ~edges)
            cores = [labels == label for label in np.flatnonzero(np.bincount(labels.ravel()) >= 12) if label]
            if len(cores) > 1:
                yield self._grown(cores, clump)
        _, sides, yaw = rectangle(np.c_[X[self.window][clump], Y[self.window][clump]])
        for angle, length in ((yaw, sides[0]), (yaw + np.pi / 2, sides[1])):
            along = X[self.window] * np.cos(angle) + Y[self.window] * np.sin(angle)
            for count in range(2, min(int(length / 0.035), 4) + 1):
                part = ((along - along[clump].min()) / (length + PIXEL / 2) * count).astype(int)
                yield [piece for index in range(count) if (piece := clump & (part == index)).sum() >= _MIN_PIXELS]

    def _grown(self, cores: list[Mask], clump: Mask) -> list[Mask]:
        """Each pixel joins the core that is near, and likest in height and colour."""
        costs, channels = [], self.picture.channels()
        for core in cores:
            distance, (rows, columns) = ndimage.distance_transform_edt(~core, return_indices=True)
            costs.append(distance + np.tensordot([4, 4, 4, 30], np.abs(channels - channels[:, rows, columns]), 1))
        owner = np.argmin(costs, axis=0)
        return [clump & (owner == index) for index in range(len(cores))]

    def _grouped(self, pieces: list[Mask]) -> list[_Named]:
        """Again and again, the union of pieces that looks most like some object."""
        reading: list[_Named] = []
        left = list(range(len(pieces)))
        while left:
            over = np.any([mask for _, mask, _ in reading], axis=0) if reading else None
            groups = [group for size in range(1, len(left) + 1) for group in combinations(left, size)]
            unions = {group: np.any([pieces[index] for index in group], axis=0) for group in groups}
            named = {g: self._name(u, over) for g, u in unions.items() if not g[1:] or ndimage.label(u, EIGHT)[1] == 1}
            group = min(named, key=lambda group: named[group][2] - 0.01 * len(group))
            reading.append(named[group])
            left = [index for index in left if index not in group]
        return reading

    def _obstacle(self, mask: Mask) -> _Named:
        (x, y), sides, yaw = rectangle(np.c_[X[self.window][mask], Y[self.window][mask]])
        bottom, top = float(self.surface[mask].min()), float(self.picture.height[mask].max())
        size = (float(sides[0]) + PIXEL, float(sides[1]) + PIXEL, top - bottom)
        thing = SceneObject("", UNKNOWN, color_names(self.picture.rgb[mask]), (0, 0, 0), yaw, size)
        return thing.resting(x, y, bottom), mask, 1.0


def _cost(reading: list[_Named]) -> float:
    errors, areas = zip(*((min(error, 1.3 * MAX_ERROR), mask.sum()) for _, mask, error in reading), strict=True)
    return float(np.average(errors, weights=areas))


def _hull(mask: Mask) -> Mask:
    """The pixels that have some of the mask on both sides, in their row or in their column."""
    between = [np.maximum.accumulate(mask, a) & np.flip(np.maximum.accumulate(np.flip(mask, a), a), a) for a in (0, 1)]
    return np.asarray(between[0] | between[1])
