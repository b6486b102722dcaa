"""The everyday suite."""

import pytest
import yaml
from support import ROOT, Scripted

from premotor.evals.jobs import Job
from premotor.evals.suite import Episode
from premotor.evals.suites import everyday
from premotor.llm.client import Client

CASE_FILE = {
    "tables": {"t": {"a": {"type": "apple", "position": [0.4, 0.2]}, "m": {"type": "mug", "position": [0.5, -0.1]}}},
    "cases": {"kind": [{"table": "t", "say": "do it", "end": [["a", "left_of", "m"]]}]},
}


@pytest.mark.parametrize(
    ("reply", "success", "wrong_motion"),
    [
        ("put(apple_1, left_of(mug_1))", True, 0),
        ("put(mug_1, right_of(apple_1))", False, 100),
        ("ask(where, apple_1)", False, 0),
    ],
)
def test_an_episode_is_judged_from_the_true_table(reply, success, wrong_motion):
    client = Client(Scripted(replies=[reply, "accept"]))
    record = everyday.suite_from_yaml(yaml.safe_dump(CASE_FILE)).pipeline(Episode("kind", 0, None, client))
    assert (record["success"], record["measures"]["wrong_motion"]) == (success, wrong_motion)


def requests_in(file):
    return {case["say"] for cases in yaml.safe_load(file.read_text())["cases"].values() for case in cases}


def test_the_suite_is_large_and_shares_no_request_with_its_development_sets():
    suite = Job("everyday").build()
    tested = requests_in(ROOT / "src/premotor/evals/suites/everyday_cases.yaml")
    assert len(suite.tasks) * suite.episodes == len(tested) >= 200
    for file in ("everyday_dev.yaml", "everyday_plain_dev.yaml"):
        assert not tested & requests_in(ROOT / "tests/evals" / file)
