"""Arm files, and the descriptions that people really have."""

import re
from pathlib import Path

import numpy as np
import pybullet_data
import pytest
import trimesh
from own_arm import JOINTS, rehearse_swap, urdf, write_arm
from support import ROOT

import premotor
from premotor import InputError, driver
from premotor.robots.arms.files.description import open_description
from premotor.robots.arms.files.extraction import extract_chain
from premotor.robots.arms.loading import load_arm

BULLET, ASSETS = Path(pybullet_data.getDataPath()), ROOT.parent / "shared" / "assets"
PUBLIC = [
    (BULLET / "kuka_iiwa/model.urdf", "lbr_iiwa_link_7", "robotiq-2f85"),
    (BULLET / "xarm/xarm6_with_gripper.urdf", "link6", "robotiq-2f85"),
    (BULLET / "franka_panda/panda.urdf", "panda_link8", "franka-hand"),
    (ASSETS / "universal_robots_ur5e/ur5e.xml", "wrist_3_link", ASSETS / "robotiq_2f85/2f85.xml"),
    (ASSETS / "so101/so101_new_calib.urdf", "gripper_link", "so101-jaw"),
    (ASSETS / "so101/so101_new_calib.xml", "gripper", "so101-jaw"),
]
UPPER_ARM = trimesh.creation.box((0.08, 0.08, 0.44))
FINGERS = "".join(
    f'<link name="{name}"><collision><origin xyz="0 {sign * 0.005} 0.03"/>'
    '<geometry><box size="0.02 0.01 0.06"/></geometry></collision></link>'
    f'<joint name="{name}" type="prismatic"><parent link="tool"/><child link="{name}"/>'
    f'<origin xyz="0 0 0.05"/><axis xyz="0 {sign} 0"/>'
    f'<limit lower="0" upper="0.045" effort="20" velocity="1"/>{mimic}</joint>'
    for name, sign, mimic in (("left", 1, ""), ("right", -1, '<mimic joint="left"/>'))
)


def chain_of(text, name="own.urdf", packages=None, flange="tool", **options):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)
    return extract_chain(open_description(Path(name).resolve(), packages or {}, options, flange), flange)


def upper_arm_extents(chain):
    (shape,) = chain.links[2].shapes
    return np.ptp(shape.vertices @ shape.pose[:3, :3].T, axis=0)


@pytest.mark.parametrize(("file", "flange", "gripper"), PUBLIC, ids=[file.name for file, _, _ in PUBLIC])
def test_a_public_description_swaps_two_objects_with_three_keys(file, flange, gripper):
    if not file.exists():
        pytest.skip("the reference models are not beside this checkout")
    rehearsal = rehearse_swap(load_arm(write_arm(name=file, flange=flange, gripper=gripper)))
    assert rehearsal.fault is None
    assert len(rehearsal.layout.transfers) == 3


def test_a_thread_runs_on_an_own_arm_with_its_own_home_and_notices_a_changed_file(no_report):
    file = write_arm("home: [0, -0.5, 0, 1.2, 0, 0]")
    waiting = premotor.run("swap the apple and the soup can", arm=file)
    assert waiting.outcome == "needs_approval"
    write_arm("home: [0, -0.5, 0, 1.2, 0, 0]\nmount: {height: 0.05}")
    with pytest.raises(InputError, match="has changed since this thread began"):
        premotor.resume(waiting.thread, approve=True)
    write_arm("home: [0, -0.5, 0, 1.2, 0, 0]")
    assert premotor.resume(waiting.thread, approve=True).outcome == "done"


def test_a_mount_a_table_and_two_cameras_are_used(no_report):
    more = "mount: {position: [0.05, -0.1, 0.08], yaw: 25}\ntable: {x: [0.25, 0.75], y: [-0.35, 0.45]}\n"
    file = write_arm(more + "cameras: [{mount: wrist}, {mount: fixed}]")
    arm = load_arm(file)
    assert arm.mechanism.model.body("link0").pos == pytest.approx([0.05, -0.1, 0.08])
    assert (arm.area.bounds.x, arm.area.bounds.y) == ((0.25, 0.75), (-0.35, 0.45))
    assert arm.area.workspace.y[0] > -0.35
    assert len(driver.simulator(arm=file).observe_all()) == 2
    assert premotor.run("swap the apple and the soup can", arm=file, approve=True).outcome == "done"


