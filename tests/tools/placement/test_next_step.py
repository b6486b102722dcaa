"""Plan Diffuser's solver, which gives one step at a time."""

import math

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.core.footprints import collides
from premotor.language.terms import read
from premotor.tools.placement.solver import next_step

TABLE = (("red block", 0.4, 0.3), ("red block", 0.6, 0.3), ("blue block", 0.4, 0.0), ("green bowl", 0.5, -0.3))


def follow_plan(plan, first):
    """The steps' ids, and the scene after them."""
    now, moved = dict(first), []
    while step := next_step(read(plan), first, now):
        now[step.id] = step.ends[0]
        moved.append(step.id)
        assert len(moved) < 12
        assert not any(collides(a, b) for a in now.values() for b in now.values() if a is not b)
    return moved, now


def test_a_swap_parks_one_object():
    first = scene(*TABLE)
    moved, now = follow_plan("swap(red_block_1, blue_block_1)", first)
    assert len(moved) == 3
    assert math.dist(now["red_block_1"].position, first["blue_block_1"].position) < 0.001
    assert math.dist(now["blue_block_1"].position, first["red_block_1"].position) < 0.001


@pytest.mark.parametrize(
    ("plan", "steps"),
    [
        ("put(blue_block_1, offset(left, 6 cm))", 1),
        ("put(type(block), side(right))", 2),
        ("put(color(red), other_side)", 2),
        ("arrange(type(block), stack)", 2),
        ("arrange(type(block), line)", 3),
        ("put(blue_block_1, table)", 1),
        ("put(blue_block_1, at(0.5, -0.3))", 1),
    ],
)
def test_goals_are_met_once(plan, steps):
    assert len(follow_plan(plan, scene(*TABLE[:2], ("blue block", 0.4, -0.1), TABLE[3]))[0]) == steps


@pytest.mark.parametrize(
    ("plan", "words"),
    [
        ("put(color(red), in(green_bowl_1))", "a bowl holds one object"),
        ("put(blue_block_1, at(0.9, 0.4))", "cannot reach"),
        ("put(blue_block_1, at(0.6, 0.3))", "red_block_2 would be in the way"),
        ("put(green_bowl_1, in(blue_block_1))", "not a container"),
    ],
)
def test_a_step_that_cannot_be_made_is_refused(plan, words):
    with pytest.raises(Fault, match=words):
        follow_plan(plan, scene(*TABLE))
