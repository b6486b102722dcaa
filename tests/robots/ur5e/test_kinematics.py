"""The UR5e's description and its closed-form kinematics."""

from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from support import ROOT

from premotor.envs.ravens.world import RavensWorld
from premotor.robots.ur5e.kinematics import CUP_LENGTH, can_reach, inverse_kinematics, skeleton
from premotor.robots.ur5e.simulation import CUP_LINK

REFERENCE = ROOT.parent / "shared" / "assets" / "universal_robots_ur5e" / "ur5e.xml"
EMPTY_WORLD = RavensWorld([], {})


def flange_pose(joints):
    bullet = EMPTY_WORLD.scene.bullet
    for index, angle in enumerate(joints):
        bullet.resetJointState(EMPTY_WORLD.arm, index, angle)
    position, turn = bullet.getLinkState(EMPTY_WORLD.arm, CUP_LINK, computeForwardKinematics=True)[:2]
    return np.array(position), Rotation.from_quat(turn).as_matrix()


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference UR5e model is not beside this checkout")
def test_kinematics_and_limits_are_the_ur5es():
    tree = ElementTree.parse(REFERENCE).getroot()
    for parent in tree.iter():
        parent[:] = [child for child in parent if child.tag not in ("asset", "geom")]
    model = mujoco.MjModel.from_xml_string(ElementTree.tostring(tree, "unicode"))
    ours = np.array([EMPTY_WORLD.scene.bullet.getJointInfo(EMPTY_WORLD.arm, joint)[8:11] for joint in range(6)])
    assert ours == pytest.approx(np.c_[model.jnt_range, model.actuator_forcerange[:, 1]])
    data, rng = mujoco.MjData(model), np.random.default_rng(0)
    for _ in range(50):
        data.qpos[:] = rng.uniform(*model.jnt_range.T)
        mujoco.mj_kinematics(model, data)
        position, rotation = flange_pose(data.qpos)
        site = data.site("attachment_site")
        assert np.r_[position, rotation.ravel()] == pytest.approx(np.r_[site.xpos, site.xmat], abs=1e-5)


@given(st.floats(0.25, 0.75), st.floats(-0.5, 0.5), st.floats(0, 0.1), st.floats(-1.6, 1.6))
def test_the_cup_reaches_the_whole_workspace_pointing_down(x, y, z, yaw):
    position, rotation = flange_pose(inverse_kinematics(x, y, z, yaw))
    assert can_reach(x, y, z)
    assert position + rotation[:, 2] * CUP_LENGTH == pytest.approx([x, y, z], abs=1e-4)
    assert rotation[2, 2] == pytest.approx(-1, abs=1e-5)


@given(st.floats(0.3, 0.7), st.floats(-0.4, 0.4), st.floats(0, 0.3))
def test_the_ur5es_skeleton_passes_through_its_links(x, y, z):
    world, joints = EMPTY_WORLD, inverse_kinematics(x, y, z)
    world.set_state(joints, [])
    corners = skeleton(joints)[0]
    along = np.linspace(corners[:-1], corners[1:], 40).reshape(-1, 3)
    for link in range(7):
        origin = world.scene.bullet.getLinkState(world.arm, link, computeForwardKinematics=True)[4]
        assert np.linalg.norm(along - origin, axis=1).min() < 0.012
