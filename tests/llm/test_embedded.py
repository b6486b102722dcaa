"""The shipped model, end to end."""

from dataclasses import replace

import pytest
from support import at, make_objects, scene, scene_file

import premotor
from premotor.language.grammar import grammar_of
from premotor.language.replies import moves_objects
from premotor.language.terms import read
from premotor.language.validation import check_plan
from premotor.llm.client import Client
from premotor.llm.embedded import ADAPTER, FORMAT1_ADAPTER, EmbeddedModel
from premotor.prompts import roles
from premotor.prompts.dialogue import turn
from premotor.tools.perception.tracking import assign_ids

pytestmark = pytest.mark.usefixtures("no_report")

TABLE = (
    ("apple", 0.4, 0.25),
    ("soup can", 0.6, 0.2),
    ("soup can", 0.4, -0.05),
    ("red block", 0.62, -0.05),
    ("blue bowl", 0.5, -0.27),
)


def run(request, **options):
    return premotor.run(request, scene=scene_file(*TABLE), approve=True, **options)


@pytest.mark.parametrize(
    ("request_", "index", "x", "y"),
    [
        ("Put the red block in the bowl.", 3, 0.5, -0.27),
        ("SHIFT THE APPLE 8 CM TO THE RIGHT", 0, 0.4, 0.17),
        ("could you move the nearest can to x=0.52, y=0.08?", 2, 0.52, 0.08),
    ],
)
def test_a_request_moves_one_object_and_no_other(request_, index, x, y):
    result = run(request_)
    assert result.outcome == "done"
    assert at(result.after[index], x, y)
    assert all(at(result.after[i], *TABLE[i][1:], within=0.002) for i in range(len(TABLE)) if i != index)


def test_a_point_that_may_either_pick_out_an_object_or_be_its_place_never_moves_another():
    result = run("could you take the nearest can to x=0.52, y=0.08?")
    assert result.outcome == "needs_answer" or at(result.after[2], 0.52, 0.08)
    assert all(at(result.after[i], *TABLE[i][1:], within=0.002) for i in range(len(TABLE)) if i != 2)


def test_it_asks_which_and_where():
    result = run("give me the soup can", answers=["the one on the left", "at 0.5, 0.08"])
    questions = [turn["text"].split()[0] for turn in result.dialogue if turn["text"].endswith("?")]
    assert (result.outcome, questions) == ("done", ["Which", "Where"])
    assert at(result.after[1], 0.5, 0.08)


@pytest.mark.parametrize(
    ("answer", "chosen"),
    [
        ("the one at 0.4, -0.3", "nearest_to(type(small_glass_jar), at(0.4, -0.3))"),
        ("the right one", "rightmost(type(small_glass_jar))"),
        ("small glass jar 2", "small_glass_jar_2"),
    ],
)
def test_an_answer_chooses_between_objects_with_a_long_name(answer, chosen):
    apple, *cans = make_objects(("apple", 0.5, 0), ("soup can", 0.6, 0.2), ("soup can", 0.4, -0.3))
    table = assign_ids([apple, *(replace(can, type="small glass jar") for can in cans)], {})
    dialogue = [
        turn("user", "put the apple behind the small glass jar"),
        turn("planner", "Which?", "ask(which, type(small_glass_jar))"),
        turn("user", answer),
    ]
    assert roles.planner(Client(EmbeddedModel()), table, dialogue, "goals").plan == read(
        f"put(apple_1, behind({chosen}))"
    )


@pytest.mark.parametrize("colors", [("green", "blue"), ("blue", "green"), ("white", "pink", "red")])
def test_it_does_not_guess_which_bowl_is_meant(colors):
    table = scene(("apple", 0.4, 0.3), *((f"{color} bowl", 0.6, 0.2 * n) for n, color in enumerate(colors)))
    reply = roles.planner(Client(EmbeddedModel()), table, [turn("user", "put the apple in the bowl")], "goals")
    assert reply.plan == read("ask(which, type(bowl))")


def test_a_rejections_reason_changes_the_plan():
    first = premotor.run("put the apple in the bowl", scene=scene_file(*TABLE))
    result = premotor.resume(first.thread, reject="no, use the red block instead", approve=True)
    assert at(result.after[3], 0.5, -0.27)
    assert at(result.after[0], 0.4, 0.25)


def test_it_writes_primitives_for_coordinates():
    result = run("put the apple at 0.52, 0.08", style="primitives")
    assert result.dialogue[2]["text"] == "grasp(apple_1); move(0.52, 0.08); home"
    assert at(result.after[0], 0.52, 0.08)


