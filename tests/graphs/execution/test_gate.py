"""What the supervisor guarantees, shown on whole threads with a driver. A scripted model gives the plans."""

import json
import math
import threading
import time
from itertools import pairwise
from pathlib import Path

import pytest
from lab import DRIVER, Arm, Lab
from support import Scripted, at, make_objects

import premotor
import premotor.parts
from premotor.cli.main import main
from premotor.core.errors import RobotError
from premotor.session.storage.folders import find_thread_folder

pytestmark = pytest.mark.usefixtures("no_report")

BLOCK, CUBE, SPARE = range(3)
TABLE = (("red block", 0.42, 0.2), ("wooden cube", 0.58, 0.15), ("soup can", -3, 3))
FIRST, SECOND = (0.4, -0.2), (0.58, -0.15)
ONE_MOVE = f"put(red_block_1, at{FIRST})"
TWO_MOVES = f"{ONE_MOVE}; put(wooden_cube_1, at{SECOND})"


@pytest.fixture
def lab():
    return Lab(make_objects(*TABLE))


def propose(plan, **options):
    """Return a waiting plan, and a function that resumes its thread."""
    model = Scripted(replies=[plan, "accept"] * 3)
    waiting = premotor.run("do it", robot=DRIVER, model=model, **options)
    assert waiting.outcome == "needs_approval", waiting.message
    return waiting, lambda **reply: premotor.resume(waiting.thread, model=model, **reply)


def heard(result):
    return " ".join(turn["text"] for turn in result.dialogue)


def fail():
    raise RobotError("a reflex stopped the arm")


def interrupt():
    raise KeyboardInterrupt


def test_a_plans_id_approves_that_plan_and_no_other(lab):
    waiting, resume = propose(ONE_MOVE)
    replanned = resume(reject="once more")
    calls = len(lab.calls)
    stale = resume(approve=waiting.plan_id)
    assert (stale.outcome, stale.plan_id, len(lab.calls)) == ("needs_approval", replanned.plan_id, calls)
    assert f"Plan {waiting.plan_id} is not the one that is waiting" in stale.message
    result = resume(approve=replanned.plan_id)
    assert (result.outcome, result.plan_id) == ("done", replanned.plan_id) and at(lab.position(BLOCK), *FIRST)


@pytest.mark.parametrize("flags", [["--approve", "yes"], ["--approve", ""], ["--approve", "0" * 12, "--yes"]])
def test_an_approval_that_names_no_one_plan_is_bad_input(flags, capsys):
    assert main(["resume", "abc", *flags]) == 2
    assert "approve" in capsys.readouterr().err


def test_a_motion_file_that_was_changed_is_not_sent(lab):
    waiting, resume = propose(ONE_MOVE)
    (file,) = find_thread_folder(waiting.thread).glob("motion-*.json")
    rehearsed, motion = file.read_bytes(), json.loads(file.read_bytes())
    motion["actions"][1]["commands"][0]["positions"][3][0] += 0.2
    file.write_text(json.dumps(motion))
    calls = len(lab.calls)
    with pytest.raises(premotor.InputError, match="changed since its rehearsal"):
        resume(approve=True)
    file.write_bytes(rehearsed)
    assert (resume().outcome, len(lab.calls)) == ("needs_approval", calls)  # The first approval is not replayed.


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda lab: lab.put(SPARE, 0.62, 0.0), "soup can 1 is new"),
        (lambda lab: lab.put(CUBE, 0.58, 0.11), "wooden cube 1 has moved"),
        (lambda lab: lab.put(CUBE, 0.58, 0.15, turn=math.pi / 4), "wooden cube 1 has moved"),
    ],
)
def test_a_change_after_the_first_transfer_stops_the_second_and_asks(change, words, lab):
    waiting, resume = propose(TWO_MOVES)
    lab.after("open", 2, lambda: change(lab))
    stopped = resume(approve=waiting.plan_id)
    assert (stopped.outcome, stopped.moved, lab.calls.count("close")) == ("needs_approval", True, 1)
    assert words in heard(stopped) and stopped.plan_id != waiting.plan_id
    assert "red_block_1" not in [move["object"] for move in stopped.moves]


