"""How `choose_grasp` picks among an object's grasps."""

import math

import pytest
from support import scene

from premotor.tools.placement.constraints import Constraints
from premotor.tools.placement.grasping.selection import choose_grasp

BLOCK = scene(("red block", 0.5, 0))["red_block_1"]
END = BLOCK.resting(0.5, -0.3, 0)


def test_a_lone_object_gets_a_clear_grasp():
    choice = choose_grasp(BLOCK, END, [], Constraints())
    assert (choice.blockers, choice.is_in_reach) == (set(), True)
    assert choice.transfer.grasp.width == pytest.approx(0.04)


@pytest.mark.parametrize(("x", "y", "yaw"), [(0.5, 0.045, 90), (0.545, 0, 0)])
def test_the_fingers_close_across_the_sides_that_have_no_neighbour(x, y, yaw):
    """At a yaw of 0 the fingers close along y."""
    choice = choose_grasp(BLOCK, END, list(scene(("blue block", x, y)).values()), Constraints())
    assert not choice.blockers
    assert abs(math.degrees(choice.transfer.grasp.yaw)) % 180 == pytest.approx(yaw)


def test_when_every_grasp_is_blocked_the_cost_decides():
    neighbours = list(scene(("blue block", 0.5, 0.045), ("green block", 0.545, 0)).values())
    for costly, other in (("blue_block_1", "green_block_1"), ("green_block_1", "blue_block_1")):
        choice = choose_grasp(BLOCK, END, neighbours, Constraints(), cost=lambda ids, costly=costly: (costly in ids,))
        assert choice.blockers == {other}


def test_a_grasp_that_failed_is_not_chosen_again():
    failed = choose_grasp(BLOCK, END, [], Constraints()).transfer
    assert choose_grasp(BLOCK, END, [], Constraints(failed=(failed,))).transfer.grasp != failed.grasp
