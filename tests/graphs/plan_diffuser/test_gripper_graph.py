"""Plan Diffuser on an arm with fingers, and on a capture. A scripted model forces each branch; all else is real."""

from pathlib import Path

import own
import pytest
from PIL import Image
from support import Scripted, at, make_objects, scene_file

import premotor
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.session.paths import home

TABLE = (("red block", 0.4, 0.2), ("blue block", 0.55, 0.2), ("green bowl", 0.5, -0.2))


def run(*replies, table=TABLE, **options):
    model = Scripted(replies=list(replies))
    return premotor.run("do it", "plan-diffuser", scene=scene_file(*table), arm="fr3", model=model, **options), model


def storyboards(result):
    return list((home() / "threads" / result.thread).glob("subgoals-*.jpg"))


def test_single_steps_are_chained_rehearsed_painted_and_edited_in_another_process():
    steps = ("put(red_block_1, right_of(green_bowl_1))", "put(green_bowl_1, at(0.4, 0.0))", "done")
    waiting, model = run(*steps)
    assert (waiting.outcome, waiting.moved) == ("needs_approval", False)
    assert "Step 1 would leave red block 1 " in model.prompts[1][1].text
    assert "Rehearsed 5 steps" in waiting.dialogue[-1]["text"]
    assert waiting.moves[0]["to"][1] < -0.2, "beside the bowl as it stood at that step"
    assert 'id="storyboard"' in Path(waiting.report).read_text()

    result = premotor.resume(waiting.thread, edit="1: 0.4, 0.2 -> 0.6, 0.0", approve=True, model=model)
    assert result.outcome == "done" and at(result.after[0], 0.6, 0.0) and at(result.after[2], 0.4, 0.0)
    assert len(storyboards(result)) == 2


def test_a_second_undo_goes_further_back(no_report):
    first, model = run("put(red_block_1, at(0.4, 0.0))", "done", approve=True)
    for reply in ("put(blue_block_1, at(0.6, 0.0))", "undo", "undo"):
        model = Scripted(replies=[reply, "done"])
        result = premotor.run("again", thread=first.thread, model=model, approve=True)
    assert result.outcome == "done" and at(result.after[0], 0.4, 0.2) and at(result.after[1], 0.55, 0.2)


def test_a_plan_that_fails_its_rehearsal_is_never_offered(no_report):
    table = (("apple", 0.4, 0.2), ("sugar box", 0.5, -0.2), ("red block", 0.6, 0.1))
    steps = ("put(sugar_box_1, on(red_block_1))", "put(apple_1, on(sugar_box_1))", "done", "decline(blocked)")
    result, _ = run(*steps, table=table)
    assert (result.outcome, result.moved, storyboards(result)) == ("declined", False, [])


def test_a_capture_is_planned_for_by_the_embedded_model(no_report):
    own.save_capture(SimulatedWorld(make_objects(*TABLE)).observe())
    result = premotor.run("put the red block in the bowl", "plan-diffuser", capture="capture")
    assert result.outcome == "planned" and "1. Put red block 1 in green bowl 1." in result.message
    assert Image.open(storyboards(result)[0]).width > 1280


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"arm": "so101", "generator": "diffusion"}, "on an arm with fingers"),
        ({"speed": 0.2}, "choose another arm"),
        ({"generator": "none", "policy": "."}, "name a generator"),
    ],
)
def test_an_option_of_the_other_kind_of_arm_is_refused(options, words):
    with pytest.raises(premotor.InputError, match=words):
        premotor.run("do it", "plan-diffuser", **options)


def test_a_driver_is_sent_the_rehearsed_plan(no_report):
    driver = f"{Path(__file__).parents[3] / 'examples' / 'my_arm.py'}:MyArm"
    model = Scripted(replies=["put(apple_1, table)", "done"])
    result = premotor.run("do it", "plan-diffuser", robot=driver, model=model, approve=True)
    assert (result.outcome, result.plan[0], len(storyboards(result))) == ("done", "grasp(apple_1)", 1)
