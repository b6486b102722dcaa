"""Finds the objects that a user's phrase means, by their names and by SigLIP, and renames them to match."""

import math
from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from premotor.core.scene import UNKNOWN, Scene, SceneObject, make_id, name_of
from premotor.language.grammar import WORDS
from premotor.language.noun_phrases import NounPhrase
from premotor.language.terms import Plan
from premotor.tools.perception.naming import appearance, siglip
from premotor.tools.perception.naming.colors import are_similar_colors

# All in SigLIP's logits. A phrase's deficit is by how much the vocabulary's best name for the object beats it.
_MIN_LOGIT, _MAX_DEFICIT = -6.0, 4.5  # A phrase can mean an object only within both limits.
_NEAR_DEFICIT = 3.0  # A small or blurred object has low logits for every name, so a phrase with a smaller deficit
_BLUR_ALLOWANCE = 1.3  # may have a logit that is this much lower.
_SYNONYM_DEFICIT = 1.5  # With a smaller deficit, a phrase is as good a name as the best one.
_GROUP_DEFICIT = 2.5  # With a smaller deficit, an object belongs to the group that a plural means.
_RIVAL_WEIGHT = 0.5  # This share of its best name's logit counts against an object, so the plainer of two has a chance.
_OWN_COLOR_LEAD = 3.0  # A phrase has the wrong colour for an object if it scores this much more with the object's own,
_SIMILAR_COLOR_LEAD = 7.0  # or this much if the two colours are similar: people call a turquoise bowl green.

# The lead that the best object needs over another, for the user not to be asked.
CLEAR_LEAD = 1.0  # Over any other.
_SYNONYM_LEAD = 3.0  # Over one that the phrase suits too, or that looks like it.
_WEAK_LEAD = 5.0  # Over one that looks like it, if the phrase is not even a good name for the best.
_LOOK_ALIKE_SIMILARITY = 0.82
_TWIN_SIMILARITY = 0.9  # No lead counts over one that is so alike,
_TWIN_SIZE_ERROR = 0.01  # if its sides are the same to within so many metres.

_SIZE_WORDS = {"small": min, "little": min, "tiny": min, "large": max, "big": max}


class Match(NamedTuple):
    """How well a phrase fits an object."""

    obj: SceneObject
    logit: float
    deficit: float

    @property
    def rank(self) -> float:
        """The score by which objects are compared for one phrase. Higher is better."""
        return self.logit - _RIVAL_WEIGHT * (self.logit + self.deficit)

    @property
    def is_possible(self) -> bool:
        """Whether the phrase could mean the object at all."""
        min_logit = _MIN_LOGIT - _BLUR_ALLOWANCE if self.deficit < _NEAR_DEFICIT else _MIN_LOGIT
        return self.logit > min_logit and self.deficit < _MAX_DEFICIT


def could_be_named(obj: SceneObject, words: str) -> bool:
    """Whether the words could be a name for an object that has an appearance."""
    return score_match(obj, words).is_possible


def match_phrase(phrase: NounPhrase, scene: Scene) -> list[str]:
    """Find the objects that a phrase may mean. An obstacle is never among them.

    Returns:
        Their ids, the most likely first: one if it is clear, several if it is not, and none if the object is absent.
    """
    objects = [obj for obj in scene.values() if obj.type != UNKNOWN]
    called = [obj for obj in objects if _is_called(obj, phrase.words)]
    exact = [obj for obj in called if not has_guessed_name(obj) and obj.type == phrase.words]
    if exact and " " in phrase.words:  # The user's own full name for an object leaves no doubt.
        return [obj.id for obj in exact]

    first_word, _, rest = phrase.words.partition(" ")
    if first_word in _SIZE_WORDS and rest:
        if called:
            return [obj.id for obj in called]
        group = match_phrase(NounPhrase(rest, is_group=True), scene)
        if len(group) > 1:
            choose = _SIZE_WORDS[first_word]
            return group if phrase.is_group else [choose(group, key=lambda id_: math.prod(scene[id_].size))]

    colors = _extract_colors(phrase)
    matches = [score_match(obj, phrase.words) for obj in objects if obj.appearance]
    matches.sort(key=lambda match: (not match.is_possible, -match.rank))
    candidates = []
    if matches and matches[0].is_possible:
        contenders = [match for match in matches if _is_contender(match, matches[0], phrase, bool(colors))]
        candidates = [match.obj for match in contenders if not _has_wrong_color(match, phrase, colors)]
    candidates += [obj for obj in called if obj not in candidates]
    with_color = [obj for obj in candidates if obj.colors[0] in colors]
    return [obj.id for obj in with_color or candidates]


def apply_user_names(scene: Scene, phrases: Sequence[NounPhrase]) -> tuple[Scene, dict[str, str]]:
    """Give objects the names that the user called them by, so that the planner can refer to them in those words.

    Args:
        scene: The perceived objects. Nothing is renamed unless some name in it is only a guess.
        phrases: The noun phrases of the user's request.

    Returns:
        The scene, and the new id for each id that has changed.
    """
    if not any(map(has_guessed_name, scene.values())):
        return scene, {}
    names = _choose_user_names(scene, phrases)
    renamed: Scene = {}
    new_ids, used_ids = {}, set(scene)
    for id_, obj in scene.items():
        name = names.get(id_)
        if name and name not in (name_of(id_), obj.type.split()[-1]):  # A mustard bottle is a "bottle" already.
            new_ids[id_] = make_id(name, used_ids)
            used_ids.add(new_ids[id_])
            obj = replace(appearance.assign_name(obj, name), id=new_ids[id_])
        renamed[obj.id] = obj
    return renamed, new_ids


