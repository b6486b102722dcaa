"""Which errors count towards a score."""

import json
from pathlib import Path

import pytest

from premotor.cli.main import main
from premotor.core.errors import RobotError
from premotor.envs.external.world import Verdict
from premotor.envs.mujoco.world import SimulatedWorld
from premotor.evals.graph_episodes import dialogue_result
from premotor.evals.suites import outside

ERROR = {"outcome": "error", "dialogue": [], "request": "", "message": "", "plan": [], "seconds": {}}
STOPPED = {**ERROR, "stopped": {"motion": "motion.json", "step": 0}}


def test_an_arm_that_is_stopped_in_mid_motion_is_a_scored_failure(monkeypatch, capsys):
    def jam(world, width):
        raise RobotError("the fingers are jammed")

    monkeypatch.setattr(SimulatedWorld, "grip", jam)
    assert main(["eval", "multitalk", "--task", "T6", "--episodes", "1", "--out", "out", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["errors"] == 0
    record = json.loads(Path("out/episodes.jsonl").read_text())
    assert [record[key] for key in ("success", "outcome", "cause", "stage")] == [
        False,
        "error",
        "arm stopped",
        "execution",
    ]


def test_an_error_with_the_arm_at_rest_is_not_scored():
    assert dialogue_result(ERROR, False, [], [])["success"] is None


@pytest.mark.parametrize(("first_success", "expected"), [(None, (False, "execution")), (90, (True, None))])
def test_an_outside_benchmarks_flag_decides_for_a_stopped_arm(first_success, expected):
    suite = outside.build_suite("libero-object", {})
    sample = outside.make_libero_sample("libero-object", "task", 0, 0)
    record = suite.pipeline.scorer(sample, outside.Attempt(STOPPED, Verdict(100, first_success), [], [], None))
    assert (record["success"], record.get("stage")) == expected
