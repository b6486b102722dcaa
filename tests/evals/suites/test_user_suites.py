"""A user's own suite, in a file or in Python, through the command line."""

import json
import shutil
from pathlib import Path

import pytest
from support import ROOT

from premotor.cli.main import main

SUITES = ROOT / "examples" / "suites"
TYPED_GOALS = f"{ROOT / 'examples' / 'my_method.py'}:TypedGoals"
TABLE = "scene: [{type: apple, position: [0.4, 0.2]}, {type: mug, position: [0.5, -0.2]}]\n"


def evaluate(capsys, *arguments, status=0):
    assert main(["eval", *map(str, arguments), "--json"]) == status
    return json.loads(capsys.readouterr().out)


def read_log(folder):
    return [json.loads(line) for line in Path(folder, "episodes.jsonl").read_text().splitlines()]


def test_the_example_file_passes_with_the_embedded_model_and_an_episode_replays(capsys):
    summary = evaluate(capsys, SUITES / "kitchen_suite.yaml", "--out", "out", "--fail-under", 100)
    assert list(summary["by_task"]) == ["fruit", "unstack", "which", "absent"]
    assert (summary["score"], summary["errors"], summary["stages"]) == (100, 0, {})
    assert main(["replay", "out", "which", "0"]) == 0
    assert "the yellow one" in next(Path("out").glob("*which*.html")).read_text()


def test_the_example_in_python_gives_each_seed_its_scenes_and_resumes(capsys):
    command = [f"{SUITES / 'stacking_suite.py'}:stacking", "--out", "out", "--episodes", 1]
    evaluate(capsys, *command, "--task", "clear")
    first = read_log("out")
    summary = evaluate(capsys, *command)
    assert read_log("out")[:1] == first
    assert (summary["episodes"], summary["score"]) == (2, 100)
    assert 0 < summary["offset_mm"] < 5


def test_a_failure_has_its_check_and_stage_and_two_runs_are_paired(capsys):
    Path("mine.yaml").write_text(
        TABLE
        + "cases:\n"
        + "- {name: right, request: 'put(apple_1, at(0.6, 0.1))', checks: [apple, at, 0.6, 0.1]}\n"
        + "- {name: wrong, request: 'put(mug_1, at(0.6, 0.1))', checks: [apple, at, 0.6, 0.1]}\n"
    )
    Path("idle.py").write_text("class Idle:\n    def plan(self, scene, dialogue):\n        return 'decline(blocked)'\n")
    summary = evaluate(capsys, "mine.yaml", "--method", TYPED_GOALS, "--out", "a", "--fail-under", 51, status=1)
    assert (summary["score"], summary["stages"]) == (50, {"language": 1})
    assert read_log("a")[1]["problems"] == ["not ['apple', 'at', 0.6, 0.1]", "mug moved"]
    evaluate(capsys, "mine.yaml", "--method", "idle.py:Idle", "--out", "b")
    assert main(["report", "a", "b", "--out", "report"]) == 0
    assert "won 0 and lost 1 of 2: -50.0 points" in capsys.readouterr().out


def test_workers_load_a_suite_from_another_folder_and_take_an_arm(capsys):
    Path("suites").mkdir()
    Path("suites/mine.yaml").write_text(
        TABLE + "episodes: 2\ncases: [{request: 'put(apple_1, at(0.6, 0.1))', checks: [Apple, At, 0.6, 0.1]}]",
        encoding="utf-16",
    )
    options = ["--method", TYPED_GOALS, "--arm", "panda", "--workers", 2, "--out", "out"]
    summary = evaluate(capsys, "suites/mine.yaml", *options)
    assert (summary["episodes"], summary["score"]) == (2, 100)
    assert read_log("out")[0]["settings"]["arm"] == "panda"


def test_a_log_is_not_continued_after_its_suite_has_changed(capsys):
    file = Path("mine.yaml")
    file.write_text(TABLE + "cases: [{request: decline(blocked), outcome: Declined}]")
    assert evaluate(capsys, file, "--method", TYPED_GOALS, "--out", "out")["score"] == 100
    file.write_text(file.read_text().replace("0.4, 0.2", "0.45, 0.2"))
    assert main(["eval", str(file), "--method", TYPED_GOALS, "--out", "out"]) == 2
    assert len(read_log("out")) == 1


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (TABLE, 'needs a list under "cases"'),
        (TABLE + "cases: [{checks: [apple, center]}]", "needs a request"),
        ("cases: [{request: go}]", "case 1: needs a scene"),
        ("cases: [{request: go, scene: nowhere.yaml}]", "nowhere.yaml"),
        (TABLE + "cases: [{request: go, checks: [pear, center]}]", "the table has apple, mug"),
        (TABLE + "cases: [{request: go, checks: [apple, beneath, mug]}]", "unknown form"),
        (TABLE + "cases: [{request: go, checks: [apple, at, 0.5]}]", "unknown form"),
        (TABLE + "cases: [{request: go, checks: [apple, corner, far, lft]}]", "unknown form"),
        (TABLE + "cases: [{request: go, free: mugg}]", 'no single object is called "mugg"'),
        (TABLE + "cases: [{request: go, outcome: finished}]", "outcome"),
        (TABLE + "cases: [{request: go, name: a}, {request: go, name: A}]", "two cases are named"),
        (TABLE + "format: 2\ncases: [{request: go}]", "format"),
    ],
)
def test_a_mistake_in_a_file_is_named_before_any_episode(text, cause, capsys):
    Path("mine.yaml").write_text(text)
    assert main(["eval", "mine.yaml", "--out", "out"]) == 2
    (line,) = capsys.readouterr().err.splitlines()
    assert cause in line
    assert not Path("out/episodes.jsonl").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("episode.rng.sample", "episode.rgn.sample", ".py, line 16: AttributeError"),
        ('"apple", "mug"', '"aple", "mug"', 'no type "aple"'),
        ('"offset_mm"', '"score"', 'names a measure "score"'),
        ("stacking = table_suite", "stacking = 3\n_ = table_suite", "must be the result of"),
    ],
)
def test_a_mistake_in_python_is_named(old, new, cause, capsys, tmp_path):
    file = Path(shutil.copy(SUITES / "stacking_suite.py", f"{tmp_path.name}.py"))  # A module is imported only once.
    file.write_text(file.read_text().replace(old, new))
    assert main(["eval", f"{file}:stacking", "--task", "cluttered", "--episodes", "1", "--out", "out"]) == 2
    assert cause in capsys.readouterr().err.splitlines()[-1]
