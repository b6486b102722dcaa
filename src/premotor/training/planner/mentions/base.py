"""The state that all mentions of one table share, and the mentions that fit no object or several."""

from abc import ABC, abstractmethod
from enum import Enum, auto
from random import Random

from premotor.training.planner.mentions.inventory import Inventory, color_of
from premotor.training.planner.text.nouns import Noun, find_relatives, pluralize
from premotor.training.planner.text.sampling import expand_alternatives
from premotor.training.planner.text.templates import Phrase, Phrasebook, TemplateFiller

UNRESOLVED = "§"
"""Stands in a meaning for the mention that fits no object, or several."""

_DETERMINERS = "[the |the |the |the |the |the |the |the |the |the |that |my |[this |our |ur |]]"

_TERSE_SHARE = 0.14
"""The share of speakers who leave out "the"."""

_COMPLICATION_SHARE = 0.7
"""While a complication is pending, the chance that the next suitable mention is the one to have it."""

_DUPLICATE_SHARE = 0.15
"""How often a group gains a second object with the same name as its first."""

_ABSENT_EXACT_NAME_SHARE = 0.8
"""How often an absent object is asked for by its exact name."""

_OTHER_COLOR_PRESENT_SHARE = 0.8
"""How often an absent coloured object has one of another colour on the table."""

_RELATIVE_PRESENT_SHARE = 0.5
"""How often an absent object has one on the table whose name ends in the same word."""

_AMBIGUOUS_COLOR_SHARE = 0.65
"""For a coloured noun, how often the ambiguity is that the person leaves out the colour."""

_AMBIGUOUS_HEAD_SHARE = 0.3
"""For a noun with relatives, how often it is that the person gives only the last word: "the can"."""


class Complication(Enum):
    """What is wrong with one of a request's mentions."""

    NONE = auto()
    AMBIGUOUS = auto()
    """It fits several objects, so the planner should ask which."""
    MISSING = auto()
    """It fits no object, so the planner should look for it."""


class MentionContext(ABC):
    """Makes mentions of objects, and adds to the table whatever makes each one true.

    Attributes:
        inventory: The table so far.
        complication: What should be wrong with one of the coming mentions. At most one is affected.
        unresolved: The affected mention, once there is one. Its meaning is the name to look for or to ask about.
        is_ambiguous: Whether that mention fits several objects, and not none.
    """

    def __init__(self, book: Phrasebook, rng: Random, complication: Complication = Complication.NONE) -> None:
        self.inventory = Inventory(rng)
        self.complication = complication
        self.unresolved: Phrase | None = None
        self.is_ambiguous = False
        self._book = book
        self._rng = rng
        self._is_terse = rng.random() < _TERSE_SHARE
        self._last_was_plural = False

    @abstractmethod
    def mention(self, slot: str) -> Phrase:
        """Make the phrase for one slot of a template."""

    def new_filler(self) -> TemplateFiller:
        """Return a template filler whose slots are mentions of this table."""
        return TemplateFiller(self._book, self._rng, self.mention)

    def _chance(self, probability: float) -> bool:
        return self._rng.random() < probability

    def _expand(self, template: str) -> str:
        return expand_alternatives(template, self._rng)

    def _determiner(self) -> str:
        """Draw a word such as "the" with the space after it, or nothing for a terse speaker."""
        return "" if self._is_terse else self._expand(_DETERMINERS)

    def _add_several(self, noun: Noun) -> list[str]:
        """Add two or more objects of a noun, in different colours if it has them. Return the name of each."""
        names = [self.inventory.add(noun) for _ in range(self._rng.choice([2, 2, 3, 3, 4]))]
        if self._chance(_DUPLICATE_SHARE):
            names.append(self.inventory.add(noun, 1, color_of(names[0])))
        return names

    def _select_one(self, words: str, meaning: str) -> Phrase:
        """Single one object out of a group, as in "the leftmost can", given the group's singular words and meaning."""
        selector = self.new_filler().draw_phrase("pick")
        self._last_was_plural = False
        text = selector.words.replace("$s", pluralize(words)).replace("$", words)
        if self._is_terse:
            text = text.removeprefix("the ")
        return Phrase(text, selector.meaning.replace("$", meaning))

    def _is_due(self, complication: Complication) -> bool:
        """Decide whether the mention being made is the one to have this complication."""
        return self.complication is complication and not self.unresolved and self._chance(_COMPLICATION_SHARE)

    def _make_missing(self, noun: Noun, plural: bool = False) -> str:
        """Return words for an object that is not there. A similar object is often added, as a distraction."""
        name = self.inventory.add(noun, 0)
        words = name if noun.colored else self.inventory.words_for(noun, exact_share=_ABSENT_EXACT_NAME_SHARE)
        is_full_compound_name = words == noun.name and noun.name != noun.head
        if noun.colored and self._chance(_OTHER_COLOR_PRESENT_SHARE):
            self.inventory.add(noun)
        elif is_full_compound_name and find_relatives(noun) and self._chance(_RELATIVE_PRESENT_SHARE):
            relative = self._rng.choice(find_relatives(noun))
            shares_only_head = set(relative.name.split()[:-1]).isdisjoint(noun.name.split())
            self.inventory.add(relative, 1 if shares_only_head else 0)
        if plural:
            words = pluralize(words)
        self.unresolved = Phrase(words, words)
        return words

    def _make_ambiguous(self, noun: Noun) -> str:
        """Return singular words that fit several objects."""
        self.is_ambiguous = True
        if noun.colored and self._chance(_AMBIGUOUS_COLOR_SHARE):
            self._add_several(noun)
            self.unresolved = Phrase(self.inventory.words_for(noun), noun.name)
        elif noun.head != noun.name and find_relatives(noun) and self._chance(_AMBIGUOUS_HEAD_SHARE):
            self.inventory.add(noun)
            self.inventory.add(self._rng.choice(find_relatives(noun)))
            self.unresolved = Phrase(noun.head, noun.head)
        else:
            name = self.inventory.add(noun, self._rng.choice([2, 2, 3]))
            self.unresolved = Phrase(self.inventory.words_for(noun, name), name)
        return self.unresolved.words
