"""Finds the objects that a noun phrase of the person's fits.

Colours, sizes and an object's own name are compared as words. Whatever is left, such as "tin" or "crimson mug", goes
to the image-text model if that has seen the objects, and otherwise to the embedded model's scorer of names.
"""

import math
import re
from collections.abc import Callable, Sequence
from difflib import SequenceMatcher

from premotor.core.names import name_words
from premotor.core.scene import KINDS, UNKNOWN, Scene, SceneObject, name_of
from premotor.language.grammar import WORDS
from premotor.language.noun_phrases import NounPhrase, to_noun_phrase
from premotor.language.selectors import All, Resolver
from premotor.language.selectors.sets import select_by_id
from premotor.language.terms import Term, quote
from premotor.tools.perception.naming.matching import match_phrase

NameScorer = Callable[[str, str], float]
"""Takes a phrase and an object's colour and type, and returns the probability that the phrase can mean the object."""

MIN_FIT = 0.5
"""The least probability at which a phrase fits an object."""
_CLEAR_ODDS_RATIO = 6.0
"""Of the objects that a phrase for one object fits, those with so many times lower odds than the best are dropped."""
_MIN_SPELLING_SIMILARITY = 0.8
_MIN_MISSPELT_LETTERS = 4

_GENERIC_NOUNS = {"one", "thing", "object", "item", "stuff", "something", "anything", "everything"}
_EMPTY_WORDS = {"the", "a", "an", "my", "your", "our", "some", "and", "coloured", "colored", "colour", "color"}
_SHADES = {"light", "dark", "pale", "bright", "deep"}
_SIZE_RANKS = {
    **dict.fromkeys(("big", "large", "huge", "bigger", "larger"), "largest"),
    **dict.fromkeys(("small", "little", "tiny", "smaller"), "smallest"),
    **{"tall": "tallest", "short": "shortest", "heavy": "heaviest"},
}
_MIN_SIZE_RATIO = 1.2
"""Objects whose volumes differ by less than this factor are not told apart by a word for their size."""


