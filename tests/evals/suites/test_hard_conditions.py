"""The harder suites of MultiTalk and Plan Diffuser, and the runs that need a general model."""

import json
from pathlib import Path

import pytest
from support import Scripted

from premotor.cli.commands import evaluate_all
from premotor.cli.main import main
from premotor.evals.episode_runner import EpisodeRunner
from premotor.evals.jobs import Job
from premotor.llm.client import Client


@pytest.mark.parametrize(("options", "succeeds"), [({}, True), ({"ablation": "no-closer-look"}, False)])
def test_a_hidden_block_takes_a_closer_look(options, succeeds):
    record = EpisodeRunner(Job("multitalk-hard", options)).run("hidden", 1)
    assert (record["success"], record["measures"]["mishaps"]) == (succeeds, 0)


def test_a_plan_that_moves_the_wrong_thing_is_a_mishap():
    job = Job("multitalk-hard", {"model": "scripted:", "ablation": "planner"})
    record = EpisodeRunner(job, client=Client(Scripted(replies=["put(any(kind(fruit)), table)"]))).run("clutter", 0)
    assert (record["success"], record["measures"]["mishaps"]) == (False, 100)


def test_a_disturbed_table_is_planned_for_again():
    record = EpisodeRunner(Job("bowls-hard")).run("disturbed", 0)
    assert record["success"] and any("from where it should be" in turn["text"] for turn in record["dialogue"])


def test_a_log_of_the_diffusion_generator_goes_on_with_it():
    Path("out").mkdir()
    settings = Job("bowls-seen", {"generator": "diffusion"})
    record = {"format": 1, "task": "bowls-seen", "index": 0, "success": True}
    record["settings"] = settings.log_settings(settings.build())
    Path("out/episodes.jsonl").write_text(json.dumps(record | record["settings"]) + "\n")
    assert Job("bowls-seen").continuing(Path("out")).settings().generator == "diffusion"
    assert Job("bowls-seen").continuing(Path("new")).settings().generator == "none"


def test_one_command_makes_the_runs_that_need_a_general_model(monkeypatch, capsys):
    assert main(["eval", "general-model"]) == 2
    assert "name one with --model" in capsys.readouterr().err
    checked = []

    def stop_at_the_check(jobs, objects):
        checked.extend(jobs)
        raise KeyboardInterrupt

    monkeypatch.setattr(evaluate_all, "_check_jobs", stop_at_the_check)
    main(["eval", "general-model", "--model", "m", "--base-url", "http://127.0.0.1:9/v1"])
    variants = [job.options.get("ablation") or job.options.get("method") or job.options["strategy"] for job in checked]
    assert variants == ["no-solver", "progprompt", "code-as-policies", "memory", "chain-of-thought"]
