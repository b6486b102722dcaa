"""An object that could not be identified is never left out of "all" in silence."""

from dataclasses import replace

import pytest
from support import scene

from premotor.core.scene import UNKNOWN, UNNAMED
from premotor.graphs.observations import find_omitted
from premotor.language import responses
from premotor.language.terms import read
from premotor.language.unidentified import find_left_out
from premotor.prompts.dialogue import Source, turn

KNOWN = scene(("soup can", 0.4, 0.1), ("mug", 0.6, -0.1))


def table_with(type_):
    return KNOWN | {"thing_1": replace(KNOWN["mug_1"], id="thing_1", type=type_, position=(0.4, -0.25, 0.04))}


@pytest.mark.parametrize(
    ("type_", "plan", "words", "is_left_out"),
    [
        (UNKNOWN, "put(all, side(left))", "tidy up", True),
        (UNKNOWN, "arrange(except(all, mug_1), line)", "tidy up", True),
        (UNKNOWN, "put(and(soup_can_1, mug_1), side(left))", "Everything goes left", True),
        (UNNAMED, "put(type(can), side(left))", "cans to the left", True),
        (UNNAMED, "put(all, side(left))", "everything goes left", False),
        (UNKNOWN, "put(the(type(can)), side(left))", "move the can all the way left", False),
        (UNKNOWN, "put(any(all, 2), side(left))", "move two things", False),
    ],
)
def test_a_request_for_a_whole_class_may_mean_the_unidentified_object(type_, plan, words, is_left_out):
    left_out = find_left_out(read(plan), words, table_with(type_))
    assert [obj.id for obj in left_out] == (["thing_1"] if is_left_out else [])


def test_the_result_is_no_plain_done_even_after_a_slip_has_rewritten_the_goals():
    calls = "put(all, side(left))"
    state = {"dialogue": [turn(Source.USER, "tidy up"), turn(Source.PLANNER, calls, calls)]}
    left_out = find_omitted({**state, "reply": "put(mug_1, side(left))"}, table_with(UNKNOWN))
    done, unchanged = responses.describe_done("Put it.", left_out), responses.describe_no_change(read(calls), left_out)
    assert done.startswith("Done only for the objects that I could identify.")
    assert "already as asked" not in unchanged
    assert "(0.40, -0.25)" in done and "(0.40, -0.25)" in unchanged


@pytest.mark.parametrize(
    ("type_", "query", "is_warned"),
    [
        (UNKNOWN, "count(all)", True),
        (UNKNOWN, "holds(all, side(left))", True),
        (UNKNOWN, 'missing("pear")', True),
        (UNNAMED, "exists(kind(fruit))", True),
        (UNNAMED, "count(all)", False),
        (UNKNOWN, "where(the(type(can)))", False),
    ],
)
def test_an_answer_says_what_it_could_not_count(type_, query, is_warned):
    answer = responses.answer(read(f"say({query})")[0], table_with(type_))
    assert answer.endswith("An object that I cannot name stays out of this answer.") == is_warned
