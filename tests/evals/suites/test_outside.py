"""An episode in the real robosuite, whose environment is installed by the first run."""

import json
from pathlib import Path

import pytest

from premotor.cli.main import main


@pytest.mark.drivers
def test_robosuite_sets_its_own_flag_when_the_cubes_are_stacked(capsys):
    assert main(["eval", "robosuite", "--task", "Stack", "--episodes", "1", "--seed", "1", "--out", "out"]) == 0
    record = json.loads(Path("out/episodes.jsonl").read_text())
    assert (record["success"], record["outcome"]) == (True, "done")
    assert 0 < record["first_success"] <= record["steps"] < 1000
    assert "benchmark's own flag" in "".join(capsys.readouterr())
