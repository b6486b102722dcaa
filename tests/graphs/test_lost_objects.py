"""A thread goes on after an object that an earlier reply names has been lost."""

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.core.scene import dump_scene
from premotor.graphs import history
from premotor.language.grammar import grammar_of
from premotor.language.terms import read
from premotor.prompts.dialogue import Source, turn
from premotor.prompts.format1 import text as compact
from premotor.tools.placement.solver import solve

BEFORE = scene(("apple", 0.4, 0.2), ("soup can", 0.5, 0.0), ("soup can", 0.6, -0.3))
AFTER = {id_: obj for id_, obj in BEFORE.items() if id_ != "apple_1"}
REPLY = "put(apple_1, near(nearest(type(soup_can), apple_1)))"


@pytest.mark.parametrize(("first", "did"), [(BEFORE, "put(apple_1, near(soup_can_1))"), ({}, REPLY)])
def test_the_request_enters_the_history_and_the_next_prompt(first, did):
    words = [turn(Source.USER, "put the apple by the nearest can")]
    state = {"dialogue": words, "reply": REPLY, "outcome": "failed", "moved": True}
    earlier = history.with_latest_request({**state, "scene": dump_scene(AFTER), "first": dump_scene(first)})
    assert [exchange["did"] for exchange in earlier] == [did]
    dialogue = history.dialogue_with_history({"history": earlier, "dialogue": [turn(Source.USER, "count the cans")]})
    assert "count the cans" in compact._describe_situation(grammar_of(AFTER), dialogue)


def test_a_plan_that_names_a_lost_object_is_refused():
    with pytest.raises(Fault, match="apple_1 is no longer in view"):
        solve(read(REPLY), AFTER)
