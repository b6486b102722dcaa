"""Each branch of the graph, forced by a scripted model. The detector, the networks and the physics are real."""

from dataclasses import replace
from pathlib import Path

import pytest
import trimesh
from support import Scripted, at, scene_file

import premotor
from premotor.envs.ravens import truth
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.ur5e.pick_place import PickPlace
from premotor.robots.ur5e.simulation import SuctionSimulation
from premotor.tools.subgoals.generation.diffusion import Inpainter

TABLE = (("red block", 0.4, 0.3), ("red block", 0.6, 0.2), ("blue bowl", 0.4, 0.0), ("blue bowl", 0.6, -0.3))
STEPS = ("put(red_block_1, in(blue_bowl_1))", "One is left.\nREPLY: put(red_block_2, in(blue_bowl_2))", "REPLY: done")
ALL = "put(type(block), in(type(bowl)))"


def run(*replies, table=TABLE, **options):
    model = Scripted(replies=list(replies))
    return premotor.run("do it", "plan-diffuser", scene=scene_file(*table), model=model, **options), model


def is_filled(result):
    return at(result.after[0], 0.4, 0.0) and at(result.after[1], 0.6, -0.3)


def heard(result):
    return " ".join(turn["text"] for turn in result.dialogue)


@pytest.mark.parametrize("generator", [None, "diffusion"])
def test_each_step_is_planned_from_the_imagined_picture_and_nothing_moves_before_approval(generator):
    waiting, model = run(*STEPS, generator=generator)
    assert (waiting.outcome, waiting.moved, len(waiting.plan)) == ("needs_approval", False, 2)
    assert "1. Put red block 1 in blue bowl 1. 2. Put red block 2 in blue bowl 2." in waiting.message
    assert [prompt[1].text.count("; in blue_bowl") for prompt in model.prompts] == [0, 1, 2]
    assert Path(waiting.report).read_text().count('alt="Imagined') == 2
    result = premotor.resume(waiting.thread, approve=True, model=model)
    assert result.outcome == "done" and is_filled(result)
    assert Path(result.report).read_text().count('alt="Real') == 2


def test_done_is_not_taken_before_the_stated_goals_hold():
    result, _ = run(ALL, "done", approve=True)
    assert result.outcome == "done" and is_filled(result)


def test_a_planner_that_never_ends_is_stopped():
    result, _ = run(
        *["put(red_block_1, in(blue_bowl_1))", "put(red_block_1, in(blue_bowl_2))"] * 20, generator="cut-paste"
    )
    assert (result.outcome, result.moved) == ("no_plan", False)


def test_a_near_colour_is_used_and_told_at_approval():
    result, _ = run("put(color(pink, type(block)), in(type(bowl)))", "done")
    assert "I see no pink block, so the plan uses the nearest colour, red." in result.message


@pytest.mark.parametrize("change", ["1: the other bowl", "step 1: (0.4, 0.3) -> (0.6, -0.3)"])
def test_a_changed_step_is_kept_and_the_later_ones_are_imagined_again(change):
    waiting, _ = run(ALL)
    replies = ["put(red_block_1, in(any(type(bowl))))"] * ("other" in change) + [ALL]
    result = premotor.resume(waiting.thread, edit=change, approve=True, model=Scripted(replies=replies))
    assert result.outcome == "done"
    assert at(result.after[0], 0.6, -0.3) and at(result.after[1], 0.4, 0.0)


@pytest.mark.parametrize(
    ("change", "words"), [("3: go", "no step 3"), ("1: 0.7, 0.45 -> 0.5, 0", "no object"), ("1: .4,.3 -> 2,0", "reach")]
)
def test_a_change_that_cannot_be_made_leaves_the_plan_waiting(change, words):
    waiting, model = run(*STEPS)
    result = premotor.resume(waiting.thread, edit=change, approve=True, model=model)
    assert (result.outcome, result.moved, result.plan) == ("needs_approval", False, waiting.plan)
    assert words in result.message


def test_a_rejections_reason_starts_again_from_the_real_picture():
    waiting, _ = run(*STEPS)
    model = Scripted(replies=["put(red_block_2, in(blue_bowl_1))", "done"])
    result = premotor.resume(waiting.thread, reject="just the far one", approve=True, model=model)
    assert at(result.after[0], 0.4, 0.3) and at(result.after[1], 0.4, 0.0)


@pytest.mark.parametrize(("spoilt", "outcome"), [(1, "needs_approval"), (99, "declined")])
def test_a_wrong_picture_is_painted_again_or_given_up(spoilt, outcome, monkeypatch):
    paint = Inpainter.imagine
    monkeypatch.setattr(
        Inpainter,
        "imagine",
        lambda self, layers, name, n: paint(self, layers, name, n) if n >= spoilt else layers.background,
    )
    result, _ = run(STEPS[0], "done" if spoilt == 1 else "decline(blocked)", generator="diffusion")
    assert result.outcome == outcome
    assert ("red block 1 is not in view" in result.message) == (outcome == "declined")