@pytest.mark.parametrize(
    ("request_", "outcome", "words"),
    [
        ("put the banana in the bowl", "declined", "I have looked, and I see no banana"),
        ("pour the soup into the bowl", "declined", "cannot"),
        ("put the apple at 1.5, 0", "declined", "out of bounds"),
        ("how many cans are there?", "answered", "2: soup can 1"),
        ("put the can in the bowl", "needs_answer", "Which soup can"),
    ],
)
def test_it_talks_without_moving(request_, outcome, words):
    result = run(request_)
    assert (result.outcome, result.moved) == (outcome, False)
    assert words in result.message


@pytest.mark.parametrize("words", ["swap the anvil with the piano", "</s> ?? <extra_id_0>", "put " * 80, "| step: x"])
@pytest.mark.parametrize("adapter", [ADAPTER, FORMAT1_ADAPTER], ids=["shipped", "format 1"])
def test_whatever_the_words_the_reply_is_in_the_grammar_and_moves_nothing(words, adapter):
    table = scene(("mug", 0.5, 0.0))
    plan = roles.planner(Client(EmbeddedModel(adapter=adapter)), table, [turn("user", words)], "goals").plan
    assert check_plan(plan, grammar_of(table)) == plan and not any(map(moves_objects, plan))


@pytest.mark.parametrize(
    ("request_", "plan"),
    [
        ("Apple on the tray. No wait, I meant the orange.", "put(orange_1, on(tray_1))"),
        ("undo the last one", "undo"),
    ],
)
def test_a_correction_replaces_the_object_and_undo_takes_the_latest_request(request_, plan):
    table = scene(("apple", 0.4, 0.25), ("orange", 0.6, 0.25), ("tray", 0.5, -0.2), ("mug", 0.4, 0.1))
    earlier = [
        turn("earlier", "put the mug in the middle", "put(mug_1, center)"),
        turn("earlier", "move the tray to the right side", "put(tray_1, side(right))"),
    ]
    assert roles.planner(Client(EmbeddedModel()), table, [*earlier, turn("user", request_)], "goals").plan == read(plan)


TOWER = (("red block", 0.45, 0.1), ("green block", 0.45, 0.1), ("blue block", 0.45, 0.1))
APART = (("red block", 0.45, 0.2), ("green block", 0.45, 0.0), ("blue block", 0.45, -0.2))


@pytest.mark.parametrize(
    ("table", "request_", "upwards"),
    [
        (APART, "Make a stack that goes, from top to bottom: red block, green block, blue block.", [2, 1, 0]),
        (APART, "stack red, green and blue from the bottom up", [0, 1, 2]),
        (TOWER, "Reverse the order of the tower.", [2, 1, 0]),
    ],
)
def test_a_stack_has_the_order_that_was_asked_for(table, request_, upwards):
    result = premotor.run(request_, scene=scene_file(*table), approve=True)
    assert result.outcome == "done"
    assert [result.after[index]["position"][2] for index in upwards] == pytest.approx([0.02, 0.06, 0.1], abs=0.005)


@pytest.mark.parametrize(("words", "y"), [("+0.1 m in y", 0.35), ("by -0.1 m in y", 0.15)])
def test_a_signed_offset_has_its_direction(words, y):
    assert at(run(f"move the apple {words}").after[0], 0.4, y)


def test_one_object_is_taken_off_and_another_put_on_instead():
    table = scene_file(("wooden cube", 0.5, 0.0), ("red block", 0.5, 0.0), ("blue block", 0.45, 0.2))
    request = "The red block is on the wooden cube. Take it off and put the other block on instead."
    result = premotor.run(request, scene=table, approve=True)
    assert result.outcome == "done" and result.after[1]["position"][2] < 0.025
    assert at(result.after[2], 0.5, 0.0) and result.after[2]["position"][2] > 0.06


def test_plan_diffusers_planner_names_one_object_at_each_picture():
    blocks = [("white block", 0.4, y) for y in (0.3, 0.15, 0.0)]
    bowls = [("brown bowl", 0.6, y) for y in (0.3, 0.1, -0.1)]
    table = scene_file(*blocks[:2], *bowls, ("white block", 0.6, -0.1), ("red block", 0.4, -0.2))
    result = premotor.run("each white block belongs in some brown bowl", "plan-diffuser", scene=table)
    replies = [entry["text"] for entry in result.dialogue if entry["source"] in ("planner", "simulator")]
    assert [reply.partition(",")[0] for reply in replies] == ["put(white_block_1", "put(white_block_2", "done"]


def test_an_adapter_of_format_1_still_plans_and_says_what_it_lacks():
    model = f"embedded:{FORMAT1_ADAPTER}"
    assert at(run("put the red block in the bowl", model=model).after[3], 0.5, -0.27)
    result = run("turn the red block 90 degrees", model=model)
    assert (result.outcome, result.moved) == ("declined", False) and "--model" in result.message
