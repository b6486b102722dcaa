"""Goals that expand to other goals, as the solver carries them out."""

import math

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.language.terms import read
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("red block", 0.4, 0.25), ("green block", 0.4, 0.25), ("blue block", 0.4, 0.25), ("pink block", 0.6, 0.1),
    ("white block", 0.5, -0.1), ("pink bowl", 0.38, -0.25), ("white bowl", 0.62, -0.25), ("soup can", 0.36, 0.05),
)  # fmt: skip


def after(plan, table=TABLE):
    """Return the table after the solver's transfers for a plan."""
    return table | {transfer.end.id: transfer.end for transfer in solve(read(plan), table).transfers}


def test_each_block_goes_in_the_bowl_of_its_colour():
    end = after("put(type(block), in_matching(type(bowl)))")
    assert all(math.dist(end[f"{c}_block_1"].position, end[f"{c}_bowl_1"].position) < 0.01 for c in ("pink", "white"))
    assert end["blue_block_1"] == TABLE["blue_block_1"]


@pytest.mark.parametrize(("place", "change"), [("toward(soup_can_1, 6 cm)", -0.06), ("further_from(soup_can_1)", 0.05)])
def test_a_move_along_the_line_to_another_object(place, change):
    tables = TABLE, after(f"put(white_block_1, {place})")
    start, end = (math.dist(table["white_block_1"].position[:2], (0.36, 0.05)) for table in tables)
    assert end - start == pytest.approx(change, abs=1e-3)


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
    assert solve(plan, TABLE).bystanders == ("blue_block_1",)
