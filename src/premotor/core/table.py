"""What the cameras have seen of the table: where it ends, how high it is, and which space above it is hidden."""

import base64
import zlib
from dataclasses import dataclass
from typing import NotRequired

import numpy as np
import shapely
from numpy.typing import NDArray
from typing_extensions import TypedDict

from premotor.core.arrays import Array
from premotor.core.errors import InputError

FORMAT = 1
CELL = 0.01
"""The side of a cell, and the unit of a hidden height, in metres."""
ORIGIN = (0.1, -0.7)
"""The least x and y of the grid, in metres in the base frame."""
SHAPE = (95, 140)
"""The number of cells along x and y."""
NO_TABLE = 255
"""The value of a cell that is not over the table."""


def cell_centres() -> Array:
    """Return the x and y of the centre of each cell, shape (*SHAPE, 2)."""
    return (np.indices(SHAPE).transpose(1, 2, 0) + 0.5) * CELL + ORIGIN


class TableMapRecord(TypedDict):
    """A `TableMap` as plain JSON values. `hidden` is the grid, compressed with zlib and encoded in Base64."""

    format: int
    hidden: str
    eye: list[float]
    height: NotRequired[float]
    calibration_error: NotRequired[float]


@dataclass(frozen=True, eq=False)
class TableMap:
    """A grid over the table that records which space the cameras could not see.

    Attributes:
        hidden: For each cell, the height in centimetres up to which no camera saw the space above it, or `NO_TABLE`.
            A cell under a detected object counts as seen, since the object accounts for it. Shape `SHAPE`.
        eye: The mean x and y of the cameras, in metres.
        height: Of the table top above the arm's base, in metres. The scene's heights are measured from the table top.
        calibration_error: How far from where they were seen all things may stand, in metres.
    """

    hidden: NDArray[np.uint8]
    eye: tuple[float, float]
    height: float = 0.0
    calibration_error: float = 0.0

    def has_table_under(self, area: shapely.Geometry) -> bool:
        """Return whether all of a polygon is over the table."""
        return bool((self._cells_under(area) != NO_TABLE).all())

    def hidden_height(self, area: shapely.Geometry) -> float:
        """Return the greatest height, in metres, that an object in a polygon could have without being seen."""
        cells = self._cells_under(area)
        return CELL * float(cells[cells != NO_TABLE].max(initial=0))

    def is_free(self, area: shapely.Geometry) -> bool:
        """Return whether the cameras saw bare table in all of a polygon."""
        return not self._cells_under(area).any()

    def _cells_under(self, area: shapely.Geometry) -> NDArray[np.uint8]:
        """Return the cells whose centres lie in a polygon, or one `NO_TABLE` if it leaves the grid."""
        low, high = np.floor((np.reshape(area.bounds, (2, 2)) - ORIGIN) / CELL).astype(int)
        if (low < 0).any() or (high >= SHAPE).any():
            return np.array([NO_TABLE], np.uint8)
        rows, columns = np.mgrid[low[0] : high[0] + 1, low[1] : high[1] + 1]
        inside = shapely.contains_xy(area, (rows + 0.5) * CELL + ORIGIN[0], (columns + 0.5) * CELL + ORIGIN[1])
        return np.array(self.hidden[rows[inside], columns[inside]])

    def to_dict(self) -> TableMapRecord:
        """Convert to plain JSON values."""
        hidden = base64.b64encode(zlib.compress(self.hidden.tobytes())).decode()
        record: TableMapRecord = {"format": FORMAT, "hidden": hidden, "eye": list(self.eye)}
        if self.height:
            record["height"] = self.height
        if self.calibration_error:
            record["calibration_error"] = self.calibration_error
        return record

    @classmethod
    def from_dict(cls, record: TableMapRecord) -> "TableMap":
        """Rebuild a map from the result of `to_dict`, or raise `InputError` if that has another format."""
        if record["format"] != FORMAT:
            raise InputError(f"the thread's table map has format {record['format']}; this version reads {FORMAT}")
        hidden = np.frombuffer(zlib.decompress(base64.b64decode(record["hidden"])), np.uint8)
        eye = (record["eye"][0], record["eye"][1])
        return cls(hidden.reshape(SHAPE), eye, record.get("height", 0.0), record.get("calibration_error", 0.0))
