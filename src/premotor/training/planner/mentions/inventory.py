"""The objects on a generated table. It grows as objects are mentioned, but never so that a mention turns ambiguous."""

from collections import Counter
from random import Random

from premotor.core.scene import COLORS
from premotor.training.planner.example import InvalidExampleError
from premotor.training.planner.text.nouns import Noun, draw_product_name, load_nouns
from premotor.training.planner.text.sampling import expand_alternatives

_COLOR_SYNONYMS = {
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
_COLOR_SYNONYM_SHARES = {"gray": 0.5, "purple": 0.2, "cyan": 0.3}
_DEFAULT_COLOR_SYNONYM_SHARE = 0.05
"""How often a colour goes by another name."""

_SHARED_COLOR_SHARE = 0.35
"""How often a new object takes a colour that another type of object already has."""

_TRAILING_COLOR_SHARE = 0.03
"""How often the colour follows the noun, as in "block that is red"."""

_EXACT_NAME_SHARE = 0.6
"""How often a person uses the table's own name for an object, by default."""

_COMMON_NOUN_SHARES = (1.0, 1.0, 0.6, 0.15)
"""Each table draws one of these as the share of its nouns that come from the "common" section."""

_MAX_COMMON_SHARE_IF_ABSENT = 0.4
"""The limit on that share for an object that is asked for but is not on the table."""

_PRODUCT_NAME_SHARE = 0.08
"""Of the nouns that are not common, the share that are made-up product names."""

_MAX_ATTEMPTS = 200
"""Nouns to draw in search of one that suits the table."""

_LAST_COMMON_ATTEMPT = 60
"""After this attempt only rare nouns are drawn, since the few common ones may be used up."""


def make_ids(name: str, count: int) -> list[str]:
    """List the ids of `count` objects with one name: "red_block_1", "red_block_2" and so on."""
    return [f"{name.replace(' ', '_')}_{number}" for number in range(1, count + 1)]


def color_of(name: str) -> str:
    """Return the first word of an object's name, which is its colour if its noun comes in colours."""
    return name.split()[0]


class Inventory:
    """The objects that have been put on one table, and the words that have been used for them.

    An object's "name" is its noun's name, after its colour if the noun comes in colours: "red block" or "mug".

    Attributes:
        counts: The number of objects for each (name, type).
    """

    def __init__(self, rng: Random) -> None:
        self.counts: Counter[tuple[str, str]] = Counter()
        self._rng = rng
        self._common_share = rng.choice(_COMMON_NOUN_SHARES)
        self._used_nouns: list[Noun] = []
        self._exclusive_nouns: set[Noun] = set()
        self._absent_nouns: list[Noun] = []
        self._spoken_words: set[str] = set()  # Words that have meant an object with no colour to tell it apart.
        self._names: set[str] = set()  # Those of absent objects too.
        self._reserved_colors: set[str] = set()

    def draw_noun(self, tag: str = "", exclusive: bool = False, absent: bool = False, solid: bool = False) -> Noun:
        """Draw a noun that no earlier mention could mean. One that comes in colours may be drawn more than once.

        Args:
            tag: A tag that the noun must have, if any.
            exclusive: Whether this must be the noun's only draw, so that the mention covers all its objects.
            absent: Whether it is for an object that is not on the table. No other noun may then resemble it.
            solid: Whether containers are ruled out.

        Raises:
            InvalidExampleError: If no such noun turns up.
        """
        common_share = min(self._common_share, _MAX_COMMON_SHARE_IF_ABSENT) if absent else self._common_share
        for attempt in range(_MAX_ATTEMPTS):
            noun = self._draw_candidate(common_share if attempt <= _LAST_COMMON_ATTEMPT else 0.0)
            suits = (not tag or tag in noun.tags) and not (solid and noun.is_container)
            if suits and not self._conflicts(noun, exclusive, absent):
                self._used_nouns.append(noun)
                if exclusive:
                    self._exclusive_nouns.add(noun)
                if absent:
                    self._absent_nouns.append(noun)
                return noun
        raise InvalidExampleError(tag)

    def _draw_candidate(self, common_share: float) -> Noun:
        if self._rng.random() < common_share:
            return self._rng.choice(load_nouns("common"))
        if self._rng.random() < _PRODUCT_NAME_SHARE:
            return Noun(draw_product_name(self._rng))
        return self._rng.choice(load_nouns("rare"))

    def _conflicts(self, noun: Noun, exclusive: bool, absent: bool) -> bool:
        """Return whether using this noun would make an earlier mention, or the new one, ambiguous or untrue."""
        may_repeat = self.is_reusable(noun) and not exclusive and not absent
        if not may_repeat and any(used.name == noun.name for used in self._used_nouns):
            return True
        must_differ_from = self._used_nouns if absent else self._absent_nouns
        if any(noun.resembles(other) and other != noun for other in must_differ_from):
            return True
        return noun not in self._used_nouns and not self._spoken_words.isdisjoint((noun.name, noun.head))

    def claim_nouns(self, *nouns: Noun) -> None:
        """Use these very nouns. Raises `InvalidExampleError` unless each is new or may be used again."""
        for noun in nouns:
            if noun in self._absent_nouns or (noun in self._used_nouns and not self.is_reusable(noun)):
                raise InvalidExampleError(noun.name)
        self._used_nouns += nouns

    def is_reusable(self, noun: Noun) -> bool:
        """Return whether another mention may add objects of this noun, in another colour."""
        return noun.colored and noun not in self._exclusive_nouns

    def reserve_color(self) -> str:
        """Draw a colour that no object has yet, and keep it from later draws, so that it can identify objects."""
        colors_in_use = self._colors_in_use()
        color = self._choose_color([color for color in COLORS if color not in colors_in_use])
        self._reserved_colors.add(color)
        return color

    def _draw_color_for(self, noun: Noun) -> str:
        """Draw a colour that this noun does not have yet."""
        return self._choose_color([color for color in COLORS if f"{color} {noun.name}" not in self._names])

    def _choose_color(self, candidates: list[str]) -> str:
        free = [color for color in candidates if color not in self._reserved_colors]
        if not free:
            raise InvalidExampleError("no colour is left")
        colors_in_use = self._colors_in_use()
        shared = [color for color in free if color in colors_in_use]
        return self._rng.choice(shared if shared and self._rng.random() < _SHARED_COLOR_SHARE else free)

    def _colors_in_use(self) -> set[str]:
        return {color_of(name) for name in self._names}

    def add(self, noun: Noun, count: int = 1, color: str = "") -> str:
        """Put objects on the table, and return their name.

        Args:
            noun: Their type.
            count: How many. With 0 the name is only reserved, so that no later object gets it.
            color: Their colour, if the noun comes in colours. By default it is one that the noun does not have yet.
        """
        name = f"{color or self._draw_color_for(noun)} {noun.name}" if noun.colored else noun.name
        self._names.add(name)
        if count:
            self.counts[name, noun.name] += count
        return name

    def word_for_color(self, color: str) -> str:
        """Return a colour's name or, at times, a synonym. The empty string is returned as it is."""
        if color and self._rng.random() < _COLOR_SYNONYM_SHARES.get(color, _DEFAULT_COLOR_SYNONYM_SHARE):
            return expand_alternatives(_COLOR_SYNONYMS[color], self._rng)
        return color

    def words_for(self, noun: Noun, name: str = "", exact_share: float = _EXACT_NAME_SHARE) -> str:
        """Return what a person calls a noun, with no article. The words never fit another noun on the table.

        Args:
            noun: The type to refer to.
            name: An object's name. If it has a colour, the words give that too.
            exact_share: The chance of the noun's own name, and not its last word or a synonym.
        """
        color = name.removesuffix(noun.name).strip()
        is_exact = self._rng.random() < exact_share
        word = noun.name if is_exact else self._rng.choice([noun.head, noun.head, *noun.synonyms])
        if self._is_ambiguous(word, noun, has_color=bool(color)):
            word = noun.name
        if not color:
            self._spoken_words.add(word)
        elif self._rng.random() < _TRAILING_COLOR_SHARE:
            template = f"{word} [that is|that's|in|of colour|which is|coloured] {self.word_for_color(color)}"
            return expand_alternatives(template, self._rng)
        return f"{self.word_for_color(color)} {word}".strip()

    def _is_ambiguous(self, word: str, noun: Noun, has_color: bool) -> bool:
        rivals = [used for used in self._used_nouns if used != noun]
        if word == noun.head:  # A noun's own last word takes precedence over another noun's synonym.
            fits_rival = any(word in (rival.name, rival.head) for rival in rivals)
        else:
            fits_rival = any(word in rival.all_names for rival in rivals)
        if fits_rival and has_color:  # The colour settles it, unless the rival comes in colours too.
            return any(rival.colored and word in rival.all_names for rival in rivals)
        return fits_rival

    def finalize(self) -> dict[str, str]:
        """Add unmentioned objects, and return each id's type in random order. Call it once, after the last mention."""
        needed_for_two_names = 2 - len(self.counts)
        for _ in range(max(self._rng.choice([0, 1, 1, 2, 2, 3, 4, 5, 7]), needed_for_two_names)):
            self.add(self.draw_noun(), self._rng.choice([1, 1, 1, 1, 2]))
        shuffled = self._rng.sample(list(self.counts.items()), len(self.counts))
        return {id_: type_ for (name, type_), count in shuffled for id_ in make_ids(name, count)}
