"""Splits a connected region of a height map into the objects that touch or are stacked in it."""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

import numpy as np
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.colors import color_names
from premotor.core.scene import UNKNOWN, SceneObject
from premotor.robots.cameras.heightmap import PIXEL, HeightMap
from premotor.tools.perception.preprocessing.masks import Mask, Window, merge_masks
from premotor.tools.perception.preprocessing.point_sets import fit_rectangle
from premotor.tools.perception.topdown.pixels import EIGHT_CONNECTED, PIXEL_X, PIXEL_Y
from premotor.tools.perception.topdown.templates import MAX_ERROR, TemplateMatcher, describe_region

MIN_PIXELS = 9
"""The fewest pixels that an object may have."""

_CLEAR_MATCH_ERROR = 0.075  # A region that matches better is one object, and no cut is tried.
_MAX_PIECES = 6  # A cut into more pieces is not tried.
_OBJECT_PENALTY = 0.015  # The error that each further object adds to a hypothesis.
_PIECE_BONUS = 0.01  # The error that each further piece takes off a union of pieces.
_MAX_COUNTED_ERROR = 1.3 * MAX_ERROR  # An unknown piece costs no more than this.

_HEIGHT_STEP = 0.008  # m. An edge in height.
_COLOR_STEP = 40  # An edge in colour, in 8-bit levels.
_MIN_CORE_PIXELS = 12  # The least area between edges that seeds a piece.
_CHANNEL_WEIGHTS = [4, 4, 4, 30]  # The distance in pixels that a unit of each of `HeightMap.channels` is worth.
_MIN_PART_LENGTH = 0.035  # m. For a cut into a row of equal parts,
_MAX_EQUAL_PARTS = 4  # of which there are at most this many.


class Match(NamedTuple):
    """An object, its pixels within the window, and the error of its template match."""

    obj: SceneObject
    mask: Mask
    error: float


