"""Splits a request into the phrases that may name objects. An image-text model then decides what they mean.

A phrase is a run of words between function words. One that names nothing, such as a stray verb, matches no object.
"""

import re
from typing import NamedTuple

from premotor.core.names import name_words
from premotor.language.grammar import RANKS, WORDS

MAX_PHRASES = 12
"""The most phrases that are taken from one text."""
MAX_WORDS = 5
"""The most words in a phrase. A longer run is not taken for a name."""


def _word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


_DETERMINERS = _word_set("the a an this that these those my your our his her their its some it them me us")
_ARTICLES = _word_set("the a an my your")
_QUANTIFIERS = _word_set("all both each every any either other another two three four five six many several")
_SELECTORS = frozenset(RANKS) | _word_set(
    "left right front back rear near far middle center centre top bottom upper lower first second third last "
    "closest furthest closer nearer farther further biggest bigger larger smaller taller shorter heavier lighter"
)
_FUNCTION_WORDS = _word_set(
    """about above across adjacent after against along alongside and apart around as aside at atop away before behind
    below beneath beside besides between but by close down except for from here if in inside instead into next not of
    off on onto or out outside over than then there through to together toward towards under underneath up upon where
    which while with within without what who how why when so too also again just only now please kindly thanks thank i
    you we they he she is are was were be been am do does did dont have has had could would should will shall may might
    must let lets want wants need needs like mean meant no yes ok okay wait sorry actually um uh hey hi hello one ones
    something anything everything somewhere anywhere else very more most bit forward forwards backward backwards ahead
    ends end goes go belongs sits stands lies sitting standing lying""",
)
_VERBS = _word_set(
    """put place move set drop bring take give hand pass fetch get grab pick lift swap switch exchange interchange
    stack arrange line group sort keep leave shift slide push pull nudge carry transfer relocate return undo clear find
    look see show tell count make use pack throw toss stick pop lay turn rotate touch remove gather collect tidy""",
)
_NOT_OBJECTS = _word_set(
    """table tabletop desk side spot space area position location corner edge half quadrant line row square circle
    triangle thing object item stuff way robot arm rest color colour size kind type category mm cm inch centimeter
    centimetre millimeter millimetre meter metre degree x y z free empty compartment slot section""",
) | frozenset(WORDS["KIND"])
"""A phrase that ends in one of these names a place, a measure or a kind, which the planner handles itself."""
_NO_SINGULAR = _word_set(
    "scissors pliers tongs tweezers glasses eyeglasses goggles headphones shears grapes noodles lens"
)
_NOUNS_IN_LY = _word_set("jelly dolly lolly assembly supply butterfly fly")
_ALSO_OBJECTS = _word_set("robot arm square circle triangle") | frozenset(WORDS["KIND"])
"""Of `_NOT_OBJECTS`, those that do name an object after another word, as in "toy robot"."""
_IRREGULAR_PLURALS = {"knives": "knife", "shelves": "shelf", "leaves": "leaf", "loaves": "loaf", "mice": "mouse"}
_NUMBER = r"[-+]?\d*\.?\d+(mm|cm|m|in)?"
_BOUNDARIES = _DETERMINERS | _QUANTIFIERS | _SELECTORS | _FUNCTION_WORDS | _VERBS
"""The words that end a phrase."""
_NAME_CUES = _ARTICLES | _SELECTORS | _QUANTIFIERS | _VERBS
"""A phrase that follows one of these is a name."""
_TRAILING_RANKS = _word_set("nearest closest farthest furthest")
"""The ranks that may follow their noun, as in "the can nearest to you"."""

_CLAUSE_END = re.compile(r"[,;:!?()]|\.(?!\d)")
_MODAL_CAN = re.compile(r"(?i)\bcan(?= (?:you|i|we)\b)")
_POSSESSIVE = re.compile(r"(?i)['\u2019]s\b")
_CONTRACTION = re.compile(r"(?i)['\u2019](t|ll|d|m|re|ve)\b")
_REGULAR_PLURAL = re.compile(r"[a-z]{2,}[^sui]s")


class NounPhrase(NamedTuple):
    """Words that may name an object.

    Attributes:
        words: The words, in lower case and in the singular.
        is_group: Whether every object of that sort is meant or compared.
        is_name: Whether it follows an article, a selector or a known verb, and so is a name and not a stray word.
    """

    words: str
    is_group: bool = False
    is_name: bool = False


def find_noun_phrases(text: str) -> list[NounPhrase]:
    """Return the phrases of a request or an answer that may name objects, each once and in their order."""
    phrases: dict[str, NounPhrase] = {}
    for clause in _CLAUSE_END.split(_MODAL_CAN.sub("", text)):
        tokens = _tokenize(clause)
        for start, end in _content_runs(tokens):
            before, after = _token_at(tokens, start - 1), _token_at(tokens, end)
            if start == 0 and after in _DETERMINERS:
                continue  # A verb that is not in the list.
            is_quantified = before in _QUANTIFIERS or _token_at(tokens, start - 2) in _QUANTIFIERS
            is_group = is_quantified or before in _SELECTORS or after in _TRAILING_RANKS
            if phrase := _build_phrase(tokens[start:end], is_group, follows_article=before in _ARTICLES):
                phrases.setdefault(phrase.words, phrase._replace(is_name=before in _NAME_CUES))
    return list(phrases.values())[:MAX_PHRASES]


