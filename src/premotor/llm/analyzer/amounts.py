"""Checks that an account's lengths and coordinates are those of the request, which a small network does badly."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from premotor.language.terms import UNITS, Term
from premotor.llm.analyzer.words import NUMBER_WORDS, key_of, split_words

_ARITHMETIC = frozenset(
    split_words("half halve quarter third twice double times hundred point dot foot feet dozen couple few / \u2044 %")
)
"""With any of these, the amount that is meant may be none of the numbers in the request."""
_MINUS = ("-", "minus", "negative")


class _Number(NamedTuple):
    value: float
    unit: str


def has_other_amount(turns: Sequence[str], earlier: str, amounts: Sequence[str]) -> bool:
    """Tell whether the person gave a length or a coordinate, and an account has one that they did not give.

    Args:
        turns: The person's turns.
        earlier: Their request before this one, whose numbers may be meant again.
        amounts: The account's lengths, which have a unit, and its coordinates.
    """
    words = split_words(" ; ".join(turns))
    said = list(_read_numbers(words))
    if not _ARITHMETIC.isdisjoint(words) or not any(number.unit or number.value % 1 for number in said):
        return False
    numbers = [*said, *_read_numbers(split_words(earlier))]
    is_point_given = len(said) > 1
    for amount in map(Term, amounts):
        is_length = " " in amount.name
        values = (number.value * scale for number in numbers for scale in _scales_of(number))
        wanted, given = (abs(amount.value), map(abs, values)) if is_length else (amount.value, values)
        if (is_length or is_point_given) and not any(math.isclose(value, wanted, abs_tol=5e-4) for value in given):
            return True
    return False


def _scales_of(number: _Number) -> Sequence[float]:
    """A number without a unit may have any."""
    return [UNITS[number.unit]] if number.unit else list(UNITS.values())


def _read_numbers(words: Sequence[str]) -> Iterator[_Number]:
    padded = ["", "", *words, "", "", ""]
    for index, word in enumerate(padded):
        after = [key_of(other) for other in padded[index + 1 : index + 4] if other != "-"]
        unit = after[0] if after and after[0] in UNITS else ""
        if word in NUMBER_WORDS:
            tens = NUMBER_WORDS.get(padded[index - 2] if padded[index - 1] == "-" else padded[index - 1], 0)
            value = float(NUMBER_WORDS[word] + (tens if tens >= NUMBER_WORDS["twenty"] else 0))
        elif word in ("a", "an") and unit:
            value = 1.0
        elif Term(word).is_number:
            value = float(word)
            if padded[index - 1] == "," and padded[index - 2].isdecimal():  # It may be a decimal comma.
                yield _Number(float(f"{padded[index - 2]}.{word.replace('.', '')}"), unit)
        else:
            continue
        yield _Number(-value if padded[index - 1] in _MINUS else value, unit)
        if unit == "in" and padded[index + 1] == "in":  # In "move it 0.1 in y", that word is no unit.
            yield _Number(-value if padded[index - 1] in _MINUS else value, "")
