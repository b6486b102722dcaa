"""Requests to offer a person who does not know what to ask. They name objects that are on the table."""

import math

from premotor.core.objects.catalogue import type_of
from premotor.core.scene import UNKNOWN, Scene, SceneObject, name_of
from premotor.language.places import find_support
from premotor.language.wording import describe_id


def suggest_requests(scene: Scene, can_undo: bool) -> list[str]:
    """Return a few requests, which move the smallest objects that stand free on the table."""
    supports = {id_: find_support(obj, scene) for id_, obj in scene.items()}
    free = [obj for obj in scene.values() if obj.type != UNKNOWN and obj not in supports.values()]
    free.sort(key=lambda obj: math.prod(obj.size))
    things = [obj for obj in free if type_of(obj).floor is None and not supports[obj.id]]
    containers = [obj for obj in free if type_of(obj).floor is not None]

    def name(obj: SceneObject) -> str:
        is_unique = sum(name_of(id_).endswith(name_of(obj.id)) for id_ in scene) == 1
        return f"the {name_of(obj.id)}" if is_unique else describe_id(obj.id)

    requests = []
    fitting = ((thing, box) for box in reversed(containers) for thing in things if _fits(thing, box))
    if pair := next(fitting, None):
        requests.append(f"put {name(pair[0])} in {name(pair[1])}")
    if len(things) > 1:
        requests.append(f"swap {name(things[0])} and {name(things[1])}")
    elif things:
        requests.append(f"move {name(things[0])} 5 cm to the {'right' if things[0].y > 0 else 'left'}")
    if free:
        requests.append(f"where is {name(free[-1])}?")
    return [*requests, "undo"] if can_undo else requests or ["what is on the table?"]


def _fits(thing: SceneObject, container: SceneObject) -> bool:
    return math.hypot(*thing.size[:2]) < min(type_of(container).inside or container.size[:2])
