"""How the simulated worlds report an object's true state."""

from collections.abc import Iterable

from typing_extensions import TypedDict

from premotor.core.objects.catalogue import type_of
from premotor.core.scene import SceneObject


class ObjectState(TypedDict):
    """An entry of a result's `before` or `after`: an object's type, main colour and centre, in metres."""

    type: str
    color: str
    position: list[float]


def object_state(obj: SceneObject, centre: Iterable[float]) -> ObjectState:
    """Describe an object whose centre is at a point, rounded to 0.1 mm."""
    position = [round(float(value), 4) + 0.0 for value in centre]  # Adding 0.0 turns -0.0 into 0.0.
    return {"type": obj.type, "color": obj.colors[0], "position": position}


def name_object(obj: SceneObject) -> str:
    """Name a true object for a replay, as in "the red block"."""
    return f"the {obj.colors[0]} {obj.type}" if type_of(obj).colored else f"the {obj.type}"
