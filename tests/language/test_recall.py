"""Selectors and places that ordinary talk needs, and those that refer to the past."""

import math

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.language.recall import grounded, recalled
from premotor.language.selectors import select
from premotor.language.terms import read, write
from premotor.tools.placement.solver import bystanders, solve

TABLE = scene(
    ("red block", 0.4, 0.25), ("green block", 0.4, 0.25), ("blue block", 0.4, 0.25), ("pink block", 0.6, 0.1),
    ("white block", 0.5, -0.1), ("pink bowl", 0.38, -0.25), ("white bowl", 0.62, -0.25), ("soup can", 0.36, 0.05),
)  # fmt: skip


def after(plan, table=TABLE):
    return table | {transfer.end.id: transfer.end for transfer in solve(read(plan), table).transfers}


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
def test_a_selector(selector, id_):
    assert [thing.id for thing in select(read(selector)[0], TABLE)] == [id_]


def test_each_block_goes_in_the_bowl_of_its_colour():
    end = after("put(type(block), in_matching(type(bowl)))")
    assert all(math.dist(end[f"{c}_block_1"].position, end[f"{c}_bowl_1"].position) < 0.01 for c in ("pink", "white"))
    assert end["blue_block_1"] == TABLE["blue_block_1"]


@pytest.mark.parametrize(("place", "change"), [("toward(soup_can_1, 6 cm)", -0.06), ("further_from(soup_can_1)", 0.05)])
def test_a_move_along_the_line_to_another_object(place, change):
    apart = [
        math.dist(t["white_block_1"].position[:2], (0.36, 0.05)) for t in (TABLE, after(f"put(white_block_1, {place})"))
    ]
    assert apart[1] - apart[0] == pytest.approx(change, abs=1e-3)


def test_what_is_kept_is_never_touched():
    assert after("put(color(white), side(left)); keep(white_bowl_1)")["white_bowl_1"] == TABLE["white_bowl_1"]
    with pytest.raises(Fault, match="said to leave it"):
        after("put(green_block_1, center); keep(blue_block_1)")


def test_separate_goals_for_one_tray_leave_each_other_room():
    table = scene(("tray", 0.5, 0.22), ("apple", 0.37, -0.02), ("sponge", 0.38, -0.25))
    end = after("put(sponge_1, on(tray_1)); put(apple_1, in(tray_1))", table)
    assert [end[id_].bottom for id_ in ("sponge_1", "apple_1")] == pytest.approx([0.004, 0.004])


def test_what_is_cleared_away_is_told_apart_from_what_was_asked_for():
    plan = read("put(green_block_1, center)")
    assert bystanders(plan, TABLE, solve(plan, TABLE)) == ["blue_block_1"]


def test_undo_goes_back_one_request_at_a_time():
    second = after("put(blue_block_1, in(pink_bowl_1))")
    third = after("put(white_block_1, offset(left, 5 cm))", second)
    past = [(TABLE, False), (second, False), (third, False)]  # The last request was a question.
    undo = recalled(read("undo"), third, past)
    assert write(undo) == "put(white_block_1, at(0.5, -0.1))"
    fourth = after(write(undo), third)
    assert write(recalled(read("undo"), fourth, [*past, (third, True)])) == "put(blue_block_1, on(green_block_1))"
    assert write(recalled(read("put(blue_block_1, previous)"), third, past)) == "put(blue_block_1, on(green_block_1))"
    assert len(recalled(read("put(all, original)"), third, past)) == 2
    for plan, history in (("undo", []), ("put(soup_can_1, previous)", past)):
        with pytest.raises(Fault, match="nothing to put back"):
            recalled(read(plan), third, history)


def test_history_holds_ids_in_place_of_choices():
    plan = read("put(rightmost(type(block)), near(the(kind(food)))); put(type(bowl), table)")
    assert write(grounded(plan, TABLE)) == "put(white_block_1, near(soup_can_1)); put(type(bowl), table)"
