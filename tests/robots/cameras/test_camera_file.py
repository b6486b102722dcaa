"""Each tool's camera and pose files give the same camera."""

import json
from pathlib import Path

import cv2
import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from premotor.core.errors import InputError
from premotor.robots.cameras.camera_file import read_camera
from premotor.robots.cameras.distortion import Distortion, Model

K = np.array([[610.5, 0, 322.25], [0, 608, 241.5], [0, 0, 1]])
D = (0.1, -0.2, 0.001, 0.002, 0.05)
POSE = np.array([[0, -1, 0, 0.5], [-1, 0, 0, 0.1], [0, 0, -1, 0.7], [0, 0, 0, 1]])
POSE_TEXT = "pose: {position: [0.5, 0.1, 0.7], quaternion: [0.70710678, -0.70710678, 0, 0]}\n"
JOINTS = [0, -0.5, 0, -1.9, 0, 1.4, 0.785]

ROS1 = """\
header:
  seq: 41
  stamp:
    secs: 1700000000
    nsecs:   5000000
  frame_id: "camera_color_optical_frame"
height: 480
width: 640
distortion_model: "plumb_bob"
D: [0.1, -0.2, 0.001, 0.002, 0.05]
K: [610.5, 0.0, 322.25, 0.0, 608.0, 241.5, 0.0, 0.0, 1.0]
R: [1.0, 0.0, 0.0, 0.0, 1.0, 0.0, 0.0, 0.0, 1.0]
P: [600.0, 0.0, 320.0, 0.0, 0.0, 600.0, 240.0, 0.0, 0.0, 0.0, 1.0, 0.0]
binning_x: 0
binning_y: 0
roi:
  x_offset: 0
  y_offset: 0
  height: 0
  width: 0
  do_rectify: False
---
"""
ROS2 = yaml.dump({key.lower(): value for key, value in next(yaml.safe_load_all(ROS1)).items()}) + "---\n"
ROS_CALIBRATION = """\
image_width: 640
image_height: 480
camera_name: head
camera_matrix: {rows: 3, cols: 3, data: [610.5, 0, 322.25, 0, 608, 241.5, 0, 0, 1]}
distortion_model: plumb_bob
distortion_coefficients: {rows: 1, cols: 5, data: [0.1, -0.2, 0.001, 0.002, 0.05]}
projection_matrix: {rows: 3, cols: 4, data: [600, 0, 320, 0, 0, 600, 240, 0, 0, 0, 1, 0]}
"""
OPENCV = """\
%YAML:1.0
---
image_width: 640
image_height: 480
cameraMatrix: !!opencv-matrix
   rows: 3
   cols: 3
   dt: d
   data: [ 6.1050000000000000e+02, 0., 3.2225e+02, 0., 608.,
       2.415e+02, 0., 0., 1. ]
distCoeffs: !!opencv-matrix
   rows: 5
   cols: 1
   dt: d
   data: [ 0.1, -0.2, 1.e-03, 2.e-03, 0.05 ]
"""
REALSENSE = {"width": 640, "height": 480, "fx": 610.5, "fy": 608, "ppx": 322.25, "ppy": 241.5}
REALSENSE |= {"model": "distortion.brown_conrady", "coeffs": list(D)}
OPEN3D = {"width": 640, "height": 480, "intrinsic_matrix": K.T.ravel().tolist()}
OPEN3D_PARAMETERS = {"class_name": "PinholeCameraParameters", "intrinsic": OPEN3D, "version_major": 1}
OPEN3D_PARAMETERS["extrinsic"] = np.linalg.inv(POSE).T.ravel().tolist()
BOP = {"cam_K": K.ravel().tolist(), "depth_scale": 0.1}
BOP |= {"cam_R_w2c": POSE[:3, :3].T.ravel().tolist(), "cam_t_w2c": (1000 * np.linalg.inv(POSE)[:3, 3]).tolist()}

DISTORTED = {
    "ros1": ROS1,
    "ros2": ROS2,
    "ros calibration": ROS_CALIBRATION,
    "opencv": OPENCV,
    "realsense": yaml.dump(REALSENSE),
}
PINHOLE = {"open3d": OPEN3D, "open3d parameters": OPEN3D_PARAMETERS, "bop": {"7": BOP}}
FORMATS = DISTORTED | {name: yaml.dump(content) for name, content in PINHOLE.items()}


def write(name, content):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return Path(name)


def transform(parent, child, matrix):
    rotation = dict(zip("xyzw", Rotation.from_matrix(matrix[:3, :3]).as_quat().tolist(), strict=True))
    parts = {"translation": dict(zip("xyz", matrix[:3, 3].tolist(), strict=True)), "rotation": rotation}
    return {"header": {"frame_id": parent}, "child_frame_id": child, "transform": parts}


