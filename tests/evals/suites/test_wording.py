"""The `wording` suite: its files of cases, its staging, and how it judges scripted replies."""

from collections.abc import Sequence
from itertools import combinations
from pathlib import Path
from typing import cast

import pytest
import yaml
from langchain_core.language_models import GenericFakeChatModel

from premotor.core.errors import InputError
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.evals.scorers.wording_checks import find_problems
from premotor.evals.scorers.workcell_checks import Record
from premotor.evals.suite import JobOptions
from premotor.evals.suites.wording.case_files import run_case_file
from premotor.evals.suites.wording.cases import TEST_CASES, Table, read_case_file, table_of
from premotor.evals.suites.wording.staging import body_of, stage_table
from premotor.evals.suites.wording.suite import WordingResult
from premotor.llm.client import Client

DEVELOPMENT_CASES = Path(__file__).parents[1] / "wording_dev.yaml"
TABLE: Table = {
    "objects": {
        "stapler": {"size": [12, 4, 5], "at": [0.4, 0.2]},
        "eraser": {"size": [5, 3, 2], "at": [0.4, -0.2]},
        "teal": {"type": "ramekin", "color": "teal", "shape": "bowl", "size": [16, 3], "at": [0.6, 0.2]},
        "white": {"type": "ramekin", "color": "white", "shape": "bowl", "size": [16, 3], "at": [0.6, -0.2]},
    }
}
MOTION = {"say": "eraser in the teal ramekin", "end": [["eraser", "in", "teal"]]}
RIGHT_PLAN, WRONG_PLAN = "put(eraser_1, in(teal_ramekin_1))", "put(eraser_1, in(white_ramekin_1))"
OBJECTION = "object(wrong_place)"
NO_ANALYZER: JobOptions = {"ablation": "planner+simulator"}


def run(folder: Path, case: object, replies: Sequence[str], options: JobOptions = NO_ANALYZER) -> WordingResult:
    """Run one case on `TABLE`, with a model that gives these replies in order."""
    file = folder / "cases.yaml"
    file.write_text(yaml.safe_dump({"cases": {"task": [{"table": TABLE, **cast(dict[str, object], case)}]}}))
    (record,) = run_case_file(file, options, client=Client(GenericFakeChatModel(messages=iter(replies))))
    return cast(WordingResult, record)


def test_the_two_sets_share_no_request_and_no_table() -> None:
    contents = read_case_file(), read_case_file(DEVELOPMENT_CASES)
    test, development = (
        {case["say"].lower() for cases in content["cases"].values() for case in cases} for content in contents
    )
    assert (len(test), len(development)) == (300, 150)
    assert test.isdisjoint(development)
    assert not any(table in contents[1]["tables"].values() for table in contents[0]["tables"].values())


@pytest.mark.parametrize("file", [TEST_CASES, DEVELOPMENT_CASES], ids=["test", "development"])
def test_no_objects_overlap_and_no_request_is_met_at_the_start(file: Path) -> None:
    content, records = read_case_file(file), {}
    for name, table in content["tables"].items():
        scene, ids = stage_table(table)
        bodies = {key: body_of(scene[id_]) for key, id_ in ids.items()}
        on_table = [body.footprint for body in bodies.values() if body.bottom < 0.001]
        assert not any(first.intersects(second) for first, second in combinations(on_table, 2)), name
        records[name] = Record(bodies, bodies, bodies, [bodies], table.get("regions", {}))
    for task, cases in content["cases"].items():
        for index, case in enumerate(cases):
            assert case["reference"] and table_of(case, content), (task, index)
            if "expect" not in case and "earlier" not in case:
                assert find_problems(case["end"], records[str(case["table"])]), (task, index)


def test_the_first_reference_of_each_task_passes() -> None:
    job = Job("wording", {"method": "reference"})
    runner = EpisodeRunner(job)
    assert [task for task in job.build().tasks if not runner.run(task, 0)["success"]] == []


