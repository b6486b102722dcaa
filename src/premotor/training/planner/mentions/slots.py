"""Maps each slot of a template to the kinds of mention that can fill it."""

from collections.abc import Callable

from premotor.training.planner.mentions.groups import GroupMentions
from premotor.training.planner.mentions.inventory import color_of
from premotor.training.planner.text.numbers import draw_number, is_number_slot
from premotor.training.planner.text.sampling import choose_weighted
from premotor.training.planner.text.templates import Phrase

_ANSWER_BY_NAME_SHARE = 0.75
"""When the candidates have different names, how often "which one?" is answered by name or colour."""

_ANSWER_BY_NUMBER_SHARE = 0.15
"""When they have one name, how often it is answered by number."""

_ANSWER_WHICHEVER_SHARE = 0.12
"""Of the remaining answers, the share that leave the choice to the robot. The rest use a selector."""


class MentionGenerator(GroupMentions):
    """Fills templates' slots with mentions of the objects on one table, which it builds as it goes."""

    def mention(self, slot: str) -> Phrase:
        """Make the phrase for a slot. `wording/README.md` says what each slot is."""
        if is_number_slot(slot):
            return draw_number(slot, self._rng)
        make_phrase = choose_weighted(self._weighted_mentions()[slot], self._rng)
        return make_phrase()

    def _weighted_mentions(self) -> dict[str, dict[Callable[[], Phrase], float]]:
        """For each slot, list the ways to fill it with their relative weights."""
        return {
            "one": {self._by_name: 70, self._by_description: 25, self._any_one: 3},
            "other": {self._by_name: 88, self._by_description: 10},
            "solid": {lambda: self._by_name(solid=True): 85, self._by_description: 10},
            "holder": {
                lambda: self._by_name("container"): 80,
                lambda: self._any_one("container"): 10,
                self._one_of_several_containers: 8,
            },
            "set": {self._by_name: 50, self._by_description: 17, self._any_one: 4, self._several: 29},
            "wanted": {self._by_name: 70, self._by_description: 15, self._any_one: 12, self._several: 6},
            "all": {self._everything: 40, self._several: 60},
            "group": {self._everything: 30, self._whole_group: 70},
            "member": {self._member: 1},
            "spare": {self._by_unique_name: 1},
            "spare_holder": {lambda: self._by_unique_name("container"): 1},
            "named": {self._by_unique_name: 85, self._resolved_description: 15},
            "namesake": {self._namesake: 1},
            "one_kind": {self._kind_with_member: 1},
            "twin": {self._first_of_pair: 1},
            "sibling": {self._second_of_pair: 1},
            "counted": {self._group: 1},
            "noun": {lambda: self._group_noun(singular=True): 1},
            "nouns": {lambda: self._group_noun(singular=False): 1},
            "asked": {self._asked_about: 1},
            "pair": {self._pair: 1},
            "blocks": {lambda: self._matching_group(solid=True): 1},
            "bowls": {lambda: self._matching_group(solid=False): 1},
            "block": {lambda: self._matching_member(solid=True): 1},
            "bowl": {lambda: self._matching_member(solid=False): 1},
            "color": {self._color: 1},
            "it": {lambda: Phrase("them" if self._last_was_plural else "it", ""): 1},
            "is": {lambda: Phrase("are" if self._last_was_plural else "is", ""): 1},
        }

    def _color(self) -> Phrase:
        color = self.inventory.reserve_color()
        return Phrase(self.inventory.word_for_color(color), color)

    def answer_which(self) -> Phrase:
        """Make the person's answer to "which one?" about the ambiguous mention."""
        assert self.unresolved
        words, meaning = self.unresolved
        names = [name for name, _ in self.inventory.counts if name.endswith(meaning)]
        roll = self._rng.random()
        if len(names) > 1 and roll < _ANSWER_BY_NAME_SHARE:
            return self._answer_by_name(self._rng.choice(names))
        if len(names) == 1 and roll < _ANSWER_BY_NUMBER_SHARE:
            return self._answer_by_number(names[0])
        if self._chance(_ANSWER_WHICHEVER_SHARE):
            return Phrase(self.new_filler().draw_phrase("whichever").words, f"any {meaning}")
        selected = self._select_one(self._rng.choice(["one", "one", words]), meaning)
        dropped_article = self._rng.choice(["", "", "the "])
        return Phrase(selected.words.removeprefix(dropped_article), selected.meaning)

    def _answer_by_name(self, name: str) -> Phrase:
        color = color_of(name)
        return Phrase(self._expand(f"[the {name}|the {color} one|{color}|the {color}|{color} one|{name}]"), name)

    def _answer_by_number(self, name: str) -> Phrase:
        number = self._rng.randint(1, 2)
        numbered = f"[{name} |{name.replace(' ', '_')}_|number |#|]{number}"
        ordinal = "first" if number == 1 else "second"
        return Phrase(self._expand(f"[{numbered}|{numbered}|the {ordinal}[| one]]"), f"{name} {number}")
