"""Mentions of several objects, and of their members: lists, kinds, exceptions and matching colours."""

from collections.abc import Callable
from random import Random

from premotor.core.scene import KINDS
from premotor.training.planner.mentions.base import UNRESOLVED, Complication
from premotor.training.planner.mentions.inventory import color_of
from premotor.training.planner.mentions.single_objects import SingleObjectMentions
from premotor.training.planner.text.nouns import Noun, get_kind_wording, pluralize
from premotor.training.planner.text.templates import Phrase, Phrasebook

_EVERYTHING = "all thing"
"""The meaning of "everything" in the spoken plan language."""

_PLURAL_DETERMINERS = (
    "[the |the |the |all the |all the |all |all of the |both |those |[|all my |both of the |every one of the ]]"
)

# One draw picks what defines a group. These are its cumulative probabilities; above the last it is a noun.
_UP_TO_ALL_OBJECTS = 0.1
_UP_TO_COLOR = 0.22
_UP_TO_KIND = 0.42

# One draw picks the form of a set, in the same way; above the last it is a whole group.
_UP_TO_LIST = 0.24
_UP_TO_COLOR_LIST = 0.3
_UP_TO_EVERYTHING = 0.4

# One draw picks how a group is narrowed: by exceptions at its low end, and by a count or a relation at its high end.
_UP_TO_EXCEPTION = 0.16
_UP_TO_EXCEPTION_FROM_EVERYTHING = 0.4
_FROM_COUNT = 0.8
_FROM_RELATION = 0.88

_COLORED_NOUN_SHARE = 0.3
"""How often a group's noun is required to come in colours."""

_ONE_COLOR_SHARE = 0.4
"""How often the group of a coloured noun is limited to one colour: "the red blocks"."""

_MEMBER_BY_SELECTOR_SHARE = 0.25
"""How often a member of a coloured group is singled out by a selector, and not by its colour."""

_EVERY_SHARE = 0.2
"""How often a group is in the singular: "every block"."""

_LIST_ENDS_IN_GROUP_SHARE = 0.12
"""How often a list's last item is a group: "the mug and all the blocks"."""

_GROUP_EXCEPTION_SHARE = 0.25
"""How often the last exception from "everything" is a group."""

_NEGATED_RELATION_SHARE = 0.2
"""How often a relation is negated: "the blocks that are not in the bowl"."""

_MATCHING_FULL_NAME_SHARE = 0.7
"""How often one of the objects to match by colour is "the red block", and not "the red one"."""