@pytest.mark.parametrize(
    ("name", "file", "flange", "gripper", "more"),
    [
        ("so101", "so101/so101_new_calib.urdf", "gripper_link", "so101-jaw", ""),
        ("so101", "so101/so101_new_calib.xml", "gripper", "so101-jaw", ""),
        ("fr3", "franka_fr3/fr3.xml", "fr3_link7", ASSETS / "franka_hand/hand.xml", "gripper_yaw: -45"),
    ],
)
def test_the_same_hardware_has_its_fingers_the_same_way_round(name, file, flange, gripper, more):
    if not ASSETS.exists():
        pytest.skip("the reference models are not beside this checkout")
    builtin, own = load_arm(name), load_arm(write_arm(more, name=ASSETS / file, flange=flange, gripper=gripper))
    first, second = (arm.kinematics().pose(builtin.ready)[:3, 1] for arm in (builtin, own))
    assert abs(first @ second) > np.cos(np.radians(0.5))


def test_five_joints_are_enough():
    joints = [*JOINTS[:3], ("0 1 0", 0.42), JOINTS[5]]
    arm = load_arm(write_arm(description=urdf(joints=joints)))
    assert len(arm.home) == 5
    assert rehearse_swap(arm).fault is None


@pytest.mark.parametrize(
    ("written", "stored"),
    [
        ("package://own_description/meshes/upper.stl", "src/own_description/meshes/upper.stl"),
        ("package://named_otherwise/meshes/upper.obj", "src/own_description/meshes/upper.obj"),
        ("package://sibling/upper.dae", "src/sibling/upper.dae"),
        ("../meshes/upper arm.STL", "src/own_description/meshes/upper arm.STL"),
        ("..\\meshes\\upper.ply", "src/own_description/meshes/upper.ply"),
    ],
)
def test_a_mesh_is_found_and_read(written, stored):
    Path(stored).parent.mkdir(parents=True)
    UPPER_ARM.export(stored, file_type=Path(stored).suffix[1:].lower())
    chain = chain_of(urdf(f'<mesh filename="{written}"/>'), "src/own_description/urdf/own.urdf")
    assert upper_arm_extents(chain) == pytest.approx(UPPER_ARM.extents, abs=1e-3)


def test_a_meshs_scale_and_a_collada_files_unit_are_applied():
    millimetres = UPPER_ARM.copy().apply_scale(1000)
    millimetres.export("upper.stl")
    text = millimetres.export(file_type="dae").decode()
    Path("upper.dae").write_text(text.replace("<up_axis>", '<unit name="millimeter" meter="0.001"/><up_axis>'))
    for mesh in ('<mesh filename="upper.stl" scale="0.001 0.001 0.001"/>', '<mesh filename="upper.dae"/>'):
        assert upper_arm_extents(chain_of(urdf(mesh))) == pytest.approx(UPPER_ARM.extents, abs=1e-3)
    with pytest.raises(InputError, match="scale it to metres"):
        chain_of(urdf('<mesh filename="upper.stl"/>'))


def test_the_descriptions_own_gripper_is_dropped_and_its_meshes_need_not_exist():
    camera = '<link name="eye"><visual><geometry><mesh filename="package://absent/eye.dae"/></geometry></visual></link>'
    camera += '<joint name="eye" type="fixed"><parent link="tool"/><child link="eye"/></joint>'
    assert [joint.name for joint in chain_of(urdf(extra=FINGERS + camera)).joints] == [f"axis{n}" for n in range(1, 7)]


def test_an_own_gripper_is_measured_through_its_mimic_joint():
    palm = '<link name="tool"><collision><origin xyz="0 0 0.025"/>'
    palm += '<geometry><box size="0.05 0.12 0.05"/></geometry></collision></link>'
    Path("hand.urdf").write_text(f'<robot name="hand">{palm}{FINGERS}</robot>')
    arm = load_arm(write_arm(gripper="hand.urdf"))
    assert (arm.gripper.max_opening, arm.gripper.length) == pytest.approx((0.09, 0.101), abs=5e-4)
    assert rehearse_swap(arm).fault is None


