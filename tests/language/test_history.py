"""Questions and selectors about places that are not a plain relation between the objects on the table."""

import pytest
from support import scene

from premotor.core.faults import Fault
from premotor.language import responses
from premotor.language.history import NoEarlierPose
from premotor.language.recall import resolve_past
from premotor.language.selectors import select
from premotor.language.terms import read, write

FIRST = scene(("apple", 0.4, -0.04), ("mug", 0.4, 0.3), ("sponge", 0.6, -0.2))
MOVED = FIRST | {"apple_1": FIRST["apple_1"].resting(0.4, 0.06, 0.0)}
"""The apple has gone 10 cm to the left, across the middle and towards the mug."""
HISTORICAL_PLACES = ("offset(left)", "other_side", "previous", "original", "toward(mug_1)", "further_from(mug_1, 5 cm)")


def answer(query, table, *earlier):
    return responses.answer(read(f"say({query})")[0], table, [(before, False) for before in earlier])


def test_a_matching_container_is_told_from_the_scene():
    table = scene(("red bowl", 0.4, 0.2), ("blue bowl", 0.4, -0.2), ("red block", 0.4, 0.2), ("green block", 0.4, -0.2))
    place = "in_matching(type(bowl))"
    assert answer(f"holds(red_block_1, {place})", table) == "Yes, red block 1 is in the bowl of its own colour."
    assert answer(f"holds(type(block), {place})", table) == "No, green block 1 is not in the bowl of its own colour."
    assert [obj.id for obj in select(read(f"that(all, {place})")[0], table)] == ["red_block_1"]


@pytest.mark.parametrize(
    ("place", "expected"),
    [
        ("offset(left)", "Yes"),
        ("offset(left, 10 cm)", "Yes"),
        ("offset(left, 5 cm)", "No"),
        ("offset(right)", "No"),
        ("offset(forward)", "No"),
        ("other_side", "Yes"),
        ("toward(mug_1)", "Yes"),
        ("toward(mug_1, 10 cm)", "Yes"),
        ("toward(mug_1, 3 cm)", "No"),
        ("further_from(mug_1)", "No"),
        ("further_from(sponge_1)", "Yes"),
        ("previous", "No"),
        ("original", "No"),
    ],
)
def test_a_question_about_a_move_compares_with_the_pose_before_it(place, expected):
    assert answer(f"holds(apple_1, {place})", MOVED, FIRST).startswith(expected)
    assert answer(f"holds(apple_1, {place})", MOVED, FIRST, MOVED).startswith(expected), "after another question"


@pytest.mark.parametrize("place", HISTORICAL_PLACES)
def test_an_object_that_has_never_moved_is_only_where_it_was(place):
    expected = "Yes" if place in ("previous", "original") else "No"
    assert answer(f"holds(sponge_1, {place})", MOVED, FIRST).startswith(expected)


@pytest.mark.parametrize("place", ["previous", "original", "offset(right, 10 cm)"])
def test_an_object_that_was_put_back_is_where_it_was(place):
    assert answer(f"holds(apple_1, {place})", FIRST, FIRST, MOVED).startswith("Yes")


@pytest.mark.parametrize("place", HISTORICAL_PLACES)
def test_with_no_earlier_pose_the_answer_is_not_no(place):
    without_apple = {id_: obj for id_, obj in FIRST.items() if id_ != "apple_1"}
    for earlier in ([], [without_apple]):
        assert answer(f"holds(apple_1, {place})", MOVED, *earlier).startswith("I cannot tell whether apple 1 is")
        with pytest.raises(NoEarlierPose) as raised:
            answer(f"exists(that(type(apple), {place}))", MOVED, *earlier)
        assert raised.value.objects == ("apple_1",)


def test_a_selector_may_name_objects_by_their_last_move():
    past = [(FIRST, False)]
    assert answer("count(that(all, offset(left)))", MOVED, FIRST).startswith("1: apple 1")
    assert write(resolve_past(read("put(that(all, other_side), center)"), MOVED, past)) == "put(apple_1, center)"
    assert write(resolve_past(read("put(that(all, other_side), previous)"), MOVED, past)) == (
        "put(apple_1, at(0.4, -0.04))"
    )
    with pytest.raises(Fault, match="nothing on the table fits"):
        resolve_past(read("put(that(all, offset(back)), center)"), MOVED, past)
