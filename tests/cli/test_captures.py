import csv
import json
import math
import shutil
from contextlib import nullcontext
from pathlib import Path

import numpy as np
import own
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image
from scipy.spatial.transform import Rotation
from support import ROOT, Scripted, things

import premotor
from premotor.cli.main import main
from premotor.core.errors import InputError
from premotor.robots.calibration.table_plane import levelled
from premotor.robots.cameras.capture import read_capture
from premotor.robots.fr3.model import HOME, MAX_ACCELERATION, MAX_SPEED
from premotor.robots.interface import Frame

EXAMPLE = ROOT / "examples" / "capture"


@pytest.fixture(scope="module")
def frame():
    return own.frame_of(things(("apple", 0.42, 0.2), ("sugar box", 0.6, -0.1, 30)), noise=0.003)


def test_the_example_is_detected_within_5_mm(capsys):
    assert main(["detect", str(EXAMPLE), "--json"]) == 0
    found = json.loads(capsys.readouterr().out)
    true = {"apple_1": (0.42, 0.2), "blue_bowl_1": (0.6, 0.2), "cylinder_1": (0.64, 0.02), "red_block_1": (0.4, -0.05)}
    true |= {"soup_can_1": (0.6, -0.16), "sponge_1": (0.38, -0.24)}
    assert [thing["id"] for thing in found["objects"]] == list(true)
    assert max(math.dist(thing["position"][:2], true[thing["id"]]) for thing in found["objects"]) < 0.005
    assert found["table"][0]["tilt"] == pytest.approx(1.5, abs=0.1)
    assert Path(found["picture"]).is_file()


def test_a_run_ends_planned_with_a_trajectory_within_the_limits(capsys):
    assert main(["run", "put the apple in the bowl", "--capture", str(EXAMPLE), "--yes", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["outcome"], result["moved"], result["after"], result["plan"][0]) == (
        "planned",
        False,
        [],
        "grasp(apple_1)",
    )
    exported = json.loads(Path(result["trajectory"]["json"]).read_text())
    times = np.array([p["time_from_start"]["sec"] + p["time_from_start"]["nanosec"] / 1e9 for p in exported["points"]])
    positions, velocities = (np.array([p[key] for p in exported["points"]]) for key in ("positions", "velocities"))
    assert positions[[0, -1]] == pytest.approx(np.array([HOME, HOME]), abs=1e-4)
    assert np.gradient(positions, times, axis=0) == pytest.approx(velocities, abs=0.03)
    assert (np.abs(velocities) < MAX_SPEED / 2).all()
    assert np.abs(np.diff(positions, 2, axis=0) / np.diff(times)[0] ** 2).max() < MAX_ACCELERATION / 2
    assert [grip["width"] for grip in exported["gripper"]] == [0.08, 0, 0.08]
    rows = list(csv.DictReader(Path(result["trajectory"]["csv"]).read_text().splitlines()))
    assert [float(row["fr3_joint4"]) for row in rows] == positions[:, 3].tolist()


@pytest.mark.usefixtures("no_report")
def test_a_thread_outlives_its_capture_and_the_twin_has_what_has_no_model():
    shutil.copytree(EXAMPLE, "my capture")
    model = Scripted(
        replies=["ask(where, apple_1)", "grasp(apple_1); move(0.6, 0.02, 0.036); home", "accept", "decline(blocked)"]
    )
    waiting = premotor.run("move the apple", capture="my capture", model=model)
    shutil.rmtree("my capture")
    result = premotor.resume(waiting.thread, answers=["there"], model=model)
    assert result.outcome == "declined"
    assert "hits cylinder 1" in result.message


@settings(max_examples=15)
@given(st.floats(-4, 4), st.floats(-4, 4), st.floats(-0.02, 0.02))
def test_a_small_error_of_the_pose_is_corrected(frame, roll, pitch, lift):
    pose = frame.pose.copy()
    pose[:3, :3] = Rotation.from_rotvec([roll, pitch, 0], degrees=True).as_matrix() @ pose[:3, :3]
    pose[2, 3] += lift
    assert levelled(Frame(frame.rgb, frame.depth, frame.intrinsics, pose)).frame.pose == pytest.approx(
        frame.pose, abs=0.002
    )


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda f: {"depth_scale": 0.0001}, "seems to be 0.001 metres a unit, not 0.0001"),
        (lambda f: {"depth_scale": 1000}, "seems to be 0.001"),
        (lambda f: {"depth_scale": "0,001"}, "decimal point"),
        (lambda f: {"pose": f.pose * (1, -1, -1, 1)}, "OpenGL"),
        (lambda f: {"pose": np.linalg.inv(f.pose)}, "the inverse"),
        (lambda f: {"pose": f.pose.T}, "transposed"),
        (lambda f: {"pose": np.eye(4)}, "tilts the table"),
        (lambda f: {"pose": f.pose + np.outer([0, 0, 0.2, 0], [0, 0, 0, 1])}, "the pose's z"),
        (lambda f: {"pose": f.pose + np.outer([0, 2, 0, 0], [0, 0, 0, 1])}, "does not look at"),
        (lambda f: {"pose": {"position": [250, 20, 700], "quaternion": [1, 0, 0, 0]}}, "not millimetres"),
        (lambda f: {"intrinsics": f.intrinsics * [[2], [2], [1]]}, "not for a picture of 480 x 360"),
        (lambda f: {"intrinsics": {"fx": "nan", "fy": 1, "cx": 1, "cy": 1}}, "fx must be a number"),
        (lambda f: {"depthscale": 1}, 'did you mean "depth_scale"'),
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
    other = own.frame_of(things(("apple", 0.42, 0.2), ("sugar box", 0.6, -0.1, 30)), noise=0.003, eye=(0.6, 0.3, 0.7))
    own.save_capture(frame, "views/a")
    own.save_capture(other, "views/b", pose=other.pose + np.outer([0, shift, 0, 0], [0, 0, 0, 1]))
    with pytest.raises(InputError, match="a and b disagree") if shift else nullcontext():
        assert len(read_capture(Path("views"))) == 2