def test_an_object_on_a_later_target_is_asked_about_and_the_plan_goes_on_without_it(lab):
    waiting, resume = propose(TWO_MOVES)
    lab.after("open", 2, lambda: lab.put(SPARE, *SECOND))
    stopped = resume(approve=waiting.plan_id)
    assert (stopped.outcome, lab.calls.count("close")) == ("needs_approval", 1) and "Put that right" in stopped.message
    lab.put(SPARE, -3, 3)
    again = resume(approve=stopped.plan_id)
    assert (again.outcome, lab.calls.count("close")) == ("needs_approval", 1)
    assert resume(approve=again.plan_id).outcome == "done" and at(lab.position(CUBE), *SECOND)


def test_a_small_shift_is_followed_within_the_approval(lab):
    waiting, resume = propose(TWO_MOVES)
    lab.after("open", 2, lambda: lab.put(CUBE, 0.59, 0.14, turn=0.15))
    result = resume(approve=waiting.plan_id)
    assert (result.outcome, result.plan_id) == ("done", waiting.plan_id)
    assert at(lab.position(BLOCK), *FIRST) and at(lab.position(CUBE), *SECOND, within=0.004)
    assert result.moves[1]["from"][:2] == pytest.approx((0.59, 0.14), abs=0.002)
    points = [point["positions"] for point in json.loads(Path(result.trajectory["json"]).read_text())["points"]]
    assert max(math.dist(*pair) for pair in pairwise(points)) < 0.06


def test_an_unchanged_table_costs_one_picture_between_transfers(lab, monkeypatch):
    waiting, resume = propose(TWO_MOVES)
    observe = Arm.observe
    monkeypatch.setattr(Arm, "observe", lambda arm: lab.record("observe") or observe(arm))
    assert resume(approve=waiting.plan_id).outcome == "done"
    first, second = (index for index, call in enumerate(lab.calls) if call == "close")
    assert lab.calls[first:second].count("observe") == 1


def test_a_shift_of_everything_is_taken_for_a_knocked_camera(lab, monkeypatch):
    waiting, resume = propose(ONE_MOVE)
    monkeypatch.setattr(Arm, "observe", lambda arm: lab.truth.misalign(lab.world.observe(), (0.007, 0)))
    stopped = resume(approve=waiting.plan_id)
    assert not stopped.moved and "as if the camera had been knocked" in heard(stopped)


def test_an_interruption_between_two_actions_ends_the_approval(lab, monkeypatch):
    waiting, resume = propose(TWO_MOVES)
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(
            "premotor.session.approval_policy.ApprovalPolicy.watch",
            lambda _, node, state: (node, state.get("step")) == ("execute", 2) and interrupt(),
        )
        resume(approve=True)
    calls = list(lab.calls)
    assert calls[-1] == "stop"
    again = resume(approve=waiting.plan_id)
    assert (again.outcome, lab.calls) == ("needs_approval", calls) and "first 2 steps have been made" in again.message
    assert (resume(reject="").outcome, lab.calls) == ("rejected", calls)


def test_a_new_thread_first_deals_with_a_load_in_the_hand(lab):
    _, resume = propose(ONE_MOVE)
    lab.after("close", 1, lambda: lab.after("follow", 2, fail))
    assert resume(approve=True).outcome == "error"
    calls, model = list(lab.calls), Scripted(replies=["say(count(all))"])
    waiting = premotor.run("how many?", robot=DRIVER, model=model)
    assert (waiting.outcome, lab.calls) == ("needs_approval", calls)
    assert "a reflex stopped the arm" in heard(waiting) and "still holds red block 1" in waiting.message
    with pytest.raises(RobotError, match="stopped in the middle"):
        premotor.parts.perceive(Arm())
    assert premotor.resume(waiting.thread, approve=waiting.plan_id, model=model).outcome == "answered"
    assert at(lab.position(BLOCK), 0.42, 0.2)


def test_a_recovery_keeps_the_load_out_of_a_zone(lab):
    _, resume = propose(ONE_MOVE)
    lab.after("close", 1, lambda: lab.after("follow", 2, fail))
    resume(approve=True)
    zone = {"name": "mat", "position": [0.42, 0.2], "size": [0.02, 0.02, 0.0005]}
    Path("limits.json").write_text(json.dumps({"keep_out": [zone]}))
    calls = list(lab.calls)
    result = premotor.run("hi", robot=DRIVER, scene="limits.json", approve=True, model=Scripted(replies=["ask(what)"]))
    assert (result.outcome, lab.calls) == (
        "error",
        calls,
    ) and 'load would enter the keep-out zone "mat"' in result.message


