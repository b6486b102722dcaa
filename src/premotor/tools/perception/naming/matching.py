"""Matches words to objects with SigLIP: a name for each object, and the objects that a person's phrase means."""

import base64
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from typing import NamedTuple

import numpy as np

from premotor.core.arrays import Array
from premotor.core.objects.catalogue import type_of
from premotor.core.objects.kinds import usual_kinds
from premotor.core.scene import UNKNOWN, UNNAMED, Scene, SceneObject, name_of
from premotor.language.grammar import WORDS
from premotor.language.noun_phrases import NounPhrase
from premotor.language.terms import Plan
from premotor.tools.perception.naming import siglip, vocabulary

MIN_LOGIT = -6.0
MAX_DEFICIT = 4.5
"""A phrase fits an object if its logit is above the first, and less than the second below the object's best name's."""

_NEAR_DEFICIT, _BLUR_ALLOWANCE = 3.0, 1.3
"""A small or blurred object has low logits for every name, so a phrase that is near its best needs less."""
_LOOK_ALIKE = 0.82
_MIN_NAME_LOGIT = -4.7
_CLEAR_LEAD, _SYNONYM_LEAD, _WEAK_LEAD = 1.0, 3.0, 5.0
"""The logits by which the best object must lead: any other; one that the phrase suits too, or that looks like it; and
one that looks like it, if the phrase is not even a good name for the best."""
_SYNONYM_DEFICIT = 1.5
"""A phrase that is within this many logits of an object's best name is as good a name for it."""
_GROUP_DEFICIT = 2.5
_RIVALRY = 0.5
"""The share of its best name's logit that counts against an object, so that the plainer of two is not passed over."""
_SIZES = {"small": min, "little": min, "tiny": min, "large": max, "big": max}


def encode(vector: Array) -> str:
    """An embedding as text for `SceneObject.appearance`."""
    return base64.b64encode(vector.astype("<f2").tobytes()).decode()


def decode(appearance: str) -> Array:
    return np.frombuffer(base64.b64decode(appearance), "<f2").astype(float)


@lru_cache(maxsize=128)
def _names(appearance: str) -> list[tuple[str, float]]:
    """The vocabulary's few best names for an object, each with its logit."""
    return sorted(vocabulary.logits(decode(appearance)).items(), key=lambda item: -item[1])[:4]


def with_best_name(thing: SceneObject) -> SceneObject:
    """The object under the vocabulary's best name for it, or as an unnamed object if none fits."""
    name, logit = _names(thing.appearance)[0]
    name = name if logit > _MIN_NAME_LOGIT else UNNAMED
    return replace(thing, type=name, kinds=_kinds(name, thing))


def _kinds(name: str, thing: SceneObject) -> tuple[str, ...]:
    kinds = vocabulary.kinds_by_name().get(name) or usual_kinds(name) or thing.kinds
    is_hollow = type_of(thing).floor is not None
    return tuple(dict.fromkeys((*kinds, "container") if is_hollow else kinds))


class _Match(NamedTuple):
    thing: SceneObject
    logit: float
    deficit: float
    """By how many logits the vocabulary's best name for the object beats the phrase."""

    @property
    def rank(self) -> float:
        return self.logit - _RIVALRY * (self.logit + self.deficit)

    @property
    def is_possible(self) -> bool:
        least = MIN_LOGIT - _BLUR_ALLOWANCE * (self.deficit < _NEAR_DEFICIT)
        return self.logit > least and self.deficit < MAX_DEFICIT


def _match(thing: SceneObject, words: str) -> _Match:
    logit = float(siglip.logits(decode(thing.appearance)[None], siglip.embed_names([words]))[0, 0])
    rivals = [each for name, each in _names(thing.appearance) if not words.endswith(f" {name}")]  # A soup can is a can.
    return _Match(thing, logit, max(rivals, default=logit) - logit)


def fits(thing: SceneObject, words: str) -> bool:
    """Whether the words could be a name for an object that has an appearance."""
    return _match(thing, words).is_possible


def is_called(thing: SceneObject, words: str) -> bool:
    """Whether the words are its name or the end of it, with or without its colour."""
    names = [thing.type, f"{thing.colors[0]} {thing.type}", f"{thing.colors[0]} {thing.type.split()[-1]}"]
    return any(f" {name}".endswith(f" {words}") for name in names)


