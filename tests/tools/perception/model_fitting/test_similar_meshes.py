"""Meshes that look alike and differ in size are told apart by their points."""

import math

import numpy as np
import own
import pytest
import trimesh

from premotor.core.objects.library import gripper_types
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.tools.perception.model_fitting.catalogue_detector import CatalogueDetector
from premotor.tools.perception.model_fitting.proposals import propose_objects
from premotor.tools.perception.model_fitting.reference_views import is_ruled_out_by_color, load_reference
from premotor.tools.perception.perceptor import look
from premotor.tools.perception.preprocessing.point_cloud import PointCloud


def make_screw(length):
    """Make a screw with a head of 12 by 6 mm on a shank of 7 mm, lying along x."""
    profile = [[0, 0], [0.006, 0], [0.006, 0.006], [0.0035, 0.006], [0.0035, 0.006 + length], [0, 0.006 + length]]
    lying = trimesh.transformations.rotation_matrix(math.pi / 2, (0, 1, 0))
    return trimesh.creation.revolve(profile, sections=24).apply_transform(lying)


@pytest.fixture(scope="module")
def types(tmp_path_factory):
    folder = tmp_path_factory.mktemp("screws")
    make_screw(0.04).export(folder / "long_screw.stl")
    make_screw(0.033).export(folder / "short_screw.stl")
    own.paint_mesh(trimesh.creation.box((0.05, 0.04, 0.03)), (220, 50, 50)).export(folder / "red_case.ply")
    own.paint_mesh(trimesh.creation.box((0.053, 0.04, 0.03)), (50, 80, 200)).export(folder / "blue_case.ply")
    return gripper_types(str(folder))


def list_candidates(types, names, standing):
    cloud = PointCloud([own.render_frame([types[standing].at(0.45, 0.0, 0.0, 0.3)], [types[standing]])])
    (proposal,) = propose_objects(cloud, [load_reference(types[name]) for name in names])
    return {fit.reference.model.name for fit in proposal.fits}


@pytest.mark.parametrize("standing", ["long screw", "short screw"])
def test_only_the_size_that_explains_the_points_best_is_a_candidate(types, standing):
    assert list_candidates(types, ["long screw", "short screw"], standing) == {standing}


def test_meshes_that_look_different_all_stay_candidates(types):
    assert list_candidates(types, ["red case", "blue case"], "blue case") == {"red case", "blue case"}


@pytest.mark.parametrize("yaw", [0.0, 1.6])
def test_each_screw_gets_its_own_name(types, yaw):
    models = [types["long screw"], types["short screw"]]
    placed = [model.at(x, -0.1, 0.0, yaw) for model, x in zip(models, (0.4, 0.6), strict=True)]

    scene = look(SimulatedWorld(placed, models=models), CatalogueDetector(models), {}).scene

    detected = sorted(scene.values(), key=lambda obj: obj.x)
    assert [obj.type for obj in detected] == ["long screw", "short screw"]
    assert np.allclose([obj.position for obj in detected], [obj.position for obj in placed], atol=0.003)


def test_a_mesh_is_ruled_out_by_one_of_its_size_that_has_the_objects_colours(types):
    red, blue, screw = (load_reference(types[name]) for name in ("red case", "blue case", "long screw"))
    shares = blue.colors[0]
    assert is_ruled_out_by_color(red, [red, blue, screw], shares)
    assert not is_ruled_out_by_color(blue, [red, blue, screw], shares)
    assert not is_ruled_out_by_color(screw, [red, blue, screw], shares)
