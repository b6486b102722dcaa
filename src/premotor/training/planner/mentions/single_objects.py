"""Mentions of one object: by name, by description, or as any one of a group."""

from random import Random

from premotor.core.scene import KINDS
from premotor.training.planner.example import InvalidExampleError
from premotor.training.planner.mentions.base import UNRESOLVED, Complication, MentionContext
from premotor.training.planner.mentions.inventory import color_of
from premotor.training.planner.text.nouns import Noun, add_article, find_namesakes, get_kind_wording, pluralize
from premotor.training.planner.text.templates import Phrase, Phrasebook

_SAME_NOUN_SHARE = 0.5
"""After "the red block", how often the next mention is another block, such as "the blue one"."""

_OMITTED_COLOR_SHARE = 0.15
"""How often an object is the only one of its noun, and is named without its colour."""

_OMITTED_NOUN_SHARE = 0.18
"""How often the first coloured object is named by its colour alone."""

# One draw picks the kind of description. These are its cumulative probabilities.
_UP_TO_ANY_OBJECT = 0.13
_UP_TO_KIND = 0.23
_UP_TO_COLOR = 0.3
_UP_TO_COLOR_AND_NOUN = 0.38
_UP_TO_NUMBER = 0.44
_UP_TO_SAME_COLOR_GROUP = 0.6

_COLORED_KIND_SHARE = 0.25
"""How often a kind comes with a colour: "the red tool"."""

_BARE_KIND_SHARE = 0.5
"""How often a kind with no colour stands alone, as "the tool". Fruit and food always get a selector."""

_PAIR_BY_COLOR_SHARE = 0.7
"""How often the two objects of a coloured pair differ in colour."""

_ANY_OF_KIND_SHARE = 0.3
"""How often "any" is about a kind: "something to eat"."""

_ANY_OF_ONE_NAME_SHARE = 0.6
"""How often the candidates for "any" all have one name."""

_ANY_WITH_COLOR_SHARE = 0.6
"""How often "any" gives the colour as well as the noun."""


