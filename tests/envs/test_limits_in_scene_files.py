"""Safety limits, as a scene file gives them."""

from pathlib import Path

import pytest
from support import ROOT

import premotor
from premotor.envs.scene_file import SceneFile


def test_the_example_reads_in_both_forms():
    limits = SceneFile(ROOT / "examples" / "limits.yaml").limits
    assert [(zone.name, zone.solid, zone.top) for zone in limits.zones] == [
        ("wall", True, 0.12),
        ("post", True, 0.9),
        ("laptop", False, 0.25),
    ]
    assert (limits.in_workspace((0.5, 0.44)), limits.in_workspace((0.5, -0.44))) == (True, False)


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("keepout: []", 'did you mean "keep_out"'),
        ("obstacles: [{position: [500, 0], size: [0.1, 0.1]}]", "obstacle 1: position has 500; lengths are in metres"),
        ("obstacles: [{position: [0.5, 0]}]", "a position and a size"),
        ("workspace: {y: [0.1, 0.4]}", "leave the workspace even at home"),
        ("keep_out: [{x: [0.3, 0.7], y: [-0.1, 0.1]}]", 'enter the keep-out zone "1" even at home'),
        (
            "{objects: [{type: mug, position: [0.6, 0.3]}], obstacles: [{x: [0.5, 0.7], y: [0.3, 0.4]}]}",
            "overlaps",
        ),
    ],
)
def test_bad_limits_are_named(text, words):
    Path("scene.yaml").write_text(text)
    with pytest.raises(premotor.InputError, match=words):
        premotor.run("hi", scene="scene.yaml")
