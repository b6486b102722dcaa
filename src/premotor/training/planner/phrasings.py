"""Expands the templates of `phrasings.yaml` into words and the reply that they call for."""

import re
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

import yaml

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{([a-z_]+)(\d?)\}")


class Phrase(NamedTuple):
    """What a person says, and what it means in the spoken plan language."""

    words: str
    meaning: str


@cache
def load(name: str) -> Any:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))


@cache
def phrasebook(loose: bool) -> dict[str, Any]:
    """The sections of `phrasings.yaml`, with those of `loose.yaml` added if asked."""
    extra = load("loose") if loose else {}
    return {name: entries | extra[name] if name in extra else entries for name, entries in load("phrasings").items()}


def choose(template: str, rng: Random) -> str:
    """Settle every `[a|b]`, innermost first."""
    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), template)
    return template


class Slots:
    """Fills templates, giving a slot the same phrase wherever it stands. `mention` makes those not in the file."""

    def __init__(self, book: dict[str, Any], rng: Random, mention: Callable[[str], Phrase]) -> None:
        self._book, self._rng, self._mention = book, rng, mention
        self._filled: dict[str, Phrase] = {}

    def words(self, template: str) -> str:
        return _SLOT.sub(lambda slot: self._slot(slot).words, choose(template, self._rng))

    def meaning(self, template: str) -> str:
        return _SLOT.sub(lambda slot: self._slot(slot).meaning, template)

    def draw(self, section: str) -> Phrase:
        """One phrase from a section of the file."""
        entries = self._book[section]
        weights = [float(key.partition("* ")[0]) if "* " in key else 1.0 for key in entries]
        key = self._rng.choices(list(entries), weights)[0]
        inner = Slots(self._book, self._rng, self._mention)
        words = inner.words(self._rng.choice(entries[key]))
        return Phrase(words, inner.meaning(key.rpartition("* ")[2]))

    def _slot(self, slot: re.Match[str]) -> Phrase:
        if slot[0] not in self._filled:
            self._filled[slot[0]] = self.draw(slot[1]) if slot[1] in self._book else self._mention(slot[1])
        return self._filled[slot[0]]
