"""The shipped model as Plan Diffuser's planner, end to end."""

from pathlib import Path

import own
import pytest
from support import at, scene_file

import premotor

TABLE = (("gray block", 0.4, 0.3), ("red block", 0.6, 0.2), ("blue bowl", 0.4, 0.0), ("green bowl", 0.6, -0.3))


def run(request, **options):
    return premotor.run(request, "plan-diffuser", scene=scene_file(*TABLE), **options)


def test_the_white_blocks_go_in_brown_bowls():
    result = premotor.run("put the white blocks in a brown bowl", "plan-diffuser", approve=True)
    bowls = [obj for obj in result.after if (obj["color"], obj["type"]) == ("brown", "bowl")]
    blocks = [obj for obj in result.after if (obj["color"], obj["type"]) == ("white", "block")]
    assert (result.outcome, len(result.plan)) == ("done", 2)
    assert all(any(at(block, *bowl["position"][:2]) for block in blocks) for bowl in bowls)


def test_a_similar_colour_is_substituted_and_a_step_is_changed_in_words():
    waiting = run("put the white blocks in a blue bowl")
    assert "I see no white block, so the plan uses the nearest colour, gray." in waiting.message
    result = premotor.resume(waiting.thread, edit="1: use the green bowl instead", approve=True)
    assert result.outcome == "done" and at(result.after[0], 0.6, -0.3)


@pytest.mark.parametrize("request_", ["put the yellow blocks in a blue bowl", "put all the blocks in the green bowl"])
def test_an_absent_colour_and_a_full_bowl_are_declined(request_):
    result = run(request_, approve=True)
    assert (result.outcome, result.moved) == ("declined", False)


def test_a_name_with_grey_in_it_is_read():
    Path("objects").mkdir()
    own.carton().export("objects/grey_tea_tin_with_lid.obj")
    result = premotor.run("pack all the grey tea tin with lid objects in the box", "plan-diffuser", objects="objects")
    assert result.outcome == "needs_approval"
    assert "1. Put grey tea tin with lid 1 in brown box 1." in result.message
