"""A detector that the user supplies: one that finds blocks by their colour, and some that are broken."""

import math
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import own
import pytest
from support import Scripted, make_objects

import premotor
from premotor.core.errors import InputError, ModelError
from premotor.parts import InstanceMask, detections_from_masks
from premotor.tools.perception.detector_factory import CachingDetector, create_rgbd_detector, resolve_detector_name
from premotor.tools.perception.lookup import find_names
from premotor.tools.perception.perceptor import perceive_frames

SOURCE = """
from dataclasses import replace

import numpy as np

from premotor.parts import InstanceMask, detections_from_masks


class ByColor:
    def detect(self, frames, wanted=(), expected=()):
        masks = []
        for index, frame in enumerate(frames):
            red, green, blue = frame.rgb.astype(float).transpose(2, 0, 1)
            masks.append(InstanceMask(index, (red > 2 * green) & (red > 2 * blue), "Ruby"))
            masks.append(InstanceMask(index, (blue > 1.7 * red) & (blue > 1.2 * green), "sapphire"))
        return detections_from_masks(frames, masks)


class ByRequest:
    def detect(self, frames, wanted=(), expected=()):
        return [found for found in ByColor().detect(frames) if found.obj.type in wanted]


class NoMethod:
    pass


class NeedsArguments:
    def __init__(self, weights):
        pass


class Raises:
    def detect(self, frames, wanted=(), expected=()):
        raise RuntimeError("out of\\nmemory")


class ReturnsNone:
    def detect(self, frames, wanted=(), expected=()):
        pass


class ReturnsMasks:
    def detect(self, frames, wanted=(), expected=()):
        return [frames[0].depth > 0]


class LacksMasks:
    def detect(self, frames, wanted=(), expected=()):
        return [replace(found, masks=[]) for found in ByColor().detect(frames)]


class HasNoPosition:
    def detect(self, frames, wanted=(), expected=()):
        first = ByColor().detect(frames)[0]
        return [replace(first, obj=replace(first.obj, position=(np.nan, 0, 0)))]
"""
BLOCKS = make_objects(("red block", 0.45, 0.1), ("blue block", 0.55, -0.1))


@pytest.fixture(autouse=True)
def detector_file(own_folders, monkeypatch):
    Path("gem_detectors.py").write_text(SOURCE)
    monkeypatch.setattr(sys, "path", list(sys.path))
    yield
    sys.modules.pop("gem_detectors", None)


@pytest.fixture(scope="module")
def frame():
    return own.render_frame(BLOCKS)


def create(class_name):
    return create_rgbd_detector(f"gem_detectors.py:{class_name}", None)


@pytest.mark.parametrize(
    ("method", "detector", "replies"),
    [
        ("multitalk", "gem_detectors.py:ByColor", ["put(ruby_1, on(sapphire_1))", "accept"]),
        ("plan-diffuser", "gem_detectors:ByColor", ["put(ruby_1, near(sapphire_1))", "done"]),
    ],
)
@pytest.mark.usefixtures("no_report")
def test_each_arm_moves_an_object_that_only_the_users_detector_names(method, detector, replies):
    Path("table.yaml").write_text(
        "objects:\n- {type: block, color: red, position: [0.45, 0.1]}\n"
        "- {type: block, color: blue, position: [0.55, -0.1]}\n"
    )
    model = Scripted(replies=replies)
    result = premotor.run("move the ruby", method, scene="table.yaml", detector=detector, model=model, approve=True)
    assert (result.outcome, result.moved) == ("done", True), result.dialogue


def test_masks_in_two_views_give_each_object_once_on_its_support_and_the_rest_as_an_obstacle():
    table = make_objects(("blue block", 0.5, 0.1), ("red block", 0.5, 0.1), ("green block", 0.5, -0.15))
    frames = [own.render_frame(table, eye=eye) for eye in ((0.15, 0.2, 0.6), (0.3, -0.25, 0.6))]
    perceived = perceive_frames(frames, create("ByColor"), {})
    assert set(perceived.scene) == {"sapphire_1", "ruby_1", "unknown_1"}
    for id_, true in zip(("sapphire_1", "ruby_1", "unknown_1"), table, strict=True):
        assert math.dist(perceived.scene[id_].position, true.position) < 0.006
    assert perceived.scene["ruby_1"].colors[0] == "red"
    assert find_names(["the ruby", "mug"], perceived, "gem_detectors:ByColor") == {"the ruby": ["ruby_1"], "mug": []}


def test_a_capture_is_detected_again_for_other_names(frame):
    detector = CachingDetector(create("ByRequest"))
    assert detector.detect([frame]) == []
    assert [detection.obj.type for detection in detector.detect([frame], ["ruby"])] == ["ruby"]


def test_the_resolved_name_works_from_another_folder(frame, monkeypatch):
    name = resolve_detector_name("gem_detectors.py:ByColor")
    Path("elsewhere").mkdir()
    monkeypatch.chdir("elsewhere")
    assert resolve_detector_name(name) == name
    assert len(create_rgbd_detector(name, None).detect([frame])) == 2


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gem_detectors.py:NoMethod", "needs a method detect"),
        ("gem_detectors.py:NeedsArguments", "cannot create the detector gem_detectors:NeedsArguments: TypeError"),
        ("gem_detectors.py:Absent", "cannot load the detector gem_detectors:Absent"),
        ("gem_detectors.py:np", "must be a class, not module"),
        ("absent.py:ByColor", "absent.py: no such file"),
        ("yolo", "choose from: default, .* or FILE.py:Class"),
        ("default:ByColor", "no detector"),
    ],
)
def test_a_detector_that_cannot_be_created_is_an_input_error(name, message):
    with pytest.raises(InputError, match=message):
        create_rgbd_detector(resolve_detector_name(name), None)


@pytest.mark.parametrize(
    ("class_name", "message"),
    [
        ("Raises", "gem_detectors:Raises failed: RuntimeError: out of memory$"),
        ("ReturnsNone", "must return a list of Detection objects, not NoneType"),
        ("ReturnsMasks", "detection 1: it must be a Detection, not ndarray"),
        ("LacksMasks", "one for each frame"),
        ("HasNoPosition", "three finite numbers"),
    ],
)
def test_a_wrong_result_is_reported_in_one_line(class_name, message, frame):
    with pytest.raises(ModelError, match=message):
        create(class_name).detect([frame])


@pytest.mark.usefixtures("no_report")
def test_a_run_ends_with_the_detectors_error(frame):
    options = {"capture": own.save_capture(frame), "model": Scripted(replies=['say("hello")'])}
    result = premotor.run("hi", detector="gem_detectors.py:Raises", **options)
    assert (result.outcome, result.moved) == ("error", False)
    assert "out of memory" in result.message


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"frame_index": 1}, "frame_index from 0 to 0"),
        ({"mask": np.zeros((360, 480))}, r"boolean array of shape \(360, 480\), not float64"),
        ({"mask": np.zeros((36, 48), bool)}, r"not bool of shape \(36, 48\)"),
        ({"name": 7}, "needs a name in words"),
    ],
)
def test_a_wrong_mask_is_refused(changes, message, frame):
    with pytest.raises(InputError, match=message):
        detections_from_masks([frame], [replace(InstanceMask(0, frame.depth > 0, "mug"), **changes)])
