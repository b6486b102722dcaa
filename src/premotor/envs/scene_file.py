"""Where a simulated table's objects start: from a scene file or from a seed."""

import json
import math
from collections.abc import Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

import yaml

from premotor.envs.catalogue import ObjectType, catalogue
from premotor.envs.footprints import TOUCH, gap, overlap, rest_height
from premotor.errors import InputError, suggest
from premotor.scene import BOUNDS, COLORS, WORKSPACE, Area, SceneObject

FORMAT = 1
MAX_BYTES = 1_000_000
MAX_OBJECTS = 60
PAPER_TYPES = ("apple", "soup can", "sugar box", "mustard bottle", "wooden cube")


def scatter(names: Sequence[str], rng: Random, spacing: float = 0.04) -> list[SceneObject]:
    """Objects such as "apple" or "red block", anywhere in the workspace and `spacing` apart at least."""
    for _ in range(200):
        things: list[SceneObject] = []
        for name in names:
            color, _, type_ = ("", "", name) if name in catalogue() else name.partition(" ")
            for _ in range(50):
                x, y = rng.uniform(*WORKSPACE.x), rng.uniform(*WORKSPACE.y)
                thing = catalogue()[type_].at(x, y, 0.0, rng.uniform(-math.pi, math.pi), color)
                if all(gap(thing, other) >= spacing for other in things):
                    things.append(thing)
                    break
        if len(things) == len(names):
            return things
    raise InputError(f"the table has no room for {len(names)} objects")


def seeded_scene(seed: int) -> list[SceneObject]:
    """One of each of the paper's five objects."""
    return scatter(PAPER_TYPES, Random(seed))


def read_scene(path: Path, types: Mapping[str, ObjectType] | None = None, bounds: Area = BOUNDS) -> list[SceneObject]:
    """`types` and `bounds` are the FR3's unless given."""
    document = _document(path)
    if not isinstance(document, dict) or not isinstance(document.get("objects"), list):
        raise InputError(f'{path}: expected a list under "objects", such as [{{type: apple, position: [0.45, 0.2]}}]')
    _check_keys(document, ("objects", "format"), str(path))
    if document.get("format", FORMAT) != FORMAT:
        raise InputError(f"{path}: this version reads scene format {FORMAT}, not {document['format']}")
    if len(document["objects"]) > MAX_OBJECTS:
        raise InputError(f"{path}: {len(document['objects'])} objects are more than the limit of {MAX_OBJECTS}")
    entries = enumerate(document["objects"], 1)
    things = [_object(entry, f"{path}, object {n}", types or catalogue(), bounds) for n, entry in entries]
    return _settle(things, path)


def _document(path: Path) -> Any:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
        if len(raw) > MAX_BYTES:
            raise InputError(f"{path}: larger than the limit of {MAX_BYTES:,} bytes for a scene file")
        return json.loads(raw) if path.suffix.lower() == ".json" else yaml.safe_load(raw)
    except OSError as error:
        raise InputError(f"{path}: {error.strerror}") from error
    except yaml.MarkedYAMLError as error:
        line = f", line {error.problem_mark.line + 1}" if error.problem_mark else ""
        raise InputError(f"{path}{line}: {error.problem}") from error
    except json.JSONDecodeError as error:
        raise InputError(f"{path}, line {error.lineno}: {error.msg}") from error
    except (yaml.YAMLError, UnicodeDecodeError, RecursionError) as error:
        raise InputError(f"{path}: not YAML or JSON text in UTF-8 or UTF-16") from error


def _check_keys(entry: dict[Any, Any], valid: tuple[str, ...], where: str) -> None:
    for key in entry:
        if key not in valid:
            raise InputError(f'{where}: no key "{key}"; {suggest(str(key), valid)}')


def _word(value: Any, valid: Sequence[str], what: str, where: str) -> str:
    word = " ".join(str(value).lower().replace("_", " ").split()).replace("grey", "gray")
    if word not in valid:
        raise InputError(f'{where}: no {what} "{word}"; {suggest(word, valid)}')
    return word


def _number(value: Any, what: str, where: str) -> float:
    try:
        number = math.nan if isinstance(value, bool) else float(value)
    except (TypeError, ValueError, OverflowError):
        number = math.nan
    if not math.isfinite(number):
        raise InputError(f"{where}: {what} must be a number such as 0.45, not {value!r:.40}")
    return number


def _object(entry: Any, where: str, types: Mapping[str, ObjectType], bounds: Area) -> SceneObject:
    if isinstance(entry, dict):
        _check_keys(entry, ("type", "color", "position", "yaw"), where)
    if not isinstance(entry, dict) or not {"type", "position"} <= set(entry):
        raise InputError(f"{where}: needs a type and a position")
    model = types[_word(entry["type"], list(types), "type", where)]
    color = _word(entry.get("color") or model.color, list(COLORS), "color", where)
    if color != model.color and not model.colored and not model.mesh:
        raise InputError(f"{where}: the {model.name} is {model.color}; only blocks and bowls come in other colours")
    if not isinstance(entry["position"], list) or len(entry["position"]) not in (2, 3):
        raise InputError(f"{where}: position must be [x, y] or [x, y, z], in metres with a decimal point")
    x, y, *z = (_number(value, "each coordinate", where) for value in entry["position"])
    if not bounds.contains(x, y):
        raise InputError(f"{where}: ({x:g}, {y:g}) is outside {bounds}; positions are in metres")
    yaw = math.radians(_number(entry.get("yaw", 0), "yaw", where))
    return model.at(x, y, z[0] - model.size[2] / 2 if z else math.nan, yaw, color)


def _settle(things: list[SceneObject], path: Path) -> list[SceneObject]:
    """Rest each object exactly on what is under it. One with no z stands on the table, or in a container there."""

    def order(index: int) -> tuple[float, float]:
        thing = things[index]
        return 0.0 if math.isnan(thing.bottom) else max(thing.bottom, 0.0), -thing.size[0] * thing.size[1]

    settled: dict[int, SceneObject] = {}
    for index in sorted(range(len(things)), key=order):
        given, where = things[index], f"{path}, object {index + 1}"
        wanted = given.resting(given.x, given.y, order(index)[0])
        thing = given.resting(given.x, given.y, rest_height(wanted, settled.values()))
        if given.bottom > thing.bottom + 0.05 or given.bottom < -given.size[2] / 2 - TOUCH:
            raise InputError(f"{where}: z is of the centre, in metres; this one rests at {thing.position[2]:.3f}")
        if thing.bottom > wanted.bottom + 0.012:
            other = max((n for n in settled if overlap(wanted, settled[n])), key=lambda n: settled[n].top)
            raise InputError(
                f"{where}: overlaps object {other + 1}; move it, or stack it with z {thing.position[2]:.3f}"
            )
        settled[index] = thing
    return [settled[index] for index in range(len(things))]
