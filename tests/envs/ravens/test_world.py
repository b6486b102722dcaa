"""The UR5e's simulated world."""

import json
import math
from pathlib import Path

import pytest
from support import at, make_objects

from premotor.core.errors import InputError
from premotor.core.objects.library import ur5e_types
from premotor.envs.ravens import truth
from premotor.envs.ravens.world import RavensWorld
from premotor.robots.cameras.heightmap import HeightMap, to_pixel
from premotor.robots.ur5e.pick_place import PickPlace


def test_the_picture_has_the_robots_left_on_its_left_and_true_heights():
    picture = HeightMap.fuse([RavensWorld(make_objects(("red block", 0.7, 0.4)), ur5e_types()).observe()])
    row, column = (round(value) for value in to_pixel(0.7, 0.4))
    assert row < 96 and column < 176
    assert picture.height[row, column] == pytest.approx(0.04, abs=0.001)
    assert picture.rgb[row, column].tolist() == pytest.approx([255, 87, 89], abs=3)


@pytest.mark.parametrize(("pick_y", "ends"), [(0.2, (0.6, -0.2)), (0.235, (0.4, 0.2))])
def test_suction_needs_contact_and_the_world_outlives_its_process(pick_y, ends):
    world = RavensWorld(make_objects(("red block", 0.4, 0.2)), ur5e_types(), Path("world.json"))
    PickPlace((0.4, pick_y, 0.04), (0.6, -0.2, 0.04), math.radians(30), 0.04).perform(world)
    reopened = RavensWorld.load(Path("world.json"), ur5e_types())
    assert at(truth.objects_after(reopened)[0], *ends, within=0.002)
    assert at(truth.objects_before(reopened)[0], 0.4, 0.2, within=0.001)


def test_the_worlds_file_keeps_its_keys_and_an_older_one_without_a_log_opens():
    RavensWorld(make_objects(("red block", 0.4, 0.2)), ur5e_types(), path := Path("world.json"))
    saved = json.loads(path.read_text())
    assert list(saved) == ["format", "things", "start", "film", "events", "poses", "joints", "holding"]
    del saved["film"], saved["events"]
    path.write_text(json.dumps(saved))
    assert RavensWorld.load(path, ur5e_types()).state_log == []


@pytest.mark.parametrize(
    ("content", "words"), [("{", "not JSON"), ('{"format": 2}', "has format 2"), ('{"format": 1}', "damaged at things")]
)
def test_a_bad_world_file_is_named(content, words):
    Path("world.json").write_text(content)
    with pytest.raises(InputError, match=words):
        RavensWorld.load(Path("world.json"), {})
