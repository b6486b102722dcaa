"""Whole captures, with the file names and image formats that other tools give them."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import ExifTags, Image

from premotor.core.errors import InputError
from premotor.robots.cameras.capture import load_capture, read_capture, save_capture

K = np.array([[150, 0, 79.5], [0, 150, 59.5], [0, 0, 1]])
POSE = [[0, -1, 0, 0.5], [-1, 0, 0, 0], [0, 0, -1, 0.7], [0, 0, 0, 1]]
OWN = {"intrinsics": K.tolist(), "pose": POSE}
RGB = np.random.default_rng(0).integers(0, 256, (120, 160, 3), np.uint8)
MILLIMETRES = np.full((120, 160), 700, np.uint16)
MILLIMETRES[20:40, 30:60] = 650


def write_capture(files):
    """Write a capture of a box on a table. `files` adds or replaces files, and None removes one."""
    (folder := Path("capture")).mkdir()
    for name, content in ({"color.png": RGB, "depth.png": MILLIMETRES, "camera.json": OWN} | files).items():
        if isinstance(content, bytes):
            (folder / name).write_bytes(content)
        elif name.endswith(".npy"):
            np.save(folder / name, content)
        elif isinstance(content, np.ndarray):
            cv2.imwrite(str(folder / name), content[..., ::-1] if content.ndim == 3 else content)
        elif content is not None:
            (folder / name).write_text(json.dumps(content))
    return folder


def read_frame(folder):
    (view,) = read_capture(folder)
    return view.frame


@pytest.mark.parametrize(
    ("camera", "pose"),
    [
        ("camera_info.yaml", "tf.yaml"),
        ("intrinsics.json", "camera_pose.json"),
        ("calibration.yml", "extrinsics.yaml"),
        ("camera_intrinsics.json", "camera_extrinsics.json"),
    ],
)
def test_a_camera_file_beside_a_pose_file(camera, pose):
    joints = [0, -0.5, 0, -1.9, 0, 1.4, 0.785]
    frame = read_frame(
        write_capture({"camera.json": None, camera: {"K": K.tolist()}, pose: {"pose": POSE, "joints": joints}})
    )
    assert frame.pose == pytest.approx(np.array(POSE), abs=1e-6)
    save_capture([frame], Path())
    assert load_capture(Path())[0].joints.tolist() == joints


def test_other_files_do_not_disturb_a_complete_capture():
    others = {"pose.yaml": b"{", "intrinsics.json": b"{", "depth.tiff": b"x", "color.tif": b"x"}
    frame = read_frame(write_capture({"camera.json": None, "camera_pose.json": OWN} | others))
    assert frame.depth == pytest.approx(MILLIMETRES / 1000)


def test_the_pictures_number_selects_a_bop_entry():
    entries = {"11": {"cam_K": K.tolist(), "depth_scale": 1}, "12": {"cam_K": K.tolist(), "depth_scale": 0.1}}
    files = dict.fromkeys(["color.png", "depth.png", "camera.json"]) | {"scene_camera.json": entries, "pose.json": POSE}
    frame = read_frame(write_capture(files | {"rgb_000012.png": RGB, "depth_000012.png": 10 * MILLIMETRES}))
    assert frame.depth == pytest.approx(MILLIMETRES / 1000)


@pytest.mark.parametrize(
    ("name", "dtype"),
    [("depth.tiff", dtype) for dtype in ("uint16", "int32", "float32", "float64")]
    + [("depth.npy", dtype) for dtype in (">u2", "int32", "int64", "float32", "float64")],
)
def test_depth_types_have_their_usual_units_and_65535_is_no_reading(name, dtype):
    depth = (MILLIMETRES / 1000 if "float" in dtype else MILLIMETRES).astype(dtype)
    expected = MILLIMETRES / 1000
    depth[50:55], expected[50:55] = 65535, 0
    preview = RGB if name.endswith(".tiff") else None
    assert read_frame(write_capture({"depth.png": preview, name: depth})).depth == pytest.approx(expected)


def test_a_distorted_capture_has_its_box_in_the_right_place():
    coefficients = np.array([-0.3, 0.1, 0, 0, 0])
    pixels = np.indices((160, 120), float).T.reshape(-1, 1, 2)
    columns, rows = cv2.undistortPoints(pixels, K, coefficients, P=K).round().reshape(120, 160, 2).transpose(2, 0, 1)
    depth = np.where((rows >= 20) & (rows < 40) & (columns >= 30) & (columns < 60), 650, 700).astype(np.uint16)
    frame = read_frame(write_capture({"depth.png": depth, "camera.json": OWN | {"distortion": coefficients.tolist()}}))
    assert np.unique(frame.depth) == pytest.approx([0.65, 0.7])
    assert np.argwhere(frame.depth < 0.68).mean(axis=0) == pytest.approx([29.5, 44.5], abs=0.3)


def write_with_orientation(pixels, orientation):
    folder, exif = write_capture({}), Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    Image.fromarray(pixels).save(folder / "color.png", exif=exif)
    return folder


@pytest.mark.parametrize(("quarter_turns", "orientation"), [(1, 6), (-1, 8), (0, 6), (0, 1), (0, 0)])
def test_the_depths_shape_decides_a_sideways_exif_orientation(quarter_turns, orientation):
    assert (read_frame(write_with_orientation(np.rot90(RGB, quarter_turns), orientation)).rgb == RGB).all()


@pytest.mark.parametrize("orientation", [2, 3, 4])
def test_an_ambiguous_exif_orientation_is_named(orientation):
    with pytest.raises(InputError, match=r"color\.png: its EXIF orientation"):
        read_capture(write_with_orientation(RGB, orientation))


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"depth.png": None, "depth.tif": b"not a picture"}, "depth.tif: cannot be read"),
        ({"depth.png": None, "depth.tif": b""}, "depth.tif: cannot be read"),
        ({"depth.png": None, "depth.npy": MILLIMETRES.astype(float)}, "seems to be 0.001"),
        ({"camera.json": {"K": K.tolist()}, "tf.json": np.eye(4).tolist()}, "camera.json and tf.json: the pose"),
        ({"camera.json": {"K": K.tolist()}, "tf.json": POSE, "extrinsics.json": POSE}, "may both be the pose file"),
        ({"camera.json": OWN | {"distortion": [900, 0, 0, 0]}}, "camera.json: undistortion leaves"),
        ({"camera.json": OWN | {"width": 164, "height": 120}}, "are for 164 x 120"),
    ],
)
def test_a_fault_is_named(files, words):
    with pytest.raises(InputError, match=words):
        read_capture(write_capture(files))
