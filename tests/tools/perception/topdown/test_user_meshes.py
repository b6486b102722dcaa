"""The top-down detector on a user's meshes."""

from pathlib import Path

import own
import trimesh

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import HeightMap
from premotor.tools.perception.topdown.detector import TopDownDetector
from premotor.tools.perception.topdown.templates import find_lookalikes
from premotor.tools.subgoals.view import perceive_view


def test_from_above_a_loaded_dish_is_two_objects_in_every_picture_and_a_juicer_is_one():
    own.dish().export("dish.ply")
    own.juicer().export("juicer.ply")
    own.paint_mesh(trimesh.creation.box((0.04, 0.03, 0.03)), (60, 150, 70)).export("soap.ply")
    types = ur5e_types(str(Path.cwd()))
    table = [types["juicer"].at(0.5, -0.2), types["dish"].at(0.5, 0.2), types["soap"].at(0.5, 0.2, 0.008)]
    picture, detector = HeightMap.fuse([RavensWorld(table, types).observe()]), TopDownDetector(types)
    first = perceive_view(detector, picture, {}).scene
    assert set(first) == set(perceive_view(detector, picture, first).scene) == {"juicer_1", "dish_1", "soap_1"}


def test_a_mesh_in_two_parts_is_one_object_and_a_tie_goes_to_the_name_that_is_wanted():
    body, plug = trimesh.creation.box((0.08, 0.05, 0.03)), trimesh.creation.box((0.02, 0.06, 0.015))
    trimesh.util.concatenate([body, plug.apply_translation((0.07, 0, -0.0075))]).export("mouse.stl")
    for name, length in (("cola", 0.12), ("lemonade", 0.121)):
        trimesh.creation.box((length, 0.05, 0.045)).export(f"{name}.stl")
    types = ur5e_types(str(Path.cwd()))
    table = [types["mouse"].at(0.5, -0.2), types["cola"].at(0.5, 0.2, yaw=0.4)]
    picture, detector = HeightMap.fuse([RavensWorld(table, types).observe()]), TopDownDetector(types)
    for name in ("cola", "lemonade"):
        assert set(perceive_view(detector, picture, {}, name).scene) == {"mouse_1", f"{name}_1"}
    assert find_lookalikes(types["cola"], types) == ["lemonade"]
