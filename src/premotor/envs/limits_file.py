"""The safety limits in a scene file: the workspace, the obstacles and the keep-out zones."""

import math
import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import BeforeValidator, ConfigDict, Field, ValidationInfo, field_validator

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.limits import UNBOUNDED, Limits, Zone
from premotor.core.validation import FileModel, Number, Text

MAX_ZONES = 30

_MAX_NAME_LENGTH = 40
_WHOLE_AXIS = (-UNBOUNDED, UNBOUNDED)


def _read_lengths(value: object, counts: tuple[int, ...], what: str, form: str) -> list[float]:
    lengths = documents.read_numbers(value, counts, what, f"{form} in metres")
    largest = max(lengths, key=abs)
    if abs(largest) > UNBOUNDED:
        raise InputError(f"{what} has {largest:g}; lengths are in metres, not millimetres or centimetres")
    return lengths


def _read_span(value: object, info: ValidationInfo) -> tuple[float, float]:
    axis = str(info.field_name)
    low, high = sorted(_read_lengths(value, (2,), axis, "[least, greatest]"))
    if low == high:
        raise InputError(f"{axis} has no extent")
    return low, high


_Length = Annotated[float, Field(ge=-UNBOUNDED, le=UNBOUNDED)]
_Lengths = Annotated[tuple[_Length, ...], Field(min_length=2, max_length=3)]
_Span = Annotated[tuple[_Length, _Length], BeforeValidator(_read_span)]


class WorkspaceEntry(FileModel):
    """The box that the tool and its load must stay in, in the robot's base frame. An absent axis has no limit."""

    x: _Span = _WHOLE_AXIS
    """The least and the greatest x, in metres."""
    y: _Span = _WHOLE_AXIS
    """The least and the greatest y, in metres."""
    z: _Span = _WHOLE_AXIS
    """The least and the greatest height above the table, in metres."""


class ZoneEntry(FileModel):
    """A box in the robot's base frame: either a position and a size, or spans of x and y.

    With no height, it reaches from the table all the way up.
    """

    model_config = ConfigDict(
        json_schema_extra={"oneOf": [{"required": ["position", "size"]}, {"required": ["x", "y"]}]}
    )

    name: Text = ""
    """What messages call it. With none, that is its number in the list."""
    position: _Lengths | None = None
    """Its centre, as [x, y] or [x, y, z] in metres. With no z, it stands on the table."""
    size: _Lengths | None = None
    """Its sides, as [length, width] or [length, width, height] in metres."""
    yaw: Number = 0.0
    """Its rotation about the vertical, in degrees. It goes with a position and a size only."""
    x: _Span = _WHOLE_AXIS
    """The least and the greatest x, in metres."""
    y: _Span = _WHOLE_AXIS
    """The least and the greatest y, in metres."""
    z: _Span = (0.0, UNBOUNDED)
    """The least and the greatest height above the table, in metres."""

    @classmethod
    def read_keys(cls, mapping: object) -> dict[str, object]:
        """Refuse a box that is given in neither form, or in a mixture of the two."""
        values = super().read_keys(mapping)
        keys = set(values) - {"name"}
        has_spans = keys - {"z"} == {"x", "y"}
        has_position_and_size = keys - {"yaw"} == {"position", "size"}
        if not (has_spans or has_position_and_size):
            raise InputError("needs either a position and a size, or x and y as [least, greatest]")
        return values

    @field_validator("position", mode="before")
    @classmethod
    def _read_position(cls, value: object) -> list[float]:
        return _read_lengths(value, (2, 3), "position", "[x, y] or [x, y, z]")

    @field_validator("size", mode="before")
    @classmethod
    def _read_size(cls, value: object) -> list[float]:
        sides = _read_lengths(value, (2, 3), "size", "[length, width, height]")
        if min(sides) <= 0:
            raise InputError("each side must be above 0")
        return sides

    def to_zone(self, number: int, solid: bool) -> Zone:
        """Convert to an obstacle if `solid`, or else to a keep-out zone. `number` is its place in its list, from 1."""
        name = " ".join(re.findall(r"[\w-]+", self.name))[:_MAX_NAME_LENGTH] or str(number)
        if self.position and self.size:
            length, width, height = self.size if len(self.size) == 3 else (*self.size, UNBOUNDED)
            x, y, z = self.position if len(self.position) == 3 else (*self.position, height / 2)
        else:
            spans = (self.x, self.y, self.z)
            length, width, height = (high - low for low, high in spans)
            x, y, z = ((low + high) / 2 for low, high in spans)
        return Zone(name, (x, y, z), (length, width, height), math.radians(self.yaw), solid)


def _as_list(value: object) -> object:
    return value if isinstance(value, list) else [value]


ZoneEntries = Annotated[
    tuple[ZoneEntry, ...], BeforeValidator(_as_list, json_schema_input_type=list[ZoneEntry] | ZoneEntry)
]
"""A list of boxes. A single one may stand without the list."""


def build_limits(
    workspace: WorkspaceEntry | None, obstacles: Sequence[ZoneEntry], keep_out: Sequence[ZoneEntry], where: str
) -> Limits:
    """Convert the entries of the scene file that `where` names to limits.

    Raises:
        InputError: There are too many zones, or two of one sort have the same name.
    """
    zones = [entry.to_zone(number, solid=True) for number, entry in enumerate(obstacles, 1)]
    zones += [entry.to_zone(number, solid=False) for number, entry in enumerate(keep_out, 1)]
    if len(zones) > MAX_ZONES:
        raise InputError(f"{where}: {len(zones)} obstacles and zones are more than the limit of {MAX_ZONES}")
    names = [str(zone) for zone in zones]
    for index, name in enumerate(names):
        if name in names[:index]:
            raise InputError(f"{where}: {name} is named twice")
    return Limits((workspace.x, workspace.y, workspace.z) if workspace else (), tuple(zones))
