"""The check of an account's lengths and coordinates."""

import pytest

from premotor.llm.analyzer.amounts import has_other_amount


@pytest.mark.parametrize(
    ("words", "amounts", "is_other"),
    [
        ("move it 5cm left", ["50 mm"], False),
        ("move it twenty-five millimetres left", ["25 mm"], False),
        ("move the black one ten centimetres", ["10 cm"], False),
        ("an inch to the left, then 3 cm back", ["1 in", "3 cm"], False),
        ("shift it -0.1 in y", ["0.1 m"], False),
        ("move it 2,5 cm", ["2.5 cm"], False),
        ("move it half a metre", ["0.5 m"], False),
        ("move it a bit", ["5 cm"], False),
        ("put it at x 40 cm, y minus 20 cm", ["0.4", "-0.2"], False),
        ("move it four inches left", ["4 cm"], True),
        ("move it 50 mm left", ["150 mm"], True),
        ("put it at (0.55, 0.2)", ["0.55", "-0.2"], True),
        ("put it at (0.55, -0.2)", ["0.55", "0.2"], True),
    ],
)
def test_only_an_amount_that_was_surely_not_given_is_wrong(words, amounts, is_other):
    assert has_other_amount([words], "", amounts) == is_other


def test_an_amount_may_come_from_the_earlier_request():
    assert not has_other_amount(["that again, and 2 cm back"], "move it 7 cm left", ["7 cm", "2 cm"])
