"""Fills a template's slots with mentions of the objects on one table."""

from collections.abc import Callable

from premotor.training.planner.groups import Groups
from premotor.training.planner.numbers import NUMBERS, number
from premotor.training.planner.phrasings import Phrase


class Table(Groups):
    def mention(self, slot: str) -> Phrase:
        """`wording/README.md` says what each slot is."""
        if slot in NUMBERS:
            return number(slot, self.rng)
        odds: dict[str, dict[Callable[[], Phrase], float]] = {
            "one": {self._plain: 70, self._described: 25, self._any: 3},
            "other": {self._plain: 88, self._described: 10},
            "solid": {lambda: self._plain(solid=True): 85, self._described: 10},
            "holder": {lambda: self._plain("container"): 80, lambda: self._any("container"): 10, self._which_holder: 8},
            "set": {self._plain: 50, self._described: 17, self._any: 4, self._many: 29},
            "wanted": {self._plain: 70, self._described: 15, self._any: 12, self._many: 6},
            "all": {self._everything: 40, self._many: 60},
            "group": {self._everything: 30, self._whole_group: 70},
            "member": {self._member: 1},
            "spare": {lambda: self._plain(twists=False): 1},
            "spare_holder": {lambda: self._plain("container", twists=False): 1},
            "named": {lambda: self._plain(twists=False): 85, self._known: 15},
            "namesake": {self._namesake: 1},
            "one_kind": {self._one_of_a_kind: 1},
            "twin": {self._twin: 1},
            "sibling": {self._other_twin: 1},
            "counted": {self._group: 1},
            "noun": {lambda: self._bare(False): 1},
            "nouns": {lambda: self._bare(True): 1},
            "asked": {self._asked: 1},
            "pair": {self._pair: 1},
            "blocks": {lambda: self._matched(solid=True): 1},
            "bowls": {lambda: self._matched(solid=False): 1},
            "block": {lambda: self._mate(solid=True): 1},
            "bowl": {lambda: self._mate(solid=False): 1},
            "color": {lambda: Phrase(self.stock.shade(color := self.stock.color()), color): 1},
            "it": {lambda: Phrase("them" if self._was_many else "it", ""): 1},
            "is": {lambda: Phrase("are" if self._was_many else "is", ""): 1},
        }
        return self.rng.choices(list(odds[slot]), list(odds[slot].values()))[0]()

    def single_out(self) -> Phrase:
        """An answer to "which one?" about the gap."""
        assert self.gap
        names, roll = [name for name, _ in self.stock.counts if name.endswith(self.gap.meaning)], self.rng.random()
        if len(names) > 1 and roll < 0.75:
            first = (name := self.rng.choice(names)).split()[0]
            return Phrase(self._choose(f"[the {name}|the {first} one|{first}|the {first}|{first} one|{name}]"), name)
        if len(names) == 1 and roll < 0.15:
            index = self.rng.randint(1, 2)
            numbered = f"[{names[0]} |{names[0].replace(' ', '_')}_|number |#|]{index}"
            words = self._choose(f"[{numbered}|{numbered}|the {('first', 'second')[index - 1]}[| one]]")
            return Phrase(words, f"{names[0]} {index}")
        if self.rng.random() < 0.12:
            return Phrase(self.slots().draw("whichever").words, f"any {self.gap.meaning}")
        picked = self._pick(self.rng.choice(["one", "one", self.gap.words]), self.gap.meaning)
        return Phrase(picked.words.removeprefix(self.rng.choice(["", "", "the "])), picked.meaning)