class SingleObjectMentions(MentionContext):
    """The mentions of one object."""

    def __init__(self, book: Phrasebook, rng: Random, complication: Complication = Complication.NONE) -> None:
        super().__init__(book, rng, complication)
        self._last_colored_noun: Noun | None = None  # What "the blue one" refers to.
        self._sibling: Phrase | None = None  # The second of a pair, once the first has been mentioned.

    def _by_name(self, tag: str = "", solid: bool = False) -> Phrase:
        """Name an object plainly. This mention may be the missing or the ambiguous one."""
        self._last_was_plural = False
        if self._is_due(Complication.MISSING):
            determiner = self._determiner()
            noun = self.inventory.draw_noun(tag, absent=True, solid=solid)
            return Phrase(determiner + self._make_missing(noun), UNRESOLVED)
        if self._is_due(Complication.AMBIGUOUS):
            determiner = self._determiner()
            noun = self.inventory.draw_noun(tag, exclusive=True, solid=solid)
            return Phrase(determiner + self._make_ambiguous(noun), UNRESOLVED)
        return self._by_unique_name(tag, solid)

    def _by_unique_name(self, tag: str = "", solid: bool = False) -> Phrase:
        """Name an object plainly, in words that fit exactly one."""
        self._last_was_plural = False
        inventory, previous = self.inventory, self._last_colored_noun
        if previous and inventory.is_reusable(previous):
            suits = tag in previous.tags if tag else not previous.is_container
            if suits and self._chance(_SAME_NOUN_SHARE):
                return self._in_another_color(previous)

        omits_color = self._chance(_OMITTED_COLOR_SHARE)
        noun = inventory.draw_noun(tag, exclusive=omits_color, solid=solid)
        if noun.colored:
            self._last_colored_noun = noun
            if not omits_color and not previous and not tag and self._chance(_OMITTED_NOUN_SHARE):
                return self._by_color_alone(noun)
        name = inventory.add(noun)
        return Phrase(self._determiner() + inventory.words_for(noun, "" if omits_color else name), name)

    def _in_another_color(self, noun: Noun) -> Phrase:
        """Name a further object of the last noun, in full or as "the blue one"."""
        name = self.inventory.add(noun)
        color = self.inventory.word_for_color(color_of(name))
        first, second, third = (self._determiner() for _ in range(3))
        short = self._expand(f"[{first}{color} one|{second}{color} one|{third}{color}|{color}]")
        full = self._determiner() + self.inventory.words_for(noun, name)
        return Phrase(self._rng.choice([short, full]), name)

    def _by_color_alone(self, noun: Noun) -> Phrase:
        color = self.inventory.reserve_color()
        name = self.inventory.add(noun, 1, color)
        template = self._expand(f"[{self._determiner()}$ [one|one|thing]|$]")
        return Phrase(template.replace("$", self.inventory.word_for_color(color)), name)

    def _by_description(self) -> Phrase:
        """Refer to an object in words that the solver has to resolve: by place, kind, colour or number."""
        self._last_was_plural = False
        inventory, roll = self.inventory, self._rng.random()
        if roll < _UP_TO_ANY_OBJECT:
            return self._select_one(self._expand("[object|thing|one|item|thing]"), "thing")
        if roll < _UP_TO_KIND:
            return self._describe_by_kind()
        if roll < _UP_TO_COLOR:
            return self._describe_by_color()

        noun = inventory.draw_noun(exclusive=True)
        if roll < _UP_TO_COLOR_AND_NOUN and not noun.colored:
            name = inventory.add(noun)
            color = inventory.reserve_color()
            return Phrase(f"the {inventory.word_for_color(color)} {inventory.words_for(noun)}", f"{color} {name}")
        if roll < _UP_TO_NUMBER:
            return self._describe_by_number(noun)
        if roll < _UP_TO_SAME_COLOR_GROUP and noun.colored:
            inventory.add(noun, self._rng.randint(0, 1))
            name = inventory.add(noun, self._rng.randint(2, 3))
            return self._select_one(inventory.words_for(noun, name), name)
        return self._one_of_several(noun)

    def _describe_by_kind(self) -> Phrase:
        kind = self._rng.choice(KINDS)
        color = self.inventory.reserve_color() if self._chance(_COLORED_KIND_SHARE) else ""
        for _ in range(self._rng.randint(1, 2)):
            self.inventory.add(self.inventory.draw_noun(kind))
        word = self._expand(get_kind_wording(kind).one)
        if color:
            return Phrase(f"the {self.inventory.word_for_color(color)} {word}", f"{color} {kind}")
        if kind not in ("fruit", "food") and self._chance(_BARE_KIND_SHARE):
            return Phrase(f"the {word}", kind)
        return self._select_one(word, kind)

    def _describe_by_color(self) -> Phrase:
        color = self.inventory.reserve_color()
        for _ in range(self._rng.choice([0, 0, 2])):
            self.inventory.add(self.inventory.draw_noun("colored"), 1, color)
        words = self._expand(f"the {self.inventory.word_for_color(color)} [one|thing|object|item]")
        return Phrase(words, f"{color} thing")

    def _describe_by_number(self, noun: Noun) -> Phrase:
        name = self.inventory.add(noun, 3)
        number = self._rng.randint(1, 3)
        words = self._expand(f"[{name} |{name.replace(' ', '_')}_|{name} number |{name} #]{number}")
        return Phrase(words, f"{name} {number}")

    def _one_of_several(self, noun: Noun) -> Phrase:
        self._add_several(noun)
        return self._select_one(self.inventory.words_for(noun), noun.name)

    def _one_of_several_containers(self) -> Phrase:
        return self._one_of_several(self.inventory.draw_noun("container", exclusive=True))

    def _resolved_description(self) -> Phrase:
        """Describe one of several objects, and give as the meaning the id that the words turned out to mean."""
        noun = self.inventory.draw_noun(exclusive=True)
        count = self._rng.randint(2, 3)
        name = self.inventory.add(noun, count)
        words = self._select_one(self.inventory.words_for(noun), "").words
        return Phrase(words, f"{name} {self._rng.randint(1, count)}")

    def _namesake(self) -> Phrase:
        """Name an object by its last word where that is also a synonym: "the cube" is the wooden cube, not a block."""
        section = self._rng.choice(["common", "common", "rare"])
        noun, rival = self._rng.choice(find_namesakes(section))
        self.inventory.claim_nouns(noun, rival)
        self._add_several(rival)
        return Phrase(self._determiner() + noun.head, self.inventory.add(noun))

    def _first_of_pair(self) -> Phrase:
        """Refer to one of exactly two objects of a noun, and remember the other for `_second_of_pair`."""
        inventory = self.inventory
        noun = inventory.draw_noun(self._rng.choice(["", "", "colored"]), exclusive=True)
        if noun.colored and self._chance(_PAIR_BY_COLOR_SHARE):
            first, second = inventory.add(noun), inventory.add(noun)
            self._sibling = Phrase(inventory.words_for(noun), second)
            return Phrase(self._determiner() + inventory.words_for(noun, first), first)

        name = inventory.add(noun, 2)
        number = self._rng.randint(1, 2)
        other_number = 2 if number == 1 else 1
        if noun.colored:
            inventory.add(noun, self._rng.randint(0, 1))
        self._sibling = Phrase(inventory.words_for(noun, self._rng.choice([name, ""])), f"{name} {other_number}")
        return Phrase(self._select_one(inventory.words_for(noun, name), "").words, f"{name} {number}")

    def _second_of_pair(self) -> Phrase:
        if not self._sibling:
            raise InvalidExampleError("the slot `sibling` comes before `twin`")
        return self._sibling

    def _any_one(self, tag: str = "") -> Phrase:
        """Leave the choice of object to the robot: "a can", or "something to eat"."""
        self._last_was_plural = False
        if not tag and self._chance(_ANY_OF_KIND_SHARE):
            kind = self._rng.choice(KINDS)
            self.inventory.add(self.inventory.draw_noun(kind))
            return Phrase(self._expand(get_kind_wording(kind).any), f"any {kind}")

        noun = self.inventory.draw_noun(tag, exclusive=True)
        if self._chance(_ANY_OF_ONE_NAME_SHARE):
            name = self.inventory.add(noun, self._rng.randint(1, 3))
        else:
            name = self._add_several(noun)[0]
        if not self._chance(_ANY_WITH_COLOR_SHARE):
            name = noun.name
        words = self.inventory.words_for(noun, name)
        indefinite = add_article(words)
        templates = [indefinite, indefinite, f"[any|any|one|either] {words}", f"one of the {pluralize(words)}"]
        return Phrase(self._expand(self._rng.choice(templates)), f"any {name}")

    def _asked_about(self) -> Phrase:
        """Make the object of a question such as "is there a banana?", which means all of them."""
        if self._is_due(Complication.MISSING):
            return Phrase(add_article(self._make_missing(self.inventory.draw_noun(absent=True))), UNRESOLVED)
        noun = self.inventory.draw_noun(exclusive=True)
        full_name = self.inventory.add(noun, self._rng.randint(1, 2))
        name = self._rng.choice([full_name, noun.name])
        return Phrase(add_article(self.inventory.words_for(noun, name)), f"all {name}")
