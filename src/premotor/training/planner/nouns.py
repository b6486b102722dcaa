"""The names of objects: those of `nouns.yaml`, and made-up ones."""

import re
from dataclasses import dataclass
from functools import cache
from random import Random

from premotor.core.scene import COLORS
from premotor.training.planner.phrasings import load


@dataclass(frozen=True)
class Noun:
    name: str
    synonyms: tuple[str, ...] = ()
    tags: frozenset[str] = frozenset()

    @property
    def head(self) -> str:
        return self.name.split()[-1]

    @property
    def colored(self) -> bool:
        """Whether it comes in colours, which are then part of each object's name."""
        return "colored" in self.tags

    @property
    def calls(self) -> set[str]:
        return {self.name, self.head, *self.synonyms}

    def resembles(self, other: "Noun") -> bool:
        return not {call.split()[-1] for call in self.calls}.isdisjoint(call.split()[-1] for call in other.calls)


@cache
def nouns(section: str) -> list[Noun]:
    def noun(line: str) -> Noun:
        names, _, tags = line.partition("/")
        name, _, others = names.partition(":")
        return Noun(name, tuple(filter(None, map(str.strip, others.split(",")))), frozenset(tags.split()))

    return list(map(noun, load("nouns")[section]))


def relatives(noun: Noun) -> list[Noun]:
    return [other for other in nouns("common") + nouns("rare") if other.head == noun.head and other != noun]


@cache
def namesakes(section: str) -> list[tuple[Noun, Noun]]:
    """Each noun whose last word is also a word for a common noun that comes in colours, with that one."""
    rivals = [noun for noun in nouns("common") if noun.colored]
    pairs = [(a, b) for a in nouns(section) for b in rivals if a.head in b.synonyms and not a.colored]
    return pairs or namesakes("common")


def product(rng: Random) -> str:
    """A long name such as a scanned product has, so that the model learns to copy any name from the table."""
    parts = {key: rng.choice(load("steps")[key]) for key in ("makers", "traits", "tails", "extras")}
    noun, (a, b) = rng.choice(nouns("rare") + nouns("common")).name, rng.sample([*COLORS, "black"], 2)
    other = rng.choice(nouns("rare")).name.split()[0]
    before = rng.choice(["", "", other, parts["makers"], parts["traits"], a, f"{a} and {b}", f"{parts['traits']} {a}"])
    after = rng.choice(["", "", "", "", parts["tails"], parts["tails"], f"with {b} {parts['extras']}"])
    return f"{before} {noun} {after}".strip()


def plural_of(words: str) -> str:
    first, of, rest = (*re.split(r"( (?:of|that|that's|which|in|with|you|for|coloured) )", words, maxsplit=1), "", "")[
        :3
    ]
    if first.endswith("y") and first[-2:-1] not in "aeou":
        return first[:-1] + "ies" + of + rest
    return first + ("es" if first.endswith(("x", "ch", "sh", "ss")) else "" if first.endswith("s") else "s") + of + rest


def with_article(words: str) -> str:
    return f"{'an' if words[0] in 'aeiou' else 'a'} {words}"