class RegionSplitter:
    """Explains the raised pixels in one window as one object or several, whichever matches the templates best.

    Args:
        matcher: The templates.
        picture: The table's height map.
        surface: The height of the table or of an empty container at each of its pixels, in metres.
        window: The part of both that holds the region.
    """

    def __init__(self, matcher: TemplateMatcher, picture: HeightMap, surface: Array, window: Window) -> None:
        self._matcher = matcher
        self._picture = HeightMap(picture.rgb[window], picture.height[window])
        self._surface = surface[window]
        self._origin = (window[0].start, window[1].start)
        self._x, self._y = PIXEL_X[window], PIXEL_Y[window]

    def split(self, region: Mask) -> list[Match]:
        """Return the objects in a region of the window. The pieces that match nothing together form one obstacle."""
        whole = self._match(region)
        if whole.error < _CLEAR_MATCH_ERROR:
            return [whole]
        cuts = [pieces for pieces in self._propose_cuts(region) if 1 < len(pieces) <= _MAX_PIECES]
        best = min([[whole], *map(self._group_pieces, cuts)], key=_compute_cost)
        matches = [match for match in best if match.error < MAX_ERROR]
        unknown = merge_masks([match.mask for match in best if match.error >= MAX_ERROR], region)
        if unknown.sum() >= MIN_PIXELS:
            matches.append(self._make_obstacle(unknown))
        return matches

    def _match(self, mask: Mask, occluders: Mask | None = None) -> Match:
        """Match a mask. Whatever `occluders` hide within its outline is filled in from the nearest visible pixel."""
        picture, outline = self._picture, mask
        if occluders is not None and (hidden := occluders & _fill_between(mask)).any():
            nearest = tuple(ndimage.distance_transform_edt(~mask, return_distances=False, return_indices=True))
            picture, outline = HeightMap(picture.rgb[nearest], picture.height[nearest]), mask | hidden
        descriptor = describe_region(picture, outline, self._origin)
        obj, error = self._matcher.match(descriptor, self._picture.rgb[mask], float(self._surface[outline].min()))
        return Match(obj, mask, error)

    def _propose_cuts(self, region: Mask) -> Iterator[list[Mask]]:
        """Cut along edges in height, then along edges in colour too, and then into rows of equal parts."""
        cross = ndimage.generate_binary_structure(2, 1)
        height_edges = ndimage.morphological_gradient(self._picture.height, footprint=cross) > _HEIGHT_STEP
        color_edges = ndimage.morphological_gradient(self._picture.rgb, (3, 3, 1)).max(axis=2) > _COLOR_STEP
        for edges in (height_edges, height_edges | color_edges):
            labels, _ = ndimage.label(region & ~edges)
            large = np.flatnonzero(np.bincount(labels.ravel()) >= _MIN_CORE_PIXELS)
            cores = [labels == label for label in large if label]
            if len(cores) > 1:
                yield self._grow_cores(cores, region)

        _, sides, yaw = fit_rectangle(np.c_[self._x[region], self._y[region]])
        for angle, length in ((yaw, sides[0]), (yaw + np.pi / 2, sides[1])):
            along = self._x * np.cos(angle) + self._y * np.sin(angle)
            for count in range(2, min(int(length / _MIN_PART_LENGTH), _MAX_EQUAL_PARTS) + 1):
                part_index = ((along - along[region].min()) / (length + PIXEL / 2) * count).astype(int)
                parts = [region & (part_index == index) for index in range(count)]
                yield [part for part in parts if part.sum() >= MIN_PIXELS]

    def _grow_cores(self, cores: list[Mask], region: Mask) -> list[Mask]:
        """Assign each pixel of the region to the core that is nearest in position, height and colour."""
        costs, channels = [], self._picture.channels()
        for core in cores:
            distances, (rows, columns) = ndimage.distance_transform_edt(~core, return_indices=True)
            differences = np.abs(channels - channels[:, rows, columns])
            costs.append(distances + np.tensordot(_CHANNEL_WEIGHTS, differences, 1))
        owners = np.argmin(costs, axis=0)
        return [region & (owners == index) for index in range(len(cores))]

    def _group_pieces(self, pieces: list[Mask]) -> list[Match]:
        """Greedily take the connected union of pieces that best matches some type, until no piece is left."""
        matches: list[Match] = []
        remaining = list(range(len(pieces)))
        while remaining:
            occluders = merge_masks([match.mask for match in matches], pieces[0]) if matches else None
            options: dict[tuple[int, ...], Match] = {}
            for size in range(1, len(remaining) + 1):
                for group in combinations(remaining, size):
                    mask = merge_masks([pieces[index] for index in group], pieces[0])
                    if size == 1 or ndimage.label(mask, EIGHT_CONNECTED)[1] == 1:
                        options[group] = self._match(mask, occluders)
            best, match = min(options.items(), key=lambda option: option[1].error - _PIECE_BONUS * len(option[0]))
            matches.append(match)
            remaining = [index for index in remaining if index not in best]
        return matches

    def _make_obstacle(self, mask: Mask) -> Match:
        """Make a box that encloses the pixels."""
        (x, y), sides, yaw = fit_rectangle(np.c_[self._x[mask], self._y[mask]])
        bottom, top = float(self._surface[mask].min()), float(self._picture.height[mask].max())
        size = (float(sides[0]) + PIXEL, float(sides[1]) + PIXEL, top - bottom)
        obj = SceneObject("", UNKNOWN, color_names(self._picture.rgb[mask]), (0, 0, 0), yaw, size)
        return Match(obj.resting(x, y, bottom), mask, 1.0)


def _compute_cost(hypothesis: list[Match]) -> float:
    """Average the errors by area, and add a penalty for each object."""
    errors = [min(match.error, _MAX_COUNTED_ERROR) for match in hypothesis]
    areas = [match.mask.sum() for match in hypothesis]
    return float(np.average(errors, weights=areas)) + _OBJECT_PENALTY * len(hypothesis)


def _fill_between(mask: Mask) -> Mask:
    """Select the pixels that have some of the mask on both sides, in their row or in their column."""
    between = np.zeros_like(mask)
    for axis in (0, 1):
        after_first = np.maximum.accumulate(mask, axis)
        before_last = np.flip(np.maximum.accumulate(np.flip(mask, axis), axis), axis)
        between |= after_first & before_last
    return between
