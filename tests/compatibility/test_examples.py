"""The released commit's `examples/` work unchanged, with the commands that its documentation gave."""

import hashlib
import json
import runpy
import shutil
import sys
from pathlib import Path

import pytest
from support import ROOT

from premotor.cli.main import main

pytestmark = pytest.mark.usefixtures("released")


def test_the_graph_example_asks_approves_and_finishes(capsys):
    runpy.run_path("examples/graph.py")
    lines = capsys.readouterr().out.splitlines()
    assert lines[0] == "Where should I put apple 1?"
    assert "ran execute" in lines and lines[-1].startswith("done: ")


def test_the_knight_game_prints_the_same_puzzles_and_paths(released, capsys):
    runpy.run_path("examples/knight_game.py")
    assert capsys.readouterr().out == released["examples"]["knight_game"]


def test_the_driver_conforms(monkeypatch, capsys):
    monkeypatch.setattr(sys, "path", list(sys.path))
    # The repository's own example has the same module name, and another test may have imported it.
    shutil.copy("examples/my_arm.py", "released_arm.py")
    assert main(["conform", "released_arm:MyArm", "--yes"]) == 0
    assert "FAILED" not in capsys.readouterr().out


@pytest.mark.usefixtures("no_report")
@pytest.mark.parametrize(
    ("scene", "words"), [("kitchen", "put all the fruit on the tray"), ("limits", "put the apple in the bowl")]
)
def test_a_scene_file_gives_a_plan(scene, words, capsys):
    status = main(["run", words, "--scene", f"examples/{scene}.yaml", "--json"])
    result = json.loads(capsys.readouterr().out)
    assert (status, result["outcome"]) == (3, "needs_approval")
    assert "grasp(apple_1)" in result["plan"]


@pytest.mark.usefixtures("no_report")
def test_the_capture_gives_a_trajectory(released, capsys):
    # The images are the repository's own, which must still be the released ones.
    for name, digest in released["examples"]["images"].items():
        image = Path(shutil.copy(ROOT / "examples" / name, Path("examples", name)))
        assert hashlib.sha256(image.read_bytes()).hexdigest() == digest
    assert main(["run", "put the apple in the bowl", "--capture", "examples/capture", "--json"]) == 0
    result = json.loads(capsys.readouterr().out)
    assert (result["outcome"], result["plan"][0]) == ("planned", "grasp(apple_1)")
    assert Path(result["trajectory"]["csv"]).is_file()