class PhraseMatcher:
    """Matches phrases against one table."""

    def __init__(self, scene: Scene, score: NameScorer) -> None:
        self._scene = scene
        self._objects = [obj for obj in scene.values() if obj.type != UNKNOWN]
        self._score = score
        self._color_words = {*WORDS["COLOR"], *(color for obj in self._objects for color in obj.colors)}

    def match(self, text: str, is_single: bool) -> Term:
        """Return a selector for all the objects that a phrase fits, which may be none.

        It is by type, kind and colour wherever that names the same objects, so that it can be remembered.

        Args:
            text: The phrase, with no article.
            is_single: Whether the person means one object, so that a clearly better fit wins over a possible one.
        """
        words = _singular_words(text)
        if by_id := [obj for obj in self._objects if len(words) > 1 and _ends_with(name_words(obj.id), words)]:
            return select_by_id(by_id)
        is_padded = len(words) > 1 and words[-1] in _GENERIC_NOUNS and words[-2] not in self._color_words
        whole = words[:-1] if is_padded else words  # "The stapler objects" are the staplers.
        if by_name := [obj for obj in self._objects if _ends_with(_singular_words(obj.type), whole)]:
            return self._describe(by_name)
        if renamed := [obj for obj in self._objects if _singular_words(name_of(obj.id)) == whole and _is_renamed(obj)]:
            return select_by_id(renamed)

        words = [*map(self._correct_color, words[:-1]), *words[-1:]]
        colors = [word for word in words if word in self._color_words]
        if words[-1:] == ["orange"] and len(words) > 1:
            colors.pop()  # "The big orange" is a fruit.
        rank = next((_SIZE_RANKS[word] for word in words if word in _SIZE_RANKS), None)
        skipped = {*colors, *_SIZE_RANKS, *_EMPTY_WORDS, *(_SHADES if colors else ())}
        name = [word for word in words if word not in skipped]
        objects = self._match_name(name, colors, is_single)
        if not objects:
            return self._describe_absent(text, name, colors)
        if is_single and colors:
            objects = [obj for obj in objects if obj.colors[0] == colors[0]] or objects
        if rank:
            objects = self._narrow_by_size(objects, rank, is_single or not to_noun_phrase(text).is_group)
        return self._describe(objects, colors, name)

    def _correct_color(self, word: str) -> str:
        if word in self._color_words or any(word in obj.type.split() for obj in self._objects):
            return word
        slips = (color for color in sorted(self._color_words) if len(word) <= len(color))  # "Greenish" is no slip.
        return next((color for color in slips if _is_misspelling([word], [color])), word)

    def _match_name(self, name: list[str], colors: list[str], is_single: bool) -> list[SceneObject]:
        """Return the objects of those colours that the rest of the phrase fits."""
        core = [word for word in name if word not in _GENERIC_NOUNS]
        colored = [obj for obj in self._objects if all(_has_color(obj, color) for color in colors)]
        if not colored and len(colors) > 1:  # "The red and green blocks"
            colored = [obj for obj in self._objects if any(_has_color(obj, color) for color in colors)]
        if not core:
            return colored
        if len(core) == 1 and core[0] in KINDS:
            return [obj for obj in colored if core[0] in obj.kinds or core[0] in obj.type.split()[-1:]]

        for fits in (_ends_with, _has_same_words):
            if literal := [obj for obj in colored if fits(_singular_words(obj.type), core)]:
                return literal
        digits = re.findall(r"\d+", " ".join(core))
        possible = [obj for obj in colored if not digits or re.findall(r"\d+", obj.type) in (digits, [])]
        if misspelt := [obj for obj in possible if _is_misspelling(core, _singular_words(obj.type))]:
            return misspelt
        if seen := self._match_appearance(" ".join([*colors, *name]), is_single):
            return seen
        same_noun = [obj for obj in possible if _singular_words(obj.type)[-1] == core[-1]]
        if digits and not same_noun:
            return []
        return self._match_by_score(" ".join(name), same_noun or possible, is_single)

    def _match_appearance(self, words: str, is_single: bool) -> list[SceneObject]:
        if not any(obj.appearance for obj in self._objects):
            return []
        return [self._scene[id_] for id_ in match_phrase(NounPhrase(words, is_group=not is_single), self._scene)]

    def _match_by_score(self, words: str, objects: list[SceneObject], is_single: bool) -> list[SceneObject]:
        """Ask the scorer. It does not overrule the image-text model about an object that only that model has named."""
        objects = [obj for obj in objects if obj.is_known or not obj.appearance]
        descriptions = dict.fromkeys(f"{obj.colors[0]} {obj.type}" for obj in objects)
        scores = {description: self._score(words, description) for description in descriptions}
        best = max(scores.values(), default=0.0)
        fitting = {
            description
            for description, score in scores.items()
            if score >= MIN_FIT and (not is_single or _CLEAR_ODDS_RATIO * _odds(score) >= _odds(best))
        }
        return [obj for obj in objects if f"{obj.colors[0]} {obj.type}" in fitting]

    def _narrow_by_size(self, objects: list[SceneObject], rank: str, is_single: bool) -> list[SceneObject]:
        """Return the objects that are more like the extreme one than like its opposite."""
        volumes = {obj.id: math.prod(obj.size) for obj in objects}
        least, greatest = min(volumes.values()), max(volumes.values())
        if rank in ("largest", "smallest"):
            if greatest < _MIN_SIZE_RATIO * least:
                return objects
            if is_single:
                limit = greatest / _MIN_SIZE_RATIO if rank == "largest" else least * _MIN_SIZE_RATIO
            else:
                limit = math.sqrt(least * greatest)
            return [obj for obj in objects if (volumes[obj.id] > limit) == (rank == "largest")]
        return Resolver(self._scene).select(Term(rank, (select_by_id(objects),))) if is_single else objects

    def _describe(self, objects: list[SceneObject], colors: Sequence[str] = (), name: Sequence[str] = ()) -> Term:
        """Return the first selector that names exactly these objects."""
        type_ = objects[0].type
        classes = [_type_term(type_.split()), _type_term(type_.split()[-1:])]
        if (kind := next((word for word in name if word in KINDS), None)) is not None:
            classes.insert(0, Term("kind", (Term(kind),)))
        elif set(name) <= _GENERIC_NOUNS and (name or colors):
            classes.insert(0, All().term)
        color = Term(colors[0] if colors else objects[0].colors[0])
        colored = [Term("color", (color,) if term == All().term else (color, term)) for term in classes]
        candidates = [*colored, *classes] if colors else [*classes, *colored]
        if color.name not in WORDS["COLOR"]:
            candidates = classes
        select = Resolver(self._scene).select
        return next((term for term in candidates if set(select(term)) == set(objects)), select_by_id(objects))

    def _describe_absent(self, text: str, name: list[str], colors: list[str]) -> Term:
        """Return a selector that names nothing now. One by type and colour can still be remembered."""
        core = [word for word in name if word not in _GENERIC_NOUNS]
        term = All().term
        if len(core) == 1 and core[0] in KINDS:
            term = Term("kind", (Term(core[0]),))
        elif core and any(map(str.isalpha, "".join(core))):
            term = _type_term(core)
        if colors:
            term = Term("color", (Term(colors[0]),) if term == All().term else (Term(colors[0]), term))
        is_usable = set(colors) <= set(WORDS["COLOR"]) and not Resolver(self._scene).select(term)
        return term if is_usable else Term("described", (quote(text),))


