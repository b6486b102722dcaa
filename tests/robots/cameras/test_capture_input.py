"""Reading a capture folder: small errors of the pose are corrected, and each common mistake is named."""

from contextlib import nullcontext
from pathlib import Path

import numpy as np
import own
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy.spatial.transform import Rotation
from support import make_objects

from premotor.core.errors import InputError
from premotor.robots.calibration.table_plane import level_frame
from premotor.robots.cameras.capture import load_capture, read_capture, save_capture
from premotor.robots.interface import Frame


@pytest.fixture(scope="module")
def frame():
    return own.render_frame(make_objects(("apple", 0.42, 0.2), ("sugar box", 0.6, -0.1, 30)), noise=0.003)


@settings(max_examples=15)
@given(st.floats(-4, 4), st.floats(-4, 4), st.floats(-0.02, 0.02))
def test_a_small_error_of_the_pose_is_corrected(frame, roll, pitch, lift):
    pose = frame.pose.copy()
    pose[:3, :3] = Rotation.from_rotvec([roll, pitch, 0], degrees=True).as_matrix() @ pose[:3, :3]
    pose[2, 3] += lift
    assert level_frame(Frame(frame.rgb, frame.depth, frame.intrinsics, pose)).frame.pose == pytest.approx(
        frame.pose, abs=0.002
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda frame: {"depth_scale": 0.0001}, "seems to be 0.001 metres a unit, not 0.0001"),
        (lambda frame: {"depth_scale": 1000}, "seems to be 0.001"),
        (lambda frame: {"depth_scale": "0,001"}, "decimal point"),
        (lambda frame: {"pose": frame.pose * (1, -1, -1, 1)}, "OpenGL"),
        (lambda frame: {"pose": np.linalg.inv(frame.pose)}, "the inverse"),
        (lambda frame: {"pose": frame.pose.T}, "transposed"),
        (lambda frame: {"pose": np.eye(4)}, "tilts the table"),
        (lambda frame: {"pose": frame.pose + np.outer([0, 0, 0.2, 0], [0, 0, 0, 1])}, "the pose's z"),
        (lambda frame: {"pose": frame.pose + np.outer([0, 2, 0, 0], [0, 0, 0, 1])}, "does not look at"),
        (lambda frame: {"pose": {"position": [250, 20, 700], "quaternion": [1, 0, 0, 0]}}, "not millimetres"),
        (lambda frame: {"intrinsics": frame.intrinsics * [[2], [2], [1]]}, "not for a picture of 480 x 360"),
        (lambda frame: {"intrinsics": {"fx": "nan", "fy": 1, "cx": 1, "cy": 1}}, "fx must be a number"),
        (lambda frame: {"depthscale": 1}, 'did you mean "depth_scale"'),
    ],
)
def test_a_wrong_camera_file_is_named(frame, change, words):
    with pytest.raises(InputError, match=f"camera.json.*{words}"):
        read_capture(own.save_capture(frame, **change(frame)))


@pytest.mark.parametrize(
    ("pixels", "words"),
    [
        (np.zeros((360, 480, 3), np.uint8), "preview"),
        (np.zeros((240, 320), np.uint16), "aligned"),
        (np.zeros((360, 480), np.uint16), "depth.png: only 0% of the depth"),
        (np.zeros((10, 5000), np.uint16), "limit of 4096"),
    ],
)
def test_a_wrong_depth_image_is_named(frame, pixels, words):
    folder = own.save_capture(frame)
    Image.fromarray(pixels).save(folder / "depth.png")
    with pytest.raises(InputError, match=words):
        read_capture(folder)


def test_several_views_with_depth_in_metres_and_nan_for_holes(frame):
    for view in ("views/a", "views/b"):
        folder = own.save_capture(frame, view, depth_scale="1")
        (folder / "depth.png").unlink()
        np.save(folder / "Aligned_Depth.npy", np.where(frame.depth > 0, frame.depth, np.nan)[..., None])
    assert [(view.frame.depth == frame.depth).all() for view in read_capture(Path("views"))] == [True, True]


@pytest.mark.parametrize("shift", [0, 0.04])
def test_viewpoints_must_agree(frame, shift):
    other = own.render_frame(
        make_objects(("apple", 0.42, 0.2), ("sugar box", 0.6, -0.1, 30)), noise=0.003, eye=(0.6, 0.3, 0.7)
    )
    own.save_capture(frame, "views/a")
    own.save_capture(other, "views/b", pose=other.pose + np.outer([0, shift, 0, 0], [0, 0, 0, 1]))
    with pytest.raises(InputError, match="a and b disagree") if shift else nullcontext():
        assert len(read_capture(Path("views"))) == 2


def test_a_wide_picture_is_subsampled_and_stored_with_its_whole_colour_image(frame, tmp_path):
    rgb, depth = (image.repeat(4, axis=0).repeat(4, axis=1) for image in (frame.rgb, frame.depth))
    intrinsics = frame.intrinsics * [[4], [4], [1]] + [[0, 0, 1.5], [0, 0, 1.5], [0, 0, 0]]
    (view,) = read_capture(own.save_capture(Frame(rgb, depth, intrinsics, frame.pose)))
    save_capture([view.frame, frame], tmp_path)
    wide, narrow = load_capture(tmp_path)
    assert wide.depth.shape == wide.rgb.shape[:2] == (720, 960)
    assert np.array_equal(wide.full_rgb, rgb)
    assert narrow.full_rgb is None
