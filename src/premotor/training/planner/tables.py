"""Ways to mention objects. The table is built as they are mentioned, so that every mention is true of it."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

from premotor.scene import COLORS
from premotor.training.planner.phrasings import Phrase, Slots, choose, load

GAP = "§"
"""Stands in a meaning for the object that is missing or has a twin."""

_KINDS = {
    "fruit": ("[a piece of fruit|a fruit|any fruit]", "[fruit|fruits|pieces of fruit]"),
    "food": ("[a food item|any food item]", "[food|food items|groceries|foods]"),
    "snack": ("[something to eat|a snack|something edible]", "[snacks|edible things]"),
    "drink": ("[something to drink|a drink|a beverage]", "[drinks|beverages]"),
    "tool": ("[a tool|any tool|one of the tools]", "[tools|utensils]"),
    "toy": ("[a toy|something to play with]", "[toys|playthings]"),
    "container": ("[a container|any container]", "[containers|vessels]"),
}
_EVERYTHING = (
    "[everything|everything|the objects|the objects|all the objects|all objects|the items|all the things|all items"
    "|every object|all of the stuff|them all|each item|the [three|four|five] objects]"
    "[||| on the table]"
)
_SHADES = {"gray": "[gray|grey]", "purple": "[purple|purple|violet]", "cyan": "[cyan|cyan|teal|turquoise]"}
_NUMBERS: dict[str, Callable[[Random], float]] = {
    "whole": lambda rng: rng.choice([rng.randint(1, 30), rng.randint(1, 6) * 5, rng.randint(3, 30) / 2]),
    "millis": lambda rng: rng.randint(2, 50) * 5,
    "metres": lambda rng: rng.randint(2, 35) / 100,
    "small": lambda rng: rng.choice([rng.randint(2, 9), rng.randint(1, 15) / 2]),
    "x": lambda rng: round(rng.uniform(*rng.choice([(0.3, 0.7)] * 9 + [(-1, 3)])), rng.choice([1, 2, 2, 2, 3])),
    "y": lambda rng: round(rng.uniform(*rng.choice([(-0.35, 0.35)] * 9 + [(-2, 2)])), rng.choice([1, 2, 2, 2, 3])),
    "z": lambda rng: rng.randint(2, 20) / 100,
    "xcm": lambda rng: rng.randint(30, 70),
    "ycm": lambda rng: rng.randint(-35, 35),
    "xmm": lambda rng: rng.randint(30, 70) * 10,
    "ymm": lambda rng: rng.randint(-35, 35) * 10,
}


@dataclass(frozen=True)
class Noun:
    name: str
    synonyms: tuple[str, ...]
    tags: frozenset[str]

    @property
    def head(self) -> str:
        return self.name.split()[-1]

    @property
    def words(self) -> set[str]:
        """Two nouns that share one of these could be taken for each other."""
        return {self.head, *(synonym.split()[-1] for synonym in self.synonyms)}


@cache
def nouns(section: str) -> list[Noun]:
    def noun(line: str) -> Noun:
        names, _, tags = line.partition("/")
        name, _, others = names.partition(":")
        return Noun(name, tuple(filter(None, map(str.strip, others.split(",")))), frozenset(tags.split()))

    return list(map(noun, load("nouns")[section]))


def _relatives(noun: Noun) -> list[Noun]:
    return [other for other in nouns("common") + nouns("rare") if other.head == noun.head and other != noun]


def plural_of(words: str) -> str:
    first, of, rest = words.partition(" of ")
    if first.endswith("rry"):
        return first[:-1] + "ies"
    return first + ("es" if first.endswith(("x", "ch", "sh", "ss")) else "" if first.endswith("s") else "s") + of + rest


class Table:
    """With the twist "missing" or "twins", one mention fits no object or several; `gap` is then that mention."""

    def __init__(self, book: dict[str, Any], rng: Random, twist: str = "") -> None:
        self.book, self.rng, self.twist = book, rng, twist
        self.gap: Phrase | None = None
        self.has_twins = False
        self._counts: Counter[tuple[str, str]] = Counter()
        self._used: list[Noun] = []
        self._closed: set[Noun] = set()
        self._colors = rng.sample(list(COLORS), len(COLORS)) * 9
        self._was_many = False

    def slots(self) -> Slots:
        return Slots(self.book, self.rng, self.mention)

    def objects(self) -> dict[str, str]:
        """Ids and types, with bystanders added. Call it once, after the last mention."""
        for _ in range(max(self.rng.choice([0, 0, 1, 1, 2, 3]), 2 - len(self._counts))):
            self._add(self._noun(), self.rng.choice([1, 1, 1, 2]))
        entries = self.rng.sample(list(self._counts.items()), len(self._counts))
        return {f"{name.replace(' ', '_')}_{n + 1}": type_ for (name, type_), count in entries for n in range(count)}

    def single_out(self) -> Phrase:
        """An answer to "which one?" about the gap."""
        assert self.gap
        names = [name for name, _ in self._counts if name.endswith(self.gap.meaning)]
        if len(names) > 1:
            name = self.rng.choice(names)
            return Phrase(self._choose(f"[the {name}|the {name.split()[0]} one|{name.split()[0]}]"), name)
        if self.rng.random() < 0.2:
            number = self.rng.randint(1, 2)
            words = self._choose(f"[{names[0]} |{names[0].replace(' ', '_')}_|number |]") + str(number)
            return Phrase(words, f"{names[0]} {number}")
        if self.rng.random() < 0.15:
            return Phrase(self.slots().draw("whichever").words, f"any {self.gap.meaning}")
        return self._pick(self.rng.choice(["one", "one", self.gap.words]), self.gap.meaning)

    def _choose(self, template: str) -> str:
        return choose(template, self.rng)

    def mention(self, slot: str) -> Phrase:
        if slot in _NUMBERS:
            number = f"{_NUMBERS[slot](self.rng) + 0.0:g}"
            if slot in "xy" and len(number.partition(".")[2]) == 1 and self.rng.random() < 0.2:
                number += "0"
            return Phrase(number, number)
        odds: dict[str, dict[Callable[[], Phrase], float]] = {
            "one": {self._plain: 70, self._described: 25, self._any: 3},
            "other": {self._plain: 90, self._described: 8},
            "holder": {lambda: self._plain("container"): 85, lambda: self._any("container"): 12},
            "set": {self._plain: 50, self._described: 14, self._any: 5, self._many: 30},
            "wanted": {self._plain: 70, self._described: 15, self._any: 12, self._many: 6},
            "all": {self._everything: 60, self._many: 40},
            "spare": {lambda: self._plain(twists=False): 1},
            "counted": {self._group: 1},
            "asked": {self._asked: 1},
            "pair": {self._pair: 1},
            "it": {lambda: Phrase("them" if self._was_many else "it", ""): 1},
        }
        return self.rng.choices(list(odds[slot]), list(odds[slot].values()))[0]()

    def _noun(self, tag: str = "", alone: bool = False) -> Noun:
        """A noun that nothing on the table could be taken for. One that comes in colours may return, unless alone."""
        for attempt in range(200):
            noun = self.rng.choice(nouns("common" if self.rng.random() < 0.62 and attempt < 100 else "rare"))
            again = "colored" in noun.tags and noun not in self._closed and not alone
            clash = any(noun.words & used.words and not (again and used == noun) for used in self._used)
            if not clash and (not tag or tag in noun.tags):
                break
        self._used.append(noun)
        if alone:
            self._closed.add(noun)
        return noun

    def _add(self, noun: Noun, count: int = 1) -> str:
        name = f"{self._colors.pop()} {noun.name}" if "colored" in noun.tags else noun.name
        if count:
            self._counts[name, noun.name] += count
        return name

    def _several(self, noun: Noun) -> None:
        for _ in range(self.rng.choice([2, 2, 3])):
            self._add(noun)

    def _call(self, noun: Noun, name: str = "") -> str:
        """A word for the noun, after the colour if `name` has one."""
        color = name.removesuffix(noun.name).strip()
        others = [noun.head, *noun.synonyms] if "colored" not in noun.tags else [noun.name, *noun.synonyms]
        word = noun.name if self.rng.random() < 0.68 else self.rng.choice(others)
        return f"{self._choose(_SHADES.get(color, color))} {word}".strip()

    def _twists(self, twist: str) -> bool:
        return self.twist == twist and not self.gap and self.rng.random() < 0.7

    def _absent(self, noun: Noun, plural: bool = False) -> str:
        """Words for an object that is not there, often beside a relative of it that is."""
        name = self._add(noun, 0)
        words = name if "colored" in noun.tags else self._call(noun)
        relatives = _relatives(noun)
        if "colored" in noun.tags and self.rng.random() < 0.7:
            self._add(noun)
        elif words == noun.name != noun.head and relatives and self.rng.random() < 0.5:
            self._add(self.rng.choice(relatives))
        words = plural_of(words) if plural else words
        self.gap = Phrase(words, words)
        return words

    def _plain(self, tag: str = "", twists: bool = True) -> Phrase:
        self._was_many = False
        the = self._choose("[the |the |the |the |the |the |the |the |that |my |]")
        if twists and self._twists("missing"):
            return Phrase(the + self._absent(self._noun(tag)), GAP)
        if twists and self._twists("twins"):
            noun, self.has_twins = self._noun(tag, alone=True), True
            if "colored" in noun.tags and self.rng.random() < 0.6:
                self._several(noun)
                self.gap = Phrase(self._call(noun), noun.name)
            elif _relatives(noun) and self.rng.random() < 0.3:
                self._add(noun)
                self._add(self.rng.choice(_relatives(noun)))
                self.gap = Phrase(noun.head, noun.head)
            else:
                name = self._add(noun, self.rng.choice([2, 2, 3]))
                self.gap = Phrase(self._call(noun, name), name)
            return Phrase(the + self.gap.words, GAP)
        bare = self.rng.random() < 0.2
        noun = self._noun(tag, alone=bare)
        name = self._add(noun)
        return Phrase(the + self._call(noun, "" if bare else name), name)

    def _pick(self, words: str, meaning: str) -> Phrase:
        picked = self.slots().draw("pick")
        return Phrase(picked.words.replace("$", words), picked.meaning.replace("$", meaning))

    def _described(self) -> Phrase:
        self._was_many = False
        roll = self.rng.random()
        if roll < 0.1:
            return self._pick(self._choose("[object|thing|one|item]"), "thing")
        if roll < 0.17:
            color = self._colors.pop()
            return Phrase(self._choose(f"the {color} [one|thing|object|item]"), f"{color} thing")
        noun = self._noun(alone=True)
        if roll < 0.25 and "colored" not in noun.tags:
            color = self._colors.pop()
            return Phrase(f"the {color} {self._call(noun)}", f"{color} {self._add(noun)}")
        if roll < 0.37:
            name, number = self._add(noun, 3), self.rng.randint(1, 3)
            words = self._choose(f"[{name} |{name.replace(' ', '_')}_|{name} number |{name} #]")
            return Phrase(f"{words}{number}", f"{name} {number}")
        self._several(noun)
        return self._pick(self._call(noun), noun.name)

    def _any(self, tag: str = "") -> Phrase:
        self._was_many = False
        if not tag and self.rng.random() < 0.3:
            kind = self.rng.choice(list(_KINDS))
            self._add(self._noun(kind))
            return Phrase(self._choose(_KINDS[kind][0]), f"any {kind}")
        noun = self._noun(tag, alone=True)
        name = self._add(noun, self.rng.randint(1, 3))
        name = name if self.rng.random() < 0.7 else noun.name
        words = self._call(noun, name)
        a = "an" if words[0] in "aeiou" else "a"
        return Phrase(
            self._choose(f"[{a} {words}|{a} {words}|any {words}|one of the {plural_of(words)}]"), f"any {name}"
        )

    def _asked(self) -> Phrase:
        noun = self._noun(alone=True)
        if self._twists("missing"):
            return Phrase(f"a {self._absent(noun)}", GAP)
        name = self._add(noun, self.rng.randint(1, 2))
        return Phrase(f"a {self._call(noun, name)}", f"all {name}")

    def _pair(self) -> Phrase:
        noun = self._noun(alone=True)
        self._add(noun)
        self._add(noun)
        return Phrase(plural_of(self._call(noun)), noun.name)

    def _group(self) -> Phrase:
        """A plural with no article."""
        roll = self.rng.random()
        if roll < 0.1:
            return Phrase(self._choose("[objects|things|items]"), "all thing")
        if roll < 0.25:
            color = self._colors.pop()
            return Phrase(self._choose(f"{color} [things|objects|items|ones]"), f"all {color} thing")
        if roll < 0.45:
            kind = self.rng.choice(list(_KINDS))
            self._add(self._noun(kind))
            return Phrase(self._choose(_KINDS[kind][1]), f"all {kind}")
        noun = self._noun(alone=True)
        if self._twists("missing"):
            return Phrase(self._absent(noun, plural=True), GAP)
        if "colored" in noun.tags and self.rng.random() < 0.6:
            self._add(noun, self.rng.randint(0, 1))
            name = self._add(noun, self.rng.randint(1, 3))
            return Phrase(plural_of(self._call(noun, name)), f"all {name}")
        self._several(noun)
        return Phrase(plural_of(self._call(noun)), f"all {noun.name}")

    def _everything(self) -> Phrase:
        return Phrase(self._choose(_EVERYTHING), "all thing")

    def _many(self) -> Phrase:
        roll = self.rng.random()
        if roll < 0.25:
            items = [self._plain() for _ in range(self.rng.choice([2, 2, 2, 3, 3, 4]))]
            words = ", ".join(item.words for item in items[:-1]) + f" and {items[-1].words}"
            phrase = Phrase(words, " and ".join(item.meaning for item in items))
        elif roll < 0.35:
            phrase = self._everything()
        else:
            group = self._group()
            phrase = Phrase(self._choose("[the|the|all the|all the|all|all of the|both] ") + group.words, group.meaning)
        if roll >= 0.25 and GAP not in phrase.meaning:
            phrase = self._narrow(phrase)
        self._was_many = True
        return phrase

    def _narrow(self, group: Phrase) -> Phrase:
        roll = self.rng.random()
        if roll < (0.4 if group.meaning == "all thing" else 0.08):
            left = self._plain() if group.meaning == "all thing" else self._pick("one", group.meaning[4:])
            if self.rng.random() < 0.25 and group.meaning == "all thing":
                more = self._group()
                left = Phrase(f"the {more.words}", more.meaning)
            but = self._choose("[except|except for|but|apart from|other than|besides|excluding|but not]")
            return Phrase(f"{group.words} {but} {left.words}", f"{group.meaning} except {left.meaning}")
        if roll > 0.92:
            where = self.slots().draw("relation")
            return Phrase(f"{group.words} that are {where.words}", f"{group.meaning} that is {where.meaning}")
        if roll > 0.85 and group.words.startswith("the ") and group.meaning != "all thing":
            word, number = self.rng.choice([("two", 2), ("2", 2), ("three", 3)])
            words = f"{word} {self._choose('[of the |]')}{group.words[4:]}"
            return Phrase(words, f"exactly {number} of {group.meaning[4:]}")
        return group
