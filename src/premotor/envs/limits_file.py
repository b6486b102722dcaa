"""The safety limits of a scene file."""

import math
import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.limits import Limits, Zone

KEYS = ("workspace", "obstacles", "keep_out")
MAX_ZONES = 30

_FAR = 5.0
"""No length in the file is greater, and a span that it leaves out reaches this far."""


def limits_from(document: Mapping[str, Any], path: Path) -> Limits:
    workspace: tuple[tuple[float, float], ...] = ()
    if "workspace" in document:
        given = documents.fields(document["workspace"], ("x", "y", "z"), where := f"{path}, workspace")
        workspace = tuple(_span(given, axis, where) for axis in "xyz")
    zones = []
    for key, what in (("obstacles", "obstacle"), ("keep_out", "keep-out zone")):
        entries = document.get(key, [])
        for number, entry in enumerate(entries if isinstance(entries, list) else [entries], 1):
            zones.append(_zone(entry, str(number), key == "obstacles", f"{path}, {what} {number}"))
    if len(zones) > MAX_ZONES:
        raise InputError(f"{path}: {len(zones)} obstacles and zones are more than the limit of {MAX_ZONES}")
    if twice := [zone for index, zone in enumerate(zones) if str(zone) in map(str, zones[:index])]:
        raise InputError(f"{path}: {twice[0]} is named twice")
    return Limits(workspace, tuple(zones))


def _zone(entry: Any, number: str, solid: bool, where: str) -> Zone:
    """Either a position and a size, or spans. With no height, it reaches from the table all the way up."""
    given = documents.fields(entry, ("name", "position", "size", "yaw", "x", "y", "z"), where)
    name = " ".join(re.findall(r"[\w-]+", documents.text(given.get("name", number))))[:40] or number
    if set(given) - {"name"} in ({"x", "y"}, {"x", "y", "z"}):
        spans = [*(_span(given, axis, where) for axis in "xy"), _span(given, "z", where) if "z" in given else (0, _FAR)]
        centre: Any = tuple((low + high) / 2 for low, high in spans)
        size: Any = tuple(high - low for low, high in spans)
        return Zone(name, centre, size, 0.0, solid)
    if not {"position", "size"} <= set(given) or {"x", "y", "z"} & set(given):
        raise InputError(f"{where}: needs either a position and a size, or x and y as [least, greatest]")
    size = (*_lengths(given["size"], (2, 3), "size", "[length, width, height]", where), _FAR)[:3]
    centre = (*_lengths(given["position"], (2, 3), "position", "[x, y] or [x, y, z]", where), size[2] / 2)[:3]
    if min(size) <= 0:
        raise InputError(f"{where}: each side must be above 0")
    return Zone(name, centre, size, math.radians(documents.number(given.get("yaw", "0"), "yaw", where)), solid)


def _span(given: Mapping[str, Any], axis: str, where: str) -> tuple[float, float]:
    if axis not in given:
        return -_FAR, _FAR
    low, high = sorted(_lengths(given[axis], (2,), axis, "[least, greatest]", where))
    if low == high:
        raise InputError(f"{where}: {axis} has no extent")
    return low, high


def _lengths(value: Any, counts: tuple[int, ...], what: str, form: str, where: str) -> list[float]:
    found = documents.numbers(value, counts, what, f"{form} in metres", where)
    if (most := max(found, key=abs)) and abs(most) > _FAR:
        raise InputError(f"{where}: {what} has {most:g}; lengths are in metres, not millimetres or centimetres")
    return found
