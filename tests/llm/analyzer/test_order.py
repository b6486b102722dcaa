"""The check of a stack's or a row's direction."""

import pytest

from premotor.language.terms import read
from premotor.llm.analyzer.order import has_reversed_order
from premotor.tools.account.wording import word_findings


def sentences(colors, shape):
    blocks = ", ".join(f'the("{color} block")' for color in colors)
    return word_findings(read(f"arrange(and({blocks}), {shape})"), [])["sentences"]


@pytest.mark.parametrize(
    ("words", "shape", "verdicts"),
    [
        ("stack green, blue and red from top to bottom", "stack", (False, True)),
        ("from the bottom up: red, blue, green", "stack", (False, True)),
        ("a tower with green on top, then blue, and red as the base", "stack", (False, True)),
        ("line up green, blue and red, right-to-left", "line", (False, True)),
        ("stack red, blue and green", "stack", (False, False)),
        ("stack red, blue and green, with green on top and red at the bottom", "stack", (False, False)),
    ],
)
def test_only_a_stated_direction_is_checked(words, shape, verdicts):
    orders = (["red", "blue", "green"], ["green", "blue", "red"])
    assert tuple(has_reversed_order([words], sentences(order, shape)) for order in orders) == verdicts
