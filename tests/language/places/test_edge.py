"""The place `edge(SIDE)`."""

import pytest
from support import scene

from premotor.language import responses
from premotor.language.grammar import grammar_of
from premotor.language.spoken import PrefixParser
from premotor.language.terms import read
from premotor.language.validation import check_plan
from premotor.tools.placement.solver import next_step, solve

TABLE = scene(("red block", 0.5, 0.1), ("blue block", 0.5, 0.31))


@pytest.mark.parametrize(
    ("side", "axis", "edge"), [("left", 1, 0.35), ("right", 1, -0.35), ("near", 0, 0.3), ("far", 0, 0.7)]
)
def test_both_solvers_put_an_object_at_a_free_spot_of_the_edge(side, axis, edge):
    plan = check_plan(read(f"put(red_block_1, edge({side}))"), grammar_of(TABLE))
    (transfer,) = solve(plan, TABLE).transfers
    for end in (transfer.end, next_step(plan, TABLE, TABLE).ends[0]):
        assert end.position[axis] == pytest.approx(edge, abs=0.045)
        assert next_step(plan, TABLE, TABLE | {end.id: end}) is None


def test_a_question_about_the_edge_is_answered():
    answer = responses.answer(read("say(holds(type(block), edge(left)))")[0], TABLE)
    assert answer == "No, red block 1 is not at the left edge."


def test_the_embedded_model_cannot_say_it():
    assert not PrefixParser(grammar_of(TABLE)).allows("put red block e")
