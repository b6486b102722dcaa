"""A method from outside the package gets the same rehearsal, approval and execution as the built-in ones."""

from pathlib import Path

import pytest
from support import ROOT, at, scene_file

import premotor

pytestmark = pytest.mark.usefixtures("no_report")

EXAMPLE = f"{ROOT / 'examples' / 'my_method.py'}:TypedGoals"
TABLE = (("apple", 0.45, 0.2), ("soup can", 0.55, -0.15))


def test_its_plan_waits_for_approval_and_can_be_undone():
    waiting = premotor.run("put(apple_1, at(0.4, -0.3))", EXAMPLE, scene=scene_file(*TABLE))
    assert (waiting.outcome, waiting.moved, waiting.usage["calls"]) == ("needs_approval", False, 0)
    assert at(premotor.resume(waiting.thread, approve=True).after[0], 0.4, -0.3)
    assert at(premotor.run("undo", EXAMPLE, thread=waiting.thread, approve=True).after[0], 0.45, 0.2)


def test_an_objection_goes_back_to_the_method():
    result = premotor.run("put(apple_1, at(3, 0))", EXAMPLE, scene=scene_file(*TABLE), approve=True)
    assert (result.outcome, result.moved) == ("declined", False)
    assert result.message.endswith("(3, 0) for apple 1 is out of bounds.")


@pytest.mark.parametrize(
    ("name", "body", "outcome", "words"),
    [
        ("raising", "raise KeyError('mug')", "error", "plan() failed: KeyError"),
        ("silent", "pass", "error", "must return text"),
        ("chatty", "return 'Sure thing!'", "no_plan", "not in the plan language"),
    ],
)
def test_a_faulty_method_ends_with_a_named_outcome(name, body, outcome, words):
    Path(f"{name}.py").write_text(f"class Mine:\n    def plan(self, scene, dialogue):\n        {body}\n")
    result = premotor.run("do it", f"{name}.py:Mine", scene=scene_file(*TABLE), approve=True)
    assert (result.outcome, result.moved) == (outcome, False) and words in result.message


def test_a_class_that_is_no_method_is_refused():
    with pytest.raises(premotor.InputError, match="lacks plan"):
        premotor.run("do it", "collections:Counter")
