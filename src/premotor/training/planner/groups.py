"""Ways to mention several objects: lists, kinds, exceptions and matching colours."""

from random import Random

from premotor.core.scene import KINDS
from premotor.training.planner.nouns import Noun, plural_of
from premotor.training.planner.phrasings import Book, Phrase, load
from premotor.training.planner.singles import GAP, Singles

_ALL_THE = "[the |the |the |all the |all the |all |all of the |both |those |[|all my |both of the |every one of the ]]"


class Groups(Singles):
    def __init__(self, book: Book, rng: Random, twist: str = "") -> None:
        super().__init__(book, rng, twist)
        self._matches: dict[bool, Noun] = {}

    def _pair(self) -> Phrase:
        noun = self.stock.noun(alone=True)
        self.stock.add(noun)
        self.stock.add(noun)
        return Phrase(plural_of(self.stock.call(noun)), noun.name)

    def _matched(self, solid: bool) -> Phrase:
        while ("container" in (noun := self.stock.noun("colored", alone=True)).tags) == solid:
            pass
        self._several(noun)
        self._matches[solid] = noun
        return Phrase(self.stock.call(noun), noun.name)

    def _mate(self, solid: bool) -> Phrase:
        if solid not in self._matches:
            self._matched(solid)
        name = self.stock.add(noun := self._matches[solid])
        words = self.stock.call(noun, name) if self.rng.random() < 0.7 else f"{self.stock.shade(name.split()[0])} one"
        return Phrase(self._the() + words, name)

    def _bare(self, plural: bool) -> Phrase:
        group = self._group(singular=not plural)
        return Phrase(group.words, group.meaning.removeprefix("all "))

    def _group(self, singular: bool = False) -> Phrase:
        """With no article."""
        stock, roll, inflect = self.stock, self.rng.random(), str if singular else plural_of
        self._was_many, self._member = not singular, lambda: self._plain(twists=False)
        if roll < 0.1:
            return Phrase(inflect(self._choose("[object|thing|item]")), "all thing")
        if roll < 0.22:
            for _ in range(self.rng.choice([0, 1, 2, 2]) * bool(color := stock.color())):
                stock.add(stock.noun("colored"), 1, color)
            words = self._choose(f"{stock.shade(color)} [thing|thing|object|item|one]")
            return Phrase(inflect(words), f"all {color} thing")
        if roll < 0.42:
            kind = self.rng.choice([*KINDS, "fruit", "fruit", "food", "toy"])
            for _ in range(self.rng.randint(1, 2)):
                stock.add(stock.noun(kind))
            self._member = lambda: self._plain(kind, twists=False)
            return Phrase(self._choose(load("nouns")["kinds"][kind]["one" if singular else "many"]), f"all {kind}")
        if self._twists("missing"):
            return Phrase(self._absent(stock.noun(absent=True), not singular), GAP)
        noun = stock.noun("colored" * (self.rng.random() < 0.3), alone=True)
        if noun.colored and self.rng.random() < 0.4:
            stock.add(noun, self.rng.randint(0, 1))
            name = stock.add(noun, self.rng.randint(1, 3))
            self._member = lambda: self._pick("one", name)
            return Phrase(inflect(stock.call(noun, name)), f"all {name}")
        self._several(noun)
        self._member = lambda: self._one_of(noun)
        return Phrase(inflect(stock.call(noun)), f"all {noun.name}")

    def _one_of(self, noun: Noun) -> Phrase:
        if not noun.colored or self.rng.random() < 0.25:
            return self._pick(self.rng.choice(["one", noun.name]), noun.name)
        shade = self.stock.shade((name := self.stock.add(noun)).split()[0])
        return Phrase(
            self._choose(f"[the {shade} one|the {shade} one|the {shade} {noun.name}|the {shade}|{shade}]"), name
        )

    def _everything(self) -> Phrase:
        self._member = lambda: self._plain(twists=False)
        return Phrase(self.slots().draw("everything").words, "all thing")

    def _whole_group(self) -> Phrase:
        if self.rng.random() < 0.2:
            group = self._group(singular=True)
            words = self._choose("[every|each|every single] ") + group.words
        else:
            group = self._group()
            words = self._choose(_ALL_THE) + group.words
        return Phrase(words, group.meaning)

    def _many(self) -> Phrase:
        roll = self.rng.random()
        if roll < 0.24:
            items = [self._plain() for _ in range(self.rng.choice([2, 2, 2, 3, 3, 4, 5]))]
            items[-1] = self._whole_group() if self.rng.random() < 0.12 else items[-1]
            words = ", ".join(item.words for item in items[:-1]) + self._choose(
                "[ and | and | and |, and | & | plus | + ]"
            )
            phrase = Phrase(words + items[-1].words, " and ".join(item.meaning for item in items))
        elif roll < 0.3:
            noun = self.stock.noun("colored", alone=True)
            names = [self.stock.add(noun) for _ in range(self.rng.randint(2, 4))]
            *first, last = (self.stock.shade(name.split()[0]) for name in names)
            self.stock.add(noun, self.rng.randint(0, 1))
            phrase = Phrase(
                f"the {', '.join(first)} and {last} {plural_of(self.stock.call(noun))}", " and ".join(names)
            )
        else:
            phrase = self._everything() if roll < 0.4 else self._whole_group()
            phrase = phrase if GAP in phrase.meaning else self._narrow(phrase)
        self._was_many = True
        return phrase

    def _narrow(self, group: Phrase) -> Phrase:
        roll = self.rng.random()
        if roll < (0.4 if group.meaning == "all thing" else 0.16):
            left, but = [self._member() for _ in range(self.rng.choice([1, 1, 1, 2]))], self.slots().draw("but").words
            if self.rng.random() < 0.25 and group.meaning == "all thing":
                left[-1] = Phrase(f"the {(more := self._group()).words}", more.meaning)
            words, meaning = (" and ".join(parts) for parts in zip(*left, strict=True))
            return Phrase(group.words + but.replace("$", words), f"{group.meaning} except {meaning}")
        if roll > 0.88:
            where = self.slots().draw("relation")
            if self.rng.random() < 0.2:
                that = self._choose("[that are not|that aren't|not|not already|that isn't]")
                return Phrase(
                    f"{group.words} {that} {where.words}",
                    f"{group.meaning} except {group.meaning} that is {where.meaning}",
                )
            that = self._choose("[that are|that are|that is|that's|currently|sitting|which are]")
            return Phrase(f"{group.words} {that} {where.words}", f"{group.meaning} that is {where.meaning}")
        if roll > 0.8 and group.words.startswith("the ") and group.meaning != "all thing":
            word, count = self.rng.choice([("two", 2), ("2", 2), ("three", 3), ("any two", 2)])
            return Phrase(
                f"{word} {self._choose('[of the |]')}{group.words[4:]}", f"exactly {count} of {group.meaning[4:]}"
            )
        return group
