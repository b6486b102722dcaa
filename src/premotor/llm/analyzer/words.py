"""Splits a text into words, and gives each a key that is the same for its other spellings."""

import re
import unicodedata

_UNITS = {
    "mm": "millimeter millimetre mil",
    "cm": "centimeter centimetre cms",
    "m": "meter metre",
    "in": "inch inche",
    "degree": "deg °",
}
_SPELLINGS = {
    "gray": "grey",
    "center": "centre central",
    "color": "colour colored coloured",
    "toward": "towards",
    "forward": "forwards",
    "back": "backward rear rearmost backmost",
    "left": "leftmost leftward lefthand",
    "right": "rightmost rightward righthand",
    "top": "topmost",
    "bottom": "bottommost",
    "front": "frontmost",
    "nearest": "closest nearer",
    "farthest": "furthest farther",
    "largest": "biggest bigger larger big large",
    "smallest": "smaller small",
    "tallest": "taller tall",
    "shortest": "shorter short",
    "heaviest": "heavier heavy",
    "lightest": "lighter",
    "anticlockwise": "counterclockwise ccw",
    "row": "line",
    "2nd": "second",
    "3rd": "third",
    "4th": "fourth",
    "5th": "fifth",
    "knife": "knive",
    "mug": "cup",
    "can": "tin",
    "block": "cube brick",
}
_SMALL_NUMBERS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBER_WORDS = {word: number for number, word in enumerate(_SMALL_NUMBERS.split())}
NUMBER_WORDS |= {word: 10 * number for number, word in enumerate(_TENS.split(), 2)}

_KEYS = {other: key for key, others in (_UNITS | _SPELLINGS).items() for other in others.split()}
_KEYS |= {word: str(number) for word, number in NUMBER_WORDS.items() if word != "one"}
_SIGNS = str.maketrans({"\u2212": "-", "\u2013": "-", "\u2014": " - ", "\u2019": "'", "_": " "})
_WORD = re.compile(r"\d+(?:st|nd|rd|th)\b|\d*\.\d+|\d+|[^\W\d]+(?:'[a-z]+)?|\S")
_MODAL_CAN = re.compile(r"\bcan(?= (?:you|u|i|we)\b)|(?<=\byou )can\b")


def split_words(text: str) -> list[str]:
    """Split a text into lower-case words, numbers and signs. The verb "can" becomes "could", which names no object."""
    plain = unicodedata.normalize("NFKC", text).lower().translate(_SIGNS)
    return _WORD.findall(_MODAL_CAN.sub("could", plain))


def key_of(word: str) -> str:
    """Return what a word has in common with its plural and its usual variants."""
    word = word.removesuffix("'s")
    if word not in _KEYS and len(word) > 3:
        word = re.sub(r"(?<=[^aeiou])ies$", "y", word)
        word = re.sub(r"(?:(?<=ss|ch|sh|to)|(?<=x))es$|(?<=[^su])s$", "", word)
    return _KEYS.get(word, word)
