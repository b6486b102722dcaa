"""Plain stand-ins for the names that the embedded model cannot copy.

T5 has no tokens for most scripts, and was tuned to read digits as counts and lengths. So each word of an object's type
that is not plain ASCII letters gets a stand-in, in the table and in the dialogue alike, and the reply is mapped back.
Words are replaced one by one, so that "10mm bolt" and "12mm bolt" both remain bolts.
"""

import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations, count, product

from premotor.core.names import WORD_CHARACTER, fold, name_words
from premotor.language.grammar import FORMS, WORDS, Grammar
from premotor.language.terms import Plan, Term, quote, read, write
from premotor.prompts.dialogue import Source, Turn, turn

_STAND_INS = (
    *("alpha", "delta", "omega", "nova", "tango", "zulu", "kappa", "metro", "astro", "vega", "polo", "sigma"),
    *("lambda", "bravo", "orion", "zen", "luna", "retro", "turbo", "mono", "theta", "gamma", "echo", "sierra"),
)
"""Words that suggest no colour, size, place or kind of object."""

_SYLLABLES = ("ko", "mi", "ra", "tu", "ve", "zo")
_MIN_SYLLABLES = 3
"""Once `_STAND_INS` runs out, words are made up from at least this many of `_SYLLABLES`."""

_RESERVED_WORDS = {
    *(word for forms in FORMS.values() for form in forms for word in name_words(form.spoken or "")),
    *(word for words in WORDS.values() for entry in words for word in name_words(entry)),
}
"""The spoken language's own words."""

_MIN_UNACCENTED_LETTERS = 4
"""The fewest letters for which a word without its accents is its stand-in.

A shorter one is too often an English word, as "thé" is.
"""

_UNIT = r"(?:mm|cm|m|in|inch|inches|(?:milli|centi)?met(?:er|re)s?)"
_QUANTITY = re.compile(rf"\d[\d ]*{_UNIT}?")
_SEPARATOR = r"(?:\s+|[-_'/\u2010-\u2013\u2019]|(?<=\d)[.,](?=\d))"
_WORD_START = rf"(?<!{WORD_CHARACTER})(?<!\d[.,])"
_WORD_END = rf"(?=(?:e?s)?(?!{WORD_CHARACTER}))"

_Phrase = tuple[str, ...]
"""The words of a name, or some consecutive words of one."""


class Aliases:
    """The stand-ins for one call of the model. With ordinary names there are none, and the prompt is unchanged.

    Attributes:
        grammar: The grammar with stand-ins in its ids and types.
        dialogue: The dialogue with stand-ins in the person's words, the plans and the simulator's objections.
    """

    def __init__(self, grammar: Grammar, dialogue: Sequence[Turn]) -> None:
        names = [tuple(type_.split()) for type_ in sorted(set(grammar.objects.values()))]
        user_texts = [fold(entry["text"]) for entry in dialogue if entry["source"] in (Source.USER, Source.EARLIER)]
        unusual_words = [word for name in names for word in name if not _is_plain(word)]
        absent = _find_absent_names(names, user_texts) if unusual_words else []

        table_words = {word for id_ in grammar.objects for word in id_.split("_")}
        user_words = {word for text in user_texts for word in name_words(text)}
        self._stand_ins = _choose_stand_ins([*unusual_words, *map(" ".join, absent)], table_words, user_words)
        self._originals = {stand_in: word for word, stand_in in self._stand_ins.items()}

        # The longest phrase is tried first. Group i of the pattern matches phrase i - 1.
        self._phrases = sorted({*_collect_phrases(names), *absent}, key=lambda phrase: (-len(phrase), phrase))
        mentions = "|".join(f"({_mention_pattern(phrase)})" for phrase in self._phrases)
        self._mentions = re.compile(f"{_WORD_START}(?:{mentions}){_WORD_END}")

        objects = {self.id(id_): _replace_words(type_, " ", self._stand_ins) for id_, type_ in grammar.objects.items()}
        # The model takes an unknown word for a synonym of something on the table. So absent names are listed too,
        # and `restore` catches a reply that uses one.
        self._absent = {self._stand_ins[" ".join(name)] for name in absent}
        objects |= {f"{stand_in}_1": stand_in for stand_in in sorted(self._absent)}
        self._has_looked = any(entry["source"] == Source.PERCEPTOR and entry["brief"] == "looked" for entry in dialogue)
        self.grammar = Grammar(grammar.start, objects)
        self.dialogue = [self._rewrite_turn(entry) for entry in dialogue]

    def id(self, id_: str) -> str:
        """Return an object's id as the model sees it."""
        return _replace_in_id(id_, self._stand_ins)

    def restore(self, plan: Plan) -> Plan:
        """Return the reply with the true names. If it needs an absent object, look for that once, then decline."""
        for term in (term for call in plan for term in call.walk()):
            if (stand_in := term.name.removesuffix("_1")) in self._absent:
                name = quote(self._originals[stand_in])
                return (Term("decline", (Term("missing"), name)) if self._has_looked else Term("look", (name,)),)
        return tuple(_rename(call, self._originals, self._restore_text) for call in plan)

    def _restore_text(self, text: str) -> str:
        return _replace_words(text, " ", self._originals)

    def _rewrite_turn(self, entry: Turn) -> Turn:
        source, text, brief = entry["source"], entry["text"], entry["brief"]
        if source in (Source.USER, Source.EARLIER):
            text = self._rewrite_text(text)
        if source in (Source.PLANNER, Source.EARLIER) and brief and self._stand_ins:
            brief = write(tuple(_rename(call, self._stand_ins, self._rewrite_text) for call in read(brief)))
        elif source == Source.SIMULATOR:
            brief = self._rewrite_text(brief)
        return turn(source, text, brief)

    def _rewrite_text(self, text: str) -> str:
        """Spell each mention of a name as the table has it."""

        def respell(mention: re.Match[str]) -> str:
            assert mention.lastindex
            phrase = " ".join(self._phrases[mention.lastindex - 1])
            return self._stand_ins.get(phrase) or _replace_words(phrase, " ", self._stand_ins)

        if not self._phrases:
            return text
        respelled = self._mentions.sub(respell, fold(text))
        return text if respelled == fold(text) else respelled


