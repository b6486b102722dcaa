"""Scene files: their objects, their safety limits and their error messages."""

import json
import math
from itertools import combinations
from pathlib import Path

import pytest
from support import ROOT

from premotor.core.errors import InputError
from premotor.core.footprints import gap
from premotor.envs.scene_file import SceneFile, seeded_scene


def read_scene(text, name="table.yaml", encoding="utf-8"):
    Path(name).write_text(text, encoding)
    return SceneFile(Path(name)).read_objects()


def test_the_example_keeps_its_order_colours_and_stack():
    scene = SceneFile(ROOT / "examples" / "kitchen.yaml").read_objects()
    assert [obj.type for obj in scene] == ["tray", "apple", "orange", "mug", "block", "block"]
    assert (scene[4].colors, scene[4].yaw) == (("red",), pytest.approx(math.radians(30)))
    assert scene[5].position == pytest.approx((0.58, -0.27, 0.06))


@pytest.mark.parametrize("name", ["table.yaml", "table.json"])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_files_as_editors_save_them(name, encoding):
    text = json.dumps({"objects": [{"type": "Soup_Can", "position": ["0.45", 0.2]}]}, indent=1).replace("\n", "\r\n")
    (can,) = read_scene(text, name, encoding)
    assert (can.type, can.position) == ("soup can", pytest.approx((0.45, 0.2, 0.051)))


@pytest.mark.parametrize("position", ["[0.5, 0]", "[0.5, 0, 0.03]"])
def test_an_object_in_a_bowl_rests_on_its_floor(position):
    block, _ = read_scene(f"objects: [{{type: block, position: {position}}}, {{type: bowl, position: [0.5, 0]}}]")
    assert block.bottom == pytest.approx(0.004)


@pytest.mark.parametrize(
    ("objects", "message"),
    [
        ("{type: aple, position: [0.4, 0]}", 'table.yaml, object 1: no type "aple"; did you mean "apple"'),
        ("{type: apple, positon: [0.4, 0]}", 'did you mean "position"'),
        ("{type: apple}", "needs a type and a position"),
        ("{type: apple, position: [450, 200]}", "positions are in metres"),
        ("{type: apple, position: [.nan, 0]}", "must be a number"),
        ("{type: apple, position: [0,45, 0,2]}", "decimal point"),
        ("{type: apple, position: [0.4, 0, 0.5]}", "rests at 0.036"),
        ("{type: apple, color: blue, position: [0.4, 0]}", "only blocks and bowls"),
        ("{type: mug, position: [0.4, 0]}, {type: apple, position: [0.4, 0.03]}", "overlaps object"),
        ("{type: apple, position: [0,45]}", "decimal point"),
        ("{type: apple, position: ['0,45', 0]}", "decimal point"),
        ("{type: apple, position: [0.4, 0], yaw: 22,5}", "decimal point"),
        ("{type: apple, position: [0.4, 0], type: mug}", '"type" is given twice'),
        pytest.param("[0], " * 6000, "limit of 10,000", id="large"),
        ("{type: apple", "table.yaml, line 1"),
    ],
)
def test_a_bad_scene_is_named(objects, message):
    with pytest.raises(InputError, match=message):
        read_scene(f"objects: [{objects}]")


@pytest.mark.parametrize(("text", "message"), [("", "is empty"), ("{format: 2, objects: []}", "format 1, not 2")])
def test_an_empty_or_newer_file_is_refused(text, message):
    with pytest.raises(InputError, match=message):
        read_scene(text)


@pytest.mark.parametrize(
    "text",
    [
        "Objects:\n- {Type: Red_Block, Position: [5e-1, \u22120.1], yaw: 010}",
        "- {type: block, colour: RED, position: [.5, -.1], yaw: '10'}",
        '{\n\t// mine\n\t"objects": [{"type": "block", "position": [0.5, -0.1], "yaw": 10, "color": null},]}',
    ],
)
def test_other_spellings_read_the_same(text):
    (block,) = read_scene(text)
    assert (block.colors, *block.position, block.yaw) == (("red",), 0.5, -0.1, 0.02, pytest.approx(math.radians(10)))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("workspace: 3", "table.yaml, workspace: expected keys and values, such as {x: ...}"),
        ("workspace: {w: [0, 1]}", 'table.yaml, workspace: no key "w"; choose from: x, y, z'),
        ("workspace: {x: [1, 1]}", "table.yaml, workspace: x has no extent"),
        ("Keep-Out: {position: [0, 0], size: [0, 1]}", "table.yaml, keep-out zone 1: each side must be above 0"),
        (
            "obstacles: [{x: [0, 1], y: [0, 1]}, {x: [0, 1], y: [0, 1], yaw: 5}]",
            "table.yaml, obstacle 2: needs either a position and a size, or x and y as [least, greatest]",
        ),
        (
            "obstacles: [&wall {name: wall, x: [0, 1], y: [0, 1]}, *wall]",
            'table.yaml: the obstacle "wall" is named twice',
        ),
    ],
)
def test_a_bad_limit_is_named_with_its_place(text, message):
    with pytest.raises(InputError) as raised:
        read_scene(text)
    assert str(raised.value) == message


def test_seeded_scenes_repeat_and_leave_room():
    assert seeded_scene(3) == seeded_scene(3) != seeded_scene(4)
    assert all(gap(a, b) >= 0.04 for seed in range(20) for a, b in combinations(seeded_scene(seed), 2))
