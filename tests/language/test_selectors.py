"""Selectors on a table with a stack."""

import pytest
from support import scene

from premotor.language.selectors import select
from premotor.language.terms import read

TABLE = scene(
    ("red block", 0.4, 0.25), ("green block", 0.4, 0.25), ("blue block", 0.4, 0.25), ("pink block", 0.6, 0.1),
    ("white block", 0.5, -0.1), ("pink bowl", 0.38, -0.25), ("white bowl", 0.62, -0.25), ("soup can", 0.36, 0.05),
)  # fmt: skip


@pytest.mark.parametrize(
    ("selector", "id_"),
    [
        ("topmost(type(block))", "blue_block_1"),
        ("bottommost(type(block))", "red_block_1"),
        ("middle(type(block))", "green_block_1"),
        ("second(rightmost(type(block)))", "pink_block_1"),
        ("heaviest(all)", "soup_can_1"),
        ("the(that(type(block), under(blue_block_1)))", "green_block_1"),
        ("the(except(type(bowl), pink_bowl_1))", "white_bowl_1"),
        ("color(pink, kind(container))", "pink_bowl_1"),
    ],
)
def test_a_selector_names_one_object(selector, id_):
    assert [obj.id for obj in select(read(selector)[0], TABLE)] == [id_]


@pytest.mark.parametrize(("x", "found"), [(0.5, ["red"]), (0.6, ["red"]), (0.75, [])])
def test_between_is_read_loosely_only_for_one_object_and_if_nothing_is_on_the_line(x, found):
    objects = [("apple", 0.5, 0.2), ("mug", 0.5, -0.2), ("red block", x, 0.0)]
    (selector,) = read("the(that(type(block), between(apple_1, mug_1)))")
    assert [obj.colors[0] for obj in select(selector, scene(*objects))] == found
    if x > 0.5:
        assert select(selector.args[0], scene(*objects)) == []
        assert [obj.colors[0] for obj in select(selector, scene(*objects, ("blue block", 0.5, 0.05)))] == ["blue"]
