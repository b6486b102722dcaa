"""Cuts a request into the phrases that may name objects. It only chunks: an image-text model decides what they mean.

A phrase is a run of words between function words. One that names nothing, such as a stray verb, matches no object.
"""

import re
from typing import NamedTuple

from premotor.core.names import name_words
from premotor.language.grammar import RANKS, WORDS

MAX_PHRASES = 12
MAX_WORDS = 5


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _words("the a an this that these those my your our his her their its some it them me us")
_ARTICLES = _words("the a an my your")
_QUANTIFIERS = _words("all both each every any either other another two three four five six many several")
_SELECTORS = frozenset(RANKS) | _words(
    "left right front back rear near far middle center centre top bottom upper lower first second third last "
    "closest furthest closer nearer farther further biggest bigger larger smaller taller shorter heavier lighter"
)
_FUNCTION_WORDS = _words(
    """about above across adjacent after against along alongside and apart around as aside at atop away before behind
    below beneath beside besides between but by close down except for from here if in inside instead into next not of
    off on onto or out outside over than then there through to together toward towards under underneath up upon where
    which while with within without what who how why when so too also again just only now please kindly thanks thank i
    you we they he she is are was were be been am do does did dont have has had could would should will shall may might
    must let lets want wants need needs like mean meant no yes ok okay wait sorry actually um uh hey hi hello one ones
    something anything everything somewhere anywhere else very more most bit forward forwards backward backwards ahead
    ends end goes go belongs sits stands lies sitting standing lying""",
)
_VERBS = _words(
    """put place move set drop bring take give hand pass fetch get grab pick lift swap switch exchange interchange
    stack arrange line group sort keep leave shift slide push pull nudge carry transfer relocate return undo clear find
    look see show tell count make use pack throw toss stick pop lay turn rotate touch remove gather collect tidy""",
)
_NOT_OBJECTS = _words(
    """table tabletop desk side spot space area position location corner edge half quadrant line row square circle
    triangle thing object item stuff way robot arm rest color colour size kind type category mm cm inch centimeter
    centimetre millimeter millimetre meter metre degree x y z free empty""",
) | frozenset(WORDS["KIND"])
"""A phrase that ends in one of these names a place, a measure or a kind, which the planner handles itself."""
_NO_SINGULAR = _words("scissors pliers tongs tweezers glasses eyeglasses goggles headphones shears grapes noodles lens")
_NOUNS_IN_LY = _words("jelly dolly lolly assembly supply butterfly fly")
_ALSO_OBJECTS = _words("robot arm square circle triangle") | frozenset(WORDS["KIND"])
"""Of `_NOT_OBJECTS`, those that do name an object after another word, as in "toy robot"."""
_IRREGULAR = {"knives": "knife", "shelves": "shelf", "leaves": "leaf", "loaves": "loaf", "mice": "mouse"}
_NUMBER = r"[-+]?\d*\.?\d+(mm|cm|m|in)?"
_BREAKS = _DETERMINERS | _QUANTIFIERS | _SELECTORS | _FUNCTION_WORDS | _VERBS


class NounPhrase(NamedTuple):
    """Lower-case words in the singular. `is_group` says that every object of that sort is meant or compared."""

    words: str
    is_group: bool = False
    is_name: bool = False
    """Whether it follows an article, a selector or a known verb, and so is a name and not a stray word."""


def noun_phrases(text: str) -> list[NounPhrase]:
    """The candidates in a request or an answer, in their order."""
    phrases: dict[str, NounPhrase] = {}
    for clause in re.split(r"[,;:!?()]|\.(?!\d)", re.sub(r"(?i)\bcan(?= (?:you|i|we)\b)", "", text)):
        words = _tokens(clause)
        for start, end in _runs(words):
            if start == 0 and words[end : end + 1] and words[end] in _DETERMINERS:
                continue  # A verb that is not in the list.
            before = words[max(start - 3, 0) : start]
            compared = (
                bool(before and before[-1] in _SELECTORS)
                or bool(_QUANTIFIERS.intersection(before[-2:]))
                or words[end : end + 1] in (["nearest"], ["closest"], ["farthest"], ["furthest"])
            )
            if phrase := _phrase(words[start:end], compared, bool(before) and before[-1] in _ARTICLES):
                is_name = bool(before) and before[-1] in _ARTICLES | _SELECTORS | _QUANTIFIERS | _VERBS
                phrases.setdefault(phrase.words, phrase._replace(is_name=is_name))
    return list(phrases.values())[:MAX_PHRASES]


