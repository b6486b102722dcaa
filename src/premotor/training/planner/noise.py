"""Noise for requests: the ways in which people mistype, abbreviate and dictate."""

import re
from random import Random

_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")
_NEIGHBOURING_KEYS = {
    key: row[max(index - 1, 0) : index] + row[index + 1 : index + 2]
    for row in _KEYBOARD_ROWS
    for index, key in enumerate(row)
}
_VOWELS = "aeiou"
_SHORTHAND = {
    **{"you": "u", "your": "ur", "please": "pls", "to": "2", "with": "w/", "and": "n", "the": "teh", "between": "btwn"},
    **{"thanks": "thx", "at": "@", "right": "rite", "for": "4", "are": "r", "where": "were", "little": "lil"},
    **{"block": "blk", "next": "nxt", "move": "mv", "left": "lft", "behind": "bhnd", "middle": "mid", "bowl": "bwl"},
    **{"forward": "fwd", "everything": "evrything", "into": "in to", "onto": "on to", "it's": "its", "what": "wat"},
}
_FILLERS = ("um", "uh", "like", "er", "you know", "erm", "kinda", "just", "please", "yeah")
_PUNCTUATION = re.compile(r"[,;:.?!](?= [a-z]|$)|'")

# One draw picks the noise in a request's words. These are its cumulative probabilities; above the last there is none.
_UP_TO_TYPOS = 0.06
_UP_TO_SHORTHAND = 0.08
_UP_TO_FILLERS = 0.11
_UP_TO_STUMBLE = 0.12
_UP_TO_NO_ARTICLES = 0.16

# Another draw does the same for its punctuation.
_UP_TO_NO_PUNCTUATION = 0.1
_UP_TO_NO_QUESTION_MARK = 0.25

_SHORTENED_WORD_SHARE = 0.6
"""In a request with shorthand, the chance that a word with a short form takes it."""

_FIRST_LETTER_SPARED_SHARE = 0.8
"""How often a typo is kept away from a word's first letter."""

_MAX_SHORT_WORD_LETTERS = 3
"""A word this short may be said twice, and its typos never lose or change a letter."""


def add_noise(request: str, rng: Random) -> str:
    """Return one turn as a hurried person might give it. Most pass unchanged."""
    words = request.split()
    roll = rng.random()
    if roll < _UP_TO_TYPOS:
        _add_typos(words, rng)
    elif roll < _UP_TO_SHORTHAND:
        words = [_SHORTHAND.get(word, word) if rng.random() < _SHORTENED_WORD_SHARE else word for word in words]
    elif roll < _UP_TO_FILLERS and words:
        _add_fillers(words, rng)
    elif roll < _UP_TO_STUMBLE and len(words) > 2:
        _add_stumble(words, rng)
    elif roll < _UP_TO_NO_ARTICLES:
        words = [word for word in words if word != "the"]
    return _drop_punctuation(" ".join(words), rng)


def _add_typos(words: list[str], rng: Random) -> None:
    eligible = [index for index, word in enumerate(words) if len(word) > 2 and word.isalpha()]
    count = min(len(eligible), rng.choice([1, 1, 2]))
    for index in rng.sample(eligible, count):
        words[index] = mistype(words[index], rng)


def _add_fillers(words: list[str], rng: Random) -> None:
    for _ in range(rng.randint(1, 2)):
        index = rng.randrange(len(words))
        words.insert(index, rng.choice(_FILLERS) + rng.choice(["", ","]))


def _add_stumble(words: list[str], rng: Random) -> None:
    """Run two words together, or repeat the first of them if it is short."""
    index = rng.randrange(len(words) - 1)
    first, second = words[index : index + 2]
    if first.isalpha() and second.isalpha():
        repeated = [first, first, second] if len(first) <= _MAX_SHORT_WORD_LETTERS else [first, second]
        words[index : index + 2] = rng.choice([[first + second], repeated])


def _drop_punctuation(text: str, rng: Random) -> str:
    roll = rng.random()
    if roll < _UP_TO_NO_PUNCTUATION:
        return _PUNCTUATION.sub("", text)
    return text.rstrip("?") if roll < _UP_TO_NO_QUESTION_MARK else text


def mistype(word: str, rng: Random) -> str:
    """Double, swap, drop or replace a letter."""
    first_index = 1 if rng.random() < _FIRST_LETTER_SPARED_SHARE else 0
    index = rng.randrange(first_index, len(word) - 1)
    letter, rest = word[index], word[index + 1 :]
    doubled = letter * 2 + rest
    swapped = rest[0] + letter + rest[1:]
    endings = [doubled, swapped, swapped]
    if len(word) > _MAX_SHORT_WORD_LETTERS:
        wrong_key = rng.choice(_NEIGHBOURING_KEYS.get(letter, letter)) + rest
        truncated = letter + rest[:-1]
        wrong_vowel = rng.choice(_VOWELS) + rest if letter in _VOWELS else rest
        endings += [rest, rest, wrong_key, truncated, wrong_vowel]
    return word[:index] + rng.choice(endings)
