import json
from pathlib import Path
from random import Random

import numpy as np
import pytest
import yaml

from premotor.cli.main import main
from premotor.envs.scene_file import scatter
from premotor.evals.scorers import paper_tasks
from premotor.evals.suites import analyzer
from premotor.evals.suites.multitalk import paper_tasks as multitalk
from premotor.language.selectors import grammar_of
from premotor.language.terms import read
from premotor.language.validation import check
from premotor.tools.perception.tracking import identify

START = [(0.4, 0.2), (0.6, 0.1), (0.35, -0.1), (0.6, -0.3)]


def table(after, types="abcd"):
    return paper_tasks.Table(types, *(np.c_[points, [0.03] * 4] for points in (START, after)), [True] * 4)


@pytest.mark.parametrize(
    ("scorer", "right", "nearly"),
    [
        (
            paper_tasks.line,
            [(0.4, -0.2), (0.45, -0.1), (0.5, 0), (0.6, 0.2)],
            [(0.4, -0.2), (0.4, -0.1), (0.44, 0), (0.4, 0.2)],
        ),
        (
            paper_tasks.square,
            [(0.4, 0), (0.6, 0.2), (0.6, 0), (0.4, 0.2)],
            [(0.4, 0), (0.6, 0.25), (0.6, 0), (0.4, 0.25)],
        ),
        (paper_tasks.crossed, [(x, -y) for x, y in START], [(0.4, -0.2), (0.6, -0.1), (0.35, 0.1), (0.6, 0.01)]),
        (paper_tasks.grouped, START, [(0.4, 0.2), (0.45, 0.1), *START[2:]]),
        (
            lambda t: paper_tasks.swapped(t, [(0, 1)]),
            [START[1], START[0], *START[2:]],
            [START[1], START[0], (0.4, -0.1), START[3]],
        ),
    ],
)
def test_scorers_tell_right_from_nearly_right(scorer, right, nearly):
    assert scorer(table(right))
    assert not scorer(table(nearly))


def test_one_type_must_share_a_quadrant():
    assert not paper_tasks.grouped(table(START, "aabc"))


@pytest.mark.parametrize("task", multitalk.REQUESTS)
def test_every_task_is_seeded(task):
    a, b, c = (multitalk.sample(task, Random(seed)) for seed in (0, 0, 1))
    assert (a.things, a.user) == (b.things, b.user)
    assert a.things != c.things


def test_the_analyzers_cases_are_valid_and_differ():
    development = yaml.safe_load((Path(__file__).parent / "analyzer_dev.yaml").read_text())
    assert len({case["request"] for case in analyzer.cases() + development}) == 150
    for case in analyzer.cases() + development:
        grammar = grammar_of(identify(scatter(case["table"], Random(0), 0.01), {}))
        assert check(read(case["right"]), grammar) != check(read(case["wrong"]), grammar)


def test_cliports_scores_are_shares():
    assert paper_tasks.share_in_bowls([(0.4, 0.04, 0), (0.4, 0.06, 0)], [(0.4, 0, 0), (0.7, 0, 0)]) == 0.5
    box, size = ((0.5, 0, 0.025), np.eye(3), (0.2, 0.2, 0.05)), (0.08, 0.04, 0.02)
    shares = [paper_tasks.share_in_box([((x, 0, 0), np.eye(3), size)], box) for x in (0.5, 0.61, 0.7)]
    assert shares == [1, 0.5, 0]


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
