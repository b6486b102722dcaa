"""The numbers that stand in requests."""

from collections.abc import Callable
from random import Random

from premotor.training.planner.phrasings import Phrase

_UNITS = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"

NUMBERS: dict[str, Callable[[Random], float]] = {
    "whole": lambda rng: rng.choice([rng.randint(1, 30), rng.randint(1, 6) * 5, rng.randint(3, 30) / 2]),
    "millis": lambda rng: rng.choice([rng.randint(2, 50) * 5, rng.randint(10, 250)]),
    "metres": lambda rng: rng.choice([rng.randint(2, 35) / 100] * 5 + [rng.randint(4, 50) / 200]),
    "small": lambda rng: rng.choice([rng.randint(2, 9), rng.randint(1, 15) / 2]),
    "x": lambda rng: round(rng.uniform(*rng.choice([(0.3, 0.7)] * 9 + [(-1, 3)])), rng.choice([1, 2, 2, 2, 3])),
    "y": lambda rng: round(rng.uniform(*rng.choice([(-0.35, 0.35)] * 9 + [(-2, 2)])), rng.choice([1, 2, 2, 2, 3])),
    "z": lambda rng: rng.randint(2, 20) / 100,
    "xcm": lambda rng: rng.randint(30, 70),
    "ycm": lambda rng: rng.randint(-35, 35),
    "xmm": lambda rng: rng.randint(30, 70) * 10,
    "ymm": lambda rng: rng.randint(-35, 35) * 10,
    "xinch": lambda rng: rng.randint(12, 27),
    "yinch": lambda rng: rng.randint(-13, 13),
}
NUMBERS |= {f"{slot}_said": draw for slot, draw in NUMBERS.items()}


def number(slot: str, rng: Random) -> Phrase:
    """In digits, or in words if the slot ends in `_said`."""
    digits = f"{NUMBERS[slot](rng) + 0.0:g}"
    if slot.endswith("_said"):
        return Phrase(_spelt(digits, rng), digits)
    if slot in ("x", "y", "metres") and len(digits.partition(".")[2]) == 1 and rng.random() < 0.3:
        digits += "0"
    return Phrase(digits, digits)


def _spelt(digits: str, rng: Random) -> str:
    if digits.startswith("-"):
        return f"{rng.choice(['minus', 'minus', 'negative'])} {_spelt(digits[1:], rng)}"
    whole, _, part = digits.partition(".")
    if part == "5" and whole != "0" and rng.random() < 0.7:
        return f"{_spelt(whole, rng)} and a half"
    if part:
        before = rng.choice(["", "zero ", "nought "]) if whole == "0" else f"{_spelt(whole, rng)} "
        return f"{before}point {' '.join(_UNITS.split()[int(digit)] for digit in part)}"
    hundreds, rest = divmod(int(whole), 100)
    if hundreds:
        count = rng.choice(["a", "one"]) if hundreds == 1 else _UNITS.split()[hundreds]
        return f"{count} hundred" + f" {rng.choice(['and ', 'and ', ''])}{_spelt(str(rest), rng)}" * bool(rest)
    if rest < 20:
        return _UNITS.split()[rest]
    return _TENS.split()[rest // 10 - 2] + f"{rng.choice('- ')}{_UNITS.split()[rest % 10]}" * bool(rest % 10)
