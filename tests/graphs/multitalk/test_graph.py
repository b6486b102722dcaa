"""Each branch of the graph, forced by a scripted model. Perception, physics and checkpoints are real."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from langgraph.checkpoint.memory import InMemorySaver
from langgraph.types import Command
from support import ROOT, Scripted, at, make_objects, scene_file

import premotor
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.graphs.multitalk import graph as multitalk
from premotor.graphs.workcells.gripper import GripperWorkcell
from premotor.llm.client import Client

pytestmark = pytest.mark.usefixtures("no_report")

TABLE = (("apple", 0.45, 0.2), ("soup can", 0.55, -0.15))
MOVE = "put(apple_1, at(0.4, -0.3))"


def run(*replies, table=TABLE, **options):
    model = Scripted(replies=list(replies))
    return premotor.run("do it", scene=scene_file(*table), model=model, **options), model


def sources(result):
    return [turn["source"] for turn in result.dialogue]


def untouched(result):
    return not result.moved and result.after == result.before


def test_the_person_is_told_which_branch_was_taken():
    result, _ = run(f"if(holds(apple_1, side(left)), {MOVE})", "accept")
    assert "Yes, apple 1 is on the left side. So I will put apple 1 at" in result.message

    result, _ = run(f"if(holds(apple_1, side(right)), {MOVE})", "accept", approve=True)
    assert untouched(result)
    assert "No, apple 1 is not on the right side. So I will do nothing." in result.message


def test_each_objection_goes_back_to_the_planner_with_its_source_and_reason():
    replies = ["put(apple_1, at(3, 0))", "put(soup_can_1, center)", 'object(wrong_object, "not the can")']
    result, model = run(*replies, "put(apple_1, at(0.8, 0.5))", MOVE, "accept", approve=True)
    assert result.outcome == "done"
    assert at(result.after[0], 0.4, -0.3)
    prompt = model.prompts[4][-1].text
    assert 'simulator: "(3, 0) for apple_1 is out of bounds' in prompt
    assert 'analyzer: "The plan does not use the objects that were asked for. Not the can."' in prompt
    assert 'simulator: "Step 2, move(0.8, 0.5, 0.036): the target' in prompt
    assert model.prompts[2][0].text.startswith("You are the analyzer")
    assert model.prompts[2][-1].text.endswith('when it was tried:\n  "The soup can ends in the middle center."')
    assert result.usage["calls"] == 6


def test_the_planner_may_stand_by_its_plan():
    result, model = run(MOVE, "object(wrong_place)", f"Those are the given numbers.\nREPLY: {MOVE}", "accept")
    assert result.outcome == "needs_approval"
    assert "I stand by the plan. Those are the given numbers." in model.prompts[3][-1].text


def test_an_unclear_request_is_sent_back_and_asked_about():
    first, model = run("put(apple_1, center)", "object(unclear)", "ask(where, apple_1)", MOVE, "accept", approve=True)
    assert first.outcome == "needs_answer"
    assert first.message.startswith("Where should I put apple 1?")
    assert untouched(first)
    second = premotor.resume(first.thread, answers=["at 0.4, -0.3"], model=model)
    assert (second.outcome, second.plan[0]) == ("needs_approval", "grasp(apple_1)")
    assert untouched(second)
    third = premotor.resume(first.thread, approve=True, model=model)
    assert third.outcome == "done"
    assert sources(third)[2:] == [
        "planner",
        "simulator",
        "analyzer",
        "planner",
        "user",
        "planner",
        "simulator",
        "analyzer",
        "perceptor",
    ]
    again = premotor.resume(first.thread, approve=True, model=model)
    assert (again.outcome, again.after, len(model.prompts)) == ("done", third.after, 5)


def test_ten_rounds_at_most():
    result, model = run("put(apple_1, at(3, 0))", approve=True)
    assert (result.outcome, len(model.prompts)) == ("no_plan", 10)
    assert untouched(result)


def test_a_rejection_ends_the_run_or_goes_to_the_planner():
    first, model = run(MOVE, "accept", "put(apple_1, center)", "accept")
    second = premotor.resume(first.thread, reject="in the middle instead", model=model)
    assert 'user: "in the middle instead"' in model.prompts[2][-1].text
    assert (second.outcome, second.plan[1]) == ("needs_approval", "move(0.5, 0, 0.036)")
    third = premotor.resume(first.thread, reject="", model=model)
    assert third.outcome == "rejected"
    assert untouched(third)


def test_a_look_finds_a_hidden_object():
    table = (("red block", 0.47, 0), ("sugar box", 0.47, 0.052), ("sugar box", 0.47, -0.052))
    result, _ = run('look("block")', "put(red_block_1, at(0.4, 0.3))", "accept", table=table, approve=True)
    assert "red block" not in result.dialogue[1]["text"]
    assert result.outcome == "done"
    assert at(result.after[0], 0.4, 0.3)
    assert at(result.after[1], 0.47, 0.052)


def test_primitives_run_as_written_and_goals_are_sent_back():
    swap = "grasp(apple_1); move(0.4, 0); grasp(soup_can_1); move(0.45, 0.2, 0.051); "
    swap += "grasp(apple_1); move(0.55, -0.15); home"
    result, model = run("swap(apple_1, soup_can_1)", swap, "accept", style="primitives", approve=True)
    assert '"swap" cannot stand here' in model.prompts[1][-1].text
    assert "put(OBJECTS" not in model.prompts[0][0].text
    assert result.outcome == "done"
    assert at(result.after[0], 0.55, -0.15)


@pytest.mark.parametrize("replies", [["Sure thing!"], [MOVE, "This plan is infeasible."]])
def test_a_model_that_makes_no_sense_moves_nothing(replies):
    result, model = run(*replies, approve=True)
    assert (result.outcome, len(model.prompts)) == ("no_plan", len(replies) + 2)
    assert untouched(result)


CRASH = """
import os, sys, premotor
from support import Scripted
from premotor.tools.motion import executor
from premotor.envs.mujoco.world import SimulatedWorld
owner, name = {"during": (SimulatedWorld, "grip"), "after": (executor, "execute")}[sys.argv[2]]
original = getattr(owner, name)
setattr(owner, name, lambda *args: (original(*args), os._exit(9)))
premotor.resume(sys.argv[1], approve=True, model=Scripted(replies=[]))
"""


@pytest.mark.parametrize(("when", "outcome"), [("during", "failed"), ("after", "needs_approval")])
def test_no_action_is_sent_twice_across_a_crash(when, outcome, monkeypatch):
    first, model = run(MOVE, "accept")
    environment = os.environ | {"PYTHONPATH": str(ROOT / "tests")}
    assert subprocess.run([sys.executable, "-c", CRASH, first.thread, when], env=environment).returncode == 9
    sent, grip = [], SimulatedWorld.grip
    monkeypatch.setattr(SimulatedWorld, "grip", lambda world, width: sent.append(width) or grip(world, width))
    result = premotor.resume(first.thread, model=model)
    assert (result.outcome, result.moved, len(sent)) == (outcome, True, 0)


def test_the_bare_graph_takes_messages_and_moves_only_on_a_plain_approval():
    model = Scripted(replies=[MOVE, "accept", "say(count(all))"])
    cell = GripperWorkcell(SimulatedWorld(make_objects(*TABLE)), Client(model), Path())
    graph, config = multitalk.build(lambda *_: cell).compile(InMemorySaver()), {"configurable": {"thread_id": "t"}}
    state = graph.invoke({"messages": [("user", "move the apple")]}, config)
    assert state["__interrupt__"][0].value["action_requests"][0]["args"]["plan"][0] == "grasp(apple_1)"
    assert "__interrupt__" in graph.invoke(Command(resume="yes"), config)
    state = graph.invoke(Command(resume={"decisions": [{"type": "approve"}]}), config)
    assert state["outcome"] == "done"
    json.dumps({key: value for key, value in state.items() if key != "messages"})
    state = graph.invoke({"request": "how many?"}, config)
    assert (state["outcome"], state["rounds"], state["usage"]["calls"]) == ("answered", 1, 1)


def test_a_thread_that_was_stored_at_the_analyzer_before_its_rehearsal_resumes():
    model = Scripted(replies=[MOVE, "accept"])
    cell = GripperWorkcell(SimulatedWorld(make_objects(*TABLE)), Client(model), Path())
    graph, config = multitalk.build(lambda *_: cell).compile(InMemorySaver()), {"configurable": {"thread_id": "t"}}
    graph.invoke({"request": "move the apple"}, config, interrupt_after=["layout"])
    state = graph.invoke(Command(goto="analyzer"), graph.update_state(config, None, as_node="__end__"))
    assert [turn["source"] for turn in state["dialogue"][-3:]] == ["planner", "simulator", "analyzer"]
    assert (state["plan"][0], len(model.prompts)) == ("grasp(apple_1)", 2)


def test_a_plan_that_moves_nothing_is_judged_too():
    result, _ = run("put(apple_1, side(left))", "object(wrong_place)", MOVE, "accept")
    assert (result.outcome, sources(result).count("analyzer")) == ("needs_approval", 2)


def test_an_object_with_two_goals_is_moved_twice_and_the_message_says_so():
    result, _ = run(f"put(apple_1, at(0.5, 0.05)); {MOVE}", "accept", approve=True)
    assert result.message == "Done and checked. Put apple 1 at (0.5, 0.05); then put apple 1 at (0.4, -0.3)."
    assert [step.partition("(")[0] for step in result.plan] == ["grasp", "move", "grasp", "move", "home"]
    assert at(result.after[0], 0.4, -0.3)
