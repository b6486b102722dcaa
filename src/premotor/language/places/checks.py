"""Checks a scene against the goals that a solver has left for after the motion."""

from premotor.core.scene import UNKNOWN, Scene, SceneObject
from premotor.language.places.base import place_of
from premotor.language.terms import Plan, Term
from premotor.language.wording import describe


def is_at(obj: SceneObject, place: Term, scene: Scene) -> bool:
    """Tell whether an object is at a place that names objects by id, and that needs no history."""
    return place_of(place).holds(obj, scene)


def describe_unmet_goals(goals: Plan, scene: Scene) -> list[str]:
    """Return a clause for each goal of the form `put(id, place)` that does not hold in a scene."""
    failures = []
    for goal in goals:
        subject, place = goal.args
        obj = scene.get(subject.name)
        if obj is None or obj.type == UNKNOWN:
            failures.append(f"{describe(subject)} is no longer standing in view")
        elif not is_at(obj, place, scene):
            failures.append(f"{describe(subject)} is at ({obj.x:.2f}, {obj.y:.2f}), not {describe(place)}")
    return failures
