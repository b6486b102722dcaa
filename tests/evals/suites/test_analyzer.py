"""The cases of the analyzer suite."""

from random import Random

import yaml
from support import ROOT

from premotor.envs.scene_file import scatter_objects
from premotor.evals.suites import analyzer
from premotor.language.grammar import grammar_of
from premotor.language.terms import read
from premotor.language.validation import check_plan
from premotor.tools.perception.tracking import assign_ids


def test_the_analyzers_cases_are_valid_and_differ():
    development = yaml.safe_load((ROOT / "tests/evals/analyzer_dev.yaml").read_text())
    assert len({case["request"] for case in analyzer.load_cases() + development}) == 150
    for case in analyzer.load_cases() + development:
        grammar = grammar_of(assign_ids(scatter_objects(case["table"], Random(0), 0.01), {}))
        assert check_plan(read(case["right"]), grammar) != check_plan(read(case["wrong"]), grammar)
