import math
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import scene

from premotor.core.faults import Fault
from premotor.core.footprints import clash, covers, gap
from premotor.envs.scene_file import PAPER_TYPES, scatter
from premotor.evals.scorers import paper_tasks
from premotor.language import responses
from premotor.language.relations import unmet
from premotor.language.selectors import select
from premotor.language.terms import read
from premotor.tools.perception.tracking import identify
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("apple", 0.4, 0.25), ("soup can", 0.6, 0.22), ("soup can", 0.36, -0.05), ("mug", 0.55, -0.02),
    ("blue bowl", 0.62, -0.25), ("red block", 0.4, -0.25), ("green block", 0.4, -0.25),
)  # fmt: skip


def outcome(plan, start=TABLE):
    """The end of the solver's transfers, each checked to lift an uncovered object and set it down on a free spot."""
    layout, now = solve(read(plan), start), dict(start)
    for transfer in layout.transfers:
        others = [thing for thing in now.values() if thing.id != transfer.start.id]
        assert now[transfer.start.id] == transfer.start
        assert not any(covers(other, transfer.start) or clash(other, transfer.end) for other in others)
        now[transfer.end.id] = transfer.end
    assert unmet(layout.goals, now) == []
    return now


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
def test_selectors(selector, ids):
    assert [thing.id for thing in select(read(selector)[0], TABLE)] == ids.split()


@pytest.mark.parametrize(
    ("place", "x", "y"),
    [
        ("at(50 cm, 120 mm)", 0.5, 0.12),
        ("offset(left, 2 in)", 0.4, 0.3008),
        ("offset(forward, 6 cm)", 0.46, 0.25),
        ("left_of(mug_1, 5 cm)", 0.55, -0.02 + 0.035 + 0.05 + 0.0375),
        ("between(soup_can_1, mug_1)", 0.575, 0.1),
        ("in(blue_bowl_1)", 0.62, -0.25),
    ],
)
def test_places_with_one_right_point(place, x, y):
    assert outcome(f"put(apple_1, {place})")["apple_1"].position[:2] == pytest.approx((x, y), abs=0.004)


def test_words_take_the_robots_view():
    table = scene(("apple", 0.35, 0.3), ("mug", 0.5, 0))
    ends = {
        p: outcome(f"put(apple_1, {p}(mug_1))", table)["apple_1"] for p in ("right_of", "in_front_of", "behind", "near")
    }
    assert ends["right_of"].y < -0.07
    assert ends["in_front_of"].x < 0.43
    assert ends["behind"].x > 0.57
    assert 0 < gap(ends["near"], table["mug_1"]) < 0.06


def test_a_cycle_of_three_takes_one_buffer():
    plan = "put(apple_1, spot_of(mug_1)); put(mug_1, spot_of(soup_can_1)); put(soup_can_1, spot_of(apple_1))"
    assert len(solve(read(plan), TABLE).transfers) == 4
    assert outcome(plan)["soup_can_1"].position[:2] == pytest.approx((0.4, 0.25), abs=0.01)


def test_what_lies_on_top_is_cleared_and_a_stack_can_be_reversed():
    assert outcome("put(red_block_1, in(blue_bowl_1))")["green_block_1"].bottom == 0
    assert outcome("arrange(and(green_block_1, red_block_1), stack)")["red_block_1"].bottom == pytest.approx(0.04)


def test_a_container_keeps_its_contents():
    end = outcome("put(blue_bowl_1, at(0.5, -0.2))", scene(("blue bowl", 0.5, 0.2), ("red block", 0.5, 0.2)))
    assert end["red_block_1"].position == pytest.approx((0.5, -0.2, 0.024), abs=0.002)


@pytest.mark.parametrize("plan", ["swap(mug_1, red_block_1)", "swap(red_block_1, mug_1)"])
def test_a_covered_object_can_be_swapped_in_either_order(plan):
    end = outcome(plan)
    assert end["mug_1"].position[:2] == pytest.approx((0.4, -0.25), abs=0.01)
    assert end["red_block_1"].position[:2] == pytest.approx((0.55, -0.02), abs=0.01)
    assert end["green_block_1"].bottom == 0


@pytest.mark.parametrize("plan", ["swap(apple_1, blue_bowl_1)", "swap(blue_bowl_1, apple_1)"])
def test_a_full_container_can_be_swapped_in_either_order(plan):
    end = outcome(plan, scene(("blue bowl", 0.5, 0.2), ("red block", 0.5, 0.2), ("apple", 0.5, -0.2)))
    assert [end[id_].y for id_ in ("red_block_1", "blue_bowl_1", "apple_1")] == pytest.approx([-0.2, -0.2, 0.2])


@pytest.mark.parametrize("plan", ["swap(red_block_1, wooden_cube_1)", "swap(wooden_cube_1, red_block_1)"])
def test_a_swap_within_a_stack_turns_it_over(plan):
    end = outcome(plan, scene(("red block", 0.5, 0), ("wooden cube", 0.5, 0)))
    assert (end["wooden_cube_1"].bottom, end["red_block_1"].bottom) == pytest.approx((0, 0.05))


def test_a_goal_may_refer_to_what_lies_on_its_object():
    end = outcome("put(red_block_1, left_of(green_block_1))")
    assert end["red_block_1"].y - end["green_block_1"].y > 0.04
    assert end["red_block_1"].x == pytest.approx(end["green_block_1"].x, abs=0.05)