def rigid(rotation_vector, position):
    matrix = np.eye(4)
    matrix[:3, :3], matrix[:3, 3] = Rotation.from_rotvec(rotation_vector).as_matrix(), position
    return matrix


@pytest.mark.parametrize("layout", ["appended", "prepended", "nested", "pose file"])
@pytest.mark.parametrize("name", FORMATS)
def test_every_format_in_every_layout(name, layout):
    text, additions = FORMATS[name], f"{POSE_TEXT}depth_scale: 0.00025\njoints: {JOINTS}\n"
    indented = "".join(f"  {line}\n" for line in text.splitlines() if not line.startswith(("%", "---")))
    layouts = {
        "appended": text + additions,
        "prepended": additions + text,
        "nested": f"intrinsics:\n{indented}{additions}",
    }
    pose_files = [write("pose.yaml", additions)] if layout == "pose file" else []
    camera = read_camera(write("camera.yaml", layouts.get(layout, text)), pose_files)
    assert camera.intrinsics.matrix == pytest.approx(K)
    assert camera.intrinsics.size == (None if name == "bop" else (640, 480))
    assert camera.distortion == (Distortion(Model.BROWN_CONRADY, D) if name in DISTORTED else Distortion())
    assert camera.pose == pytest.approx(POSE, abs=1e-6)
    assert (camera.depth_scale, camera.joints.tolist()) == (0.00025, JOINTS)


@pytest.mark.parametrize("name", ["camera.yaml", "camera.json"])
def test_what_opencv_itself_writes(name):
    storage = cv2.FileStorage(name, cv2.FILE_STORAGE_WRITE)
    for key, value in {"camera_matrix": K, "dist_coeffs": np.array([D[:4]]), "fisheye_model": 1, "pose": POSE}.items():
        storage.write(key, value)
    storage.release()
    camera = read_camera(Path(name))
    assert camera.intrinsics.matrix == pytest.approx(K)
    assert camera.pose == pytest.approx(POSE)
    assert (camera.distortion, camera.depth_scale) == (Distortion(Model.FISHEYE, D[:4]), None)


def test_a_long_echo_that_was_interrupted():
    text = "".join(ROS1.replace("seq: 41", f"seq: {index}") for index in range(900)) + ROS1[:220]
    camera = read_camera(write("camera.yaml", text), [write("pose.yaml", POSE_TEXT)])
    assert camera.intrinsics.matrix == pytest.approx(K)


def test_camera_info_with_binning_and_a_region_of_interest():
    message = next(yaml.safe_load_all(ROS1)) | {"binning_x": 2, "binning_y": 2, "pose": POSE.tolist()}
    message["roi"] = {"x_offset": 20, "y_offset": 40, "width": 600, "height": 400}
    intrinsics = read_camera(write("camera.json", message)).intrinsics
    assert intrinsics.matrix.tolist() == [[305.25, 0, 151.125], [0, 304, 100.75], [0, 0, 1]]
    assert intrinsics.size == (300, 200)


@pytest.mark.parametrize(
    ("content", "scale"),
    [(OPEN3D_PARAMETERS, None), ({"3": BOP}, 0.0001), (BOP, 0.0001), (BOP | {"depth_scale": 0.001}, 0.001)],
)
def test_a_world_to_camera_transform_is_inverted(content, scale):
    camera = read_camera(write("camera.json", content))
    assert camera.pose == pytest.approx(POSE)
    assert camera.depth_scale == pytest.approx(scale)


def test_the_entry_of_the_picture_is_chosen_from_a_whole_video():
    file = write("scene_camera.json", {str(index): BOP | {"depth_scale": index} for index in range(1, 2000)})
    assert read_camera(file, picture_number=12).depth_scale == pytest.approx(0.012)
    with pytest.raises(InputError, match=r"entries for 1999 pictures.*color_000001\.png"):
        read_camera(file)
    with pytest.raises(InputError, match="no entry for picture 0; its entries run from 1 to 1999"):
        read_camera(file, picture_number=0)


@pytest.mark.parametrize("model", ["distortion.inverse_brown_conrady", "Inverse Brown Conrady", 2])
def test_realsense_names_of_a_model(model):
    camera = read_camera(write("camera.json", REALSENSE | {"model": model, "depth_units": 1e-4, "pose": POSE.tolist()}))
    assert (camera.distortion, camera.depth_scale) == (Distortion(Model.MODIFIED_BROWN_CONRADY, D), 0.0001)


COORDINATES = st.tuples(*[st.floats(-1, 1)] * 3)


