"""Picks the object that is most like a name, for a user who has said that each named object is on the table."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from premotor.core.scene import UNKNOWN, UNNAMED, Scene, SceneObject, make_id
from premotor.tools.perception.naming.appearance import assign_name
from premotor.tools.perception.naming.matching import CLEAR_LEAD, has_guessed_name, score_match


class Ranking(NamedTuple):
    """The likeliest object for a name, and whether it leads all others clearly."""

    best: SceneObject
    is_clear: bool


def rank_by_likeness(name: str, objects: Sequence[SceneObject]) -> Ranking | None:
    """Compare those of some objects that only the image-text model has named. Return None if there are none."""
    matches = [score_match(obj, name) for obj in objects if has_guessed_name(obj) and obj.type != UNKNOWN]
    if not matches:
        return None
    best, *others = sorted(matches, key=lambda match: -match.rank)
    return Ranking(best.obj, all(best.rank - other.rank > CLEAR_LEAD for other in others))


def give_name_to(chosen: SceneObject, name: str, scene: Scene) -> tuple[Scene, dict[str, str]]:
    """Make a name one object's own, and take it from any other. Return the scene, and each changed id's new one."""
    renamed: Scene = {}
    new_ids: dict[str, str] = {}
    for id_, obj in scene.items():
        if id_ == chosen.id:
            obj = replace(assign_name(obj, name), is_known=True)
        elif has_guessed_name(obj) and f" {obj.type}".endswith(f" {name}"):
            obj = assign_name(obj, UNNAMED)
        if obj.type != scene[id_].type:
            new_ids[id_] = make_id(obj.type, {*scene, *renamed})
            obj = replace(obj, id=new_ids[id_])
        renamed[obj.id] = obj
    return renamed, new_ids
