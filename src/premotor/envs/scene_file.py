"""Where a simulated table's objects start, from a scene file or from a seed, and the file's safety limits."""

import math
from collections.abc import Collection, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import Any

from premotor.core import documents
from premotor.core.errors import InputError
from premotor.core.footprints import TOUCH, clash, gap, overlap, rest_height
from premotor.core.names import ascii_spellings, name_words
from premotor.core.objects.catalogue import ObjectType, catalogue
from premotor.core.scene import BOUNDS, COLORS, WORKSPACE, Area, SceneObject
from premotor.envs.limits_file import KEYS, limits_from

FORMAT = 1
MAX_OBJECTS = 60
PAPER_TYPES = ("apple", "soup can", "sugar box", "mustard bottle", "wooden cube")

ObjectTypes = Mapping[str, ObjectType]


def scatter_objects(
    names: Sequence[str], rng: Random, spacing: float = 0.04, types: ObjectTypes | None = None
) -> list[SceneObject]:
    """Objects such as "apple" or "red block", anywhere in the workspace and `spacing` apart at least."""
    types = types or catalogue()
    for _ in range(200):
        things: list[SceneObject] = []
        for name in names:
            color, _, type_ = ("", "", name) if name in types else name.partition(" ")
            for _ in range(50):
                x, y = rng.uniform(*WORKSPACE.x), rng.uniform(*WORKSPACE.y)
                thing = types[type_].at(x, y, 0.0, rng.uniform(-math.pi, math.pi), color)
                if all(gap(thing, other) >= spacing for other in things):
                    things.append(thing)
                    break
        if len(things) == len(names):
            return things
    raise InputError(f"the table has no room for {len(names)} objects")


def seeded_scene(seed: int, types: ObjectTypes | None = None) -> list[SceneObject]:
    """Up to six of the user's meshes; with none, one of each of the paper's five objects."""
    rng, own = Random(seed), [name for name, model in (types or {}).items() if model.mesh]
    return scatter(rng.sample(own, min(len(own), 6)) if own else PAPER_TYPES, rng, types=types)


class SceneFile:
    """Its limits are checked at once, and its objects when the caller says which types there are."""

    def __init__(self, path: Path) -> None:
        document = documents.read_document(path)
        found = documents.fields(
            {"objects": document} if isinstance(document, list) else document, ("objects", *KEYS, "format"), str(path)
        )
        documents.check_format(found, FORMAT, path)
        self.path, self.limits, self._listed = path, limits_from(found, path), found.get("objects")

    def read_objects(
        self, types: ObjectTypes | None = None, bounds: Area = BOUNDS, photographed: Collection[str] = ()
    ) -> list[SceneObject]:
        """`types` and `bounds` are the FR3's unless given. The `photographed` are known by name, and have no shape."""
        path, listed = self.path, self._listed
        if not isinstance(listed, list):
            example = "[{type: apple, position: [0.45, 0.2]}]"
            raise InputError(f'{path}: expected a list under "objects", such as {example}')
        if len(listed) > MAX_OBJECTS:
            raise InputError(f"{path}: {len(listed)} objects are more than the limit of {MAX_OBJECTS}")
        given = [
            _object(entry, f"{path}, object {number}", types or catalogue(), bounds, photographed)
            for number, entry in enumerate(listed, 1)
        ]
        things = _settle(given, path)
        for zone in self.limits.obstacles:
            if hit := [n for n, thing in enumerate(things, 1) if clash(thing, zone.as_object())]:
                raise InputError(f"{path}, object {hit[0]}: overlaps {zone}")
        return things

    @property
    def lists_objects(self) -> bool:
        return bool(self._listed)

    things = read_objects  # TRANSITIONAL: read_objects
    listed = lists_objects  # TRANSITIONAL: lists_objects


def _object(entry: Any, where: str, types: ObjectTypes, bounds: Area, photographed: Collection[str]) -> SceneObject:
    given = documents.fields(entry, ("type", "color", "position", "yaw"), where)
    if not {"type", "position"} <= set(given):
        raise InputError(f"{where}: needs a type and a position")
    known = [*types, *photographed]
    name = _known_name(given["type"], known)
    first, _, rest = documents.plain(given["type"]).partition(" ")
    if name not in types and first in COLORS and _known_name(rest, known) in types and "color" not in given:
        name, given["color"] = _known_name(rest, known), first
    if name in set(photographed) - set(types):
        raise InputError(f'{where}: "{name}" has only photos, and a simulator needs a mesh')
    model = types[documents.word(name or given["type"], types, "type", where)]
    color = documents.word(given["color"], COLORS, "color", where) if given.get("color") else model.color
    if color != model.color and not model.colored and not model.mesh:
        raise InputError(f"{where}: the {model.name} is {model.color}; only blocks and bowls come in other colours")
    x, y, *z = documents.numbers(given["position"], (2, 3), "position", "[x, y] or [x, y, z] in metres", where)
    if not bounds.contains(x, y):
        hint = "write a decimal point, not a comma" if x == 0 and y.is_integer() else "positions are in metres"
        hint += ", not millimetres or centimetres" * (abs(x) > 10)
        raise InputError(f"{where}: ({x:g}, {y:g}) is outside {bounds}; {hint}")
    yaw = math.radians(documents.number(given.get("yaw", "0"), "yaw", where))
    return model.at(x, y, z[0] - model.size[2] / 2 if z else math.nan, yaw, color)


def _known_name(written: Any, known: Collection[str]) -> str | None:
    """Find the one known name that a type stands for, whatever its case, punctuation and Unicode form."""
    if not isinstance(written, str):
        return None
    words = " ".join(name_words(written))
    if words in known:
        return words
    spelling = documents.plain(words)
    matches = {name for name in known if documents.plain(name) == spelling}
    matches = matches or {name for name in known if spelling in map(documents.plain, ascii_spellings(name))}
    return matches.pop() if len(matches) == 1 else None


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


Types = ObjectTypes  # TRANSITIONAL
scatter = scatter_objects  # TRANSITIONAL
