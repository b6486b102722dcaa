"""The names of objects: those of `nouns.yaml`, and made-up ones."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

from pydantic import BaseModel

from premotor.core.scene import COLORS
from premotor.training.planner.text.step_wording import load_step_wording
from premotor.training.planner.text.templates import read_data_file

_MODIFIER_START = re.compile(r" (?:of|that|that's|which|in|with|you|for|coloured) ")
"""Ends the part of a noun phrase that takes the plural, as in "cans of soup"."""


@dataclass(frozen=True)
class Noun:
    """A type of object.

    Attributes:
        name: The type as the table lists it, such as "soup can".
        synonyms: Other words that a person may use for it.
        tags: Its kinds, such as "food" and "container", and "colored" if it comes in colours.
    """

    name: str
    synonyms: tuple[str, ...] = ()
    tags: frozenset[str] = frozenset()

    @property
    def head(self) -> str:
        """The name's last word: "can" for "soup can"."""
        return self.name.split()[-1]

    @property
    def colored(self) -> bool:
        """Whether it comes in colours, which are then part of each object's name."""
        return "colored" in self.tags

    @property
    def is_container(self) -> bool:
        """Whether other objects can be put in it."""
        return "container" in self.tags

    @property
    def all_names(self) -> set[str]:
        """Everything that a person may call it."""
        return {self.name, self.head, *self.synonyms}

    def resembles(self, other: "Noun") -> bool:
        """Return whether any name of this noun ends in the same word as any name of the other."""
        last_words = {name.split()[-1] for name in self.all_names}
        return any(name.split()[-1] in last_words for name in other.all_names)


class KindWording(BaseModel):
    """Templates for a kind of object: `one` is a bare singular, `any` has an article, and `many` is a plural."""

    one: str
    any: str
    many: str


class _NounFile(BaseModel):
    """The contents of `nouns.yaml`. A noun is written "name: synonym, synonym / tag tag"."""

    kinds: dict[str, KindWording]
    common: list[str]
    rare: list[str]


@cache
def _load_noun_file() -> _NounFile:
    return _NounFile.model_validate(read_data_file("text/nouns.yaml"))


def _parse_noun(line: str) -> Noun:
    names, _, tags = line.partition("/")
    name, _, others = names.partition(":")
    synonyms = tuple(synonym.strip() for synonym in others.split(",") if synonym.strip())
    return Noun(name, synonyms, frozenset(tags.split()))


@cache
def load_nouns(section: str) -> list[Noun]:
    """Return the nouns of the section "common" or "rare"."""
    file = _load_noun_file()
    return [_parse_noun(line) for line in {"common": file.common, "rare": file.rare}[section]]


def get_kind_wording(kind: str) -> KindWording:
    """Return the templates for a kind of object, such as "fruit"."""
    return _load_noun_file().kinds[kind]


def find_relatives(noun: Noun) -> list[Noun]:
    """List the other nouns that end in the same word, as "tuna can" does for "soup can"."""
    return [other for other in load_nouns("common") + load_nouns("rare") if other.head == noun.head and other != noun]


@cache
def find_namesakes(section: str) -> list[tuple[Noun, Noun]]:
    """Pair each noun with any common coloured noun that also goes by its last word, as "wooden cube" with "block".

    If the section has no such noun, the pairs of the "common" section are returned.
    """
    rivals = [noun for noun in load_nouns("common") if noun.colored]
    pairs = [
        (noun, rival)
        for noun in load_nouns(section)
        for rival in rivals
        if noun.head in rival.synonyms and not noun.colored
    ]
    return pairs or find_namesakes("common")


def draw_product_name(rng: Random) -> str:
    """Make up a long name such as a scanned product has, so that the model learns to copy any name from the table."""
    wording = load_step_wording()
    maker = rng.choice(wording.makers)
    trait = rng.choice(wording.traits)
    tail = rng.choice(wording.tails)
    extra = rng.choice(wording.extras)
    noun = rng.choice(load_nouns("rare") + load_nouns("common")).name
    color, second_color = rng.sample([*COLORS, "black"], 2)
    unrelated_word = rng.choice(load_nouns("rare")).name.split()[0]
    prefix = rng.choice(
        ["", "", unrelated_word, maker, trait, color, f"{color} and {second_color}", f"{trait} {color}"]
    )
    suffix = rng.choice(["", "", "", "", tail, tail, f"with {second_color} {extra}"])
    return f"{prefix} {noun} {suffix}".strip()


def pluralize(words: str) -> str:
    """Put a noun phrase in the plural by the regular rules: "can of soup" becomes "cans of soup"."""
    modifier = _MODIFIER_START.search(words)
    end = modifier.start() if modifier else len(words)
    noun, rest = words[:end], words[end:]
    if noun.endswith("y") and noun[-2:-1] not in "aeou":
        return f"{noun[:-1]}ies{rest}"
    if noun.endswith(("x", "ch", "sh", "ss")):
        return f"{noun}es{rest}"
    if noun.endswith("s"):
        return words
    return f"{noun}s{rest}"


def add_article(words: str) -> str:
    """Put "a" or "an" before a noun phrase."""
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
