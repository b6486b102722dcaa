"""Ways to mention objects. The table is built as they are mentioned, so that every mention is true of it."""

from collections.abc import Callable
from random import Random

from premotor.scene import KINDS
from premotor.training.planner.nouns import Noun, namesakes, plural_of, relatives, with_article
from premotor.training.planner.numbers import NUMBERS, number
from premotor.training.planner.phrasings import Book, Phrase, Slots, choose, load
from premotor.training.planner.stock import Stock, UnspeakableError

GAP = "§"
"""Stands in a meaning for the object that is missing or has a twin."""
_ALL_THE = "[the |the |the |all the |all the |all |all of the |both |those |[|all my |both of the |every one of the ]]"


class Table:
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
        self._matches: dict[bool, Noun] = {}
        self._terse = rng.random() < 0.14

    def slots(self) -> Slots:
        return Slots(self.book, self.rng, self.mention)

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
