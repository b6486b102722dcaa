"""Reading a thread without its lock, and what it learns of its table between requests."""

import pytest
from support import at, scene_file

import premotor
from premotor import InputError
from premotor.session.lifecycle import rename_object
from premotor.session.requests import continue_thread, describe_table
from premotor.session.single_reply import SingleReply
from premotor.session.snapshot import read_snapshot
from premotor.session.store import open_store
from premotor.web.thread_view import read_view
from premotor.web.transcript import write_transcript

pytestmark = pytest.mark.usefixtures("no_report")


def rename(thread, id_, name):
    with open_store(None).open(thread) as opened:
        rename_object(opened, id_, name)


@pytest.mark.parametrize("has_database", [False, True])
def test_a_locked_thread_is_read_with_all_its_requests(has_database, request):
    url = request.getfixturevalue("database") if has_database else None
    thread = premotor.run("say(count(all))", scene=scene_file(("red block", 0.4, 0.2)), database=url).thread
    planned = premotor.run("put(red_block_1, center)", thread=thread, database=url)
    store = open_store(url)
    with store.open(thread), store.read(thread) as unlocked:
        snapshot = read_snapshot(unlocked)
    assert snapshot.waiting.plan_id == planned.plan_id
    lines = [line for line in write_transcript(snapshot) if not line["is_detail"]]
    assert [line.get("outcome", line["text"]) for line in lines] == [
        "say(count(all))",
        "answered",
        "put(red_block_1, center)",
    ]


@pytest.mark.parametrize("hide_meshes", [False, True])
def test_a_new_name_lasts_and_undo_still_finds_the_object(hide_meshes):
    thread = premotor.run("say(count(all))", scene=scene_file(("apple", 0.4, 0.2)), hide_meshes=hide_meshes).thread
    (old_id,) = describe_table(thread)[2]
    planned = premotor.run(f"put({old_id}, at(0.55, -0.1))", thread=thread)
    with pytest.raises(InputError, match="finish or reject"):
        rename(thread, old_id, "stress ball")
    premotor.resume(thread, approve=planned.plan_id)
    with pytest.raises(InputError, match="no object"):
        rename(thread, "pear_1", "stress ball")
    rename(thread, old_id, "toy")
    rename(thread, "toy_1", "The Stress-Ball")
    assert list(describe_table(thread)[2]) == ["stress_ball_1"]
    assert "Stress ball 1 is at (0.55, -0.10)" in premotor.run("where is the stress ball?", thread=thread).message
    undone = premotor.run("undo", thread=thread, approve=True)
    assert undone.outcome == "done" and at(undone.after[0], 0.4, 0.2, within=0.02)


def test_a_look_while_a_plan_waits_does_not_outlast_the_motion():
    planned = premotor.run("put(red_block_1, at(0.6, -0.1))", scene=scene_file(("red block", 0.4, 0.2)))
    describe_table(planned.thread)
    premotor.resume(planned.thread, approve=True)
    with open_store(None).read(planned.thread) as thread:
        assert read_view(thread).scene["red_block_1"].x == pytest.approx(0.6, abs=0.01)


@pytest.mark.parametrize("is_from_elsewhere", [False, True])
def test_a_stop_before_the_run_has_the_robot_is_not_lost(is_from_elsewhere):
    planned = premotor.run("put(red_block_1, center)", scene=scene_file(("red block", 0.4, 0.2)))
    person = SingleReply(decision={"type": "approve", "plan_id": planned.plan_id})
    (premotor.stop if is_from_elsewhere else person.stop)()
    result = continue_thread(person, planned.thread, on_finish=lambda run: None)
    assert (result.outcome, result.moved) == ("needs_approval", False)
    later = SingleReply(decision={"type": "approve", "plan_id": planned.plan_id})
    assert continue_thread(later, planned.thread, on_finish=lambda run: None).outcome == "done"
