"""Changes to a rehearsed plan, and requests that are written in the plan language."""

import json

import pytest
from support import at, scene_file

import premotor
from premotor.session.requests import continue_thread
from premotor.session.single_reply import SingleReply

pytestmark = pytest.mark.usefixtures("no_report")


def edit(result, **args):
    decision = {"type": "edit", "plan_id": result.plan_id, "edited_action": {"name": "execute", "args": args}}
    return continue_thread(SingleReply(decision=decision), result.thread, on_finish=lambda run: None)


def final_places(result):
    return {move["object"]: [round(value, 2) for value in move["to"][:2]] for move in result.moves}


def test_one_target_of_a_swap_is_moved_and_the_other_stays():
    scene = scene_file(("red block", 0.4, 0.2), ("blue block", 0.6, -0.2), ("green bowl", 0.4, -0.1))
    swap = premotor.run("swap(red_block_1, blue_block_1)", scene=scene)
    assert (swap.outcome, swap.usage["calls"], len(swap.moves)) == ("needs_approval", 0, 3)
    edited, other = swap.moves[1]["object"], swap.moves[0]["object"]

    refusals = {
        "only moves": {"step": 1, "place": [0.5, 0.0]},
        "no step 4": {"step": 4, "place": [0.5, 0.0]},
        "needs a step": {"step": 2, "place": [float("nan"), 0.0]},
        "not changed": {"step": 2, "place": [1.5, 0.0]},
        "change nothing": {"plan": json.dumps(swap.plan, indent=2)},
        "only goals or primitives": {"plan": ['say("hello")']},
        'no object "pear_1"': {"plan": "grasp(pear_1)\nmove(0.5, 0.0)"},
    }
    for reason, args in refusals.items():
        refused = edit(swap, **args)
        assert reason in refused.message and refused.plan_id == swap.plan_id

    moved = edit(swap, step=2, place=[0.55, 0.1])
    assert moved.plan_id != swap.plan_id
    assert final_places(moved) == {edited: [0.55, 0.1], other: final_places(swap)[other]}
    assert not premotor.resume(swap.thread, approve=swap.plan_id).moved

    step = [move["object"] for move in moved.moves].index(edited) + 1
    in_bowl = edit(moved, step=step, words="into the bowl instead")
    done = premotor.resume(swap.thread, approve=in_bowl.plan_id)
    after = dict(zip(("red_block_1", "blue_block_1"), done.after, strict=False))
    assert (
        done.outcome == "done" and at(after[edited], 0.4, -0.1, 0.04) and at(after[other], *final_places(swap)[other])
    )


@pytest.mark.parametrize("method", ["multitalk", "plan-diffuser"])
def test_a_written_request_needs_no_model_and_passes_the_same_checks(method):
    scene = scene_file(("red block", 0.4, 0.2), ("blue bowl", 0.6, -0.2))
    options = {"generator": "cut-paste"} if method == "plan-diffuser" else {}
    planned = premotor.run("put(red_block_1, in(blue_bowl_1))", method, scene=scene, **options)
    assert (planned.outcome, planned.usage["calls"]) == ("needs_approval", 0)
    if method == "plan-diffuser":
        changed = edit(planned, plan='["pick(0.4, 0.2); place(0.5, 0.05)"]')
        assert final_places(changed) == {"red_block_1": [0.5, 0.05]}
    for request, outcome, words in [
        ("put(red_block_1, at(2, 0))", "declined", "no safe way"),
        ("put(red_block_1, ", "no_plan", "not valid in the plan language"),
        ("say(count(type(block)))", "answered", "1"),
    ]:
        result = premotor.run(request, thread=planned.thread)
        assert result.outcome == outcome and words in result.message
