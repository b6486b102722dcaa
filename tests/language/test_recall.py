"""Goals that refer to earlier requests, and the choices that are recorded for later ones."""

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.language.recall import pin_choices, resolve_past
from premotor.language.terms import read, write
from premotor.tools.placement.solver import solve

TABLE = scene(
    ("red block", 0.4, 0.25), ("green block", 0.4, 0.25), ("blue block", 0.4, 0.25), ("pink block", 0.6, 0.1),
    ("white block", 0.5, -0.1), ("pink bowl", 0.38, -0.25), ("white bowl", 0.62, -0.25), ("soup can", 0.36, 0.05),
)  # fmt: skip


def after(plan, table=TABLE):
    """Return the table after the solver's transfers for a plan."""
    return table | {transfer.end.id: transfer.end for transfer in solve(read(plan), table).transfers}


def test_undo_goes_back_one_request_at_a_time():
    second = after("put(blue_block_1, in(pink_bowl_1))")
    third = after("put(white_block_1, offset(left, 5 cm))", second)
    past = [(TABLE, False), (second, False), (third, False)]  # The last request was a question.
    undo = resolve_past(read("undo"), third, past)
    assert write(undo) == "put(white_block_1, at(0.5, -0.1))"
    fourth = after(write(undo), third)
    assert write(resolve_past(read("undo"), fourth, [*past, (third, True)])) == "put(blue_block_1, on(green_block_1))"
    assert (
        write(resolve_past(read("put(blue_block_1, previous)"), third, past)) == "put(blue_block_1, on(green_block_1))"
    )
    assert len(resolve_past(read("put(all, original)"), third, past)) == 2
    for plan, history in (("undo", []), ("put(soup_can_1, previous)", past)):
        with pytest.raises(Fault, match="nothing to put back"):
            resolve_past(read(plan), third, history)


def test_history_holds_ids_in_place_of_choices():
    plan = read("put(rightmost(type(block)), near(the(kind(food)))); put(type(bowl), table)")
    assert write(pin_choices(plan, TABLE)) == "put(white_block_1, near(soup_can_1)); put(type(bowl), table)"


def test_putting_everything_back_undoes_only_the_last_request():
    second = after("put(white_block_1, offset(left, 5 cm))")
    third = after("put(blue_block_1, in(pink_bowl_1))", second)
    past = [(TABLE, False), (second, False)]
    assert resolve_past(read("put(all, previous)"), third, past) == resolve_past(read("undo"), third, past)
    assert len(resolve_past(read("put(type(block), previous)"), third, past)) == 2
