"""Asks the embedded model which object Plan Diffuser should move next, from the latest picture's detections."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from premotor.core.names import name_words
from premotor.core.objects.catalogue import type_of
from premotor.core.scene import Scene, SceneObject, name_of
from premotor.language.places import In, On, Place, find_support
from premotor.llm.client import Client
from premotor.prompts.embedded import calls
from premotor.prompts.embedded.text import NO_MORE_STEPS, normalize_text, step_prompt

MAX_OBJECTS = 12
"""With more objects to move, the prompt is longer than those on which the model was trained."""


class StepQuestion(NamedTuple):
    """A prompt, and the id of the object that each possible reply names."""

    prompt: str
    ids: dict[str, str]

    def ask(self, client: Client, refused: Collection[str] = ()) -> str:
        """Return the id of the model's choice, or `NO_MORE_STEPS`. It cannot choose what is in `refused`."""
        choices = {**self.ids, NO_MORE_STEPS: NO_MORE_STEPS}
        allowed = [text for text, choice in choices.items() if choice not in refused]
        return choices[calls.choose(client, self.prompt, allowed) or allowed[0]]


def build_question(places: Mapping[str, Place], scene: Scene) -> StepQuestion | None:
    """Describe the goals and the picture, or return None if what rests on what cannot tell the next step.

    That is so for a place such as "left of the mug", which takes a measurement, and for a stack.

    Args:
        places: Where each object has to go, by its id.
        scene: The detections in the latest picture.
    """
    if not 0 < len(places) <= MAX_OBJECTS or not places.keys() <= scene.keys():
        return None
    goals: dict[str, str] = {}
    support_names: dict[str, str] = {}
    for id_, place in places.items():
        if not isinstance(place, In | On) or not places.keys().isdisjoint(place.object_ids):
            return None
        if not (name := _name_for(set(place.object_ids), scene)):
            return None
        support_names |= dict.fromkeys(place.object_ids, name)
        goal = f"{_preposition(scene[place.object_ids[0]])} {name}"
        if goals.setdefault(_plain(name_of(id_)), goal) != goal:
            return None

    labels = {_plain(id_): id_ for id_ in sorted(places, key=lambda id_: (name_of(id_), len(id_), id_))}
    detections = [f"{label} {_locate(scene[id_], scene, support_names)}" for label, id_ in labels.items()]
    prompt = step_prompt([f"{name} {goal}" for name, goal in goals.items()], detections)
    return StepQuestion(prompt, labels) if prompt.isascii() else None


def _name_for(ids: set[str], scene: Scene) -> str | None:
    """Return the words for exactly these objects: their common name or type, or the id of the only one."""
    if not ids <= scene.keys():
        return None
    first = scene[min(ids)]
    if ids == {id_ for id_ in scene if name_of(id_) == name_of(first.id)}:
        return _plain(name_of(first.id))
    if ids == {id_ for id_, obj in scene.items() if obj.type == first.type}:
        return _plain(first.type)
    return _plain(first.id) if len(ids) == 1 else None


def _locate(obj: SceneObject, scene: Scene, names: Mapping[str, str]) -> str:
    """Say what an object is in, even if it lies on another there, or else what it is on."""
    supports = [obj]
    while (base := find_support(supports[-1], scene)) and base not in supports:
        supports.append(base)
    if len(supports) == 1:
        return "on table"
    base = next((base for base in supports[1:] if _preposition(base) == "in"), supports[1])
    return f"{_preposition(base)} {names.get(base.id) or _plain(name_of(base.id))}"


def _preposition(support: SceneObject) -> str:
    return "on" if type_of(support).floor is None else "in"


def _plain(name: str) -> str:
    return normalize_text(" ".join(name_words(name)))
