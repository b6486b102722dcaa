"""Maps the table's edge, and the space that the cameras could not see."""

from collections.abc import Iterable, Sequence

import numpy as np
import shapely
from scipy import ndimage

from premotor.core.arrays import Array
from premotor.core.footprints import footprint
from premotor.core.scene import SceneObject
from premotor.core.table import CELL, NO_TABLE, SHAPE, TableMap, cell_centres
from premotor.robots.interface import Frame

SMALLEST_HIDDEN = 3
"""In cells. A narrower patch with no reading is taken for a hole in the depth, and not for room to hide an object."""

_LEVELS = np.arange(1, 36) * CELL
_PAST_THE_TABLE = 0.04
"""A reading this far beyond the table's plane, in metres, shows that there is no table."""
_OBJECT_MARGIN = 0.008


def map_table(frames: Sequence[Frame], things: Iterable[SceneObject]) -> TableMap:
    cells = cell_centres().reshape(-1, 2)
    columns = np.concatenate([np.c_[cells, np.full(len(cells), height)] for height in _LEVELS])
    free, void = np.zeros(len(columns), bool), np.zeros(len(cells), bool)
    for frame in frames:
        free |= _reading_beyond(frame, columns) > 0
        void |= _reading_beyond(frame, np.c_[cells, np.zeros(len(cells))]) > _PAST_THE_TABLE
    by_level = free.reshape(len(_LEVELS), -1)
    hidden = np.where(by_level.any(axis=0), by_level.argmax(axis=0), len(_LEVELS))
    for thing in things:
        hidden[shapely.contains_xy(footprint(thing).buffer(_OBJECT_MARGIN), *cells.T)] = 0
    hidden = ndimage.grey_opening(hidden.reshape(SHAPE), SMALLEST_HIDDEN)
    void = ndimage.binary_opening(void.reshape(SHAPE), np.ones((SMALLEST_HIDDEN,) * 2))
    x, y = np.mean([frame.pose[:2, 3] for frame in frames], axis=0).tolist()
    return TableMap(np.where(void, NO_TABLE, hidden).astype(np.uint8), (x, y))


def _reading_beyond(frame: Frame, points: Array) -> Array:
    """How far beyond each point the camera's reading lies; minus infinity where it has none."""
    with np.errstate(divide="ignore", invalid="ignore"):
        pixels, depth = frame.project(points)
    inside = (depth > 0) & ((pixels > -0.5) & (pixels < np.subtract(frame.depth.shape[::-1], 0.5))).all(axis=1)
    columns, rows = np.rint(pixels[inside]).astype(int).T
    beyond = np.full(len(points), -np.inf)
    beyond[inside] = np.where(frame.depth[rows, columns] > 0, frame.depth[rows, columns] - depth[inside], -np.inf)
    return beyond