def _singular_words(text: str) -> list[str]:
    """Split a name into words, with its noun in the singular, as it is in "stapler objects" too."""
    words = to_noun_phrase(text).words.split()
    if len(words) > 1 and words[-1] in _GENERIC_NOUNS and words[-2] not in WORDS["COLOR"]:
        return [*to_noun_phrase(" ".join(words[:-1])).words.split(), words[-1]]
    return words


def _is_renamed(obj: SceneObject) -> bool:
    """Tell whether the person has given an object with a model another name, which only its id holds."""
    return not name_of(obj.id).endswith(obj.type)


def _type_term(words: Sequence[str]) -> Term:
    return Term("type", (Term("_".join(words)),))


def _has_color(obj: SceneObject, color: str) -> bool:
    return color in obj.colors or color in obj.type.split()[:-1]


def _ends_with(name: list[str], words: list[str]) -> bool:
    """Tell whether some words end a name, however they are spaced. "5 mm bolt" does not end "1 5mm bolt"."""
    starts = [index for index in range(len(name)) if not (index and name[index - 1].isdecimal())]
    return any("".join(name[start:]) == "".join(words) for start in starts)


def _has_same_words(name: list[str], words: list[str]) -> bool:
    """Tell whether some words are a name's noun with others of its words, as "can of soup" is of "tomato soup can"."""
    return name[-1] in words and set(words) - {"of"} <= set(name)


def _is_misspelling(words: list[str], name: list[str]) -> bool:
    """Tell whether some words are the end of a name but for a slip, which keeps the first letter."""
    typed, meant = "".join(words), "".join(name[-len(words) :])
    if typed[0] != meant[0] or not typed.isalpha():
        return False
    if len(typed) < _MIN_MISSPELT_LETTERS:  # "Bwl" has lost an inner letter, but "car" is no slip for "card".
        return len(meant) == _MIN_MISSPELT_LETTERS and typed in (meant[0] + meant[2:], meant[:2] + meant[3])
    return sorted(typed) == sorted(meant) or SequenceMatcher(None, typed, meant).ratio() > _MIN_SPELLING_SIMILARITY


def _odds(probability: float) -> float:
    return probability / max(1 - probability, 1e-3)
