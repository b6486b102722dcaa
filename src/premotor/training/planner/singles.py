"""Ways to mention one object. The table is stocked as they are mentioned, so that every mention is true of it."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random

from premotor.core.scene import KINDS
from premotor.training.planner.nouns import Noun, namesakes, plural_of, relatives, with_article
from premotor.training.planner.phrasings import Book, Phrase, Slots, choose, load
from premotor.training.planner.stock import Stock, UnspeakableError

GAP = "§"
"""Stands in a meaning for the object that is missing or has a twin."""


class Singles(ABC):
    """With the twist "missing" or "twins", one mention fits no object or several; `gap` is then that mention."""

    def __init__(self, book: Book, rng: Random, twist: str = "") -> None:
        self.book, self.rng, self.twist, self.stock = book, rng, twist, Stock(rng)
        self.gap: Phrase | None = None
        self.has_twins = False
        self._was_many = False
        self._last: Noun | None = None
        """The latest noun that comes in colours, which "the blue one" refers to."""
        self._member: Callable[[], Phrase] = lambda: self._plain(twists=False)
        self._sibling: Phrase | None = None
        self._terse = rng.random() < 0.14

    @abstractmethod
    def mention(self, slot: str) -> Phrase: ...

    def slots(self) -> Slots:
        return Slots(self.book, self.rng, self.mention)

    def _choose(self, template: str) -> str:
        return choose(template, self.rng)

    def _the(self) -> str:
        return (
            ""
            if self._terse
            else self._choose("[the |the |the |the |the |the |the |the |the |the |that |my |[this |our |ur |]]")
        )

    def _several(self, noun: Noun) -> list[str]:
        names = [self.stock.add(noun) for _ in range(self.rng.choice([2, 2, 3, 3, 4]))]
        return [*names, self.stock.add(noun, 1, names[0].split()[0])] if self.rng.random() < 0.15 else names

    def _twists(self, twist: str) -> bool:
        return self.twist == twist and not self.gap and self.rng.random() < 0.7

    def _absent(self, noun: Noun, plural: bool = False) -> str:
        """Words for an object that is not there, often beside a relative of it that is."""
        name = self.stock.add(noun, 0)
        words = name if noun.colored else self.stock.call(noun, exact=0.8)
        if noun.colored and self.rng.random() < 0.8:
            self.stock.add(noun)
        elif words == noun.name != noun.head and relatives(noun) and self.rng.random() < 0.5:
            relative = self.rng.choice(relatives(noun))
            self.stock.add(relative, int({*relative.name.split()[:-1]}.isdisjoint(noun.name.split())))
        words = plural_of(words) if plural else words
        self.gap = Phrase(words, words)
        return words

    def _twins(self, noun: Noun) -> str:
        self.has_twins = True
        if noun.colored and self.rng.random() < 0.65:
            self._several(noun)
            self.gap = Phrase(self.stock.call(noun), noun.name)
        elif noun.head != noun.name and relatives(noun) and self.rng.random() < 0.3:
            self.stock.add(noun)
            self.stock.add(self.rng.choice(relatives(noun)))
            self.gap = Phrase(noun.head, noun.head)
        else:
            name = self.stock.add(noun, self.rng.choice([2, 2, 3]))
            self.gap = Phrase(self.stock.call(noun, name), name)
        return self.gap.words

    def _plain(self, tag: str = "", twists: bool = True, solid: bool = False) -> Phrase:
        self._was_many, stock, last = False, self.stock, self._last
        if twists and self._twists("missing"):
            return Phrase(self._the() + self._absent(stock.noun(tag, absent=True, solid=solid)), GAP)
        if twists and self._twists("twins"):
            return Phrase(self._the() + self._twins(stock.noun(tag, alone=True, solid=solid)), GAP)
        akin = last and stock.is_open(last) and (tag in last.tags if tag else "container" not in last.tags)
        if last and akin and self.rng.random() < 0.5:
            shade = stock.shade((name := stock.add(last)).split()[0])
            short = self._choose(f"[{self._the()}{shade} one|{self._the()}{shade} one|{self._the()}{shade}|{shade}]")
            return Phrase(self.rng.choice([short, self._the() + stock.call(last, name)]), name)
        bare = self.rng.random() < 0.15
        noun = stock.noun(tag, alone=bare, solid=solid)
        if noun.colored and not bare and not last and not tag and self.rng.random() < 0.18:
            name, self._last = stock.add(noun, 1, color := stock.color()), noun
            return Phrase(self._choose(f"[{self._the()}$ [one|one|thing]|$]").replace("$", stock.shade(color)), name)
        name, self._last = stock.add(noun), noun if noun.colored else last
        return Phrase(self._the() + stock.call(noun, "" if bare else name), name)

    def _pick(self, words: str, meaning: str) -> Phrase:
        picked = self.slots().draw("pick")
        self._was_many = False
        said = picked.words.replace("$s", plural_of(words)).replace("$", words)
        return Phrase(said.removeprefix("the " * self._terse), picked.meaning.replace("$", meaning))

    def _which_holder(self) -> Phrase:
        self._several(noun := self.stock.noun("container", alone=True))
        return self._pick(self.stock.call(noun), noun.name)

    def _described(self) -> Phrase:
        self._was_many, stock, roll = False, self.stock, self.rng.random()
        if roll < 0.13:
            return self._pick(self._choose("[object|thing|one|item|thing]"), "thing")
        if roll < 0.23:
            kind, color = self.rng.choice(KINDS), stock.color() if self.rng.random() < 0.25 else ""
            for _ in range(self.rng.randint(1, 2)):
                stock.add(stock.noun(kind))
            word = self._choose(load("nouns")["kinds"][kind]["one"])
            if color or (kind not in ("fruit", "food") and self.rng.random() < 0.5):
                return Phrase(" ".join(f"the {stock.shade(color)} {word}".split()), f"{color} {kind}".strip())
            return self._pick(word, kind)
        if roll < 0.3:
            color = stock.color()
            for _ in range(self.rng.choice([0, 0, 2])):
                stock.add(stock.noun("colored"), 1, color)
            return Phrase(self._choose(f"the {stock.shade(color)} [one|thing|object|item]"), f"{color} thing")
        noun = stock.noun(alone=True)
        if roll < 0.38 and not noun.colored:
            name, color = stock.add(noun), stock.color()
            return Phrase(f"the {stock.shade(color)} {stock.call(noun)}", f"{color} {name}")
        if roll < 0.44:
            name, index = stock.add(noun, 3), self.rng.randint(1, 3)
            return Phrase(
                self._choose(f"[{name} |{name.replace(' ', '_')}_|{name} number |{name} #]{index}"), f"{name} {index}"
            )
        if noun.colored and roll < 0.6:
            stock.add(noun, self.rng.randint(0, 1))
            name = stock.add(noun, self.rng.randint(2, 3))
            return self._pick(stock.call(noun, name), name)
        self._several(noun)
        return self._pick(stock.call(noun), noun.name)

    def _known(self) -> Phrase:
        """Words that single one out, with the id that they turned out to mean."""
        name = self.stock.add(noun := self.stock.noun(alone=True), count := self.rng.randint(2, 3))
        return Phrase(self._pick(self.stock.call(noun), "").words, f"{name} {self.rng.randint(1, count)}")

    def _namesake(self) -> Phrase:
        """ "The cube" is the wooden cube, though blocks go by that word too."""
        noun, rival = self.rng.choice(namesakes(self.rng.choice(["common", "common", "rare"])))
        self.stock.claim(noun, rival)
        self._several(rival)
        return Phrase(self._the() + noun.head, self.stock.add(noun))

    def _one_of_a_kind(self) -> Phrase:
        """With no article. The table has several of the kind, and `member` is one of them."""
        kind = self.rng.choice([*KINDS, "fruit", "fruit", "food"])
        self.stock.add(self.stock.noun(kind))
        member = self._plain(kind, twists=False)
        self._member = lambda: member
        return Phrase(self._choose(load("nouns")["kinds"][kind]["one"]), kind)

    def _twin(self) -> Phrase:
        noun = self.stock.noun(self.rng.choice(["", "", "colored"]), alone=True)
        if noun.colored and self.rng.random() < 0.7:
            first, second = self.stock.add(noun), self.stock.add(noun)
            self._sibling = Phrase(self.stock.call(noun), second)
            return Phrase(self._the() + self.stock.call(noun, first), first)
        name, index = self.stock.add(noun, 2), self.rng.randint(1, 2)
        if noun.colored:
            self.stock.add(noun, self.rng.randint(0, 1))
        self._sibling = Phrase(self.stock.call(noun, self.rng.choice([name, ""])), f"{name} {3 - index}")
        return Phrase(self._pick(self.stock.call(noun, name), "").words, f"{name} {index}")

    def _other_twin(self) -> Phrase:
        if not self._sibling:
            raise UnspeakableError("a sibling before its twin")
        return self._sibling

    def _any(self, tag: str = "") -> Phrase:
        self._was_many = False
        if not tag and self.rng.random() < 0.3:
            self.stock.add(self.stock.noun(kind := self.rng.choice(KINDS)))
            return Phrase(self._choose(load("nouns")["kinds"][kind]["any"]), f"any {kind}")
        noun = self.stock.noun(tag, alone=True)
        name = self.stock.add(noun, self.rng.randint(1, 3)) if self.rng.random() < 0.6 else self._several(noun)[0]
        name = name if self.rng.random() < 0.6 else noun.name
        words = self.stock.call(noun, name)
        ways = [with_article(words)] * 2 + [f"[any|any|one|either] {words}", f"one of the {plural_of(words)}"]
        return Phrase(self._choose(self.rng.choice(ways)), f"any {name}")

    def _asked(self) -> Phrase:
        if self._twists("missing"):
            return Phrase(with_article(self._absent(self.stock.noun(absent=True))), GAP)
        name = self.stock.add(noun := self.stock.noun(alone=True), self.rng.randint(1, 2))
        name = self.rng.choice([name, noun.name])
        return Phrase(with_article(self.stock.call(noun, name)), f"all {name}")
