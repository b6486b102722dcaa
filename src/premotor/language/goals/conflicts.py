"""Goals that undo each other. In this module, `places` gives each object's grounded place by its id."""

from collections.abc import Mapping

from premotor.core.faults import Fault, FaultKind
from premotor.core.scene import Scene
from premotor.language.places import Place
from premotor.language.wording import describe_id, join_words


class GoalConflict(Fault):
    """No layout was found in which one object's goal holds together with the goals that bear on it."""

    def __init__(self, id_: str, places: Mapping[str, Place]) -> None:
        referred_to = [other for other in places[id_].object_ids if other in places]
        ids = find_cycle(id_, places) or [id_, *referred_to]
        goals = join_words([f'"{describe_id(other)} {places[other].describe()}"' for other in ids])
        if len(ids) > 1:
            description = f"the goals {goals} conflict: meeting one undoes another"
        else:
            description = f"the goal {goals} conflicts with the rest of the plan, which undoes it"
        super().__init__(description, FaultKind.LAYOUT, objects=ids, suggestion="Ask which is meant, or decline.")


def find_broken(places: Mapping[str, Place], scene: Scene) -> list[str]:
    """List the ids of the objects that are not at their places, or not in the scene."""
    return [id_ for id_, place in places.items() if id_ not in scene or not place.holds(scene[id_], scene)]


def find_cycle(id_: str, places: Mapping[str, Place]) -> list[str]:
    """List the ids whose places depend on this object while its place depends on them, directly or through others.

    The list includes `id_`, or is empty if there are none.
    """
    return [other for other in places if other in _referred_to(id_, places) and id_ in _referred_to(other, places)]


def _referred_to(id_: str, places: Mapping[str, Place]) -> set[str]:
    found: set[str] = set()
    frontier = {id_}
    while frontier := {other for known in frontier & places.keys() for other in places[known].dependencies} - found:
        found |= frontier
    return found
