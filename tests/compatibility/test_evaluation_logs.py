"""Evaluation logs that the released commit wrote can be summed up, continued, compared and replayed."""

import json
from pathlib import Path

import pytest

from premotor.cli.commands import evaluate_all
from premotor.cli.main import main

pytestmark = pytest.mark.usefixtures("released")
on_both_logs = pytest.mark.parametrize(("suite", "task"), [("multitalk", "T6"), ("horizon", "3")])


def evaluate(suite, task, episodes):
    return main(["eval", suite, "--task", task, "--episodes", str(episodes), "--out", f"evals/{suite}", "--json"])


def read_log(suite):
    return [json.loads(line) for line in Path(f"evals/{suite}/episodes.jsonl").read_text().splitlines()]


@on_both_logs
def test_a_complete_log_gives_the_released_summary(suite, task, released, capsys):
    logged, expected = read_log(suite), released["evaluations"][suite]
    assert evaluate(suite, task, episodes=1) == 0
    summary = json.loads(capsys.readouterr().out)
    assert {key: summary.get(key, "missing") for key in expected} == expected
    assert read_log(suite) == logged


def test_a_log_is_continued_with_one_more_episode(capsys):
    (logged,) = read_log("multitalk")
    assert evaluate("multitalk", "T6", episodes=2) == 0
    summary = json.loads(capsys.readouterr().out)
    assert (summary["episodes"], summary["errors"]) == (2, 0)
    first, second = read_log("multitalk")
    assert (first, second["index"]) == (logged, 1)
    assert set(second) >= set(logged)


def test_the_logs_are_reported():
    assert main(["report", "evals", "--out", "comparison"]) == 0
    for name in ("report.html", "tables.md"):
        text = Path("comparison", name).read_text()
        assert "T6" in text and "horizon" in text


@on_both_logs
def test_a_logged_episode_replays_to_the_same_end(suite, task):
    # The status is 1 if the success, the outcome or the plan differs from the log's.
    assert main(["replay", f"evals/{suite}", task, "0"]) == 0
    assert read_log(suite)[0]["request"] in Path(f"evals/{suite}/replay-{task}-0.html").read_text()


def test_eval_all_continues_with_the_transporter_that_the_release_began(monkeypatch):
    """The folders are laid out as the release did. Its recipe is shortened here, for speed."""
    assert main(["train", "transporter", "--steps", "2", "--scenes", "1", "--out", "all/weights-bowls"]) == 0
    baseline = ["--method", "transporter", "--policy", "all/weights-bowls", "--out", "all/bowls-seen-transporter"]
    assert main(["eval", "bowls-seen", "--episodes", "1", *baseline]) == 0

    jobs = evaluate_all._paper_jobs
    monkeypatch.setattr(evaluate_all, "_RELEASED_RECIPE", {"steps": 2, "scenes": 1})
    monkeypatch.setattr(evaluate_all, "_BASELINE_RECIPE", {"steps": 3, "scenes": 1})
    monkeypatch.setattr(
        evaluate_all, "_paper_jobs", lambda job: [p for p in jobs(job) if p[0] == "bowls-seen-transporter"]
    )
    assert main(["eval", "all", "--episodes", "2", "--out", "all"]) == 0
    assert len(Path("all/bowls-seen-transporter/episodes.jsonl").read_text().splitlines()) == 2
