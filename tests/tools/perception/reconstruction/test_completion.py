"""Shapes that are reconstructed from one view of an object with no model."""

import math

import own
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from support import make_objects

from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import ObjectType, Part
from premotor.core.scene import SceneObject


@settings(max_examples=12)
@given(st.floats(0.07, 0.14), st.floats(0.03, 0.06), st.floats(0.03, 0.15), st.floats(0, math.pi))
def test_one_view_of_a_box_gives_its_size_and_centre(length, width, height, yaw):
    model = own.primitive_type("box", "box", (length, width, height), (200, 60, 60))
    shape = own.measure_shape(true := model.at(0.5, 0.03, 0, yaw), model)
    assert shape.size == pytest.approx(true.size, abs=0.007)
    assert math.dist(shape.position, true.position) < 0.004
    assert type_of(shape).floor is None


def test_the_hidden_side_of_a_bottle_is_completed_and_counts_as_uncertain():
    (bottle,), (cube,) = make_objects(("mustard bottle", 0.55, 0, 0)), make_objects(("wooden cube", 0.55, 0))
    shape = own.measure_shape(bottle)
    assert shape.size == pytest.approx(bottle.size, abs=0.01)
    assert shape.uncertainty > own.measure_shape(cube).uncertainty


@pytest.mark.parametrize(("name", "room"), [("blue bowl", 0.085), ("mug", 0.05), ("tray", 0.17)])
def test_a_vessel_stays_hollow(name, room):
    model = type_of(own.measure_shape(*make_objects((name, 0.5, 0, 20))))
    assert model.floor < 0.012
    assert min(model.inside) > room


def test_a_deep_vessel_with_thick_walls_stays_hollow():
    walls = [Part("box", (0.17, 0.022, 0.12), (0, side * 0.074, 0)) for side in (-1, 1)]
    walls += [Part("box", (0.022, 0.17, 0.12), (side * 0.074, 0, 0)) for side in (-1, 1)]
    floor = Part("box", (0.17, 0.17, 0.01), (0, 0, -0.055))
    model = ObjectType("planter", (0.17, 0.17, 0.12), 0.5, (*walls, floor), "red")
    measured = type_of(own.measure_shape(model.at(0.5, 0), model, eye=(0.33, 0.1, 0.6)))
    assert measured.floor == pytest.approx(0.01, abs=0.004)
    assert 0.1 < min(measured.inside) < 0.14


def test_a_bent_object_is_neither_a_vessel_nor_filled_in():
    parts = (Part("box", (0.16, 0.04, 0.04), (0, 0.06, 0)), Part("box", (0.04, 0.16, 0.04), (0.06, 0, 0)))
    model = ObjectType("angle", (0.16, 0.16, 0.04), 0.2, parts, "red")
    shape = own.measure_shape(model.at(0.5, 0), model)
    assert type_of(shape).floor is None
    assert len(shape.hulls) >= 2


def test_a_measured_object_survives_serialisation():
    shape = own.measure_shape(*make_objects(("mug", 0.5, 0)))
    assert SceneObject.from_dict(shape.to_dict()) == shape
