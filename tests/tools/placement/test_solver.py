"""The whole-layout entry point, `solve`, with the parallel-jaw hand."""

import math
from dataclasses import replace
from itertools import combinations
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import scene

from premotor.core.faults import Fault, FaultKind
from premotor.core.footprints import collides, covers, gap
from premotor.envs.scene_file import PAPER_TYPES, scatter_objects
from premotor.evals.scorers import paper_tasks
from premotor.language.places import describe_unmet_goals
from premotor.language.terms import read
from premotor.tools.perception.tracking import assign_ids
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("apple", 0.4, 0.25), ("soup can", 0.6, 0.22), ("soup can", 0.36, -0.05), ("mug", 0.55, -0.02),
    ("blue bowl", 0.62, -0.25), ("red block", 0.4, -0.25), ("green block", 0.4, -0.25),
)  # fmt: skip


def final_scene(plan, start=TABLE):
    """Solve a plan and apply its transfers, checking that each lifts an uncovered object onto a free spot."""
    layout, now = solve(read(plan), start), dict(start)
    for transfer in layout.transfers:
        others = [obj for obj in now.values() if obj.id != transfer.start.id]
        assert now[transfer.start.id] == transfer.start
        assert not any(covers(other, transfer.start) or collides(other, transfer.end) for other in others)
        now[transfer.end.id] = transfer.end
    assert describe_unmet_goals(layout.goals, now) == []
    return now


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
    assert final_scene(f"put(apple_1, {place})")["apple_1"].position[:2] == pytest.approx((x, y), abs=0.004)


def test_words_take_the_robots_view():
    table = scene(("apple", 0.35, 0.3), ("mug", 0.5, 0))
    ends = {
        p: final_scene(f"put(apple_1, {p}(mug_1))", table)["apple_1"]
        for p in ("right_of", "in_front_of", "behind", "near")
    }
    assert ends["right_of"].y < -0.07
    assert ends["in_front_of"].x < 0.43
    assert ends["behind"].x > 0.57
    assert 0 < gap(ends["near"], table["mug_1"]) < 0.06


def test_a_cycle_of_three_parks_one_object():
    plan = "put(apple_1, spot_of(mug_1)); put(mug_1, spot_of(soup_can_1)); put(soup_can_1, spot_of(apple_1))"
    assert len(solve(read(plan), TABLE).transfers) == 4
    assert final_scene(plan)["soup_can_1"].position[:2] == pytest.approx((0.4, 0.25), abs=0.01)


def test_what_lies_on_top_is_cleared_and_a_stack_can_be_reversed():
    assert final_scene("put(red_block_1, in(blue_bowl_1))")["green_block_1"].bottom == 0
    assert final_scene("arrange(and(green_block_1, red_block_1), stack)")["red_block_1"].bottom == pytest.approx(0.04)


def test_a_container_keeps_its_contents():
    end = final_scene("put(blue_bowl_1, at(0.5, -0.2))", scene(("blue bowl", 0.5, 0.2), ("red block", 0.5, 0.2)))
    assert end["red_block_1"].position == pytest.approx((0.5, -0.2, 0.024), abs=0.002)


@pytest.mark.parametrize("plan", ["swap(mug_1, red_block_1)", "swap(red_block_1, mug_1)"])
def test_a_covered_object_can_be_swapped_in_either_order(plan):
    end = final_scene(plan)
    assert end["mug_1"].position[:2] == pytest.approx((0.4, -0.25), abs=0.01)
    assert end["red_block_1"].position[:2] == pytest.approx((0.55, -0.02), abs=0.01)
    assert end["green_block_1"].bottom == 0


@pytest.mark.parametrize("plan", ["swap(apple_1, blue_bowl_1)", "swap(blue_bowl_1, apple_1)"])
def test_a_full_container_can_be_swapped_in_either_order(plan):
    end = final_scene(plan, scene(("blue bowl", 0.5, 0.2), ("red block", 0.5, 0.2), ("apple", 0.5, -0.2)))
    assert [end[id_].y for id_ in ("red_block_1", "blue_bowl_1", "apple_1")] == pytest.approx([-0.2, -0.2, 0.2])


@pytest.mark.parametrize("plan", ["swap(red_block_1, wooden_cube_1)", "swap(wooden_cube_1, red_block_1)"])
def test_a_swap_within_a_stack_turns_it_over(plan):
    end = final_scene(plan, scene(("red block", 0.5, 0), ("wooden cube", 0.5, 0)))
    assert (end["wooden_cube_1"].bottom, end["red_block_1"].bottom) == pytest.approx((0, 0.05))


def test_a_goal_may_refer_to_what_lies_on_its_object():
    end = final_scene("put(red_block_1, left_of(green_block_1))")
    assert end["red_block_1"].y - end["green_block_1"].y > 0.04
    assert end["red_block_1"].x == pytest.approx(end["green_block_1"].x, abs=0.05)


