"""Large and divided bins are found from the depth alone."""

import math

import numpy as np
import own
import pytest

from premotor.core.objects.catalogue import type_of
from premotor.core.objects.object_type import ObjectType, Part
from premotor.language.places.containers import number_compartments
from premotor.tools.perception.detector_factory import create_rgbd_detector
from premotor.tools.perception.perceptor import perceive_frames
from premotor.tools.perception.preprocessing.point_cloud import PointCloud
from premotor.tools.perception.reconstruction.bins import find_bins

HEIGHT, WALL = 0.06, 0.012


def make_bin(length, width, is_divided, rgb=(60, 90, 170)):
    parts = [Part("box", (length, width, 0.004), (0, 0, 0.002 - HEIGHT / 2), rgb)]
    for side in (-0.5, 0, 0.5) if is_divided else (-0.5, 0.5):
        parts.append(Part("box", (length, WALL, HEIGHT), (0, side * (width - WALL), 0), rgb))
        parts.append(Part("box", (WALL, width, HEIGHT), (side * (length - WALL), 0, 0), rgb))
    return ObjectType("bin", (length, width, HEIGHT), 1.0, tuple(parts))


def find(placed, noise=0.0, known=()):
    objects, models = [model.at(*pose) for model, pose in placed], [model for model, _ in placed]
    frames = [own.render_frame(objects, models, noise, eye) for eye in ((0.35, 0.1, 0.8), (0.65, -0.1, 0.8))]
    return find_bins(PointCloud(frames).views, known)


@pytest.mark.parametrize(("yaw", "noise"), [(0.0, 0.0), (0.3, 0.0), (-0.2, 0.0015)])
def test_a_divided_bin_has_its_size_and_its_compartments(yaw, noise):
    (found,) = find([(make_bin(0.3, 0.24, is_divided=True), (0.5, 0.0, 0.0, yaw))], noise)
    assert found.size == pytest.approx((0.3, 0.24, HEIGHT), abs=0.012)
    assert math.dist(found.position[:2], (0.5, 0.0)) < 0.006
    assert len(type_of(found).compartments) == 4
    _, far_left = number_compartments(found)[1]
    expected = 0.5 + complex(0.072, 0.057) * np.exp(1j * yaw)
    assert math.dist(far_left.centroid.coords[0], (expected.real, expected.imag)) < 0.008


def test_touching_bins_of_two_colours_stay_two():
    blue, yellow = make_bin(0.41, 0.18, is_divided=False), make_bin(0.41, 0.18, is_divided=False, rgb=(220, 190, 60))
    found = find([(blue, (0.5, 0.09)), (yellow, (0.5, -0.09))])
    assert sorted(obj.y for obj in found) == pytest.approx([-0.09, 0.09], abs=0.006)
    assert all(type_of(obj).floor and not type_of(obj).compartments for obj in found)


def test_a_small_plain_box_and_a_bin_that_is_known_already_are_left_alone():
    assert find([(make_bin(0.2, 0.15, is_divided=False), (0.5, 0.0))]) == []
    model = make_bin(0.3, 0.24, is_divided=True)
    assert find([(model, (0.5, 0.0))], known=[model.at(0.5, 0.0)]) == []


def test_small_boxes_side_by_side_are_not_one_bin():
    box = make_bin(0.2, 0.15, is_divided=False)
    assert find([(box, (0.5, 0.075)), (box, (0.5, -0.075))]) == []


@pytest.mark.parametrize("full", [[(0.572, 0.057)], [(0.572, 0.057), (0.428, 0.057)]], ids=["one", "a whole side"])
def test_a_bin_is_not_built_without_its_full_compartments(full):
    contents = own.primitive_type("contents", "box", (0.125, 0.095, 0.04), (200, 60, 60))
    placed = [(make_bin(0.3, 0.24, is_divided=True), (0.5, 0.0)), *((contents, (*xy, 0.004)) for xy in full)]
    assert find(placed) == []


def test_something_flat_in_a_bin_is_still_detected():
    model = make_bin(0.3, 0.24, is_divided=True)
    card = own.primitive_type("card", "box", (0.07, 0.05, 0.005), (220, 50, 50))
    frame = own.render_frame([model.at(0.5, 0.0), card.at(0.572, 0.057, 0.004)], [model, card], 0, (0.45, 0.0, 0.8))
    scene = perceive_frames([frame], create_rgbd_detector("default", None, hide_meshes=True), {}).scene
    assert sorted(obj.colors[0] for obj in scene.values()) == ["blue", "red"]
    assert len(type_of(scene["bin_1"]).compartments) == 4
