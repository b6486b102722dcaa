"""A thread's safety limits follow its scene file, and never lapse because a file is lost."""

import json
from pathlib import Path

import pytest
from support import Scripted

import premotor
from premotor.session.storage.folders import find_thread_folder

pytestmark = pytest.mark.usefixtures("no_report")

OBJECTS = [{"type": "red block", "position": [0.5, 0.25]}]
MOVE = "put(red_block_1, at(0.5, -0.25))"
LAMP = {"name": "lamp", "x": [0.45, 0.55], "y": [-0.3, -0.2]}
CORNER = {"name": "corner", "x": [0.75, 0.8], "y": [0.45, 0.5]}


def write_scene(*zones, file="scene.json"):
    Path(file).write_text(json.dumps({"objects": OBJECTS, "keep_out": zones}))
    return file


@pytest.mark.parametrize(("method", "last"), [("multitalk", "accept"), ("plan-diffuser", "done")])
def test_a_zone_that_is_added_applies_to_the_waiting_plan_and_to_later_requests(method, last, monkeypatch):
    model = Scripted(replies=[MOVE, last, "decline(blocked)", MOVE, "decline(blocked)"])
    thread = premotor.run("do it", method, scene=write_scene(), model=model).thread
    write_scene(LAMP)
    monkeypatch.chdir("home")
    for result in (
        premotor.resume(thread, approve=True, model=model),
        premotor.run("do it", thread=thread, approve=True, model=model),
    ):
        assert (result.outcome, result.moved) == ("declined", False)
        assert any("lamp" in turn["text"] for turn in result.dialogue)


def test_a_lost_file_stops_the_plan_until_the_limits_are_back():
    model = Scripted(replies=[MOVE, "done"])
    waiting = premotor.run("do it", "plan-diffuser", scene=write_scene(CORNER), model=model)
    (find_thread_folder(waiting.thread) / "limits.json").unlink()
    with pytest.raises(premotor.InputError, match=r"limits\.json.*restored from"):
        premotor.resume(waiting.thread, approve=True, model=model)
    Path("scene.json").rename("moved.json")
    with pytest.raises(premotor.InputError, match=r"scene\.json, which has the safety limits, is missing"):
        premotor.resume(waiting.thread, approve=True, model=model)
    assert premotor.resume(waiting.thread, approve=waiting.plan_id, scene="moved.json", model=model).outcome == "done"
