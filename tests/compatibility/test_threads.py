"""Threads that the released commit stored can be opened and continued.

Each table has a red block at `START` and a blue bowl at `BOWL`, and each request puts the block in the bowl.
"""

import json
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from support import Scripted, at

import premotor
from premotor.cli.main import main

pytestmark = pytest.mark.usefixtures("released")
on_both_methods = pytest.mark.parametrize("method", ["multitalk", "plan-diffuser"])

START, BOWL = (0.4, 0.2), (0.6, -0.2)
STABLE_FIELDS = ("format", "outcome", "message", "thread", "moved", "plan", "dialogue", "usage")
"""The fields of a result that hold no path, time or simulated position."""


def read_ledger(thread):
    """List every action that was sent to the thread's arm, with its status."""
    with closing(sqlite3.connect(f"home/threads/{thread}/ledger.sqlite")) as ledger:
        return ledger.execute("SELECT action, status FROM actions ORDER BY rowid").fetchall()


def dialogue_text(result):
    return " ".join(turn["text"] for turn in result.dialogue)


def unused_model():
    """Make the model for a thread that was started with a model object and needs no further plan."""
    return Scripted(replies=["decline(blocked)"])


def test_the_threads_are_listed(released, capsys):
    assert main(["threads", "--json"]) == 0
    listed = {row["thread"]: row["outcome"] for row in json.loads(capsys.readouterr().out)}
    expected = {folder.name: "unfinished" for folder in Path("home/threads").iterdir()}
    assert listed == expected | {thread: result["outcome"] for thread, result in released["threads"].items()}


@pytest.mark.usefixtures("no_report")
@pytest.mark.parametrize("state", ["needs-approval", "needs-answer", "done"])
@on_both_methods
def test_resuming_with_no_reply_repeats_the_released_result(method, state, released):
    thread = f"{method}-{state}"
    expected, sent = released["threads"][thread], read_ledger(thread)
    result = premotor.resume(thread).to_dict()
    assert set(result) >= set(expected)
    assert {field: result[field] for field in STABLE_FIELDS} == {field: expected[field] for field in STABLE_FIELDS}
    for field in ("before", "after"):
        for obj, expected_obj in zip(result[field], expected[field], strict=True):
            assert obj["position"] == pytest.approx(expected_obj["position"], abs=0.001)
    assert read_ledger(thread) == sent


