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

_MIN_HIDDEN_CELLS = 3  # A narrower patch with no reading is a hole in the depth, and no room to hide an object.
_PROBE_HEIGHTS = np.arange(1, 36) * CELL  # m. Each cell's column is tested at these heights.
_PAST_THE_TABLE = 0.04  # m. A reading this far beyond the table's plane shows that there is no table.
_OBJECT_MARGIN = 0.008  # m. Cells this near to a known object are explained by it.


def map_table(frames: Sequence[Frame], objects: Iterable[SceneObject]) -> TableMap:
    """Find where the table ends, and up to what height each of its cells was hidden from every camera.

    Args:
        frames: The views, with the table top at z = 0.
        objects: What is known to stand on the table. The cells under these do not count as hidden.
    """
    cells = cell_centres().reshape(-1, 2)
    probes = np.concatenate([np.c_[cells, np.full(len(cells), height)] for height in _PROBE_HEIGHTS])
    is_free, lacks_table = np.zeros(len(probes), bool), np.zeros(len(cells), bool)
    for frame in frames:
        is_free |= _measure_depth_beyond(frame, probes) > 0
        lacks_table |= _measure_depth_beyond(frame, np.c_[cells, np.zeros(len(cells))]) > _PAST_THE_TABLE

    free_by_height = is_free.reshape(len(_PROBE_HEIGHTS), -1)
    hidden = np.where(free_by_height.any(axis=0), free_by_height.argmax(axis=0), len(_PROBE_HEIGHTS))
    for obj in objects:
        hidden[shapely.contains_xy(footprint(obj).buffer(_OBJECT_MARGIN), *cells.T)] = 0
    hidden = ndimage.grey_opening(hidden.reshape(SHAPE), _MIN_HIDDEN_CELLS)
    lacks_table = ndimage.binary_opening(lacks_table.reshape(SHAPE), np.ones((_MIN_HIDDEN_CELLS,) * 2))
    camera_x, camera_y = np.mean([frame.pose[:2, 3] for frame in frames], axis=0).tolist()
    return TableMap(np.where(lacks_table, NO_TABLE, hidden).astype(np.uint8), (camera_x, camera_y))


def _measure_depth_beyond(frame: Frame, points: Array) -> Array:
    """Return how far beyond each point the camera's reading lies, or minus infinity where it has none."""
    with np.errstate(divide="ignore", invalid="ignore"):
        pixels, depth = frame.project(points)
    inside = (depth > 0) & ((pixels > -0.5) & (pixels < np.subtract(frame.depth.shape[::-1], 0.5))).all(axis=1)
    columns, rows = np.rint(pixels[inside]).astype(int).T
    readings = frame.depth[rows, columns]
    beyond = np.full(len(points), -np.inf)
    beyond[inside] = np.where(readings > 0, readings - depth[inside], -np.inf)
    return beyond
