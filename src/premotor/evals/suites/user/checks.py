"""Applies the scorers' checks to a user's table, whose objects go by their types: "apple", "red block", "block 2"."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from premotor.core import documents
from premotor.core.errors import InputError, suggest
from premotor.core.names import standard_name
from premotor.core.objects.catalogue import type_of
from premotor.core.orientations import model_rotation
from premotor.core.scene import Area, SceneObject
from premotor.envs.object_state import ObjectState, object_state
from premotor.evals.scorers.workcell_checks import Check, PosedBody, Record, Region, find_problems, posed_body

_CHECK_WORDS = {
    *("at", "offset", "nudged", "spot_of", "as_at_first", "around", "region", "side", "other_side", "center"),
    *("in", "on", "on_table", "on_floor", "out_of", "compartment", "corner", "edge", "corner_of", "edge_of"),
    *("middle_of", "between", "near", "away_from", "left_of", "right_of", "behind", "in_front_of"),
    *("left", "right", "forward", "back", "far", "x", "y"),
    *("turned", "parallel", "along", "square", "standing", "lying", "never_lifted"),
    *("count", "once", "in_order", "spaced", "grid", "pyramid", "row", "line", "stack", "tower"),
}
"""All that a check may have, beside numbers and the names of objects and regions."""


@dataclass(frozen=True)
class TrueTable:
    """The true objects through one request.

    Attributes:
        record: Their poses, each under its own name.
        names: That name, by each spelling that fits only one object.
    """

    record: Record
    names: Mapping[str, str]

    @classmethod
    def from_states(
        cls, objects: Sequence[SceneObject], moments: Sequence[Sequence[ObjectState]], regions: Mapping[str, Area]
    ) -> "TrueTable":
        """Take the objects' states at some moments, from the start of the request to its end."""
        own_names, names = _name_objects(objects)
        during = [dict(zip(own_names, map(_to_body, objects, states), strict=True)) for states in moments]
        areas = {name: Region(x=list(area.x), y=list(area.y)) for name, area in regions.items()}
        return cls(Record(during[0], during[0], during[-1], during, areas), names)

    @classmethod
    def at_rest(cls, objects: Sequence[SceneObject], regions: Mapping[str, Area]) -> "TrueTable":
        """Return a table on which nothing has moved, on which the form of some checks can be tried."""
        states = [
            object_state(obj, obj.position, Rotation.from_matrix(model_rotation(obj)).as_quat()) for obj in objects
        ]
        return cls.from_states(objects, [states], regions)

    def find_problems(self, checks: Sequence[Check], free: Collection[str] = ()) -> list[str]:
        """Return the checks that fail, and the objects that have moved or fallen without being asked to.

        Raises:
            InputError: If a check has no known form, or names no single object.
        """
        resolved = [self._resolve(check) for check in checks]
        for check in resolved:
            try:
                if not set(_list_words(check)) <= {*_CHECK_WORDS, *self.record.after, *self.record.regions}:
                    raise KeyError(check)  # The scorer would stop at the first part that fails, and miss this.
                find_problems([check], self.record)
            except (KeyError, ValueError, TypeError, IndexError) as error:
                known = f"the table has {', '.join(self.record.after)}"
                raise InputError(
                    f"the check {check} has an unknown form, or names no single object; {known}"
                ) from error
        for name in free:
            if standard_name(name) not in self.names:
                raise InputError(f'no single object is called "{name}"; {suggest(name, self.record.after)}')
        return find_problems(resolved, self.record, [self._resolve(name) for name in free])

    def _resolve(self, item: Any) -> Any:
        if isinstance(item, list | tuple):
            return [self._resolve(part) for part in item]
        if not isinstance(item, str) or item in self.record.regions:
            return item
        with suppress(InputError):  # A file's numbers are read as text.
            number = documents.read_number(item, "a check's value")
            return int(number) if number.is_integer() else number
        return self.names.get(standard_name(item), documents.normalize_key(item))


def _list_words(check: Any) -> list[str]:
    if isinstance(check, list):
        return [word for part in check for word in _list_words(part)]
    return [check] if isinstance(check, str) else []


def _to_body(obj: SceneObject, state: ObjectState) -> PosedBody:
    """Describe an object at a true pose, as the checks need it."""
    model = type_of(obj).upright or type_of(obj)
    rotation = Rotation.from_quat(state["quaternion"]).as_matrix()
    return posed_body(np.array(state["position"]), rotation, model.size, model.round)


def _name_objects(objects: Sequence[SceneObject]) -> tuple[list[str], dict[str, str]]:
    """Return each object's shortest name, and that name by each spelling. Objects of one name count in their order."""
    spellings: list[list[str]] = [[] for _ in objects]
    for names in ([obj.type for obj in objects], [f"{obj.colors[0]} {obj.type}" for obj in objects]):
        seen: Counter[str] = Counter()
        for own, name in zip(spellings, names, strict=True):
            seen[name] += 1
            own += [f"{name} {seen[name]}", *([name] if names.count(name) == 1 else [])]
    own_names = [min(own, key=lambda name: (name[-1].isdigit(), len(name))) for own in spellings]
    return own_names, {name: first for first, own in zip(own_names, spellings, strict=True) for name in own}
