"""Objects keep their ids from one look to the next."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest
from support import make_objects

from premotor.tools.perception.naming.appearance import encode
from premotor.tools.perception.reconstruction.completion import build_hull_object
from premotor.tools.perception.tracking import assign_ids


def test_ids_follow_the_expected_positions():
    first = assign_ids(make_objects(("apple", 0.5, 0.2), ("apple", 0.5, -0.2)), {})
    swapped = {"apple_1": replace(first["apple_2"], id="apple_1"), "apple_2": replace(first["apple_1"], id="apple_2")}
    detected = make_objects(("apple", 0.5, 0.21), ("apple", 0.4, 0), ("apple", 0.5, -0.19))
    assert list(assign_ids(detected, swapped)) == ["apple_2", "apple_3", "apple_1"]


@pytest.mark.parametrize(("x", "height", "is_same"), [(0.5, 0.09, True), (0.3, 0.09, False), (0.5, 0.15, False)])
def test_an_object_may_look_different_in_a_deep_container_unless_it_has_grown(x, height, is_same):
    def stick(height, embedding):
        corners = np.array(list(product((x - 0.01, x + 0.01), (-0.01, 0.01), (0.005, height))))
        return replace(build_hull_object([corners], 0.002), type="stick", appearance=encode(np.array(embedding)))

    (mug,) = make_objects(("mug", 0.5, 0))
    expected = assign_ids([mug, stick(0.09, [1.0, 0.0])], {})
    assert ("stick_1" in assign_ids([mug, stick(height, [0.58, 0.81])], expected)) == is_same