def test_a_stack_whose_base_stays_is_left_whole():
    assert solve(read("put(red_block_1, side(right))"), TABLE).transfers == []


def test_a_named_point_is_kept_free_of_looser_goals():
    table = scene(("apple", 0.35, 0.3), ("orange", 0.65, -0.3))
    assert outcome("put(apple_1, center); put(orange_1, at(0.5, 0))", table)["orange_1"].position[:2] == (0.5, 0)


def test_a_goal_waits_for_the_object_it_refers_to():
    end = outcome(
        "put(apple_1, left_of(mug_1)); put(mug_1, at(0.5, -0.1))", scene(("apple", 0.4, 0.3), ("mug", 0.6, 0.2))
    )
    assert end["apple_1"].position[:2] == pytest.approx((0.5, 0.01), abs=0.01)


def test_a_tall_neighbour_makes_way_and_returns_unless_it_was_left_out():
    table = scene(("red block", 0.5, 0), ("sugar box", 0.5, 0.055), ("sugar box", 0.57, -0.03, 90))
    end = outcome("put(red_block_1, at(0.4, -0.3))", table)
    assert all(end[id_] == table[id_] for id_ in ("sugar_box_1", "sugar_box_2"))
    with pytest.raises(Fault, match="is in the way"):
        solve(read("put(except(all, type(sugar_box)), at(0.4, -0.3))"), table)


def test_nothing_moves_for_a_goal_that_holds():
    assert solve(read("put(green_block_1, on(red_block_1)); put(apple_1, side(left))"), TABLE).transfers == []


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_shapes_sides_and_groups_satisfy_the_independent_scorers(seed):
    rng = Random(seed)
    start = identify(scatter(rng.choices(PAPER_TYPES, k=4), rng, 0.03), {})
    plans = {"arrange(all, line)": paper_tasks.line, "arrange(all, square)": paper_tasks.square}
    for plan, scorer in (
        plans | {"put(all, other_side)": paper_tasks.crossed, "group(all, type)": paper_tasks.grouped}
    ).items():
        end = outcome(plan, start)
        before, after = (np.array([thing.position for thing in things.values()]) for things in (start, end))
        assert scorer(paper_tasks.Table([thing.type for thing in start.values()], before, after, []))
        assert all(gap(a, b) > 0.002 for a, b in combinations(end.values(), 2))


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_any_two_objects_can_be_swapped_in_or_out_of_stacks(seed):
    rng = Random(seed)
    spots = [(0.4, 0.2), (0.4, 0.2), (0.6, 0), (0.6, 0), (0.4, -0.2)]
    colors = ["red", "blue", "green", "pink", "gray"]
    start = scene(*((f"{color} block", *rng.choice(spots)) for color in colors))
    a, b = rng.sample(sorted(start), 2)
    end = outcome(f"swap({a}, {b})", start)
    assert end[a].position[:2] == pytest.approx(start[b].position[:2], abs=0.01)
    assert end[b].position[:2] == pytest.approx(start[a].position[:2], abs=0.01)


def test_an_ordered_line_runs_from_left_to_right():
    end = outcome(
        "arrange(and(mug_1, apple_1, soup_can_1), line)", {k: TABLE[k] for k in ("apple_1", "soup_can_1", "mug_1")}
    )
    assert end["mug_1"].y > end["apple_1"].y > end["soup_can_1"].y
    assert math.isclose(end["mug_1"].x, end["soup_can_1"].x)


@pytest.mark.parametrize(
    ("plan", "message", "brief"),
    [
        ("put(the(type(soup_can)), center)", "soup_can_1 and soup_can_2 all fit", "several soup can"),
        ("put(any(kind(tool)), center)", "nothing on the table fits any tool", "no tool"),
        ("put(apple_1, at(2, 0))", r"\(2, 0\) for apple_1 is out of bounds", "impossible"),
        ("grasp(apple_1); move(0.5, 0.9)", "out of bounds", "impossible"),
        ("put(apple_1, spot_of(mug_1))", "mug_1 would be in the way", "impossible"),
        ("put(apple_1, in(mug_1))", "too wide", "impossible"),
        ("put(apple_1, in(soup_can_1))", "not a container", "impossible"),
        ("put(apple_1, on(apple_1))", "itself", "impossible"),
        ("group(all, type)", "4 quadrants", "impossible"),
        ("arrange(type(block), square)", "at least 4", "impossible"),
        ("grasp(apple_1); home", "must be followed by a move", "impossible"),
        ("undo", "nothing has been moved", "impossible"),
    ],
)
def test_faults_say_why(plan, message, brief):
    with pytest.raises(Fault, match=message) as fault:
        solve(read(plan), TABLE)
    assert fault.value.brief == brief


def test_an_unknown_object_is_avoided_and_never_moved():
    obstacle = replace(TABLE["mug_1"], id="unknown_1", type="unknown", position=(0.4, -0.25, 0.0425))
    table = {"apple_1": TABLE["apple_1"], "unknown_1": obstacle}
    end = outcome("put(all, other_side)", table)
    assert end["unknown_1"] == obstacle
    assert gap(end["apple_1"], obstacle) > 0.005
    with pytest.raises(Fault, match="not a known object"):
        solve(read("put(unknown_1, center)"), table)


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
