"""The grid graph's loop between a chat model and the validator."""

import pytest
from support import Scripted

from premotor.graphs.grid.graph import GridSettings, build
from premotor.llm.client import Client

PUZZLE = {"game": "obstacles", "size": 3, "start": [0, 0], "goal": [0, 2], "obstacles": [[0, 1]]}
SOLUTION = "(0, 0)(1, 0)(1, 1)(1, 2)(0, 2)"


def solve(*replies, **settings):
    """Return the final state, and the last message of each prompt after the first."""
    model = Scripted(replies=list(replies))
    state = build(Client(model)).compile().invoke({"puzzle": PUZZLE}, context=GridSettings(**settings))
    return state, [prompt[-1].text for prompt in model.prompts[1:]]


def test_feedback_names_the_fault_and_no_cell_of_the_solution():
    state, feedback = solve("(0,0)(0,1)(0,2)", "I wonder.", f"Path: {SOLUTION}")
    assert (state["outcome"], len(state["path"])) == ("solved", 5)
    assert "action 1, from (0, 0) to (0, 1), ends on an obstacle" in feedback[0]
    assert "no path" in feedback[1]
    assert "(1, " not in "".join(feedback)


@pytest.mark.parametrize(
    ("reply", "outcome", "rounds"), [("down", "no_path", 2), ("Path: unreachable", "unreachable", 1)]
)
def test_the_loop_is_bounded(reply, outcome, rounds):
    state, _ = solve(reply, max_rounds=2)
    assert (state["outcome"], state["rounds"]) == (outcome, rounds)


def test_react_goes_on_from_its_last_legal_cell():
    state, observations = solve("(0,0)(1,0)(1,1)(0,1)", "Path: right", "(1,2)(0,2)", strategy="react")
    assert ["at (1, 1); go" in observations[0], "at (1, 2); go" in observations[1]] == [True, True]
    assert (state["outcome"], len(state["path"])) == ("solved", 5)