def find_unmatched_phrase(plan: Plan, scene: Scene, phrases: Sequence[NounPhrase]) -> str | None:
    """Catch a plan that substitutes an object with a similar guessed name for one that is not there.

    Returns:
        The first of the user's names that fits no object, if the plan also uses an object with a guessed name that
        none of the phrases means. Otherwise None.
    """
    if not any(map(has_guessed_name, scene.values())):
        return None
    ids_by_phrase = {phrase: match_phrase(phrase, scene) for phrase in phrases}
    meant_types = {scene[id_].type for ids in ids_by_phrase.values() for id_ in ids}
    plan_words = {term.name for statement in plan for term in statement.walk()}
    for obj in scene.values():
        names = {obj.id, obj.type.replace(" ", "_"), obj.type.split()[-1]}
        if has_guessed_name(obj) and names & plan_words and obj.type not in meant_types:
            return next((phrase.words for phrase, ids in ids_by_phrase.items() if phrase.is_name and not ids), None)
    return None


def score_match(obj: SceneObject, words: str) -> Match:
    """Compare some words with an object that has an appearance."""
    logit = float(siglip.compute_logits(appearance.decode(obj.appearance)[None], siglip.embed_names([words]))[0, 0])
    # A name that ends the phrase is no rival to it: a soup can is a can.
    rivals = [rival for name, rival in appearance.list_best_names(obj.appearance) if not words.endswith(f" {name}")]
    return Match(obj, logit, max(rivals, default=logit) - logit)


def _is_called(obj: SceneObject, words: str) -> bool:
    """Whether the words are its name or the end of it, with or without its colour."""
    names = [obj.type, f"{obj.colors[0]} {obj.type}", f"{obj.colors[0]} {obj.type.split()[-1]}"]
    return any(f" {name}".endswith(f" {words}") for name in names)


def _extract_colors(phrase: NounPhrase) -> set[str]:
    """Return the colours that the phrase allows, or none if it names no colour."""
    words = phrase.words.split()
    colors = set(words[:-1]) & set(WORDS["COLOR"])
    if colors and "dark" in words:  # A camera loses a dark hue.
        colors.add("black")
    return colors


def _is_contender(match: Match, best: Match, phrase: NounPhrase, has_color: bool) -> bool:
    """Whether an object fits so nearly as well as the best one that only the user can choose."""
    lead, similarity = best.rank - match.rank, appearance.compare_appearances(match.obj, best.obj)
    differs_in_color = has_color and match.obj.colors[0] != best.obj.colors[0]
    is_same_size = max(abs(a - b) for a, b in zip(match.obj.size, best.obj.size, strict=True)) < _TWIN_SIZE_ERROR
    if similarity > _TWIN_SIMILARITY and is_same_size and not differs_in_color:
        return True
    is_look_alike = similarity > _LOOK_ALIKE_SIMILARITY and not differs_in_color
    if is_look_alike and lead < (_WEAK_LEAD if best.deficit > _SYNONYM_DEFICIT else _SYNONYM_LEAD):
        return True
    if not match.is_possible:
        return False
    if lead < CLEAR_LEAD:
        return True
    if has_color:
        return False
    if phrase.is_group:
        return match.deficit < _GROUP_DEFICIT
    # Bold print raises all of an object's logits, so a lead counts for little if the phrase suits the other as well.
    return lead < _SYNONYM_LEAD and match.deficit < max(_SYNONYM_DEFICIT, best.deficit)


def _has_wrong_color(match: Match, phrase: NounPhrase, colors: set[str]) -> bool:
    """Whether the pixels and SigLIP agree that an object has none of the colours that the phrase allows.

    SigLIP alone accepts "red mug" for a blue mug. The pixels alone would reject "orange juice" in a green carton.
    """
    own_color = match.obj.colors[0]
    if not colors or not colors.isdisjoint(match.obj.colors):
        return False
    recolored = " ".join(own_color if word in colors else word for word in phrase.words.split())
    lead = score_match(match.obj, recolored).logit - match.logit
    is_similar = any(are_similar_colors(color, own_color) for color in colors)
    return lead > (_SIMILAR_COLOR_LEAD if is_similar else _OWN_COLOR_LEAD)


def has_guessed_name(obj: SceneObject) -> bool:
    """Whether its name came from the image-text model alone, and so may give way to the user's."""
    return bool(obj.hulls and obj.appearance and not obj.is_known)


def _choose_user_names(scene: Scene, phrases: Sequence[NounPhrase]) -> dict[str, str]:
    """Choose a phrase for each object that one means, by id. The least ambiguous phrases choose first."""
    names: dict[str, str] = {}
    ids_by_phrase = {phrase: match_phrase(phrase, scene) for phrase in phrases}
    for phrase in sorted(phrases, key=lambda phrase: len(ids_by_phrase[phrase])):
        ids = ids_by_phrase[phrase]
        for obj in _select_renamable([scene[id_] for id_ in ids]):
            rival = names.get(obj.id)
            if rival is None or (
                len(ids) == 1 and score_match(obj, phrase.words).logit > score_match(obj, rival).logit
            ):
                names[obj.id] = phrase.words
    return names


def _select_renamable(matches: list[SceneObject]) -> list[SceneObject]:
    """Select those of a phrase's matches, which are given best first, that may take it as their name.

    A fitted model retains its name. If it is the best match, a worse one must not take the user's words from it.
    """
    if not matches or not matches[0].hulls or (len(matches) == 1 and not has_guessed_name(matches[0])):
        return []
    return [obj for obj in matches if obj.hulls and obj.appearance]