def meddle(monkeypatch, first):
    """The first pick and place is done by `first` instead, though not in its rehearsals."""
    perform, calls = PickPlace.perform, []

    def meddled(action, robot):
        if isinstance(robot, SuctionSimulation):
            return perform(action, robot)
        calls.append(action)
        return first(perform, action, robot) if len(calls) == 1 else perform(action, robot)

    monkeypatch.setattr(PickPlace, "perform", meddled)
    return calls


def fail_rehearsals_beyond(monkeypatch, y):
    """In the twin alone, the cup misses any object that is to be placed to the right of `y`."""
    perform = PickPlace.perform

    def meddled(action, robot):
        return None if isinstance(robot, SuctionSimulation) and action.place[1] < y else perform(action, robot)

    monkeypatch.setattr(PickPlace, "perform", meddled)


def test_a_step_that_fails_its_rehearsal_is_refused_to_the_planner_and_to_an_edit(monkeypatch, no_report):
    fail_rehearsals_beyond(monkeypatch, -0.2)
    waiting, model = run(STEPS[1], STEPS[0], "done")
    assert "In rehearsal, red block 2 does not end at its place" in heard(waiting)
    edited = premotor.resume(waiting.thread, edit="1: 0.4, 0.3 -> 0.6, -0.3", approve=True, model=model)
    assert (edited.outcome, edited.plan, edited.moved) == ("needs_approval", waiting.plan, False)
    assert "in rehearsal" in edited.message.lower()


def test_a_missed_pick_is_tried_again(monkeypatch):
    calls = meddle(monkeypatch, lambda perform, action, robot: None)
    result, _ = run(*STEPS, approve=True)
    assert (result.outcome, len(calls)) == ("done", 3) and is_filled(result)


def test_an_object_that_is_dropped_elsewhere_is_not_fetched_unasked(monkeypatch):
    calls = meddle(monkeypatch, lambda perform, action, robot: perform(replace(action, place=(0.3, -0.2, 0.04)), robot))
    waiting, model = run(*STEPS, *STEPS)
    again = premotor.resume(waiting.thread, approve=waiting.plan_id, model=model)
    assert (again.outcome, len(calls)) == ("needs_approval", 1) and again.plan_id != waiting.plan_id
    assert is_filled(premotor.resume(waiting.thread, approve=again.plan_id, model=model))


@pytest.mark.parametrize("goes_on", [True, False])
def test_a_table_that_changes_needs_a_new_plan_and_a_new_approval(goes_on, monkeypatch):
    worlds, restart = [], RavensWorld.restart
    monkeypatch.setattr(RavensWorld, "restart", lambda world: worlds.append(world) or restart(world))

    def push_the_bowl(perform, action, robot):
        perform(action, robot)
        truth.teleport(worlds[0], 3, truth.scene_objects(worlds[0])[3].resting(0.4, -0.35, 0.0))
        robot.stop()

    calls, reviews = meddle(monkeypatch, push_the_bowl), iter([{"type": "approve"}, None])
    monkeypatch.setattr(
        "premotor.session.approval_policy.ApprovalPolicy.review", lambda *_: next(reviews, {"type": "approve"})
    )
    waiting, model = run(*STEPS, *(STEPS[1:] if goes_on else ["decline(blocked)"]))
    assert (waiting.outcome, waiting.moved, len(calls)) == ("needs_approval" if goes_on else "failed", True, 1)
    assert "Blue bowl 2 is 21 cm from where it should be" in heard(waiting)
    if goes_on:
        result = premotor.resume(waiting.thread, model=model)
        assert result.outcome == "done" and at(result.after[1], 0.4, -0.35)


def test_an_action_that_was_cut_short_is_not_sent_again(monkeypatch):
    def die(*_):
        raise KeyboardInterrupt

    waiting, model = run(*STEPS)
    calls = meddle(monkeypatch, die)
    with pytest.raises(KeyboardInterrupt):
        premotor.resume(waiting.thread, approve=True, model=model)
    assert (premotor.resume(waiting.thread, model=model).outcome, len(calls)) == ("failed", 1)


def test_a_stack_hides_its_lower_block_and_is_still_checked():
    result, _ = run("arrange(type(block), stack)", approve=True)
    assert (result.outcome, len(result.plan)) == ("done", 1)
    assert result.after[1]["position"] == pytest.approx([0.4, 0.3, 0.06], abs=0.005)


def test_a_tuned_models_goals_do_not_drift_between_pictures():
    class Tuned(Scripted):
        compact: bool = True

    model = Tuned(replies=[ALL, "put(type(bowl), other_side)", "ask(what)", "done"])
    result = premotor.run("do it", "plan-diffuser", scene=scene_file(*TABLE), model=model, approve=True)
    assert result.outcome == "done" and is_filled(result)


def test_a_users_mesh_is_packed():
    Path("meshes").mkdir()
    trimesh.creation.annulus(0.015, 0.04, 0.02).export("meshes/Tape Roll.stl")
    model = Scripted(replies=["put(type(tape_roll), in(brown_box_1))"])
    result = premotor.run("do it", "plan-diffuser", objects="meshes", model=model, approve=True)
    assert (result.outcome, result.after[-1]["type"]) == ("done", "tape roll")
    assert at(result.after[-1], *result.after[0]["position"][:2], within=0.12)
