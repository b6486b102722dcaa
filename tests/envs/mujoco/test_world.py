import math
import os
import subprocess
import sys
from random import Random
from xml.etree import ElementTree

import mujoco
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import ROOT, things

from premotor.core.errors import RobotError
from premotor.core.objects.catalogue import catalogue
from premotor.envs.mujoco import truth
from premotor.envs.mujoco.world import FrankaWorld
from premotor.envs.scene_file import scatter
from premotor.robots.fr3.kinematics import Kinematics, guess, pointing_down
from premotor.robots.fr3.model import HOME, MAX_ACCELERATION, MAX_SPEED, build
from premotor.robots.rendering import mujoco_renderer, ray_casting
from premotor.robots.rendering.camera import Camera
from premotor.tools.motion.actions import time_parameterize
from premotor.tools.motion.planner import MAX_CONDITION

REFERENCE = ROOT.parent / "shared" / "assets" / "franka_fr3" / "fr3.xml"
KINEMATICS = Kinematics()


@pytest.mark.skipif(not REFERENCE.exists(), reason="the reference FR3 model is not beside this checkout")
def test_kinematics_and_limits_are_the_fr3s():
    tree = ElementTree.parse(REFERENCE).getroot()
    for parent in tree.iter():
        parent[:] = [child for child in parent if child.tag not in ("asset", "geom")]
    theirs, ours = mujoco.MjModel.from_xml_string(ElementTree.tostring(tree, "unicode")), build([])
    assert np.array_equal(ours.jnt_range[:7], theirs.jnt_range)
    assert np.array_equal(ours.jnt_actfrcrange[:7], theirs.jnt_actfrcrange)
    rng = np.random.default_rng(0)
    for _ in range(50):
        joints, poses = rng.uniform(*theirs.jnt_range.T), []
        for model, site in ((theirs, "attachment_site"), (ours, "flange")):
            data = mujoco.MjData(model)
            data.qpos[:7] = joints
            mujoco.mj_kinematics(model, data)
            poses.append(np.r_[data.site(site).xpos, data.site(site).xmat])
        assert poses[0] == pytest.approx(poses[1], abs=1e-9)


@given(st.floats(0.3, 0.7), st.floats(-0.35, 0.35), st.floats(0.015, 0.17), st.floats(-1, 2))
def test_the_whole_workspace_is_in_reach(x, y, z, yaw):
    point = np.array([x, y, z])
    joints, reached = KINEMATICS.solve(pointing_down(point, yaw), guess(point, yaw))
    assert reached
    assert KINEMATICS.pose(joints) == pytest.approx(pointing_down(point, yaw), abs=4e-3)
    assert KINEMATICS.condition(joints) < MAX_CONDITION


@given(st.lists(st.lists(st.floats(-2, 2), min_size=7, max_size=7), min_size=2, max_size=2))
def test_trajectories_keep_within_the_speed_limits(waypoints):
    trajectory = time_parameterize(np.array(waypoints))
    speeds = np.diff(trajectory.positions, axis=0) / np.diff(trajectory.times)[:, None]
    assert (np.abs(speeds) < MAX_SPEED).all()
    assert np.abs(np.diff(speeds, axis=0) / np.diff(trajectory.times)[1:, None]).max() < MAX_ACCELERATION
    assert trajectory.positions[[0, -1]] == pytest.approx(np.array(waypoints), abs=1e-9)


def test_every_object_stands_still_with_nothing_but_contact_to_hold_it():
    placed = scatter(sorted(catalogue(), key=lambda name: name != "tray"), Random(0), 0.01)
    world = FrankaWorld(placed)
    world.simulation.wait(2)
    assert all(math.dist(a["position"], b.position) < 0.001 for a, b in zip(truth.after(world), placed, strict=True))
    assert world.simulation.model.neq == 1  # The two fingers' coupling, and no weld.


def test_a_saved_world_goes_on_where_it_was(tmp_path):
    world = FrankaWorld(things(("apple", 0.5, 0.1)), tmp_path / "world.npz")
    world.follow(time_parameterize(np.array([HOME, HOME + 0.2])))
    again = FrankaWorld.load(tmp_path / "world.npz")
    assert np.array_equal(again.joints(), world.joints())
    assert truth.before(again) == truth.before(world)
    with pytest.raises(RobotError, match="not where the trajectory starts"):
        again.follow(time_parameterize(np.array([HOME, HOME + 0.1])))


def test_the_picture_has_the_robots_left_on_its_left_and_true_depth():
    frame = FrankaWorld(things(("red block", 0.5, 0.2))).observe()
    points = frame.points()
    on_top = points[..., 2] > 0.039
    assert np.nonzero(on_top)[1].max() < frame.depth.shape[1] / 2
    assert points[on_top].mean(axis=0) == pytest.approx([0.5, 0.2, 0.04], abs=0.002)
    assert frame.rgb[on_top].mean(axis=0) == pytest.approx([255, 87, 89], abs=8)


def test_rays_and_opengl_draw_the_same():
    if mujoco_renderer.backend() == "software":
        pytest.skip("this machine has no OpenGL")
    world = FrankaWorld(things(("mug", 0.5, 0.2), ("sugar box", 0.4, -0.1)))
    frame, simulation = world.observe(), world.simulation
    rgb, depth = ray_casting.draw(simulation.model, simulation.data, Camera(frame.pose), [1, 1, 0, 0, 0, 0])
    assert (np.abs(depth - frame.depth) < 0.002).mean() > 0.995
    assert (np.abs(rgb.astype(int) - frame.rgb).max(axis=2) < 8).mean() > 0.99


@pytest.mark.skipif(sys.platform != "linux", reason="breaks EGL and OSMesa by their environment variables")
def test_a_machine_with_no_working_gl_falls_back_to_software():
    broken = {"PYOPENGL_PLATFORM": "glx", "PREMOTOR_RENDER": "", "MUJOCO_GL": ""}
    code = "from premotor.envs.rendering import backend; print(backend())"
    assert subprocess.check_output([sys.executable, "-c", code], env=os.environ | broken, text=True) == "software\n"
