"""The numbers in requests, in digits and in words."""

from collections.abc import Callable
from random import Random

from premotor.training.planner.text.templates import Phrase

_BELOW_TWENTY = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve"),
    *("thirteen", "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"),
)
_TENS = {2: "twenty", 3: "thirty", 4: "forty", 5: "fifty", 6: "sixty", 7: "seventy", 8: "eighty", 9: "ninety"}

_IN_WORDS_SUFFIX = "_said"
"""Added to a slot's name, it asks for the number in words."""

_TRAILING_ZERO_SHARE = 0.3
"""How often a value in metres with one decimal is written with two, as "0.50"."""

_AND_A_HALF_SHARE = 0.7
"""How often 2.5 is "two and a half", and not "two point five"."""


def _draw_coordinate(rng: Random, workspace: tuple[float, float], wide: tuple[float, float]) -> float:
    """Draw a coordinate in metres, with one to three decimals. One in ten comes from the wider range."""
    low, high = rng.choice([workspace] * 9 + [wide])
    return round(rng.uniform(low, high), rng.choice([1, 2, 2, 2, 3]))


_SAMPLERS: dict[str, Callable[[Random], float]] = {
    # Lengths. The template supplies the unit.
    "whole": lambda rng: rng.choice([rng.randint(1, 30), rng.randint(1, 6) * 5, rng.randint(3, 30) / 2]),
    "millis": lambda rng: rng.choice([rng.randint(2, 50) * 5, rng.randint(10, 250)]),
    "metres": lambda rng: rng.choice([rng.randint(2, 35) / 100] * 5 + [rng.randint(4, 50) / 200]),
    "small": lambda rng: rng.choice([rng.randint(2, 9), rng.randint(1, 15) / 2]),
    # Coordinates in the FR3's workspace, in metres unless the name gives another unit.
    "x": lambda rng: _draw_coordinate(rng, (0.3, 0.7), (-1, 3)),
    "y": lambda rng: _draw_coordinate(rng, (-0.35, 0.35), (-2, 2)),
    "z": lambda rng: rng.randint(2, 20) / 100,
    "xcm": lambda rng: rng.randint(30, 70),
    "ycm": lambda rng: rng.randint(-35, 35),
    "xmm": lambda rng: rng.randint(30, 70) * 10,
    "ymm": lambda rng: rng.randint(-35, 35) * 10,
    "xinch": lambda rng: rng.randint(12, 27),
    "yinch": lambda rng: rng.randint(-13, 13),
}


def is_number_slot(slot: str) -> bool:
    """Return whether `draw_number` fills this slot."""
    return slot.removesuffix(_IN_WORDS_SUFFIX) in _SAMPLERS


def draw_number(slot: str, rng: Random) -> Phrase:
    """Draw a number for a slot: in digits, or in words if the slot ends in `_said`. The meaning is always digits."""
    value = _SAMPLERS[slot.removesuffix(_IN_WORDS_SUFFIX)](rng)
    digits = f"{value + 0.0:g}"  # Adding zero turns -0.0 into 0.0.
    if slot.endswith(_IN_WORDS_SUFFIX):
        return Phrase(_spell_number(digits, rng), digits)
    has_one_decimal = len(digits.partition(".")[2]) == 1
    if slot in ("x", "y", "metres") and has_one_decimal and rng.random() < _TRAILING_ZERO_SHARE:
        digits += "0"
    return Phrase(digits, digits)


def _spell_number(digits: str, rng: Random) -> str:
    if digits.startswith("-"):
        sign = rng.choice(["minus", "minus", "negative"])
        return f"{sign} {_spell_number(digits[1:], rng)}"
    whole, _, decimals = digits.partition(".")
    if not decimals:
        return _spell_integer(int(whole), rng)
    if decimals == "5" and whole != "0" and rng.random() < _AND_A_HALF_SHARE:
        return f"{_spell_integer(int(whole), rng)} and a half"
    before_point = rng.choice(["", "zero ", "nought "]) if whole == "0" else f"{_spell_integer(int(whole), rng)} "
    after_point = " ".join(_BELOW_TWENTY[int(digit)] for digit in decimals)
    return f"{before_point}point {after_point}"


def _spell_integer(value: int, rng: Random) -> str:
    """Spell a number from 0 to 999."""
    hundreds, rest = divmod(value, 100)
    if hundreds:
        count = rng.choice(["a", "one"]) if hundreds == 1 else _BELOW_TWENTY[hundreds]
        conjunction = rng.choice(["and ", "and ", ""])
        return f"{count} hundred {conjunction}{_spell_integer(rest, rng)}" if rest else f"{count} hundred"
    if rest < len(_BELOW_TWENTY):
        return _BELOW_TWENTY[rest]
    tens, ones = divmod(rest, 10)
    separator = rng.choice("- ")
    return f"{_TENS[tens]}{separator}{_BELOW_TWENTY[ones]}" if ones else _TENS[tens]