@given(COORDINATES, COORDINATES, COORDINATES)
def test_every_form_of_a_pose_gives_the_same_matrix(rotation_vector, position, other):
    pose, mount, base = rigid(rotation_vector, position), rigid(other, position), rigid(position, other)
    stamped = transform("base", "camera_color_optical_frame", pose)
    parts = stamped["transform"]
    ros_pose = {"position": parts["translation"], "orientation": parts["rotation"]}
    tree = [
        transform("world", "fr3_link0", base),
        transform("world", "camera_link", base @ mount),
        transform("camera_link", "camera_depth_optical_frame", base),
        transform("camera_link", "camera_color_optical_frame", np.linalg.inv(mount) @ pose),
    ]
    forms = [
        [pose.tolist()],
        [parts],
        [stamped, stamped],
        [{"transforms": [stamped]}],
        [{"header": {"frame_id": "base"}, "pose": ros_pose}],
        [transform("camera_color_optical_frame", "base", np.linalg.inv(pose))],
        [{"transforms": tree[:2]}, {"transforms": tree[2:]}],
    ]
    for messages in forms:
        camera = read_camera(write("camera.json", OPEN3D), [write("tf.yaml", yaml.dump_all(messages) + "---\n")])
        assert camera.pose == pytest.approx(pose, abs=1e-9)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (ROS1, 'needs "pose".*position.*pose.yaml'),
        (json.dumps(OPEN3D_PARAMETERS | {"extrinsic": np.eye(4).ravel().tolist()}), 'needs "pose"'),
        (ROS1.replace("plumb_bob", "double_sphere") + POSE_TEXT, 'no distortion model "double_sphere"'),
        (ROS1.replace(", 0.002, 0.05", "") + POSE_TEXT, "has 3 coefficients"),
        (ROS1 + ROS1.replace("610.5", "380") + POSE_TEXT, "different intrinsics"),
        (ROS1 + POSE_TEXT + "depth_scael: 0.001", 'did you mean "depth_scale"'),
        (ROS1 + POSE_TEXT + "joints: [0, -30, 0, -110, 0, 80, 45]", "radians, not degrees"),
        (ROS1 + POSE_TEXT + "joints: [0, 1]", "7 angles"),
        (f"K: {[0] * 9}\n{POSE_TEXT}", "uncalibrated"),
        (f"K: {K.tolist()}\nlens_coefs: [0.1, 0, 0, 0]\n{POSE_TEXT}", 'no key "lens_coefs"'),
        (f"intrinsic: {K.tolist()}\n{POSE_TEXT}", 'did you mean "intrinsics"'),
        ("intrinsics: {fx: 1, fy: 1, cx: 1, cyy: 1}", 'did you mean "cy"'),
        (f"intrinsics: {K.tolist()}\nformat: 2", "reads format 1"),
        ('{"fx": 1,\n"fx": 2}', 'line 2: "fx" is given twice'),
        (f"K: {K.tolist()}\nk: {K.tolist()}", '"K" is given twice'),
        ("---\n", "empty"),
    ],
)
def test_a_fault_in_the_camera_file_is_named(text, words):
    with pytest.raises(InputError, match=rf"^camera\.yaml.*{words}"):
        read_camera(write("camera.yaml", text))


@pytest.mark.parametrize(
    ("links", "words"),
    [
        ([("base", "camera", POSE), ("base", "camera", np.eye(4))], "give camera different poses"),
        ([("base", "left", POSE), ("base", "right", POSE)], "cannot tell which of 3 frames"),
        ([("fr3_link0", "fr3_link1", POSE), ("fr3_hand", "rgb_optical", POSE)], "no chain"),
        ([("mount", "rgb_optical", POSE), ("rgb_optical", "mount", POSE)], "loop"),
        ([("base", "camera_depth_optical_frame", POSE)], "intrinsics are for camera_color_optical_frame"),
    ],
)
def test_a_fault_in_the_transforms_is_named(links, words):
    with pytest.raises(InputError, match=rf"^tf\.json.*{words}"):
        read_camera(
            write("camera.yaml", ROS1), [write("tf.json", {"transforms": [transform(*link) for link in links]})]
        )


JUNK = st.recursive(
    st.sampled_from([None, True, "", "x", 0, -1, 1e300, 0.5]),
    lambda inner: st.lists(inner, max_size=9) | st.dictionaries(st.sampled_from(["data", "x", "0", "pose"]), inner),
    max_leaves=12,
)
SAMPLES = [next(yaml.safe_load_all(ROS1)), REALSENSE, OPEN3D_PARAMETERS, BOP, {"intrinsics": K.tolist()}]


@given(st.sampled_from(SAMPLES), JUNK)
def test_any_wrong_value_is_read_or_refused_in_one_line(sample, junk):
    sample = sample | {"pose": POSE.tolist(), "joints": JOINTS}
    for key in sample:
        try:
            read_camera(write("camera.json", sample | {key: junk}))
        except InputError as error:
            assert str(error).startswith("camera.json")
            assert "\n" not in str(error)
