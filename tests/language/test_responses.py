"""The answers, proposals and refusals that a person is shown."""

import pytest
from support import scene

from premotor.core.scene import UNKNOWN, SceneObject
from premotor.language import responses
from premotor.language.terms import read

TABLE = scene(("apple", 0.4, 0.1), ("mug", 0.6, -0.1), ("blue bowl", 0.4, -0.2), ("red block", 0.4, -0.2))


@pytest.mark.parametrize(
    ("call", "words"),
    [
        ("where(mug_1)", "Mug 1 is at (0.60, -0.10)."),
        ("list(nearest(all))", "Apple 1 (0.40, 0.10). I took the question to be about the nearest object."),
        ("list(tallest(and(apple_1, mug_1)))", "Mug 1 (0.60, -0.10). I took"),
        ("exists(kind(fruit))", "Yes: apple 1"),
        ("exists(that(all, in(mug_1)))", "No, I see no object in mug 1."),
        ("empty(blue_bowl_1)", "No, blue bowl 1 holds red block 1."),
        ("empty(mug_1)", "Yes, mug 1 is empty."),
        ("empty(kind(container))", "Only mug 1 is empty."),
        ("among(mug_1, color(blue))", "Yes, mug 1 is a blue object."),
        ("among(apple_1, heaviest(and(apple_1, mug_1)))", "No, apple 1 is not the heaviest"),
        ("distance(apple_1, mug_1)", "Apple 1 and mug 1 are 28 cm from centre to centre"),
    ],
)
def test_a_query_is_answered_from_the_scene(call, words):
    assert responses.answer(read(f"say({call})")[0], TABLE).startswith(words)


def test_a_proposal_names_what_the_selectors_came_to():
    plan = read("put(nearest(kind(fruit)), in(mug_1))")
    assert (
        responses.describe_proposal(plan, plan, TABLE)
        == "Put the nearest fruit in mug 1. That is: put apple 1 in mug 1."
    )


@pytest.mark.parametrize(
    ("subject", "y", "warned"), [("kind(fruit)", 0.3, True), ("apple_1", 0.3, False), ("kind(fruit)", 0.14, False)]
)
def test_a_proposal_warns_of_an_unnamed_object_unless_it_is_a_sliver_of_another(subject, y, warned):
    unnamed = SceneObject("unknown_1", UNKNOWN, ("red",), (0.4, y, 0.004), 0, (0.06, 0.008, 0.008))
    plan = read(f"put({subject}, in(mug_1))")
    words = responses.describe_proposal(plan, plan, TABLE | {unnamed.id: unnamed})
    assert words.endswith("An object that I cannot name stays out of the plan.") == warned


def test_only_a_blocked_plan_is_refused_with_the_last_fault():
    blocked, cancelled = read("decline(blocked); decline(cancelled)")
    cause = "apple_1 topples"
    assert responses.phrase_refusal(blocked, cause) == "I found no safe way to do that. Apple 1 topples."
    assert responses.phrase_refusal(cancelled, cause) == "All right, I have left everything where it is."