def find(phrase: NounPhrase, scene: Scene) -> list[str]:
    """The ids that a phrase may mean, the likeliest first: one if it is clear, several if not, and none if absent."""
    things = [thing for thing in scene.values() if thing.type != UNKNOWN]
    called = [thing for thing in things if is_called(thing, phrase.words)]
    exact = [thing for thing in called if not _is_guess(thing) and thing.type == phrase.words]
    if exact and " " in phrase.words:  # The user's own full name for an object leaves no doubt.
        return [thing.id for thing in exact]
    first, _, rest = phrase.words.partition(" ")
    if first in _SIZES and rest and called:
        return [thing.id for thing in called]
    if first in _SIZES and rest and len(group := find(NounPhrase(rest, is_group=True), scene)) > 1:
        return group if phrase.is_group else [_SIZES[first](group, key=lambda id_: math.prod(scene[id_].size))]
    matches = [_match(thing, phrase.words) for thing in things if thing.appearance]
    matches.sort(key=lambda each: (not each.is_possible, -each.rank))
    colors = set(phrase.words.split()[:-1]) & set(WORDS["COLOR"])
    colors |= {"black"} if colors and "dark" in phrase.words.split() else set()  # A camera loses a dark hue.
    found = [
        each.thing
        for each in matches
        if matches[0].is_possible and _is_contender(each, matches[0], phrase, bool(colors))
    ]
    found += [thing for thing in called if thing not in found]
    return [thing.id for thing in [thing for thing in found if thing.colors[0] in colors] or found]


def _is_contender(match: _Match, best: _Match, phrase: NounPhrase, has_color: bool) -> bool:
    """Whether an object fits so nearly as well as the best one that only the person can choose."""
    lead = best.rank - match.rank
    is_look_alike = similarity(match.thing, best.thing) > _LOOK_ALIKE and not has_color
    if is_look_alike and lead < (_WEAK_LEAD if best.deficit > _SYNONYM_DEFICIT else _SYNONYM_LEAD):
        return True
    if not match.is_possible or has_color:
        return match.is_possible and lead < _CLEAR_LEAD
    if phrase.is_group:
        return lead < _CLEAR_LEAD or match.deficit < _GROUP_DEFICIT
    # Bold print raises all of an object's logits, so a lead counts for little if the phrase suits the other as well.
    return lead < _CLEAR_LEAD or (lead < _SYNONYM_LEAD and match.deficit < max(_SYNONYM_DEFICIT, best.deficit))


def similarity(first: SceneObject, second: SceneObject) -> float:
    """The cosine between two objects' embeddings."""
    a, b = decode(first.appearance), decode(second.appearance)
    return float(a @ b / np.linalg.norm(a) / np.linalg.norm(b))


def _is_guess(thing: SceneObject) -> bool:
    """Whether its name came from the image-text model alone, and so may give way to the person's."""
    return bool(thing.hulls and thing.appearance and not thing.is_known)


def _renamable(matches: list[SceneObject]) -> list[SceneObject]:
    """A fitted model keeps its name. If it is the best match, a worse one must not take the person's words from it."""
    if not matches or not matches[0].hulls or (len(matches) == 1 and not _is_guess(matches[0])):
        return []
    return [thing for thing in matches if thing.hulls and thing.appearance]


def renamed(scene: Scene, phrases: Sequence[NounPhrase]) -> tuple[Scene, dict[str, str]]:
    """Give objects the names that a person used for them, so that the planner can refer to them in those words.

    Returns:
        The scene, and the new id for each id that has changed.
    """
    if not any(map(_is_guess, scene.values())):
        return scene, {}
    names: dict[str, str] = {}
    found = {phrase: find(phrase, scene) for phrase in phrases}
    for phrase in sorted(phrases, key=lambda phrase: len(found[phrase])):
        for thing in _renamable([scene[id_] for id_ in found[phrase]]):
            rival = names.get(thing.id)
            if rival is None or (
                len(found[phrase]) == 1 and _match(thing, phrase.words).logit > _match(thing, rival).logit
            ):
                names[thing.id] = phrase.words
    result, new_ids, used = dict[str, SceneObject](), {}, set(scene)
    for id_, thing in scene.items():
        name = names.get(id_)
        if name and name not in (name_of(id_), thing.type.split()[-1]):  # A mustard bottle is a "bottle" already.
            stem = name.replace(" ", "_")
            used.add(new := next(f"{stem}_{number}" for number in count(1) if f"{stem}_{number}" not in used))
            thing, new_ids[id_] = replace(thing, id=new, type=name, kinds=_kinds(name, thing)), new
        result[thing.id] = thing
    return result, new_ids


def unmatched_phrase(plan: Plan, scene: Scene, phrases: Sequence[NounPhrase]) -> str | None:
    """A phrase that fits nothing, if the plan uses an object in its place that only has a similar guessed name."""
    if not any(map(_is_guess, scene.values())):
        return None
    found = {phrase: find(phrase, scene) for phrase in phrases}
    meant = {id_ for ids in found.values() for id_ in ids}
    words = {term.name for statement in plan for term in statement.walk()}
    for thing in scene.values():
        names = {thing.id, thing.type.replace(" ", "_"), thing.type.split()[-1]}
        if (
            _is_guess(thing)
            and thing.id not in meant
            and names & words
            and not any(scene[i].type == thing.type for i in meant)
        ):
            return next((phrase.words for phrase, ids in found.items() if phrase.is_name and not ids), None)
    return None
