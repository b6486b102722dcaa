"""The objects on a generated table. It grows as objects are mentioned, and never so that a mention turns ambiguous."""

from collections import Counter
from random import Random

from premotor.core.scene import COLORS
from premotor.training.planner.nouns import Noun, nouns, product
from premotor.training.planner.phrasings import choose

_SHADES = {
    "gray": "[grey|grey|grey|grey|silver|gry|[ash|stone|slate]-coloured]",
    "purple": "[violet|violet|lilac|mauve|lavender|purplish|[plum|grape]-coloured]",
    "cyan": "[teal|teal|turquoise|turquoise|aqua|light blue|blue-green|pale blue]",
    "red": "[crimson|scarlet|reddish|ruby|[cherry|blood|tomato]-coloured]",
    "green": "[greenish|emerald|grn|[grass|leaf|lime]-coloured]",
    "yellow": "[yellowish|golden|gold|ylw|[lemon|sun|butter]-coloured]",
    "brown": "[brownish|tan|brn|[chocolate|mud|coffee]-coloured]",
    "pink": "[pinkish|rosy|salmon|[rose|flamingo]-coloured]",
    "blue": "[bluish|navy|blu|blew|dark blue|[ocean|sapphire]-coloured]",
    "white": "[whitish|ivory|wht|[snow|milk]-coloured]",
    "orange": "[orange-coloured|orange colored|amber|orangey]",
}
_SHADED = {"gray": 0.5, "purple": 0.2, "cyan": 0.3}
"""How often a colour goes by another name, where that is more than now and then."""


class UnspeakableError(Exception):
    """The templates combined into something that the grammar or the table does not allow."""


class Stock:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.counts: Counter[tuple[str, str]] = Counter()
        """By name, such as "red block", and type."""
        self._common = rng.choice([1.0, 1.0, 0.6, 0.15])
        self._used: list[Noun] = []
        self._closed: set[Noun] = set()
        self._absent: list[Noun] = []
        self._claimed: set[str] = set()
        self._named: set[str] = set()
        self._reserved: set[str] = set()

    def noun(self, tag: str = "", alone: bool = False, absent: bool = False, solid: bool = False) -> Noun:
        """A new noun. One that comes in colours may return, unless it was drawn `alone`."""
        for attempt in range(200):
            noun = self._draw(0.0 if attempt > 60 else min(self._common, 0.4) if absent else self._common)
            again = noun.colored and noun not in self._closed and not alone and not absent
            taken = any(used.name == noun.name and not again for used in self._used)
            unlike = not any(
                noun.resembles(other) and other != noun for other in (self._used if absent else self._absent)
            )
            claimed = noun not in self._used and self._claimed & {noun.name, noun.head}
            fits = (not tag or tag in noun.tags) and not (solid and "container" in noun.tags)
            if fits and unlike and not taken and not claimed:
                self._used.append(noun)
                self._closed |= {noun} if alone else set()
                self._absent += [noun] * absent
                return noun
        raise UnspeakableError(tag)

    def claim(self, *wanted: Noun) -> None:
        """Take these very nouns, which are new or come in colours."""
        if any(noun in self._absent or (noun in self._used and not self.is_open(noun)) for noun in wanted):
            raise UnspeakableError(wanted[0].name)
        self._used += wanted

    def _draw(self, common: float) -> Noun:
        if self.rng.random() < common:
            return self.rng.choice(nouns("common"))
        return Noun(product(self.rng)) if self.rng.random() < 0.08 else self.rng.choice(nouns("rare"))

    def is_open(self, noun: Noun) -> bool:
        return noun.colored and noun not in self._closed

    def color(self, noun: Noun | None = None) -> str:
        """One that this noun does not have yet, often another's. With no noun, one that no other name will have."""
        worn = [name.split()[0] for name in sorted(self._named)]
        free = [
            c
            for c in COLORS
            if c not in self._reserved and (f"{c} {noun.name}" not in self._named if noun else c not in worn)
        ]
        if not free:
            raise UnspeakableError("no colour is left")
        shared = [color for color in free if color in worn]
        color = self.rng.choice(shared if shared and self.rng.random() < 0.35 else free)
        self._reserved |= set() if noun else {color}
        return color

    def add(self, noun: Noun, count: int = 1, color: str = "") -> str:
        name = f"{color or self.color(noun)} {noun.name}" if noun.colored else noun.name
        self._named.add(name)
        if count:
            self.counts[name, noun.name] += count
        return name

    def shade(self, color: str) -> str:
        return choose(_SHADES[color], self.rng) if color and self.rng.random() < _SHADED.get(color, 0.05) else color

    def call(self, noun: Noun, name: str = "", exact: float = 0.6) -> str:
        """A word for the noun, after the colour if `name` has one. It is never another noun's word."""
        color, rivals = name.removesuffix(noun.name).strip(), [used for used in self._used if used != noun]
        word = noun.name if self.rng.random() < exact else self.rng.choice([noun.head, noun.head, *noun.synonyms])
        if any(word in (rival.calls if word != noun.head else (rival.name, rival.head)) for rival in rivals):
            word = word if color and not any(r.colored and word in r.calls for r in rivals) else noun.name
        self._claimed |= set() if color else {word}
        if color and self.rng.random() < 0.03:
            return choose(f"{word} [that is|that's|in|of colour|which is|coloured] {self.shade(color)}", self.rng)
        return f"{self.shade(color)} {word}".strip()

    def objects(self) -> dict[str, str]:
        """Ids and types, with bystanders added. Call it once, after the last mention."""
        for _ in range(max(self.rng.choice([0, 1, 1, 2, 2, 3, 4, 5, 7]), 2 - len(self.counts))):
            self.add(self.noun(), self.rng.choice([1, 1, 1, 1, 2]))
        entries = self.rng.sample(list(self.counts.items()), len(self.counts))
        return {f"{name.replace(' ', '_')}_{n + 1}": type_ for (name, type_), count in entries for n in range(count)}
