"""Expands the templates of `wording/` into words and the reply that they call for."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import cache
from importlib.resources import files
from random import Random
from typing import Any, NamedTuple

import yaml

_CHOICE = re.compile(r"\[([^\[\]]*)\]")
_SLOT = re.compile(r"\{([a-z_]+)(\d?)\}")
_GROUP = re.compile(r"\{(group|noun|blocks|bowls)()\}")
_TEMPLATES_PER_WEIGHT = 4
_STRESS = {"step": 3.0, "command": 1.2, "vague": 3.0, "followup": 4.0, "pick": 0.4, "talk": 0.5}
"""The weight of a section's lookalikes when they are stressed, as a multiple of the whole section's."""


class Phrase(NamedTuple):
    """What a person says, and what it means in the spoken plan language."""

    words: str
    meaning: str


Book = dict[str, list[dict[str, Any]]]
"""Each section's entries. Each has a `weight`, and a `meaning` with its `templates` or else a dialogue's turns."""


@cache
def load(name: str) -> Any:
    return yaml.safe_load(files(__package__).joinpath(f"{name}.yaml").read_text(encoding="utf-8"))


def entries_of(section: Any) -> list[dict[str, Any]]:
    if isinstance(section, list):
        return section
    entries = []
    for key, templates in section.items():
        weight, _, meaning = key.rpartition("* ")
        default = max(1.0, len(templates) / _TEMPLATES_PER_WEIGHT)
        entries.append({"weight": float(weight or default), "meaning": meaning, "templates": templates})
    return entries


@cache
def phrasebook(stressed: bool = False) -> Book:
    """Sections of one name in several files are joined. If `stressed`, lookalikes outweigh the rest."""
    if stressed:
        return {name: _stress(name, entries) for name, entries in phrasebook().items()}
    book: Book = defaultdict(list)
    for file in sorted(
        file.name for file in files(__package__).joinpath("wording").iterdir() if file.name.endswith(".yaml")
    ):
        for name, section in load(f"wording/{file.removesuffix('.yaml')}").items():
            book[name] += entries_of(section)
    return dict(book)


def _stress(name: str, entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    rare = entries_of(load("wording/lookalikes").get(name, []))
    if not rare:
        return entries
    boost = _STRESS.get(name, 1.0) * sum(e["weight"] for e in entries) / sum(e["weight"] for e in rare)
    return [*entries, *({**entry, "weight": boost * entry["weight"]} for entry in rare)]


def choose(template: str, rng: Random) -> str:
    """Settle every `[a|b]`, innermost first."""
    while _CHOICE.search(template):
        template = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), template)
    return template


class Slots:
    """Fills templates, giving a slot the same phrase wherever it stands. `mention` makes those not in the book."""

    def __init__(self, book: Book, rng: Random, mention: Callable[[str], Phrase]) -> None:
        self._book, self._rng, self._mention = book, rng, mention
        self._filled: dict[str, Phrase] = {}

    def words(self, template: str) -> str:
        for group in _GROUP.finditer(template):  # A member may be named before its group.
            self._slot(group)
        return _SLOT.sub(lambda slot: self._slot(slot).words, choose(template, self._rng))

    def meaning(self, template: str) -> str:
        return _SLOT.sub(lambda slot: self._slot(slot).meaning, template)

    def entry(self, section: str) -> dict[str, Any]:
        entries = self._book[section]
        return self._rng.choices(entries, [entry["weight"] for entry in entries])[0]

    def draw(self, section: str) -> Phrase:
        """One phrase from a section of the book."""
        entry, inner = self.entry(section), Slots(self._book, self._rng, self._mention)
        words = inner.words(self._rng.choice(entry["templates"]))
        return Phrase(words, inner.meaning(entry["meaning"]))

    def _slot(self, slot: re.Match[str]) -> Phrase:
        if slot[0] not in self._filled:
            self._filled[slot[0]] = self.draw(slot[1]) if slot[1] in self._book else self._mention(slot[1])
        return self._filled[slot[0]]
