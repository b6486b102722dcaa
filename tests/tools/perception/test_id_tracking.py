"""Objects keep their ids from one look to the next."""

from dataclasses import replace

from support import make_objects

from premotor.tools.perception.tracking import assign_ids


def test_ids_follow_the_expected_positions():
    first = assign_ids(make_objects(("apple", 0.5, 0.2), ("apple", 0.5, -0.2)), {})
    swapped = {"apple_1": replace(first["apple_2"], id="apple_1"), "apple_2": replace(first["apple_1"], id="apple_2")}
    detected = make_objects(("apple", 0.5, 0.21), ("apple", 0.4, 0), ("apple", 0.5, -0.19))
    assert list(assign_ids(detected, swapped)) == ["apple_2", "apple_3", "apple_1"]
