"""Whole runs, with the embedded model, on objects that Premotor has no model of."""

import json
import math

import own
import pytest
from support import ROOT, at, make_objects, scene_file

import premotor
from premotor.cli.main import main

REAL = ROOT.parent / "shared" / "assets" / "real"

pytestmark = pytest.mark.usefixtures("no_report")


def test_with_hidden_meshes_an_apple_goes_into_a_bowl_and_back_under_another_name():
    scene = scene_file(("apple", 0.42, 0.2), ("green bowl", 0.55, -0.1), ("sponge", 0.62, 0.15))
    first = premotor.run("put the apple in the bowl", scene=scene, camera="realistic", hide_meshes=True, approve=True)
    assert first.outcome == "done", first.dialogue
    assert at(first.after[0], 0.55, -0.1, 0.02)
    (move,) = first.moves
    assert math.dist(move["from"], first.before[0]["position"]) < 0.01
    assert math.dist(move["to"], first.after[0]["position"]) < 0.015
    asked = premotor.run("where is the red apple?", thread=first.thread)
    assert (asked.outcome, "Red apple 1 is at" in asked.message) == ("answered", True)
    undone = premotor.run("undo", thread=first.thread, approve=True)
    assert undone.outcome == "done", undone.dialogue
    assert at(undone.after[0], 0.42, 0.2, 0.02)


def test_on_a_capture_an_object_is_chosen_by_colour_and_an_absent_one_is_declined():
    shapes = [
        own.primitive_type("a", "cylinder", (0.05, 0.05, 0.06), (150, 60, 190)),
        own.primitive_type("b", "box", (0.1, 0.04, 0.03), (40, 160, 60)),
    ]
    capture = own.save_capture(own.realistic_frame([shapes[0].at(0.45, 0.1), shapes[1].at(0.5, -0.1)], shapes))
    result = premotor.run("move the purple thing 10 cm to the left", capture=capture)
    assert result.outcome == "planned", result.dialogue
    assert result.moves[0]["to"][:2] == pytest.approx([0.45, 0.2], abs=0.01)
    absent = premotor.run("move the banana to the left side", thread=result.thread)
    assert (absent.outcome, absent.message) == ("declined", "I have looked, and I see no banana on the table.")


def test_find_works_on_objects_whose_models_fit(capsys):
    capture = own.save_capture(
        own.render_frame(make_objects(("apple", 0.42, 0.2), ("red block", 0.5, 0), ("blue block", 0.5, -0.1)))
    )
    assert main(["detect", str(capture), "--find", "apple", "block", "blue cube", "--find", "hammer", "--json"]) == 0
    found = json.loads(capsys.readouterr().out)["found"]
    assert sorted(found.pop("block")) == ["blue_block_1", "red_block_1"]
    assert found == {"apple": ["apple_1"], "blue cube": ["blue_block_1"], "hammer": []}


@pytest.mark.parametrize(
    ("options", "words"),
    [
        ({"camera": "realistc"}, 'did you mean "realistic"'),
        ({"camera": "realistic", "capture": "anywhere"}, "for a simulated table"),
        ({"hide_meshes": True, "method": "plan-diffuser"}, "takes no hide meshes option"),
    ],
)
def test_a_wrong_camera_option_is_named(options, words):
    with pytest.raises(premotor.InputError, match=words):
        premotor.run("move the apple", **options)


@pytest.mark.skipif(not REAL.exists(), reason="the real captures are not beside this checkout")
def test_a_real_brick_is_planned_into_a_real_bowl():
    result = premotor.run("put the foam brick in the bowl", capture=REAL / "posecnn-0")
    labels = {
        label["name"]: label["surface_point"] for label in json.loads((REAL / "posecnn-0/truth.json").read_text())
    }
    assert result.outcome == "planned", result.dialogue
    (move,) = result.moves
    assert math.dist(move["grasp"]["position"], labels["foam brick"]) < 0.05
    assert math.dist(move["to"], labels["bowl"]) < 0.07
