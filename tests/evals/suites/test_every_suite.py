"""One episode of each task of the suites, through the command line."""

import json
from pathlib import Path

import pytest

from premotor.cli.main import main


@pytest.mark.parametrize(
    ("suite", "tasks"),
    {
        "multitalk": 8,
        "rehearsal": 8,
        "analyzer": 2,
        "perception": 4,
        "objects": 2,
        "packing-unseen": 1,
        "horizon": 3,
        "subgoals": 3,
    }.items(),
)
def test_one_episode_of_every_task_succeeds(suite, tasks, capsys):
    command = ["eval", suite, "--episodes", "1", "--seed", "7", "--out", "out", "--json"]
    assert main(command) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["suite"], summary["episodes"], summary["score"], summary["errors"]) == (suite, tasks, 100, 0)
    assert 0 < summary["ci95"][0] < summary["ci95"][1] == 100
    assert len(summary["by_task"]) == len(Path("out/episodes.jsonl").read_text().splitlines()) == tasks