def as_phrase(name: str) -> NounPhrase:
    """Words that are known to be one name, such as those of `--find`, without a leading article."""
    words = name_words(name)
    return _singular(words[1:] if words[1:] and words[0] in _DETERMINERS else words, False)


def _tokens(clause: str) -> list[str]:
    """The words of a clause. A compound such as "Cheez-It" is one token, with a space in it, and so is never cut."""
    tokens = []
    for token in re.sub(r"(?i)['\u2019]s\b", "", clause).split():
        words = name_words(token)
        if re.fullmatch(_NUMBER, token):
            tokens.append(token)
        elif re.search(r"(?i)['\u2019](t|ll|d|m|re|ve)\b", token) or (words[1:] and _SELECTORS.intersection(words)):
            tokens.append("then")  # "Don't" and "left-hand" end a phrase as any function word does.
        elif words:
            tokens.append(" ".join(words))
    return tokens


def _runs(words: list[str]) -> list[tuple[int, int]]:
    """The start and end of each run of content words. "Can of soup" is one run, and so is "glue stick"."""
    runs: list[tuple[int, int]] = []
    for index, word in enumerate(words):
        continues = bool(runs) and runs[-1][1] == index
        follows_article = index > 0 and words[index - 1] in _ARTICLES
        has_object = bool(_DETERMINERS.intersection(words[index + 1 : index + 2]))
        is_noun = word in _VERBS and (follows_article or (continues and not has_object))
        is_last = index + 1 == len(words) or (words[index + 1] in _BREAKS and words[index + 1] not in ("one", "of"))
        is_noun |= is_last and ((word == "top" and continues) or (word == "lighter" and follows_article))
        is_adverb = word.endswith("ly") and not follows_article and word not in _NOUNS_IN_LY
        if (word in _BREAKS and not is_noun) or is_adverb:
            continue
        if continues or (runs and runs[-1][1] == index - 1 and words[index - 1] == "of"):
            runs[-1] = runs[-1][0], index + 1
        else:
            runs.append((index, index + 1))
    return runs


def _phrase(tokens: list[str], compared: bool, follows_article: bool) -> NounPhrase | None:
    measure = next((index for index, token in enumerate(tokens) if index and re.fullmatch(_NUMBER, token)), len(tokens))
    tokens = tokens[:measure]  # "The can 5 cm to the left"
    if tokens[0].isdecimal() and not (follows_article and tokens[2:]):  # "3 cans", but "the 10 mm wrench"
        tokens, compared = tokens[1:], True
    words = name_words(" ".join(tokens))
    if not words or len(words) > MAX_WORDS or not any(map(str.isalpha, "".join(words))):
        return None
    phrase = _singular(words, compared)
    head = phrase.words.split()[-1]
    is_qualified = len(words) > 1 and words[0] not in WORDS["COLOR"]
    if head in _NOT_OBJECTS and not (head in _ALSO_OBJECTS and is_qualified):
        return None
    is_measure = len(words) == 1 and re.fullmatch(_NUMBER, head)
    return None if is_measure or (head in WORDS["COLOR"] and head != "orange") else phrase


def _singular(words: list[str], is_group: bool) -> NounPhrase:
    words = ["gray" if word == "grey" else word for word in words]
    at = words.index("of") - 1 if "of" in words[1:] else len(words) - 1
    if words and words[at] in _IRREGULAR:
        return NounPhrase(" ".join([*words[:at], _IRREGULAR[words[at]], *words[at + 1 :]]), True)
    if not words or words[at] in _NO_SINGULAR or not re.fullmatch(r"[a-z]{2,}[^sui]s", words[at]):
        return NounPhrase(" ".join(words), is_group)
    words[at] = re.sub(r"(?<=[^k])ies$", "y", words[at])
    words[at] = re.sub(r"(?<=x)es$|(?<=[cs]h)es$|(?<=ss)es$|(?<=ato)es$|s$", "", words[at])
    return NounPhrase(" ".join(words), True)
