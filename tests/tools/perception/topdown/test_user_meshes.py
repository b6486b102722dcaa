"""The top-down detector on a user's meshes."""

from pathlib import Path

import own
import trimesh

from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import HeightMap
from premotor.tools.perception.topdown.detector import TopDownDetector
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