def test_an_unexplained_load_is_not_carried_about(lab):
    _, resume = propose(ONE_MOVE)
    lab.after("close", 1, lambda: lab.after("follow", 2, fail))
    resume(approve=True)
    next(Path("home/robots").glob("*/robot.json")).unlink()
    result = premotor.run("hi", robot=DRIVER, approve=True, model=Scripted(replies=["ask(what)"]))
    assert result.outcome == "error" and "as if they held something" in result.message


def test_a_slip_is_noticed_though_empty_fingers_read_2_mm(lab, monkeypatch):
    waiting, resume = propose(ONE_MOVE)
    monkeypatch.setattr(Arm, "fingers", lambda arm: lab.world.fingers() + 0.002)
    lab.after("close", 1, lambda: lab.after("follow", 1, lambda: lab.put(BLOCK, 0.42, 0.2)))
    stopped = resume(approve=waiting.plan_id)
    assert stopped.outcome == "needs_approval" and "nothing between the fingers" in heard(stopped)


def test_a_load_of_the_wrong_width_is_put_back_and_not_dropped(lab, monkeypatch):
    waiting, resume = propose(ONE_MOVE)

    def twist():
        monkeypatch.setattr(Arm, "fingers", lambda arm: min(lab.world.fingers() + 0.014, 0.08))

    lab.after("close", 1, lambda: lab.after("follow", 2, twist))
    assert resume(approve=waiting.plan_id).outcome == "needs_approval" and at(lab.position(BLOCK), 0.42, 0.2)


def test_a_load_that_is_lost_on_its_way_back_does_not_strand_the_arm(lab, monkeypatch):
    waiting, resume = propose(ONE_MOVE)

    def twist():
        monkeypatch.setattr(Arm, "fingers", lambda arm: min(lab.world.fingers() + 0.014, 0.08))
        lab.after("follow", 1, drop)

    def drop():
        lab.put(BLOCK, 0.42, 0.1)
        lab.world.grip(0.0)
        monkeypatch.setattr(Arm, "fingers", lambda arm: lab.world.fingers())

    lab.after("close", 1, lambda: lab.after("follow", 2, twist))
    stopped = resume(approve=waiting.plan_id)
    assert stopped.outcome == "needs_approval" and at(lab.position(BLOCK), 0.42, 0.1), stopped.message
    assert resume(approve=stopped.plan_id).outcome == "done" and at(lab.position(BLOCK), *FIRST)


def test_a_run_that_was_suspended_with_its_load_does_not_go_on_unasked(lab, monkeypatch):
    waiting, resume = propose(ONE_MOVE)
    now = time.time
    monkeypatch.setattr(
        "premotor.session.approval_policy.ApprovalPolicy.watch",
        lambda _, node, state: state.get("step") == 1 and monkeypatch.setattr(time, "time", lambda: now() + 3600),
    )
    stopped = resume(approve=waiting.plan_id)
    assert (stopped.outcome, lab.calls[-1]) == ("needs_approval", "close") and "still holds" in stopped.message


def test_a_second_thread_cannot_drive_the_robot_and_keeps_its_plan(lab):
    (_, resume_first), (second, resume_second) = propose(ONE_MOVE), propose(f"put(wooden_cube_1, at{SECOND})")
    refusals = []

    def cut_in():
        with pytest.raises(premotor.InputError, match="the robot is in use by thread") as raised:
            resume_second(approve=True)
        refusals.append(raised.value)

    intruder = threading.Thread(target=cut_in)
    lab.after("close", 1, lambda: intruder.start() or intruder.join())
    assert (resume_first(approve=True).outcome, len(refusals), lab.calls.count("close")) == ("done", 1, 1)
    assert resume_second().plan_id == second.plan_id


def test_with_the_cameras_moves_off_nothing_moves_before_the_approval(lab):
    _, resume = propose(ONE_MOVE, camera_moves=False)
    assert lab.calls == []
    assert resume(approve=True).outcome == "done" and at(lab.position(BLOCK), *FIRST)
