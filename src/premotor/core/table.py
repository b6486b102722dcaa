"""What the cameras have seen of the table: where it ends, and which space above it is hidden from them."""

from __future__ import annotations

import base64
import zlib
from dataclasses import dataclass
from typing import Any

import numpy as np
import shapely
from numpy.typing import NDArray
from typing_extensions import TypedDict

from premotor.core.arrays import Array
from premotor.core.errors import InputError

FORMAT = 1
CELL = 0.01
ORIGIN = (0.1, -0.7)
SHAPE = (95, 140)
"""The grid's cells along x and y, from `ORIGIN`. Metres."""
NO_TABLE = 255


def cell_centres() -> Array:
    """The x and y of each cell, shape (*SHAPE, 2)."""
    return (np.indices(SHAPE).transpose(1, 2, 0) + 0.5) * CELL + ORIGIN


class TableMapRecord(TypedDict):
    """A `TableMap` as plain JSON values. `hidden` is the grid, compressed with zlib and encoded in Base64."""

    format: int
    hidden: str
    eye: list[float]


@dataclass(frozen=True, eq=False)
class TableMap:
    """For each cell, the height in centimetres up to which no camera saw the space above it, or `NO_TABLE`.

    A cell under a detected object counts as seen, since the object accounts for it.
    """

    hidden: NDArray[np.uint8]
    eye: tuple[float, float]
    """The mean x and y of the cameras."""

    def has_table_under(self, area: Any) -> bool:
        """Whether all of a shapely polygon is over the table."""
        return bool((self._under(area) != NO_TABLE).all())

    def hidden_height(self, area: Any) -> float:
        """The greatest height, in metres, that something could have in that area without being seen."""
        cells = self._under(area)
        return CELL * float(cells[cells != NO_TABLE].max(initial=0))

    def is_free(self, area: Any) -> bool:
        """Whether the cameras saw table under all of that area."""
        return not self._under(area).any()

    def _under(self, area: Any) -> NDArray[np.uint8]:
        low, high = np.floor((np.reshape(area.bounds, (2, 2)) - ORIGIN) / CELL).astype(int)
        if (low < 0).any() or (high >= SHAPE).any():
            return np.array([NO_TABLE], np.uint8)
        rows, columns = np.mgrid[low[0] : high[0] + 1, low[1] : high[1] + 1]
        inside = shapely.contains_xy(area, (rows + 0.5) * CELL + ORIGIN[0], (columns + 0.5) * CELL + ORIGIN[1])
        return np.array(self.hidden[rows[inside], columns[inside]])

    def to_dict(self) -> TableMapRecord:
        hidden = base64.b64encode(zlib.compress(self.hidden.tobytes())).decode()
        return {"format": FORMAT, "hidden": hidden, "eye": list(self.eye)}

    @classmethod
    def from_dict(cls, fields: TableMapRecord) -> TableMap:
        if fields["format"] != FORMAT:
            raise InputError(f"the thread's table map has format {fields['format']}; this version reads {FORMAT}")
        hidden = np.frombuffer(zlib.decompress(base64.b64decode(fields["hidden"])), np.uint8)
        return cls(hidden.reshape(SHAPE), (fields["eye"][0], fields["eye"][1]))
