import numpy as np
import pytest
import yaml
from support import ROOT, Scripted

from premotor.evals.scorers import everyday_checks
from premotor.evals.suite import Episode
from premotor.evals.suites import everyday
from premotor.llm.client import Client

BOOK = {
    "tables": {"t": {"a": {"type": "apple", "position": [0.4, 0.2]}, "m": {"type": "mug", "position": [0.5, -0.1]}}},
    "cases": {"kind": [{"table": "t", "say": "do it", "end": [["a", "left_of", "m"]]}]},
}


def blocks(**centres):
    return {
        name: everyday_checks.Body(np.array((*at, 0.02)[:3]), (0.04,) * 3, 0.0, False) for name, at in centres.items()
    }


@pytest.mark.parametrize(
    ("check", "right", "wrong"),
    [
        (["a", "left_of", "b"], (0.5, 0.08), (0.6, 0.05)),
        (["a", "behind", "b", 0.1], (0.64, 0), (0.6, 0)),
        (["a", "on", "b"], (0.5, 0, 0.06), (0.55, 0, 0.06)),
        (["a", "near", "b"], (0.4, 0), (0.3, 0)),
        (["a", "offset", 0, -0.05], (0.4, 0.25), (0.4, 0.35)),
        (["a", "nudged", "back"], (0.36, 0.3), (0.36, 0.26)),
        (["a", "between", "b", "c"], (0.5, -0.1), (0.5, 0.1)),
        (["row", "a", "b", "c"], (0.5, 0.2), (0.5, -0.1)),
        (["stack", "b", "a"], (0.5, 0, 0.06), (0.5, 0.05)),
    ],
)
def test_a_check_tells_right_from_wrong(check, right, wrong):
    was, *ends = (blocks(a=a, b=(0.5, 0), c=(0.5, -0.2)) for a in ((0.4, 0.3), right, wrong))
    assert [everyday_checks.holds(check, was, was, now) for now in ends] == [True, False]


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
    record = everyday.suite(yaml.safe_dump(BOOK)).play(Episode("kind", 0, None, client))
    assert (record["success"], record["measures"]["wrong_motion"]) == (success, wrong_motion)


def test_the_suite_is_large_and_apart_from_its_development_set():
    files = ROOT / "src/premotor/evals/suites/everyday_cases.yaml", *(ROOT / "tests/evals").glob("everyday_*dev.yaml")
    test, *dev = (
        {case["say"] for kind in yaml.safe_load(f.read_text())["cases"].values() for case in kind} for f in files
    )
    assert len(everyday.SUITE.tasks) * everyday.SUITE.episodes == len(test) >= 200
    assert sum(len(test & each) for each in dev) == 0