def to_noun_phrase(name: str) -> NounPhrase:
    """Make a phrase of words that are known to be one name, such as those of `--find`. A leading article is dropped."""
    words = name_words(name)
    if len(words) > 1 and words[0] in _DETERMINERS:
        words = words[1:]
    return _singularize(words, is_group=False)


def _token_at(tokens: list[str], index: int) -> str:
    """Return a token, or "" beyond either end."""
    return tokens[index] if 0 <= index < len(tokens) else ""


def _tokenize(clause: str) -> list[str]:
    """Split a clause into words. A compound such as "Cheez-It" is one token with a space in it, and so stays whole."""
    tokens = []
    for token in _POSSESSIVE.sub("", clause).split():
        words = name_words(token)
        if re.fullmatch(_NUMBER, token):
            tokens.append(token)
        elif _CONTRACTION.search(token) or (len(words) > 1 and _SELECTORS.intersection(words)):
            tokens.append("then")  # "Don't" and "left-hand" end a phrase as any function word does.
        elif words:
            tokens.append(" ".join(words))
    return tokens


def _content_runs(tokens: list[str]) -> list[tuple[int, int]]:
    """Return the start and the end of each run of content words. "Can of soup" is one run, and so is "glue stick"."""
    runs: list[tuple[int, int]] = []
    for index in range(len(tokens)):
        last_end = runs[-1][1] if runs else None
        continues_run = last_end == index
        if not _is_content_word(tokens, index, continues_run):
            continue
        if continues_run or (last_end == index - 1 and tokens[index - 1] == "of"):
            runs[-1] = runs[-1][0], index + 1
        else:
            runs.append((index, index + 1))
    return runs


def _is_content_word(tokens: list[str], index: int, continues_run: bool) -> bool:
    """Tell whether a token may be part of a name. Some verbs and selectors are nouns too, by their context."""
    word, after = tokens[index], _token_at(tokens, index + 1)
    follows_article = _token_at(tokens, index - 1) in _ARTICLES
    if word.endswith("ly") and not follows_article and word not in _NOUNS_IN_LY:
        return False  # An adverb.
    if word in _VERBS:  # "The stick" and "glue stick", but not "stick the".
        return follows_article or (continues_run and after not in _DETERMINERS)
    ends_phrase = not after or (after in _BOUNDARIES and after not in ("one", "of"))
    if word == "top":  # "Spinning top", but not "on top of".
        return ends_phrase and continues_run
    if word == "lighter":  # "The lighter", but not "the lighter can".
        return ends_phrase and follows_article
    return word not in _BOUNDARIES


def _build_phrase(tokens: list[str], is_group: bool, follows_article: bool) -> NounPhrase | None:
    """Make a phrase of a run of content words, or return None if it names a place, a measure, a kind or a colour."""
    for index in range(1, len(tokens)):
        if re.fullmatch(_NUMBER, tokens[index]):  # "The can 5 cm to the left"
            tokens = tokens[:index]
            break
    if tokens[0].isdecimal() and not (follows_article and len(tokens) > 2):  # "3 cans", but "the 10 mm wrench"
        tokens, is_group = tokens[1:], True
    words = name_words(" ".join(tokens))
    if not words or len(words) > MAX_WORDS or not any(map(str.isalpha, "".join(words))):
        return None
    phrase = _singularize(words, is_group)
    head = phrase.words.split()[-1]
    is_qualified = len(words) > 1 and words[0] not in WORDS["COLOR"]
    if head in _NOT_OBJECTS and not (head in _ALSO_OBJECTS and is_qualified):
        return None
    is_measure = len(words) == 1 and re.fullmatch(_NUMBER, head)
    is_color = head in WORDS["COLOR"] and head != "orange"
    return None if is_measure or is_color else phrase


def _singularize(words: list[str], is_group: bool) -> NounPhrase:
    """Put the head noun in the singular: the last word, or the one before "of". A plural means a group."""
    words = ["gray" if word == "grey" else word for word in words]
    if words:
        head = words.index("of") - 1 if "of" in words[1:] else -1
        if singular := _singular_of(words[head]):
            words[head], is_group = singular, True
    return NounPhrase(" ".join(words), is_group)


def _singular_of(word: str) -> str | None:
    """Return the singular of a plural noun, or None if the word is not one."""
    if word in _IRREGULAR_PLURALS:
        return _IRREGULAR_PLURALS[word]
    if word in _NO_SINGULAR or not _REGULAR_PLURAL.fullmatch(word):
        return None
    word = re.sub(r"(?<=[^k])ies$", "y", word)  # "Batteries", but not "cookies".
    return re.sub(r"(?<=x)es$|(?<=[cs]h)es$|(?<=ss)es$|(?<=ato)es$|s$", "", word)
