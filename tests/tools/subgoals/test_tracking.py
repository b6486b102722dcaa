"""Keeping a scanned object's name when the detector misnames it or cuts it up."""

from dataclasses import replace

import numpy as np
import pytest
import shapely

from premotor.core.footprints import footprint
from premotor.core.objects.catalogue import catalogue
from premotor.core.scene import SceneObject
from premotor.robots.cameras.heightmap import SHAPE, HeightMap, to_point
from premotor.tools.perception.interface import Detection
from premotor.tools.subgoals.tracking import track_scans

TRAIN = SceneObject("toy_train_1", "toy train", ("red",), (0.5, 0.1, 0.02), 0.0, (0.12, 0.04, 0.04))


def mask_of(obj):
    return shapely.contains_xy(footprint(obj), *to_point(*np.indices(SHAPE)))


def track(detected, expected=(TRAIN,)):
    """Detect these objects in a picture of their heights, and return the detections before and after tracking."""
    height = np.max([mask_of(obj) * obj.top for obj in detected], axis=0).astype(np.float32)
    detections = [Detection(obj, [mask_of(obj)], 0.9 - 0.1 * index) for index, obj in enumerate(detected)]
    picture = HeightMap(np.zeros((*SHAPE, 3), np.uint8), height)
    return detections, track_scans(detections, {obj.id: obj for obj in expected}, picture)


def misnamed(**changes):
    return replace(TRAIN, id="", type="stapler", **changes)


def is_unchanged(detections, tracked):
    return [id(detection) for detection in detections] == [id(detection) for detection in tracked]


def test_a_misnamed_scan_gets_its_expected_type_at_its_measured_position():
    _, (tracked,) = track([misnamed(position=(0.506, 0.1, 0.02))])
    assert (tracked.obj.type, tracked.obj.id, tracked.obj.size) == ("toy train", "", TRAIN.size)
    assert tracked.obj.position == pytest.approx((0.506, 0.1, 0.02), abs=0.002)


def test_the_pieces_of_a_scan_are_merged_with_the_lowest_score():
    halves = [misnamed(position=(x, 0.1, 0.02), size=(0.06, 0.04, 0.04)) for x in (0.47, 0.53)]
    _, (tracked,) = track(halves)
    assert (tracked.obj.type, tracked.score) == ("toy train", pytest.approx(0.8))
    assert np.array_equal(tracked.masks[0], mask_of(halves[0]) | mask_of(halves[1]))


@pytest.mark.parametrize(
    "detected",
    [
        replace(TRAIN, id=""),
        misnamed(colors=("blue",)),
        misnamed(position=(0.5, 0.15, 0.02)),
        misnamed(size=(0.05, 0.04, 0.04)),
        misnamed(position=(0.5, 0.1, 0.04), size=(0.12, 0.04, 0.08)),
    ],
    ids=["rightly named", "another colour", "elsewhere", "too short", "too tall"],
)
def test_any_other_detection_is_left_alone(detected):
    assert is_unchanged(*track([detected]))


def test_an_expected_object_that_lies_on_a_scan_is_no_piece_of_it():
    driver = SceneObject("figure_1", "figure", ("red",), (0.52, 0.1, 0.044), 0.0, (0.02, 0.02, 0.008))
    assert is_unchanged(*track([replace(TRAIN, id=""), replace(driver, id="")], [TRAIN, driver]))


def test_a_built_in_type_is_left_to_the_detector():
    block = replace(catalogue()["block"].at(0.5, 0.1, color="red"), id="red_block_1")
    assert is_unchanged(*track([replace(block, id="", type="stapler")], [block]))