@on_both_methods
def test_a_waiting_plan_is_approved_executed_and_reported(method, released, capsys):
    thread = f"{method}-needs-approval"
    waiting = released["threads"][thread]
    assert main(["resume", thread, "--yes", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["outcome"], result["moved"], result["plan"]) == ("done", True, waiting["plan"])
    assert result["dialogue"] == released["threads"][f"{method}-done"]["dialogue"]
    assert result["usage"] == waiting["usage"]
    assert at(result["after"][0], *BOWL)
    assert "put the red block in the blue bowl" in Path(result["report"]).read_text()


@pytest.mark.usefixtures("no_report")
@on_both_methods
def test_a_waiting_plan_is_rejected(method):
    result = premotor.resume(f"{method}-needs-approval", reject="")
    assert (result.outcome, result.moved, read_ledger(result.thread)) == ("rejected", False, [])


@pytest.mark.usefixtures("no_report")
def test_a_waiting_step_of_plan_diffuser_is_edited():
    model = Scripted(replies=["done"])
    result = premotor.resume("plan-diffuser-needs-approval", edit="1: 0.4, 0.2 -> 0.5, 0.0", approve=True, model=model)
    assert result.outcome == "done" and at(result.after[0], 0.5, 0.0)


@pytest.mark.usefixtures("no_report")
@on_both_methods
def test_a_waiting_question_is_answered_and_the_embedded_model_plans(method, released):
    thread = f"{method}-needs-answer"
    result = premotor.resume(thread, answers=["into the blue bowl"], approve=True)
    expected_start = [*released["threads"][thread]["dialogue"], {"source": "user", "text": "into the blue bowl"}]
    assert result.dialogue[: len(expected_start)] == expected_start
    assert result.outcome == "done" and at(result.after[0], *BOWL)


@pytest.mark.usefixtures("no_report")
@on_both_methods
def test_a_finished_request_is_undone(method):
    result = premotor.run("undo", thread=f"{method}-done", approve=True)
    assert result.outcome == "done"
    assert at(result.before[0], *BOWL) and at(result.after[0], *START)


@pytest.mark.usefixtures("no_report")
def test_a_threads_keep_out_zone_still_applies():
    model = Scripted(replies=["put(red_block_1, at(0.65, 0.3))", "decline(blocked)"])
    result = premotor.run("put it at 0.65, 0.3", thread="multitalk-needs-answer", approve=True, model=model)
    assert (result.outcome, result.moved) == ("declined", False)
    assert "laptop" in dialogue_text(result)


@pytest.mark.usefixtures("no_report")
@on_both_methods
def test_an_action_that_was_stopped_is_not_sent_again(method):
    thread = f"{method}-stopped"
    sent = read_ledger(thread)
    result = premotor.resume(thread, approve=True, model=unused_model())
    assert (result.outcome, read_ledger(thread)) == ("failed", sent)
    assert result.after[0]["position"][2] > 0.04  # The arm still holds the block above the table.


@pytest.mark.usefixtures("no_report")
@pytest.mark.parametrize("resumed_first", [False, True])
@on_both_methods
def test_the_request_after_a_stop_asks_to_free_the_arm(method, resumed_first):
    thread, model = f"{method}-stopped", Scripted(replies=["say(count(all))"])
    if resumed_first:
        premotor.resume(thread, model=model)
    sent = read_ledger(thread)
    waiting = premotor.run("how many objects are there?", thread=thread, model=model)
    assert (waiting.outcome, waiting.moved, read_ledger(thread)) == ("needs_approval", False, sent)
    assert "stopped in the middle" in waiting.message
    result = premotor.resume(thread, approve=True, model=model)
    assert result.outcome == "answered" and result.message.startswith("2: ")
    assert result.after[0]["position"][2] < 0.03  # The block is down again.


@pytest.mark.usefixtures("no_report")
def test_multitalk_killed_between_two_primitives_goes_on_once_that_is_approved():
    sent = read_ledger("multitalk-killed")
    waiting = premotor.resume("multitalk-killed", model=unused_model())
    assert (waiting.outcome, read_ledger(waiting.thread)) == ("needs_approval", sent)
    result = premotor.resume("multitalk-killed", approve=True, model=unused_model())
    assert result.outcome == "done" and at(result.after[0], *BOWL)


@pytest.mark.usefixtures("no_report")
def test_plan_diffuser_killed_between_two_steps_makes_the_second_once_that_is_approved():
    assert premotor.resume("plan-diffuser-killed", model=unused_model()).outcome == "needs_approval"
    result = premotor.resume("plan-diffuser-killed", approve=True, model=unused_model())
    assert result.outcome == "done"
    assert at(result.after[0], *BOWL) and at(result.after[2], 0.4, 0.0)
    assert [status for _, status in read_ledger(result.thread)] == ["done", "done"]


@pytest.mark.usefixtures("no_report")
def test_plan_diffuser_killed_between_two_steps_looks_at_the_table_before_it_acts():
    thread = "plan-diffuser-killed"
    shutil.copy("disturbed-world.json", f"home/threads/{thread}/world.json")
    sent = read_ledger(thread)
    model = Scripted(replies=["put(green_block_1, in(yellow_bowl_1))", "done"])
    result = premotor.resume(thread, approve=premotor.resume(thread, model=model).plan_id, model=model)
    assert (result.outcome, read_ledger(thread)) == ("needs_approval", sent)
    assert "Yellow bowl 1 is 35 cm from where it should be" in dialogue_text(result)