def _is_plain(word: str) -> bool:
    return word.isascii() and word.isalpha()


def _find_absent_names(names: list[_Phrase], user_texts: list[str]) -> list[_Phrase]:
    """Find names in the person's words that are not on the table, so that no other object is taken for them.

    They are the words with a letter beyond ASCII, and the names that differ from one on the table only in a number.
    Each gets one stand-in as a whole: the model would skip an unknown word before "bolt", and take any bolt.
    """
    known = {word for name in names for word in name}
    found: list[_Phrase] = []
    for text in user_texts:
        for word in name_words(text):
            if not word.isascii() and known.isdisjoint((word, word.removesuffix("s"))):
                found.append((word,))
        for name in names:
            written = " ".join(name)
            if not re.search(r"\d", written) or _QUANTITY.fullmatch(written):
                continue
            for mention in re.finditer(f"{_WORD_START}{_mention_pattern(name, any_number=True)}{_WORD_END}", text):
                renumbered = re.sub(r"\d+", "{}", written).format(*mention.groups())
                found.append(tuple(name_words(renumbered)))
    present = _collect_phrases(names)
    return [name for name in found if name not in present]


def _choose_stand_ins(words: list[str], table_words: set[str], user_words: set[str]) -> dict[str, str]:
    """Give each word a distinct stand-in: the word without its accents, or else an unrelated one."""
    taken = table_words | _RESERVED_WORDS
    spare = (word for word in _spare_words() if word not in taken and user_words.isdisjoint((word, f"{word}s")))
    stand_ins: dict[str, str] = {}
    for word in dict.fromkeys(words):
        unaccented = "".join(char for char in unicodedata.normalize("NFD", word) if not unicodedata.combining(char))
        usable = _is_plain(unaccented) and len(unaccented) >= _MIN_UNACCENTED_LETTERS and unaccented not in taken
        stand_ins[word] = unaccented if usable else next(spare)
        taken.add(stand_ins[word])
    return stand_ins


def _spare_words() -> Iterator[str]:
    """Yield the usual stand-ins, and then made-up words without end."""
    yield from _STAND_INS
    for length in count(_MIN_SYLLABLES):
        yield from map("".join, product(_SYLLABLES, repeat=length))


def _collect_phrases(names: list[_Phrase]) -> set[_Phrase]:
    """Collect the runs of a name's words that a person may spell otherwise than the table does."""
    runs = set()
    for name in names:
        for start, end in combinations(range(len(name) + 1), 2):
            # The words of "1.5mm bolt" are "1 5mm bolt", and it is no "5mm bolt".
            splits_number = start > 0 and name[start - 1].isdecimal() and name[start][0].isdecimal()
            if not splits_number and (end - start > 1 or not _is_plain(name[start])):
                runs.add(name[start:end])
    return runs


def _mention_pattern(phrase: _Phrase, any_number: bool = False) -> str:
    """Build a pattern for the ways to write a phrase, such as "10mm bolt", "10 mm bolt" and "10-mm_bolt".

    Args:
        phrase: Some consecutive words of a name.
        any_number: Whether to match, and capture, any number in place of each of the phrase's own.
    """

    def part_pattern(part: str) -> str:
        return r"(\d+(?:[.,]\d+)?)" if any_number and part.isdecimal() else re.escape(part)

    words = [f"{_SEPARATOR}?".join(map(part_pattern, re.findall(r"\d+|\D+", word))) for word in phrase]
    pattern = _SEPARATOR.join(words)
    if phrase[-1][-1].isdecimal():  # "Move the bolt 2 cm" does not mention a "bolt 2".
        pattern += rf"(?![.,]\d|\s*(?!in\b){_UNIT}\b)"
    if _QUANTITY.fullmatch(" ".join(phrase)):  # "10mm" is a length, but for "the 10mm one", an id or a bare answer.
        return rf"(?<=\bthe ){pattern}|{pattern}(?= ones?\b|_\d)|^{pattern}(?=\W*$)"
    return pattern


def _replace_words(name: str, separator: str, words: Mapping[str, str]) -> str:
    return separator.join(words.get(word, word) for word in name.split(separator))


def _replace_in_id(id_: str, words: Mapping[str, str]) -> str:
    """Replace the words of an id, but not the number that ends it. Any other word or number stays as it is."""
    name, _, number = id_.rpartition("_")
    return f"{_replace_words(name, '_', words)}_{number}" if name and number.isdecimal() else id_


def _rename(term: Term, words: Mapping[str, str], rename_text: Callable[[str], str]) -> Term:
    """Replace words in a term's ids and types, and pass its quoted text through `rename_text`."""
    if term.is_text:
        return quote(rename_text(term.text))
    if term.name == "type":
        return Term("type", tuple(Term(_replace_words(arg.name, "_", words)) for arg in term.args))
    return Term(_replace_in_id(term.name, words), tuple(_rename(arg, words, rename_text) for arg in term.args))
