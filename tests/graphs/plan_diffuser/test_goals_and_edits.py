"""What Plan Diffuser stores for verification, and what a failed edit leaves. A scripted model forces each branch."""

import os
from pathlib import Path

import pytest
from support import Scripted, at, scene_file

import premotor
from premotor.core.errors import ModelError
from premotor.tools.rehearsal.record import MotionRecord

pytestmark = pytest.mark.usefixtures("no_report")

TABLE = (("red block", 0.4, 0.3), ("pink block", 0.6, 0.2), ("blue bowl", 0.4, 0.0), ("green bowl", 0.6, -0.3))
TWO_GOALS = "put(red_block_1, in(blue_bowl_1)); put(pink_block_1, side(left))"


class TimesOut(Scripted):
    def _generate(self, *args, **options):
        raise ModelError("the model did not answer in time")


def run(*replies, **options):
    model, scene = Scripted(replies=list(replies)), scene_file(*TABLE)
    return premotor.run("do it", "plan-diffuser", scene=scene, model=model, generator="cut-paste", **options)


def stored_goals():
    files = Path(os.environ["PREMOTOR_HOME"]).rglob("motion-*.json")
    return set(MotionRecord.load(max(files, key=lambda file: file.stat().st_mtime_ns)).goals.split("; "))


def test_an_object_visits_both_of_its_places():
    goals = "put(red_block_1, in(blue_bowl_1)); put(red_block_1, in(green_bowl_1)); put(pink_block_1, table)"
    result = run(goals, "done", approve=True)
    assert result.message == (
        "Done and checked. 1. Put red block 1 in blue bowl 1. 2. Put red block 1 in green bowl 1. "
        "3. Put pink block 1 on a free spot of the table."
    )
    assert at(result.after[0], 0.6, -0.3)


def test_every_stated_goal_is_stored_unless_the_person_replaced_it():
    waiting = run(TWO_GOALS, "done")
    assert (len(waiting.plan), stored_goals()) == (1, set(TWO_GOALS.split("; ")))
    premotor.resume(waiting.thread, edit="1: 0.4, 0.3 -> 0.6, -0.3", model=Scripted(replies=["done"]))
    assert stored_goals() == {"put(red_block_1, in(green_bowl_1))", "put(pink_block_1, side(left))"}


def test_a_step_that_undoes_an_earlier_step_is_refused():
    steps = "put(red_block_1, right_of(pink_block_1))", "put(pink_block_1, right_of(red_block_1))"
    result = run(*steps, "done", "decline(blocked)", approve=True)
    assert (result.outcome, result.moved) == ("declined", False)
    assert '"red block 1 right of pink block 1" and "pink block 1 right of red block 1" conflict' in result.message


def test_a_model_failure_during_an_edit_leaves_the_old_plan_waiting():
    waiting = run(TWO_GOALS, "done")
    by_points = "1: 0.4, 0.3 -> 0.6, -0.3"  # The model is first needed for the later steps.
    for change, model, cause in [
        ("1: the other bowl", TimesOut(replies=[]), "in time"),
        (by_points, TimesOut(replies=[]), "in time"),
        (by_points, Scripted(replies=["put("]), ""),
        (by_points, Scripted(replies=["decline(blocked)"]), "no safe way"),
    ]:
        result = premotor.resume(waiting.thread, edit=change, approve=True, model=model)
        assert (result.outcome, result.moved, result.plan) == ("needs_approval", False, waiting.plan)
        assert result.message.startswith("The step was not changed") and cause in result.message
        assert not any(turn["text"].startswith("Change step") for turn in result.dialogue)
    result = premotor.resume(waiting.thread, approve=True, model=model)
    assert result.outcome == "done" and at(result.after[0], 0.4, 0.0)
