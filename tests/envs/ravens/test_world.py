import gc
import math
import weakref
from pathlib import Path
from random import Random
from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest
import trimesh
from hypothesis import given
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation
from support import ROOT, at, things

from premotor.core.errors import InputError
from premotor.core.footprints import gap
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import tasks, truth
from premotor.envs.ravens.world import CUP, RavensWorld
from premotor.robots.cameras.heightmap import HeightMap, to_pixel
from premotor.robots.rendering.pybullet_scene import Stage
from premotor.robots.ur5e.kinematics import CUP_LENGTH, can_reach, joints_at
from premotor.robots.ur5e.pick_place import PickPlace

REFERENCE = ROOT.parent / "shared" / "assets" / "universal_robots_ur5e" / "ur5e.xml"
EMPTY = RavensWorld([], {})


def flange(joints):
    bullet = EMPTY.stage.bullet
    for index, angle in enumerate(joints):
        bullet.resetJointState(EMPTY.arm, index, angle)
    position, turn = bullet.getLinkState(EMPTY.arm, CUP, computeForwardKinematics=True)[:2]
    return np.array(position), Rotation.from_quat(turn).as_matrix()


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference UR5e model is not beside this checkout")
def test_kinematics_and_limits_are_the_ur5es():
    tree = ElementTree.parse(REFERENCE).getroot()
    for parent in tree.iter():
        parent[:] = [child for child in parent if child.tag not in ("asset", "geom")]
    model = mujoco.MjModel.from_xml_string(ElementTree.tostring(tree, "unicode"))
    ours = np.array([EMPTY.stage.bullet.getJointInfo(EMPTY.arm, joint)[8:11] for joint in range(6)])
    assert ours == pytest.approx(np.c_[model.jnt_range, model.actuator_forcerange[:, 1]])
    data, rng = mujoco.MjData(model), np.random.default_rng(0)
    for _ in range(50):
        data.qpos[:] = rng.uniform(*model.jnt_range.T)
        mujoco.mj_kinematics(model, data)
        position, rotation = flange(data.qpos)
        site = data.site("attachment_site")
        assert np.r_[position, rotation.ravel()] == pytest.approx(np.r_[site.xpos, site.xmat], abs=1e-5)


@given(st.floats(0.25, 0.75), st.floats(-0.5, 0.5), st.floats(0, 0.1), st.floats(-1.6, 1.6))
def test_the_cup_reaches_the_whole_workspace_pointing_down(x, y, z, yaw):
    position, rotation = flange(joints_at(x, y, z, yaw))
    assert can_reach(x, y, z)
    assert position + rotation[:, 2] * CUP_LENGTH == pytest.approx([x, y, z], abs=1e-4)
    assert rotation[2, 2] == pytest.approx(-1, abs=1e-5)


def test_the_picture_has_the_robots_left_on_its_left_and_true_heights():
    picture = HeightMap.fuse([RavensWorld(things(("red block", 0.7, 0.4)), ur5e_types()).observe()])
    row, column = (round(value) for value in to_pixel(0.7, 0.4))
    assert row < 96 and column < 176
    assert picture.height[row, column] == pytest.approx(0.04, abs=0.001)
    assert picture.rgb[row, column].tolist() == pytest.approx([255, 87, 89], abs=3)


@pytest.mark.parametrize(("pick_y", "ends"), [(0.2, (0.6, -0.2)), (0.235, (0.4, 0.2))])
def test_suction_needs_contact_and_the_world_outlives_its_process(pick_y, ends):
    world = RavensWorld(things(("red block", 0.4, 0.2)), ur5e_types(), Path("world.json"))
    PickPlace((0.4, pick_y, 0.04), (0.6, -0.2, 0.04), math.radians(30), 0.04).perform(world)
    reopened = RavensWorld.load(Path("world.json"), ur5e_types())
    assert at(truth.after(reopened)[0], *ends, within=0.002)
    assert at(truth.before(reopened)[0], 0.4, 0.2, within=0.001)


@pytest.mark.parametrize("seed", range(5))
def test_tasks_are_seeded_and_follow_their_settings(seed):
    task = tasks.bowls(Random(seed), "unseen", horizon=10)
    assert task == tasks.bowls(Random(seed), "unseen", horizon=10)
    assert (len(task.things), len(task.targets), len(task.zones)) == (26, 10, 10)
    assert {thing.colors[0] for thing in task.things} <= set(tasks.COLOR_SPLITS["unseen"])
    assert all(gap(a, b) > 0.009 for a in task.things for b in task.things if a is not b)
    assert sum(thing.type == "block" for thing in tasks.bowls(Random(seed), "seen", blocks=7).things) == 7


@pytest.mark.parametrize(
    ("content", "words"), [(None, "holds no mesh"), ("nonsense", "mesh|solid"), (80, "millimetres")]
)
def test_a_bad_folder_of_meshes_is_named(content, words, tmp_path):
    if isinstance(content, str):
        Path("thing.obj").write_text(content)
    elif content:
        trimesh.creation.box([content] * 3).export("thing.stl")
    with pytest.raises(InputError, match=words):
        ur5e_types(str(tmp_path))


def test_servers_that_only_a_cycle_keeps_do_not_pile_up():
    alive = weakref.WeakSet()
    gc.disable()
    try:
        for _ in range(20):
            alive.add(stage := Stage())
            stage.cycle = stage
    finally:
        gc.enable()
    assert len(alive) <= 9