def test_a_bare_link_and_an_impossible_inertia_are_repaired():
    inertial = '<inertial><mass value="2"/><inertia ixx="0" iyy="0" izz="0" ixy="0" ixz="0" iyz="0"/></inertial>'
    text = re.sub(r'<link name="link2">.*?</link>', f'<link name="link2">{inertial}</link>', urdf())
    link = chain_of(text).links[2]
    assert len(link.shapes) == 1
    assert np.linalg.eigvalsh(link.inertia).min() > 0


def test_xacro_is_expanded_with_its_arguments():
    head = '<robot xmlns:xacro="http://www.ros.org/wiki/xacro" name="own"><xacro:arg name="rise" default="0.1"/>'
    text = (
        urdf()
        .replace('<robot name="own">', head)
        .replace('<origin xyz="0 0 0.1"/><axis', '<origin xyz="0 0 $(arg rise)"/><axis')
    )
    assert chain_of(text, "own.urdf.xacro", rise="0.3").links[1].pose[2, 3] == pytest.approx(0.3)
    with pytest.raises(InputError, match=r"absent.*xacro own\.urdf\.xacro > arm\.urdf"):
        chain_of(text.replace(head, head + '<xacro:include filename="$(find absent)/a.xacro"/>'), "own.urdf.xacro")


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_files_from_windows_give_the_same_arm(encoding):
    digest = load_arm(write_arm()).digest
    for file in (Path("own.urdf"), Path("arm.yaml")):
        file.write_text(file.read_text(), encoding=encoding, newline="\r\n")
    assert load_arm("arm.yaml").digest == digest


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"flange": "tol"}, 'no link "tol"; did you mean "tool"'),
        ({"flange": "link3"}, 'has 3 joints up to "link3"'),
        ({"gripper": "robotik"}, 'no gripper "robotik"'),
        ({"gripper": "{length: 160, max_opening: 85, body: []}"}, "must be in metres"),
        ({"more": "home: [0, 0]"}, '"home" has 2 values, and the arm has 6 joints'),
        ({"more": "home: [0, -30, 0, 70, 0, 0]"}, "angles are in radians"),
        ({"more": "home: [0, 2.5, 0, 0, 0, 0]"}, "hits itself or the table there"),
        ({"more": "mount: {height: 300}"}, "in metres"),
        ({"more": "flang: tool"}, 'no key "flang"'),
        ({"more": "cameras: [{position: [0, 0, 0]}]"}, "camera 1: needs both a position and a quaternion"),
        ({"description": urdf().replace('"revolute"', '"fixed"')}, "has no joints"),
        ({"description": '<robot name="empty"><link name="tool"/></robot>'}, "has no joints"),
        ({"description": "<mujoco><worldbody><body name='tool'/></worldbody></mujoco>"}, "has no joints"),
        ({"description": urdf()[:-30]}, "not well-formed XML"),
        ({"description": "<sdf/>"}, "neither URDF nor MJCF"),
        ({"description": urdf('<mesh filename="package://gone/a.stl"/>')}, r"cannot find the mesh.*packages: \{gone"),
        (
            {"description": urdf().replace('"axis1" type="revolute"', '"axis1" type="prismatic"')},
            "not one revolute joint",
        ),
        (
            {"description": urdf().replace('<origin xyz="0 0 0.45"/>', '<origin xyz="0 0 450"/>')},
            "lengths are in metres",
        ),
        ({"description": urdf().replace('lower="-2.9" upper="2.9"', 'lower="0" upper="0"')}, 'give "joint_ranges"'),
    ],
)
def test_a_wrong_file_gets_one_line(options, message):
    with pytest.raises(InputError, match=message) as error:
        load_arm(write_arm(**options))
    assert "\n" not in str(error.value)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"arm": "ur5"}, 'no arm "ur5"; did you mean "ur5e"'),
        ({"arm": "absent.yaml"}, "no such arm file"),
        ({"arm": "own.urdf"}, "name a YAML file with"),
        ({"arm": "panda", "method": "plan-diffuser", "generator": "diffusion"}, "only the simulated suction arm"),
        ({"speed": 40}, "share of the arm's limits"),
        ({"robot": "kuka://10.0.0.2"}, 'no driver "kuka"'),
        ({"robot": "ur://"}, "needs its address"),
    ],
)
def test_a_wrong_option_gets_one_line(options, message):
    write_arm()
    with pytest.raises(InputError, match=message):
        premotor.run("swap the apple and the soup can", **options)
