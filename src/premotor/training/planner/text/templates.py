"""Loads the templates of `wording/`, and expands them into a person's words and the reply that those call for.

`wording/README.md` gives the format of the files.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files
from random import Random
from typing import NamedTuple, TypeVar

import yaml
from pydantic import TypeAdapter

from premotor.training.planner.text.sampling import expand_alternatives

_SLOT = re.compile(r"\{([a-z_]+)\d?\}")
_GROUP_SLOT = re.compile(r"\{(group|noun|blocks|bowls)\}")

_TEMPLATES_PER_WEIGHT = 4
"""A reply with no stated weight gets one unit of weight for this many templates, and at least one unit."""

_LOOKALIKE_WEIGHTS = {"step": 3.0, "command": 1.2, "vague": 3.0, "followup": 4.0, "pick": 0.4, "talk": 0.5}
"""The weight that boosting adds to a section's lookalikes, as a multiple of the whole section's. The default is 1."""


class Phrase(NamedTuple):
    """What a person says, and what it means in the spoken plan language."""

    words: str
    meaning: str


@dataclass(frozen=True)
class PhraseEntry:
    """The templates that share one meaning. `weight` is relative to the other entries of the section."""

    weight: float
    meaning: str
    templates: list[str]


@dataclass(frozen=True)
class EarlierExchange:
    """The templates of a request that precedes a dialogue, and of the robot's reply to it."""

    request: str
    ask: str


@dataclass(frozen=True)
class DialogueEntry:
    """The templates of a dialogue with two exchanges.

    Attributes:
        weight: Relative to the other entries of the section.
        request: Ways to word the person's first turn.
        ask: The robot's reply to it.
        answer: Ways to word the person's second turn.
        plan: The robot's reply to that.
        before: An exchange that came earlier still.
    """

    weight: float
    request: list[str]
    ask: str
    answer: list[str]
    plan: str
    before: EarlierExchange | None = None


@dataclass(frozen=True)
class Phrasebook:
    """The entries of each section, by the section's name."""

    phrases: dict[str, list[PhraseEntry]] = field(default_factory=dict)
    dialogues: dict[str, list[DialogueEntry]] = field(default_factory=dict)


_Entry = TypeVar("_Entry", PhraseEntry, DialogueEntry)

_WORDING_FILE = TypeAdapter(dict[str, dict[str, list[str]] | list[DialogueEntry]])


def read_data_file(path: str) -> object:
    """Read a YAML file, given by its path within `training/planner`."""
    return yaml.safe_load(files("premotor.training.planner").joinpath(path).read_text(encoding="utf-8"))


def parse_phrase_section(section: Mapping[str, list[str]]) -> list[PhraseEntry]:
    """Turn a section's keys, each a meaning with an optional "3* " before it, and its templates into entries."""
    entries = []
    for key, templates in section.items():
        weight, _, meaning = key.rpartition("* ")
        default_weight = max(1.0, len(templates) / _TEMPLATES_PER_WEIGHT)
        entries.append(PhraseEntry(float(weight or default_weight), meaning, templates))
    return entries


@cache
def load_phrasebook() -> Phrasebook:
    """Load every file of `wording/`. Sections of one name in several files are joined."""
    folder = files("premotor.training.planner").joinpath("wording")
    return _read_wording(sorted(file.name for file in folder.iterdir() if file.name.endswith(".yaml")))


@cache
def load_boosted_phrasebook() -> Phrasebook:
    """Load the phrasebook with far more weight on `lookalikes.yaml`, whose wording resembles commoner requests."""
    book, lookalikes = load_phrasebook(), _read_wording(["lookalikes.yaml"])
    return Phrasebook(_boost(book.phrases, lookalikes.phrases), _boost(book.dialogues, lookalikes.dialogues))


def _read_wording(file_names: list[str]) -> Phrasebook:
    book = Phrasebook()
    for file_name in file_names:
        for name, section in _WORDING_FILE.validate_python(read_data_file(f"wording/{file_name}")).items():
            if isinstance(section, list):
                book.dialogues.setdefault(name, []).extend(section)
            else:
                book.phrases.setdefault(name, []).extend(parse_phrase_section(section))
    return book


def _boost(sections: dict[str, list[_Entry]], lookalikes: dict[str, list[_Entry]]) -> dict[str, list[_Entry]]:
    boosted = dict(sections)
    for name, rare in lookalikes.items():
        added_weight = _LOOKALIKE_WEIGHTS.get(name, 1.0) * sum(entry.weight for entry in sections[name])
        factor = added_weight / sum(entry.weight for entry in rare)
        boosted[name] = sections[name] + [replace(entry, weight=factor * entry.weight) for entry in rare]
    return boosted


class TemplateFiller:
    """Fills the slots of related templates, giving a slot the same phrase wherever it stands."""

    def __init__(self, book: Phrasebook, rng: Random, mention: Callable[[str], Phrase]) -> None:
        """Start with no slot filled. `mention` makes the phrase for a slot that is not a section of the book."""
        self._book = book
        self._rng = rng
        self._mention = mention
        self._filled: dict[str, Phrase] = {}

    def fill_words(self, template: str) -> str:
        """Expand a template of a person's words."""
        for slot in _GROUP_SLOT.finditer(template):  # Groups come first, since a member may be named before its group.
            self._resolve(slot)
        return _SLOT.sub(lambda slot: self._resolve(slot).words, expand_alternatives(template, self._rng))

    def fill_meaning(self, template: str) -> str:
        """Expand a template of a reply in the spoken plan language."""
        return _SLOT.sub(lambda slot: self._resolve(slot).meaning, template)

    def choose_dialogue(self, section: str) -> DialogueEntry:
        """Choose an entry, by weight, from a section of dialogues."""
        return self._choose_entry(self._book.dialogues[section])

    def draw_phrase(self, section: str) -> Phrase:
        """Choose and expand a template from a section of phrases. Its slots are independent of this filler's."""
        entry = self._choose_entry(self._book.phrases[section])
        inner = TemplateFiller(self._book, self._rng, self._mention)
        words = inner.fill_words(self._rng.choice(entry.templates))
        return Phrase(words, inner.fill_meaning(entry.meaning))

    def _choose_entry(self, entries: list[_Entry]) -> _Entry:
        return self._rng.choices(entries, [entry.weight for entry in entries])[0]

    def _resolve(self, slot: re.Match[str]) -> Phrase:
        key, name = slot[0], slot[1]  # Such as "{one2}" and "one".
        if key not in self._filled:
            self._filled[key] = self.draw_phrase(name) if name in self._book.phrases else self._mention(name)
        return self._filled[key]