class GroupMentions(SingleObjectMentions):
    """Adds the mentions of several objects to those of one."""

    def __init__(self, book: Phrasebook, rng: Random, complication: Complication = Complication.NONE) -> None:
        super().__init__(book, rng, complication)
        self._make_member: Callable[[], Phrase] = self._by_unique_name  # Mentions a member of the latest group.
        self._matching_nouns: dict[bool, Noun] = {}  # By whether the noun is the solid or the container.

    def _member(self) -> Phrase:
        return self._make_member()

    def _several(self) -> Phrase:
        """Refer to several objects, in any form."""
        roll = self._rng.random()
        if roll < _UP_TO_LIST:
            phrase = self._list_of_objects()
        elif roll < _UP_TO_COLOR_LIST:
            phrase = self._list_of_colors()
        else:
            phrase = self._everything() if roll < _UP_TO_EVERYTHING else self._whole_group()
            if UNRESOLVED not in phrase.meaning:
                phrase = self._maybe_narrow(phrase)
        self._last_was_plural = True
        return phrase

    def _list_of_objects(self) -> Phrase:
        items = [self._by_name() for _ in range(self._rng.choice([2, 2, 2, 3, 3, 4, 5]))]
        if self._chance(_LIST_ENDS_IN_GROUP_SHARE):
            items[-1] = self._whole_group()
        conjunction = self._expand("[ and | and | and |, and | & | plus | + ]")
        words = ", ".join(item.words for item in items[:-1]) + conjunction + items[-1].words
        return Phrase(words, " and ".join(item.meaning for item in items))

    def _list_of_colors(self) -> Phrase:
        """Make a phrase such as "the red, green and blue blocks". The table may have one more, in another colour."""
        noun = self.inventory.draw_noun("colored", exclusive=True)
        names = [self.inventory.add(noun) for _ in range(self._rng.randint(2, 4))]
        *colors, last_color = (self.inventory.word_for_color(color_of(name)) for name in names)
        self.inventory.add(noun, self._rng.randint(0, 1))
        plural = pluralize(self.inventory.words_for(noun))
        return Phrase(f"the {', '.join(colors)} and {last_color} {plural}", " and ".join(names))

    def _everything(self) -> Phrase:
        self._make_member = self._by_unique_name
        return Phrase(self.new_filler().draw_phrase("everything").words, _EVERYTHING)

    def _whole_group(self) -> Phrase:
        """Refer to a group with a determiner: "all the blocks", or "every block"."""
        singular = self._chance(_EVERY_SHARE)
        group = self._group(singular)
        determiner = self._expand("[every|each|every single] " if singular else _PLURAL_DETERMINERS)
        return Phrase(determiner + group.words, group.meaning)

    def _group_noun(self, singular: bool) -> Phrase:
        """Refer to a group with no determiner in its words and no "all" in its meaning."""
        group = self._group(singular)
        return Phrase(group.words, group.meaning.removeprefix("all "))

    def _group(self, singular: bool = False) -> Phrase:
        """Refer to a group with no determiner, and prepare `_member` to mention one of it."""
        roll = self._rng.random()
        self._last_was_plural = not singular
        self._make_member = self._by_unique_name
        if roll < _UP_TO_ALL_OBJECTS:
            group = Phrase(self._expand("[object|thing|item]"), _EVERYTHING)
        elif roll < _UP_TO_COLOR:
            group = self._group_by_color()
        elif roll < _UP_TO_KIND:
            return self._group_by_kind(singular)
        elif self._is_due(Complication.MISSING):
            return Phrase(self._make_missing(self.inventory.draw_noun(absent=True), plural=not singular), UNRESOLVED)
        else:
            group = self._group_by_noun()
        return group if singular else Phrase(pluralize(group.words), group.meaning)

    def _group_by_color(self) -> Phrase:
        count = self._rng.choice([0, 1, 2, 2])
        color = self.inventory.reserve_color()
        for _ in range(count):
            self.inventory.add(self.inventory.draw_noun("colored"), 1, color)
        words = self._expand(f"{self.inventory.word_for_color(color)} [thing|thing|object|item|one]")
        return Phrase(words, f"all {color} thing")

    def _group_by_kind(self, singular: bool) -> Phrase:
        kind = self._rng.choice([*KINDS, "fruit", "fruit", "food", "toy"])
        for _ in range(self._rng.randint(1, 2)):
            self.inventory.add(self.inventory.draw_noun(kind))
        self._make_member = lambda: self._by_unique_name(kind)
        wording = get_kind_wording(kind)
        return Phrase(self._expand(wording.one if singular else wording.many), f"all {kind}")

    def _group_by_noun(self) -> Phrase:
        inventory = self.inventory
        noun = inventory.draw_noun("colored" if self._chance(_COLORED_NOUN_SHARE) else "", exclusive=True)
        if noun.colored and self._chance(_ONE_COLOR_SHARE):
            inventory.add(noun, self._rng.randint(0, 1))
            name = inventory.add(noun, self._rng.randint(1, 3))
            self._make_member = lambda: self._select_one("one", name)
            return Phrase(inventory.words_for(noun, name), f"all {name}")
        self._add_several(noun)
        self._make_member = lambda: self._member_of_noun(noun)
        return Phrase(inventory.words_for(noun), f"all {noun.name}")

    def _member_of_noun(self, noun: Noun) -> Phrase:
        if not noun.colored or self._chance(_MEMBER_BY_SELECTOR_SHARE):
            return self._select_one(self._rng.choice(["one", noun.name]), noun.name)
        name = self.inventory.add(noun)
        color = self.inventory.word_for_color(color_of(name))
        words = self._expand(f"[the {color} one|the {color} one|the {color} {noun.name}|the {color}|{color}]")
        return Phrase(words, name)

    def _maybe_narrow(self, group: Phrase) -> Phrase:
        """Restrict a group by exceptions, by a relation or to a count, or leave it whole."""
        roll = self._rng.random()
        is_everything = group.meaning == _EVERYTHING
        if roll < (_UP_TO_EXCEPTION_FROM_EVERYTHING if is_everything else _UP_TO_EXCEPTION):
            return self._narrow_by_exceptions(group)
        if roll > _FROM_RELATION:
            return self._narrow_by_relation(group)
        if roll > _FROM_COUNT and group.words.startswith("the ") and not is_everything:
            return self._narrow_to_count(group)
        return group

    def _narrow_by_exceptions(self, group: Phrase) -> Phrase:
        exceptions = [self._member() for _ in range(self._rng.choice([1, 1, 1, 2]))]
        template = self.new_filler().draw_phrase("but").words
        if self._chance(_GROUP_EXCEPTION_SHARE) and group.meaning == _EVERYTHING:
            excepted_group = self._group()
            exceptions[-1] = Phrase(f"the {excepted_group.words}", excepted_group.meaning)
        words = " and ".join(exception.words for exception in exceptions)
        meaning = " and ".join(exception.meaning for exception in exceptions)
        return Phrase(group.words + template.replace("$", words), f"{group.meaning} except {meaning}")

    def _narrow_by_relation(self, group: Phrase) -> Phrase:
        relation = self.new_filler().draw_phrase("relation")
        meaning = f"{group.meaning} that is {relation.meaning}"
        if self._chance(_NEGATED_RELATION_SHARE):
            link = self._expand("[that are not|that aren't|not|not already|that isn't]")
            meaning = f"{group.meaning} except {meaning}"
        else:
            link = self._expand("[that are|that are|that is|that's|currently|sitting|which are]")
        return Phrase(f"{group.words} {link} {relation.words}", meaning)

    def _narrow_to_count(self, group: Phrase) -> Phrase:
        count_word, count = self._rng.choice([("two", 2), ("2", 2), ("three", 3), ("any two", 2)])
        words = f"{count_word} {self._expand('[of the |]')}{group.words.removeprefix('the ')}"
        return Phrase(words, f"exactly {count} of {group.meaning.removeprefix('all ')}")

    def _kind_with_member(self) -> Phrase:
        """Name a kind in the singular, with no article. The table has several of it, and `_member` is one of them."""
        kind = self._rng.choice([*KINDS, "fruit", "fruit", "food"])
        self.inventory.add(self.inventory.draw_noun(kind))
        member = self._by_unique_name(kind)
        self._make_member = lambda: member
        return Phrase(self._expand(get_kind_wording(kind).one), kind)

    def _pair(self) -> Phrase:
        """Make the bare plural of a noun of which the table has exactly two."""
        noun = self.inventory.draw_noun(exclusive=True)
        self.inventory.add(noun)
        self.inventory.add(noun)
        return Phrase(pluralize(self.inventory.words_for(noun)), noun.name)

    def _matching_group(self, solid: bool) -> Phrase:
        """Make the bare singular of the solids, or of the containers, that a request matches by colour."""
        noun = self.inventory.draw_noun("colored", exclusive=True)
        while noun.is_container == solid:
            noun = self.inventory.draw_noun("colored", exclusive=True)
        self._add_several(noun)
        self._matching_nouns[solid] = noun
        return Phrase(self.inventory.words_for(noun), noun.name)

    def _matching_member(self, solid: bool) -> Phrase:
        """Refer by its colour to one object of a `_matching_group`."""
        if solid not in self._matching_nouns:
            self._matching_group(solid)
        noun = self._matching_nouns[solid]
        name = self.inventory.add(noun)
        if self._chance(_MATCHING_FULL_NAME_SHARE):
            words = self.inventory.words_for(noun, name)
        else:
            words = f"{self.inventory.word_for_color(color_of(name))} one"
        return Phrase(self._determiner() + words, name)
