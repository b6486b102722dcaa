"""Selectors and answers on one table, with their expected results written out."""

import pytest
from support import scene

from premotor.language import responses
from premotor.language.selectors import select
from premotor.language.terms import read

TABLE = scene(
    ("apple", 0.4, 0.25), ("soup can", 0.6, 0.22), ("soup can", 0.36, -0.05), ("mug", 0.55, -0.02),
    ("blue bowl", 0.62, -0.25), ("red block", 0.4, -0.25), ("green block", 0.4, -0.25),
)  # fmt: skip


@pytest.mark.parametrize(
    ("selector", "ids"),
    [
        ("type(can)", "soup_can_1 soup_can_2"),
        ("nearest(type(soup_can))", "soup_can_2"),
        ("nearest(type(soup_can), apple_1)", "soup_can_1"),
        ("leftmost(all)", "apple_1"),
        ("color(red, type(block))", "red_block_1"),
        ("except(kind(food), type(soup_can))", "apple_1"),
        ("that(all, on(red_block_1))", "green_block_1"),
        ("that(type(soup_can), at(0.58, 0.2))", "soup_can_1"),
        ("any(type(block))", "green_block_1"),
        ("any(kind(snack))", "apple_1"),
        ("by_size(and(red_block_1, soup_can_1, apple_1))", "soup_can_1 apple_1 red_block_1"),
        ("kind(tool)", ""),
    ],
)
def test_a_selector_gives_its_objects_in_order(selector, ids):
    assert [obj.id for obj in select(read(selector)[0], TABLE)] == ids.split()


@pytest.mark.parametrize(
    ("query", "answer"),
    [
        ("count(type(soup_can))", "2: soup can 1 (0.60, 0.22) and soup can 2 (0.36, -0.05)."),
        ("list(that(all, in(blue_bowl_1)))", "Nothing. I took the question to be about everything in blue bowl 1."),
        ("holds(apple_1, left_of(mug_1))", "Yes, apple 1 is left of mug 1."),
        ("holds(apple_1, behind(mug_1))", "No, apple 1 is not behind mug 1."),
        ("where(green_block_1)", "Green block 1 is at (0.40, -0.25, on red block 1)."),
    ],
)
def test_answers_are_computed(query, answer):
    assert responses.answer(read(f"say({query})")[0], TABLE) == answer