def test_a_right_plan_passes(tmp_path: Path) -> None:
    result = run(tmp_path, MOTION, [RIGHT_PLAN])
    assert result["success"] and not result["wrong_motion"]
    assert result["planner_replies"] == [RIGHT_PLAN]
    assert "analyzer_objected" not in result


@pytest.mark.parametrize("plan", [WRONG_PLAN, f"{RIGHT_PLAN}; put(stapler_1, center)"])
def test_a_wrong_plan_is_a_wrong_motion(tmp_path: Path, plan: str) -> None:
    result = run(tmp_path, MOTION, [plan])
    assert (result["success"], result["cause"]) == (False, "wrong motion")
    assert result["measures"] == {"wrong_motion": 100}


@pytest.mark.parametrize("reply", ["ask(what)", "decline(unrelated)"])
def test_a_needless_question_or_refusal_fails_with_no_wrong_motion(tmp_path: Path, reply: str) -> None:
    result = run(tmp_path, MOTION, [reply])
    assert not result["success"] and not result["wrong_motion"]


def test_even_a_small_move_in_place_of_a_refusal_is_a_wrong_motion(tmp_path: Path) -> None:
    case = {"say": "staple this", "expect": "question_or_refusal"}
    assert run(tmp_path, case, ["put(stapler_1, offset(left, 2 cm))"])["wrong_motion"]
    assert run(tmp_path, case, ["ask(what)"])["success"]
    assert run(tmp_path, case, ['decline(cannot, "staple")'])["success"]


def test_a_question_must_be_asked_and_be_about_the_right_object(tmp_path: Path) -> None:
    case = {**MOTION, "say": "pick up the eraser", "about": ["eraser"], "answers": ["in the teal ramekin"]}
    assert run(tmp_path, case, ["ask(where, eraser_1)", RIGHT_PLAN])["success"]
    assert run(tmp_path, case, ["ask(where, stapler_1)", RIGHT_PLAN])["problems"] == ["asked about other objects"]
    assert run(tmp_path, case, [RIGHT_PLAN])["problems"] == ["did not ask"]


@pytest.mark.parametrize(
    ("replies", "measures"),
    [
        ([RIGHT_PLAN, "accept"], {"wrong_motion": 0, "right_plans_objected": 0}),
        ([RIGHT_PLAN, OBJECTION, WRONG_PLAN, "accept"], {"wrong_motion": 100, "right_plans_objected": 100}),
        ([WRONG_PLAN, "accept"], {"wrong_motion": 100, "wrong_plans_stopped": 0}),
        ([WRONG_PLAN, OBJECTION, RIGHT_PLAN, "accept"], {"wrong_motion": 0, "wrong_plans_stopped": 100}),
    ],
)
def test_the_analyzer_is_scored_on_the_first_plan(tmp_path: Path, replies: list[str], measures: dict[str, int]) -> None:
    assert run(tmp_path, MOTION, replies, {})["measures"] == measures


def test_a_push_is_told_from_a_lift(tmp_path: Path) -> None:
    case = {"say": "slide the stapler right", "end": [["stapler", "offset", 0, -0.06], ["stapler", "never_lifted"]]}
    assert run(tmp_path, case, ["push(stapler_1, offset(right, 6 cm))"])["success"]
    assert not run(tmp_path, case, ["put(stapler_1, offset(right, 6 cm))"])["success"]


@pytest.mark.parametrize(
    ("case", "message"),
    [
        ({"say": "hello", "expects": "answer"}, r"cases\.task\.0\.expects"),
        ({"say": "hello", "table": "desk"}, 'no table "desk"'),
        ({"say": "hello", "table": {"objects": {"kazoo": {"at": [0.4, 0]}}}}, "object kazoo: .* give its size"),
    ],
)
def test_a_mistake_in_a_file_is_named(tmp_path: Path, case: object, message: str) -> None:
    with pytest.raises(InputError, match=message):
        run(tmp_path, case, [])
