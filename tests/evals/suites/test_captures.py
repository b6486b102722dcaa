"""The captures suite, and its labels."""

import json
from pathlib import Path

import own
import pytest
from support import make_objects

from premotor.cli.main import main


def save_labelled_capture(folder, labels, **changes):
    frame = own.render_frame(make_objects(("apple", 0.42, 0.15), ("red block", 0.5, -0.05), ("soup can", 0.6, -0.15)))
    (own.save_capture(frame, folder, **changes) / "truth.json").write_text(json.dumps(labels))


def test_each_object_counts_once_and_a_refused_capture_scores_nothing(capsys):
    apple, block = {"name": "apple", "surface_point": [0.42, 0.15, 0.07]}, {"surface_point": [0.5, -0.05, 0.04]}
    phantom = {"name": "hammer", "surface_point": [0.7, -0.1, 0.02], "graspable": False}
    save_labelled_capture("set/good", [apple, block | {"name": "soup can"}, phantom])
    save_labelled_capture("set/wrong scale", [apple], depth_scale=0.01)
    assert main(["eval", "captures", "--capture", "set", "--json"]) == 0
    found, named, absent, planned = json.loads(capsys.readouterr().out)["by_task"].values()
    assert (found["score"], found["extra_a_scene"], found["refused"]) == (50.0, 0.5, 0.5)
    assert (named["score"], named["wrong"]) == (25.0, 25.0)
    assert 40 <= absent["score"] <= 50
    assert planned["score"] == 33.3


@pytest.mark.parametrize(
    ("labels", "words"),
    [
        (None, "has no capture with a truth.json"),
        ({}, "expected a list"),
        ([{"name": "mug"}], 'object 1: needs a "name" and'),
        ([{"name": "mug", "surface_point": [0.5, 0.1]}], "object 1: surface_point must be [x, y, z] in metres"),
        ([{"name": "mug", "surface_point": [0.5, 0.1, 0], "graspable": "often"}], 'graspable "often"'),
    ],
)
def test_bad_labels_are_explained(labels, words, capsys):
    Path("set").mkdir()
    if labels is not None:
        Path("set/truth.json").write_text(json.dumps(labels))
    assert main(["eval", "captures", "--capture", "set"]) == 2
    assert words in capsys.readouterr().err