def test_a_stack_whose_base_stays_is_left_whole():
    assert solve(read("put(red_block_1, side(right))"), TABLE).transfers == []


def test_a_named_point_is_kept_free_of_looser_goals():
    table = scene(("apple", 0.35, 0.3), ("orange", 0.65, -0.3))
    assert final_scene("put(apple_1, center); put(orange_1, at(0.5, 0))", table)["orange_1"].position[:2] == (0.5, 0)


def test_a_goal_waits_for_the_object_it_refers_to():
    end = final_scene(
        "put(apple_1, left_of(mug_1)); put(mug_1, at(0.5, -0.1))", scene(("apple", 0.4, 0.3), ("mug", 0.6, 0.2))
    )
    assert end["apple_1"].position[:2] == pytest.approx((0.5, 0.01), abs=0.01)


def test_a_tall_neighbour_makes_way_and_returns_unless_it_was_left_out():
    table = scene(("red block", 0.5, 0), ("sugar box", 0.5, 0.055), ("sugar box", 0.57, -0.03, 90))
    end = final_scene("put(red_block_1, at(0.4, -0.3))", table)
    assert all(end[id_] == table[id_] for id_ in ("sugar_box_1", "sugar_box_2"))
    with pytest.raises(Fault, match="is in the way"):
        solve(read("put(except(all, type(sugar_box)), at(0.4, -0.3))"), table)


def test_nothing_moves_for_a_goal_that_holds():
    assert solve(read("put(green_block_1, on(red_block_1)); put(apple_1, side(left))"), TABLE).transfers == []


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_shapes_sides_and_groups_satisfy_the_independent_scorers(seed):
    rng = Random(seed)
    start = assign_ids(scatter_objects(rng.choices(PAPER_TYPES, k=4), rng, 0.03), {})
    plans = {"arrange(all, line)": paper_tasks.form_line, "arrange(all, square)": paper_tasks.form_square}
    for plan, scorer in (
        plans
        | {"put(all, other_side)": paper_tasks.are_on_other_side, "group(all, type)": paper_tasks.are_grouped_by_type}
    ).items():
        end = final_scene(plan, start)
        before, after = (np.array([obj.position for obj in objects.values()]) for objects in (start, end))
        assert scorer(paper_tasks.Rearrangement([obj.type for obj in start.values()], before, after, []))
        assert all(gap(a, b) > 0.002 for a, b in combinations(end.values(), 2))


@settings(max_examples=25)
@given(st.integers(0, 10**6))
def test_any_two_objects_can_be_swapped_in_or_out_of_stacks(seed):
    rng = Random(seed)
    spots = [(0.4, 0.2), (0.4, 0.2), (0.6, 0), (0.6, 0), (0.4, -0.2)]
    colors = ["red", "blue", "green", "pink", "gray"]
    start = scene(*((f"{color} block", *rng.choice(spots)) for color in colors))
    a, b = rng.sample(sorted(start), 2)
    end = final_scene(f"swap({a}, {b})", start)
    assert end[a].position[:2] == pytest.approx(start[b].position[:2], abs=0.01)
    assert end[b].position[:2] == pytest.approx(start[a].position[:2], abs=0.01)


def test_an_ordered_line_runs_from_left_to_right():
    end = final_scene(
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
    end = final_scene("put(all, other_side)", table)
    assert end["unknown_1"] == obstacle
    assert gap(end["apple_1"], obstacle) > 0.005
    with pytest.raises(Fault, match="not a known object"):
        solve(read("put(unknown_1, center)"), table)


def test_a_fault_gives_its_kind_objects_and_suggestion_apart():
    with pytest.raises(Fault) as raised:
        solve(read("put(apple_1, spot_of(mug_1))"), TABLE)
    fault = raised.value
    assert (fault.kind, fault.objects) == (FaultKind.LAYOUT, ("apple_1", "mug_1"))
    assert fault.for_person() == "there is no room for apple_1 where mug 1 was: mug_1 would be in the way"
    assert fault.suggestion == "Move that first, or choose another place."


def test_a_layout_names_what_it_moves_unasked():
    assert solve(read("put(red_block_1, in(blue_bowl_1))"), TABLE).bystanders == ("green_block_1",)
    assert solve(read("put(green_block_1, in(blue_bowl_1))"), TABLE).bystanders == ()


def test_in_any_of_several_objects_leaves_out_those_that_are_not_containers():
    start = scene(("red block", 0.4, 0.2), ("blue block", 0.5, 0.1), ("blue bowl", 0.55, -0.2))
    end = final_scene("put(red_block_1, in(any(color(blue))))", start)
    assert math.dist(end["red_block_1"].position[:2], (0.55, -0.2)) < 0.03
